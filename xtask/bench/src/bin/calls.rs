//! What a call costs. `calls time ROUNDS` prints nanoseconds; `calls count CALLS`, under
//! callgrind, makes one dump for each case.

#[macro_use]
#[path = "../probe.rs"]
mod probe;
#[path = "../driver.rs"]
mod driver;
#[path = "../measure.rs"]
mod measure;

use measure::{Case, Timing, warm_up};
use probe::{Probe, nulls, outputs};
use std::ffi::{CString, c_char};

// SAFETY: these are the signatures in `c/callgrind.c`, and toggling has no conditions.
unsafe extern "C" {
    safe fn callgrind_toggle();
    fn callgrind_dump(label: *const c_char);
}

/// cl3 has no raw functions.
#[cfg(feature = "cl3")]
mod cl3_calls {
    #[inline(always)]
    #[allow(non_snake_case)]
    pub unsafe fn clRetainEvent(event: cl3::types::cl_event) -> i32 {
        // SAFETY: the caller meets the C function's conditions.
        unsafe { cl3::event::retain_event(event) }.err().unwrap_or(0)
    }
}

/// For each API, cheap functions with few arguments and with many.
fn probes() -> Vec<Probe> {
    vec![
        probe!(hipGetErrorName(0), nulls, "gpu-sys" => gpu_sys::hip),
        probe!(hipModuleLaunchKernel(0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4), nulls,
            "gpu-sys" => gpu_sys::hip),
        probe!(hiprtcGetErrorString(0), nulls, "gpu-sys" => gpu_sys::hip,
            #[cfg(feature = "cubecl-hip-sys")] "cubecl-hip-sys" => cubecl_hip_sys,
            #[cfg(feature = "rocm-sys")] "rocm-sys" => rocm_sys::hiprtc),
        probe!(cudaRuntimeGetVersion(0), outputs, "gpu-sys" => gpu_sys::cudart),
        probe!(cudaMemcpy2DAsync(0, 1, 2, 3, 4, 5, 0, 1), nulls, "gpu-sys" => gpu_sys::cudart),
        probe!(nvrtcVersion(0, 1), outputs, "gpu-sys" => gpu_sys::nvrtc,
            #[cfg(feature = "cudarc")] "cudarc" => cudarc::nvrtc::sys),
        probe!(nvrtcCreateProgram(0, 1, 2, 3, 4, 5), nulls, "gpu-sys" => gpu_sys::nvrtc),
        probe!(nvvmVersion(0, 1), outputs, "gpu-sys" => gpu_sys::nvvm),
        probe!(nvvmAddModuleToProgram(0, 1, 2, 3), nulls, "gpu-sys" => gpu_sys::nvvm),
        probe!(nvJitLinkVersion(0, 1), outputs, "gpu-sys" => gpu_sys::nvjitlink),
        probe!(nvJitLinkAddData(0, 1, 2, 3, 4), nulls, "gpu-sys" => gpu_sys::nvjitlink),
        probe!(clRetainEvent(0), nulls, "gpu-sys" => gpu_sys::opencl,
            #[cfg(feature = "cl3")] "cl3" => crate::cl3_calls,
            #[cfg(feature = "opencl-sys")] "opencl-sys" => opencl_sys),
        probe!(clEnqueueCopyBuffer(0, 1, 2, 3, 4, 5, 0, 1, 2), nulls, "gpu-sys" => gpu_sys::opencl),
    ]
}

/// Counts about `calls` calls, shared among the threads, and names the dump after the case.
fn count(probe: &Probe, case: Case, calls: usize) {
    for &(name, loops) in &probe.contenders {
        let run = case.placements(loops)[0];
        let each = calls / case.threads;
        case.on_threads(probe, |call| {
            // A library may set a thread up on its first call.
            call(run, 1);
            callgrind_toggle();
            call(run, each);
            callgrind_toggle();
        });
        let label = format!("{}\t{}", case.label(probe, name), each * case.threads);
        let label = CString::new(label).expect("a label has no NUL");
        // SAFETY: the label is a C string.
        unsafe { callgrind_dump(label.as_ptr()) };
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [mode, number] = &arguments[..] else { panic!("usage: calls time ROUNDS | count CALLS") };
    let number = number.parse().expect("the second argument is a number");
    let mut probes = probes();
    if mode == "count" {
        // The driver is a link stub here. That leaves the caller's instructions as they are.
        probes.extend(driver::probes());
    }
    for probe in &probes {
        warm_up(probe);
        for case in Case::all() {
            match mode.as_str() {
                "count" => count(probe, case, number),
                _ => Timing::short(number).print(probe, case),
            }
        }
    }
}
