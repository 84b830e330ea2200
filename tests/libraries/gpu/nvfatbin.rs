use super::open;
use crate::common::nvidia_gpu::{STEP, input};
use crate::nvidia::nvfatbin::fatbin;
use gpu_sys::nvfatbin::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![fatbin_launches]
}

fn fatbin_launches() -> Outcome {
    let gpu = open("nvfatbin", &LIBRARY)?;
    // SAFETY: the driver takes a fatbin as it takes a cubin, and `step` is such a kernel.
    unsafe { gpu.launch(gpu.kernel(&fatbin(STEP)?, c"step")?, null_mut()) };
    assert_eq!(gpu.results(), input().map(|x| 2.0 * x + 1.0));
    Ok(())
}
