//! What the libraries of an install tell about its version.

use crate::build::request::Request;
use crate::discovery::elf::{flaw_of, machine_of};
use crate::discovery::file_names::{existing, file_name, patterns, version_after_so};
use crate::discovery::install::Install;
use crate::discovery::library::{Abi, LibrarySpec};
use crate::discovery::line::Line;
use crate::discovery::target::Os;
use crate::discovery::version::PartialVersion;
use std::path::{Path, PathBuf};

/// The library in `folders` whose name tells the most about the version, and that version. Files
/// that the loader would refuse do not count.
pub fn find(
    request: &Request,
    line: &Line,
    install: &Install,
    folders: &[PathBuf],
) -> (Option<PathBuf>, Option<PartialVersion>) {
    let (mut main, mut best) = (None, None);
    let mut consider = |spec: &LibrarySpec, is_landmark: bool| {
        for file in &spec.files_of_any_major(request.target.os, folders) {
            if flaw_of(file, request.target).is_some()
                || install.exposure(file).is_some()
                || !is_for_target(request, file)
            {
                continue;
            }
            let version = match (version_of(spec, request.target.os, file), spec.abi) {
                (version, _) if is_landmark => version,
                // A toolkit's other libraries count their minors for themselves.
                (Some(version), Abi::PerMajor) if line.is_toolkit() => {
                    Some(PartialVersion { minor: None, patch: None, ..version })
                }
                (version, Abi::PerMajor) => version,
                // Several majors may have this name.
                (Some(version), _) if !line.is_toolkit() && version.minor.is_some() => {
                    Some(version)
                }
                _ => None,
            };
            if refines(version, best) {
                (main, best) = (Some(file.clone()), version);
            } else if main.is_none() {
                main = Some(file.clone());
            }
        }
    };
    if line.is_toolkit() {
        (line.vendor.landmarks)().iter().for_each(|spec| consider(spec, true));
    }
    for api in request.apis_of(line) {
        // The CUDA driver is no sign of a toolkit.
        let is_sign = |spec: &&LibrarySpec| line.main_api == Some(api.name) || !spec.from_system;
        api.libraries.iter().filter(is_sign).for_each(|spec| consider(spec, false));
    }
    (main, best)
}

/// Wheels keep only a library's major in its name, but NVRTC's companion has the minor too.
fn version_of(spec: &LibrarySpec, os: Os, file: &Path) -> Option<PartialVersion> {
    let mut version = spec.version_of_file(os, file);
    for pattern in &patterns(spec.companions, os, version?.major) {
        for companion in &existing(file.parent()?, pattern) {
            let named = version_after_so(file_name(companion)?);
            if refines(named, version) {
                version = named;
            }
        }
    }
    version
}

/// Whether `new` tells more about the version than `known`.
fn refines(new: Option<PartialVersion>, known: Option<PartialVersion>) -> bool {
    match (new, known) {
        (Some(new), Some(known)) => {
            new.major == known.major && known.minor.is_none() && new.minor.is_some()
        }
        (new, _) => new.is_some(),
    }
}

/// False for this machine's own libraries in a cross build: a folder named `lib` tells nothing.
pub fn is_for_target(request: &Request, library: &Path) -> bool {
    if request.is_cross
        && let Some(machine) = machine_of(library)
        && let Ok(this_program) = &std::env::current_exe()
    {
        return Some(machine) != machine_of(this_program);
    }
    true
}
