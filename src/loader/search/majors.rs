//! Keeps all of a portable module's libraries to one major of their toolkit.

use super::{Search, search};
use crate::discovery::library::LibrarySpec;
use crate::loader::Accepted;
use crate::loader::sibling::Sibling;
use crate::loader::wanted::Wanted;
use std::path::Path;

/// Without a portable module, choosing among majors need not be compiled.
pub(super) const HAS_SPANS: bool = cfg!(any(feature = "hip_portable", feature = "cuda_portable"));

impl Search<'_> {
    /// Tries each major that a portable module accepts.
    #[cold]
    #[inline]
    pub(super) fn over_span(&mut self, given: Option<&Path>) {
        let majors = self.majors_in_order();
        if !majors.iter().any(|&accepted| self.for_major(accepted, given)) {
            self.wanted.accepted = majors[0];
            self.last_resort();
        }
        if majors.len() > 1 {
            self.report.drop_repeats();
        }
    }

    /// The majors to try, best first. There is at least one.
    #[cold]
    #[inline]
    fn majors_in_order(&self) -> Vec<Accepted> {
        let span = self.wanted.span;
        if let Some(settled) = self.settled() {
            return vec![settled];
        }
        let mut found: Vec<Accepted> = Vec::new();
        let mut add = |major: u32| {
            for &accepted in span {
                if accepted.toolkit_major == major
                    && found.iter().all(|it| it.toolkit_major != major)
                {
                    found.push(accepted);
                }
            }
            found.len() == span.len()
        };
        self.installs().any(|install| install.toolkit_majors().iter().any(|&it| add(it)));
        for accepted in span {
            add(accepted.toolkit_major);
        }
        let newest = self.driver_major().unwrap_or(u32::MAX);
        let (mut served, mut others) = (Vec::new(), Vec::new());
        for &accepted in &found {
            if accepted.toolkit_major <= newest { &mut served } else { &mut others }.push(accepted);
        }
        served.append(&mut others);
        served
    }

    /// The major of the first library of the SDK that came into the process.
    #[inline]
    pub(super) fn settled(&self) -> Option<Accepted> {
        Sibling::of(self.wanted.vendor()).iter().find_map(|sibling| {
            self.wanted.span.iter().find(|it| it.toolkit_major == sibling.toolkit_major).copied()
        })
    }

    /// Before the first load from a toolkit, records a library of it that the program has opened.
    #[cold]
    #[inline]
    pub(super) fn adopt_copies(&self) {
        let (own, vendor) = (self.wanted.spec, self.wanted.vendor());
        for &accepted in self.wanted.all_accepted() {
            if own.from_system
                || Sibling::exists(vendor, accepted.toolkit_major)
                || (own.is_named_by_toolkit() && self.adopt(own, accepted))
            {
                continue;
            }
            for spec in (vendor.landmarks)() {
                if self.adopt(spec, accepted) {
                    break;
                }
            }
        }
    }

    /// Tells whether the process has the library.
    #[cold]
    #[inline]
    fn adopt(&self, spec: &'static LibrarySpec, accepted: Accepted) -> bool {
        let copy = self.system.major_in_process(spec, accepted.toolkit_major, self.namespace());
        if let Some(path) = &copy {
            Sibling::add(&Wanted { spec, accepted, ..self.wanted }, path, true);
        }
        copy.is_some()
    }

    /// The newest major that the driver serves. Asking does not initialise a GPU.
    #[inline]
    fn driver_major(&self) -> Option<u32> {
        let wanted = Wanted { spec: (self.wanted.vendor().driver)()?, span: &[], ..self.wanted };
        let driver = search(&wanted, self.system, None).ok()?;
        Some(Box::leak(Box::new(driver)).version()?.major)
    }
}
