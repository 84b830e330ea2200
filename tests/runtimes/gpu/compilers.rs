//! What each compiler makes is launched by the driver.

use super::{Gpu, Numbers, input};
use anyhow::Result;
use harness::{Outcome, Trial};
use std::ffi::CStr;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    #[cfg(feature = "nvvm")]
    trials.extend(tests![nvvm_ir_that_calls_libdevice_runs]);
    #[cfg(feature = "nvrtc")]
    trials.extend(tests![nvrtc_cubin_runs]);
    #[cfg(all(feature = "nvrtc", feature = "nvjitlink"))]
    trials.extend(tests![two_modules_joined_by_nvjitlink_run]);
    trials
}

/// # Safety
///
/// As for [`Gpu::kernel`] and [`Gpu::launch`].
unsafe fn run(gpu: &Gpu, image: &[u8], name: &CStr) -> Result<Numbers> {
    // SAFETY: the caller promises it.
    unsafe { gpu.launch(gpu.kernel(image, name)?, std::ptr::null_mut()) };
    Ok(gpu.results())
}

#[cfg(feature = "nvvm")]
fn nvvm_ir_that_calls_libdevice_runs() -> Outcome {
    let gpu = Gpu::open()?;
    // SAFETY: this is NVVM's PTX for such a kernel.
    let results = unsafe { run(&gpu, &crate::nvvm::logarithms()?, c"logarithms")? };
    for (x, result) in input().into_iter().zip(results) {
        assert!((result - x.ln()).abs() < 1e-5, "ln({x}) is not {result}");
    }
    Ok(())
}

#[cfg(feature = "nvrtc")]
fn nvrtc_cubin_runs() -> Outcome {
    use crate::nvrtc::{Program, SQUARES};
    let gpu = Gpu::open()?;
    gpu.toolkit("nvrtc", &gpu_sys::nvrtc::LIBRARY)?;
    let cubin = Program::compiled(SQUARES, &[&format!("-arch=sm_{}", gpu.capability())])?.cubin();
    // SAFETY: this is NVRTC's cubin for such a kernel.
    assert_eq!(unsafe { run(&gpu, &cubin, c"squares")? }, input().map(|x| x * x));
    Ok(())
}

#[cfg(all(feature = "nvrtc", feature = "nvjitlink"))]
fn two_modules_joined_by_nvjitlink_run() -> Outcome {
    use crate::nvjitlink::{CALLEE, CALLER, link};
    let gpu = Gpu::open()?;
    gpu.toolkit("nvrtc", &gpu_sys::nvrtc::LIBRARY)?;
    let cubin = link(&[CALLER, CALLEE], &format!("-arch=sm_{}", gpu.capability()))?.unwrap();
    // SAFETY: this is nvJitLink's cubin for such a kernel.
    assert_eq!(unsafe { run(&gpu, &cubin, c"cubes")? }, input().map(|x| x * x * x));
    Ok(())
}
