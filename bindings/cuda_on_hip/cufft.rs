// Written by `cargo xtask import`. build/rows.rs describes the format.
//@ ..,portable head docs
//! The names of `gpu_sys::cufft`, on [`hip`].
#![allow(non_camel_case_types, non_upper_case_globals, deprecated, unused_imports)]
#![allow(ambiguous_glob_reexports, hidden_glob_reexports)]
use core::ffi::*;
pub use hip::{VERSION, error_name};
#[doc(no_inline)]
pub use super::cudart::*;
//@ ..,portable part LIBRARY
/// The library of [`hip::LIBRARY`], with a `has` that takes NVIDIA's names.
pub static LIBRARY: crate::Library = crate::Library { renames: RENAMES, ..hip::LIBRARY };
//@ ..,portable part RENAMES
const RENAMES: &str = "cufftCreate=hipfftCreate cufftDestroy=hipfftDestroy cufftEstimate1d=hipfftEstimate1d
cufftEstimate2d=hipfftEstimate2d cufftEstimate3d=hipfftEstimate3d
cufftEstimateMany=hipfftEstimateMany cufftExecC2C=hipfftExecC2C cufftExecC2R=hipfftExecC2R
cufftExecD2Z=hipfftExecD2Z cufftExecR2C=hipfftExecR2C cufftExecZ2D=hipfftExecZ2D
cufftExecZ2Z=hipfftExecZ2Z cufftGetSize=hipfftGetSize cufftGetSize1d=hipfftGetSize1d
cufftGetSize2d=hipfftGetSize2d cufftGetSize3d=hipfftGetSize3d cufftGetSizeMany=hipfftGetSizeMany
cufftGetSizeMany64=hipfftGetSizeMany64 cufftGetVersion=hipfftGetVersion
cufftMakePlan1d=hipfftMakePlan1d cufftMakePlan2d=hipfftMakePlan2d cufftMakePlan3d=hipfftMakePlan3d
cufftMakePlanMany=hipfftMakePlanMany cufftMakePlanMany64=hipfftMakePlanMany64
cufftPlan1d=hipfftPlan1d cufftPlan2d=hipfftPlan2d cufftPlan3d=hipfftPlan3d
cufftPlanMany=hipfftPlanMany cufftSetAutoAllocation=hipfftSetAutoAllocation
cufftSetStream=hipfftSetStream cufftSetWorkArea=hipfftSetWorkArea
cufftXtClearCallback=hipfftXtClearCallback cufftXtExec=hipfftXtExec
cufftXtGetSizeMany=hipfftXtGetSizeMany cufftXtMakePlanMany=hipfftXtMakePlanMany
cufftXtMemcpy=hipfftXtMemcpy cufftXtSetCallback=hipfftXtSetCallback
cufftXtSetCallbackSharedSize=hipfftXtSetCallbackSharedSize cufftXtSetGPUs=hipfftXtSetGPUs";
//@ ..,portable alias CUFFT_ALLOC_FAILED HIPFFT_ALLOC_FAILED
pub use hip::HIPFFT_ALLOC_FAILED as CUFFT_ALLOC_FAILED;
#[doc(hidden)] pub use hip::HIPFFT_ALLOC_FAILED as cufftResult_t_CUFFT_ALLOC_FAILED;
//@ ..,portable alias CUFFT_C2C HIPFFT_C2C
pub use hip::HIPFFT_C2C as CUFFT_C2C;
#[doc(hidden)] pub use hip::HIPFFT_C2C as cufftType_t_CUFFT_C2C;
//@ ..,portable alias CUFFT_C2R HIPFFT_C2R
pub use hip::HIPFFT_C2R as CUFFT_C2R;
#[doc(hidden)] pub use hip::HIPFFT_C2R as cufftType_t_CUFFT_C2R;
//@ ..,portable alias CUFFT_CB_LD_COMPLEX HIPFFT_CB_LD_COMPLEX
pub use hip::HIPFFT_CB_LD_COMPLEX as CUFFT_CB_LD_COMPLEX;
#[doc(hidden)] pub use hip::HIPFFT_CB_LD_COMPLEX as cufftXtCallbackType_t_CUFFT_CB_LD_COMPLEX;
//@ ..,portable alias CUFFT_CB_LD_COMPLEX_DOUBLE HIPFFT_CB_LD_COMPLEX_DOUBLE
pub use hip::HIPFFT_CB_LD_COMPLEX_DOUBLE as CUFFT_CB_LD_COMPLEX_DOUBLE;
#[doc(hidden)] pub use hip::HIPFFT_CB_LD_COMPLEX_DOUBLE as cufftXtCallbackType_t_CUFFT_CB_LD_COMPLEX_DOUBLE;
//@ ..,portable alias CUFFT_CB_LD_REAL HIPFFT_CB_LD_REAL
pub use hip::HIPFFT_CB_LD_REAL as CUFFT_CB_LD_REAL;
#[doc(hidden)] pub use hip::HIPFFT_CB_LD_REAL as cufftXtCallbackType_t_CUFFT_CB_LD_REAL;
//@ ..,portable alias CUFFT_CB_LD_REAL_DOUBLE HIPFFT_CB_LD_REAL_DOUBLE
pub use hip::HIPFFT_CB_LD_REAL_DOUBLE as CUFFT_CB_LD_REAL_DOUBLE;
#[doc(hidden)] pub use hip::HIPFFT_CB_LD_REAL_DOUBLE as cufftXtCallbackType_t_CUFFT_CB_LD_REAL_DOUBLE;
//@ ..,portable alias CUFFT_CB_ST_COMPLEX HIPFFT_CB_ST_COMPLEX
pub use hip::HIPFFT_CB_ST_COMPLEX as CUFFT_CB_ST_COMPLEX;
#[doc(hidden)] pub use hip::HIPFFT_CB_ST_COMPLEX as cufftXtCallbackType_t_CUFFT_CB_ST_COMPLEX;
//@ ..,portable alias CUFFT_CB_ST_COMPLEX_DOUBLE HIPFFT_CB_ST_COMPLEX_DOUBLE
pub use hip::HIPFFT_CB_ST_COMPLEX_DOUBLE as CUFFT_CB_ST_COMPLEX_DOUBLE;
#[doc(hidden)] pub use hip::HIPFFT_CB_ST_COMPLEX_DOUBLE as cufftXtCallbackType_t_CUFFT_CB_ST_COMPLEX_DOUBLE;
//@ ..,portable alias CUFFT_CB_ST_REAL HIPFFT_CB_ST_REAL
pub use hip::HIPFFT_CB_ST_REAL as CUFFT_CB_ST_REAL;
#[doc(hidden)] pub use hip::HIPFFT_CB_ST_REAL as cufftXtCallbackType_t_CUFFT_CB_ST_REAL;
//@ ..,portable alias CUFFT_CB_ST_REAL_DOUBLE HIPFFT_CB_ST_REAL_DOUBLE
pub use hip::HIPFFT_CB_ST_REAL_DOUBLE as CUFFT_CB_ST_REAL_DOUBLE;
#[doc(hidden)] pub use hip::HIPFFT_CB_ST_REAL_DOUBLE as cufftXtCallbackType_t_CUFFT_CB_ST_REAL_DOUBLE;
//@ ..,portable alias CUFFT_CB_UNDEFINED HIPFFT_CB_UNDEFINED
pub use hip::HIPFFT_CB_UNDEFINED as CUFFT_CB_UNDEFINED;
#[doc(hidden)] pub use hip::HIPFFT_CB_UNDEFINED as cufftXtCallbackType_t_CUFFT_CB_UNDEFINED;
//@ ..,portable alias CUFFT_COPY_DEVICE_TO_DEVICE HIPFFT_COPY_DEVICE_TO_DEVICE
pub use hip::HIPFFT_COPY_DEVICE_TO_DEVICE as CUFFT_COPY_DEVICE_TO_DEVICE;
#[doc(hidden)] pub use hip::HIPFFT_COPY_DEVICE_TO_DEVICE as cufftXtCopyType_t_CUFFT_COPY_DEVICE_TO_DEVICE;
//@ ..,portable alias CUFFT_COPY_DEVICE_TO_HOST HIPFFT_COPY_DEVICE_TO_HOST
pub use hip::HIPFFT_COPY_DEVICE_TO_HOST as CUFFT_COPY_DEVICE_TO_HOST;
#[doc(hidden)] pub use hip::HIPFFT_COPY_DEVICE_TO_HOST as cufftXtCopyType_t_CUFFT_COPY_DEVICE_TO_HOST;
//@ ..,portable alias CUFFT_COPY_HOST_TO_DEVICE HIPFFT_COPY_HOST_TO_DEVICE
pub use hip::HIPFFT_COPY_HOST_TO_DEVICE as CUFFT_COPY_HOST_TO_DEVICE;
#[doc(hidden)] pub use hip::HIPFFT_COPY_HOST_TO_DEVICE as cufftXtCopyType_t_CUFFT_COPY_HOST_TO_DEVICE;
//@ ..,portable alias CUFFT_COPY_UNDEFINED HIPFFT_COPY_UNDEFINED
pub use hip::HIPFFT_COPY_UNDEFINED as CUFFT_COPY_UNDEFINED;
#[doc(hidden)] pub use hip::HIPFFT_COPY_UNDEFINED as cufftXtCopyType_t_CUFFT_COPY_UNDEFINED;
//@ ..,portable alias CUFFT_D2Z HIPFFT_D2Z
pub use hip::HIPFFT_D2Z as CUFFT_D2Z;
#[doc(hidden)] pub use hip::HIPFFT_D2Z as cufftType_t_CUFFT_D2Z;
//@ ..,portable alias CUFFT_EXEC_FAILED HIPFFT_EXEC_FAILED
pub use hip::HIPFFT_EXEC_FAILED as CUFFT_EXEC_FAILED;
#[doc(hidden)] pub use hip::HIPFFT_EXEC_FAILED as cufftResult_t_CUFFT_EXEC_FAILED;
//@ ..,portable alias CUFFT_FORMAT_UNDEFINED HIPFFT_FORMAT_UNDEFINED
pub use hip::HIPFFT_FORMAT_UNDEFINED as CUFFT_FORMAT_UNDEFINED;
#[doc(hidden)] pub use hip::HIPFFT_FORMAT_UNDEFINED as cufftXtSubFormat_t_CUFFT_FORMAT_UNDEFINED;
//@ ..,portable alias CUFFT_FORWARD HIPFFT_FORWARD
pub use hip::HIPFFT_FORWARD as CUFFT_FORWARD;
//@ ..,portable alias CUFFT_INCOMPLETE_PARAMETER_LIST HIPFFT_INCOMPLETE_PARAMETER_LIST
pub use hip::HIPFFT_INCOMPLETE_PARAMETER_LIST as CUFFT_INCOMPLETE_PARAMETER_LIST;
#[doc(hidden)] pub use hip::HIPFFT_INCOMPLETE_PARAMETER_LIST as cufftResult_t_CUFFT_INCOMPLETE_PARAMETER_LIST;
//@ ..,portable alias CUFFT_INTERNAL_ERROR HIPFFT_INTERNAL_ERROR
pub use hip::HIPFFT_INTERNAL_ERROR as CUFFT_INTERNAL_ERROR;
#[doc(hidden)] pub use hip::HIPFFT_INTERNAL_ERROR as cufftResult_t_CUFFT_INTERNAL_ERROR;
//@ ..,portable alias CUFFT_INVALID_DEVICE HIPFFT_INVALID_DEVICE
pub use hip::HIPFFT_INVALID_DEVICE as CUFFT_INVALID_DEVICE;
#[doc(hidden)] pub use hip::HIPFFT_INVALID_DEVICE as cufftResult_t_CUFFT_INVALID_DEVICE;
//@ ..,portable alias CUFFT_INVALID_PLAN HIPFFT_INVALID_PLAN
pub use hip::HIPFFT_INVALID_PLAN as CUFFT_INVALID_PLAN;
#[doc(hidden)] pub use hip::HIPFFT_INVALID_PLAN as cufftResult_t_CUFFT_INVALID_PLAN;
//@ ..,portable alias CUFFT_INVALID_SIZE HIPFFT_INVALID_SIZE
pub use hip::HIPFFT_INVALID_SIZE as CUFFT_INVALID_SIZE;
#[doc(hidden)] pub use hip::HIPFFT_INVALID_SIZE as cufftResult_t_CUFFT_INVALID_SIZE;
//@ ..,portable alias CUFFT_INVALID_TYPE HIPFFT_INVALID_TYPE
pub use hip::HIPFFT_INVALID_TYPE as CUFFT_INVALID_TYPE;
#[doc(hidden)] pub use hip::HIPFFT_INVALID_TYPE as cufftResult_t_CUFFT_INVALID_TYPE;
//@ ..,portable alias CUFFT_INVALID_VALUE HIPFFT_INVALID_VALUE
pub use hip::HIPFFT_INVALID_VALUE as CUFFT_INVALID_VALUE;
#[doc(hidden)] pub use hip::HIPFFT_INVALID_VALUE as cufftResult_t_CUFFT_INVALID_VALUE;
//@ ..,portable alias CUFFT_INVERSE HIPFFT_BACKWARD
pub use hip::HIPFFT_BACKWARD as CUFFT_INVERSE;
//@ ..,portable alias CUFFT_NOT_IMPLEMENTED HIPFFT_NOT_IMPLEMENTED
pub use hip::HIPFFT_NOT_IMPLEMENTED as CUFFT_NOT_IMPLEMENTED;
#[doc(hidden)] pub use hip::HIPFFT_NOT_IMPLEMENTED as cufftResult_t_CUFFT_NOT_IMPLEMENTED;
//@ ..,portable alias CUFFT_NOT_SUPPORTED HIPFFT_NOT_SUPPORTED
pub use hip::HIPFFT_NOT_SUPPORTED as CUFFT_NOT_SUPPORTED;
#[doc(hidden)] pub use hip::HIPFFT_NOT_SUPPORTED as cufftResult_t_CUFFT_NOT_SUPPORTED;
//@ ..,portable alias CUFFT_NO_WORKSPACE HIPFFT_NO_WORKSPACE
pub use hip::HIPFFT_NO_WORKSPACE as CUFFT_NO_WORKSPACE;
#[doc(hidden)] pub use hip::HIPFFT_NO_WORKSPACE as cufftResult_t_CUFFT_NO_WORKSPACE;
//@ ..,portable alias CUFFT_PARSE_ERROR HIPFFT_PARSE_ERROR
pub use hip::HIPFFT_PARSE_ERROR as CUFFT_PARSE_ERROR;
#[doc(hidden)] pub use hip::HIPFFT_PARSE_ERROR as cufftResult_t_CUFFT_PARSE_ERROR;
//@ ..,portable alias CUFFT_R2C HIPFFT_R2C
pub use hip::HIPFFT_R2C as CUFFT_R2C;
#[doc(hidden)] pub use hip::HIPFFT_R2C as cufftType_t_CUFFT_R2C;
//@ ..,portable alias CUFFT_SETUP_FAILED HIPFFT_SETUP_FAILED
pub use hip::HIPFFT_SETUP_FAILED as CUFFT_SETUP_FAILED;
#[doc(hidden)] pub use hip::HIPFFT_SETUP_FAILED as cufftResult_t_CUFFT_SETUP_FAILED;
//@ ..,portable alias CUFFT_SUCCESS HIPFFT_SUCCESS
pub use hip::HIPFFT_SUCCESS as CUFFT_SUCCESS;
#[doc(hidden)] pub use hip::HIPFFT_SUCCESS as cufftResult_t_CUFFT_SUCCESS;
//@ ..,portable alias CUFFT_UNALIGNED_DATA HIPFFT_UNALIGNED_DATA
pub use hip::HIPFFT_UNALIGNED_DATA as CUFFT_UNALIGNED_DATA;
#[doc(hidden)] pub use hip::HIPFFT_UNALIGNED_DATA as cufftResult_t_CUFFT_UNALIGNED_DATA;
//@ ..,portable alias CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED
pub use hip::HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED as CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED;
#[doc(hidden)] pub use hip::HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED as cufftXtSubFormat_t_CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED;
//@ ..,portable alias CUFFT_XT_FORMAT_INPLACE HIPFFT_XT_FORMAT_INPLACE
pub use hip::HIPFFT_XT_FORMAT_INPLACE as CUFFT_XT_FORMAT_INPLACE;
#[doc(hidden)] pub use hip::HIPFFT_XT_FORMAT_INPLACE as cufftXtSubFormat_t_CUFFT_XT_FORMAT_INPLACE;
//@ ..,portable alias CUFFT_XT_FORMAT_INPLACE_SHUFFLED HIPFFT_XT_FORMAT_INPLACE_SHUFFLED
pub use hip::HIPFFT_XT_FORMAT_INPLACE_SHUFFLED as CUFFT_XT_FORMAT_INPLACE_SHUFFLED;
#[doc(hidden)] pub use hip::HIPFFT_XT_FORMAT_INPLACE_SHUFFLED as cufftXtSubFormat_t_CUFFT_XT_FORMAT_INPLACE_SHUFFLED;
//@ ..,portable alias CUFFT_XT_FORMAT_INPUT HIPFFT_XT_FORMAT_INPUT
pub use hip::HIPFFT_XT_FORMAT_INPUT as CUFFT_XT_FORMAT_INPUT;
#[doc(hidden)] pub use hip::HIPFFT_XT_FORMAT_INPUT as cufftXtSubFormat_t_CUFFT_XT_FORMAT_INPUT;
//@ ..,portable alias CUFFT_XT_FORMAT_OUTPUT HIPFFT_XT_FORMAT_OUTPUT
pub use hip::HIPFFT_XT_FORMAT_OUTPUT as CUFFT_XT_FORMAT_OUTPUT;
#[doc(hidden)] pub use hip::HIPFFT_XT_FORMAT_OUTPUT as cufftXtSubFormat_t_CUFFT_XT_FORMAT_OUTPUT;
//@ ..,portable alias CUFFT_Z2D HIPFFT_Z2D
pub use hip::HIPFFT_Z2D as CUFFT_Z2D;
#[doc(hidden)] pub use hip::HIPFFT_Z2D as cufftType_t_CUFFT_Z2D;
//@ ..,portable alias CUFFT_Z2Z HIPFFT_Z2Z
pub use hip::HIPFFT_Z2Z as CUFFT_Z2Z;
#[doc(hidden)] pub use hip::HIPFFT_Z2Z as cufftType_t_CUFFT_Z2Z;
//@ ..,portable alias LIB_FORMAT_UNDEFINED HIPLIB_FORMAT_UNDEFINED
pub use hip::HIPLIB_FORMAT_UNDEFINED as LIB_FORMAT_UNDEFINED;
#[doc(hidden)] pub use hip::HIPLIB_FORMAT_UNDEFINED as libFormat_t_LIB_FORMAT_UNDEFINED;
//@ ..,portable alias cufftCallbackLoadC hipfftCallbackLoadC
pub use hip::hipfftCallbackLoadC as cufftCallbackLoadC;
//@ ..,portable alias cufftCallbackLoadD hipfftCallbackLoadD
pub use hip::hipfftCallbackLoadD as cufftCallbackLoadD;
//@ ..,portable alias cufftCallbackLoadR hipfftCallbackLoadR
pub use hip::hipfftCallbackLoadR as cufftCallbackLoadR;
//@ ..,portable alias cufftCallbackLoadZ hipfftCallbackLoadZ
pub use hip::hipfftCallbackLoadZ as cufftCallbackLoadZ;
//@ ..,portable alias cufftCallbackStoreC hipfftCallbackStoreC
pub use hip::hipfftCallbackStoreC as cufftCallbackStoreC;
//@ ..,portable alias cufftCallbackStoreD hipfftCallbackStoreD
pub use hip::hipfftCallbackStoreD as cufftCallbackStoreD;
//@ ..,portable alias cufftCallbackStoreR hipfftCallbackStoreR
pub use hip::hipfftCallbackStoreR as cufftCallbackStoreR;
//@ ..,portable alias cufftCallbackStoreZ hipfftCallbackStoreZ
pub use hip::hipfftCallbackStoreZ as cufftCallbackStoreZ;
//@ ..,portable alias cufftComplex float2
pub use hip::float2 as cufftComplex;
//@ ..,portable alias cufftCreate hipfftCreate
pub use hip::hipfftCreate as cufftCreate;
//@ ..,portable alias cufftDestroy hipfftDestroy
pub use hip::hipfftDestroy as cufftDestroy;
//@ ..,portable alias cufftDoubleComplex double2
pub use hip::double2 as cufftDoubleComplex;
//@ ..,portable alias cufftDoubleReal hipfftDoubleReal
pub use hip::hipfftDoubleReal as cufftDoubleReal;
//@ ..,portable alias cufftEstimate1d hipfftEstimate1d
pub use hip::hipfftEstimate1d as cufftEstimate1d;
//@ ..,portable alias cufftEstimate2d hipfftEstimate2d
pub use hip::hipfftEstimate2d as cufftEstimate2d;
//@ ..,portable alias cufftEstimate3d hipfftEstimate3d
pub use hip::hipfftEstimate3d as cufftEstimate3d;
//@ ..,portable alias cufftEstimateMany hipfftEstimateMany
pub use hip::hipfftEstimateMany as cufftEstimateMany;
//@ ..,portable alias cufftExecC2C hipfftExecC2C
pub use hip::hipfftExecC2C as cufftExecC2C;
//@ ..,portable alias cufftExecC2R hipfftExecC2R
pub use hip::hipfftExecC2R as cufftExecC2R;
//@ ..,portable alias cufftExecD2Z hipfftExecD2Z
pub use hip::hipfftExecD2Z as cufftExecD2Z;
//@ ..,portable alias cufftExecR2C hipfftExecR2C
pub use hip::hipfftExecR2C as cufftExecR2C;
//@ ..,portable alias cufftExecZ2D hipfftExecZ2D
pub use hip::hipfftExecZ2D as cufftExecZ2D;
//@ ..,portable alias cufftExecZ2Z hipfftExecZ2Z
pub use hip::hipfftExecZ2Z as cufftExecZ2Z;
//@ ..,portable alias cufftGetSize hipfftGetSize
pub use hip::hipfftGetSize as cufftGetSize;
//@ ..,portable alias cufftGetSize1d hipfftGetSize1d
pub use hip::hipfftGetSize1d as cufftGetSize1d;
//@ ..,portable alias cufftGetSize2d hipfftGetSize2d
pub use hip::hipfftGetSize2d as cufftGetSize2d;
//@ ..,portable alias cufftGetSize3d hipfftGetSize3d
pub use hip::hipfftGetSize3d as cufftGetSize3d;
//@ ..,portable alias cufftGetSizeMany hipfftGetSizeMany
pub use hip::hipfftGetSizeMany as cufftGetSizeMany;
//@ ..,portable alias cufftGetSizeMany64 hipfftGetSizeMany64
pub use hip::hipfftGetSizeMany64 as cufftGetSizeMany64;
//@ ..,portable alias cufftGetVersion hipfftGetVersion
pub use hip::hipfftGetVersion as cufftGetVersion;
//@ ..,portable alias cufftHandle hipfftHandle
pub use hip::hipfftHandle as cufftHandle;
//@ ..,portable alias cufftMakePlan1d hipfftMakePlan1d
pub use hip::hipfftMakePlan1d as cufftMakePlan1d;
//@ ..,portable alias cufftMakePlan2d hipfftMakePlan2d
pub use hip::hipfftMakePlan2d as cufftMakePlan2d;
//@ ..,portable alias cufftMakePlan3d hipfftMakePlan3d
pub use hip::hipfftMakePlan3d as cufftMakePlan3d;
//@ ..,portable alias cufftMakePlanMany hipfftMakePlanMany
pub use hip::hipfftMakePlanMany as cufftMakePlanMany;
//@ ..,portable alias cufftMakePlanMany64 hipfftMakePlanMany64
pub use hip::hipfftMakePlanMany64 as cufftMakePlanMany64;
//@ ..,portable alias cufftPlan1d hipfftPlan1d
pub use hip::hipfftPlan1d as cufftPlan1d;
//@ ..,portable alias cufftPlan2d hipfftPlan2d
pub use hip::hipfftPlan2d as cufftPlan2d;
//@ ..,portable alias cufftPlan3d hipfftPlan3d
pub use hip::hipfftPlan3d as cufftPlan3d;
//@ ..,portable alias cufftPlanMany hipfftPlanMany
pub use hip::hipfftPlanMany as cufftPlanMany;
//@ ..,portable alias cufftReal hipfftReal
pub use hip::hipfftReal as cufftReal;
//@ ..,portable alias cufftResult hipfftResult_t
pub use hip::hipfftResult_t as cufftResult;
//@ ..,portable alias cufftResult_t hipfftResult_t
pub use hip::hipfftResult_t as cufftResult_t;
//@ ..,portable alias cufftSetAutoAllocation hipfftSetAutoAllocation
pub use hip::hipfftSetAutoAllocation as cufftSetAutoAllocation;
//@ ..,portable alias cufftSetStream hipfftSetStream
pub use hip::hipfftSetStream as cufftSetStream;
//@ ..,portable alias cufftSetWorkArea hipfftSetWorkArea
pub use hip::hipfftSetWorkArea as cufftSetWorkArea;
//@ ..,portable alias cufftType hipfftType_t
pub use hip::hipfftType_t as cufftType;
//@ ..,portable alias cufftType_t hipfftType_t
pub use hip::hipfftType_t as cufftType_t;
//@ ..,portable alias cufftXtCallbackType hipfftXtCallbackType_t
pub use hip::hipfftXtCallbackType_t as cufftXtCallbackType;
//@ ..,portable alias cufftXtCallbackType_t hipfftXtCallbackType_t
pub use hip::hipfftXtCallbackType_t as cufftXtCallbackType_t;
//@ ..,portable alias cufftXtClearCallback hipfftXtClearCallback
pub use hip::hipfftXtClearCallback as cufftXtClearCallback;
//@ ..,portable alias cufftXtCopyType hipfftXtCopyType_t
pub use hip::hipfftXtCopyType_t as cufftXtCopyType;
//@ ..,portable alias cufftXtCopyType_t hipfftXtCopyType_t
pub use hip::hipfftXtCopyType_t as cufftXtCopyType_t;
//@ ..,portable alias cufftXtExec hipfftXtExec
pub use hip::hipfftXtExec as cufftXtExec;
//@ ..,portable alias cufftXtGetSizeMany hipfftXtGetSizeMany
pub use hip::hipfftXtGetSizeMany as cufftXtGetSizeMany;
//@ ..,portable alias cufftXtMakePlanMany hipfftXtMakePlanMany
pub use hip::hipfftXtMakePlanMany as cufftXtMakePlanMany;
//@ ..,portable alias cufftXtMemcpy hipfftXtMemcpy
pub use hip::hipfftXtMemcpy as cufftXtMemcpy;
//@ ..,portable alias cufftXtSetCallback hipfftXtSetCallback
pub use hip::hipfftXtSetCallback as cufftXtSetCallback;
//@ ..,portable alias cufftXtSetCallbackSharedSize hipfftXtSetCallbackSharedSize
pub use hip::hipfftXtSetCallbackSharedSize as cufftXtSetCallbackSharedSize;
//@ ..,portable alias cufftXtSetGPUs hipfftXtSetGPUs
pub use hip::hipfftXtSetGPUs as cufftXtSetGPUs;
//@ ..,portable alias cufftXtSubFormat hipfftXtSubFormat_t
pub use hip::hipfftXtSubFormat_t as cufftXtSubFormat;
//@ ..,portable alias cufftXtSubFormat_t hipfftXtSubFormat_t
pub use hip::hipfftXtSubFormat_t as cufftXtSubFormat_t;
//@ ..,portable alias libFormat hiplibFormat_t
pub use hip::hiplibFormat_t as libFormat;
//@ ..,portable alias libFormat_t hiplibFormat_t
pub use hip::hiplibFormat_t as libFormat_t;
