// The texts of the driver's errors.

/// For an unknown code, HIP leaves the text of another one.
///
/// # Safety
///
/// `text` must be null or writable.
#[inline]
unsafe fn null_if_unknown(status: CUresult, text: *mut *const c_char) -> CUresult {
    if status == CUDA_ERROR_INVALID_VALUE && !text.is_null() {
        // SAFETY: the caller promises it.
        unsafe { text.write(null()) };
    }
    status
}

/// [`hip::hipDrvGetErrorName`], with a null text for an unknown code.
#[doc(alias = "hipDrvGetErrorName")]
#[inline]
pub unsafe extern "C" fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so the result can be written.
    unsafe { null_if_unknown(hip::hipDrvGetErrorName(error, pStr), pStr) }
}

/// [`hip::hipDrvGetErrorString`], with a null text for an unknown code.
#[doc(alias = "hipDrvGetErrorString")]
#[inline]
pub unsafe extern "C" fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so the result can be written.
    unsafe { null_if_unknown(hip::hipDrvGetErrorString(error, pStr), pStr) }
}
