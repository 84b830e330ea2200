// What CUDA 13.0 adds to `cublaslt.rs`.

/// As `cublasLtEmulationDescCreate`, in a `cublasLtEmulationDescOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtEmulationDescInit(
    descriptor: cublasLtEmulationDesc_t,
) -> cublasStatus_t {
    let size = size_of::<cublasLtEmulationDescOpaque_t>();
    cublasLtEmulationDescInit_internal(descriptor, size)
}
