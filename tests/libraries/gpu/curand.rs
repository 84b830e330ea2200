use super::{Buffer, assert_near, open};
use gpu_sys::curand::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![numbers_are_uniform_and_those_of_the_host]
}

const COUNT: usize = 1 << 16;

/// # Safety
///
/// `numbers` must have room for `COUNT`, where the generators of `create` write.
unsafe fn fill(
    create: unsafe extern "C" fn(*mut curandGenerator_t, curandRngType_t) -> curandStatus_t,
    numbers: *mut f32,
) {
    let mut generator = null_mut();
    // SAFETY: the caller promises room, and the generator is used between its creation and its end.
    unsafe {
        ok!(create(&mut generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
        ok!(curandSetPseudoRandomGeneratorSeed(generator, 7));
        ok!(curandGenerateUniform(generator, numbers, COUNT));
        ok!(curandDestroyGenerator(generator));
    }
}

fn numbers_are_uniform_and_those_of_the_host() -> Outcome {
    open("curand", &LIBRARY)?;
    let (on_device, mut on_host) = (Buffer::zeroed(COUNT), vec![0.0; COUNT]);
    // SAFETY: each has room.
    unsafe {
        fill(curandCreateGenerator, on_device.pointer());
        fill(curandCreateGeneratorHost, on_host.as_mut_ptr());
    }
    let (numbers, on_host) = (on_device.read(), on_host.into_iter().map(f64::from));
    let numbers: Vec<_> = numbers.into_iter().map(f64::from).collect();
    assert_near(on_host, &numbers, 1e-7);
    let moment = |power| numbers.iter().map(|x| x.powi(power)).sum::<f64>() / COUNT as f64;
    assert_near([moment(1), moment(2)], &[1.0 / 2.0, 1.0 / 3.0], 0.005);
    Ok(())
}
