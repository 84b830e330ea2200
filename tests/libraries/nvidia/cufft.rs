use crate::load;
use gpu_sys::cufft::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![tells_its_own_version]
}

fn tells_its_own_version() -> Outcome {
    load("cufft", &LIBRARY)?;
    let mut version = 0;
    // SAFETY: the version is writable.
    ok!(unsafe { cufftGetVersion(&mut version) });
    assert_eq!(version / 1000, CUFFT_VER_MAJOR);
    Ok(())
}
