//! MIOpen.

use super::device::{self, Buffer};
use gpu_sys::miopen::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, measures_a_tensor, applies_an_activation]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("miopen", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn measures_a_tensor() -> Outcome {
    crate::load("miopen", &LIBRARY)?;
    let (mut tensor, mut bytes) = (null_mut(), 0);
    // SAFETY: the description is alive until it is destroyed.
    unsafe {
        ok!(miopenCreateTensorDescriptor(&mut tensor));
        ok!(miopenSet4dTensorDescriptor(tensor, miopenFloat, 2, 3, 4, 5));
        ok!(miopenGetTensorNumBytes(tensor, &mut bytes));
        ok!(miopenDestroyTensorDescriptor(tensor));
    }
    assert_eq!(bytes, 480);
    Ok(())
}

fn applies_an_activation() -> Outcome {
    crate::load("miopen", &LIBRARY)?;
    device::require()?;
    let (x, y) = (Buffer::of(&[-2_f32, -1., 1., 2.]), Buffer::of(&[9_f32; 4]));
    let (mut handle, mut tensor, mut activation) = Default::default();
    let (one, zero) = (1.0_f32, 0.0_f32);
    // SAFETY: both tensors have four numbers.
    unsafe {
        ok!(miopenCreate(&mut handle));
        ok!(miopenCreateTensorDescriptor(&mut tensor));
        ok!(miopenSet4dTensorDescriptor(tensor, miopenFloat, 1, 1, 1, 4));
        ok!(miopenCreateActivationDescriptor(&mut activation));
        ok!(miopenSetActivationDescriptor(activation, miopenActivationRELU, 0.0, 0.0, 0.0));
        ok!(miopenActivationForward(
            handle,
            activation,
            (&raw const one).cast(),
            tensor,
            x.start.cast(),
            (&raw const zero).cast(),
            tensor,
            y.start.cast()
        ));
        assert_eq!(y.read(), [0., 0., 1., 2.]);
        ok!(miopenDestroyActivationDescriptor(activation));
        ok!(miopenDestroyTensorDescriptor(tensor));
        ok!(miopenDestroy(handle));
    }
    Ok(())
}
