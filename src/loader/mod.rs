//! Opens the vendors' libraries at run time.
//!
//! A generated function reads its [`Slot`]. On the first call the slot asks the
//! [`SharedLibrary`], which runs the search once.
//!
//! Optimising the search is most of what this crate adds to a release build, and gains nothing.
//! That is why its larger functions, here and in `sdk`, are `#[cold]` and never inlined.

mod error;
mod library;
mod loaded;
mod os;
mod search;
mod sibling;
mod slot;
mod wanted;

pub use error::{Attempt, LoadError};
pub use library::Library;
pub(crate) use library::SharedLibrary;
pub use loaded::LoadedLibrary;
// Unused where every API is linked.
#[allow(unused_imports)]
pub(crate) use slot::Slot;
