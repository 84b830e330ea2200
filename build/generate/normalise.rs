//! Joins bindgen's output with the facts and macros, into what a module holds.

use super::clang::Value;
use super::constant_types;
use super::facts::{Body, Facts};
use super::macros::Meaning;
use crate::item::{Item, Kind, Signature};
use crate::sdk::Sdk;
use crate::sdk::apis::Api;
use std::collections::{BTreeMap, BTreeSet};

pub type Items = BTreeMap<String, Item>;

/// The function-like macros in `src/macros.rs`. Each also has a `_KHR` form.
const PORTED_MACROS: [&str; 4] =
    ["CL_MAKE_VERSION", "CL_VERSION_MAJOR", "CL_VERSION_MINOR", "CL_VERSION_PATCH"];

/// The OpenCL extension functions that a loader exports.
const EXPORTED_EXTENSIONS: [&str; 6] = [
    "clCreateEventFromGLsyncKHR",
    "clCreateSubDevicesEXT",
    "clGetGLContextInfoKHR",
    "clGetKernelSubGroupInfoKHR",
    "clReleaseDeviceEXT",
    "clRetainDeviceEXT",
];

pub fn normalise(
    api: &Api,
    declarations: Vec<Item>,
    facts: &Facts,
    macros: BTreeMap<String, Meaning>,
) -> Vec<Item> {
    let mut items = Items::new();
    // C keeps struct tags apart from other names, and Rust keeps types apart from values.
    let mut namesakes = Vec::new();
    for mut item in declarations {
        item.deprecated = facts.deprecated.contains(&item.name);
        if item.doc.is_empty() {
            item.doc = facts.docs.get(&item.name).cloned().unwrap_or_default();
        }
        if let Kind::Record { align, .. } = &mut item.kind {
            *align = facts.alignments.get(&item.name).copied().max(*align);
        }
        namesakes.extend(items.insert(item.name.clone(), item));
    }
    mark_enums(&mut items, facts);
    name_nested_types(&mut items, facts);
    replace_inline_functions(&mut items, facts, api);
    if api.sdk == Sdk::OpenCl {
        replace_extension_functions(&mut items);
    }
    add_macros(&mut items, facts, macros);
    free_parameter_names(&mut items, facts);
    let mut items: Vec<Item> = items.into_values().chain(namesakes).collect();
    items.sort_by(|a, b| a.name.cmp(&b.name));
    items
}

fn mark_enums(items: &mut Items, facts: &Facts) {
    let mut enums = BTreeSet::new();
    let anonymous = items.iter().filter(|(name, _)| is_anonymous(name));
    let anonymous: BTreeMap<_, _> =
        anonymous.map(|(name, it)| (name.clone(), it.kind.clone())).collect();
    for item in items.values_mut().filter(|item| facts.enumerators.contains(&item.name)) {
        let Kind::Constant { ty, value } = item.kind.clone() else { continue };
        item.kind = match anonymous.get(&ty) {
            Some(Kind::Type(integer)) => Kind::Constant { ty: integer.clone(), value },
            _ => Kind::Enumerator { ty: ty.clone(), value },
        };
        enums.insert(ty);
    }
    items.retain(|name, _| !(is_anonymous(name) && enums.contains(name)));
    for item in items.values_mut().filter(|item| enums.contains(&item.name)) {
        if let Kind::Type(integer) = &item.kind {
            // Signed, as in the NVVM bindings that users come from.
            let integer = if item.name == "nvvmResult" { "c_int" } else { integer };
            item.kind = Kind::Enum(integer.to_owned());
        }
    }
}

fn is_anonymous(name: &str) -> bool {
    name.starts_with("_bindgen_ty_")
}

/// bindgen calls a nested type `Outer_Inner`. In C it is `Inner`.
fn name_nested_types(items: &mut Items, facts: &Facts) {
    for tag in &facts.nested_tags {
        let suffix = format!("_{tag}");
        if let Some(long) = items.keys().find(|name| name.ends_with(&suffix)).cloned() {
            for item in items.values_mut() {
                if let Kind::Enumerator { ty, .. } = &mut item.kind
                    && *ty == long
                {
                    ty.clone_from(tag);
                }
            }
            items.entry(tag.clone()).or_insert(Item::new(tag, Kind::Rename(long)));
        }
    }
}

fn replace_inline_functions(items: &mut Items, facts: &Facts, api: &Api) {
    for (name, body) in &facts.inline {
        let Some(mut item) = items.remove(name) else { continue };
        let Kind::Function { mut parameters, returns } = item.kind.clone() else { continue };
        match body {
            // The loader finds the symbol, of whichever minor the library has.
            Body::Forwards(symbol) if api.libraries[0].symbol_per_minor => {
                let declared = items.remove(symbol).map(|symbol| symbol.doc);
                item.doc = declared.unwrap_or_default() + &item.doc;
            }
            Body::Forwards(callee) => item.kind = Kind::Rename(callee.clone()),
            Body::Fills(filled) => {
                let Some(Kind::Record { fields, .. }) = resolve(items, &returns).map(|it| &it.kind)
                else {
                    continue;
                };
                if !fields.iter().map(|field| &field.name).eq(filled) {
                    continue;
                }
                for (parameter, field) in parameters.iter_mut().zip(fields) {
                    parameter.name = field.name.clone();
                }
                item.kind = Kind::Constructor { parameters, returns };
            }
            Body::Other => continue,
        }
        items.insert(name.clone(), item);
    }
}

/// The item that a chain of typedefs ends in.
pub fn resolve<'a>(items: &'a Items, name: &str) -> Option<&'a Item> {
    let item = items.get(name)?;
    match &item.kind {
        Kind::Type(other) if other != name && items.contains_key(other) => resolve(items, other),
        _ => Some(item),
    }
}

/// An extension's function comes from `clGetExtensionFunctionAddressForPlatform`, so what is
/// needed is its pointer type.
fn replace_extension_functions(items: &mut Items) {
    for item in std::mem::take(items).into_values() {
        let Kind::Function { parameters, returns } = &item.kind else {
            items.insert(item.name.clone(), item);
            continue;
        };
        let stem = item.name.trim_end_matches(|it: char| it.is_ascii_uppercase());
        let has_vendor_suffix = item.name.len() - stem.len() >= 2
            && !item.name.ends_with("IL")
            && !item.name.ends_with("SVM");
        if has_vendor_suffix {
            let name = format!("{}_fn", item.name);
            let ty = format!("Option<unsafe extern \"C\" fn{}>", Signature(parameters, returns));
            items.entry(name.clone()).or_insert(Item::new(&name, Kind::Type(ty)));
        }
        if !has_vendor_suffix || EXPORTED_EXTENSIONS.contains(&item.name.as_str()) {
            items.insert(item.name.clone(), item);
        }
    }
}

fn add_macros(items: &mut Items, facts: &Facts, macros: BTreeMap<String, Meaning>) {
    for (name, meaning) in macros {
        let definition = &facts.macros[&name];
        let kind = match meaning {
            Meaning::Name(other) if other != name && items.contains_key(&other) => {
                Kind::Rename(other)
            }
            Meaning::Name(_) => continue,
            Meaning::Address(address, ty) => {
                let ty = if items.contains_key(&ty) { ty } else { "*mut c_void".to_owned() };
                Kind::Constant { ty, value: format!("{address}isize as _") }
            }
            Meaning::Value(Value::Integer(value), ty) => {
                constant_types::integer(items, &name, value, &ty, definition.is_shift)
            }
            Meaning::Value(Value::Float(value), ty) => float(value, &ty),
            Meaning::Value(Value::Text(text), _) => {
                let value = format!("c\"{}\"", text.as_bytes().escape_ascii());
                Kind::Constant { ty: "&CStr".to_owned(), value }
            }
        };
        items.insert(name.clone(), Item { doc: definition.doc.clone(), ..Item::new(&name, kind) });
    }
    for name in facts.macros.keys() {
        if PORTED_MACROS.contains(&name.trim_end_matches("_KHR")) {
            items.insert(name.clone(), Item::new(name, Kind::Macro));
        }
    }
}

/// Rust reads a parameter that has a constant's name as a pattern.
fn free_parameter_names(items: &mut Items, facts: &Facts) {
    let is_taken =
        |name: &String| facts.enumerators.contains(name) || facts.macros.contains_key(name);
    for item in items.values_mut() {
        if let Kind::Function { parameters, .. } = &mut item.kind {
            for parameter in parameters.iter_mut().filter(|it| is_taken(&it.name)) {
                parameter.name.push('_');
            }
        }
    }
}

fn float(value: f64, c_type: &str) -> Kind {
    let (ty, text) = match c_type {
        "float" | "cl_float" => ("f32", format!("{:?}", value as f32)),
        _ => ("f64", format!("{value:?}")),
    };
    let value =
        text.replace("inf", &format!("{ty}::INFINITY")).replace("NaN", &format!("{ty}::NAN"));
    Kind::Constant { ty: ty.to_owned(), value }
}
