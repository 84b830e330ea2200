//! Finds the installs of a line and their versions, in the loader's order. No vendor program is run.

mod libraries;

pub use libraries::is_for_target;

use super::directives::Directives;
use super::includes::{self, version_header};
use super::request::Request;
use super::{header_version, releases, watch};
use crate::discovery::install::Install;
use crate::discovery::library::LibrarySpec;
use crate::discovery::line::Line;
use crate::discovery::machine::{Machine, Unusable};
use crate::discovery::places::{Finder, Place, Stage};
use crate::discovery::vendor::Vendor;
use crate::discovery::version::{PartialVersion, Version};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The machine that builds.
pub struct Host<'a> {
    /// Where `/` is.
    pub root: &'a Path,
    /// Asks pkg-config for a package's variable.
    pub package_folder: &'a dyn Fn(&str, &str) -> Option<PathBuf>,
    /// Whether one of a vendor's APIs is linked.
    pub links: &'a dyn Fn(&Vendor) -> bool,
}

/// A folder that holds headers or libraries of an SDK.
pub struct Installed {
    pub includes: Vec<PathBuf>,
    pub library_folders: Vec<PathBuf>,
    pub header_version: Option<Version>,
    /// From the headers, or else from a library's file name.
    pub version: Option<PartialVersion>,
    /// The library whose name tells the most about the version.
    pub library: Option<PathBuf>,
    /// The majors of the vendor's toolkit that lie in the same install.
    pub toolkit_majors: Vec<u32>,
    pub stage: Stage,
    /// Counts the places of the search. One may have several installs.
    pub place: usize,
}

/// The lines of the enabled APIs, each after its toolkit, with their installs.
pub type Found = Vec<(&'static Line, Vec<Installed>)>;

pub fn detect(
    request: &Request,
    host: &Host,
    directives: &mut Directives,
) -> Result<Found, String> {
    let (is_allowed, mut found) = (is_allowed(request)?, Found::new());
    for api in &request.apis {
        for line in [api.line().vendor.toolkit, api.line()] {
            if found.iter().all(|it| it.0 != line) {
                let installed = is_allowed.then(|| installed(request, host, line, directives));
                found.push((line, installed.unwrap_or_default()));
            }
        }
    }
    Ok(found)
}

/// The installs of `line`, best first.
fn installed(
    request: &Request,
    host: &Host,
    line: &'static Line,
    directives: &mut Directives,
) -> Vec<Installed> {
    let mut own = Vec::new();
    request.apis_of(line).iter().for_each(|api| own.extend(api.libraries));
    let variable = |name: &str| variable(request, name);
    let machine = Machine { target: request.target, variable: &variable, root: host.root };
    let finder = Finder { machine, vendor: line.vendor, libraries: &own };
    let mut detector =
        Detector { request, finder, line, directives, installed: Vec::new(), places: 0 };
    // The program cannot ask pkg-config, so all that it can find comes first. But a linked program
    // does not search, and OpenCL's headers go with any loader.
    let asks_early = line.is_cumulative || (host.links)(line.vendor);
    for &stage in &Stage::ALL {
        if stage == Stage::Defaults && line.is_toolkit() && asks_early {
            detector.ask_pkg_config(host);
        }
        for place in &finder.places(stage) {
            detector.visit(stage, place);
        }
    }
    if line.is_toolkit() && !asks_early {
        detector.ask_pkg_config(host);
    }
    let mut installed = detector.installed;
    // Headers that an uninstall has left behind must not outrank what the program will load.
    if !own.iter().all(|spec| spec.from_system) {
        let is_left = |it: &mut Installed| it.stage == Stage::Defaults && it.library.is_none();
        let leftovers: Vec<_> = installed.extract_if(.., is_left).collect();
        installed.extend(leftovers.into_iter().map(|it| Installed { place: usize::MAX, ..it }));
    }
    watch_lists(request, machine, &installed);
    installed
}

/// Every folder that may have a library which comes without a toolkit.
pub fn folders_of(request: &Request, spec: &'static LibrarySpec) -> Vec<Vec<PathBuf>> {
    let variable = |name: &str| variable(request, name);
    let machine = Machine { target: request.target, variable: &variable, root: Path::new("/") };
    let finder = Finder { machine, vendor: spec.line.vendor, libraries: &[spec] };
    finder.installs().iter().map(|install| install.folders_of(spec)).collect()
}

pub fn is_allowed(request: &Request) -> Result<bool, String> {
    match request.setting("GPU_SYS_NO_DETECT").as_deref() {
        None | Some("0") => Ok(request.setting("DOCS_RS").is_none()),
        Some("1") => Ok(false),
        Some(other) => Err(format!("GPU_SYS_NO_DETECT is {other:?}. Valid values: 1, 0")),
    }
}

/// These lists differ between an editor and a shell, which would then keep undoing each other's builds.
fn variable(request: &Request, name: &str) -> Option<OsString> {
    match name {
        "PATH" | "LD_LIBRARY_PATH" => request.unwatched_variable(name),
        _ => request.variable(name),
    }
}

/// So such a list is watched only while it decides on the version.
fn watch_lists(request: &Request, machine: Machine, installed: &[Installed]) {
    let list = |install: &Installed| match install.stage {
        Stage::LibraryPath => Some(machine.library_path_variable()),
        Stage::Compiler => Some("PATH"),
        _ => None,
    };
    let first = |is_wanted: &dyn Fn(&Installed) -> bool| {
        installed.iter().find(|it| it.version.is_some() && is_wanted(it))
    };
    if let Some(decisive) = first(&|_| true)
        && let Some(name) = list(decisive)
        && first(&|it| list(it).is_none()).is_none_or(|it| it.version != decisive.version)
    {
        request.variable(name);
    }
}

struct Detector<'a> {
    request: &'a Request<'a>,
    finder: Finder<'a>,
    line: &'static Line,
    directives: &'a mut Directives,
    installed: Vec<Installed>,
    places: usize,
}

impl Detector<'_> {
    fn visit(&mut self, stage: Stage, place: &Place) {
        self.places += 1;
        let said = self.directives.0.len();
        let reason = match &place.installs {
            Ok(installs) => {
                let (line, own) = (self.line, self.finder.libraries);
                let headers: Vec<_> =
                    self.request.apis_of(line).iter().map(|api| api.header).collect();
                for install in installs {
                    let mut folders = install.library_folders();
                    for spec in own {
                        install
                            .homes_of(spec)
                            .iter()
                            .for_each(|it| folders.extend(it.library_folders()));
                    }
                    let includes = includes::folders(install, line, &headers, own);
                    self.examine(stage, install, includes, folders);
                }
                "it holds none of its headers, and no library for this target"
            }
            Err(Unusable::Unset) => return,
            Err(unusable) => unusable.reason(),
        };
        let is_named =
            stage == Stage::OwnVariables || (stage == Stage::Variables && self.line.is_toolkit());
        let has_warned = self.directives.0[said..].iter().any(|it| it.starts_with("warning="));
        if is_named && self.installed.is_empty() && !has_warned {
            let (name, title) = (&place.name, self.line.title);
            let value = self.request.setting(name).unwrap_or_default();
            self.directives.warn(&format!(
                "{name} does not name an install of {title}: {reason} ({value}). \
                 The search goes on; correct or unset {name}"
            ));
        }
    }

    fn ask_pkg_config(&mut self, host: &Host) {
        self.places += 1;
        let (vendor, mut includes, mut folders) = (self.line.vendor, Vec::new(), Vec::new());
        for package in vendor.packages {
            let folder = |name| (host.package_folder)(package, name).filter(|it| it.is_absolute());
            let has_headers =
                |it: &PathBuf| vendor.headers.iter().any(|name| it.join(name).exists());
            includes.extend(folder("includedir").filter(has_headers));
            folders.extend(folder("libdir"));
        }
        includes.dedup();
        let Some(folder) = folders.first().or(includes.first()) else { return };
        let install = Install::at(vendor, self.request.target, folder);
        // A default install keeps the rank that it has for the program.
        let has_it = |it: &Install| it.library_folders().contains(folder);
        let is_default =
            self.finder.places(Stage::Defaults).iter().any(|it| it.installs().iter().any(has_it));
        if self.line.is_cumulative || !is_default {
            self.examine(Stage::Variables, &install, includes, folders);
        }
    }

    /// Records the folders if they hold any of the line.
    fn examine(
        &mut self,
        stage: Stage,
        install: &Install,
        mut includes: Vec<PathBuf>,
        mut folders: Vec<PathBuf>,
    ) {
        for list in [&mut includes, &mut folders] {
            list.retain(|folder| install.exposure(folder).is_none());
        }
        let (library, named) = libraries::find(self.request, self.line, install, &folders);
        // In a cross build, what nobody named and has nothing for the target is the host's own.
        let is_named = matches!(stage, Stage::OwnVariables | Stage::Variables | Stage::Environment);
        if library.is_none() && (includes.is_empty() || (self.request.is_cross && !is_named)) {
            return;
        }
        let header = version_header(self.line, &includes);
        let header_version = header.as_ref().and_then(|file| self.read_version(file));
        let version = header_version.map(Into::into).or(named.map(|it| self.line.significant(it)));
        let toolkit_majors = if self.line.is_toolkit() { vec![] } else { install.toolkit_majors() };
        let mut installed = Installed {
            includes,
            library_folders: folders,
            header_version,
            version,
            library,
            toolkit_majors,
            stage,
            place: self.places,
        };
        let root = if install.is_one_folder() { None } else { Some(&*install.root) };
        watch::install(self.request, self.line, root, &installed, self.directives);
        if header.is_some() && header_version.is_none() {
            installed.includes.clear();
        }
        if !version.is_some_and(|version| self.is_too_old(version, install)) {
            self.installed.push(installed);
        }
    }

    fn is_too_old(&mut self, version: PartialVersion, install: &Install) -> bool {
        let (line, title) = (self.line, self.line.title);
        let oldest = releases::shipped(line).first().map_or(0, |it| it.major);
        let is_too_old = line.is_toolkit() && version.major < oldest;
        if is_too_old && self.installed.is_empty() {
            let root = install.root.canonicalize().unwrap_or(install.root.clone());
            self.directives.warn(&format!(
                "{title} {version} in {} is passed over. The oldest that gpu-sys supports is {title} {oldest}",
                root.display()
            ));
        }
        is_too_old
    }

    fn read_version(&mut self, header: &Path) -> Option<Version> {
        let text = std::fs::read(header).unwrap_or_default();
        let version = header_version::parse(self.line, &String::from_utf8_lossy(&text));
        if version.is_none() && self.installed.is_empty() {
            self.directives.warn(&format!(
                "cannot read a version from {}, so these headers are not used. \
                 Repair the install, or set {}",
                header.display(),
                self.line.version_variable(),
            ));
        }
        version
    }
}
