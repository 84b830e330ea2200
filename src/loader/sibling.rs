//! Where the libraries in the process came from, which keeps an SDK to one install and one major.

use super::published::Published;
use super::wanted::Wanted;
use crate::discovery::install::Install;
use crate::discovery::line::Line;
use crate::discovery::target::Target;
use crate::discovery::vendor::Vendor;
use std::path::Path;

/// One entry of a list that only grows.
pub(super) struct Sibling {
    pub line: &'static Line,
    pub toolkit_major: u32,
    pub install: Install,
    /// The program chose it, by linking or loading it itself.
    pub is_chosen: bool,
    next: Published<Sibling>,
}

static FIRST: Published<Sibling> = Published::new();

impl Sibling {
    /// Records that the library at `path` is in the process.
    #[cold]
    #[inline]
    pub fn add(wanted: &Wanted, path: &Path, is_chosen: bool) {
        let (spec, vendor) = (wanted.spec, wanted.vendor());
        if spec.from_system {
            return;
        }
        let Some(folder) = super::os::real_folder(path) else { return };
        let install = Install::holding(vendor, Target::RUNNING, &folder, spec);
        let (line, toolkit_major) = (spec.line, wanted.accepted.toolkit_major);
        let sibling = Sibling { line, toolkit_major, install, is_chosen, next: Published::new() };
        let sibling = &*Box::leak(Box::new(sibling));
        let mut last = FIRST.offer(sibling);
        while !std::ptr::eq(last, sibling) {
            last = last.next.offer(sibling);
        }
    }

    /// Oldest first.
    #[cold]
    #[inline]
    pub fn of(vendor: &Vendor) -> Vec<&'static Sibling> {
        let (mut siblings, mut link) = (Vec::new(), &FIRST);
        while let Some(sibling) = link.get() {
            if sibling.line.vendor == vendor {
                siblings.push(sibling);
            }
            link = &sibling.next;
        }
        siblings
    }

    #[inline]
    pub fn exists(vendor: &Vendor, toolkit_major: u32) -> bool {
        Self::of(vendor).iter().any(|it| it.toolkit_major == toolkit_major)
    }
}
