//! What the build script finds and decides on fake machines, short of writing the source.

mod agreement;
mod layouts;
mod lines;
mod parsers;
mod places;
mod selection;

use crate::support::tree::Tree;
use anyhow::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;
use xtask::build::announce;
use xtask::build::api::Api;
use xtask::build::detect::{self, Host};
use xtask::build::directives::Directives;
use xtask::build::plan::{self, Generate};
use xtask::build::releases::shipped;
use xtask::build::request::Request;
use xtask::checkout;
use xtask::discovery::line::{Line, VersionMacros};
use xtask::discovery::version::{PartialVersion, Version};
use xtask::harness::Trial;
use xtask::import::store::Store;
use xtask::import::table::outline;
use xtask::table::apis;

pub fn trials() -> Vec<Trial> {
    let all = [
        agreement::trials,
        layouts::trials,
        lines::trials,
        parsers::trials,
        places::trials,
        selection::trials,
    ];
    all.into_iter().flat_map(|trials| trials()).collect()
}

/// Every API, as the build script knows it.
pub fn outlines() -> &'static [Api] {
    static ALL: LazyLock<Vec<Api>> = LazyLock::new(|| {
        let store = Store::of(checkout());
        apis::apis().filter_map(|api| outline(&store, api).expect("it is readable")).collect()
    });
    &ALL
}

/// A build on a machine whose `/` is a tree.
#[derive(Clone)]
pub struct Build<'a> {
    tree: &'a Tree,
    variables: BTreeMap<String, OsString>,
    /// What pkg-config gives as every package's `libdir`.
    package: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Decided {
    pub directives: Vec<String>,
    pub warnings: Vec<String>,
    pub watched: Vec<String>,
    /// The version of each module, by its path.
    pub modules: BTreeMap<String, String>,
    /// Each API that was generated, with the folders that it was generated from.
    pub generated: BTreeMap<&'static str, Vec<PathBuf>>,
}

impl<'a> Build<'a> {
    pub fn new(tree: &'a Tree, features: &[&str]) -> Self {
        let build = Self { tree, variables: BTreeMap::new(), package: None }
            .env("CARGO_CFG_TARGET_OS", "linux")
            .env("CARGO_CFG_TARGET_ARCH", std::env::consts::ARCH)
            .env("CARGO_CFG_TARGET_POINTER_WIDTH", "64")
            .env("OUT_DIR", "/absent");
        features.iter().fold(build, |build, name| build.feature(name))
    }

    /// Turns on a feature, and as Cargo would, those that an API needs.
    pub fn feature(self, name: &str) -> Self {
        let needs = apis::named(name).map_or(&[][..], |api| api.needs);
        let build = self.env(&format!("CARGO_FEATURE_{}", name.to_uppercase()), "1");
        needs.iter().fold(build, |build, name| build.feature(name))
    }

    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.insert(name.to_owned(), value.into());
        self
    }

    /// Sets a variable to a folder of the tree.
    pub fn at(self, name: &str, folder: &str) -> Self {
        let folder = self.tree.at(folder);
        self.env(name, folder)
    }

    pub fn try_run(&self) -> Result<Decided, String> {
        let environment = |name: &str| self.variables.get(name).cloned();
        let (request, mut directives) =
            (Request::new(outlines(), &environment), Directives::default());
        let package_folder =
            |_: &str, name: &str| self.package.clone().filter(|_| name == "libdir");
        let host =
            Host { root: self.tree.root(), package_folder: &package_folder, links: &|_| false };
        let found = detect::detect(&request, &host, &mut directives)?;
        let generated = RefCell::new(BTreeMap::new());
        let generate: Generate = &|_, api, _, includes, _| {
            generated.borrow_mut().insert(api.name, includes.to_vec());
            Ok(())
        };
        let generate = request.has_feature("bindgen").then_some(generate);
        let plan = plan::plan(&request, &found, generate, &mut directives)?;
        announce::announce(&request, &plan, &mut directives);
        let warnings = directives.0.iter().filter_map(|it| it.strip_prefix("warning="));
        Ok(Decided {
            warnings: warnings.map(str::to_owned).collect(),
            directives: directives.0,
            watched: request.variables_read(),
            modules: plan.modules.iter().map(|it| (it.path(), it.version.to_string())).collect(),
            generated: generated.into_inner(),
        })
    }

    #[track_caller]
    pub fn run(&self) -> Decided {
        self.try_run().expect("the build succeeds")
    }
}

impl Decided {
    /// The value that dependents get as `DEP_GPU_SYS_*`, for a key such as `hip_version`.
    pub fn metadata(&self, key: &str) -> Option<&str> {
        self.directives.iter().find_map(|it| it.strip_prefix(&format!("metadata={key}=")))
    }

    /// Requires this version of the line, and no warning.
    #[track_caller]
    pub fn assert_silent(&self, line: &str, version: &str) {
        assert_eq!(
            (self.metadata(&format!("{line}_version")), &self.warnings[..]),
            (Some(version), &[][..])
        );
    }

    /// Requires this version of the line, and one warning that has all of `words`.
    #[track_caller]
    pub fn assert_warns(&self, line: &str, version: &str, words: &[&str]) {
        let warnings = &self.warnings;
        assert_eq!(self.metadata(&format!("{line}_version")), Some(version), "{warnings:?}");
        let is_right = |warning: &String| words.iter().all(|word| warning.contains(word));
        assert!(
            matches!(&warnings[..], [only] if is_right(only)),
            "wanted {words:?} in {warnings:?}"
        );
    }
}

/// Writes the header that tells a line's version, into the install at `root`.
pub fn headers(tree: &Tree, root: &str, line: &Line, version: &str) -> Result<String> {
    let version = PartialVersion::parse(version).expect("a version").padded();
    let Version { major, minor, patch } = version;
    let define = |name: &str, value: u32| format!("#define {} {value}\n", name.replace('*', ""));
    let text = match line.macros {
        VersionMacros::Parts(names) | VersionMacros::FirstThree(names) => {
            names.iter().zip([major, minor, patch]).map(|(name, part)| define(name, part)).collect()
        }
        VersionMacros::Number(names, encoding) => define(names[0], encoding.encode(version)),
        VersionMacros::EachDefined(prefix) => define(&format!("{prefix}{major}_{minor}"), 1),
    };
    tree.file(&format!("{root}/include/{}", line.headers[0]), text)
}

pub fn newest(line: &Line) -> String {
    shipped(line).last().expect("every line has a shipped version").to_string()
}
