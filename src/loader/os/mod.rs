//! What differs between systems in opening a library.

#[cfg_attr(all(target_os = "linux", target_env = "gnu"), path = "namespace.rs")]
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), path = "no_namespace.rs")]
#[allow(dead_code, reason = "only a build with HIP and OpenCL makes one")]
mod namespace;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod system;

pub(super) use namespace::Namespace;
pub(super) use system::*;

/// The folder that the file at `path` is really in.
#[inline]
pub(super) fn real_folder(path: &std::path::Path) -> Option<std::path::PathBuf> {
    let mut folder = real_path(path)?;
    folder.pop();
    Some(folder)
}
