// cuFile's tests of a status. A code is `status.err as isize`, or what a read or a write returns.

/// Whether a code, which may be negated, is one of cuFile's and not an `errno`.
#[inline]
pub const fn IS_CUFILE_ERR(code: isize) -> bool {
    code.unsigned_abs() > CUFILEOP_BASE_ERR as usize
}

/// The name of a code, which may be negated. C gives a sentence.
#[inline]
pub const fn CUFILE_ERRSTR(code: isize) -> *const c_char {
    cufileop_status_error(code.unsigned_abs() as CUfileOpError)
}

/// The name of a code. C gives a sentence.
#[inline]
pub const fn cufileop_status_error(code: CUfileOpError) -> *const c_char {
    match status_name_0(code) {
        Some(name) => name.as_ptr(),
        None => c"unrecognized error code".as_ptr(),
    }
}

/// Whether the fault is the CUDA driver's.
#[inline]
pub const fn IS_CUDA_ERR(status: CUfileError_t) -> bool {
    status.err == CU_FILE_CUDA_DRIVER_ERROR
}

/// The CUDA driver's code.
#[inline]
pub const fn CU_FILE_CUDA_ERR(status: CUfileError_t) -> CUresult {
    status.cu_err
}
