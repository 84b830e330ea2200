//! hipBLASLt. Without a device, `hipblasLtCreate` would end the process.

use super::device::{self, Buffer};
use gpu_sys::hipblaslt::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![keeps_a_layout, multiplies_matrices]
}

fn keeps_a_layout() -> Outcome {
    crate::load("hipblaslt", &LIBRARY)?;
    let (mut layout, mut stride, mut written) = (null_mut(), 0_i64, 0);
    let wanted = 70_i64;
    let (attribute, place) =
        (HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, (&raw mut stride).cast());
    // SAFETY: the place has the attribute's size.
    unsafe {
        ok!(hipblasLtMatrixLayoutCreate(&mut layout, HIP_R_32F, 3, 5, 7));
        ok!(hipblasLtMatrixLayoutSetAttribute(layout, attribute, (&raw const wanted).cast(), 8));
        ok!(hipblasLtMatrixLayoutGetAttribute(layout, attribute, place, 8, &mut written));
        ok!(hipblasLtMatrixLayoutDestroy(layout));
    }
    assert_eq!((stride, written), (wanted, 8));
    Ok(())
}

fn multiplies_matrices() -> Outcome {
    crate::load("hipblaslt", &LIBRARY)?;
    device::require()?;
    let size = 16;
    let (a, b) = (device::numbers(size * size, 7), device::numbers(size * size, 5));
    let (device_a, device_b, c) = (Buffer::of(&a), Buffer::of(&b), Buffer::<f32>::zeros(a.len()));
    let (mut handle, mut product, mut layout, mut wishes) = Default::default();
    let (mut best, mut count) = (hipblasLtMatmulHeuristicResult_t::default(), 0);
    let (turned, one, zero) = (HIPBLAS_OP_T, 1.0_f32, 0.0_f32);
    // SAFETY: each matrix has this layout, and each scalar the type that the product names.
    unsafe {
        ok!(hipblasLtCreate(&mut handle));
        ok!(hipblasLtMatrixLayoutCreate(&mut layout, HIP_R_32F, size as _, size as _, size as _));
        ok!(hipblasLtMatmulDescCreate(&mut product, HIPBLAS_COMPUTE_32F, HIP_R_32F));
        let attribute = HIPBLASLT_MATMUL_DESC_TRANSA;
        ok!(hipblasLtMatmulDescSetAttribute(product, attribute, (&raw const turned).cast(), 4));
        ok!(hipblasLtMatmulPreferenceCreate(&mut wishes));
        ok!(hipblasLtMatmulAlgoGetHeuristic(
            handle, product, layout, layout, layout, layout, wishes, 1, &mut best, &mut count
        ));
        assert_eq!((count, best.state, best.workspaceSize), (1, HIPBLAS_STATUS_SUCCESS, 0));
        ok!(hipblasLtMatmul(
            handle,
            product,
            (&raw const one).cast(),
            device_a.start.cast(),
            layout,
            device_b.start.cast(),
            layout,
            (&raw const zero).cast(),
            c.start.cast(),
            layout,
            c.start.cast(),
            layout,
            &best.algo,
            null_mut(),
            0,
            null_mut()
        ));
        assert_eq!(c.read(), device::transposed_product(&a, &b, size));
        ok!(hipblasLtMatmulPreferenceDestroy(wishes));
        ok!(hipblasLtMatmulDescDestroy(product));
        ok!(hipblasLtMatrixLayoutDestroy(layout));
        ok!(hipblasLtDestroy(handle));
    }
    Ok(())
}
