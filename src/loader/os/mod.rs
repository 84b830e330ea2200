//! What differs between systems in opening a library.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod system;

pub(super) use system::*;

/// Why a file that is sound in itself does not open.
pub const FOREIGN: &str = "built for another processor";

/// The folder that the file at `path` is really in.
pub(super) fn real_folder(path: &std::path::Path) -> Option<std::path::PathBuf> {
    let mut folder = real_path(path)?;
    folder.pop();
    Some(folder)
}
