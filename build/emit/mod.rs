//! Writes Rust source for declarations. One emitter serves both routes and both link modes.

/// Appends a formatted line to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt($out, format_args!($($format)*));
        $out.push('\n');
    }};
}

mod data;
mod functions;
mod module;
mod shared;

use crate::item::Item;
use crate::sdk::Sdk;
use crate::sdk::apis::Api;
use crate::sdk::target::Target;
use crate::sdk::version::Version;

/// One version of one API.
pub struct Module {
    pub api: &'static Api,
    pub version: Version,
    pub items: Vec<Item>,
    pub linkage: Linkage,
    /// Whether its version's feature is on, which gives it a path such as `hip_60850`.
    pub has_feature: bool,
    /// Whether it is what the API's plain name, such as `hip`, leads to.
    pub is_selected: bool,
}

#[derive(Clone)]
pub enum Linkage {
    Loaded,
    /// On Windows, `import_names` has the DLL's name for each of the API's libraries.
    Linked {
        import_names: Vec<String>,
    },
}

/// The source that `lib.rs` includes.
pub fn crate_root(modules: &[Module], target: Target) -> String {
    let mut source = String::new();
    let out = &mut source;
    shared::handles(out, modules);
    shared::libraries(out, modules);
    for (index, module) in modules.iter().enumerate() {
        let Module { api, version, .. } = *module;
        let same_feature = |other: &Module| {
            other.has_feature && other.api.sdk == api.sdk && other.version == version
        };
        let feature = api.sdk.feature(version);
        let mut path = api.name.to_owned();
        if !module.has_feature {
            module::write(out, api.name, module, target);
        } else if api.sdk != Sdk::Cuda {
            module::write(out, &feature, module, target);
            path = feature;
        } else {
            // CUDA has several APIs, so a version's module holds one module for each.
            if !modules[..index].iter().any(same_feature) {
                put!(out, "/// The APIs of CUDA {}.\npub mod {feature} {{", api.sdk.spell(version));
                for member in modules {
                    if same_feature(member) {
                        module::write(out, member.api.name, member, target);
                    }
                }
                put!(out, "}}");
            }
            path = format!("{feature}::{}", api.name);
        }
        if module.is_selected && module.has_feature {
            put!(out, "pub use {path} as {};", api.name);
        }
        if module.is_selected && api.at_root {
            put!(out, "#[doc(no_inline)] pub use {}::*;", api.name);
        }
    }
    // Private items hide what is not a C name, which would differ between the re-exported modules.
    for name in ["VERSION", "LIBRARY", "RTC_LIBRARY", "error_name"] {
        put!(
            out,
            "#[allow(dead_code, hidden_glob_reexports, non_upper_case_globals)] const {name}: () = ();"
        );
    }
    source
}

/// An expression for a version.
fn version_expression(Version { major, minor, patch }: Version) -> String {
    format!("crate::Version::new({major}, {minor}, {patch})")
}

/// Writes an item's docs and its deprecation.
fn attributes(out: &mut String, item: &Item, api: &Api) {
    let separator = if item.doc.contains('\n') { "\n\n" } else { " " };
    let doc = format!("{}{separator}See the [reference]({}).", item.doc, api.reference);
    put!(out, "#[doc = {:?}]", doc.trim_start());
    if item.deprecated {
        put!(out, "#[deprecated]");
    }
}
