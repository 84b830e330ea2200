//! Judges one file, and opens it.

use super::{OS, Opened, Search, conflict, os};
use crate::discovery::elf::Flaw;
use crate::loader::LoadErrorKind;
use crate::loader::dynamic::{Elf, inspect};
use std::path::Path;

pub(super) const OTHER_MAJOR: &str = "of another major version";

/// Why a file was passed over.
pub(super) struct Refusal {
    pub reason: String,
    /// What the error is, if no other file will do.
    pub kind: LoadErrorKind,
}

impl Refusal {
    #[inline]
    pub fn new(kind: LoadErrorKind, reason: &str) -> Self {
        Self { reason: reason.to_owned(), kind }
    }
}

impl From<Flaw> for Refusal {
    #[cold]
    #[inline]
    fn from(flaw: Flaw) -> Self {
        let kind = match flaw {
            Flaw::NotAFile | Flaw::CutShort => LoadErrorKind::Broken,
            Flaw::Stub | Flaw::Foreign => LoadErrorKind::NotFound,
        };
        Self::new(kind, flaw.reason())
    }
}

impl Search<'_> {
    /// Opens `path` with all that it needs, notes what came of it, and tells whether it is open.
    #[cold]
    #[inline]
    pub(super) fn open(&mut self, origin: &str, path: &Path) -> bool {
        match self.try_open(path) {
            Ok(handle) => {
                self.report.note_path(origin, path, "loaded");
                self.opened = Some(Opened { handle, path: path.to_owned() });
            }
            Err(refusal) => {
                self.report.note_path(origin, path, &refusal.reason);
                self.report.note_fault(refusal.kind, path);
            }
        }
        self.opened.is_some()
    }

    /// The checks that need only the file itself.
    #[cold]
    #[inline]
    pub(super) fn judge(&mut self, path: &Path) -> Result<Elf, Refusal> {
        // Where the system tells only a name, that must not be read against the working directory.
        if !path.is_absolute() && path.parent().unwrap_or(Path::new("")).as_os_str().is_empty() {
            return Ok(Elf::default());
        }
        let (spec, elf) = (self.wanted.spec, inspect(path)?);
        let by_soname = spec.version_in_name(OS, elf.soname.as_deref().unwrap_or(""));
        for &version in &[spec.version_of_file(OS, path), by_soname] {
            if matches!(version, Some(it) if !self.wanted.admits(self.wanted.accepted, it)) {
                self.report.note_version(&self.wanted, version, path);
                return Err(Refusal::new(LoadErrorKind::NotFound, OTHER_MAJOR));
            }
        }
        Ok(elf)
    }

    #[inline]
    pub(super) fn choose_namespace(&self, path: &Path) -> Result<(), Refusal> {
        conflict::prepare(self.wanted.vendor(), path, self.system)
            .map_err(|reason| Refusal::new(LoadErrorKind::Unsupported, reason))
    }

    #[cold]
    #[inline]
    fn try_open(&mut self, path: &Path) -> Result<os::Handle, Refusal> {
        let elf = self.judge(path)?;
        self.choose_namespace(path)?;
        let needs = self.needs_of(path, &elf)?;
        let open = |file: &Path| os::Handle::open(file, self.namespace());
        // If one of these fails and matters, so does the library, with the system's reason.
        let mut others = Vec::new();
        for library in &needs.libraries {
            if let Ok(handle) = open(library) {
                others.push(handle);
            }
        }
        let handle = match open(path) {
            Ok(handle) => handle,
            Err(reason) if reason == Flaw::Foreign.reason() => return Err(Flaw::Foreign.into()),
            Err(reason) => return Err(Refusal { reason, kind: LoadErrorKind::Broken }),
        };
        for part in &needs.parts {
            match open(part) {
                Ok(handle) => others.push(handle),
                Err(reason) => return Err(Refusal::broken_need(part, &reason)),
            }
        }
        std::mem::forget(others);
        Ok(handle)
    }
}
