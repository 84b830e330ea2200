//! Finds installs, in one order for the build and for the program. It looks in known places, and
//! never walks a tree.
//!
//! Every user compiles this twice, so it keeps to plain loops. docs/architecture.md says why.

mod file;
mod install;
mod lists;

#[allow(unused_imports, reason = "for the build script")]
pub use file::elf_machine;
pub use file::{Elf, Flaw, flaw_of, inspect};
pub use install::Install;

use crate::table::file_names::{add_existing, existing, file_name};
use crate::table::library::LibrarySpec;
use crate::table::target::{Os, Target};
use crate::table::vendors::Vendor;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// All that discovery may ask about its surroundings.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub target: Target,
    /// Reads an environment variable.
    pub variable: &'a dyn Fn(&str) -> Option<OsString>,
    /// Where `/` is.
    pub root: &'a Path,
}

/// A step of the search. Three exist only in a running program, and the loader fills them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The variables of one library, such as `CUDNN_PATH`.
    OwnVariables,
    /// The install of a library that the program itself has put into the process.
    Chosen,
    /// The vendor's variables.
    Variables,
    /// What was shipped with the program.
    Shipped,
    /// An active Python or conda environment.
    Environment,
    /// The install in which the search has found another library of the line.
    Found,
    LibraryPath,
    /// The install whose compiler is on `PATH`.
    Compiler,
    /// The default install folders.
    Defaults,
    /// The folders that the system loader is set up with.
    System,
    /// The wheels of `pip install --user`.
    UserPackages,
}

impl Stage {
    pub const ALL: [Stage; 11] = [
        Stage::OwnVariables,
        Stage::Chosen,
        Stage::Variables,
        Stage::Shipped,
        Stage::Environment,
        Stage::Found,
        Stage::LibraryPath,
        Stage::Compiler,
        Stage::Defaults,
        Stage::System,
        Stage::UserPackages,
    ];

    /// Gives `visit` each install in search order, until it returns true.
    #[cold]
    #[inline]
    pub fn visit_installs(
        places: &dyn Fn(Stage) -> Vec<Place>,
        visit: &mut dyn FnMut(&Install) -> bool,
    ) {
        for &stage in &Self::ALL {
            for place in &places(stage) {
                for install in place.installs() {
                    if visit(install) {
                        return;
                    }
                }
            }
        }
    }
}

/// A place that was looked at.
#[derive(Debug)]
pub struct Place {
    /// The variable that named it, or else the folder's pattern or a description.
    pub name: String,
    /// The folders there that may be installs, or why there are none.
    pub installs: Result<Vec<Install>, Unusable>,
}

impl Place {
    #[inline]
    pub fn installs(&self) -> &[Install] {
        if let Ok(installs) = &self.installs { installs } else { &[] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    Unset,
    /// It would depend on the working directory.
    Relative,
    NoFolder,
}

impl Unusable {
    #[cold]
    #[inline]
    pub fn reason(&self) -> &'static str {
        match self {
            Unusable::Unset => "not set",
            Unusable::Relative => "not an absolute path",
            Unusable::NoFolder => "no such folder",
        }
    }
}

/// Of adding the installs of one place to a list.
type Outcome = Result<(), Unusable>;

/// The search for some libraries of one vendor.
#[derive(Clone, Copy)]
pub struct Finder<'a> {
    pub machine: Machine<'a>,
    pub vendor: &'static Vendor,
    pub libraries: &'a [&'static LibrarySpec],
}

impl Finder<'_> {
    /// Every folder that may be an install, in search order.
    #[allow(dead_code, reason = "for the build script")]
    #[cold]
    #[inline]
    pub fn installs(&self) -> Vec<Install> {
        let mut installs = Vec::new();
        Stage::visit_installs(&|stage| self.places(stage), &mut |install| {
            installs.push(install.clone());
            false
        });
        installs
    }

    #[cold]
    #[inline]
    pub fn places(&self, stage: Stage) -> Vec<Place> {
        let Self { machine, vendor, libraries } = *self;
        let mut places = Vec::new();
        let mut add = |name: &str, fill: &dyn Fn(&mut Vec<Install>) -> Outcome| {
            let mut installs = Vec::new();
            let installs = fill(&mut installs).map(|()| installs);
            places.push(Place { name: name.to_owned(), installs });
        };
        match stage {
            Stage::Chosen | Stage::Shipped | Stage::Found => {}
            Stage::OwnVariables => {
                for spec in libraries {
                    for name in spec.variables {
                        add(name, &|found| self.named_by(found, name));
                    }
                }
            }
            Stage::Variables => {
                for name in vendor.variables {
                    add(name, &|found| self.named_by(found, name));
                }
            }
            Stage::Environment => {
                for name in &["VIRTUAL_ENV", "CONDA_PREFIX"] {
                    add(name, &|found| self.in_environment(found, name));
                }
            }
            Stage::LibraryPath => {
                let name = machine.library_path_variable();
                add(name, &|found| self.at_each(found, &machine.list_in(name)));
            }
            Stage::Compiler => add("PATH", &|found| self.of_compiler(found)),
            Stage::Defaults => {
                let (base, patterns) = match machine.target.os {
                    Os::Windows => (machine.folder_in("ProgramFiles"), vendor.windows_defaults),
                    Os::Linux | Os::Apple => (Ok(machine.root.to_owned()), vendor.unix_defaults),
                };
                if let Ok(base) = &base {
                    for pattern in patterns {
                        let name = base.join(pattern);
                        add(&name.to_string_lossy(), &|found| self.matching(found, base, pattern));
                    }
                }
            }
            Stage::System => {
                add("system folder", &|found| self.at_each(found, &machine.system_folders()));
            }
            Stage::UserPackages => add("the user's Python packages", &|found| self.of_user(found)),
        }
        places
    }

    /// Adds the installs in Python's `site-packages`. `guard` is as in [`Install`].
    #[cold]
    #[inline]
    pub fn wheels(&self, found: &mut Vec<Install>, packages: &Path, guard: Option<&Path>) {
        let mut roots = Vec::new();
        add_each_existing(&mut roots, packages, self.vendor.wheels);
        // Otherwise these count as folders of the vendor's wheels, which tell the toolkit's major.
        if roots.is_empty() {
            for spec in self.libraries {
                add_each_existing(&mut roots, packages, spec.wheels);
            }
        }
        for root in &roots {
            self.under(found, root, guard);
        }
    }

    /// Adds `root`, followed by the installs inside it.
    #[cold]
    #[inline]
    fn under(&self, found: &mut Vec<Install>, root: &Path, guard: Option<&Path>) {
        let mut roots = vec![root.to_owned()];
        add_each_existing(&mut roots, root, self.vendor.nested);
        for root in &roots {
            let mut install = Install::new(self.vendor, self.machine.target, root.clone());
            install.guard = guard.map(Path::to_owned);
            found.push(install);
        }
    }

    #[inline]
    fn named_by(&self, found: &mut Vec<Install>, variable: &str) -> Outcome {
        self.under(found, &self.machine.folder_in(variable)?, None);
        Ok(())
    }

    #[cold]
    #[inline]
    fn matching(&self, found: &mut Vec<Install>, base: &Path, pattern: &str) -> Outcome {
        for root in &existing(base, pattern) {
            self.under(found, root, None);
        }
        if found.is_empty() { Err(Unusable::NoFolder) } else { Ok(()) }
    }

    #[cold]
    #[inline]
    fn at_each(&self, found: &mut Vec<Install>, folders: &[PathBuf]) -> Outcome {
        for folder in folders {
            if folder.is_absolute() && folder.is_dir() {
                found.push(Install::at(self.vendor, self.machine.target, folder));
            }
        }
        Ok(())
    }

    #[cold]
    #[inline]
    fn in_environment(&self, found: &mut Vec<Install>, variable: &str) -> Outcome {
        let prefix = self.machine.folder_in(variable)?;
        if self.machine.target.os == Os::Windows {
            // Only conda has this folder.
            let _ = self.matching(found, &prefix, "Library");
            self.in_pythons(found, &prefix, "Lib", None);
        } else {
            self.under(found, &prefix, None);
            self.in_pythons(found, &prefix, "lib/python*", None);
        }
        Ok(())
    }

    #[cold]
    #[inline]
    fn of_user(&self, found: &mut Vec<Install>) -> Outcome {
        let (home, below, python) = match self.machine.target.os {
            Os::Windows => ("APPDATA", "Python", "Python*"),
            Os::Linux | Os::Apple => ("HOME", ".local", "lib/python*"),
        };
        if let Ok(base) = &self.machine.folder_in("PYTHONUSERBASE") {
            self.in_pythons(found, base, python, Some(base));
        } else if let Ok(home) = &self.machine.folder_in(home) {
            self.in_pythons(found, &home.join(below), python, Some(home));
        }
        Ok(())
    }

    #[inline]
    fn in_pythons(&self, found: &mut Vec<Install>, base: &Path, name: &str, guard: Option<&Path>) {
        for python in &existing(base, name) {
            self.wheels(found, &python.join("site-packages"), guard);
        }
    }

    /// The install of the compiler that a shell would run.
    #[cold]
    #[inline]
    fn of_compiler(&self, found: &mut Vec<Install>) -> Outcome {
        // On Windows that folder holds the libraries too, and `PATH` has led there already.
        if self.machine.target.os != Os::Windows
            && let Some(compiler) = &self.compiler()
            && let Some(root) = compiler.parent().and_then(Path::parent)
            // The system's own is on every `PATH`, so it tells nothing of what the user wants.
            && *root != *self.machine.root.join("usr")
        {
            self.under(found, root, Some(root));
        }
        Ok(())
    }

    #[cold]
    #[inline]
    fn compiler(&self) -> Option<PathBuf> {
        let name = self.vendor.compiler?;
        for folder in &self.machine.list_in("PATH") {
            let link = folder.join(name);
            if folder.is_absolute()
                && let Ok(compiler) = link.canonicalize()
                // ccache's link passes the call on along `PATH`.
                && file_name(&compiler).unwrap_or("").starts_with(name)
                && !install::is_planted(&link)
            {
                return Some(compiler);
            }
        }
        None
    }
}

#[inline]
fn add_each_existing(found: &mut Vec<PathBuf>, folder: &Path, patterns: &[&str]) {
    for pattern in patterns {
        add_existing(found, folder, pattern);
    }
}

/// Appends `path`, unless the list has it.
#[inline]
pub fn add_new(paths: &mut Vec<PathBuf>, path: &Path) {
    if !has(paths, path) {
        paths.push(path.to_owned());
    }
}

#[inline]
pub fn has(paths: &[PathBuf], path: &Path) -> bool {
    paths.iter().any(|known| **known == *path)
}

/// The path with the system's own separators, and none at its end.
#[cold]
#[inline]
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        tidy.push(part);
    }
    tidy
}
