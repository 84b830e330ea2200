//! Where the libraries in the process came from, which keeps an SDK to one install and one major.

use super::published::Published;
use crate::discovery::library::LibrarySpec;
use crate::discovery::vendor::Vendor;
use std::path::{Path, PathBuf};

/// One entry of a list that only grows.
pub(super) struct Sibling {
    pub spec: &'static LibrarySpec,
    pub path: PathBuf,
    /// `None` unless the file shows it.
    pub toolkit_major: Option<u32>,
    /// The program chose it, by linking or loading it itself.
    pub is_chosen: bool,
    next: Published<Sibling>,
}

static FIRST: Published<Sibling> = Published::new();

impl Sibling {
    /// Records that the library at `path` is in the process.
    pub fn add(spec: &'static LibrarySpec, path: &Path, major: Option<u32>, is_chosen: bool) {
        let (path, next) = (path.to_owned(), Published::new());
        let sibling =
            &*Box::leak(Box::new(Self { spec, path, toolkit_major: major, is_chosen, next }));
        let mut last = FIRST.offer(sibling);
        while !std::ptr::eq(last, sibling) {
            last = last.next.offer(sibling);
        }
    }

    /// Oldest first, without those that belong to the system.
    pub fn of(vendor: &Vendor) -> impl Iterator<Item = &'static Sibling> {
        let all = std::iter::successors(FIRST.get(), |it| it.next.get());
        all.filter(move |it| it.spec.line.vendor == vendor && !it.spec.from_system)
    }

    pub fn goes_with(&self, toolkit_major: u32) -> bool {
        self.toolkit_major.is_none_or(|it| it == toolkit_major)
    }
}
