//! Calls that are changed on their way to a library of another release than the bindings'.
//!
//! `xtask/decisions.toml` says which function each is for. A module's generated code passes it the
//! library's function, and then the caller's arguments, transmuted to the plain types here, so that
//! one translation serves every version. `None` becomes the code for a missing function.
//!
//! # Safety
//!
//! `callee` must be the function that the decision names, and the arguments must meet the
//! conditions of the function that was called.

/// Calls the C function at an address, with the types of the arguments.
#[allow(unused_macros, reason = "only some APIs have translations")]
macro_rules! call {
    (@type $argument:expr) => { _ };
    ($callee:expr, $($argument:expr),+) => {{
        type Address = *mut core::ffi::c_void;
        core::mem::transmute::<Address, unsafe extern "C" fn($(call!(@type $argument)),+) -> u32>(
            $callee,
        )($($argument),+)
    }};
}

#[cfg(feature = "cuda")]
pub mod cuda;
#[cfg(feature = "hip")]
pub mod hip;
#[cfg(feature = "nvml")]
pub mod nvml;

/// The bindings' and the library's value of each enumerator that differs. One is `None` where that
/// side lacks the enumerator and has another use for its value.
pub type Numbers = &'static [(Option<i64>, Option<i64>)];

#[inline]
pub fn to_library(numbers: Numbers, value: i64) -> Option<i64> {
    numbers.iter().find(|pair| pair.0 == Some(value)).map_or(Some(value), |pair| pair.1)
}

#[inline]
pub fn from_library(numbers: Numbers, value: i64) -> Option<i64> {
    numbers.iter().find(|pair| pair.1 == Some(value)).map_or(Some(value), |pair| pair.0)
}
