//! Walks the search order of [`Stage`].

mod majors;
mod needs;
mod open;
mod report;
mod system;

pub(super) use system::System;

use super::sibling::Sibling;
use super::wanted::Wanted;
use super::{Accepted, LoadError, LoadedLibrary, conflict, os};
use crate::discovery::file_names::{bare_name, existing};
use crate::discovery::install::Install;
use crate::discovery::machine::Unusable;
use crate::discovery::places::{Finder, Place, Stage};
use crate::discovery::target::{Os, Target};
use report::Report;
use std::path::{Path, PathBuf};

const OS: Os = Target::RUNNING.os;
const THIS_PROCESS: &str = "this process";

struct Opened {
    handle: os::Handle,
    path: PathBuf,
}

/// Each step of a search tells whether it has opened the library.
struct Search<'a> {
    wanted: Wanted,
    system: &'a System<'a>,
    report: Report,
    opened: Option<Opened>,
    /// The program chose the file, by linking or loading it itself.
    is_chosen: bool,
    /// The files that have been judged, sorted.
    tried: Vec<PathBuf>,
    /// Files that other users could have put there. A variable may still name their folder.
    exposed: Vec<PathBuf>,
    /// The folders looked in. If all fail, they are looked in again for other majors.
    folders: Vec<PathBuf>,
    /// Files of the right name in toolkits of other majors.
    put_off: Vec<PathBuf>,
}

/// Searches, unless the program has `given` the file.
#[cold]
#[inline]
pub(super) fn search(
    wanted: &Wanted,
    system: &System,
    given: Option<&Path>,
) -> Result<LoadedLibrary, LoadError> {
    if let Some(obstacle) = wanted.obstacle() {
        return Err(LoadError::unsupported(wanted, obstacle));
    }
    let _searching = conflict::Searching::start(wanted.vendor());
    let mut it = Search::new(*wanted, system);
    if os::is_privileged() {
        it.report.note("the environment", "ignored, because the program is set-uid");
    }
    it.adopt_copies();
    let has_span = majors::HAS_SPANS && !wanted.span.is_empty() && !wanted.spec.from_system;
    if has_span {
        it.over_span(given);
    } else if !it.for_major(wanted.accepted, given) {
        it.last_resort();
    }
    let Some(Opened { handle, path }) = it.opened.take() else {
        return Err(it.fail(given.is_some()));
    };
    Sibling::add(&it.wanted, &path, it.is_chosen);
    let major = it.wanted.accepted.toolkit_major;
    // Another thread has settled the SDK on another major meanwhile.
    if has_span && it.settled().is_some_and(|settled| settled.toolkit_major != major) {
        std::mem::forget(handle);
        return search(wanted, system, given);
    }
    Ok(LoadedLibrary::new(it.wanted, handle, path, std::mem::take(&mut it.report.attempts)))
}

impl<'a> Search<'a> {
    #[cold]
    #[inline]
    fn new(wanted: Wanted, system: &'a System<'a>) -> Self {
        Self {
            wanted,
            system,
            report: Report::default(),
            opened: None,
            is_chosen: false,
            tried: Vec::new(),
            exposed: Vec::new(),
            folders: Vec::new(),
            put_off: Vec::new(),
        }
    }

    #[cold]
    #[inline]
    fn for_major(&mut self, accepted: Accepted, given: Option<&Path>) -> bool {
        self.wanted.accepted = accepted;
        self.tried = Vec::new();
        match given {
            Some(path) => self.open_given(path),
            None => self.in_order(),
        }
    }

    #[inline]
    fn last_resort(&mut self) -> bool {
        std::mem::take(&mut self.put_off).iter().any(|path| self.open("last resort", path))
    }

    #[cold]
    #[inline]
    fn open_given(&mut self, path: &Path) -> bool {
        self.is_chosen = true;
        // Given a bare name, the system would start a search of its own. Given none, it would
        // hand back the program.
        let Ok(path) = &std::path::absolute(path) else {
            self.report.note_path("load_from", path, "not a usable path");
            return false;
        };
        self.open("load_from", path)
    }

    #[cold]
    #[inline]
    fn in_order(&mut self) -> bool {
        // What comes with the system is the system's choice, as for a C program.
        let from_system = self.wanted.spec.from_system;
        if self.in_process() || (from_system && self.through_system()) {
            return true;
        }
        for &stage in &Stage::ALL {
            if self.places(stage).iter().any(|place| self.in_place(stage, place))
                || (stage == Stage::System && !from_system && self.through_system())
            {
                return true;
            }
        }
        false
    }

    #[inline]
    fn names(&self) -> Vec<String> {
        self.wanted.spec.names(OS, self.wanted.accepted.major)
    }

    #[inline]
    fn namespace(&self) -> Option<&'static os::Namespace> {
        conflict::namespace_of(self.wanted.vendor())
    }

    #[inline]
    fn finder(&self) -> Finder<'_> {
        let libraries = std::slice::from_ref(&self.wanted.spec);
        Finder { machine: self.system.machine, vendor: self.wanted.vendor(), libraries }
    }

    #[cold]
    #[inline]
    fn in_process(&mut self) -> bool {
        let Wanted { spec, accepted, .. } = self.wanted;
        for name in &self.names() {
            let Some(path) = &self.system.copy_in_process(name, self.namespace()) else { continue };
            // Each toolkit may have its own NVVM in one process. Two copies of cuDNN would mix.
            if spec.line.is_toolkit() && self.is_in_another_toolkit(path) {
                self.put_off(THIS_PROCESS, path);
            } else if self.open(THIS_PROCESS, path) {
                // It may be here because the search has opened it for another module or thread.
                self.is_chosen = !Sibling::exists(spec.line.vendor, accepted.toolkit_major);
                return true;
            }
        }
        self.report.note(THIS_PROCESS, "has no usable copy loaded");
        false
    }

    #[cold]
    #[inline]
    fn is_in_another_toolkit(&self, file: &Path) -> bool {
        let (vendor, folders) = (self.wanted.vendor(), self.wanted.spec.folders);
        let Some(folder) = &os::real_folder(file) else { return false };
        let install = Install::around(vendor, Target::RUNNING, folder, folders);
        matches!(&install, Some(install) if self.fits(install) == Some(false))
    }

    /// Every folder that may be an install, in search order.
    fn installs(&self) -> impl Iterator<Item = Install> {
        let places = Stage::ALL.into_iter().flat_map(|stage| self.places(stage));
        places.flat_map(|place| place.installs.unwrap_or_default())
    }

    #[cold]
    #[inline]
    fn places(&self, stage: Stage) -> Vec<Place> {
        let Wanted { spec, accepted, .. } = self.wanted;
        let (name, installs) = match stage {
            Stage::Chosen | Stage::Found if !spec.from_system => {
                let mut installs = Vec::new();
                for it in &Sibling::of(spec.line.vendor) {
                    let is_of_stage = if stage == Stage::Chosen {
                        it.is_chosen
                    } else {
                        !it.is_chosen && it.line == spec.line
                    };
                    if is_of_stage && it.toolkit_major == accepted.toolkit_major {
                        installs.push(it.install.clone());
                    }
                }
                ("beside a loaded library", installs)
            }
            Stage::Shipped => ("shipped with the program", self.system.shipped(self.finder())),
            _ => return self.finder().places(stage),
        };
        vec![Place { name: name.to_owned(), installs: Ok(installs) }]
    }

    #[cold]
    #[inline]
    fn in_place(&mut self, stage: Stage, place: &Place) -> bool {
        let origin = if stage == Stage::Defaults { "default folder" } else { &place.name };
        if let Err(unusable) = &place.installs {
            match &(self.system.machine.variable)(&place.name) {
                Some(value) if *unusable != Unusable::Unset => {
                    self.report.note_path(origin, Path::new(value), unusable.reason())
                }
                _ => self.report.note(&place.name, unusable.reason()),
            }
        }
        // Within one place, a toolkit of the right major comes before what shows no major.
        let mut later = Vec::new();
        for install in place.installs() {
            let mut folders = install.folders_of(self.wanted.spec);
            let is_empty = self.files_in(&folders).is_empty();
            self.folders.append(&mut folders);
            if is_empty {
                // The root around `/lib` would say little.
                let folder = match &install.entry {
                    Some(entry) if stage == Stage::System => entry,
                    _ => &install.root,
                };
                self.report.note_path(origin, folder, "no usable file of that name");
            } else if self.fits(install) != Some(true) {
                later.push(install);
            } else if self.in_install(origin, install) {
                return true;
            }
        }
        later.iter().any(|install| self.in_install(origin, install))
    }

    #[inline]
    fn files_in(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        self.wanted.spec.files_in(OS, self.wanted.accepted.major, folders)
    }

    #[cold]
    #[inline]
    fn in_install(&mut self, origin: &str, install: &Install) -> bool {
        let is_of_other_major = self.fits(install) == Some(false);
        for file in &self.files_in(&install.folders_of(self.wanted.spec)) {
            if install.exposes(file) {
                self.report.note_path(origin, file, "other users can write there");
                self.exposed.push(file.clone());
            } else if !self.is_new(file) {
                continue;
            } else if is_of_other_major {
                self.put_off(origin, file);
            } else if self.open(origin, file) {
                return true;
            }
        }
        false
    }

    /// Whether a file of the wanted name in `install` goes with the wanted toolkit, if that shows.
    #[cold]
    #[inline]
    fn fits(&self, install: &Install) -> Option<bool> {
        let Wanted { spec, accepted, .. } = self.wanted;
        if spec.from_system || spec.is_named_by_toolkit() {
            return Some(true);
        }
        let majors = install.toolkit_majors();
        (!majors.is_empty()).then_some(majors.contains(&accepted.toolkit_major))
    }

    #[cold]
    #[inline]
    fn put_off(&mut self, origin: &str, file: &Path) {
        self.report.note_path(origin, file, "in a toolkit of another major version");
        // What a DLL imports is not read, so nothing would stop it from bringing that major in.
        if !(OS == Os::Windows && self.wanted.vendor().is_one_major_per_process) {
            self.put_off.push(file.to_owned());
        }
    }

    /// False from the second time on.
    #[cold]
    #[inline]
    fn is_new(&mut self, file: &Path) -> bool {
        let position = self.tried.binary_search_by(|tried| tried.as_os_str().cmp(file.as_os_str()));
        if let Err(position) = position {
            self.tried.insert(position, file.to_owned());
        }
        position.is_err()
    }

    #[cold]
    #[inline]
    fn fail(&mut self, was_given: bool) -> LoadError {
        let spec = self.wanted.spec;
        if !was_given && self.wanted.is_per_major() {
            for major in spec.line.plausible_majors.clone() {
                if let Some(path) = &self.system.major_in_process(spec, major, self.namespace())
                    && self.report.note_version(&self.wanted, spec.version_of_file(OS, path), path)
                {
                    self.report.note_path(THIS_PROCESS, path, open::OTHER_MAJOR);
                }
            }
            let mut files = spec.files_of_any_major(OS, &self.folders);
            // A bare name is never opened, but where it leads may explain the failure.
            if let Some(name) = self.names().first().and_then(|name| bare_name(name)) {
                for folder in &self.folders {
                    files.extend(existing(folder, name));
                }
            }
            for file in &files {
                self.report.note_version(&self.wanted, spec.version_of_file(OS, file), file);
            }
        }
        self.report.take_error(&self.wanted, was_given)
    }
}
