use crate::load;
use gpu_sys::cufile::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![status_comes_back_as_a_struct]
}

fn status_comes_back_as_a_struct() -> Outcome {
    load("cufile", &LIBRARY)?;
    let mut version = 0;
    // SAFETY: the version is writable, and cuFile refuses a null one.
    let (good, bad) = unsafe { (cuFileGetVersion(&mut version), cuFileGetVersion(null_mut())) };
    assert_eq!((good.err, version / 1000), (CU_FILE_SUCCESS, 1));
    assert_eq!((bad.err, bad.cu_err), (CU_FILE_INVALID_VALUE, CUDA_SUCCESS));
    assert!(IS_CUFILE_ERR(bad.err as isize) && !IS_CUDA_ERR(bad));
    Ok(())
}
