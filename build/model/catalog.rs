//! Reads one version's declarations from a catalog.
//!
//! A row is a list of versions, a tab and an [`Item`]. The list holds labels and ranges in release
//! order, as in `21153,40091..43484,51831..`; `..` is every version. Rows are sorted by name.

use super::item::{Item, Start};
use super::types::Reader;
use crate::table::lines::Line;
use crate::table::version::Version;

/// Bit `n` stands for the line's `n`th release.
pub type VersionSet = u128;

pub struct Catalog<'a> {
    pub line: &'static Line,
    pub releases: &'a [Version],
    pub text: &'a str,
}

impl Catalog<'_> {
    /// The items of a version, each documented with the versions that have its name, unless all do.
    pub fn slice(&self, version: Version) -> Result<Vec<Item>, String> {
        let Some(index) = self.releases.iter().position(|&release| release == version) else {
            return Ok(Vec::new());
        };
        let (mut items, mut availability) = (Vec::new(), Vec::<VersionSet>::new());
        let (mut name, mut name_versions, mut first_of_name) = ("", 0, 0);
        let (mut list, mut versions) = ("", 0);
        let (labels, mut all) = (labels(self.line, self.releases), 0);
        for row in self.text.lines() {
            if row.starts_with("#") {
                continue;
            }
            let malformed = || format!("malformed line in the catalog: {row}");
            let (row_list, declaration) = row.split_once('\t').ok_or_else(malformed)?;
            if row_list != list {
                (list, versions) =
                    (row_list, parse_versions(&labels, row_list).ok_or_else(malformed)?);
            }
            let row_name = Start::read(&mut Reader(declaration)).ok_or_else(malformed)?.name;
            if row_name != name {
                (name, name_versions, first_of_name) = (row_name, 0, items.len());
            }
            if versions >> index & 1 == 1 {
                items.push(Item::parse(declaration).ok_or_else(malformed)?);
                availability.push(0);
            }
            name_versions |= versions;
            for versions in &mut availability[first_of_name..] {
                *versions = name_versions;
                all |= name_versions;
            }
        }
        for index in 0..items.len() {
            if availability[index] != all {
                items[index].doc = self.describe(availability[index]);
            }
        }
        Ok(items)
    }

    /// The items of `version`, or of the first later version that has the API: CUDA 11.8 has no
    /// nvJitLink, and can use that of 12.0.
    pub fn slice_or_later(&self, version: Version) -> Result<(Version, Vec<Item>), String> {
        let mut is_reached = false;
        for &release in self.releases {
            is_reached |= release == version;
            let items = if is_reached { self.slice(release)? } else { continue };
            if !items.is_empty() {
                return Ok((release, items));
            }
        }
        Err(format!("the catalog has nothing for {} {version}", self.line.title))
    }

    fn describe(&self, versions: VersionSet) -> String {
        let Self { line, releases, .. } = self;
        let spell = |index: usize| {
            let (number, feature) = (line.spell(releases[index]), line.feature(releases[index]));
            if line.numbered_by() == *line { format!("{number} (`{feature}`)") } else { number }
        };
        let mut text = format!("In {}", line.title);
        let mut separator = " ";
        for &(first, last) in &runs(versions) {
            text += separator;
            text += &spell(first);
            if last + 1 == releases.len() {
                text += " and later";
            } else if last > first {
                text += " to ";
                text += &spell(last);
            }
            separator = ", ";
        }
        text + "."
    }
}

pub fn labels(line: &Line, releases: &[Version]) -> Vec<String> {
    let mut labels = Vec::new();
    for &release in releases {
        labels.push(line.label(release));
    }
    labels
}

/// `labels` are those of all releases.
pub fn parse_versions(labels: &[String], list: &str) -> Option<VersionSet> {
    let position = |label: &str, open_end: usize| match label {
        "" => Some(open_end),
        _ => labels.iter().position(|known| known == label),
    };
    let mut versions = 0;
    for range in list.split(',') {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let (first, last) = (position(first, 0)?, position(last, labels.len() - 1)?);
        versions |= (2 << last) - (1 << first);
    }
    Some(versions)
}

/// The first and last index of each run of neighbouring versions.
pub fn runs(mut versions: VersionSet) -> Vec<(usize, usize)> {
    let mut runs = Vec::new();
    while versions != 0 {
        let first = versions.trailing_zeros();
        let length = (versions >> first).trailing_ones();
        runs.push((first as usize, (first + length - 1) as usize));
        versions &= versions.wrapping_add(1 << first);
    }
    runs
}
