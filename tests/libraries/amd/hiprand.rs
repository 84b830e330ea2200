//! hipRAND. Without a device, a generator cannot be destroyed.

use super::device::{self, Buffer};
use gpu_sys::hiprand::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_the_version_of_rocrand, gives_philox_numbers_and_takes_halves_by_value]
}

fn tells_the_version_of_rocrand() -> Outcome {
    crate::load("hiprand", &LIBRARY)?;
    let mut version = 0;
    // SAFETY: the version is writable.
    unsafe { ok!(hiprandGetVersion(&mut version)) };
    assert_eq!(version, ROCRAND_VERSION);
    Ok(())
}

fn gives_philox_numbers_and_takes_halves_by_value() -> Outcome {
    crate::load("hiprand", &LIBRARY)?;
    device::require()?;
    let (numbers, halves, mut generator) = (Buffer::zeros(4), Buffer::zeros(8), null_mut());
    // So little spread that each number rounds to the mean.
    let (mean, deviation) = (half { __x: 0x6400 }, half { __x: 0x1400 });
    // SAFETY: each buffer has that many numbers.
    unsafe {
        ok!(hiprandCreateGenerator(&mut generator, HIPRAND_RNG_PSEUDO_PHILOX4_32_10));
        ok!(hiprandSetPseudoRandomGeneratorSeed(generator, 0));
        ok!(hiprandGenerate(generator, numbers.start, 4));
        assert_eq!(numbers.read(), device::PHILOX);
        ok!(hiprandGenerateNormalHalf(generator, halves.start, 8, mean, deviation));
        assert_eq!(Vec::from_iter(halves.read().iter().map(|it| it.__x)), [mean.__x; 8]);
        ok!(hiprandDestroyGenerator(generator));
    }
    Ok(())
}
