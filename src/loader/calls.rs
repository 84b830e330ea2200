//! The code that every generated wrapper passes its call to.

pub(crate) use super::slot::Slot;
use std::ffi::{CStr, c_void};

/// The functions that one module has from one library.
///
/// A generated type without fields implements it. So all modules share the code that makes a call,
/// and a wrapper passes only one value for these three things.
pub(crate) trait Functions {
    /// What a call gives when it cannot be made.
    type Answer;

    // This is a function because in Rust 1.88 a constant cannot refer to an atomic.
    fn slots() -> &'static [Slot];
    /// Fills an empty slot, and gives the address to call or null.
    fn resolve(&self, slot: &Slot, symbol: &CStr) -> *mut c_void;
    fn answer(self) -> Self::Answer;
}

/// The same functions, for a call whose answer is not the library's status code.
pub(crate) struct Answering<F, A>(pub F, pub A);

impl<F: Functions, A: FnOnce() -> R, R> Functions for Answering<F, A> {
    type Answer = R;

    #[inline(always)]
    fn slots() -> &'static [Slot] {
        F::slots()
    }

    #[inline]
    fn resolve(&self, slot: &Slot, symbol: &CStr) -> *mut c_void {
        self.0.resolve(slot, symbol)
    }

    #[inline]
    fn answer(self) -> R {
        self.1()
    }
}

/// The same functions, for a call that has rulings.
pub(crate) struct Ruled<F, D: Fn(&Slot, &CStr) -> *mut c_void>(pub F, pub D);

impl<F: Functions, D: Fn(&Slot, &CStr) -> *mut c_void> Functions for Ruled<F, D> {
    type Answer = F::Answer;

    #[inline(always)]
    fn slots() -> &'static [Slot] {
        F::slots()
    }

    #[inline]
    fn resolve(&self, slot: &Slot, symbol: &CStr) -> *mut c_void {
        self.1(slot, symbol)
    }

    #[inline]
    fn answer(self) -> F::Answer {
        self.0.answer()
    }
}

/// Defines `$call` for one number of parameters. A build has those that its modules need.
///
/// Where the slot is empty, `$first` takes the arguments and makes the call itself. Had they to
/// outlive a look-up, every call would pay for saving them.
macro_rules! define_call {
    (extern $abi:literal $call:ident, $first:ident $(, $argument:ident: $T:ident)*) => {
        #[inline(always)]
        pub(crate) unsafe fn $call<$($T,)* F: Functions>(
            $($argument: $T,)* index: usize, symbol: &CStr, functions: F,
        ) -> F::Answer {
            let address = F::slots()[index].cached();
            // SAFETY: an address is that of the C function with the wrapper's name and signature, or
            // of its translation. The wrapper's caller meets that function's conditions.
            unsafe {
                if address as usize == 0 {
                    return $first($($argument,)* index, symbol, functions);
                }
                transmute::<*mut c_void, unsafe extern $abi fn($($T),*) -> F::Answer>(address)($($argument),*)
            }
        }

        #[cold]
        #[inline(never)]
        unsafe fn $first<$($T,)* F: Functions>(
            $($argument: $T,)* index: usize, symbol: &CStr, functions: F,
        ) -> F::Answer {
            // Indexing would put this file's path into the program, for its panic message.
            let Some(slot) = F::slots().get(index) else { return functions.answer() };
            let address = functions.resolve(slot, symbol);
            if address as usize == 0 {
                return functions.answer();
            }
            // SAFETY: as above.
            unsafe {
                transmute::<*mut c_void, unsafe extern $abi fn($($T),*) -> F::Answer>(address)($($argument),*)
            }
        }
    };
}

pub(crate) use define_call;
