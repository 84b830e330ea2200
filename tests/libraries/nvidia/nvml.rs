use crate::calls::string;
use crate::load;
use gpu_sys::nvml::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![explains_a_code_and_wants_to_be_started]
}

fn explains_a_code_and_wants_to_be_started() -> Outcome {
    load("nvml", &LIBRARY)?;
    // SAFETY: the text is static, and the count is writable.
    unsafe {
        assert_eq!(string(nvmlErrorString(NVML_ERROR_INVALID_ARGUMENT)), "Invalid Argument");
        assert_eq!(nvmlDeviceGetCount(&mut 0), NVML_ERROR_UNINITIALIZED);
    }
    Ok(())
}
