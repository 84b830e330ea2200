// The launch of a module's function whose blocks all run at once.

use super::support::{check, is_loaded_hip_before, refuse_capture, require, threads_fit};

/// [`hip::hipModuleLaunchCooperativeKernel`]. It is refused during a capture before HIP 7.2, where it
/// would run at once.
#[doc(alias = "hipModuleLaunchCooperativeKernel")]
#[inline]
pub unsafe extern "C" fn cuLaunchCooperativeKernel(
    f: CUfunction,
    gridDimX: c_uint,
    gridDimY: c_uint,
    gridDimZ: c_uint,
    blockDimX: c_uint,
    blockDimY: c_uint,
    blockDimZ: c_uint,
    sharedMemBytes: c_uint,
    hStream: CUstream,
    kernelParams: *mut *mut c_void,
) -> CUresult {
    require!(threads_fit([gridDimX, gridDimY, gridDimZ], [blockDimX, blockDimY, blockDimZ]));
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe {
        if is_loaded_hip_before(7, 2) {
            check!(refuse_capture(hStream));
        }
        hip::hipModuleLaunchCooperativeKernel(
            f,
            gridDimX,
            gridDimY,
            gridDimZ,
            blockDimX,
            blockDimY,
            blockDimZ,
            sharedMemBytes,
            hStream,
            kernelParams,
        )
    }
}
