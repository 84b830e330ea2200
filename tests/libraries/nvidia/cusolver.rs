use crate::load;
use gpu_sys::cusolver::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_own_version_and_makes_settings]
}

fn tells_its_own_version_and_makes_settings() -> Outcome {
    load("cusolver", &LIBRARY)?;
    let (mut major, mut settings) = (0, null_mut());
    // SAFETY: the major is writable, and the settings are used between their creation and their end.
    unsafe {
        ok!(cusolverGetProperty(MAJOR_VERSION, &mut major));
        ok!(cusolverDnCreateSyevjInfo(&mut settings));
        ok!(cusolverDnXsyevjSetMaxSweeps(settings, 7));
        ok!(cusolverDnDestroySyevjInfo(settings));
    }
    assert_eq!(major, CUSOLVER_VER_MAJOR);
    Ok(())
}
