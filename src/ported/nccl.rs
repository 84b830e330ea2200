// How NCCL and RCCL write a version as a number.

/// A release as the number that `ncclGetVersion` gives.
#[inline]
pub const fn NCCL_VERSION(major: c_int, minor: c_int, patch: c_int) -> c_int {
    let has_one_digit_minor = major <= 2 && minor <= 8;
    major * if has_one_digit_minor { 1000 } else { 10_000 } + minor * 100 + patch
}
