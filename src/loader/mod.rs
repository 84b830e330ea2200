//! Opens the vendors' libraries at run time.
//!
//! A generated function reads its [`Slot`](slot::Slot). On the first call the slot asks the
//! [`SharedLibrary`], which runs the search.
//!
//! Nothing here takes a lock. Opening a library runs its code, which may call back into the crate,
//! and a thread may `fork` at any time. So threads that race each search, and the first result counts.

mod binary;
#[allow(dead_code, unused_macros, unused_imports, reason = "unused where every API is linked")]
pub(crate) mod calls;
mod conflict;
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
mod system;
mod version;
mod wanted;

pub use error::{Attempt, LoadError, LoadErrorKind};
pub use library::Library;
pub(crate) use library::SharedLibrary;
pub use loaded::LoadedLibrary;
#[allow(unused_imports, reason = "unused where no module has rulings")]
pub(crate) use rulings::{Case, Ruling, Rulings};
pub(crate) use wanted::Accepted;

/// The size of a section of the file that this code is in.
#[cfg(links_archives)]
pub(crate) fn size_of_own_section(name: &str) -> Option<usize> {
    use crate::discovery::elf::{c_text, number, read};
    const SECTION: usize = 64;
    let file = &std::fs::File::open(os::callers().first()?).ok()?;
    let header = read(file, 0, 64);
    let sections = read(file, number(&header, 40, 8)?, number(&header, 60, 2)? * SECTION as u64);
    let of_names = sections.chunks(SECTION).nth(number(&header, 62, 2)? as usize)?;
    let names = read(file, number(of_names, 24, 8)?, number(of_names, 32, 8)?);
    let name_of = |section: &[u8]| c_text(names.get(number(section, 0, 4)? as usize..)?);
    Some(number(sections.chunks(SECTION).find(|it| name_of(it) == Some(name))?, 32, 8)? as usize)
}

const OS: crate::discovery::target::Os = crate::discovery::target::Target::RUNNING.os;
