//! Picks each module's rows, and finds the items that another module defines already.

use super::module::{Home, Linkage, Module};
use super::releases;
use super::request::Request;
use super::rows::{self, PORTABLE, Row, Scope, VersionSet};
use crate::discovery::target::Os;

pub struct Contents<'a> {
    pub module: &'a Module,
    /// What this crate adds to the items. The first is the module's documentation.
    pub parts: Vec<Row<'static>>,
    /// Sorted by name.
    pub items: Vec<Item>,
}

pub struct Item {
    pub row: Row<'static>,
    /// Where in the plan the module is that defines it.
    pub origin: usize,
}

pub fn of<'a>(request: &Request, modules: &'a [Module]) -> Result<Vec<Contents<'a>>, String> {
    let (mut all, mut file) = (Vec::<Contents>::new(), Vec::new());
    for (origin, module) in modules.iter().enumerate() {
        // An API's modules follow each other, and only the first can be generated.
        if module.is_selected || modules[origin - 1].is_generated {
            file = read(request, module, module.api.name)?;
        }
        let (mut parts, mut items, release) = (Vec::new(), Vec::new(), release(module));
        for &row in file.iter().filter(|row| row.releases & release != 0) {
            if matches!(row.kind, "head" | "part") {
                parts.push(row);
            } else if !module.needs.iter().any(|&needed| all[needed].supplies(&row)) {
                items.push(Item { row, origin });
            }
        }
        all.push(Contents { module, parts, items });
        // An older toolkit's enum lacks some of the values that a newer library has names for.
        let mut dangling = Vec::new();
        for Item { row, .. } in all[origin].items.iter().filter(|it| it.row.kind == "rename") {
            dangling.extend(resolve(&all, origin, row.uses).is_none().then_some(row.name));
        }
        all[origin].items.retain(|it| !dangling.contains(&it.row.name));
        // Each is tried, so whether two structs are one type does not depend on other features.
        for earlier in (0..origin).rev().take_while(|&it| modules[it].api.name == module.api.name) {
            share(&mut all, origin, earlier);
        }
    }
    Ok(all)
}

/// The rows of one of a module's files, for all releases.
pub fn read(request: &Request, module: &Module, name: &str) -> Result<Vec<Row<'static>>, String> {
    let (line, mut text) = (module.api.line(), request.bindings(name, module.is_generated)?);
    if request.target.os == Os::Windows && request.target.arch == "x86" {
        let convention = line.vendor.win32_convention;
        text = text.replace("extern \"C\"", &format!("extern \"{convention}\""));
        text = text.replace("call_C_", &format!("call_{convention}_"));
    }
    let labels = rows::labels(line, &releases::shipped(line));
    rows::parse(text.leak(), &labels).ok_or(format!("bindings/{name}.rs is malformed"))
}

/// What a row must have in its set to be in a module.
pub fn release(module: &Module) -> VersionSet {
    let shipped = releases::shipped(module.api.line());
    match shipped.iter().position(|&it| it == module.version) {
        _ if matches!(module.home, Some(Home::Portable(_))) => PORTABLE,
        Some(index) if !module.is_generated => 1 << index,
        _ => VersionSet::MAX,
    }
}

impl Contents<'_> {
    pub fn get(&self, name: &str) -> Option<&Item> {
        Some(&self.items[self.items.binary_search_by(|it| it.row.name.cmp(name)).ok()?])
    }

    /// Whether a module that re-exports this one has a row from it. Were it defined twice, two globs
    /// would make its name ambiguous.
    fn supplies(&self, row: &Row) -> bool {
        match (row.is_borrowed, row.kind) {
            (true, "enumerator") => self.get(row.uses).is_some(),
            (true, _) => self.get(row.name.split('.').next().unwrap_or(row.name)).is_some(),
            (false, "type" | "enum" | "enumerator") => {
                self.get(row.name).is_some_and(|it| it.row.declares_the_same(row))
            }
            (false, _) => false,
        }
    }
}

/// The item that a name means in a module.
pub fn resolve<'a>(all: &'a [Contents], index: usize, name: &str) -> Option<&'a Item> {
    let needs = &all[index].module.needs;
    all[index].get(name).or_else(|| needs.iter().find_map(|&needed| all[needed].get(name)))
}

/// Has a module re-export what an earlier one of its API defines in just the same way.
fn share(all: &mut [Contents], index: usize, earlier: usize) {
    let [own, other] = [index, earlier].map(|it| all[it].module);
    let shares_functions = own.library(0) == other.library(0)
        && matches!((&own.linkage, &other.linkage), (Linkage::Loaded, Linkage::Loaded));
    let mut twins = Vec::new();
    for place in 0..all[index].items.len() {
        let Item { row, origin } = all[index].items[place];
        if origin == index
            && (shares_functions || row.kind != "fn")
            && let Some(twin) = all[earlier].get(row.name)
            && row.scope == Scope::Versions
            && (twin.row.scope, twin.row.is_borrowed) == (row.scope, row.is_borrowed)
            && twin.row.declares_the_same(&row)
        {
            all[index].items[place].origin = twin.origin;
            twins.push(place);
        }
    }
    // An item that mentions something else than its twin does is taken back, which can spread.
    loop {
        let origin = |module, name| {
            resolve(all, module, name)
                .filter(|it| it.row.scope != Scope::Global)
                .map(|it| it.origin)
        };
        let differs = |place: &mut usize| {
            let mut uses = all[index].items[*place].row.uses.split_ascii_whitespace();
            uses.any(|name| origin(index, name) != origin(earlier, name))
        };
        let taken_back: Vec<_> = twins.extract_if(.., differs).collect();
        if taken_back.is_empty() {
            return;
        }
        taken_back.iter().for_each(|&place| all[index].items[place].origin = index);
    }
}
