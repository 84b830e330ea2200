//! Every item that is not a function of the library.

use super::Context;
use super::shared::{is_shared, library_name};
use crate::model::item::{Item, Kind, Layout, PACKED, find};
use crate::model::types::Field;
use crate::ported;
use crate::table::target::{Os, Target};

pub fn write(out: &mut String, item: &Item, context: Context) {
    if is_shared(item, context.module.api) {
        put!(out, "pub use crate::handles::{};", item.name);
    } else {
        define(out, item, context);
    }
}

pub fn define(out: &mut String, item: &Item, context: Context) {
    let name = &item.name;
    match &item.kind {
        Kind::Function(_) | Kind::Opaque => {}
        Kind::Macro => put!(out, "{}", ported::source(name).unwrap_or_default()),
        Kind::Variable(ty) => {
            let library = library_name(context.module, context.module.api.library_of(name));
            context.attributes(out, item);
            put!(
                out,
                "///
/// In C this is a variable. It is null without the library.
#[inline] pub fn {name}() -> {ty} {{
let address = crate::loader::Slot::RESOLVE(&crate::loader::Slot::new(), &crate::libraries::{library}, c\"{name}\");
// SAFETY: the symbol is a constant of this type.
if address.is_null() {{ core::ptr::null_mut() }} else {{ unsafe {{ address.cast::<{ty}>().read() }} }} }}"
            );
        }
        Kind::Rename(other) => {
            super::docs::rename(out, other);
            put!(out, "pub use self::{other} as {name};");
        }
        Kind::Enum(integer) => {
            context.attributes(out, item);
            put!(out, "pub type {name} = {integer};");
        }
        Kind::Type(ty) => {
            context.attributes(out, item);
            *out += &format!("pub type {name} = ");
            context.writer(out).ty(ty);
            put!(out, ";");
        }
        Kind::Constant { ty, value } => {
            context.attributes(out, item);
            put!(out, "pub const {name}: {ty} = {value};");
        }
        Kind::Enumerator { ty, value } => {
            context.attributes(out, item);
            put!(out, "pub const {name}: {ty} = {value};");
            put!(out, "#[doc(hidden)] pub use self::{name} as {ty}_{name};");
        }
        Kind::Record { is_union, layout, fields } => {
            context.attributes(out, item);
            match on_target(*layout, fields, context.target) {
                Layout::Natural => {}
                Layout::Aligned(bytes) => put!(out, "#[repr(align({bytes}))]"),
                Layout::Packed(bytes) => put!(out, "#[repr(packed({bytes}))]"),
            }
            record(out, name, *is_union, fields, context);
        }
        Kind::BitField { ty, storage, offset, width } => {
            let bits = format!("self.{storage}, {offset}, {width}");
            bit_field(out, name, ty, &bits, *width, context);
        }
        Kind::Constructor(signature) => {
            context.attributes(out, item);
            put!(out, "#[inline] pub const fn {name}{signature} {{ {} {{", signature.returns);
            for Field { name, .. } in &signature.parameters {
                // `make_char2` takes `signed char`, and its fields are `char`: unsigned on aarch64.
                put!(out, "{name}: {name} as _,");
            }
            put!(out, "}} }}");
        }
    }
}

/// Declarations are those of 64-bit Linux. A pair of `long` that is aligned to its size has half
/// of that on Windows.
fn on_target(layout: Layout, fields: &[Field], target: Target) -> Layout {
    let is_long = |field: &Field| field.ty.is("c_long") || field.ty.is("c_ulong");
    match (layout, fields) {
        (Layout::Aligned(16), [x, y]) if target.os == Os::Windows && is_long(x) && is_long(y) => {
            Layout::Aligned(8)
        }
        _ => layout,
    }
}

fn record(out: &mut String, name: &str, is_union: bool, fields: &[Field], context: Context) {
    let (derive, keyword) = if is_union { ("", "union") } else { ("#[derive(Debug)] ", "struct") };
    put!(out, "#[repr(C)] {derive}pub {keyword} {name} {{");
    for Field { name, ty, doc } in fields {
        if !doc.is_empty() {
            put!(out, "#[doc = {doc:?}]");
        }
        *out += &format!("pub {name}: ");
        context.writer(out).ty(ty);
        put!(out, ",");
    }
    put!(
        out,
        "}}
impl Copy for {name} {{}}
impl Clone for {name} {{ #[inline] fn clone(&self) -> Self {{ *self }} }}
// SAFETY: zero is a valid integer, float, bool, raw pointer and optional callback.
impl Default for {name} {{ #[inline] fn default() -> Self {{ unsafe {{ core::mem::zeroed() }} }} }}"
    );
    if let [Field { name: field, ty, .. }] = fields
        && field == PACKED
    {
        put!(
            out,
            "impl core::ops::Deref for {name} {{ type Target = {ty}; #[inline] fn deref(&self) -> &{ty} {{ &self.{PACKED} }} }}
impl core::ops::DerefMut for {name} {{ #[inline] fn deref_mut(&mut self) -> &mut {ty} {{ &mut self.{PACKED} }} }}"
        );
    }
    if is_union {
        // No field is shown, because nothing tells which one is initialised.
        put!(
            out,
            "impl core::fmt::Debug for {name} {{ #[inline] fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {{ f.write_str(\"{name} {{ .. }}\") }} }}"
        );
    }
}

/// A getter and a setter, named as bindgen names them. `bits` is the storage, offset and width.
fn bit_field(out: &mut String, name: &str, ty: &str, bits: &str, width: u32, context: Context) {
    let (record, field) = name.split_once('.').unwrap_or_default();
    // Nothing tells whether a union's bits are initialised.
    let safety = match find(&context.module.items, record).map(|item| &item.kind) {
        Some(Kind::Record { is_union: true, .. }) => "unsafe ",
        _ => "",
    };
    let read = format!("crate::bit_fields::get(&{bits})");
    // The shifts extend the sign of a signed field.
    let unused = format!("({ty}::BITS - {width})");
    let read = if ty == "bool" {
        format!("{read} != 0")
    } else {
        format!("({read} as {ty}) << {unused} >> {unused}")
    };
    put!(
        out,
        "impl {record} {{
/// Reads the bit-field.
#[inline] pub {safety}fn {field}(&self) -> {ty} {{ {read} }}
/// Writes the bit-field.
#[inline] pub {safety}fn set_{field}(&mut self, value: {ty}) {{ crate::bit_fields::set(&mut {bits}, value as u64) }}
}}"
    );
}
