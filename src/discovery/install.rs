//! The folders inside an install.

use super::{add_new, tidy};
use crate::table::library::LibrarySpec;
use crate::table::target::Target;
use crate::table::vendors::Vendor;
use std::path::{Path, PathBuf};

/// A folder that may hold an SDK.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Install {
    pub vendor: &'static Vendor,
    pub target: Target,
    pub root: PathBuf,
    /// The library folder that led here. If it is the root, it is all that there is.
    pub entry: Option<PathBuf>,
    /// Set where nobody named the install: from this folder down, other users must not be able to
    /// write.
    pub guard: Option<PathBuf>,
}

impl Install {
    #[inline]
    pub fn new(vendor: &'static Vendor, target: Target, root: PathBuf) -> Self {
        Self { vendor, target, root, entry: None, guard: None }
    }

    /// A folder of libraries, with the install around it if it holds a toolkit's.
    #[cold]
    #[inline]
    pub fn at(vendor: &'static Vendor, target: Target, folder: &Path) -> Self {
        let mut install = Self::new(vendor, target, folder.to_owned());
        install.entry = Some(folder.to_owned());
        if let Some(root) = above(folder, vendor.libraries(target.os), target)
            && !is_writable_by_others(root)
            && !install.toolkit_majors().is_empty()
        {
            install.root = root.to_owned();
        }
        install
    }

    /// The install that has `folder` as a library folder, maybe inside one of `own_folders`.
    #[cold]
    #[inline]
    pub fn around(
        vendor: &'static Vendor,
        target: Target,
        folder: &Path,
        own_folders: &[&str],
    ) -> Option<Self> {
        let home = above(folder, vendor.libraries(target.os), target)?;
        let root = above(home, own_folders, target).unwrap_or(home);
        Some(Self { entry: Some(folder.to_owned()), ..Self::new(vendor, target, root.to_owned()) })
    }

    /// The guarded install of a folder that `spec` is in, which may be that folder alone.
    #[cold]
    #[inline]
    pub fn holding(
        vendor: &'static Vendor,
        target: Target,
        folder: &Path,
        spec: &LibrarySpec,
    ) -> Self {
        match Self::around(vendor, target, folder, spec.folders) {
            Some(install) => install.guarded(),
            None => Self::at(vendor, target, folder).guarded(),
        }
    }

    /// Guards it from its root down.
    #[inline]
    pub fn guarded(mut self) -> Self {
        self.guard = Some(self.root.clone());
        self
    }

    /// The folders that hold the toolkit's libraries.
    #[cold]
    #[inline]
    pub fn library_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if let Some(entry) = &self.entry {
            folders.push(entry.clone());
        }
        for folder in &self.folders(self.vendor.libraries(self.target.os), &[""]) {
            add_new(&mut folders, folder);
        }
        folders
    }

    /// The same, and those that only `spec` may be in.
    #[cold]
    #[inline]
    pub fn folders_of(&self, spec: &LibrarySpec) -> Vec<PathBuf> {
        let mut folders = self.library_folders();
        for home in &self.homes_of(spec) {
            folders.append(&mut home.library_folders());
        }
        folders
    }

    /// The places besides the root that may have an `include` and a `lib` with `spec` in them.
    #[cold]
    #[inline]
    pub fn homes_of(&self, spec: &LibrarySpec) -> Vec<Install> {
        let (mut homes, mut bases) = (Vec::new(), Vec::new());
        if self.is_one_folder() {
            return homes;
        }
        let mut add = |home: PathBuf| {
            if home.is_dir() {
                homes.push(Self::new(self.vendor, self.target, home));
            }
        };
        bases.push(self.root.clone());
        if let Some(parent) = self.root.parent()
            && let (Some(top), Some(version)) = (parent.parent(), self.root.file_name())
        {
            for (first, second) in self.vendor.annexes {
                if parent.ends_with(first) && !is_writable_by_others(top) {
                    bases.push(top.join(second).join(version));
                    add(top.join(second).join(version));
                }
            }
        }
        for base in &bases {
            for own in spec.folders {
                add(base.join(own));
            }
        }
        if let Some(packages) = Self::packages_above(&self.root, 2) {
            for wheel in spec.wheels {
                add(packages.join(wheel));
            }
        }
        homes
    }

    /// The folder in which Python keeps packages, if it is `path` or at most `levels` above it.
    #[cold]
    #[inline]
    pub fn packages_above(mut path: &Path, mut levels: usize) -> Option<&Path> {
        while !path.ends_with("site-packages") && !path.ends_with("dist-packages") {
            (path, levels) = (path.parent()?, levels.checked_sub(1)?);
        }
        Some(path)
    }

    /// The majors of the toolkit whose libraries it holds, newest first.
    #[cold]
    #[inline]
    pub fn toolkit_majors(&self) -> Vec<u32> {
        let (folders, mut majors) = (self.library_folders(), Vec::new());
        for major in self.vendor.toolkit.plausible_majors.clone().rev() {
            for spec in (self.vendor.landmarks)() {
                if !spec.files_in(self.target.os, major, &folders).is_empty() {
                    majors.push(major);
                    break;
                }
            }
        }
        majors
    }

    /// Whether another user could have put what is at `path` there.
    #[cold]
    #[inline]
    pub fn exposes(&self, path: &Path) -> bool {
        let Some(guard) = &self.guard else { return false };
        // The libraries of an annex, or of a wheel beside this one, are not below the guard.
        let mut levels = path.strip_prefix(guard).map_or(2, |below| below.components().count());
        for part in path.ancestors() {
            if is_writable_by_others(part) {
                return true;
            }
            let Some(fewer) = levels.checked_sub(1) else { break };
            levels = fewer;
        }
        false
    }

    /// The folders among `templates` that hold one of `contents`.
    #[cold]
    #[inline]
    pub fn folders(&self, templates: &[&str], contents: &[&str]) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for template in if self.is_one_folder() { &[] } else { templates } {
            let Some(name) = self.target.folder(template) else { continue };
            let folder = tidy(&self.root.join(name));
            if contents.iter().any(|file| folder.join(file).exists()) {
                folders.push(folder);
            }
        }
        folders
    }

    #[inline]
    pub fn is_one_folder(&self) -> bool {
        matches!(&self.entry, Some(entry) if *entry == self.root)
    }
}

/// What is left of `folder` without the longest of `templates` that it ends in.
#[cold]
#[inline]
fn above<'a>(folder: &'a Path, templates: &[&str], target: Target) -> Option<&'a Path> {
    let mut found = None::<&Path>;
    for template in templates {
        if let Some(name) = target.folder(template)
            && folder.ends_with(&name)
        {
            let mut rest = folder;
            for _ in Path::new(&name).components() {
                rest = rest.parent()?;
            }
            if found.unwrap_or(rest).starts_with(rest) {
                found = Some(rest);
            }
        }
    }
    found
}

/// Whether users other than its owner may write to `path`. A group with the owner's own number is
/// the owner alone, as on systems whose default mask is 002.
#[cfg(unix)]
#[inline]
fn is_writable_by_others(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let Ok(it) = path.metadata() else { return false };
    it.mode() & 0o002 != 0 || (it.mode() & 0o020 != 0 && it.gid() != it.uid())
}

/// Windows has access lists in place of these bits, and they are not read.
#[cfg(not(unix))]
#[inline]
fn is_writable_by_others(_: &Path) -> bool {
    false
}

/// Whether `path` leads through something that another user has made in a folder open to all.
#[cfg(unix)]
#[cold]
#[inline]
pub(super) fn is_planted(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    // SAFETY: the C library has this function, and it has no conditions. The build has no `libc`.
    unsafe extern "C" {
        safe fn geteuid() -> u32;
    }
    let is_open = |folder: &Path| matches!(folder.metadata(), Ok(it) if it.mode() & 0o002 != 0);
    for part in path.ancestors() {
        if part.parent().is_some_and(is_open)
            && matches!(part.symlink_metadata(), Ok(it) if it.uid() != 0 && it.uid() != geteuid())
        {
            return true;
        }
    }
    false
}

#[cfg(not(unix))]
#[inline]
pub(super) fn is_planted(_: &Path) -> bool {
    false
}
