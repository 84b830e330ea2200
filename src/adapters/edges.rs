// The forms that carry data for each edge of a graph, which are the only ones in CUDA 13. HIP has only
// default edges, whose data is all zeroes.

use super::support::{check, or_spare, require};
use std::sync::{Mutex, PoisonError};

pub use cuGraphAddDependencies_v2 as cudaGraphAddDependencies_v2;
pub use cuGraphGetEdges_v2 as cudaGraphGetEdges_v2;
pub use cuGraphNodeGetDependencies_v2 as cudaGraphNodeGetDependencies_v2;
pub use cuGraphNodeGetDependentNodes_v2 as cudaGraphNodeGetDependentNodes_v2;
pub use cuGraphRemoveDependencies_v2 as cudaGraphRemoveDependencies_v2;
pub use cuStreamGetCaptureInfo_v3 as cudaStreamGetCaptureInfo_v3;
pub use cuStreamUpdateCaptureDependencies_v2 as cudaStreamUpdateCaptureDependencies_v2;

/// Fails if any of the edges is not a default one.
///
/// # Safety
///
/// `data` must be null or have `count` entries.
#[inline]
pub(super) unsafe fn only_defaults(data: *const CUgraphEdgeData, count: usize) -> CUresult {
    let is_default = |edge: &CUgraphEdgeData| [edge.from_port, edge.to_port, edge.type_] == [0; 3];
    // SAFETY: the caller promises it.
    if data.is_null() || unsafe { core::slice::from_raw_parts(data, count) }.iter().all(is_default)
    {
        CUDA_SUCCESS
    } else {
        CUDA_ERROR_NOT_SUPPORTED
    }
}

/// Fills `data` beside a list of `nodes` that is about to be fetched.
///
/// # Safety
///
/// Each pointer must be null or valid, and `data` must have `*count` entries.
#[inline]
unsafe fn fill(data: *mut CUgraphEdgeData, nodes: *mut CUgraphNode, count: *mut usize) -> CUresult {
    if !data.is_null() {
        require!(!nodes.is_null() && !count.is_null());
        // SAFETY: the caller promises it.
        unsafe { data.write_bytes(0, *count) };
    }
    CUDA_SUCCESS
}

/// At least `count` default edges, which live as long as the process. The list at least doubles when
/// it grows, so those that it replaces add up to less than its own size.
#[inline]
fn lasting_defaults(count: usize) -> *const CUgraphEdgeData {
    static DEFAULTS: Mutex<&[CUgraphEdgeData]> = Mutex::new(&[]);
    let mut defaults = DEFAULTS.lock().unwrap_or_else(PoisonError::into_inner);
    if defaults.len() < count {
        *defaults = vec![Default::default(); count.next_power_of_two()].leak();
    }
    defaults.as_ptr()
}

/// [`hip::hipGraphAddDependencies`]. Only default edges are accepted.
#[doc(alias = "hipGraphAddDependencies")]
#[inline]
pub unsafe extern "C" fn cuGraphAddDependencies_v2(
    hGraph: CUgraph,
    from: *const CUgraphNode,
    to: *const CUgraphNode,
    edgeData: *const CUgraphEdgeData,
    numDependencies: usize,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list has that length.
    unsafe {
        check!(only_defaults(edgeData, numDependencies));
        hip::hipGraphAddDependencies(hGraph, from, to, numDependencies)
    }
}

/// [`hip::hipGraphRemoveDependencies`]. Only default edges are accepted.
#[doc(alias = "hipGraphRemoveDependencies")]
#[inline]
pub unsafe extern "C" fn cuGraphRemoveDependencies_v2(
    hGraph: CUgraph,
    from: *const CUgraphNode,
    to: *const CUgraphNode,
    edgeData: *const CUgraphEdgeData,
    numDependencies: usize,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list has that length.
    unsafe {
        check!(only_defaults(edgeData, numDependencies));
        hip::hipGraphRemoveDependencies(hGraph, from, to, numDependencies)
    }
}

/// [`hip::hipGraphNodeGetDependencies`], with default data for each edge.
#[doc(alias = "hipGraphNodeGetDependencies")]
#[inline]
pub unsafe extern "C" fn cuGraphNodeGetDependencies_v2(
    hNode: CUgraphNode,
    dependencies: *mut CUgraphNode,
    edgeData: *mut CUgraphEdgeData,
    numDependencies: *mut usize,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list is null or has that length.
    unsafe {
        check!(fill(edgeData, dependencies, numDependencies));
        hip::hipGraphNodeGetDependencies(hNode, dependencies, numDependencies)
    }
}

/// [`hip::hipGraphNodeGetDependentNodes`], with default data for each edge.
#[doc(alias = "hipGraphNodeGetDependentNodes")]
#[inline]
pub unsafe extern "C" fn cuGraphNodeGetDependentNodes_v2(
    hNode: CUgraphNode,
    dependentNodes: *mut CUgraphNode,
    edgeData: *mut CUgraphEdgeData,
    numDependentNodes: *mut usize,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list is null or has that length.
    unsafe {
        check!(fill(edgeData, dependentNodes, numDependentNodes));
        hip::hipGraphNodeGetDependentNodes(hNode, dependentNodes, numDependentNodes)
    }
}

/// [`hip::hipGraphGetEdges`], with default data for each edge.
#[doc(alias = "hipGraphGetEdges")]
#[inline]
pub unsafe extern "C" fn cuGraphGetEdges_v2(
    hGraph: CUgraph,
    from: *mut CUgraphNode,
    to: *mut CUgraphNode,
    edgeData: *mut CUgraphEdgeData,
    numEdges: *mut usize,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list is null or has that length.
    unsafe {
        check!(fill(edgeData, from, numEdges));
        hip::hipGraphGetEdges(hGraph, from, to, numEdges)
    }
}

/// [`hip::hipGraphAddNode`]. Only default edges are accepted.
#[doc(alias = "hipGraphAddNode")]
#[inline]
pub unsafe extern "C" fn cudaGraphAddNode_v2(
    pGraphNode: *mut cudaGraphNode_t,
    graph: cudaGraph_t,
    pDependencies: *const cudaGraphNode_t,
    dependencyData: *const cudaGraphEdgeData,
    numDependencies: usize,
    nodeParams: *mut cudaGraphNodeParams,
) -> cudaError_t {
    // SAFETY: the caller meets CUDA's conditions, so each list has that length.
    unsafe {
        check!(only_defaults(dependencyData, numDependencies));
        hip::hipGraphAddNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams)
    }
}

/// [`hip::hipStreamUpdateCaptureDependencies`]. Only default edges are accepted.
#[doc(alias = "hipStreamUpdateCaptureDependencies")]
#[inline]
pub unsafe extern "C" fn cuStreamUpdateCaptureDependencies_v2(
    hStream: CUstream,
    dependencies: *mut CUgraphNode,
    dependencyData: *const CUgraphEdgeData,
    numDependencies: usize,
    flags: c_uint,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so each list has that length.
    unsafe {
        check!(only_defaults(dependencyData, numDependencies));
        hip::hipStreamUpdateCaptureDependencies(hStream, dependencies, numDependencies, flags)
    }
}

/// [`hip::hipStreamGetCaptureInfo_v2`], with default data for each edge.
#[doc(alias = "hipStreamGetCaptureInfo_v2")]
#[inline]
pub unsafe extern "C" fn cuStreamGetCaptureInfo_v3(
    hStream: CUstream,
    captureStatus_out: *mut CUstreamCaptureStatus,
    id_out: *mut u64,
    graph_out: *mut CUgraph,
    dependencies_out: *mut *const CUgraphNode,
    edgeData_out: *mut *const CUgraphEdgeData,
    numDependencies_out: *mut usize,
) -> CUresult {
    require!(edgeData_out.is_null() || !dependencies_out.is_null());
    let mut spare = 0;
    let count = or_spare(numDependencies_out, &mut spare);
    // SAFETY: the caller meets CUDA's conditions, so each result is null or can be written. During a
    // capture, HIP has written the status and the count.
    unsafe {
        check!(hip::hipStreamGetCaptureInfo_v2(
            hStream,
            captureStatus_out,
            id_out,
            graph_out,
            dependencies_out,
            count
        ));
        if !edgeData_out.is_null() && *captureStatus_out == CU_STREAM_CAPTURE_STATUS_ACTIVE {
            edgeData_out.write(lasting_defaults(*count));
        }
    }
    CUDA_SUCCESS
}
