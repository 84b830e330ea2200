//! hipBLAS.

use super::device::{self, Buffer};
use crate::calls::string;
use gpu_sys::hipblas::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![names_a_status, multiplies_matrices]
}

fn names_a_status() -> Outcome {
    crate::load("hipblas", &LIBRARY)?;
    // SAFETY: the text is static.
    let name = unsafe { string(hipblasStatusToString(HIPBLAS_STATUS_ARCH_MISMATCH)) };
    assert_eq!(name, "HIPBLAS_STATUS_ARCH_MISMATCH");
    Ok(())
}

fn multiplies_matrices() -> Outcome {
    crate::load("hipblas", &LIBRARY)?;
    device::require()?;
    let (m, n, k) = (12, 10, 9);
    let (a, b) = (device::numbers(k * m, 7), device::numbers(k * n, 5));
    let (device_a, device_b) = (Buffer::of(&a), Buffer::of(&b));
    let (c, mut handle) = (Buffer::zeros((m * n) as _), null_mut());
    // SAFETY: the matrices have these shapes.
    unsafe {
        ok!(hipblasCreate(&mut handle));
        ok!(hipblasSgemm(
            handle,
            HIPBLAS_OP_T,
            HIPBLAS_OP_N,
            m,
            n,
            k,
            &1.0,
            device_a.start,
            k,
            device_b.start,
            k,
            &0.0,
            c.start,
            m
        ));
        ok!(hipblasDestroy(handle));
    }
    assert_eq!(c.read(), device::transposed_product(&a, &b, k));
    Ok(())
}
