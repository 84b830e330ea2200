use crate::calls::string;
use crate::load;
use gpu_sys::cupti::*;
use harness::{Outcome, Trial};
use std::ptr::null;

pub fn trials() -> Vec<Trial> {
    tests![names_a_callback_and_takes_a_sized_struct]
}

fn names_a_callback_and_takes_a_sized_struct() -> Outcome {
    load("cupti", &LIBRARY)?;
    let checksum = |bytes: &[u8]| {
        let mut parameters = CUpti_GetCubinCrcParams {
            size: CUpti_GetCubinCrcParamsSize,
            cubinSize: bytes.len(),
            cubin: bytes.as_ptr().cast(),
            cubinCrc: 0,
        };
        // SAFETY: there are that many bytes.
        (unsafe { cuptiGetCubinCrc(&mut parameters) }, parameters.cubinCrc)
    };
    let (mut name, id) = (null(), CUPTI_DRIVER_TRACE_CBID_cuLaunchKernel);
    // SAFETY: the name is writable, and then static.
    unsafe {
        ok!(cuptiGetCallbackName(CUPTI_CB_DOMAIN_DRIVER_API, id, &mut name));
        assert_eq!(string(name), "cuLaunchKernel");
    }
    let [one, again, other] = [b"one cubin", b"one cubin", b"the other"].map(|it| checksum(it));
    ok!(one.0);
    assert!(one == again && one != other);
    Ok(())
}
