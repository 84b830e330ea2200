//! The declarations in an SDK's installed headers.

use super::evidence::Evidence;
use crate::fetch::{self, Unavailable};
use crate::generate::{Failure, Input, generate};
use crate::header_version::{self, find_header, version_header};
use crate::item::Item;
use crate::sdk::Sdk;
use crate::sdk::apis::{APIS, Api};
use crate::sdk::discovery::{Machine, Stage};
use crate::sdk::target::Target;
use crate::sdk::version::Version;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};

pub struct Headers {
    pub sdk: Sdk,
    pub version: Version,
    pub includes: Vec<PathBuf>,
}

impl Headers {
    /// The SDK's headers under `root`, found as a build finds them through the vendor's variable.
    pub fn find(sdk: Sdk, root: &Path) -> Result<Option<Self>> {
        let root = std::path::absolute(root)?;
        let variable = |_: &str| Some(root.clone().into_os_string());
        let machine =
            Machine { target: Target::RUNNING, variable: &variable, root: Path::new("/") };
        let installs = machine.places(sdk, Stage::Variables).swap_remove(0).installs;
        for install in installs.map_err(|it| anyhow!("{}: {}", root.display(), it.reason()))? {
            let includes = install.include_folders();
            if let Some(header) = version_header(sdk, &includes) {
                let text = String::from_utf8_lossy(&std::fs::read(&header)?).into_owned();
                let version = header_version::parse(sdk, &text)
                    .with_context(|| format!("{} defines no version", header.display()))?;
                return Ok(Some(Self { sdk, version, includes }));
            }
        }
        Ok(None)
    }

    /// The pinned headers that a shipped version was imported from.
    pub fn pinned(sdk: Sdk, version: Version) -> Result<Self> {
        let unpinned =
            || Unavailable::new(format!("no source with the headers of {version} is pinned"));
        let name = Evidence::of_version(sdk, version).headers.ok_or_else(unpinned)?;
        let headers = Self::find(sdk, fetch::cached(name)?.root())?;
        let headers = headers.with_context(|| format!("{name} has no headers"))?;
        ensure!(
            headers.versions().contains(&version),
            "{name} has the headers of {}",
            headers.version
        );
        Ok(headers)
    }

    /// The APIs whose headers are all there.
    pub fn apis(&self) -> impl Iterator<Item = &'static Api> {
        let is_there = |header: &&str| find_header(&self.includes, header).is_some();
        APIS.iter().filter(move |api| api.sdk == self.sdk && api.headers.iter().all(is_there))
    }

    /// The versions that these headers declare: for OpenCL, every earlier one too.
    pub fn versions(&self) -> Vec<Version> {
        const OPENCL: [(u32, u32); 7] = [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2), (3, 0)];
        let earlier = OPENCL.map(|(major, minor)| Version::new(major, minor, 0)).into_iter();
        let is_earlier = |it: &Version| !it.at_least(self.version.major, self.version.minor);
        earlier
            .filter(|it| self.sdk == Sdk::OpenCl && is_earlier(it))
            .chain([self.version])
            .collect()
    }

    /// What the build script generates from these headers.
    pub fn items(&self, api: &'static Api, version: Version) -> Result<Vec<Item>> {
        let (wrappers, scratch) = (crate::checkout().join("wrapper"), tempfile::tempdir()?);
        let includes = &self.includes;
        generate(&Input { api, version, includes, wrappers: &wrappers, scratch: scratch.path() })
            .map_err(|failure| match failure {
                Failure::NoLibclang => {
                    anyhow!("no libclang was found; install it, or set LIBCLANG_PATH")
                }
                Failure::Headers(reason) => {
                    anyhow!("cannot generate {} {version}: {reason}", api.name)
                }
            })
    }
}
