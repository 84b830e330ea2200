//! What a program is told when a library cannot be loaded.

use super::wanted::Wanted;
use std::ffi::{CStr, CString};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// One place that the search tried, and what came of it.
pub struct Attempt {
    pub(super) place: String,
    pub(super) outcome: String,
}

impl Attempt {
    /// A variable, a folder or a file.
    #[inline]
    pub fn place(&self) -> &str {
        &self.place
    }

    /// What was found there, or why it was passed over.
    #[inline]
    pub fn outcome(&self) -> &str {
        &self.outcome
    }
}

impl fmt::Display for Attempt {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.outcome)
    }
}

impl fmt::Debug for Attempt {
    #[inline]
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
    /// [`load_from`](crate::Library::load_from) was called after another file had been loaded.
    AlreadyLoaded,
}

/// A library could not be loaded. Its text says what was wanted, each place tried with the
/// reason, and the fix.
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
    #[inline]
    pub fn kind(&self) -> LoadErrorKind {
        self.0.kind
    }

    /// Each place that was tried, in order.
    #[inline]
    pub fn attempts(&self) -> &[Attempt] {
        &self.0.attempts
    }

    #[inline]
    pub(super) fn as_c_str(&self) -> &CStr {
        &self.0.text
    }

    #[inline]
    pub(super) fn already_loaded(wanted: &Wanted, given: &Path, open: &Path) -> Self {
        let (title, given, open) = (wanted.spec.title, given.display(), open.display());
        let text = format!(
            "cannot load {title} from {given}: it is already loaded from {open}.\n\
             Call load_from before any other use of the library."
        );
        Self::new(LoadErrorKind::AlreadyLoaded, text, Vec::new())
    }

    #[inline]
    pub(super) fn unsupported(wanted: &Wanted, obstacle: &str) -> Self {
        let text = format!("cannot load {}: {obstacle}", wanted.spec.title);
        Self::new(LoadErrorKind::Unsupported, text, Vec::new())
    }

    #[cold]
    #[inline]
    pub(super) fn new(kind: LoadErrorKind, text: String, attempts: Vec<Attempt>) -> Self {
        let text = match CString::new(text) {
            Ok(text) => text,
            Err(_) => c"cannot load a library from a path with a NUL in it".into(),
        };
        Self(Arc::new(Failure { kind, text, attempts }))
    }
}

impl fmt::Display for LoadError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text.to_string_lossy())
    }
}

/// The same as `Display`, so that `unwrap` and a `main` that returns it stay readable.
impl fmt::Debug for LoadError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}
