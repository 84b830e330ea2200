//! Finds the items that an earlier module of the same API defines in just the same way.
//!
//! A module re-exports those, which costs the compiler a fraction of defining them again. Every
//! earlier module is tried, so whether two structs are one type does not depend on other features.

use super::shared::{is_shared, library_name};
use crate::fallback::{self, Fallback};
use crate::model::item::{Item, Kind, position};
use crate::plan::{Linkage, Module};

/// For each item of a module, the index of the module that defines it.
pub type Origins = Vec<usize>;

pub fn origins(modules: &[Module]) -> Vec<Origins> {
    let mut all = Vec::new();
    for (index, module) in modules.iter().enumerate() {
        let mut own = Vec::new();
        for _ in &module.items {
            own.push(index);
        }
        all.push(own);
        for earlier in (0..index).rev() {
            if modules[earlier].api.name == module.api.name {
                Pair { modules, origins: &mut all, index, earlier }.share();
            }
        }
    }
    all
}

/// Re-exports an item of `origin`.
pub fn write(out: &mut String, item: &Item, origin: &Module) {
    let (path, name) = (origin.path(), &item.name);
    put!(out, "pub use crate::{path}::{name};");
    if let Kind::Enumerator { ty, .. } = &item.kind {
        put!(out, "#[doc(hidden)] pub use self::{name} as {ty}_{name};");
    }
}

/// A module, and the earlier one that it is compared with.
struct Pair<'a> {
    modules: &'a [Module],
    origins: &'a mut [Origins],
    index: usize,
    earlier: usize,
}

impl Pair<'_> {
    fn share(&mut self) {
        let (module, earlier) = (&self.modules[self.index], &self.modules[self.earlier]);
        let mut twins = Vec::new();
        for (place, item) in module.items.iter().enumerate() {
            if self.origins[self.index][place] == self.index
                && let Some(other) = position(&earlier.items, &item.name)
                && is_same(item, &earlier.items[other])
                && may_repeat(module, earlier, place)
            {
                self.origins[self.index][place] = self.origins[self.earlier][other];
                twins.push(place);
            }
        }
        // An item that is taken back can make those that mention it differ too.
        while self.take_back(&twins) {}
    }

    /// Has the module define each item that mentions something else than its twin does. Tells
    /// whether there was one.
    fn take_back(&mut self, twins: &[usize]) -> bool {
        let mut found = false;
        for &place in twins {
            let item = &self.modules[self.index].items[place];
            if self.origins[self.index][place] != self.index
                && item.uses().iter().any(|name| self.differs(name))
            {
                (self.origins[self.index][place], found) = (self.index, true);
            }
        }
        found
    }

    fn differs(&self, name: &str) -> bool {
        self.origin(self.index, name) != self.origin(self.earlier, name)
    }

    /// The module that defines what a name means in a module. `None` if it is the same everywhere.
    fn origin(&self, index: usize, name: &str) -> Option<usize> {
        let module = &self.modules[index];
        if let Some(place) = position(&module.items, name) {
            let is_everywhere = is_shared(&module.items[place], module.api);
            return (!is_everywhere).then(|| self.origins[index][place]);
        }
        let has_it = |&&needed: &&usize| position(&self.modules[needed].items, name).is_some();
        self.origin(*module.needs.iter().find(has_it)?, name)
    }
}

/// Docs do not count. Only items from installed headers have any inside their kind.
fn is_same(item: &Item, other: &Item) -> bool {
    (item.kind == other.kind
        && item.borrowed == other.borrowed
        && item.deprecated == other.deprecated)
        || (cfg!(feature = "bindgen") && item.to_string() == other.to_string())
}

/// Whether the item depends on nothing but the types that it mentions.
fn may_repeat(module: &Module, earlier: &Module, place: usize) -> bool {
    let item = &module.items[place];
    match &item.kind {
        _ if is_shared(item, module.api) => false,
        Kind::Type(_) | Kind::Enum(_) | Kind::Constant { .. } | Kind::Enumerator { .. } => true,
        Kind::Rename(_) => true,
        // Its bit-fields, which come right after it, would be defined twice.
        Kind::Record { .. } => {
            let next = module.items.get(place + 1).map(|next| &next.kind);
            !matches!(next, Some(Kind::BitField { .. }))
        }
        Kind::Function(signature) => {
            let library = module.api.library_of(&item.name);
            let fallback = fallback::of(&module.api.libraries[library], &item.name, signature);
            matches!(fallback, Ok(Fallback::Status))
                && is_plain(module, &item.name)
                && is_plain(earlier, &item.name)
                && library_name(module, library) == library_name(earlier, library)
        }
        _ => false,
    }
}

/// Whether a wrapper just looks its own name up.
fn is_plain(module: &Module, function: &str) -> bool {
    matches!(module.linkage, Linkage::Loaded)
        && module.rulings.list.iter().all(|ruling| ruling.symbol != function)
}
