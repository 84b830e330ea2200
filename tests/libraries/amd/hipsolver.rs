//! hipSOLVER.

use super::device::{self, Buffer};
use gpu_sys::hipsolver::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![refuses_no_sweeps, factorises_a_matrix]
}

fn refuses_no_sweeps() -> Outcome {
    crate::load("hipsolver", &LIBRARY)?;
    let mut settings = null_mut();
    // SAFETY: the settings are alive until they are destroyed.
    unsafe {
        ok!(hipsolverDnCreateSyevjInfo(&mut settings));
        ok!(hipsolverDnXsyevjSetMaxSweeps(settings, 5));
        assert_eq!(hipsolverDnXsyevjSetMaxSweeps(settings, 0), HIPSOLVER_STATUS_INVALID_VALUE);
        ok!(hipsolverDnDestroySyevjInfo(settings));
    }
    Ok(())
}

fn factorises_a_matrix() -> Outcome {
    crate::load("hipsolver", &LIBRARY)?;
    device::require()?;
    let (matrix, info) = (Buffer::of(&[4., 2., 2., 10.]), Buffer::of(&[-1]));
    let (mut handle, mut size, lower) = (null_mut(), 0, HIPSOLVER_FILL_MODE_LOWER);
    // SAFETY: the matrix is 2 by 2, and the workspace has the size that was asked for.
    unsafe {
        ok!(hipsolverDnCreate(&mut handle));
        ok!(hipsolverDnSpotrf_bufferSize(handle, lower, 2, matrix.start, 2, &mut size));
        let work = Buffer::zeros(size as usize + 1);
        ok!(hipsolverDnSpotrf(handle, lower, 2, matrix.start, 2, work.start, size, info.start));
        assert_eq!((matrix.read(), info.read()), (vec![2., 1., 2., 3.], vec![0]));
        ok!(hipsolverDnDestroy(handle));
    }
    Ok(())
}
