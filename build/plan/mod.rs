//! Decides which modules a build gets, and fills each from headers or from the catalog.
//!
//! It reads only what it is given, and writes nothing.

mod module;
mod portable;

pub use module::{Archive, Home, Linkage, Module};

use crate::detect::Installed;
use crate::model::catalog::Catalog;
use crate::model::item::Item;
use crate::model::releases;
use crate::model::rulings::Rulings;
use crate::request::Request;
use crate::select::{self, Selection};
use crate::table::api::Api;
use crate::table::lines::Line;
use crate::table::spans::candidates;
use crate::table::version::Version;
use std::path::PathBuf;

/// Where items come from.
pub trait Sources {
    fn catalog(&self, api: &Api) -> Result<String, String>;

    /// The API's file in a folder of the catalog. Empty if it has none.
    fn derived(&self, folder: &str, api: &Api) -> Result<String, String>;

    fn generate(
        &self,
        api: &'static Api,
        version: Version,
        includes: &[PathBuf],
    ) -> Result<Vec<Item>, NotGenerated>;
}

pub enum NotGenerated {
    /// A fault of this machine, with its fix.
    Failed(String),
    /// Nothing is wrong. The text says how to get bindings from headers.
    NotTried(String),
}

#[derive(Default)]
pub struct Plan<'a> {
    /// Each comes after those that it needs.
    pub modules: Vec<Module>,
    pub choices: Vec<Choice<'a>>,
    pub warnings: Vec<String>,
}

/// The version that is selected for a line.
pub struct Choice<'a> {
    pub line: &'static Line,
    pub version: Version,
    /// The install whose headers and libraries go with the bindings.
    pub install: Option<&'a Installed>,
    /// The installs of the line that may serve, best first.
    pub installed: Vec<&'a Installed>,
}

impl<'a> Choice<'a> {
    /// The one that goes with the bindings, and then the others.
    pub fn installs(&self) -> Vec<&'a Installed> {
        let mut installs = Vec::new();
        if let Some(install) = self.install {
            installs.push(install);
        }
        for &install in &self.installed {
            installs.push(install);
        }
        installs
    }
}

/// `found` has the installs of each of [`Request::lines`].
pub fn plan<'a>(
    request: &Request,
    found: &'a [(&'static Line, Vec<Installed>)],
    sources: &dyn Sources,
) -> Result<Plan<'a>, String> {
    let mut plan = Plan::default();
    for (line, installed) in found {
        plan.add_line(request, line, installed, sources)?;
    }
    Ok(plan)
}

impl<'a> Plan<'a> {
    pub fn choice(&self, line: &Line) -> Option<&Choice<'a>> {
        self.choices.iter().find(|choice| choice.line == line)
    }

    fn add_line(
        &mut self,
        request: &Request,
        line: &'static Line,
        installed: &'a [Installed],
        sources: &dyn Sources,
    ) -> Result<(), String> {
        let releases = releases::shipped(line);
        let toolkit = self.choice(line.vendor.toolkit);
        let selection = select::select(request, line, installed, toolkit)?;
        let shipped = select::stand_in(line, selection.wanted, &releases);
        let toolkit_includes: &[PathBuf] = match toolkit {
            Some(&Choice { install: Some(install), .. }) => &install.includes,
            _ => &[],
        };
        let toolkit = toolkit.map(|choice| choice.version);
        let mut chosen = shipped;

        for &api in &request.apis(line) {
            let text = sources.catalog(api)?;
            let catalog = Catalog { line, releases: &releases, text: &text };
            let generated = generate(request, api, &selection, toolkit_includes, sources);
            let (version, items) = match generated {
                Ok((version, items)) => {
                    chosen = version;
                    (version, items)
                }
                Err(why) => {
                    if let Some(warning) = stand_in_warning(api, &selection, shipped, &why) {
                        self.warnings.push(warning);
                    }
                    catalog.slice_or_later(shipped)?
                }
            };
            let selected = Module::new(api, version, toolkit.unwrap_or(version), items);
            self.add_modules(request, selected, &catalog, sources)?;
        }
        let install =
            selection.install.filter(|_| line.majors_fit(chosen.major, selection.wanted.major));
        self.choices.push(Choice { line, version: chosen, install, installed: selection.ranked });
        Ok(())
    }

    /// Adds an API's selected module, and its module in each numbered one.
    fn add_modules(
        &mut self,
        request: &Request,
        mut selected: Module,
        catalog: &Catalog,
        sources: &dyn Sources,
    ) -> Result<(), String> {
        let (api, line) = (selected.api, catalog.line);
        let numbered_by = line.numbered_by();
        selected.is_selected = true;
        selected.find_needs(&self.modules);
        let (rows, place) = (sources.derived("rulings", api)?, self.modules.len());
        self.add(selected, &rows, catalog)?;
        for &number in &select::enabled(request, numbered_by) {
            let selected = &self.modules[place];
            let version = if numbered_by == line {
                Some(number)
            } else {
                releases::with_toolkit(line, number)
            };
            let Some(version) = version else { continue };
            let toolkit = if numbered_by.is_toolkit() { number } else { selected.toolkit };
            let mut module = Module::new(api, version, toolkit, Vec::new());
            module.home = Some(Home::Numbered(numbered_by, number));
            module.find_needs(&self.modules);
            if selected.home.is_none() && selected.is_same_as(&module) {
                self.modules[place].home = module.home;
                continue;
            }
            module.items = catalog.slice(version)?;
            if !module.items.is_empty() {
                self.add(module, &rows, catalog)?;
            }
        }
        Ok(())
    }

    /// `rows` are those of the API's file of rulings.
    fn add(&mut self, mut module: Module, rows: &str, catalog: &Catalog) -> Result<(), String> {
        module.return_borrowed(&self.modules);
        module.rulings = rulings(rows, module.api, catalog, Some(module.version))?;
        self.modules.push(module);
        Ok(())
    }
}

/// Bindings from the headers of a release that is not shipped get the rulings that its neighbours
/// share. If it is newer than those, it gets the newest one's.
fn rulings(
    rows: &str,
    api: &Api,
    catalog: &Catalog,
    bindings: Option<Version>,
) -> Result<Rulings, String> {
    let (Catalog { line, releases, .. }, mut set) = (catalog, 0);
    if let Some(version) = bindings {
        let newest = select::stand_in(line, version.into(), releases);
        set = candidates(releases, version, false);
        if set == 0 && api.libraries[0].abi.serves(newest.major, version.major) {
            set = candidates(releases, newest, false);
        }
    }
    Rulings::parse(rows, line, releases, set)
        .ok_or(format!("catalog/rulings/{}.txt is malformed", api.name))
}

fn generate(
    request: &Request,
    api: &'static Api,
    selection: &Selection,
    toolkit_includes: &[PathBuf],
    sources: &dyn Sources,
) -> Result<(Version, Vec<Item>), NotGenerated> {
    let not_tried = |fix: &str| Err(NotGenerated::NotTried(fix.to_owned()));
    if !request.has_feature("bindgen") {
        return not_tried(
            "enable the feature `bindgen` and install that version's headers for exact ones",
        );
    }
    let Some((install, version)) = selection.headers else {
        return not_tried("install that version's headers for exact ones");
    };
    if !api.needs.is_empty() && !api.line().is_toolkit() && toolkit_includes.is_empty() {
        let toolkit = api.line().vendor.toolkit.title;
        return not_tried(&format!("install the headers of {toolkit} for exact ones"));
    }
    let mut includes = Vec::new();
    for list in &[&install.includes, toolkit_includes] {
        for folder in *list {
            includes.push(folder.clone());
        }
    }
    Ok((version, sources.generate(api, version, &includes)?))
}

/// Warns of a fault, and of shipped bindings that are of another minor than the one wanted.
fn stand_in_warning(
    api: &Api,
    selection: &Selection,
    shipped: Version,
    why: &NotGenerated,
) -> Option<String> {
    let (line, wanted) = (api.line(), selection.wanted);
    let is_same_minor = wanted.admits_minor_of(shipped);
    // A toolkit's APIs share one warning.
    let loads_it = !line.is_toolkit() && api.libraries[0].abi.serves(shipped.major, wanted.major);
    let consequence = if loads_it || line.majors_fit(shipped.major, wanted.major) {
        ""
    } else {
        ", which will not load libraries of another major"
    };
    let (title, shipped) = (line.title, line.spell(shipped));
    match why {
        NotGenerated::Failed(fault) if is_same_minor => {
            Some(format!("using shipped bindings: {fault}"))
        }
        NotGenerated::NotTried(_) if is_same_minor => None,
        NotGenerated::Failed(fix) | NotGenerated::NotTried(fix) => Some(format!(
            "{title} {wanted} has no shipped bindings; using those of {shipped}{consequence}: {fix}"
        )),
    }
}
