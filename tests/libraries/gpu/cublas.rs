use super::{Buffer, Product, open};
use gpu_sys::cublas::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![sgemm_is_right, hgemm_is_right]
}

/// `cublasSgemm` or one of its kin.
type Gemm<T> = unsafe extern "C" fn(
    cublasHandle_t,
    cublasOperation_t,
    cublasOperation_t,
    i32,
    i32,
    i32,
    *const T,
    *const T,
    i32,
    *const T,
    i32,
    *const T,
    *mut T,
    i32,
) -> cublasStatus_t;

fn multiply<T: Copy + Default>(gemm: Gemm<T>, product: &Product, convert: fn(f32) -> T) -> Vec<T> {
    let [m, n, k] = Product::SIZES.map(|size| size as i32);
    let (buffers, mut handle) = (product.on_device(convert), null_mut());
    let ([a, b, c], [two, one]) =
        (buffers.each_ref().map(Buffer::pointer), [2.0, 1.0].map(convert));
    // SAFETY: the matrices have these sizes, and the handle is used between its creation and its end.
    unsafe {
        ok!(cublasCreate(&mut handle));
        ok!(gemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &two, a, m, b, k, &one, c, m));
        ok!(cublasDestroy(handle));
    }
    buffers[2].read()
}

fn sgemm_is_right() -> Outcome {
    open("cublas", &LIBRARY)?;
    let product = Product::new();
    assert_eq!(multiply(cublasSgemm, &product, |x| x), product.expected);
    Ok(())
}

fn hgemm_is_right() -> Outcome {
    open("cublas", &LIBRARY)?;
    let product = Product::new();
    // Adding zero makes a negative zero positive.
    let expected: Vec<_> = product.expected.iter().map(|x| half(x + 0.0).x).collect();
    let results = multiply(cublasHgemm, &product, half).into_iter();
    assert_eq!(
        results.map(|it| if it.x == 0x8000 { 0 } else { it.x }).collect::<Vec<_>>(),
        expected
    );
    Ok(())
}

/// For a whole number below 2048.
fn half(number: f32) -> __half {
    let bits = number.to_bits();
    let magnitude = (bits << 1 >> 14).saturating_sub((127 - 15) << 10);
    __half { x: (bits >> 31 << 15 | magnitude) as u16 }
}
