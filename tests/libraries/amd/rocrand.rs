//! rocRAND.

use super::device::{self, Buffer};
use gpu_sys::rocrand::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, gives_philox_numbers]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("rocrand", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn gives_philox_numbers() -> Outcome {
    crate::load("rocrand", &LIBRARY)?;
    device::require()?;
    let (numbers, mut generator) = (Buffer::zeros(4), null_mut());
    // SAFETY: the buffer has that many numbers.
    unsafe {
        ok!(rocrand_create_generator(&mut generator, ROCRAND_RNG_PSEUDO_PHILOX4_32_10));
        ok!(rocrand_set_seed(generator, 0));
        ok!(rocrand_generate(generator, numbers.start, 4));
        assert_eq!(numbers.read(), device::PHILOX);
        ok!(rocrand_destroy_generator(generator));
    }
    Ok(())
}
