//! rocSOLVER.

use super::device::{self, Buffer};
use gpu_sys::rocsolver::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, factorises_a_matrix]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("rocsolver", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn factorises_a_matrix() -> Outcome {
    crate::load("rocsolver", &LIBRARY)?;
    device::require()?;
    let (matrix, pivots) = (Buffer::of(&[1., 4., 3., 8.]), Buffer::zeros(2));
    let (mut handle, info) = (null_mut(), Buffer::of(&[-1]));
    // SAFETY: the matrix is 2 by 2.
    unsafe {
        ok!(rocblas_create_handle(&mut handle));
        ok!(rocsolver_sgetrf(handle, 2, 2, matrix.start, 2, pivots.start, info.start));
        ok!(rocblas_destroy_handle(handle));
    }
    assert_eq!(matrix.read(), [4., 0.25, 8., 1.]);
    assert_eq!((pivots.read(), info.read()), (vec![2, 2], vec![0]));
    Ok(())
}
