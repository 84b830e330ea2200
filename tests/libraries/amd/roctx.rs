//! rocTX.

use gpu_sys::roctx::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![counts_nested_ranges]
}

fn counts_nested_ranges() -> Outcome {
    crate::load("roctx", &LIBRARY)?;
    // SAFETY: the names are C strings.
    let depths = unsafe {
        [
            roctxRangePush(c"outer".as_ptr()),
            roctxRangePush(c"inner".as_ptr()),
            roctxRangePop(),
            roctxRangePop(),
        ]
    };
    assert_eq!(depths, [0, 1, 1, 0]);
    Ok(())
}
