//! The cached function pointers of a generated module.

use super::SharedLibrary;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

/// One function's address: null until it is found.
///
/// A slot holds no name, so that a program carries only those of the functions that it calls.
pub(crate) struct Slot {
    address: AtomicPtr<c_void>,
    /// The library is loaded and lacks the function.
    missing: AtomicBool,
}

impl Slot {
    pub const fn new() -> Self {
        Self { address: AtomicPtr::new(null_mut()), missing: AtomicBool::new(false) }
    }

    /// The function's address, or null if it has not been found.
    #[inline(always)]
    pub fn cached(&self) -> *mut c_void {
        self.address.load(Ordering::Acquire)
    }

    /// Loads the library and looks the function up. Null if either is missing.
    #[cold]
    pub fn resolve(&self, library: &SharedLibrary, symbol: &CStr) -> *mut c_void {
        if self.missing.load(Ordering::Relaxed) {
            return null_mut();
        }
        let Ok(loaded) = library.load() else { return null_mut() };
        let address = loaded.function(symbol);
        if address.is_null() {
            self.missing.store(true, Ordering::Relaxed);
        } else {
            loaded.prepare_for(symbol);
            self.address.store(address, Ordering::Release);
        }
        address
    }
}
