//! The one rule of trust, for places that the user did not name.

use std::path::{Path, PathBuf};

/// How another user could have put a file where it is.
#[derive(Clone)]
pub enum Exposure {
    /// Everyone can write to this. A group's permission is the owner's choice.
    Writable(PathBuf),
    /// Another user owns this, and it is in a folder that everyone can write to.
    Planted(PathBuf),
}

/// Looks at the permissions of `path` and of `levels` folders above it, and at the owners of all.
#[cfg(unix)]
pub fn exposure(path: &Path, levels: usize) -> Option<Exposure> {
    use std::os::unix::fs::MetadataExt;
    // SAFETY: the C library has this function, and it has no conditions. The build has no `libc`.
    unsafe extern "C" {
        safe fn geteuid() -> u32;
    }
    let is_open = |path: &Path| path.metadata().is_ok_and(|it| it.mode() & 0o002 != 0);
    // Whoever owns the program chooses its code anyway.
    let owns_program =
        |user| std::env::current_exe().and_then(std::fs::metadata).is_ok_and(|it| it.uid() == user);
    let is_stranger = |user| user != 0 && user != geteuid() && !owns_program(user);
    path.ancestors().enumerate().find_map(|(level, part)| {
        if level <= levels && is_open(part) {
            return Some(Exposure::Writable(part.to_owned()));
        }
        let is_planted =
            is_open(part.parent()?) && is_stranger(part.symlink_metadata().ok()?.uid());
        is_planted.then(|| Exposure::Planted(part.to_owned()))
    })
}

/// Windows has access lists in place of these bits, and they are not read.
#[cfg(not(unix))]
pub fn exposure(_: &Path, _: usize) -> Option<Exposure> {
    None
}
