//! Reads the rows of `bindings/` back as items.

use super::item::Item;
use super::rulings::Rulings;
use crate::build::releases;
use crate::build::rows::{self, PORTABLE, Row, VersionSet};
use crate::discovery::line::Line;
use crate::discovery::version::{PartialVersion, Version};
use crate::generator::table::api::Api;
use crate::generator::table::spans::SPANS;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A package's folder `bindings`.
#[derive(Clone)]
pub struct Shipped {
    pub folder: PathBuf,
}

impl Shipped {
    pub fn of(package: &Path) -> Self {
        Self { folder: package.join("bindings") }
    }

    /// A line's versions, in release order.
    pub fn releases(&self, line: &Line) -> Result<Vec<Version>, String> {
        Ok(releases::rows(&self.read("releases.txt")?, line).iter().map(|row| row.0).collect())
    }

    /// The items that any of these releases has, sorted by name, each with all that have it.
    pub fn rows(&self, api: &Api, wanted: VersionSet) -> Result<Vec<(VersionSet, Item)>, String> {
        let (line, name) = (api.line(), format!("{}.rs", api.name));
        let (text, malformed) = (self.read(&name)?, || format!("bindings/{name} is malformed"));
        let labels = rows::labels(line, &self.releases(line)?);
        let mut items = Vec::<(VersionSet, Item)>::new();
        for row in rows::parse(text.trim_end(), &labels).ok_or_else(malformed)? {
            if row.releases & wanted == 0 || matches!(row.kind, "head" | "part") {
                continue;
            }
            let item = item(&row).ok_or_else(|| format!("{}: see {}", malformed(), row.name))?;
            // One declaration has several rows where its documentation or its rulings differ.
            let mut of_name = items.iter_mut().rev().take_while(|it| it.1.name == item.name);
            match of_name.find(|it| it.1 == item) {
                Some((releases, _)) => *releases |= row.releases,
                None => items.push((row.releases, item)),
            }
        }
        Ok(items)
    }

    /// The releases that have an API.
    pub fn having(&self, api: &Api) -> Result<VersionSet, String> {
        let (line, text) = (api.line(), self.read(&format!("{}.rs", api.name))?);
        let rows = rows::parse(&text, &rows::labels(line, &self.releases(line)?));
        let rows = rows.ok_or_else(|| format!("bindings/{}.rs is malformed", api.name))?;
        Ok(rows.iter().fold(0, |all, row| all | row.releases))
    }

    /// A version's items. Empty if the version does not have the API.
    pub fn items(&self, api: &Api, version: Version) -> Result<Vec<Item>, String> {
        let index = self.releases(api.line())?.iter().position(|&it| it == version);
        self.items_of(api, index.map_or(0, |index| 1 << index))
    }

    pub fn portable_items(&self, api: &Api) -> Result<Vec<Item>, String> {
        self.items_of(api, PORTABLE)
    }

    pub fn items_of(&self, api: &Api, releases: VersionSet) -> Result<Vec<Item>, String> {
        Ok(self.rows(api, releases)?.into_iter().map(|(_, item)| item).collect())
    }

    /// The rulings that hold whichever of `bindings` a module is.
    pub fn rulings(&self, api: &Api, bindings: VersionSet) -> Result<Rulings, String> {
        let (line, name) = (api.line(), format!("rulings/{}.txt", api.name));
        Rulings::parse(&self.read(&name)?, line, &self.releases(line)?, bindings)
            .ok_or_else(|| format!("bindings/{name} is malformed"))
    }

    /// The newest toolkit that a release was shipped with.
    pub fn toolkit_of(&self, line: &Line, release: Version) -> Result<Version, String> {
        if line.is_toolkit() {
            return Ok(release);
        }
        let (table, toolkits) = (self.read("releases.txt")?, self.releases(line.vendor.toolkit)?);
        let (_, list) = releases::rows(&table, line).into_iter().find(|it| it.0 == release).unzip();
        list.and_then(|list| PartialVersion::parse(list.rsplit(", ").next()?)?.nearest(&toolkits))
            .ok_or_else(|| format!("{} {release} goes with no shipped toolkit", line.title))
    }

    /// The release that a numbered module of the toolkit has.
    pub fn with_toolkit(&self, line: &Line, toolkit: Version) -> Result<Version, String> {
        let own = line.is_toolkit().then_some(toolkit);
        own.or(releases::with_toolkit_in(&self.read("releases.txt")?, line, toolkit))
            .ok_or_else(|| format!("no release of {} is shipped", line.title))
    }

    /// The oldest release of a toolkit that its portable module serves.
    pub fn portable_base(&self, toolkit: &Line) -> Result<Version, String> {
        let is_served =
            |&it: &Version| SPANS.iter().any(|span| span.toolkit == toolkit && span.contains(it));
        self.releases(toolkit)?
            .into_iter()
            .find(is_served)
            .ok_or(format!("{} has no span", toolkit.title))
    }

    /// A file that is absent has nothing to say.
    pub fn read(&self, name: &str) -> Result<String, String> {
        match std::fs::read_to_string(self.folder.join(name)) {
            Ok(text) => Ok(text.replace('\r', "")),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(format!("cannot read bindings/{name}: {error}")),
        }
    }
}

/// Undoes [`emit`](crate::generator::emit), by way of the item's one-line form.
fn item(row: &Row) -> Option<Item> {
    let (Row { kind, name, uses, .. }, code) = (*row, row.code().collect::<Vec<_>>().join(" "));
    let between = |start: &str, end: &str| Some(code.split_once(start)?.1.split_once(end)?.0);
    let rest = match kind {
        "fn" | "make" => {
            between(&format!("fn {name}"), " {")?.replace("( ", "(").replace(", )", ")")
        }
        "variable" => format!(": {}", between("() -> ", " {")?),
        "type" | "enum" => {
            code.split_once(&format!("type {name}"))?.1.strip_suffix(';')?.to_owned()
        }
        "const" => code.split_once(&format!("const {name}"))?.1.strip_suffix(';')?.to_owned(),
        "enumerator" => between(&format!("const {name}"), ";")?.to_owned(),
        "rename" => format!(" = {uses}"),
        "struct" | "union" => {
            let layout = between("repr(C, ", "))").map(|layout| format!(" {layout})"));
            let fields = between(&format!("{kind} {name} {{"), " }")?.replace(" pub ", " ");
            format!("{} {{ {} }}", layout.unwrap_or_default(), fields.trim_matches([' ', ',']))
        }
        "bits" => {
            format!(
                ": {} = {}",
                between("-> ", " {")?,
                between("get(&self.", ")")?.replace(',', "")
            )
        }
        _ => String::new(),
    };
    let item = Item::parse(&format!("{kind} {name}{rest}"))?;
    Some(Item { borrowed: row.is_borrowed, deprecated: code.contains("#[deprecated]"), ..item })
}
