//! Decides which modules a build gets, and whether each is generated or shipped.

use super::api::Api;
use super::detect::{Found, Installed};
use super::directives::Directives;
use super::module::{Home, Linkage, Module};
use super::releases;
use super::request::Request;
use super::select::{self, Selection};
use crate::discovery::line::Line;
use crate::discovery::version::Version;
use std::path::PathBuf;

/// Writes an API's rows from the headers in these folders, the API's own first.
pub type Generate<'a> =
    &'a dyn Fn(&Request, &Api, Version, &[PathBuf], &mut Directives) -> Result<(), NotGenerated>;

pub struct NotGenerated {
    /// Whether something is wrong with this machine.
    pub is_fault: bool,
    /// How to get bindings from headers.
    pub advice: String,
}

#[derive(Default)]
pub struct Plan<'a> {
    /// Each comes after those that it needs.
    pub modules: Vec<Module>,
    pub choices: Vec<Choice<'a>>,
}

/// The version that is selected for a line.
pub struct Choice<'a> {
    pub line: &'static Line,
    pub version: Version,
    /// The install whose headers and libraries go with the bindings.
    pub install: Option<&'a Installed>,
    /// That one, and then all that may serve, best first.
    pub installs: Vec<&'a Installed>,
}

pub fn plan<'a>(
    request: &Request,
    found: &'a Found,
    generate: Option<Generate>,
    directives: &mut Directives,
) -> Result<Plan<'a>, String> {
    let mut plan = Plan::default();
    for &(line, ref installed) in found {
        let (releases, toolkit) = (releases::shipped(line), plan.choice(line.vendor.toolkit));
        let beside = toolkit.and_then(|it| it.install).map_or(&[][..], |it| &it.includes);
        let toolkit = toolkit.map(|choice| choice.version);
        let selection = select::select(request, line, installed, toolkit)?;
        let shipped = select::stand_in(line, selection.wanted, &releases);
        let mut version = shipped;
        for api in request.apis_of(line) {
            let generated = from_headers(request, api, &selection, beside, generate, directives);
            match &generated {
                Ok(exact) => version = *exact,
                Err(why) => warn_of_stand_in(api, &selection, shipped, why, directives),
            }
            // CUDA 11.8 has no nvJitLink, and can use that of 12.0.
            let own = &releases[api.first_release..];
            let later = if own.contains(&shipped) { shipped } else { own[0] };
            let is_generated = generated.is_ok();
            let version = generated.unwrap_or(later);
            let selected = Module {
                api,
                version,
                toolkit: toolkit.unwrap_or(version),
                home: None,
                is_selected: true,
                is_generated,
                needs: Vec::new(),
                linkage: Linkage::Loaded,
            };
            plan.add(request, selected.building_on(&plan.modules), own);
        }
        let install =
            selection.install.filter(|_| line.majors_fit(version.major, selection.wanted.major));
        let installs = [install.as_slice(), &selection.ranked].concat();
        plan.choices.push(Choice { line, version, install, installs });
    }
    Ok(plan)
}

impl<'a> Plan<'a> {
    pub fn choice(&self, line: &Line) -> Option<&Choice<'a>> {
        self.choices.iter().find(|choice| choice.line == line)
    }

    /// Adds an API's selected module, and its module in each numbered and portable one.
    fn add(&mut self, request: &Request, selected: Module, shipped: &[Version]) {
        let (line, place) = (selected.api.line(), self.modules.len());
        let other = Module { is_selected: false, is_generated: false, ..selected.clone() };
        self.modules.push(selected);
        let numbered_by = line.numbered_by();
        for number in select::enabled(request, numbered_by) {
            let follows = numbered_by != line;
            let version = if follows { releases::with_toolkit(line, number) } else { Some(number) };
            let Some(version) = version else { continue };
            let toolkit = if numbered_by.is_toolkit() { number } else { other.toolkit };
            let home = Some(Home::Numbered(numbered_by, number));
            let module =
                Module { version, toolkit, home, ..other.clone() }.building_on(&self.modules);
            let is_selected = (version, toolkit.major) == (other.version, other.toolkit.major)
                && module.needs == other.needs;
            if is_selected && self.modules[place].home.is_none() {
                self.modules[place].home = home;
            } else if shipped.contains(&version) {
                self.modules.push(module);
            }
        }
        let home = Home::Portable(line.vendor.toolkit);
        if other.api.is_portable && request.has_feature(&home.feature()) {
            self.modules.push(Module { home: Some(home), ..other }.building_on(&self.modules));
        }
    }
}

/// `toolkit` has the headers of the vendor's toolkit, unless the API is part of that.
fn from_headers(
    request: &Request,
    api: &Api,
    selection: &Selection,
    toolkit: &[PathBuf],
    generate: Option<Generate>,
    directives: &mut Directives,
) -> Result<Version, NotGenerated> {
    let line = api.line();
    let step = match (generate, selection.headers) {
        (None, _) => "enable the feature `bindgen` and install that version's headers",
        (_, None) => "install that version's headers",
        _ if !api.needs.is_empty() && !line.is_toolkit() && toolkit.is_empty() => {
            &format!("install the headers of {}", line.vendor.toolkit.title)
        }
        (Some(generate), Some((install, version))) => {
            let includes = [&install.includes, toolkit].concat();
            return generate(request, api, version, &includes, directives).map(|()| version);
        }
    };
    Err(NotGenerated { is_fault: false, advice: format!("{step} for exact ones") })
}

/// Warns of a fault, and of shipped bindings that are of another minor than the one wanted.
fn warn_of_stand_in(
    api: &Api,
    &Selection { wanted, .. }: &Selection,
    shipped: Version,
    NotGenerated { is_fault, advice }: &NotGenerated,
    directives: &mut Directives,
) {
    let line = api.line();
    // A toolkit's APIs share one warning.
    let loads_it = line.majors_fit(shipped.major, wanted.major)
        || (!line.is_toolkit() && api.libraries[0].abi.serves(shipped.major, wanted.major));
    let harm = if loads_it { "" } else { ", which will not load libraries of another major" };
    if !wanted.admits_minor_of(shipped) {
        let (title, shipped) = (line.title, line.spell(shipped));
        directives.warn(&format!(
            "{title} {wanted} has no shipped bindings; using those of {shipped}{harm}: {advice}"
        ));
    } else if *is_fault {
        directives.warn(&format!("using shipped bindings: {advice}"));
    }
}
