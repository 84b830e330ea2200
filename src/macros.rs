//! Function-like C macros, as `const fn`. A module re-exports those that its header defines.

#![allow(non_snake_case)]

const MAJOR_BITS: u32 = 10;
const MINOR_BITS: u32 = 10;
const PATCH_BITS: u32 = 12;

#[inline]
const fn low_bits(value: u32, count: u32) -> u32 {
    value & ((1 << count) - 1)
}

/// Packs an OpenCL version into a `cl_version`.
#[inline]
pub const fn CL_MAKE_VERSION(major: u32, minor: u32, patch: u32) -> u32 {
    low_bits(major, MAJOR_BITS) << (MINOR_BITS + PATCH_BITS)
        | low_bits(minor, MINOR_BITS) << PATCH_BITS
        | low_bits(patch, PATCH_BITS)
}

/// The major of a `cl_version`.
#[inline]
pub const fn CL_VERSION_MAJOR(version: u32) -> u32 {
    version >> (MINOR_BITS + PATCH_BITS)
}

/// The minor of a `cl_version`.
#[inline]
pub const fn CL_VERSION_MINOR(version: u32) -> u32 {
    low_bits(version >> PATCH_BITS, MINOR_BITS)
}

/// The patch number of a `cl_version`.
#[inline]
pub const fn CL_VERSION_PATCH(version: u32) -> u32 {
    low_bits(version, PATCH_BITS)
}

#[allow(unused_imports)]
pub use {
    CL_MAKE_VERSION as CL_MAKE_VERSION_KHR, CL_VERSION_MAJOR as CL_VERSION_MAJOR_KHR,
    CL_VERSION_MINOR as CL_VERSION_MINOR_KHR, CL_VERSION_PATCH as CL_VERSION_PATCH_KHR,
};
