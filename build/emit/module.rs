//! One module: its declarations, and what this crate adds to them.

use super::shared::library_name;
use super::{Context, data, functions, repeats, rulings, statuses, version_expression};
use crate::model::item::{Item, Kind, find};
use crate::plan::{Home, Module};

pub const ALLOWED_LINTS: &str = "non_camel_case_types, non_snake_case, non_upper_case_globals, \
    missing_docs, deprecated, dead_code, unused_imports, overflowing_literals, unsafe_op_in_unsafe_fn, \
    clashing_extern_declarations, improper_ctypes_definitions, ambiguous_glob_reexports, \
    hidden_glob_reexports, rustdoc::all, clippy::all, clippy::undocumented_unsafe_blocks";

/// `inner` is the source of the modules inside it.
pub fn write(out: &mut String, name: &str, context: Context, inner: &str) -> Result<(), String> {
    let Module { api, version, .. } = *context.module;
    let line = api.line();
    if let Some(Home::Portable(span)) = context.module.home {
        put!(out, "/// {}: the items that have one ABI in {}.", api.title, span.describe());
        put!(out, "///\n/// It loads whichever of these the machine has. See `docs/shipping.md`.");
    } else {
        put!(out, "/// {}, as of {} {}.", api.title, line.title, line.spell(version));
    }
    super::docs::module(out, name, context.module);
    put!(
        out,
        "#[allow({ALLOWED_LINTS})]\npub mod {name} {{\nuse {{core::ffi::*, crate::calls::*}};"
    );
    needs(out, context);
    for path in &context.module.re_exports {
        put!(out, "pub use crate::{path};");
    }
    additions(out, context.module);
    rulings::table(out, context.module);
    for (place, item) in context.module.items.iter().enumerate() {
        match context.repeated_from(place) {
            Some(origin) => repeats::write(out, item, origin),
            None => data::write(out, item, context),
        }
    }
    for index in 0..api.libraries.len() {
        statuses::write(out, context, index);
        functions::write(out, context, index)?;
    }
    put!(out, "{inner}}}");
    Ok(())
}

/// Re-exports what the headers take from other APIs.
fn needs(out: &mut String, context: Context) {
    let Context { module, all, .. } = context;
    let mut direct = Vec::new();
    for &index in &module.needs {
        if module.api.needs.contains(&all[index].api.name) {
            put!(out, "#[doc(no_inline)] pub use crate::{}::*;", all[index].path());
            direct.push(index);
        }
    }
    // A name that two of them declare, as the driver and the runtime do, would be ambiguous.
    if let [first, second, ..] = *direct {
        let (first, second) = (&all[first], &all[second]);
        for Item { name, kind, .. } in &first.items {
            let is_twice =
                find(&second.items, name).is_some() && find(&module.items, name).is_none();
            if is_twice && !matches!(kind, Kind::BitField { .. }) {
                put!(out, "#[doc(no_inline)] pub use crate::{}::{name};", first.path());
            }
        }
    }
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
            "pub static {}: crate::Library = crate::Library {{ shared: &crate::libraries::{}, bindings: VERSION, all: &[{all}], renames: {renames:?}, rulings: &RULINGS }};",
            spec.item,
            library_name(module, index),
        );
    }
}

/// The table that `Library::has` reads.
fn renames(module: &Module) -> String {
    let mut table = String::new();
    for item in &module.items {
        if let Kind::Rename(other) = &item.kind
            && find(&module.items, other).is_some_and(|it| matches!(it.kind, Kind::Function(_)))
        {
            table += &format!("{}={other} ", item.name);
        }
    }
    table
}
