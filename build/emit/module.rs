//! One module: its declarations, and what this crate adds to them.

use super::shared::library_name;
use super::{Module, data, functions, version_expression};
use crate::item::Kind;
use crate::sdk::Sdk;
use crate::sdk::target::{Os, Target};

pub const ALLOWED_LINTS: &str = "non_camel_case_types, non_snake_case, non_upper_case_globals, \
    missing_docs, deprecated, dead_code, unused_imports, overflowing_literals, unsafe_op_in_unsafe_fn, \
    clashing_extern_declarations, improper_ctypes_definitions, rustdoc::all, clippy::all, \
    clippy::undocumented_unsafe_blocks";

pub fn write(out: &mut String, name: &str, module: &Module, target: Target) {
    let Module { api, version, .. } = *module;
    let mut body = String::new();
    additions(&mut body, module);
    for item in &module.items {
        data::write(&mut body, item, module, target);
    }
    functions::write(&mut body, module);
    // CUDA has this convention there too, but is never loaded or linked on a 32-bit target.
    if api.sdk == Sdk::OpenCl && target.os == Os::Windows && target.arch == "x86" {
        body = body.replace("extern \"C\"", "extern \"system\"");
    }
    put!(out, "/// {}, as of {} {}.", api.title, api.sdk.title(), api.sdk.spell(version));
    put!(out, "#[allow({ALLOWED_LINTS})]\npub mod {name} {{\nuse core::ffi::*;\n{body}}}");
}

fn additions(out: &mut String, module: &Module) {
    put!(out, "/// The version of these bindings.");
    put!(out, "pub const VERSION: crate::Version = {};", version_expression(module.version));
    let (mut all, renames) = (String::new(), renames(module));
    for index in 0..module.api.libraries.len() {
        all += &format!("&crate::libraries::{}, ", library_name(module, index));
    }
    for (index, spec) in module.api.libraries.iter().enumerate() {
        put!(out, "/// Loads {} and tells about it.", spec.title);
        put!(
            out,
            "pub static {}: crate::Library = crate::Library {{ shared: &crate::libraries::{}, all: &[{all}], renames: {renames:?} }};",
            spec.item,
            library_name(module, index),
        );
    }
    if module.api.sdk == Sdk::OpenCl {
        error_name(out, module);
    }
}

/// The table that `Library::has` reads.
fn renames(module: &Module) -> String {
    let mut table = String::new();
    for item in &module.items {
        if let Kind::Rename(other) = &item.kind
            && let Ok(index) = module.items.binary_search_by(|item| item.name.cmp(other))
            && matches!(module.items[index].kind, Kind::Function { .. })
        {
            table += &format!("{}={other} ", item.name);
        }
    }
    table
}

fn error_name(out: &mut String, module: &Module) {
    put!(
        out,
        "/// The name of a status code, such as `\"CL_INVALID_VALUE\"`, which OpenCL has no function for."
    );
    put!(out, "#[inline] #[allow(unreachable_patterns)]");
    put!(
        out,
        "pub const fn error_name(code: cl_int) -> Option<&'static str> {{ Some(match code {{"
    );
    for item in &module.items {
        if let Kind::Constant { ty, value } = &item.kind
            && ty == "cl_int"
            && (item.name == "CL_SUCCESS" || value.parse::<i16>().is_ok_and(|code| code < 0))
        {
            put!(out, "{value} => {:?},", item.name);
        }
    }
    put!(out, "_ => return None }}) }}");
}
