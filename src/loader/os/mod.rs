//! What differs between systems in opening a library.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod system;

use std::path::{Path, PathBuf};
pub(super) use system::*;

/// The folder that the file at `path` is really in, and then that of the link to it. Nix and Spack
/// join packages by links to single files.
pub(super) fn folders_of(path: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(real_path(path).and_then(|it| Some(it.parent()?.to_owned())));
    if let Some(linked) = path.parent().filter(|it| it.is_absolute() && folders != [*it]) {
        folders.push(linked.to_owned());
    }
    folders
}
