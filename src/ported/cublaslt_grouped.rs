// What CUDA 13.1 adds to `cublaslt.rs`.

/// As `cublasLtGroupedMatrixLayoutCreate`, in a `cublasLtMatrixLayoutOpaque_t` of the caller's.
#[inline]
pub unsafe extern "C" fn cublasLtGroupedMatrixLayoutInit(
    layout: cublasLtMatrixLayout_t,
    data_type: cudaDataType,
    groups: c_int,
    rows: *const c_void,
    columns: *const c_void,
    leading_dimensions: *const c_void,
) -> cublasStatus_t {
    let size = size_of::<cublasLtMatrixLayoutOpaque_t>();
    cublasLtGroupedMatrixLayoutInit_internal(
        layout,
        size,
        data_type,
        groups,
        rows,
        columns,
        leading_dimensions,
    )
}
