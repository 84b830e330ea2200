//! From a major to a library's file names, and back.

use super::library::{Abi, FileName, LibrarySpec};
use super::target::Os;
use super::version::PartialVersion;

use std::path::{Path, PathBuf};

/// Of any line.
const NEWEST_PLAUSIBLE_MAJOR: u32 = 99;

/// The patterns among `files` that apply to `os` and to the number of an ABI, best first.
#[cold]
pub fn patterns(files: &[FileName], os: Os, number: u32) -> Vec<String> {
    let mut patterns = Vec::new();
    for file in files {
        if file.os == os && file.numbers.0 <= number && number <= file.numbers.1 {
            patterns.push(match file.pattern.split_once('{') {
                Some((start, rest)) => format!("{start}{number}{}", rest.split_at(1).1),
                None => file.pattern.to_owned(),
            });
        }
    }
    patterns
}

/// What the `*` of `pattern` stands for in `name`: empty if there is none, `None` on a mismatch.
#[cold]
pub fn wildcard<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start)?.strip_suffix(end),
        None => (pattern == name).then_some(""),
    }
}

/// What exists at `pattern` under `folder`, newest first. A `*` in the last part of the pattern
/// stands for a version.
pub fn existing(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    add_existing(&mut found, folder, pattern);
    found
}

/// Appends what [`existing`] gives.
#[cold]
pub fn add_existing(found: &mut Vec<PathBuf>, folder: &Path, pattern: &str) {
    let path = folder.join(pattern);
    if pattern.split_once('*').is_none() {
        if path.exists() {
            found.push(path);
        }
        return;
    }
    let (Some(folder), Some(pattern)) = (path.parent(), file_name(&path)) else { return };
    let rank = |path: &Path| {
        Some(PartialVersion::parse_start(wildcard(pattern, file_name(path)?)?)?.rank())
    };
    let (start, mut entries) = (found.len(), entries(folder));
    while let Some(entry) = entries.pop() {
        let own = rank(&entry);
        if own.is_some() {
            // Inserting in order takes far less to compile than a sort.
            let is_before = |other: &PathBuf| match rank(other) {
                its if its == own => other.as_os_str() < entry.as_os_str(),
                its => its > own,
            };
            found.insert(start + found[start..].partition_point(is_before), entry);
        }
    }
}

/// All that is in a folder, in no order.
#[cold]
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    if let Ok(mut entries) = folder.read_dir() {
        while let Some(Ok(entry)) = entries.next() {
            paths.push(entry.path());
        }
    }
    paths
}

pub fn file_name(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

/// The version in a name such as `libamdhip64.so.6.4.43484`.
#[cold]
pub fn version_after_so(name: &str) -> Option<PartialVersion> {
    let (_, rest) = name.split_once('.')?;
    match rest.strip_prefix("so.") {
        Some(version) => PartialVersion::parse_start(version),
        None => version_after_so(rest),
    }
}

/// `libcuda.so` for `libcuda.so.1`.
pub fn bare_name(name: &str) -> Option<&str> {
    let (stem, rest) = name.split_once('.')?;
    if rest.starts_with("so.") { Some(name.split_at(stem.len() + ".so".len()).0) } else { None }
}

impl LibrarySpec {
    /// Whether its file's name tells which major of the vendor's toolkit it belongs to.
    #[allow(dead_code, reason = "for the loader")]
    pub fn is_named_by_toolkit(&self) -> bool {
        matches!(self.abi, Abi::PerMajor) && self.line.is_toolkit()
    }

    /// This library's file names for a major of its line, best first.
    pub fn names(&self, os: Os, major: u32) -> Vec<String> {
        patterns(self.files, os, self.abi.number(major))
    }

    /// The version of its line that a file of this library has in its name. Where several majors
    /// have that name, it is the newest.
    #[cold]
    pub fn version_in_name(&self, os: Os, name: &str) -> Option<PartialVersion> {
        let named = match os {
            _ if matches!(self.abi, Abi::One) => None,
            Os::Windows => self.version_in_dll_name(name),
            Os::Linux | Os::Apple => self.version_in_so_name(name),
        }?;
        if matches!(self.abi, Abi::PerMajor) {
            return Some(named);
        }
        let mut major = NEWEST_PLAUSIBLE_MAJOR;
        while self.abi.number(major) != named.major {
            major = major.checked_sub(1)?;
        }
        let only_major = PartialVersion { major, minor: None, patch: None };
        Some(if major == named.major { named } else { only_major })
    }

    #[cold]
    fn version_in_so_name(&self, name: &str) -> Option<PartialVersion> {
        let version = version_after_so(name)?;
        // Wheels add a hash to the stem. A number that is fixed in a pattern is no version.
        let is_ours = |file: &FileName| {
            matches!(file.pattern.split_once('.'), Some((stem, _)) if name.starts_with(stem))
                && file.pattern.split_once('{').is_some()
                && file.numbers.0 <= version.major
        };
        // CUPTI's file is named after a year.
        if version.major >= 2000 || !self.files.iter().any(is_ours) {
            return None;
        }
        // libcudart.so.11.0 and libnvrtc.so.11.2 serve all of 11.x.
        let is_soname = patterns(self.files, Os::Linux, version.major).contains(&name.to_owned());
        Some(if is_soname { PartialVersion { minor: None, ..version } } else { version })
    }

    #[cold]
    fn version_in_dll_name(&self, name: &str) -> Option<PartialVersion> {
        let name = name.to_ascii_lowercase();
        for major in self.line.plausible_majors.clone() {
            let major = self.abi.number(major);
            for pattern in &patterns(self.files, Os::Windows, major) {
                if let Some(minor) = wildcard(&pattern.to_ascii_lowercase(), &name) {
                    // Every release has a name such as `hipblas.dll`.
                    let is_kept = patterns(self.files, Os::Windows, major + 1).contains(pattern);
                    let version = PartialVersion { major, minor: minor.parse().ok(), patch: None };
                    return (!is_kept).then_some(version);
                }
            }
        }
        None
    }

    /// The version of the file at `path`. Links are followed, because a name such as
    /// `libamdhip64.so.7` may have been pointed at another major.
    #[cold]
    pub fn version_of_file(&self, os: Os, path: &Path) -> Option<PartialVersion> {
        if let Ok(real) = path.canonicalize()
            && let Some(version) = self.version_in_name(os, file_name(&real)?)
        {
            return Some(version);
        }
        self.version_in_name(os, file_name(path)?)
    }

    /// This library's files in `folders`, of any major, newest first.
    #[cold]
    pub fn files_of_any_major(&self, os: Os, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for major in self.line.plausible_majors.clone().rev() {
            files.append(&mut self.files_in(os, major, folders));
            if matches!(self.abi, Abi::One) {
                break;
            }
        }
        files
    }

    /// This library's files in `folders` for one major, best first.
    #[cold]
    pub fn files_in(&self, os: Os, major: u32, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for pattern in &self.names(os, major) {
            for folder in folders {
                add_existing(&mut files, folder, pattern);
            }
        }
        files
    }
}
