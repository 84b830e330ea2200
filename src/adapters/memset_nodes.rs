// The driver's memset nodes. In HIP 6 their struct is another than the one that these functions take.

use super::support::{check, require, same_fields};

#[inline]
pub(super) fn for_hip(memset: CUDA_MEMSET_NODE_PARAMS) -> hip::hipMemsetParams {
    same_fields!(hip::hipMemsetParams, memset, dst, pitch, value, elementSize, width, height)
}

/// [`hip::hipGraphMemsetNodeSetParams`], with the driver's struct.
#[doc(alias = "hipGraphMemsetNodeSetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphMemsetNodeSetParams(
    hNode: CUgraphNode,
    nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
) -> CUresult {
    require!(!nodeParams.is_null());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipGraphMemsetNodeSetParams(hNode, &for_hip(*nodeParams)) }
}

/// [`hip::hipGraphMemsetNodeGetParams`], with the driver's struct.
#[doc(alias = "hipGraphMemsetNodeGetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphMemsetNodeGetParams(
    hNode: CUgraphNode,
    nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
) -> CUresult {
    require!(!nodeParams.is_null());
    let mut memset = hip::hipMemsetParams::default();
    // SAFETY: the caller meets CUDA's conditions, so the node is alive and the result can be written.
    unsafe {
        check!(hip::hipGraphMemsetNodeGetParams(hNode, &mut memset));
        nodeParams.write(same_fields!(
            CUDA_MEMSET_NODE_PARAMS,
            memset,
            dst,
            pitch,
            value,
            elementSize,
            width,
            height
        ));
    }
    CUDA_SUCCESS
}
