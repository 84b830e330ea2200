// How NVML writes versions as numbers.

/// What goes into the field `version` of a struct. C's `NVML_STRUCT_VERSION(Memory, 2)` is
/// `NVML_STRUCT_VERSION::<nvmlMemory_v2_t>(2)`, and also the constant `nvmlMemory_v2`.
#[inline]
pub const fn NVML_STRUCT_VERSION<Struct>(version: c_uint) -> c_uint {
    version << 24 | size_of::<Struct>() as c_uint
}

/// The major of the number that `nvmlSystemGetCudaDriverVersion` gives.
#[inline]
pub const fn NVML_CUDA_DRIVER_VERSION_MAJOR(version: c_int) -> c_int {
    version / 1000
}

/// The minor of the number that `nvmlSystemGetCudaDriverVersion` gives.
#[inline]
pub const fn NVML_CUDA_DRIVER_VERSION_MINOR(version: c_int) -> c_int {
    version % 1000 / 10
}
