//! What the build script decides, short of writing the source.

mod lines;
mod places;
mod selection;

use crate::detect::{self, Host, Installed};
use crate::directives::Directives;
use crate::harness::Trial;
use crate::model::catalog::Catalog;
use crate::model::item::Item;
use crate::model::releases::shipped;
use crate::plan::{self, NotGenerated, Sources};
use crate::request::Request;
use crate::table::api::Api;
use crate::table::apis;
use crate::table::lines::{Line, VersionMacros};
use crate::table::version::{PartialVersion, Version};
use crate::tree::Tree;
use crate::{announce, select};
use anyhow::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub fn trials() -> Vec<Trial> {
    [selection::trials(), places::trials(), lines::trials()].into_iter().flatten().collect()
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
        let (request, mut directives) = (Request::new(&environment), Directives::default());
        let package_folder =
            |_: &str, name: &str| self.package.clone().filter(|_| name == "libdir");
        let host =
            Host { root: self.tree.root(), package_folder: &package_folder, links: &|_| false };
        let mut found = Vec::new();
        for line in request.lines() {
            found.push((line, detect::detect(&request, &host, line, &mut directives)?));
        }
        let sources = Shipped::default();
        let plan = plan::plan(&request, &found, &sources)?;
        plan.warnings.iter().for_each(|warning| directives.warn(warning));
        announce::announce(&request, &plan, &mut directives);
        Ok(Decided {
            warnings: directives.warnings().into_iter().map(str::to_owned).collect(),
            directives: directives.0,
            watched: request.variables_read(),
            modules: plan.modules.iter().map(|it| (it.path(), it.version.to_string())).collect(),
            generated: sources.0.into_inner(),
        })
    }

    #[track_caller]
    pub fn run(&self) -> Decided {
        self.try_run().expect("the build succeeds")
    }
}

/// Gives the catalog's items, also in place of generated ones.
#[derive(Default)]
struct Shipped(RefCell<BTreeMap<&'static str, Vec<PathBuf>>>);

impl Sources for Shipped {
    fn catalog(&self, api: &Api) -> Result<String, String> {
        let path = format!("{}/catalog/{}.txt", env!("CARGO_MANIFEST_DIR"), api.name);
        std::fs::read_to_string(path).map_err(|error| error.to_string())
    }

    fn derived(&self, _: &str, _: &Api) -> Result<String, String> {
        Ok(String::new())
    }

    fn generate(
        &self,
        api: &'static Api,
        version: Version,
        includes: &[PathBuf],
    ) -> Result<Vec<Item>, NotGenerated> {
        self.0.borrow_mut().insert(api.name, includes.to_vec());
        let (line, releases) = (api.line(), &shipped(api.line()));
        let catalog =
            Catalog { line, releases, text: &self.catalog(api).map_err(NotGenerated::Failed)? };
        catalog
            .slice(select::stand_in(line, version.into(), releases))
            .map_err(NotGenerated::Failed)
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
