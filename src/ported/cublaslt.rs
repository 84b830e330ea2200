// cuBLASLt's descriptors in the caller's own memory. Each function adds the descriptor's size.

/// As `cublasLtMatrixLayoutCreate`, in a `cublasLtMatrixLayoutOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtMatrixLayoutInit(
    layout: cublasLtMatrixLayout_t,
    data_type: cudaDataType,
    rows: u64,
    columns: u64,
    leading_dimension: i64,
) -> cublasStatus_t {
    let size = size_of::<cublasLtMatrixLayoutOpaque_t>();
    cublasLtMatrixLayoutInit_internal(layout, size, data_type, rows, columns, leading_dimension)
}

/// As `cublasLtMatmulDescCreate`, in a `cublasLtMatmulDescOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtMatmulDescInit(
    descriptor: cublasLtMatmulDesc_t,
    compute_type: cublasComputeType_t,
    scale_type: cudaDataType_t,
) -> cublasStatus_t {
    let size = size_of::<cublasLtMatmulDescOpaque_t>();
    cublasLtMatmulDescInit_internal(descriptor, size, compute_type, scale_type)
}

/// As `cublasLtMatrixTransformDescCreate`, in a `cublasLtMatrixTransformDescOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtMatrixTransformDescInit(
    descriptor: cublasLtMatrixTransformDesc_t,
    scale_type: cudaDataType,
) -> cublasStatus_t {
    let size = size_of::<cublasLtMatrixTransformDescOpaque_t>();
    cublasLtMatrixTransformDescInit_internal(descriptor, size, scale_type)
}

/// As `cublasLtMatmulPreferenceCreate`, in a `cublasLtMatmulPreferenceOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtMatmulPreferenceInit(
    preference: cublasLtMatmulPreference_t,
) -> cublasStatus_t {
    let size = size_of::<cublasLtMatmulPreferenceOpaque_t>();
    cublasLtMatmulPreferenceInit_internal(preference, size)
}
