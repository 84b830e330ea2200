use super::{Buffer, Product, open};
use gpu_sys::cublaslt::*;
use harness::{Outcome, Trial, skip};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![product_in_bfloat16_is_right]
}

fn product_in_bfloat16_is_right() -> Outcome {
    if open("cublaslt", &LIBRARY)?.capability() < 80 {
        return skip("bfloat16 needs compute capability 8.0");
    }
    let (product, [m, n, k]) = (Product::new(), Product::SIZES);
    let buffers = product.on_device(|x| (x.to_bits() >> 16) as u16);
    let ([a, b, c], result) =
        (buffers.each_ref().map(Buffer::untyped), Buffer::<u16>::zeroed(m * n));
    let mut layouts = [(m, k), (k, n), (m, n)].map(|(rows, columns)| {
        let mut layout = cublasLtMatrixLayoutOpaque_t::default();
        // SAFETY: the layout is writable.
        ok!(unsafe {
            cublasLtMatrixLayoutInit(&mut layout, CUDA_R_16BF, rows as _, columns as _, rows as _)
        });
        layout
    });
    let [of_a, of_b, of_c] = layouts.each_mut().map(std::ptr::from_mut);
    let (mut operation, mut preference) = Default::default();
    let (mut handle, mut best, mut found) =
        (null_mut(), cublasLtMatmulHeuristicResult_t::default(), 0);
    let [two, one] = [&2f32, &1f32].map(|it| std::ptr::from_ref(it).cast());
    // SAFETY: the matrices are as their layouts say, and the preference allows no workspace.
    unsafe {
        ok!(cublasLtCreate(&mut handle));
        ok!(cublasLtMatmulDescInit(&mut operation, CUBLAS_COMPUTE_32F, CUDA_R_32F));
        ok!(cublasLtMatmulPreferenceInit(&mut preference));
        ok!(cublasLtMatmulAlgoGetHeuristic(
            handle,
            &mut operation,
            of_a,
            of_b,
            of_c,
            of_c,
            &mut preference,
            1,
            &mut best,
            &mut found
        ));
        assert_eq!((found, best.state, best.workspaceSize), (1, CUBLAS_STATUS_SUCCESS, 0));
        ok!(cublasLtMatmul(
            handle,
            &mut operation,
            two,
            a,
            of_a,
            b,
            of_b,
            one,
            c,
            of_c,
            result.untyped(),
            of_c,
            &best.algo,
            null_mut(),
            0,
            null_mut()
        ));
        ok!(cublasLtDestroy(handle));
    }
    let results = result.read().into_iter().map(|bits| f32::from_bits(u32::from(bits) << 16));
    assert_eq!(results.collect::<Vec<_>>(), product.expected);
    Ok(())
}
