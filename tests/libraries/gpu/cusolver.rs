use super::{Buffer, assert_near, open, pattern};
use gpu_sys::cusolver::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![cholesky_finds_the_factor]
}

const SIZE: usize = 12;

/// The factor of `L Lᵀ` is `L`, where its diagonal is positive.
fn cholesky_finds_the_factor() -> Outcome {
    open("cusolver", &LIBRARY)?;
    let mut factor: Vec<_> = pattern(SIZE * SIZE, 1).into_iter().map(f64::from).collect();
    for column in 0..SIZE {
        factor[column * SIZE..][..column].fill(0.0);
        factor[column * SIZE + column] = 5.0 + column as f64;
    }
    let element = |at: usize| factor.chunks(SIZE).map(|it| it[at % SIZE] * it[at / SIZE]).sum();
    let matrix = Buffer::of(&(0..SIZE * SIZE).map(element).collect::<Vec<f64>>());
    let (a, n, lower) = (matrix.pointer(), SIZE as i32, CUBLAS_FILL_MODE_LOWER);
    let (mut handle, mut length, fault) = (null_mut(), 0, Buffer::of(&[-1]));
    // SAFETY: the buffers have these sizes, and the handle is used between its creation and its end.
    unsafe {
        ok!(cusolverDnCreate(&mut handle));
        ok!(cusolverDnDpotrf_bufferSize(handle, lower, n, a, n, &mut length));
        let workspace = Buffer::zeroed(length as usize);
        ok!(cusolverDnDpotrf(handle, lower, n, a, n, workspace.pointer(), length, fault.pointer()));
        assert_eq!(fault.read(), [0]);
        ok!(cusolverDnDestroy(handle));
    }
    let lower_half = |(at, x)| if at % SIZE >= at / SIZE { x } else { 0.0 };
    assert_near(matrix.read().into_iter().enumerate().map(lower_half), &factor, 1e-10);
    Ok(())
}
