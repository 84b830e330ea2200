//! rocFFT.

use super::device::{self, Buffer};
use gpu_sys::rocfft::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, transforms_a_signal]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("rocfft", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn transforms_a_signal() -> Outcome {
    crate::load("rocfft", &LIBRARY)?;
    device::require()?;
    let (signal, mut plan) = (Buffer::of(&device::SIGNAL), null_mut());
    let (placement, kind) = (rocfft_placement_inplace, rocfft_transform_type_complex_forward);
    // SAFETY: the signal is four complex numbers.
    unsafe {
        ok!(rocfft_setup());
        ok!(rocfft_plan_create(
            &mut plan,
            placement,
            kind,
            rocfft_precision_single,
            1,
            &4,
            1,
            null_mut()
        ));
        ok!(rocfft_execute(plan, &mut signal.start.cast(), null_mut(), null_mut()));
        assert_eq!(signal.read(), device::SPECTRUM);
        ok!(rocfft_plan_destroy(plan));
    }
    Ok(())
}
