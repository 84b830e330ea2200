use crate::calls::{assert_holds, read};
use crate::load;
use anyhow::Result;
use gpu_sys::nvfatbin::*;
use harness::{Outcome, Trial};
use std::ffi::CStr;
use std::ptr::{null, null_mut};

pub fn trials() -> Vec<Trial> {
    tests![ptx_becomes_a_fatbin]
}

/// A fatbin that holds `ptx`, which is for `sm_75`.
pub fn fatbin(ptx: &CStr) -> Result<Vec<u8>> {
    load("nvfatbin", &LIBRARY)?;
    let (mut handle, mut options) = (null_mut(), [c"-compress=false".as_ptr()]);
    let (size, [architecture, name]) = (ptx.count_bytes() + 1, [c"75", c"test"].map(CStr::as_ptr));
    // SAFETY: these are C strings, and the handle is used between its creation and its end.
    unsafe {
        ok!(nvFatbinCreate(&mut handle, options.as_mut_ptr(), options.len()));
        ok!(nvFatbinAddPTX(handle, ptx.as_ptr(), size, architecture, name, null()));
        let fatbin = read(handle, nvFatbinSize, nvFatbinGet);
        ok!(nvFatbinDestroy(&mut handle));
        Ok(fatbin)
    }
}

fn ptx_becomes_a_fatbin() -> Outcome {
    let ptx = c".version 6.3\n.target sm_75\n.address_size 64\n.visible .entry idle() { ret; }";
    let fatbin = fatbin(ptx)?;
    assert_eq!(fatbin[..4], 0xba55ed50_u32.to_le_bytes());
    assert_holds(fatbin, ".entry idle");
    Ok(())
}
