//! What a generated wrapper tells the code that makes its call.

use super::{SharedLibrary, Slot};

/// The functions that one module has from one library.
///
/// A generated type without fields implements it. So all modules share the code that makes a call,
/// and a wrapper passes only one value for these three things.
pub(crate) trait Functions {
    /// What a call gives when it cannot be made.
    type Answer;

    // These are functions because in Rust 1.88 a constant cannot refer to an atomic.
    fn slots() -> &'static [Slot];
    fn library() -> &'static SharedLibrary;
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
    fn library() -> &'static SharedLibrary {
        F::library()
    }

    #[inline]
    fn answer(self) -> R {
        self.1()
    }
}
