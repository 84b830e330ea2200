//! hipFFT.

use super::device::{self, Buffer};
use gpu_sys::hipfft::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![agrees_with_itself_on_the_version, transforms_a_signal]
}

fn agrees_with_itself_on_the_version() -> Outcome {
    crate::load("hipfft", &LIBRARY)?;
    let (mut number, mut major, mut patch) = (0, 0, 0);
    // SAFETY: each result is writable.
    unsafe {
        ok!(hipfftGetVersion(&mut number));
        ok!(hipfftGetProperty(HIPFFT_MAJOR_VERSION, &mut major));
        ok!(hipfftGetProperty(HIPFFT_PATCH_LEVEL, &mut patch));
    }
    assert_eq!((major, number / 10_000, number % 100), (1, 1, patch));
    Ok(())
}

fn transforms_a_signal() -> Outcome {
    crate::load("hipfft", &LIBRARY)?;
    device::require()?;
    let (signal, mut plan) = (Buffer::of(&device::SIGNAL), null_mut());
    // SAFETY: the signal is four complex numbers.
    unsafe {
        ok!(hipfftPlan1d(&mut plan, 4, HIPFFT_C2C, 1));
        ok!(hipfftExecC2C(plan, signal.start.cast(), signal.start.cast(), HIPFFT_FORWARD));
        assert_eq!(signal.read(), device::SPECTRUM);
        ok!(hipfftDestroy(plan));
    }
    Ok(())
}
