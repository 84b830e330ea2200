//! The folders that variables and the system loader's cache name.

use super::file::c_text;
use super::{Machine, Unusable};
use crate::table::target::Os;
use std::path::{Path, PathBuf};

impl Machine<'_> {
    /// The folder that a variable names, without the padding, quotes and trailing separators that
    /// shells and installers leave.
    #[cold]
    #[inline]
    pub fn folder_in(&self, variable: &str) -> Result<PathBuf, Unusable> {
        let Some(value) = (self.variable)(variable) else { return Err(Unusable::Unset) };
        let folder = match value.to_str() {
            Some(text) => PathBuf::from(cleaned(text)),
            None => PathBuf::from(value),
        };
        if folder.as_os_str().is_empty() {
            Err(Unusable::Unset)
        } else if !folder.is_absolute() {
            Err(Unusable::Relative)
        } else if !folder.is_dir() {
            Err(Unusable::NoFolder)
        } else {
            Ok(folder)
        }
    }

    #[inline]
    pub fn library_path_variable(&self) -> &'static str {
        if self.target.os == Os::Windows { "PATH" } else { "LD_LIBRARY_PATH" }
    }

    /// The entries of a variable such as `PATH`. An empty entry is the working directory.
    #[cold]
    #[inline]
    pub fn list_in(&self, variable: &str) -> Vec<PathBuf> {
        let (list, mut folders) = ((self.variable)(variable).unwrap_or_default(), Vec::new());
        if list.is_empty() {
            return folders;
        }
        for entry in std::env::split_paths(&list) {
            match entry.to_str() {
                // glibc takes either separator.
                Some(text) if cfg!(unix) => {
                    for part in text.split(';') {
                        folders.push(part.into());
                    }
                }
                _ => folders.push(entry),
            }
        }
        folders
    }

    /// System32, or the folders in glibc's cache.
    #[cold]
    #[inline]
    pub fn system_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if self.target.os == Os::Windows {
            if let Ok(windows) = self.folder_in("SystemRoot") {
                folders.push(windows.join("System32"));
            }
        } else if let Ok(cache) = std::fs::read(self.root.join("etc/ld.so.cache"))
            && add_cached_folders(&mut folders, &cache).is_none()
        {
            folders.clear();
        }
        folders
    }
}

#[cold]
#[inline]
fn cleaned(value: &str) -> &str {
    let mut text = value.trim_ascii();
    while let Some(rest) = text.strip_prefix("\"").or(text.strip_suffix("\"")) {
        text = rest;
    }
    let mut short = text;
    while let Some(rest) = short.strip_suffix("/").or(short.strip_suffix("\\")) {
        short = rest;
    }
    if Path::new(short).is_absolute() { short } else { text }
}

/// The cache is a header, a table of entries and their paths. It is sorted by name, and the
/// entries of one name are in the order in which the system tries them. `None` if it is damaged.
#[cold]
#[inline]
fn add_cached_folders(folders: &mut Vec<PathBuf>, mut cache: &[u8]) -> Option<()> {
    const MAGIC: &[u8] = b"glibc-ld.so.cache1.1";
    const HEADER: usize = 48;
    const ENTRY: usize = 24;
    // Before glibc 2.32, a table of an older form comes first.
    while !cache.starts_with(MAGIC) {
        cache = cache.get(1..)?;
    }
    let number = |at: usize| Some(u32::from_ne_bytes(*cache.get(at..)?.first_chunk()?) as usize);
    let (mut previous_name, mut previous_place) = ("", 0);
    for entry in 0..number(MAGIC.len())? {
        let path = c_text(cache.get(number(HEADER + entry * ENTRY + 8)?..)?);
        let Some((folder, name)) = path.unwrap_or("").rsplit_once('/') else { continue };
        let known = folders.iter().position(|it| it.as_os_str() == folder);
        let mut place = known.unwrap_or(folders.len());
        if known.is_none() {
            folders.push(folder.into());
        }
        // Where two folders have one name, the one that the system prefers must come first.
        if name == previous_name && previous_place > place {
            let preferred = folders.remove(previous_place);
            folders.insert(place, preferred);
            place += 1;
        }
        (previous_name, previous_place) = (name, place);
    }
    Some(())
}
