//! AMD SMI.

use crate::calls::string;
use gpu_sys::amdsmi::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![fills_in_its_version]
}

fn fills_in_its_version() -> Outcome {
    crate::load("amdsmi", &LIBRARY)?;
    let mut version = amdsmi_version_t::default();
    // SAFETY: the struct is writable, and its text is static.
    let build = unsafe {
        ok!(amdsmi_get_lib_version(&mut version));
        string(version.build)
    };
    assert_eq!(
        (version.major, version.minor),
        (AMDSMI_LIB_VERSION_MAJOR, AMDSMI_LIB_VERSION_MINOR)
    );
    assert_eq!(build, AMDSMI_LIB_VERSION_STRING.to_str()?);
    Ok(())
}
