//! The folders inside an install.

use super::file_names::existing;
use super::library::LibrarySpec;
use super::target::Target;
use super::trust::{Exposure, exposure};
use super::vendor::Vendor;
use std::path::{Path, PathBuf};

/// A folder that may hold an SDK.
#[derive(Clone)]
pub struct Install {
    pub vendor: &'static Vendor,
    pub target: Target,
    pub root: PathBuf,
    /// The library folder that led here. If it is the root, it is all that there is.
    pub entry: Option<PathBuf>,
    /// Set where nobody named the install: from this folder down, the rule of trust applies.
    pub guard: Option<PathBuf>,
}

impl Install {
    pub fn new(vendor: &'static Vendor, target: Target, root: PathBuf) -> Self {
        Self { vendor, target, root, entry: None, guard: None }
    }

    /// A folder of libraries, without what is around it.
    pub fn only(vendor: &'static Vendor, target: Target, folder: &Path) -> Self {
        Self { entry: Some(folder.to_owned()), ..Self::new(vendor, target, folder.to_owned()) }
    }

    /// A folder of libraries, with the install around it if it holds a toolkit's.
    pub fn at(vendor: &'static Vendor, target: Target, folder: &Path) -> Self {
        let mut install = Self::only(vendor, target, folder);
        if let Some(root) = above(folder, vendor.libraries(target.os), target)
            && exposure(root, 0).is_none()
            && !install.toolkit_majors().is_empty()
        {
            install.root = root.to_owned();
        }
        install
    }

    /// The install that has `folder` as a library folder, maybe inside one of `own_folders`.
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
    pub fn guarded(mut self) -> Self {
        self.guard = Some(self.root.clone());
        self
    }

    /// The folders that hold the toolkit's libraries.
    pub fn library_folders(&self) -> Vec<PathBuf> {
        let mut folders = self.folders(self.vendor.libraries(self.target.os), &[""]);
        if let Some(entry) = &self.entry {
            folders.retain(|folder| folder != entry);
            folders.insert(0, entry.clone());
        }
        folders
    }

    /// The same, and those that only `spec` may be in.
    pub fn folders_of(&self, spec: &LibrarySpec) -> Vec<PathBuf> {
        let mut folders = self.library_folders();
        for home in &self.homes_of(spec) {
            folders.extend(home.library_folders());
        }
        folders
    }

    /// The places besides the root that may have an `include` and a `lib` with `spec` in them.
    pub fn homes_of(&self, spec: &LibrarySpec) -> Vec<Install> {
        if self.is_one_folder() {
            return Vec::new();
        }
        let (annexes, mut homes) = (self.annexes(), self.annexes());
        for base in std::iter::once(&self.root).chain(&annexes) {
            homes.extend(spec.folders.iter().map(|own| base.join(own)));
        }
        if let Some(packages) = Self::packages_above(&self.root, 2) {
            for wheel in spec.wheels.iter().chain(self.vendor.annex_wheels) {
                homes.append(&mut existing(packages, wheel));
            }
        }
        homes.retain(|home| home.is_dir());
        homes.into_iter().map(|home| Self::new(self.vendor, self.target, home)).collect()
    }

    fn annexes(&self) -> Vec<PathBuf> {
        let annex = |&(first, second): &(&str, &str)| {
            let top = self.root.parent().filter(|it| it.ends_with(first))?.parent()?;
            exposure(top, 0).is_none().then_some(top.join(second).join(self.root.file_name()?))
        };
        self.vendor.annexes.iter().filter_map(annex).collect()
    }

    /// The folder in which Python keeps packages, if it is `path` or at most `levels` above it.
    pub fn packages_above(path: &Path, levels: usize) -> Option<&Path> {
        let mut near = path.ancestors().take(levels.saturating_add(1));
        near.find(|it| it.ends_with("site-packages") || it.ends_with("dist-packages"))
    }

    /// The majors of the toolkit whose libraries it holds, newest first.
    pub fn toolkit_majors(&self) -> Vec<u32> {
        let (folders, landmarks) = (self.library_folders(), (self.vendor.landmarks)());
        let has = |&major: &u32| {
            landmarks.iter().any(|spec| !spec.files_in(self.target.os, major, &folders).is_empty())
        };
        self.vendor.toolkit.plausible_majors.clone().rev().filter(has).collect()
    }

    /// How another user could have put what is at `path` there.
    pub fn exposure(&self, path: &Path) -> Option<Exposure> {
        let guard = self.guard.as_ref()?;
        // The libraries of an annex, or of a wheel beside this one, are not below the guard.
        let levels = path.strip_prefix(guard).map_or(2, |below| below.components().count());
        exposure(path, levels)
    }

    /// The folders among `templates` that hold one of `contents`.
    pub fn folders(&self, templates: &[&str], contents: &[&str]) -> Vec<PathBuf> {
        let folder = |template: &&str| {
            let folder = tidy(&self.root.join(self.target.folder(template)?));
            contents.iter().any(|file| folder.join(file).exists()).then_some(folder)
        };
        if self.is_one_folder() { vec![] } else { templates.iter().filter_map(folder).collect() }
    }

    pub fn is_one_folder(&self) -> bool {
        self.entry.as_ref() == Some(&self.root)
    }
}

/// What is left of `folder` without the longest of `templates` that it ends in.
fn above<'a>(folder: &'a Path, templates: &[&str], target: Target) -> Option<&'a Path> {
    let depth = |template: &&str| {
        let name = target.folder(template).filter(|name| folder.ends_with(name))?;
        Some(Path::new(&name).components().count())
    };
    folder.ancestors().nth(templates.iter().filter_map(depth).max()?)
}

/// The path with the system's own separators, and none at its end.
pub fn tidy(path: &Path) -> PathBuf {
    path.components().collect()
}
