use crate::calls::string;
use crate::load;
use gpu_sys::cublas::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version_and_names_a_status]
}

fn tells_its_version_and_names_a_status() -> Outcome {
    let loaded = load("cublas", &LIBRARY)?;
    let mut version = 0;
    // SAFETY: the handle is optional here, the version is writable, and the name is static.
    unsafe {
        ok!(cublasGetVersion(null_mut(), &mut version));
        crate::calls::assert_same_names(error_name, |code| string(cublasGetStatusName(code)));
        let name = string(cublasGetStatusName(CUBLAS_STATUS_ARCH_MISMATCH));
        assert_eq!(name, "CUBLAS_STATUS_ARCH_MISMATCH");
    }
    assert_eq!(version / 10_000, CUBLAS_VER_MAJOR);
    assert_eq!(loaded.version().map(|it| it.minor as i32), Some(version / 100 % 100));
    assert!(LIBRARY.has("cublasHgemm"));
    Ok(())
}
