//! Calls, launches and copies on an NVIDIA GPU. `gpu [ROUNDS]` prints nanoseconds for each.
//!
//! C and the crates take turns in one process, with one context, kernel and buffer.

#[macro_use]
#[path = "../probe.rs"]
mod probe;
#[path = "../driver.rs"]
mod driver;
#[path = "../measure.rs"]
mod measure;

use gpu_sys::cuda::*;
use measure::{Case, Timing, warm_up};
use probe::BUFFER_BYTES;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::time::Duration;

const EMPTY_KERNEL: &CStr = c".version 7.0
.target sm_50
.address_size 64
.visible .entry empty() { ret; }";

#[track_caller]
fn check(status: CUresult) {
    assert_eq!(status, CUDA_SUCCESS);
}

/// Makes a context current, prints the device, and gives the kernel and a buffer on the device.
fn set_up() -> (usize, usize) {
    let (mut context, mut module, mut kernel) = (null_mut(), null_mut(), null_mut());
    let (mut device, mut memory, mut name) = (0, 0, [0; 128]);
    // SAFETY: each pointer is to a local of the right type or to a C string, and each handle
    // comes from a call that succeeded.
    let name = unsafe {
        check(cuInit(0));
        check(cuDeviceGet(&mut device, 0));
        check(cuDevicePrimaryCtxRetain(&mut context, device));
        check(cuCtxSetCurrent(context));
        check(cuModuleLoadData(&mut module, EMPTY_KERNEL.as_ptr().cast()));
        check(cuModuleGetFunction(&mut kernel, module, c"empty".as_ptr()));
        check(cuMemAlloc(&mut memory, BUFFER_BYTES));
        check(cuDeviceGetName(name.as_mut_ptr(), name.len() as i32, device));
        CStr::from_ptr(name.as_ptr()).to_string_lossy()
    };
    let mut version = 0;
    // SAFETY: the pointer is to a local.
    check(unsafe { cuDriverGetVersion(&mut version) });
    println!("# {name} with a driver for CUDA {}.{}", version / 1000, version % 1000 / 10);
    (kernel as usize, memory as usize)
}

fn main() {
    let rounds = std::env::args().nth(1).map_or(101, |text| text.parse().expect("a number"));
    if let Err(error) = LIBRARY.load() {
        panic!("{error}");
    }
    // Before `cuInit`, the driver rejects a launch at once, which shows a binding's cost best.
    for probe in driver::probes() {
        warm_up(&probe);
        for case in Case::all() {
            Timing::short(rounds).print(&probe, case);
        }
    }

    let (kernel, memory) = set_up();
    let work = [
        probe!(cuLaunchKernel(0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2), move |_| [kernel, 1, 0, 0, 0, 0],
            "gpu-sys" => gpu_sys::cuda, "cudarc" => cudarc::driver::sys),
        probe!(cuMemcpyHtoD_v2(0, 1, 2), move |host| [memory, host, BUFFER_BYTES, 0, 0, 0],
            "gpu-sys" => gpu_sys::cuda, "cudarc" => cudarc::driver::sys),
        probe!(cuMemcpyDtoH_v2(0, 1, 2), move |host| [host, memory, BUFFER_BYTES, 0, 0, 0],
            "gpu-sys" => gpu_sys::cuda, "cudarc" => cudarc::driver::sys),
    ];
    // SAFETY: the function has no conditions.
    let finish = || check(unsafe { cuCtxSynchronize() });
    let timing = Timing { rounds, sample: Duration::from_millis(4), percentile: 50, finish };
    for probe in work {
        check(warm_up(&probe));
        timing.print(&probe, Case { site: false, threads: 1 });
    }
}
