//! rocBLAS.

use super::device::{self, Buffer};
use crate::calls::string;
use gpu_sys::rocblas::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, names_a_status, adds_and_multiplies_vectors, multiplies_matrices]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("rocblas", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn names_a_status() -> Outcome {
    crate::load("rocblas", &LIBRARY)?;
    // SAFETY: the text is static.
    let name = unsafe { string(rocblas_status_to_string(rocblas_status_invalid_size)) };
    assert_eq!(Some(&*name), error_name(rocblas_status_invalid_size));
    Ok(())
}

fn adds_and_multiplies_vectors() -> Outcome {
    crate::load("rocblas", &LIBRARY)?;
    device::require()?;
    let (x, y) = (device::numbers(1000, 7), device::numbers(1000, 5));
    let (device_x, device_y) = (Buffer::of(&x), Buffer::of(&y));
    let (mut handle, mut dot) = (null_mut(), 0.0);
    // SAFETY: both vectors have that many numbers.
    unsafe {
        ok!(rocblas_create_handle(&mut handle));
        ok!(rocblas_sdot(handle, 1000, device_x.start, 1, device_y.start, 1, &mut dot));
        ok!(rocblas_saxpy(handle, 1000, &3.0, device_x.start, 1, device_y.start, 1));
        ok!(rocblas_destroy_handle(handle));
    }
    assert_eq!([dot], device::transposed_product(&x, &y, 1000)[..]);
    assert_eq!(device_y.read(), Vec::from_iter(x.iter().zip(y).map(|(x, y)| 3.0 * x + y)));
    Ok(())
}

fn multiplies_matrices() -> Outcome {
    crate::load("rocblas", &LIBRARY)?;
    device::require()?;
    let (m, n, k) = (12, 10, 9);
    let (a, b) = (device::numbers(k * m, 7), device::numbers(k * n, 5));
    let (device_a, device_b) = (Buffer::of(&a), Buffer::of(&b));
    let (c, mut handle) = (Buffer::zeros((m * n) as _), null_mut());
    let (turned, as_it_is) = (rocblas_operation_transpose, rocblas_operation_none);
    // SAFETY: the matrices have these shapes.
    unsafe {
        ok!(rocblas_create_handle(&mut handle));
        ok!(rocblas_sgemm(
            handle,
            turned,
            as_it_is,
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
        ok!(rocblas_destroy_handle(handle));
    }
    assert_eq!(c.read(), device::transposed_product(&a, &b, k));
    Ok(())
}
