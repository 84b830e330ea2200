// Limits of textures.

use super::support::require;

/// [`hip::hipDeviceGetTexture1DLinearMaxWidth`], with the driver's description of an element.
#[doc(alias = "hipDeviceGetTexture1DLinearMaxWidth")]
#[inline]
pub unsafe extern "C" fn cuDeviceGetTexture1DLinearMaxWidth(
    maxWidthInElements: *mut usize,
    format: CUarray_format,
    numChannels: c_uint,
    dev: CUdevice,
) -> CUresult {
    require!(matches!(numChannels, 1 | 2 | 4));
    let (f, bits) = match format {
        CU_AD_FORMAT_UNSIGNED_INT8 => (cudaChannelFormatKindUnsigned, 8),
        CU_AD_FORMAT_UNSIGNED_INT16 => (cudaChannelFormatKindUnsigned, 16),
        CU_AD_FORMAT_UNSIGNED_INT32 => (cudaChannelFormatKindUnsigned, 32),
        CU_AD_FORMAT_SIGNED_INT8 => (cudaChannelFormatKindSigned, 8),
        CU_AD_FORMAT_SIGNED_INT16 => (cudaChannelFormatKindSigned, 16),
        CU_AD_FORMAT_SIGNED_INT32 => (cudaChannelFormatKindSigned, 32),
        CU_AD_FORMAT_HALF => (cudaChannelFormatKindFloat, 16),
        CU_AD_FORMAT_FLOAT => (cudaChannelFormatKindFloat, 32),
        _ => return CUDA_ERROR_INVALID_VALUE,
    };
    let [x, y, z, w] = [0, 1, 2, 3].map(|channel| if channel < numChannels { bits } else { 0 });
    let element = cudaChannelFormatDesc { x, y, z, w, f };
    // SAFETY: the caller meets CUDA's conditions, so the result can be written.
    unsafe { cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements, &element, dev) }
}
