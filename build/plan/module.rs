//! One version of one API, and how it builds on the modules of others.

use crate::model::item::{Item, Kind, find};
use crate::model::rulings::Rulings;
use crate::table::api::Api;
use crate::table::lines::Line;
use crate::table::spans::Span;
use crate::table::version::Version;

pub struct Module {
    pub api: &'static Api,
    pub version: Version,
    /// The version of the vendor's toolkit that it goes with.
    pub toolkit: Version,
    /// Sorted by name.
    pub items: Vec<Item>,
    pub home: Option<Home>,
    /// Whether it is what the API's plain name, such as `hip`, leads to.
    pub is_selected: bool,
    /// Where in the plan the modules are that it re-exports, with those that they need.
    pub needs: Vec<usize>,
    pub linkage: Linkage,
    pub rulings: Rulings,
    /// In a portable module, each major of the toolkit with its oldest release of the API.
    pub loads: Vec<(u32, Version)>,
    /// Other modules that stand in it, by their paths from the crate's root.
    pub re_exports: Vec<String>,
}

/// The feature's module that a module is, or is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Numbered(&'static Line, Version),
    Portable(&'static Span),
}

impl Home {
    pub fn feature(self) -> String {
        match self {
            Home::Numbered(line, version) => line.feature(version),
            Home::Portable(span) => span.feature(),
        }
    }

    pub fn line(self) -> &'static Line {
        match self {
            Home::Numbered(line, _) => line,
            Home::Portable(span) => span.toolkit,
        }
    }
}

#[derive(Clone)]
pub enum Linkage {
    Loaded,
    /// On Windows, `import_names` has the DLL's name for each of the API's libraries.
    Linked {
        import_names: Vec<String>,
        archive: Option<Archive>,
    },
}

/// What a module is linked to statically.
#[derive(Clone, Copy)]
pub struct Archive {
    /// Whether it is of an older release than the bindings, and so may lack some functions.
    pub is_older: bool,
}

impl Module {
    pub fn new(api: &'static Api, version: Version, toolkit: Version, items: Vec<Item>) -> Self {
        Self {
            api,
            version,
            toolkit,
            items,
            home: None,
            is_selected: false,
            needs: Vec::new(),
            linkage: Linkage::Loaded,
            rulings: Rulings::default(),
            loads: Vec::new(),
            re_exports: Vec::new(),
        }
    }

    /// Where it is defined, from the crate's root.
    pub fn path(&self) -> String {
        match self.home {
            Some(home) => self.api.path_in(&home.feature()),
            None => self.api.name.to_owned(),
        }
    }

    /// Takes each API that it needs from its own home, or else the selected one.
    pub(super) fn find_needs(&mut self, earlier: &[Module]) {
        let home = self.home;
        for &name in self.api.needs {
            let first = |is_wanted: &dyn Fn(&Module) -> bool| {
                earlier.iter().position(|it| it.api.name == name && is_wanted(it))
            };
            let beside = first(&|it| home.is_some() && it.home == home);
            if let Some(index) = beside.or(first(&|it| it.is_selected)) {
                self.add_need(index, earlier);
            }
        }
    }

    fn add_need(&mut self, index: usize, earlier: &[Module]) {
        if !self.needs.contains(&index) {
            self.needs.push(index);
            for &needed in &earlier[index].needs {
                self.add_need(needed, earlier);
            }
        }
    }

    pub(super) fn is_same_as(&self, other: &Module) -> bool {
        self.version == other.version
            && self.toolkit.major == other.toolkit.major
            && self.needs == other.needs
    }

    /// Drops each borrowed item that a module which it needs declares, and each own one that only
    /// repeats such a declaration. Two globs would otherwise make its name ambiguous.
    pub(super) fn return_borrowed(&mut self, earlier: &[Module]) {
        let needs = &self.needs;
        let is_theirs =
            |name: &str| needs.iter().any(|&it| find(&earlier[it].items, name).is_some());
        let is_repeated = |item: &Item| {
            let theirs = |index: usize| find(&earlier[index].items, &item.name);
            needs.iter().any(|&it| matches!(theirs(it), Some(it) if it.kind == item.kind))
        };
        self.items.retain(|item| match &item.kind {
            Kind::Type(_) | Kind::Enum(_) | Kind::Enumerator { .. } if !item.borrowed => {
                !is_repeated(item)
            }
            _ if !item.borrowed => true,
            Kind::Enumerator { ty, .. } => !is_theirs(ty),
            _ => !is_theirs(item.name.split_once('.').unwrap_or((&item.name, "")).0),
        });
    }
}
