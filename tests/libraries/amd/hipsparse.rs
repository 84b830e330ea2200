//! hipSPARSE.

use super::device::{self, Buffer};
use gpu_sys::hipsparse::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![keeps_a_description, multiplies_by_a_vector]
}

fn keeps_a_description() -> Outcome {
    crate::load("hipsparse", &LIBRARY)?;
    let mut description = null_mut();
    // SAFETY: the description is alive until it is destroyed.
    unsafe {
        ok!(hipsparseCreateMatDescr(&mut description));
        ok!(hipsparseSetMatType(description, HIPSPARSE_MATRIX_TYPE_HERMITIAN));
        assert_eq!(hipsparseGetMatType(description), HIPSPARSE_MATRIX_TYPE_HERMITIAN);
        ok!(hipsparseDestroyMatDescr(description));
    }
    Ok(())
}

fn multiplies_by_a_vector() -> Outcome {
    crate::load("hipsparse", &LIBRARY)?;
    device::require()?;
    let (values, rows, columns) = device::sparse_matrix();
    let (x, y) = (Buffer::of(&[1., 10., 100.]), Buffer::zeros(3));
    let (mut handle, mut description) = Default::default();
    // SAFETY: the matrix is 3 by 3, with five values.
    unsafe {
        ok!(hipsparseCreate(&mut handle));
        ok!(hipsparseCreateMatDescr(&mut description));
        ok!(hipsparseScsrmv(
            handle,
            HIPSPARSE_OPERATION_NON_TRANSPOSE,
            3,
            3,
            5,
            &1.0,
            description,
            values.start,
            rows.start,
            columns.start,
            x.start,
            &0.0,
            y.start
        ));
        assert_eq!(y.read(), [201., 30., 504.]);
        ok!(hipsparseDestroyMatDescr(description));
        ok!(hipsparseDestroy(handle));
    }
    Ok(())
}
