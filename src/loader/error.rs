//! What a program is told when a library cannot be loaded.

use crate::discovery::library::LibrarySpec;
use std::ffi::{CStr, CString};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// One place that the search tried, and what came of it.
pub struct Attempt {
    place: String,
    outcome: String,
    /// The place without what led to it.
    pub(super) short: String,
    pub(super) fold: Option<Fold>,
}

/// The line of an error's text that a place shares with others.
#[derive(Clone, Copy)]
pub(super) enum Fold {
    Unset,
    Absent,
}

impl Attempt {
    pub(super) fn new(place: &str, outcome: &str) -> Self {
        Self {
            place: place.to_owned(),
            outcome: outcome.to_owned(),
            short: place.to_owned(),
            fold: None,
        }
    }

    pub(super) fn at(path: &Path, origin: &str, outcome: &str) -> Self {
        let path = path.to_string_lossy();
        Self { place: format!("{path} ({origin})"), ..Self::new(&path, outcome) }
    }

    pub(super) fn folded(self, fold: Fold) -> Self {
        Self { fold: Some(fold), ..self }
    }

    /// A variable, a folder or a file.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// What was found there, or why it was passed over.
    pub fn outcome(&self) -> &str {
        &self.outcome
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.outcome)
    }
}

impl fmt::Debug for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a library could not be loaded, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// The machine does not have it.
    NotFound,
    /// The machine has it only for another major than that of the bindings.
    OtherMajor,
    /// A file of the right major is there, but it is damaged or lacks something that it needs.
    Broken,
    /// This program cannot use it, whatever is installed: it has 32 bits, is linked statically, or
    /// holds a library that this one would crash with.
    Unsupported,
    /// [`load_from`](crate::Library::load_from) was called after another file had been loaded, or
    /// the process has a part of another copy.
    AlreadyLoaded,
}

/// A library could not be loaded. Its text says what was wanted, why that failed and what to do,
/// and then which places were tried.
#[derive(Clone)]
pub struct LoadError(Arc<Failure>);

struct Failure {
    kind: LoadErrorKind,
    /// A C string, because the APIs' error-string functions hand it out.
    text: CString,
    attempts: Vec<Attempt>,
}

impl LoadError {
    /// The cause.
    pub fn kind(&self) -> LoadErrorKind {
        self.0.kind
    }

    /// Each place that was tried, in order.
    pub fn attempts(&self) -> &[Attempt] {
        &self.0.attempts
    }

    pub(super) fn as_c_str(&self) -> &CStr {
        &self.0.text
    }

    pub(super) fn already_loaded(spec: &LibrarySpec, given: &Path, open: &Path) -> Self {
        let (title, given, open) = (spec.title, given.display(), open.display());
        let text = format!(
            "cannot load {title} from {given}: it is already loaded from {open}.\n\
             Call load_from before any other use of the library."
        );
        Self::new(LoadErrorKind::AlreadyLoaded, text, Vec::new())
    }

    pub(super) fn unsupported(spec: &LibrarySpec, obstacle: &str) -> Self {
        let text = format!("cannot load {}: {obstacle}", spec.title);
        Self::new(LoadErrorKind::Unsupported, text, Vec::new())
    }

    pub(super) fn new(kind: LoadErrorKind, text: String, attempts: Vec<Attempt>) -> Self {
        let text = match CString::new(text) {
            Ok(text) => text,
            Err(_) => c"cannot load a library from a path with a NUL in it".into(),
        };
        Self(Arc::new(Failure { kind, text, attempts }))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text.to_string_lossy())
    }
}

/// The same as `Display`, so that `unwrap` and a `main` that returns it stay readable.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}
