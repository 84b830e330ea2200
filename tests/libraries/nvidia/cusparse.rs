use crate::calls::string;
use crate::load;
use gpu_sys::cusparse::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![descriptor_keeps_what_is_set]
}

fn descriptor_keeps_what_is_set() -> Outcome {
    load("cusparse", &LIBRARY)?;
    let mut matrix = null_mut();
    // SAFETY: the descriptor is used between its creation and its end.
    unsafe {
        crate::calls::assert_same_names(error_name, |code| string(cusparseGetErrorName(code)));
        ok!(cusparseCreateMatDescr(&mut matrix));
        ok!(cusparseSetMatType(matrix, CUSPARSE_MATRIX_TYPE_TRIANGULAR));
        assert_eq!(cusparseGetMatType(matrix), CUSPARSE_MATRIX_TYPE_TRIANGULAR);
        assert_eq!(cusparseGetMatIndexBase(matrix), CUSPARSE_INDEX_BASE_ZERO);
        ok!(cusparseDestroyMatDescr(matrix));
    }
    Ok(())
}
