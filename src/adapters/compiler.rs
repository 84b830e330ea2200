// NVRTC's conventions for text and handles.

use super::support::check;

/// HIP crashes on a null program, which is what `nvrtcDestroyProgram` leaves.
#[inline]
fn refuse_null(prog: nvrtcProgram) -> nvrtcResult {
    if prog.is_null() { NVRTC_ERROR_INVALID_PROGRAM } else { NVRTC_SUCCESS }
}

/// [`hip::hiprtcGetProgramLogSize`], and one more for the NUL.
#[doc(alias = "hiprtcGetProgramLogSize")]
#[inline]
pub unsafe extern "C" fn nvrtcGetProgramLogSize(
    prog: nvrtcProgram,
    logSizeRet: *mut usize,
) -> nvrtcResult {
    check!(refuse_null(prog));
    // SAFETY: the caller meets NVRTC's conditions. HIP refuses a null result, and else has written it.
    unsafe {
        check!(hip::hiprtcGetProgramLogSize(prog, logSizeRet));
        *logSizeRet += 1;
    }
    NVRTC_SUCCESS
}

/// [`hip::hiprtcGetProgramLog`], with a NUL at the end.
#[doc(alias = "hiprtcGetProgramLog")]
#[inline]
pub unsafe extern "C" fn nvrtcGetProgramLog(prog: nvrtcProgram, log: *mut c_char) -> nvrtcResult {
    check!(refuse_null(prog));
    let mut length = 0;
    // SAFETY: the caller meets NVRTC's conditions, so the buffer has the size given above. HIP refuses
    // a null one.
    unsafe {
        check!(hip::hiprtcGetProgramLogSize(prog, &mut length));
        check!(hip::hiprtcGetProgramLog(prog, log));
        log.add(length).write(0);
    }
    NVRTC_SUCCESS
}

/// [`hip::hiprtcDestroyProgram`], and the handle becomes null.
#[doc(alias = "hiprtcDestroyProgram")]
#[inline]
pub unsafe extern "C" fn nvrtcDestroyProgram(prog: *mut nvrtcProgram) -> nvrtcResult {
    // SAFETY: the caller meets NVRTC's conditions, so `prog` is null, or can be read and written.
    unsafe {
        check!(refuse_null(prog.as_ref().copied().unwrap_or_default()));
        check!(hip::hiprtcDestroyProgram(prog));
        prog.write(null_mut());
    }
    NVRTC_SUCCESS
}

/// [`hip::hiprtcGetErrorString`], with text for an unknown code too, where HIP gives null.
#[doc(alias = "hiprtcGetErrorString")]
#[inline]
pub unsafe extern "C" fn nvrtcGetErrorString(result: nvrtcResult) -> *const c_char {
    // SAFETY: the call has no conditions.
    let text = unsafe { hip::hiprtcGetErrorString(result) };
    if text.is_null() { c"HIPRTC_ERROR unknown".as_ptr() } else { text }
}
