//! Has Cargo run the script again when an SDK changes, and only then.
//!
//! Cargo looks for a date later than the last run. A package manager leaves old dates on files,
//! but renaming them into place dates their folder, so folders are what is watched.

use crate::cargo::Cargo;
use crate::detect::Installed;
use crate::header_version::version_header;
use crate::sdk::Sdk;
use std::path::{Path, PathBuf};

fn path(cargo: &Cargo, path: &Path) {
    cargo.directive("rerun-if-changed=", path);
}

pub fn install(cargo: &Cargo, sdk: Sdk, installed: &Installed) {
    for include in &installed.includes {
        // HIP and OpenCL have a folder of their own, which spares a scan of all of /usr/include.
        let own_folder = Path::new(sdk.layout().headers[0]).parent().unwrap_or(Path::new(""));
        path(cargo, &include.join(own_folder));
    }
    // An upgrade removes the file with the full version in its name.
    if version_header(sdk, &installed.includes).is_none()
        && let Some(Ok(library)) = installed.library.as_deref().map(Path::canonicalize)
    {
        path(cargo, &library);
    }
}

/// Watches each link in a chain such as `/opt/rocm`, `/etc/alternatives/rocm`. Pointing one at
/// another install dates nothing but the link.
pub fn links_to(cargo: &Cargo, root: &Path) {
    let mut link = root.to_owned();
    // Cargo scans all that is behind a link, which must not include what it builds.
    if root.canonicalize().is_ok_and(|root| !cargo.out_dir.starts_with(root)) {
        while let Ok(next) = link.read_link() {
            path(cargo, &link);
            link.pop();
            link.push(next);
        }
    }
}

/// Watches files that do not exist yet. Naming a missing file would run the script on every
/// build, so this watches a folder of dangling links, which Cargo passes over until they resolve.
pub fn for_appearance(cargo: &Cargo, files: &[PathBuf]) {
    let folder = cargo.out_dir.join("awaited");
    // Without it, a new install is noticed only after `cargo clean`, which is no reason to fail.
    if link_missing(&folder, files).is_ok() {
        path(cargo, &folder);
    }
}

#[cfg(unix)]
fn link_missing(folder: &Path, files: &[PathBuf]) -> std::io::Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    std::fs::create_dir(folder)?;
    for (index, file) in files.iter().enumerate() {
        if !file.exists() {
            std::os::unix::fs::symlink(file, folder.join(index.to_string()))?;
        }
    }
    // The folder's own date would count as a change.
    std::fs::File::open(folder)?.set_modified(std::time::UNIX_EPOCH)
}

#[cfg(not(unix))]
fn link_missing(_: &Path, _: &[PathBuf]) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
