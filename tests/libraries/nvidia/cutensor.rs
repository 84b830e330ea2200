use crate::load;
use gpu_sys::cutensor::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version_and_gives_its_variables]
}

fn tells_its_version_and_gives_its_variables() -> Outcome {
    let version = load("cutensor", &LIBRARY)?.version().unwrap();
    // SAFETY: it takes nothing.
    let number = unsafe { cutensorGetVersion() };
    assert_eq!(number / 10_000, CUTENSOR_VERSION / 10_000);
    assert_eq!((version.major, version.minor), (VERSION.major, number as u32 / 100 % 100));
    let (single, double) = (CUTENSOR_COMPUTE_DESC_32F(), CUTENSOR_COMPUTE_DESC_64F());
    assert!(!single.is_null() && !double.is_null() && single != double);
    Ok(())
}
