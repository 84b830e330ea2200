//! The checks that a file must pass before it is used.

use super::{OS, Opened, OtherMajor, RELATIVE, SYSTEM, Search, os};
use crate::sdk::file_names::is_link_stub;
use std::path::Path;

impl Search {
    /// Checks the file that the system picked for `name`.
    pub(super) fn accept(
        &mut self,
        origin: &str,
        handle: os::Handle,
        name: &str,
    ) -> Option<Opened> {
        let known = handle.path();
        // A program's own run path can be relative too.
        let is_relative = origin == SYSTEM && matches!(&known, Some(path) if path.is_relative());
        let path = known.unwrap_or(name.into());
        let refusal = if is_relative { Some(RELATIVE) } else { self.refusal(&path) };
        self.note_path(origin, &path, refusal.unwrap_or("loaded"));
        if refusal.is_none() { Some(Opened { handle, path }) } else { None }
    }

    pub(super) fn refusal(&mut self, path: &Path) -> Option<&'static str> {
        if is_link_stub(path) {
            Some("a link stub")
        } else if self.note_other_major(path) {
            Some("of another major version")
        } else {
            None
        }
    }

    /// Whether `path` is of another major than the bindings. The error names each such version.
    pub(super) fn note_other_major(&mut self, path: &Path) -> bool {
        match self.wanted.spec.version_of_file(OS, path) {
            Some(version) if version.major != self.wanted.bindings.major => {
                if self.others.iter().all(|other| other.version != version) {
                    self.others.push(OtherMajor { version, path: path.to_owned() });
                }
                true
            }
            _ => false,
        }
    }
}
