//! From a major to a library's file names, and back.

use super::apis::{FileName, LibrarySpec};
use super::target::Os;
use super::version::PartialVersion;
use std::path::{Path, PathBuf};

/// The patterns among `files` that apply to `os` and `major`, best first.
pub fn patterns(files: &[FileName], os: Os, major: u32) -> Vec<String> {
    let mut patterns = Vec::new();
    for file in files {
        if file.os == os && file.majors.0 <= major && major <= file.majors.1 {
            patterns.push(file.pattern.replace("{}", &major.to_string()));
        }
    }
    patterns
}

/// What the `*` of `pattern` stands for in `name`: empty if there is none, `None` on a mismatch.
pub fn wildcard<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start)?.strip_suffix(end),
        None => (pattern == name).then_some(""),
    }
}

/// What exists at `pattern` under `folder`, newest first. A `*` in the last part of the pattern
/// stands for a version.
pub fn existing(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let path = folder.join(pattern);
    if !pattern.contains('*') {
        return if path.exists() { vec![path] } else { Vec::new() };
    }
    let name_pattern = pattern.rsplit('/').next().unwrap_or(pattern);
    let Some(Ok(entries)) = path.parent().map(Path::read_dir) else { return Vec::new() };
    let (mut versions, mut paths) = (Vec::new(), Vec::new());
    for entry in entries.flatten() {
        let name = entry.file_name();
        let version = name.to_str().and_then(|name| wildcard(name_pattern, name));
        if let Some(version) = version.and_then(PartialVersion::parse_start) {
            let key = (version.major, version.minor, version.patch);
            let position = versions.partition_point(|newer| *newer > key);
            versions.insert(position, key);
            paths.insert(position, entry.path());
        }
    }
    paths
}

/// The version in a name such as `libamdhip64.so.6.4.43484`.
pub fn version_after_so(name: &str) -> Option<PartialVersion> {
    PartialVersion::parse_start(name.split_once(".so.")?.1)
}

/// `libcuda.so` for `libcuda.so.1`.
pub fn bare_name(name: &str) -> Option<&str> {
    name.get(..name.find(".so.")? + ".so".len())
}

impl LibrarySpec {
    /// The SDK version that a file of this library has in its name.
    pub fn version_in_name(&self, os: Os, name: &str) -> Option<PartialVersion> {
        if !self.per_major {
            return None;
        }
        if os != Os::Windows {
            // Wheels add a hash to the stem.
            let is_ours = |file: &FileName| matches!(file.pattern.split_once(".so."), Some((stem, _)) if name.starts_with(stem));
            if !self.files.iter().any(is_ours) {
                return None;
            }
            let version = version_after_so(name)?;
            // libcudart.so.11.0 and libnvrtc.so.11.2 serve all of 11.x.
            let is_soname = patterns(self.files, os, version.major).contains(&name.to_owned());
            return Some(if is_soname {
                PartialVersion { minor: None, ..version }
            } else {
                version
            });
        }
        let name = name.to_ascii_lowercase();
        for major in self.sdk.layout().plausible_majors.clone() {
            for pattern in patterns(self.files, os, major) {
                if let Some(minor) = wildcard(&pattern.to_ascii_lowercase(), &name) {
                    return Some(PartialVersion { major, minor: minor.parse().ok(), patch: None });
                }
            }
        }
        None
    }

    /// The SDK version of the file at `path`. Links are followed, because a name such as
    /// `libamdhip64.so.7` may have been pointed at another major.
    pub fn version_of_file(&self, os: Os, path: &Path) -> Option<PartialVersion> {
        let of = |path: &Path| self.version_in_name(os, path.file_name()?.to_str()?);
        path.canonicalize().ok().and_then(|real| of(&real)).or_else(|| of(path))
    }

    /// This library's files in `folders`, of any major, newest first.
    pub fn files_of_any_major(&self, os: Os, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for major in self.sdk.layout().plausible_majors.clone().rev() {
            files.append(&mut self.files_in(os, major, folders));
            if !self.per_major {
                break;
            }
        }
        files
    }

    /// This library's files in `folders` for one major, best first.
    pub fn files_in(&self, os: Os, major: u32, folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for pattern in patterns(self.files, os, major) {
            for folder in folders {
                files.append(&mut existing(folder, &pattern));
            }
        }
        files
    }
}

/// Whether `path` is, or leads to, a file in a `stubs` folder, which is only for linking against.
pub fn is_link_stub(path: &Path) -> bool {
    let in_stubs = |path: &Path| path.parent().is_some_and(|folder| folder.ends_with("stubs"));
    in_stubs(path) || path.canonicalize().is_ok_and(|real| in_stubs(&real))
}
