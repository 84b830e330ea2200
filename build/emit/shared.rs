//! What the modules of different versions have in common.

use super::module::ALLOWED_LINTS;
use super::{Module, attributes, data, version_expression};
use crate::item::{Item, Kind};
use crate::releases;
use crate::sdk::apis::APIS;

/// Whether an item is one type in every module: an opaque struct, so that handles are, and the
/// UUID, which the driver's and the runtime's headers declare under one guard.
pub fn is_shared(item: &Item) -> bool {
    matches!(item.kind, Kind::Opaque) || item.name == "CUuuid_st"
}

/// Defines each item that [`is_shared`] once.
pub fn handles(out: &mut String, modules: &[Module]) {
    put!(out, "#[allow({ALLOWED_LINTS})] mod handles {{ use core::ffi::*;");
    let mut names = Vec::new();
    for module in modules {
        for item in &module.items {
            if !is_shared(item) || names.contains(&&item.name) {
                continue;
            }
            names.push(&item.name);
            if let Kind::Record { is_union, align, fields } = &item.kind {
                attributes(out, item, module.api);
                data::record(out, &item.name, *is_union, *align, fields);
            } else {
                put!(out, "/// Only ever pointed to. It is the same type in every version.");
                put!(out, "#[repr(C)] pub struct {} {{ _opaque: [u8; 0] }}", item.name);
            }
        }
    }
    put!(out, "}}");
}

/// The name of the `SharedLibrary` for a module's `index`th library.
pub fn library_name(module: &Module, index: usize) -> String {
    let spec = &module.api.libraries[index];
    let name = format!("{}_{}", module.api.name.to_ascii_uppercase(), spec.item);
    if spec.per_major { format!("{name}_{}", module.version.major) } else { name }
}

/// Defines one `SharedLibrary` for each ABI.
pub fn libraries(out: &mut String, modules: &[Module]) {
    put!(out, "mod libraries {{");
    kinds_of_library(out, modules);
    let mut names = Vec::new();
    // An API's selected module comes last, and is the one that a load error should name.
    for module in modules.iter().rev() {
        let row = APIS.iter().position(|api| api.name == module.api.name).unwrap_or_default();
        for (index, spec) in module.api.libraries.iter().enumerate() {
            let name = library_name(module, index);
            if names.contains(&name) {
                continue;
            }
            put!(
                out,
                "pub(crate) static {name}: crate::loader::SharedLibrary = crate::loader::SharedLibrary::new("
            );
            put!(out, "&crate::sdk::apis::APIS[{row}].libraries[{index}],");
            put!(out, "{}, &[", version_expression(module.version));
            if spec.per_major {
                for release in releases::shipped(spec.sdk) {
                    put!(out, "{},", version_expression(release));
                }
            }
            put!(out, "]);");
            names.push(name);
        }
    }
    put!(out, "}}");
}

/// Tells the loader which of its rules any enabled library needs.
fn kinds_of_library(out: &mut String, modules: &[Module]) {
    let [mut per_major, mut in_toolkit, mut one_name, mut per_minor] = [false; 4];
    for module in modules {
        for spec in module.api.libraries {
            per_major |= spec.per_major;
            in_toolkit |= spec.is_in_toolkit();
            one_name |= spec.has_one_name_in_all_toolkits();
            per_minor |= spec.symbol_per_minor;
        }
    }
    put!(
        out,
        "pub(crate) mod any {{
pub const PER_MAJOR: bool = {per_major};
pub const IN_TOOLKIT: bool = {in_toolkit};
pub const ONE_NAME_IN_ALL_TOOLKITS: bool = {one_name};
pub const SYMBOL_PER_MINOR: bool = {per_minor};
}}"
    );
}
