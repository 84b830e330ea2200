//! What the modules of different versions and APIs have in common.

use super::module::ALLOWED_LINTS;
use super::{Context, data, version_expression, version_list};
use crate::model::item::{Item, Kind, find};
use crate::model::releases;
use crate::plan::{Home, Linkage, Module};
use crate::table::api::Api;
use crate::table::library::Abi;

/// The C library's types that differ between targets. `src/c_library.rs` has them.
const OF_C_LIBRARY: [&str; 4] = ["FILE", "sockaddr", "timespec", "wchar_t"];

/// Whether an item is one type in every module. Opaque structs are, so that handles are.
pub fn is_shared(item: &Item, api: &Api) -> bool {
    let name = item.name.as_str();
    match item.kind {
        Kind::Opaque => true,
        Kind::Record { .. } => api.shared.contains(&name),
        _ => item.borrowed && OF_C_LIBRARY.contains(&name),
    }
}

/// Defines each item that [`is_shared`] once.
pub fn handles(out: &mut String, contexts: &[Context]) {
    put!(out, "#[allow({ALLOWED_LINTS})] mod handles {{ use core::ffi::*;");
    put!(out, "pub use crate::c_library::*;");
    let mut names = Vec::new();
    for &context in contexts {
        for item in &context.module.items {
            let name = item.name.as_str();
            if !is_shared(item, context.module.api)
                || OF_C_LIBRARY.contains(&name)
                || names.contains(&name)
            {
                continue;
            }
            names.push(name);
            if matches!(item.kind, Kind::Opaque) {
                put!(out, "/// Only ever pointed to. It is the same type in every version.");
                put!(out, "#[repr(C)] pub struct {} {{ _opaque: [u8; 0] }}", item.name);
            } else {
                data::define(out, item, context);
            }
        }
    }
    put!(out, "}}");
}

/// The name of the `SharedLibrary` for a module's `index`th library. Modules share it where they
/// would load the same file.
pub fn library_name(module: &Module, index: usize) -> String {
    let spec = &module.api.libraries[index];
    let name = format!("{}_{}", module.api.name.to_ascii_uppercase(), spec.item);
    if spec.from_system {
        name
    } else if let Some(Home::Portable(_)) = module.home {
        name + "_PORTABLE"
    } else {
        format!("{name}_{}_{}", spec.abi.number(module.version.major), module.toolkit.major)
    }
}

/// Defines each `SharedLibrary`, and lists the libraries of the selected modules.
pub fn libraries(out: &mut String, modules: &[Module]) {
    put!(out, "mod libraries {{");
    let (mut names, mut selected) = (Vec::new(), String::new());
    // An API's selected module comes first, and is the one that a load error should name.
    for module in modules {
        for (index, spec) in module.api.libraries.iter().enumerate() {
            if module.is_selected {
                selected += &format!("&{}::{}, ", module.api.name, spec.item);
            }
            let name = library_name(module, index);
            if names.contains(&name) {
                continue;
            }
            put!(
                out,
                "pub(crate) static {name}: crate::loader::SharedLibrary = crate::loader::SharedLibrary::new("
            );
            put!(out, "&crate::table::apis::libraries({:?})[{index}],", module.api.name);
            put!(out, "{}, {}, &[", version_expression(module.version), module.toolkit.major);
            if !matches!(spec.abi, Abi::One) {
                put!(out, "{}", version_list(&releases::shipped(spec.line)));
            }
            let span = if spec.from_system { String::new() } else { spanning(module) };
            put!(out, "]){span}{};", linked_in(module));
            names.push(name);
        }
    }
    put!(out, "}}");
    put!(out, "/// The libraries of all enabled APIs, for a program that reports on its machine.");
    put!(out, "pub static LIBRARIES: &[&Library] = &[{selected}];");
}

/// Lets a portable module's library be of any major of its span.
fn spanning(module: &Module) -> String {
    let Some(Home::Portable(span)) = module.home else { return String::new() };
    let mut list = String::new();
    for &(toolkit_major, release) in module.loads.iter().rev() {
        let is_first = module.api.line().is_toolkit() && toolkit_major == span.since.0;
        let (major, oldest_minor) = (release.major, if is_first { span.since.1 } else { 0 });
        list += &format!(
            "crate::loader::Accepted {{ toolkit_major: {toolkit_major}, major: {major}, oldest_minor: {oldest_minor} }}, "
        );
    }
    format!(".spanning(&[{list}])")
}

/// Tells a `SharedLibrary` its functions, where no search could find them.
fn linked_in(module: &Module) -> String {
    let Linkage::Linked { archive: Some(archive), .. } = module.linkage else {
        return String::new();
    };
    let mut functions = String::new();
    for item in &module.items {
        if matches!(item.kind, Kind::Function(_)) {
            functions += &format!("{} ", item.name);
        }
    }
    // To name a function that the archive lacks would fail the link.
    let name = module.api.libraries[0].version.function().unwrap_or(c"").to_string_lossy();
    let address = if !archive.is_older && find(&module.items, &name).is_some() {
        format!("|| crate::{}::{name} as *mut _", module.api.name)
    } else {
        "core::ptr::null_mut".to_owned()
    };
    format!(".linked_in({:?}, {address})", functions.trim_ascii())
}
