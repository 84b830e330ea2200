//! The shipped releases and their items. Changes stay in memory until the import writes them all.

use super::FROM_HEADERS;
use crate::build::releases;
use crate::build::rows::{PORTABLE, VersionSet};
use crate::discovery::line::Line;
use crate::discovery::version::Version;
use crate::model::item::Item;
use crate::model::shipped::Shipped;
use crate::table::api::Api;
use crate::table::apis::{self, lines};
use anyhow::{Context, Error, Result, ensure};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

/// Items, each with the releases that have it.
pub type Rows = Vec<(VersionSet, Item)>;

/// A row of the version table.
#[derive(Clone, PartialEq)]
pub struct Release {
    pub line: &'static Line,
    pub version: Version,
    /// Where its declarations came from.
    pub source: String,
    /// The ROCm releases that have a HIP version, or the HIP releases that an AMD library goes with.
    pub rocm: String,
}

impl Release {
    pub fn is_from_headers(&self) -> bool {
        self.source.starts_with(FROM_HEADERS)
    }
}

/// The folder `bindings` of a checkout.
pub struct Store {
    pub shipped: Shipped,
    changed_table: RefCell<Option<String>>,
    changed_rows: RefCell<HashMap<&'static str, Rows>>,
}

impl Store {
    pub fn of(checkout: &Path) -> Self {
        Self::in_folder(Shipped::of(checkout))
    }

    pub fn in_folder(shipped: Shipped) -> Self {
        Self { shipped, changed_table: RefCell::default(), changed_rows: RefCell::default() }
    }

    /// The text of `releases.txt`.
    pub fn table(&self) -> Result<String> {
        let changed = self.changed_table.borrow().clone();
        changed.map_or_else(|| self.shipped.read("releases.txt").map_err(Error::msg), Ok)
    }

    /// An SDK's shipped versions, in release order.
    pub fn releases(&self, line: &'static Line) -> Result<Vec<Version>> {
        Ok(releases::rows(&self.table()?, line).iter().map(|row| row.0).collect())
    }

    /// A shipped version's row.
    pub fn release(&self, line: &'static Line, version: Version) -> Result<Option<Release>> {
        let (table, start) = (self.table()?, row_start(line, version));
        Ok(table.lines().find_map(|row| row.strip_prefix(&start)).map(|columns| {
            let (source, rocm) = columns.split_once('\t').unwrap_or((columns, ""));
            Release { line, version, source: source.to_owned(), rocm: rocm.to_owned() }
        }))
    }

    /// An SDK's rows, in release order.
    pub fn rows(&self, line: &'static Line) -> Result<Vec<Release>> {
        self.releases(line)?.into_iter().flat_map(|it| self.release(line, it).transpose()).collect()
    }

    /// The versions that have an API.
    pub fn versions(&self, api: &Api) -> Result<Vec<Version>> {
        let set = match self.changed_rows.borrow().get(api.name) {
            Some(rows) => rows.iter().fold(0, |all, row| all | row.0),
            None => self.shipped.having(api).map_err(Error::msg)?,
        };
        let releases = self.releases(api.line())?.into_iter().enumerate();
        Ok(releases.filter(|(index, _)| set >> index & 1 == 1).map(|it| it.1).collect())
    }

    /// A version's items. Empty if the version does not have the API.
    pub fn items(&self, api: &Api, version: Version) -> Result<Vec<Item>> {
        let Some(index) = self.releases(api.line())?.iter().position(|&it| it == version) else {
            return Ok(Vec::new());
        };
        Ok(self.rows_of(api, 1 << index)?.into_iter().map(|row| row.1).collect())
    }

    /// Sorted by name, and then by age.
    pub fn all_items(&self, api: &Api) -> Result<Rows> {
        let mut rows = self.rows_of(api, !PORTABLE)?;
        rows.iter_mut().for_each(|row| row.0 &= !PORTABLE);
        rows.sort_by(|(a, one), (b, other)| {
            (&one.name, a.trailing_zeros()).cmp(&(&other.name, b.trailing_zeros()))
        });
        Ok(rows)
    }

    fn rows_of(&self, api: &Api, wanted: VersionSet) -> Result<Rows> {
        match self.changed_rows.borrow().get(api.name) {
            Some(rows) => Ok(rows.iter().filter(|row| row.0 & wanted != 0).cloned().collect()),
            None => self.shipped.rows(api, wanted).map_err(Error::msg),
        }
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
        let Release { line, version, .. } = *release;
        let new = with_release(line, self.releases(line)?, version, before)?;
        let is_new = self.release(line, version)?.is_none();
        let bit: VersionSet = 1 << new.iter().position(|&it| it == version).unwrap_or_default();
        for api in apis::of_line(line) {
            let given = modules.iter().find(|(other, _)| other.name == api.name);
            if !is_new && given.is_none() {
                continue;
            }
            let mut rows = HashMap::<String, (VersionSet, Item)>::new();
            for (set, item) in self.all_items(api)? {
                let earlier = set & (bit - 1);
                let set = if is_new { earlier | (set - earlier) << 1 } else { set & !bit };
                rows.insert(item.to_string(), (set, item));
            }
            // The one-line form has none of the vendor's comments, which are not shipped.
            for line in given.iter().flat_map(|it| &it.1).map(Item::to_string) {
                let item = Item::parse(&line).with_context(|| format!("cannot store {line}"))?;
                rows.entry(line).or_insert((0, item)).0 |= bit;
            }
            let mut rows: Rows = rows.into_values().filter(|row| row.0 != 0).collect();
            rows.sort_by(|one, other| one.1.name.cmp(&other.1.name));
            self.changed_rows.borrow_mut().insert(api.name, rows);
        }
        self.put_release(&new, release)
    }

    fn put_release(&self, versions: &[Version], new: &Release) -> Result<()> {
        let table = self.table()?;
        let mut text: String =
            table.split_inclusive('\n').filter(|row| row.starts_with('#')).collect();
        for line in lines() {
            for version in if line == new.line { versions.to_vec() } else { self.releases(line)? } {
                let kept = self
                    .release(line, version)?
                    .filter(|_| (line, version) != (new.line, new.version));
                let Release { source, rocm, .. } = kept.as_ref().unwrap_or(new);
                text += format!("{}{source}\t{rocm}", row_start(line, version)).trim_end();
                text += "\n";
            }
        }
        self.changed_table.replace(Some(text));
        Ok(())
    }
}

fn row_start(line: &'static Line, version: Version) -> String {
    format!("{}\t{version}\t", line.name)
}

/// HIP's patch numbers have no order, so only the major and minor tell where a version goes.
fn with_release(
    line: &'static Line,
    mut releases: Vec<Version>,
    version: Version,
    before: Option<Version>,
) -> Result<Vec<Version>> {
    if !releases.contains(&version) {
        let feature = line.feature(version);
        let is_free = releases.iter().all(|&release| line.feature(release) != feature);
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

pub fn version_list(line: &'static Line, releases: &[Version], set: VersionSet) -> String {
    let ranges = runs(set & !PORTABLE).into_iter().map(|run| range(line, releases, run));
    ranges.chain((set & PORTABLE != 0).then(|| "portable".to_owned())).collect::<Vec<_>>().join(",")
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

/// A range is left open at either end of the table, so that a new version touches only the lines
/// that differ in it.
fn range(line: &'static Line, releases: &[Version], (first, last): (usize, usize)) -> String {
    let label = |index: usize, open: usize| {
        if index == open { String::new() } else { line.label(releases[index]) }
    };
    let (start, end) = (label(first, 0), label(last, releases.len() - 1));
    if start == end && !start.is_empty() { start } else { format!("{start}..{end}") }
}
