//! The C library's types that some headers use, and that differ between targets.

#![allow(non_camel_case_types, unused_imports, dead_code, reason = "only some APIs use them")]

#[cfg(any(unix, windows))]
pub use libc::{FILE, sockaddr, wchar_t};

/// A stream of the C library, which this target does not have.
#[cfg(not(any(unix, windows)))]
pub enum FILE {}

/// A socket's address, which this target does not have.
#[cfg(not(any(unix, windows)))]
pub enum sockaddr {}

/// A wide character.
#[cfg(not(any(unix, windows)))]
pub type wchar_t = i32;
