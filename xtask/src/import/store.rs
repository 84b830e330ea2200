//! Edits the files in `catalog/`.

use super::FROM_HEADERS;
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

/// A row of the version table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Release {
    pub sdk: Sdk,
    pub version: Version,
    /// Where its declarations came from.
    pub source: String,
    /// The ROCm releases that have a HIP version. Empty if unknown.
    pub rocm: String,
}

impl Release {
    pub fn is_from_headers(&self) -> bool {
        self.source.starts_with(FROM_HEADERS)
    }
}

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

    /// A shipped version's row.
    pub fn release(&self, sdk: Sdk, version: Version) -> Result<Option<Release>> {
        let (table, start) = (self.read("releases")?, row_start(sdk, version));
        Ok(table.lines().find_map(|row| row.strip_prefix(&start)).map(|columns| {
            let (source, rocm) = columns.split_once('\t').unwrap_or((columns, ""));
            Release { sdk, version, source: source.to_owned(), rocm: rocm.to_owned() }
        }))
    }

    /// An SDK's rows, in release order.
    pub fn rows(&self, sdk: Sdk) -> Result<Vec<Release>> {
        self.releases(sdk)?.into_iter().flat_map(|it| self.release(sdk, it).transpose()).collect()
    }

    /// A version's items. Empty if the version does not have the API.
    pub fn items(&self, api: &Api, version: Version) -> Result<Vec<Item>> {
        let (releases, text) = (self.releases(api.sdk)?, self.read(api.name)?);
        Catalog { sdk: api.sdk, releases: &releases, text: &text }
            .slice(version)
            .map_err(|it| anyhow!(it))
    }

    /// Adds or replaces a version. Of its APIs, those that `modules` leaves out stay as they are.
    ///
    /// A new version goes last among those of its minor, unless it came `before` one of them.
    pub fn put(
        &self,
        release: &Release,
        before: Option<Version>,
        modules: &[(&Api, Vec<Item>)],
    ) -> Result<()> {
        let Release { sdk, version, .. } = *release;
        let new = with_release(sdk, self.releases(sdk)?, version, before)?;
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
        self.write_releases(&new, release)
    }

    fn write_releases(&self, versions: &[Version], new: &Release) -> Result<()> {
        let table = self.read("releases")?;
        let mut text: String =
            table.split_inclusive('\n').filter(|row| row.starts_with('#')).collect();
        for sdk in Sdk::ALL {
            for version in if sdk == new.sdk { versions.to_vec() } else { self.releases(sdk)? } {
                let kept = self
                    .release(sdk, version)?
                    .filter(|_| (sdk, version) != (new.sdk, new.version));
                let Release { source, rocm, .. } = kept.as_ref().unwrap_or(new);
                text += format!("{}{source}\t{rocm}", row_start(sdk, version)).trim_end();
                text += "\n";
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

/// HIP's patch numbers have no order, so only the major and minor tell where a version goes.
fn with_release(
    sdk: Sdk,
    mut releases: Vec<Version>,
    version: Version,
    before: Option<Version>,
) -> Result<Vec<Version>> {
    if !releases.contains(&version) {
        let feature = sdk.feature(version);
        let is_free = releases.iter().all(|&release| sdk.feature(release) != feature);
        ensure!(is_free, "{version} needs the feature {feature}, which another version has");
        ensure!(
            releases.len() < VersionSet::BITS as usize - 1,
            "too many versions for a VersionSet"
        );
        let is_sibling = |it: &Version| (it.major, it.minor) == (version.major, version.minor);
        let position = match before {
            None => releases.partition_point(|it| version.at_least(it.major, it.minor)),
            Some(next) => (releases.iter().position(|it| *it == next && is_sibling(it)))
                .with_context(|| format!("{next} is no shipped version of {version}'s minor"))?,
        };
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
