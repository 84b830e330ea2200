//! Every item that is not a function of the library.

use super::shared::is_shared;
use super::{Module, attributes};
use crate::item::{Field, Item, Kind, Signature};
use crate::sdk::target::{Os, Target};

pub fn write(out: &mut String, item: &Item, module: &Module, target: Target) {
    let (name, api) = (&item.name, module.api);
    match &item.kind {
        _ if is_shared(item) => put!(out, "pub use crate::handles::{name};"),
        Kind::Function { .. } | Kind::Opaque => {}
        Kind::Macro => put!(out, "pub use crate::macros::{name};"),
        Kind::Rename(other) => put!(out, "pub use self::{other} as {name};"),
        Kind::Type(ty) | Kind::Enum(ty) => {
            attributes(out, item, api);
            put!(out, "pub type {name} = {ty};");
        }
        Kind::Constant { ty, value } | Kind::Enumerator { ty, value } => {
            attributes(out, item, api);
            put!(out, "pub const {name}: {ty} = {value};");
            if matches!(item.kind, Kind::Enumerator { .. }) {
                put!(out, "#[doc(hidden)] pub use self::{name} as {ty}_{name};");
            }
        }
        Kind::Record { is_union, align, fields } => {
            attributes(out, item, api);
            record(out, name, *is_union, alignment(*align, fields, target), fields);
        }
        Kind::BitField { ty, storage, offset, width } => {
            bit_field(out, name, ty, &format!("self.{storage}, {offset}, {width}"), *width);
        }
        Kind::Constructor { parameters, returns } => {
            attributes(out, item, api);
            put!(
                out,
                "#[inline] pub const fn {name}{} {{ {returns} {{",
                Signature(parameters, returns)
            );
            for Field { name, .. } in parameters {
                // `make_char2` takes `signed char`, and its fields are `char`: unsigned on aarch64.
                put!(out, "{name}: {name} as _,");
            }
            put!(out, "}} }}");
        }
    }
}

/// Declarations are those of 64-bit Linux. CUDA aligns `long2` and `ulong2` to their size, which
/// is half as much on Windows.
fn alignment(align: Option<u32>, fields: &[Field], target: Target) -> Option<u32> {
    let is_long = |field: &Field| field.ty == "c_long" || field.ty == "c_ulong";
    match (align, fields) {
        (Some(16), [x, y]) if target.os == Os::Windows && is_long(x) && is_long(y) => Some(8),
        _ => align,
    }
}

pub fn record(out: &mut String, name: &str, is_union: bool, align: Option<u32>, fields: &[Field]) {
    if let Some(align) = align {
        put!(out, "#[repr(align({align}))]");
    }
    let (derive, keyword) = if is_union { ("", "union") } else { ("#[derive(Debug)] ", "struct") };
    put!(out, "#[repr(C)] {derive}pub {keyword} {name} {{");
    for Field { name, ty, doc } in fields {
        if !doc.is_empty() {
            put!(out, "#[doc = {doc:?}]");
        }
        put!(out, "pub {name}: {ty},");
    }
    put!(out, "}}");
    put!(out, "impl Copy for {name} {{}}");
    put!(out, "impl Clone for {name} {{ #[inline] fn clone(&self) -> Self {{ *self }} }}");
    put!(
        out,
        "// SAFETY: zero is a valid integer, float, bool, raw pointer and optional callback."
    );
    put!(
        out,
        "impl Default for {name} {{ #[inline] fn default() -> Self {{ unsafe {{ core::mem::zeroed() }} }} }}"
    );
    if is_union {
        // No field is shown, because nothing tells which one is initialised.
        put!(
            out,
            "impl core::fmt::Debug for {name} {{ #[inline] fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {{ f.write_str(\"{name} {{ .. }}\") }} }}"
        );
    }
}

/// A getter and a setter, named as bindgen names them. `bits` is the storage, offset and width.
fn bit_field(out: &mut String, name: &str, ty: &str, bits: &str, width: u32) {
    let (record, field) = name.split_once('.').unwrap_or_default();
    let read = format!("crate::bit_fields::get(&{bits})");
    // The shifts extend the sign of a signed field.
    let unused = format!("({ty}::BITS - {width})");
    let read = if ty == "bool" {
        format!("{read} != 0")
    } else {
        format!("({read} as {ty}) << {unused} >> {unused}")
    };
    put!(out, "impl {record} {{");
    put!(out, "/// Reads the bit-field.");
    put!(out, "#[inline] pub fn {field}(&self) -> {ty} {{ {read} }}");
    put!(out, "/// Writes the bit-field.");
    put!(
        out,
        "#[inline] pub fn set_{field}(&mut self, value: {ty}) {{ crate::bit_fields::set(&mut {bits}, value as u64) }}"
    );
    put!(out, "}}");
}
