//! The HIP runtime, as far as it goes without a device.

use crate::calls::string;
use crate::needs;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![runtime_is_of_the_major_of_the_bindings, errors_have_names, device_calls_find_no_device]
}

fn runtime_is_of_the_major_of_the_bindings() -> Outcome {
    let version = needs::library("hip", &LIBRARY)?.version().expect("HIP tells its version");
    let mut number = 0;
    // SAFETY: the number is writable.
    ok!(unsafe { hipRuntimeGetVersion(&mut number) });
    assert_eq!(number / 10_000_000, HIP_VERSION / 10_000_000);
    assert_eq!(number as u32, version.major * 10_000_000 + version.minor * 100_000 + version.patch);
    Ok(())
}

fn errors_have_names() -> Outcome {
    needs::library("hip", &LIBRARY)?;
    // SAFETY: the names are static.
    unsafe {
        crate::calls::assert_same_names(error_name, |code| string(hipGetErrorName(code)));
        assert_eq!(string(hipGetErrorName(hipErrorNoDevice)), "hipErrorNoDevice");
        assert_eq!(string(hipGetErrorName(hipErrorInvalidValue)), "hipErrorInvalidValue");
    }
    Ok(())
}

fn device_calls_find_no_device() -> Outcome {
    needs::library("hip", &LIBRARY)?;
    let mut count = -1;
    // SAFETY: each call only writes its result, and none succeeds.
    unsafe {
        let status = hipGetDeviceCount(&mut count);
        if status == hipSuccess && count > 0 {
            return skip("this machine has an AMD GPU");
        }
        assert_eq!(status, hipErrorNoDevice);
        let statuses = [
            hipSetDevice(0),
            hipGetDeviceProperties(&mut hipDeviceProp_t::default(), 0),
            hipMalloc(&mut null_mut(), 64),
            hipStreamCreate(&mut null_mut()),
            hipDeviceSynchronize(),
        ];
        let is_5_2 = LIBRARY.load()?.version().is_some_and(|version| !version.at_least(5, 3));
        assert_eq!(statuses, [if is_5_2 { hipErrorInvalidDevice } else { hipErrorNoDevice }; 5]);
    }
    Ok(())
}
