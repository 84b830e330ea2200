//! rocSPARSE.

use super::device::{self, Buffer};
use gpu_sys::rocsparse::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![keeps_a_description, multiplies_by_a_vector]
}

fn keeps_a_description() -> Outcome {
    crate::load("rocsparse", &LIBRARY)?;
    let mut description = null_mut();
    // SAFETY: the description is alive until it is destroyed.
    unsafe {
        ok!(rocsparse_create_mat_descr(&mut description));
        ok!(rocsparse_set_mat_type(description, rocsparse_matrix_type_hermitian));
        assert_eq!(rocsparse_get_mat_type(description), rocsparse_matrix_type_hermitian);
        ok!(rocsparse_destroy_mat_descr(description));
    }
    Ok(())
}

fn multiplies_by_a_vector() -> Outcome {
    crate::load("rocsparse", &LIBRARY)?;
    device::require()?;
    let (values, rows, columns) = device::sparse_matrix();
    let (x, y) = (Buffer::of(&[1., 10., 100.]), Buffer::zeros(3));
    let (mut handle, mut description) = Default::default();
    // SAFETY: the matrix is 3 by 3, with five values.
    unsafe {
        ok!(rocsparse_create_handle(&mut handle));
        ok!(rocsparse_create_mat_descr(&mut description));
        ok!(rocsparse_scsrmv(
            handle,
            rocsparse_operation_none,
            3,
            3,
            5,
            &1.0,
            description,
            values.start,
            rows.start,
            columns.start,
            null_mut(),
            x.start,
            &0.0,
            y.start
        ));
        assert_eq!(y.read(), [201., 30., 504.]);
        ok!(rocsparse_destroy_mat_descr(description));
        ok!(rocsparse_destroy_handle(handle));
    }
    Ok(())
}
