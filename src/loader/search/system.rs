//! The system loader: what it has open, where it would look, and asking it.

use super::{OS, Search, os};
use crate::discovery::elf::{Flaw, flaw_of};
use crate::discovery::file_names::existing;
use crate::discovery::install::Install;
use crate::discovery::library::LibrarySpec;
use crate::discovery::machine::Machine;
use crate::discovery::places::Finder;
use crate::discovery::target::{Os, Target};
use crate::discovery::vendor::Vendor;
use crate::loader::dynamic::inspect;
use std::path::{Path, PathBuf};

const SYSTEM: &str = "system loader";
const RELATIVE: &str = "reached through the working directory";
/// Windows' own search includes the working directory, so it is given only full paths.
const IS_ASKED_BY_NAME: bool = !matches!(OS, Os::Windows);

pub(in crate::loader) struct System<'a> {
    pub machine: Machine<'a>,
    /// The shared library that this code is in, if any, and the program.
    callers: Vec<PathBuf>,
    /// That of the first caller.
    run_path: Vec<PathBuf>,
    /// Where the system would look for a name, in its order. Some may be relative.
    folders: Vec<PathBuf>,
}

impl<'a> System<'a> {
    #[cold]
    #[inline]
    pub fn new(machine: Machine<'a>) -> Self {
        let (callers, run_path, folders) = (Vec::new(), Vec::new(), os::first_folders());
        let mut system = Self { machine, callers, run_path, folders };
        // A hard link can put a set-uid program into any folder.
        if !os::is_privileged() {
            system.add_caller(os::calling_module());
            system.add_caller(std::env::current_exe().ok());
        }
        system.folders.append(&mut machine.list_in(machine.library_path_variable()));
        for folder in &system.run_path {
            system.folders.push(folder.clone());
        }
        system.folders.append(&mut machine.system_folders());
        if IS_ASKED_BY_NAME {
            system.folders.push(machine.root.join("usr/lib64"));
            system.folders.push(machine.root.join("usr/lib"));
        }
        system
    }

    #[cold]
    #[inline]
    fn add_caller(&mut self, file: Option<PathBuf>) {
        if let Some(file) = file
            && file.is_absolute()
        {
            if self.callers.is_empty()
                && let Ok(elf) = &mut inspect(&file)
            {
                self.run_path.append(&mut elf.run_path);
            }
            self.callers.push(file);
        }
    }

    /// The folders of the calling module and of the program, their run path, and the wheels among
    /// which the module is installed.
    #[cold]
    #[inline]
    pub(super) fn shipped(&self, finder: Finder) -> Vec<Install> {
        let mut installs = Vec::new();
        let mut add = |folder: &Path| {
            if folder.is_absolute() {
                installs.push(Install::at(finder.vendor, Target::RUNNING, folder).guarded());
            }
        };
        for file in &self.callers {
            add(file.parent().unwrap_or(Path::new("")));
        }
        for folder in &self.run_path {
            add(folder);
        }
        for file in &self.callers {
            if let Some(packages) = Install::packages_above(file, usize::MAX) {
                installs.extend(finder.wheels(packages, Some(packages)));
                break;
            }
        }
        installs
    }

    /// The file that the system would open for `name`, which may be a full path.
    #[cold]
    #[inline]
    #[allow(dead_code, reason = "for a build with HIP and OpenCL")]
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        for folder in &self.folders {
            let file = folder.join(name);
            if file.is_absolute() && file.is_file() && flaw_of(&file, Target::RUNNING).is_none() {
                return Some(file);
            }
        }
        None
    }

    /// The file of the library of that name, if the process has one open.
    #[cold]
    #[inline]
    pub fn copy_in_process(
        &self,
        name: &str,
        namespace: Option<&os::Namespace>,
    ) -> Option<PathBuf> {
        // Even for this question the system opens each file of the name, and would wait at a pipe.
        let is_odd =
            |folder: &PathBuf| matches!(folder.join(name).metadata(), Ok(it) if !it.is_file());
        if IS_ASKED_BY_NAME && self.folders.iter().any(is_odd) {
            return None;
        }
        match os::Handle::already_open(name, namespace)?.path() {
            None => Some(name.into()),
            path => path,
        }
    }

    /// The same, for a library's best name in one major.
    #[cold]
    #[inline]
    pub fn major_in_process(
        &self,
        spec: &LibrarySpec,
        major: u32,
        namespace: Option<&os::Namespace>,
    ) -> Option<PathBuf> {
        self.copy_in_process(spec.names(OS, major).first()?, namespace)
    }

    /// The file of a vendor's runtime of one major, if the process has one open.
    #[cold]
    #[inline]
    pub fn runtime_in_process(
        &self,
        vendor: &Vendor,
        major: u32,
        namespace: Option<&os::Namespace>,
    ) -> Option<PathBuf> {
        (vendor.landmarks)().iter().find_map(|spec| self.major_in_process(spec, major, namespace))
    }
}

impl Search<'_> {
    #[cold]
    #[inline]
    pub(super) fn through_system(&mut self) -> bool {
        for name in &self.names() {
            if IS_ASKED_BY_NAME && self.by_name(name) {
                return true;
            }
            // The system stops at its first match, usable or not. Go on where it would have.
            for folder in &self.system.folders {
                if folder.is_absolute() && self.in_system_folder(folder, name) {
                    return true;
                }
            }
        }
        false
    }

    #[cold]
    #[inline]
    fn in_system_folder(&mut self, folder: &Path, name: &str) -> bool {
        let files = existing(folder, name);
        if files.is_empty() && !IS_ASKED_BY_NAME {
            self.report.note_path(SYSTEM, folder, "no usable file of that name");
        }
        files
            .iter()
            .any(|it| !self.exposed.contains(it) && self.is_new(it) && self.open(SYSTEM, it))
    }

    /// Has the system search for `name`, unless it could run a file that must not be used.
    #[cold]
    #[inline]
    fn by_name(&mut self, name: &str) -> bool {
        let bare = Path::new(name);
        let opened = match &self.hazard(name) {
            Some(hazard) => Err(format!("not asked, because it could find one that is {hazard}")),
            None => match self.choose_namespace(bare) {
                Ok(()) => os::Handle::open(bare, self.namespace()),
                Err(refusal) => Err(refusal.reason),
            },
        };
        let outcome = match &opened {
            Ok(handle) => match &handle.path() {
                Some(path) if path.is_relative() => RELATIVE,
                Some(path) => return self.open(SYSTEM, path),
                None => return self.open(SYSTEM, bare),
            },
            Err(reason) => reason,
        };
        self.report.note_path(SYSTEM, bare, outcome);
        false
    }

    #[cold]
    #[inline]
    fn hazard(&mut self, name: &str) -> Option<String> {
        for folder in &self.system.folders {
            let file = folder.join(name);
            if !folder.is_absolute() {
                if os::may_find_in(folder, name) {
                    return Some(RELATIVE.to_owned());
                }
            } else if file.exists() {
                match self.judge(&file) {
                    Err(refusal) if refusal.reason == Flaw::Foreign.reason() => {}
                    Err(refusal) => return Some(refusal.reason),
                    // The search has been in these folders, and has had its reasons.
                    Ok(_) if !self.wanted.spec.from_system => {
                        return Some("passed over".to_owned());
                    }
                    Ok(_) => {}
                }
            }
        }
        None
    }
}
