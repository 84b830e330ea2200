use crate::load;
use gpu_sys::curand::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![host_generator_gives_philoxs_numbers]
}

/// These are the published answers of Philox 4x32-10 for a key and a counter of zero.
fn host_generator_gives_philoxs_numbers() -> Outcome {
    load("curand", &LIBRARY)?;
    let (mut generator, mut numbers) = (null_mut(), [0; 4]);
    // SAFETY: the generator is used between its creation and its end, and the numbers have room.
    unsafe {
        ok!(curandCreateGeneratorHost(&mut generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
        ok!(curandSetPseudoRandomGeneratorSeed(generator, 0));
        ok!(curandGenerate(generator, numbers.as_mut_ptr(), numbers.len()));
        ok!(curandDestroyGenerator(generator));
    }
    assert_eq!(numbers, [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
    Ok(())
}
