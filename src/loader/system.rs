//! The system loader: what it has open, and where it would look.

use super::binary::inspect;
use super::{OS, os};
use crate::discovery::file_names::{file_name, wildcard};
use crate::discovery::install::Install;
use crate::discovery::library::LibrarySpec;
use crate::discovery::machine::Machine;
use crate::discovery::places::Finder;
use crate::discovery::target::{Os, Target};
use crate::discovery::vendor::Vendor;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(super) struct System {
    pub machine: Machine<'static>,
    /// Where the system would look for a name, in its order. Some may be relative.
    pub folders: Vec<Install>,
    /// The files that have code in the process.
    pub files: Vec<PathBuf>,
    /// The shared library that this code is in, if any, and the program.
    callers: Vec<PathBuf>,
    /// That of the first caller.
    run_path: Vec<PathBuf>,
}

impl System {
    pub fn new(vendor: &'static Vendor) -> Self {
        // A set-uid program must not run code that its caller picks, be it by a variable or by a
        // hard link to the program in another folder.
        fn variable(name: &str) -> Option<OsString> {
            if os::is_privileged() { None } else { std::env::var_os(name) }
        }
        let callers = if os::is_privileged() { Vec::new() } else { os::callers() };
        let machine =
            Machine { target: Target::RUNNING, variable: &variable, root: Path::new("/") };
        let first = callers.first().and_then(|file| inspect(file).ok()?);
        let run_path = first.unwrap_or_default().run_path;
        let last =
            if OS == Os::Linux { vec!["/usr/lib64".into(), "/usr/lib".into()] } else { vec![] };
        let mut folders = Vec::new();
        for (list, is_named) in [
            (os::first_folders(), true),
            (machine.list_in(machine.library_path_variable()), true),
            (run_path.clone(), false),
            (machine.system_folders(), true),
            (last, true),
        ] {
            let installs = list.iter().map(|it| Install::only(vendor, Target::RUNNING, it));
            folders.extend(installs.map(|it| if is_named { it } else { it.guarded() }));
        }
        Self { machine, folders, files: os::files_in_process(), callers, run_path }
    }

    /// The folders of the calling module and of the program, their run path, and the wheels among
    /// which the module is installed.
    pub fn shipped(&self, finder: Finder) -> Vec<Install> {
        let own = self.callers.iter().filter_map(|file| file.parent());
        let folders = own.chain(self.run_path.iter().map(PathBuf::as_path));
        let install = |folder| Install::at(finder.vendor, Target::RUNNING, folder).guarded();
        let mut installs: Vec<_> = folders.filter(|it| it.is_absolute()).map(install).collect();
        if let Some(packages) =
            self.callers.iter().find_map(|it| Install::packages_above(it, usize::MAX))
        {
            installs.append(&mut finder.wheels(packages, Some(packages)));
        }
        installs
    }

    /// The open library that would serve an import of `name`.
    pub fn import_in_process(&self, name: &str) -> Option<PathBuf> {
        // Even for this question the system opens each file of the name, and would wait at a pipe.
        let is_odd = |it: &Install| it.root.join(name).metadata().is_ok_and(|it| !it.is_file());
        if self.folders.iter().any(is_odd) { None } else { os::copy_in_process(name) }
    }

    /// The same, or else a copy that a Python wheel has brought under a name of its own.
    pub fn copy_in_process(&self, name: &str) -> Option<PathBuf> {
        let is_copy = |file: &&PathBuf| file_name(file).is_some_and(|it| is_renamed(it, name));
        self.import_in_process(name).or_else(|| self.files.iter().find(is_copy).cloned())
    }

    /// The same, for a library's best name in one major.
    pub fn major_in_process(&self, spec: &LibrarySpec, major: u32) -> Option<PathBuf> {
        self.copy_in_process(spec.names(OS, major).first()?)
    }

    /// The file of a vendor's runtime of one major, if the process has one open.
    pub fn runtime_in_process(&self, vendor: &Vendor, major: u32) -> Option<PathBuf> {
        (vendor.landmarks)().iter().find_map(|spec| self.major_in_process(spec, major))
    }
}

/// Whether `file` is `name` with a hash after its stem, and maybe with more of its version, as in
/// `libcudart-1a2b3c4d.so.12.4.127`.
fn is_renamed(file: &str, name: &str) -> bool {
    let (file, name) = (file.to_ascii_lowercase(), name.to_ascii_lowercase());
    let check = || {
        let (stem, ending) = name.split_once('.')?;
        let (start, rest) = file.split_once('.')?;
        let (_, hash) = start.rsplit_once('-').filter(|(own, _)| wildcard(stem, own).is_some())?;
        let more = rest.strip_prefix(ending)?;
        let is_hash = hash.len() >= 8 && hash.bytes().all(|it| it.is_ascii_hexdigit());
        Some(is_hash && (more.is_empty() || more.starts_with('.')))
    };
    check().unwrap_or(false)
}
