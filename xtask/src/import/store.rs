//! Edits the files in `catalog/`.

use crate::catalog::{Catalog, VersionSet, runs};
use crate::item::{Item, split_line};
use crate::releases;
use crate::sdk::Sdk;
use crate::sdk::apis::{APIS, Api};
use crate::sdk::version::Version;
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const HEADING: &str =
    "# Written by `cargo xtask import`. docs/architecture.md describes the format.\n";

/// The catalogs and the version table of a checkout.
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn of(checkout: &Path) -> Self {
        Self { folder: checkout.join("catalog") }
    }

    /// An SDK's shipped versions, in release order.
    pub fn releases(&self, sdk: Sdk) -> Result<Vec<Version>> {
        Ok(releases::parse(&self.read("releases")?, sdk))
    }

    /// Where a shipped version's declarations came from.
    pub fn source(&self, sdk: Sdk, version: Version) -> Result<Option<String>> {
        let start = row_start(sdk, version);
        Ok(self
            .read("releases")?
            .lines()
            .find_map(|row| row.strip_prefix(&start))
            .map(str::to_owned))
    }

    /// A version's items. Empty if the version does not have the API.
    pub fn items(&self, api: &Api, version: Version) -> Result<Vec<Item>> {
        let (releases, text) = (self.releases(api.sdk)?, self.read(api.name)?);
        Catalog { sdk: api.sdk, releases: &releases, text: &text }
            .slice(version)
            .map_err(|it| anyhow!(it))
    }

    /// Adds or replaces a version. Of its APIs, those that `modules` leaves out stay as they are.
    pub fn put(
        &self,
        sdk: Sdk,
        version: Version,
        source: &str,
        modules: &[(&Api, Vec<Item>)],
    ) -> Result<()> {
        let old = self.releases(sdk)?;
        let new = with_release(sdk, &old, version)?;
        let bit =
            |version| 1 << new.iter().position(|&release| release == version).unwrap_or_default();
        for api in APIS.iter().filter(|api| api.sdk == sdk) {
            let mut lines = BTreeMap::<String, VersionSet>::new();
            let given = modules.iter().find(|(other, _)| other.name == api.name);
            for &release in &new {
                let items = match given {
                    Some((_, items)) if release == version => items.clone(),
                    _ => self.items(api, release)?,
                };
                for item in items {
                    *lines.entry(item.to_string()).or_default() |= bit(release);
                }
            }
            self.write(&format!("{}.new", api.name), &catalog_text(sdk, &new, lines))?;
        }
        // The old catalogs are read against the old table, so nothing is replaced until here.
        for api in APIS.iter().filter(|api| api.sdk == sdk) {
            fs::rename(self.path(&format!("{}.new", api.name)), self.path(api.name))?;
        }
        self.write_releases(sdk, &new, version, source)
    }

    fn write_releases(
        &self,
        sdk: Sdk,
        releases: &[Version],
        version: Version,
        source: &str,
    ) -> Result<()> {
        let table = self.read("releases")?;
        let mut text: String =
            table.split_inclusive('\n').filter(|row| row.starts_with('#')).collect();
        for listed in Sdk::ALL {
            for release in if listed == sdk { releases.to_vec() } else { self.releases(listed)? } {
                let kept =
                    self.source(listed, release)?.filter(|_| (listed, release) != (sdk, version));
                text += &format!(
                    "{}{}\n",
                    row_start(listed, release),
                    kept.as_deref().unwrap_or(source)
                );
            }
        }
        self.write("releases", &text)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.txt"))
    }

    /// A new API has no catalog yet.
    fn read(&self, name: &str) -> Result<String> {
        let path = self.path(name);
        if !path.exists() {
            return Ok(String::new());
        }
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.path(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn row_start(sdk: Sdk, version: Version) -> String {
    format!("{}\t{version}\t", sdk.name())
}

/// A new version goes last among those of its minor, since HIP's patch numbers have no order.
fn with_release(sdk: Sdk, releases: &[Version], version: Version) -> Result<Vec<Version>> {
    let mut releases = releases.to_vec();
    if !releases.contains(&version) {
        let feature = sdk.feature(version);
        let is_free = releases.iter().all(|&release| sdk.feature(release) != feature);
        ensure!(is_free, "{version} needs the feature {feature}, which another version has");
        ensure!(
            releases.len() < VersionSet::BITS as usize - 1,
            "too many versions for a VersionSet"
        );
        let position =
            releases.partition_point(|release| version.at_least(release.major, release.minor));
        releases.insert(position, version);
    }
    Ok(releases)
}

fn catalog_text(sdk: Sdk, releases: &[Version], lines: BTreeMap<String, VersionSet>) -> String {
    let mut lines: Vec<_> = lines.iter().collect();
    lines.sort_by_key(|(line, versions)| {
        (split_line(line).map(|it| it.1), versions.trailing_zeros())
    });
    let mut text = HEADING.to_owned();
    for (line, &versions) in lines {
        let ranges: Vec<_> =
            runs(versions).into_iter().map(|run| range(sdk, releases, run)).collect();
        text += &format!("{}\t{line}\n", ranges.join(","));
    }
    text
}

/// A range is left open at either end of the table, so that a new version touches only the lines
/// that differ in it.
fn range(sdk: Sdk, releases: &[Version], (first, last): (usize, usize)) -> String {
    let label = |index: usize, open: usize| {
        if index == open { String::new() } else { sdk.label(releases[index]).to_string() }
    };
    let (start, end) = (label(first, 0), label(last, releases.len() - 1));
    if start == end && !start.is_empty() { start } else { format!("{start}..{end}") }
}
