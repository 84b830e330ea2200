//! Keeps the libraries of one SDK to one install.

use super::os;
use super::wanted::Wanted;
use crate::sdk::Sdk;
use crate::sdk::apis::{APIS, LibrarySpec};
use crate::sdk::file_names::patterns;
use crate::sdk::target::Target;
use std::path::PathBuf;

/// Where another library was loaded from.
pub(super) struct Sibling {
    pub sdk: Sdk,
    pub folder: PathBuf,
    /// The program chose it, by linking or loading it itself. That outranks the variables.
    pub chosen: bool,
}

impl Sibling {
    /// Before the first load from an SDK, records one of its libraries that is in the process.
    pub fn adopt(wanted: Wanted, siblings: &mut Vec<Sibling>) {
        let sdk = wanted.spec.sdk;
        if siblings.iter().any(|sibling| sibling.sdk == sdk) {
            return;
        }
        for api in APIS {
            for spec in api.libraries {
                if spec.sdk != sdk || spec.from_system || spec.title == wanted.spec.title {
                    continue;
                }
                if let Some(path) = copy_in_process(spec, wanted.bindings.major)
                    && let Some(folder) = os::real_folder(&path)
                {
                    return siblings.push(Sibling { sdk, folder, chosen: true });
                }
            }
        }
    }
}

/// The file of a library of this major, if the process has one open.
pub(super) fn copy_in_process(spec: &LibrarySpec, major: u32) -> Option<PathBuf> {
    os::Handle::already_open(patterns(spec.files, Target::RUNNING.os, major).first()?)?.path()
}
