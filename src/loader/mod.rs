//! Opens the vendors' libraries at run time.
//!
//! A generated function reads its [`Slot`](slot::Slot). On the first call the slot asks the
//! [`SharedLibrary`], which runs the search.
//!
//! Nothing here takes a lock. Opening a library runs its code, which may call back into the crate,
//! and a thread may `fork` at any time. So threads that race each search, and the first result counts.
//!
//! The search runs once, so its functions are marked to be cheap to optimise. `#[inline]` puts one
//! into its caller's codegen unit, which leaves a few units in place of sixteen, and `#[cold]` keeps it
//! from really being inlined. Each mark alone gains little. What several units call,
//! has no `#[inline]`, or each would compile a copy.

#[allow(dead_code, unused_macros, unused_imports, reason = "unused where every API is linked")]
pub(crate) mod calls;
#[cfg_attr(
    not(all(target_os = "linux", feature = "hip", feature = "opencl")),
    path = "no_conflict.rs"
)]
mod conflict;
mod dynamic;
mod error;
mod library;
mod loaded;
mod os;
mod published;
mod rulings;
mod search;
mod sibling;
#[allow(dead_code, reason = "unused where every API is linked")]
mod slot;
mod wanted;

pub use error::{Attempt, LoadError, LoadErrorKind};
pub use library::Library;
pub(crate) use library::SharedLibrary;
pub use loaded::LoadedLibrary;
// Unused where no module has rulings.
#[allow(unused_imports)]
pub(crate) use rulings::{Case, Ruling, Rulings};
pub(crate) use wanted::Accepted;

/// Names that hold a minor, and cannot be listed, are tried up to this one.
const NEWEST_PLAUSIBLE_MINOR: u32 = 29;
