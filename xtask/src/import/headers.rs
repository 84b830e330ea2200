//! The declarations in installed headers.

use super::evidence::Evidence;
use super::store::Store;
use crate::build::header_version;
use crate::build::includes::{self, version_header};
use crate::build::releases;
use crate::checkout;
use crate::discovery::install::Install;
use crate::discovery::line::Line;
use crate::discovery::machine::Machine;
use crate::discovery::places::{Finder, Stage};
use crate::discovery::target::Target;
use crate::discovery::version::Version;
use crate::fetch::library::{self, PinnedRelease};
use crate::fetch::{self, Unavailable};
use crate::headers::lacking::lacking;
use crate::headers::{Failure, Input, generate};
use crate::model::item::Item;
use crate::table::api::Api;
use crate::table::apis;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};

pub struct Headers {
    pub line: &'static Line,
    pub version: Version,
    /// With the folders of the toolkit that they include.
    pub includes: Vec<PathBuf>,
}

impl Headers {
    /// A line's headers under `root`, found as a build finds them through the vendor's variable.
    pub fn find(line: &'static Line, root: &Path) -> Result<Option<Self>> {
        let root = std::path::absolute(root)?;
        let variable = |_: &str| Some(root.clone().into_os_string());
        let machine =
            Machine { target: Target::RUNNING, variable: &variable, root: Path::new("/") };
        let finder = Finder { machine, vendor: line.vendor, libraries: &[] };
        let installs = finder.places(Stage::Variables).swap_remove(0).installs;
        for install in installs.map_err(|it| anyhow!("{}: {}", root.display(), it.reason()))? {
            let Some(mut headers) = Self::among(line, include_folders(&install, line))? else {
                continue;
            };
            if !line.is_toolkit() {
                let toolkit = Self::find(line.vendor.toolkit, &root)?;
                headers.includes.extend(toolkit.into_iter().flat_map(|it| it.includes));
            }
            return Ok(Some(headers));
        }
        Ok(None)
    }

    /// A line's headers in these folders.
    pub fn among(line: &'static Line, includes: Vec<PathBuf>) -> Result<Option<Self>> {
        let Some(header) = version_header(line, &includes) else { return Ok(None) };
        let text = String::from_utf8_lossy(&std::fs::read(&header)?).into_owned();
        let version = header_version::parse(line, &text)
            .with_context(|| format!("{} defines no version", header.display()))?;
        Ok(Some(Self { line, version, includes }))
    }

    /// The pinned headers that a shipped version of a toolkit was imported from.
    pub fn pinned(line: &'static Line, version: Version) -> Result<Self> {
        let name = Evidence::of_version(line, version).headers.ok_or_else(|| unpinned(version))?;
        let headers = Self::find(line, fetch::cached(name)?.root())?;
        let headers = headers.with_context(|| format!("{name} has no headers"))?;
        ensure!(
            headers.versions().contains(&version),
            "{name} has the headers of {}",
            headers.version
        );
        Ok(headers)
    }

    /// The same for any API.
    pub fn pinned_for(api: &Api, version: Version) -> Result<Self> {
        let line = api.line();
        if !has_own_pins(api) {
            return Self::pinned(line, version);
        }
        let row = Store::of(checkout()).release(line, version)?;
        // A library that goes with a toolkit is pinned by the toolkit's release, and not by its own.
        let is_it = |pin: &PinnedRelease| match &row {
            Some(row) if line.numbered_by() != line => row.source.ends_with(&pin.provenance),
            _ => pin.release == line.spell(version),
        };
        let pin = library::headers(api.name).into_iter().find(is_it);
        let headers = Self::of_pin(line, &pin.ok_or_else(|| unpinned(version))?)?;
        ensure!(headers.version == version, "the pin has the headers of {}", headers.version);
        Ok(headers)
    }

    pub fn of_pin(line: &'static Line, pin: &PinnedRelease) -> Result<Self> {
        let headers = Self::among(line, pin.cached()?.includes())?;
        headers.with_context(|| format!("{} has no {}", pin.source, line.headers[0]))
    }

    /// The APIs whose headers are all there, and not outdated.
    pub fn apis(&self) -> impl Iterator<Item = &'static Api> {
        apis::of_line(self.line).filter(|api| lacking(api, &self.includes).is_none())
    }

    /// The versions that these headers declare: for OpenCL, every earlier one too.
    pub fn versions(&self) -> Vec<Version> {
        let mut versions = releases::shipped(self.line);
        let Version { major, minor, .. } = self.version;
        versions.retain(|it| self.line.is_cumulative && !it.at_least(major, minor));
        versions.push(self.version);
        versions
    }

    /// What the build script generates from these headers.
    pub fn items(&self, api: &'static Api, version: Version) -> Result<Vec<Item>> {
        let (wrappers, scratch) = (checkout().join("wrapper"), tempfile::tempdir()?);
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

/// The folders of an install that have headers of any of a line's APIs.
pub fn include_folders(install: &Install, line: &Line) -> Vec<PathBuf> {
    let headers: Vec<_> = apis::of_line(line).map(|api| api.headers[0]).collect();
    let libraries: Vec<_> = apis::of_line(line).flat_map(|api| api.libraries).collect();
    includes::folders(install, line, &headers, &libraries)
}

/// Whether an API is a library in `xtask/pins`, and not part of a toolkit in `xtask/sdks.toml`.
pub fn has_own_pins(api: &Api) -> bool {
    library::apis().contains(&api.name)
}

fn unpinned(version: Version) -> Unavailable {
    Unavailable::new(format!("no source with the headers of {version} is pinned"))
}
