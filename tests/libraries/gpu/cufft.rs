use super::{Buffer, assert_near, open, pattern};
use gpu_sys::cufft::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![transform_is_right_and_comes_back]
}

const LENGTH: usize = 48;

fn transform_is_right_and_comes_back() -> Outcome {
    open("cufft", &LIBRARY)?;
    let parts = pattern(LENGTH, 1).into_iter().zip(pattern(LENGTH, 2));
    let signal: Vec<_> = parts.map(|(real, imaginary)| make_cuComplex(real, imaginary)).collect();
    let (buffer, mut plan) = (Buffer::of(&signal), 0);
    // SAFETY: the buffer has that length, and the plan is used between its creation and its end.
    let (spectrum, back) = unsafe {
        ok!(cufftPlan1d(&mut plan, LENGTH as i32, CUFFT_C2C, 1));
        ok!(cufftExecC2C(plan, buffer.pointer(), buffer.pointer(), CUFFT_FORWARD));
        let spectrum = buffer.read();
        ok!(cufftExecC2C(plan, buffer.pointer(), buffer.pointer(), CUFFT_INVERSE));
        let back = buffer.read();
        ok!(cufftDestroy(plan));
        (spectrum, back)
    };
    let flat = |numbers: &[cuComplex]| -> Vec<f64> {
        numbers.iter().flat_map(|it| [it.x.into(), it.y.into()]).collect()
    };
    let expected: Vec<_> =
        (0..LENGTH).flat_map(|frequency| coefficient(&signal, frequency)).collect();
    assert_near(flat(&spectrum), &expected, 1e-4);
    assert_near(flat(&back).iter().map(|part| part / LENGTH as f64), &flat(&signal), 1e-5);
    Ok(())
}

/// By the transform's definition.
fn coefficient(signal: &[cuComplex], frequency: usize) -> [f64; 2] {
    let mut sum = cuDoubleComplex::default();
    for (time, &sample) in signal.iter().enumerate() {
        let angle = -std::f64::consts::TAU * (frequency * time) as f64 / LENGTH as f64;
        let turn = make_cuDoubleComplex(angle.cos(), angle.sin());
        sum = cuCfma(cuComplexFloatToDouble(sample), turn, sum);
    }
    [sum.x, sum.y]
}
