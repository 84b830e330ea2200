// The driver's nodes that free memory.

/// [`hip::hipGraphMemFreeNodeGetParams`], with a typed result.
#[doc(alias = "hipGraphMemFreeNodeGetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphMemFreeNodeGetParams(
    hNode: CUgraphNode,
    dptr_out: *mut CUdeviceptr,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipGraphMemFreeNodeGetParams(hNode, dptr_out.cast()) }
}
