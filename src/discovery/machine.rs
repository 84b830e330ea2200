//! The folders that variables and the system loader's cache name.

use super::elf::c_text;
use super::target::{Os, Target};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// All that discovery may ask about its surroundings.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub target: Target,
    /// Reads an environment variable.
    pub variable: &'a dyn Fn(&str) -> Option<OsString>,
    /// Where `/` is.
    pub root: &'a Path,
}

/// Why a variable or a pattern leads to no folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unusable {
    Unset,
    /// It would depend on the working directory.
    Relative,
    NoFolder,
}

impl Unusable {
    pub fn reason(self) -> &'static str {
        match self {
            Unusable::Unset => "not set",
            Unusable::Relative => "not an absolute path",
            Unusable::NoFolder => "no such folder",
        }
    }
}

impl Machine<'_> {
    /// The folder that a variable names, without the padding, quotes and trailing separators that
    /// shells and installers leave.
    pub fn folder_in(&self, variable: &str) -> Result<PathBuf, Unusable> {
        let value = (self.variable)(variable).unwrap_or_default();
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

    pub fn library_path_variable(&self) -> &'static str {
        if self.target.os == Os::Windows { "PATH" } else { "LD_LIBRARY_PATH" }
    }

    /// The entries of a variable such as `PATH`. An empty entry is the working directory.
    pub fn list_in(&self, variable: &str) -> Vec<PathBuf> {
        let (list, mut folders) = ((self.variable)(variable).unwrap_or_default(), Vec::new());
        if list.is_empty() {
            return folders;
        }
        for entry in std::env::split_paths(&list) {
            match entry.to_str() {
                // glibc takes either separator.
                Some(text) if cfg!(unix) => folders.extend(text.split(';').map(PathBuf::from)),
                _ => folders.push(entry),
            }
        }
        folders
    }

    /// System32, or the folders in glibc's cache.
    pub fn system_folders(&self) -> Vec<PathBuf> {
        if self.target.os == Os::Windows {
            return self.folder_in("SystemRoot").map_or(vec![], |it| vec![it.join("System32")]);
        }
        let cache = std::fs::read(self.root.join("etc/ld.so.cache")).unwrap_or_default();
        cached_folders(&cache).unwrap_or_default()
    }
}

fn cleaned(value: &str) -> &str {
    let text = value.trim_ascii().trim_matches('"');
    let short = text.trim_end_matches(['/', '\\']);
    if Path::new(short).is_absolute() { short } else { text }
}

/// The cache is a header, a table of entries and their paths. It is sorted by name, and the
/// entries of one name are in the order in which the system tries them. `None` if it is damaged.
fn cached_folders(cache: &[u8]) -> Option<Vec<PathBuf>> {
    const MAGIC: &[u8] = b"glibc-ld.so.cache1.1";
    const HEADER: usize = 48;
    const ENTRY: usize = 24;
    // Before glibc 2.32, a table of an older form comes first.
    let cache = &cache[cache.windows(MAGIC.len()).position(|it| it == MAGIC)?..];
    let mut folders = Vec::<PathBuf>::new();
    let number = |at: usize| Some(u32::from_ne_bytes(*cache.get(at..)?.first_chunk()?) as usize);
    let (mut previous_name, mut previous_place) = ("", 0);
    for entry in 0..number(MAGIC.len())? {
        let field = |at: usize| number(HEADER + entry * ENTRY + at);
        // Only the system knows whether the processor has the features that an entry asks for.
        if (field(16)?, field(20)?) != (0, 0) {
            continue;
        }
        let path = c_text(cache.get(field(8)?..)?);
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
    Some(folders)
}
