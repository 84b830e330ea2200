//! Writes Rust source for declarations. One emitter serves both routes and both link modes.

/// Appends a formatted line to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let out: &mut String = $out;
        let _ = std::fmt::Write::write_fmt(out, format_args!($($format)*));
        out.push('\n');
    }};
}

mod calls;
mod data;
mod docs;
mod functions;
mod module;
mod repeats;
mod rulings;
mod shared;
mod statuses;

use crate::model::item::Item;
use crate::model::types::Writer;
use crate::plan::{Home, Module};
use crate::table::target::{Os, Target};
use crate::table::version::Version;
use calls::Calls;
use std::cell::RefCell;

/// A module that is being written.
#[derive(Clone, Copy)]
struct Context<'a> {
    module: &'a Module,
    all: &'a [Module],
    /// For each item, the place in `all` of the module that defines it.
    origins: &'a [usize],
    target: Target,
    calls: &'a RefCell<Calls>,
}

/// The source that `lib.rs` includes.
pub fn crate_root(modules: &[Module], target: Target) -> Result<String, String> {
    let mut source = String::new();
    let out = &mut source;
    let (origins, calls, mut contexts) =
        (repeats::origins(modules), &RefCell::default(), Vec::new());
    for (index, module) in modules.iter().enumerate() {
        contexts.push(Context { module, all: modules, origins: &origins[index], target, calls });
    }
    shared::handles(out, &contexts);
    shared::libraries(out, modules);
    for (index, &context) in contexts.iter().enumerate() {
        let Module { api, home, is_selected, .. } = *context.module;
        match home {
            None => module::write(out, api.name, context, "")?,
            Some(_) if modules[..index].iter().any(|earlier| earlier.home == home) => {}
            Some(home) => write_home(out, home, &contexts[index..])?,
        }
        if is_selected && home.is_some() {
            put!(out, "pub use {} as {};", context.module.path(), api.name);
        }
        if is_selected && api.at_root {
            put!(out, "#[doc(no_inline)] pub use {}::*;", api.name);
        }
    }
    calls.borrow().write(out);
    hide_additions(out, modules);
    Ok(source)
}

/// Writes a numbered or a portable module, with all that is in it.
fn write_home(out: &mut String, home: Home, contexts: &[Context]) -> Result<(), String> {
    let (mut main, mut inner) = (None, String::new());
    for &context in contexts {
        let name = context.module.api.name;
        if context.module.home != Some(home) {
            continue;
        }
        if home.line().main_api == Some(name) {
            main = Some(context);
        } else {
            module::write(&mut inner, name, context, "")?;
        }
    }
    let feature = home.feature();
    let releases = match home {
        Home::Numbered(line, version) => format!("{} {}", line.title, line.spell(version)),
        Home::Portable(span) => span.describe(),
    };
    match main {
        Some(context) => module::write(out, &feature, context, &inner)?,
        None => put!(out, "/// The APIs of {releases}.\npub mod {feature} {{\n{inner}}}"),
    }
    Ok(())
}

/// Private items at the root hide what is not a C name, which would differ between the modules
/// that it re-exports.
fn hide_additions(out: &mut String, modules: &[Module]) {
    let mut names = Vec::new();
    let mut hide = |name: String| {
        if !names.contains(&name) {
            put!(
                out,
                "#[allow(dead_code, hidden_glob_reexports, non_upper_case_globals)] const {name}: () = ();"
            );
            names.push(name);
        }
    };
    hide("VERSION".to_owned());
    for module in modules {
        for spec in if module.api.at_root { module.api.libraries } else { &[] } {
            hide(spec.item.to_owned());
            hide(statuses::error_name(spec));
        }
    }
}

/// An expression for a version.
fn version_expression(Version { major, minor, patch }: Version) -> String {
    format!("crate::Version::new({major}, {minor}, {patch})")
}

/// The elements of an array of versions.
fn version_list(versions: &[Version]) -> String {
    let mut list = String::new();
    for &version in versions {
        list += &(version_expression(version) + ", ");
    }
    list
}

impl<'a> Context<'a> {
    /// The earlier module that defines the item at `place`, unless this one does.
    fn repeated_from(self, place: usize) -> Option<&'a Module> {
        let origin = &self.all[self.origins[place]];
        (!std::ptr::eq(origin, self.module)).then_some(origin)
    }

    fn convention(self) -> &'static str {
        if self.target.os == Os::Windows && self.target.arch == "x86" {
            self.module.api.line().vendor.win32_convention
        } else {
            "C"
        }
    }

    fn writer(self, out: &mut String) -> Writer<'_> {
        Writer { out, convention: self.convention() }
    }

    /// Writes an item's docs and its deprecation.
    fn attributes(self, out: &mut String, item: &Item) {
        docs::item(out, item, self);
        if item.deprecated {
            put!(out, "#[deprecated]");
        }
    }
}
