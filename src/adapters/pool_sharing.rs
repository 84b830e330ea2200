// Sharing a pool with another process. Before HIP 5.7 these report success and do nothing.

use super::support::{check, is_loaded_hip_before};

#[inline]
fn refuse_old_hip() -> cudaError_t {
    if is_loaded_hip_before(5, 7) { cudaErrorNotSupported } else { cudaSuccess }
}

/// [`hip::hipMemPoolExportToShareableHandle`]. It is refused before HIP 5.7.
#[doc(alias = "hipMemPoolExportToShareableHandle")]
#[inline]
pub unsafe extern "C" fn cudaMemPoolExportToShareableHandle(
    shareableHandle: *mut c_void,
    memPool: cudaMemPool_t,
    handleType: cudaMemAllocationHandleType,
    flags: c_uint,
) -> cudaError_t {
    check!(refuse_old_hip());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipMemPoolExportToShareableHandle(shareableHandle, memPool, handleType, flags) }
}

/// [`hip::hipMemPoolImportFromShareableHandle`]. It is refused before HIP 5.7.
#[doc(alias = "hipMemPoolImportFromShareableHandle")]
#[inline]
pub unsafe extern "C" fn cudaMemPoolImportFromShareableHandle(
    memPool: *mut cudaMemPool_t,
    shareableHandle: *mut c_void,
    handleType: cudaMemAllocationHandleType,
    flags: c_uint,
) -> cudaError_t {
    check!(refuse_old_hip());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipMemPoolImportFromShareableHandle(memPool, shareableHandle, handleType, flags) }
}

/// [`hip::hipMemPoolExportToShareableHandle`], with 64-bit flags. It is refused before HIP 5.7.
#[doc(alias = "hipMemPoolExportToShareableHandle")]
#[inline]
pub unsafe extern "C" fn cuMemPoolExportToShareableHandle(
    handle_out: *mut c_void,
    pool: CUmemoryPool,
    handleType: CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> CUresult {
    let Ok(flags) = flags.try_into() else { return CUDA_ERROR_INVALID_VALUE };
    // SAFETY: the conditions are the same.
    unsafe { cudaMemPoolExportToShareableHandle(handle_out, pool, handleType, flags) }
}

/// [`hip::hipMemPoolImportFromShareableHandle`], with 64-bit flags. It is refused before HIP 5.7.
#[doc(alias = "hipMemPoolImportFromShareableHandle")]
#[inline]
pub unsafe extern "C" fn cuMemPoolImportFromShareableHandle(
    pool_out: *mut CUmemoryPool,
    handle: *mut c_void,
    handleType: CUmemAllocationHandleType,
    flags: c_ulonglong,
) -> CUresult {
    let Ok(flags) = flags.try_into() else { return CUDA_ERROR_INVALID_VALUE };
    // SAFETY: the conditions are the same.
    unsafe { cudaMemPoolImportFromShareableHandle(pool_out, handle, handleType, flags) }
}
