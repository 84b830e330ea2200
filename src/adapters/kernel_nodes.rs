// The driver's kernel nodes. HIP has only the runtime's, which take a module's function too.

use super::support::{check, require};

pub use CUDA_KERNEL_NODE_PARAMS_v2_st as CUDA_KERNEL_NODE_PARAMS_v3_st;

/// CUDA's description of a kernel node. `func` must be set: `kern` and `ctx` are not read.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct CUDA_KERNEL_NODE_PARAMS_v2_st {
    pub func: CUfunction,
    pub gridDimX: c_uint,
    pub gridDimY: c_uint,
    pub gridDimZ: c_uint,
    pub blockDimX: c_uint,
    pub blockDimY: c_uint,
    pub blockDimZ: c_uint,
    pub sharedMemBytes: c_uint,
    pub kernelParams: *mut *mut c_void,
    pub extra: *mut *mut c_void,
    pub kern: *mut c_void,
    pub ctx: CUcontext,
}

impl CUDA_KERNEL_NODE_PARAMS_v2_st {
    #[inline]
    pub(super) fn for_hip(self) -> hip::hipKernelNodeParams {
        hip::hipKernelNodeParams {
            func: self.func.cast(),
            gridDim: dim3 { x: self.gridDimX, y: self.gridDimY, z: self.gridDimZ },
            blockDim: dim3 { x: self.blockDimX, y: self.blockDimY, z: self.blockDimZ },
            sharedMemBytes: self.sharedMemBytes,
            kernelParams: self.kernelParams,
            extra: self.extra,
            ..Default::default()
        }
    }
}

/// [`hip::hipGraphAddKernelNode`], with the driver's struct.
#[doc(alias = "hipGraphAddKernelNode")]
#[inline]
pub unsafe extern "C" fn cuGraphAddKernelNode_v2(
    phGraphNode: *mut CUgraphNode,
    hGraph: CUgraph,
    dependencies: *const CUgraphNode,
    numDependencies: usize,
    nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v2_st,
) -> CUresult {
    require!(!nodeParams.is_null());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe {
        let kernel = (*nodeParams).for_hip();
        hip::hipGraphAddKernelNode(phGraphNode, hGraph, dependencies, numDependencies, &kernel)
    }
}

/// [`hip::hipGraphKernelNodeSetParams`], with the driver's struct.
#[doc(alias = "hipGraphKernelNodeSetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphKernelNodeSetParams_v2(
    hNode: CUgraphNode,
    nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v2_st,
) -> CUresult {
    require!(!nodeParams.is_null());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipGraphKernelNodeSetParams(hNode, &(*nodeParams).for_hip()) }
}

/// [`hip::hipGraphExecKernelNodeSetParams`], with the driver's struct.
#[doc(alias = "hipGraphExecKernelNodeSetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphExecKernelNodeSetParams_v2(
    hGraphExec: CUgraphExec,
    hNode: CUgraphNode,
    nodeParams: *const CUDA_KERNEL_NODE_PARAMS_v2_st,
) -> CUresult {
    require!(!nodeParams.is_null());
    // SAFETY: the caller meets CUDA's conditions, which are HIP's.
    unsafe { hip::hipGraphExecKernelNodeSetParams(hGraphExec, hNode, &(*nodeParams).for_hip()) }
}

/// [`hip::hipGraphKernelNodeGetParams`], with the driver's struct.
#[doc(alias = "hipGraphKernelNodeGetParams")]
#[inline]
pub unsafe extern "C" fn cuGraphKernelNodeGetParams_v2(
    hNode: CUgraphNode,
    nodeParams: *mut CUDA_KERNEL_NODE_PARAMS_v2_st,
) -> CUresult {
    require!(!nodeParams.is_null());
    let mut kernel = hip::hipKernelNodeParams::default();
    // SAFETY: the caller meets CUDA's conditions, so the node is alive and the result can be written.
    unsafe {
        check!(hip::hipGraphKernelNodeGetParams(hNode, &mut kernel));
        nodeParams.write(CUDA_KERNEL_NODE_PARAMS_v2_st {
            func: kernel.func.cast(),
            gridDimX: kernel.gridDim.x,
            gridDimY: kernel.gridDim.y,
            gridDimZ: kernel.gridDim.z,
            blockDimX: kernel.blockDim.x,
            blockDimY: kernel.blockDim.y,
            blockDimZ: kernel.blockDim.z,
            sharedMemBytes: kernel.sharedMemBytes,
            kernelParams: kernel.kernelParams,
            extra: kernel.extra,
            ..Default::default()
        });
    }
    CUDA_SUCCESS
}
