// Updating an executable graph. HIP's function has the parameters of CUDA 11.

use super::support::require;

pub use CUgraphExecUpdateResultInfo_st as cudaGraphExecUpdateResultInfo_st;
pub use cuGraphExecUpdate_v2 as cudaGraphExecUpdate;

/// How an update went. HIP does not tell `errorFromNode`, so it is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct CUgraphExecUpdateResultInfo_st {
    pub result: CUgraphExecUpdateResult,
    pub errorNode: CUgraphNode,
    pub errorFromNode: CUgraphNode,
}

/// [`hip::hipGraphExecUpdate`], with its results in a struct.
#[doc(alias = "hipGraphExecUpdate")]
#[inline]
pub unsafe extern "C" fn cuGraphExecUpdate_v2(
    hGraphExec: CUgraphExec,
    hGraph: CUgraph,
    resultInfo: *mut CUgraphExecUpdateResultInfo_st,
) -> CUresult {
    require!(!resultInfo.is_null());
    let (mut errorNode, mut result) = (null_mut(), CU_GRAPH_EXEC_UPDATE_ERROR);
    // SAFETY: the caller meets CUDA's conditions, so both graphs are alive and the result can be written.
    unsafe {
        let status = hip::hipGraphExecUpdate(hGraphExec, hGraph, &mut errorNode, &mut result);
        resultInfo.write(CUgraphExecUpdateResultInfo_st {
            result,
            errorNode,
            errorFromNode: null_mut(),
        });
        status
    }
}
