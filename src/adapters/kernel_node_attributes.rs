// CUDA 12's header names the runtime's parameters `hSrc, hDst`, and HIP followed it. But NVIDIA's
// runtimes 12 and 13 both take the destination first, as its driver does.

pub use cuGraphKernelNodeCopyAttributes as cudaGraphKernelNodeCopyAttributes;

/// [`hip::hipGraphKernelNodeCopyAttributes`], with the destination first.
#[doc(alias = "hipGraphKernelNodeCopyAttributes")]
#[inline]
pub unsafe extern "C" fn cuGraphKernelNodeCopyAttributes(
    dst: CUgraphNode,
    src: CUgraphNode,
) -> CUresult {
    // SAFETY: the caller meets CUDA's conditions, so both are live kernel nodes.
    unsafe { hip::hipGraphKernelNodeCopyAttributes(src, dst) }
}
