// OpenCL packs a version into 10 bits of major, 10 of minor and 12 of patch.

/// Packs a version into a `cl_version`.
#[inline]
pub const fn CL_MAKE_VERSION(major: u32, minor: u32, patch: u32) -> u32 {
    (major & 0x3ff) << 22 | (minor & 0x3ff) << 12 | patch & 0xfff
}

/// The major of a `cl_version`.
#[inline]
pub const fn CL_VERSION_MAJOR(version: u32) -> u32 {
    version >> 22
}

/// The minor of a `cl_version`.
#[inline]
pub const fn CL_VERSION_MINOR(version: u32) -> u32 {
    version >> 12 & 0x3ff
}

/// The patch number of a `cl_version`.
#[inline]
pub const fn CL_VERSION_PATCH(version: u32) -> u32 {
    version & 0xfff
}

/// Packs a version into a `cl_version_khr`.
#[inline]
pub const fn CL_MAKE_VERSION_KHR(major: u32, minor: u32, patch: u32) -> u32 {
    (major & 0x3ff) << 22 | (minor & 0x3ff) << 12 | patch & 0xfff
}

/// The major of a `cl_version_khr`.
#[inline]
pub const fn CL_VERSION_MAJOR_KHR(version: u32) -> u32 {
    version >> 22
}

/// The minor of a `cl_version_khr`.
#[inline]
pub const fn CL_VERSION_MINOR_KHR(version: u32) -> u32 {
    version >> 12 & 0x3ff
}

/// The patch number of a `cl_version_khr`.
#[inline]
pub const fn CL_VERSION_PATCH_KHR(version: u32) -> u32 {
    version & 0xfff
}
