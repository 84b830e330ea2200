//! Checks that generated items will compile, so that odd headers cost a warning and not the build.

use crate::item::{Item, Kind};
use crate::sdk::apis::Api;
use std::collections::BTreeSet;

/// The words of a type that the module need not define.
const BUILT_IN: &str = "mut const unsafe extern fn C Option CStr bool f32 f64 isize usize \
    i8 i16 i32 i64 u8 u16 u32 u64 c_void c_char c_schar c_uchar c_short c_ushort c_int c_uint \
    c_long c_ulong c_longlong c_ulonglong";

pub fn validate(api: &Api, items: &[Item]) -> Result<(), String> {
    let mut defined: BTreeSet<&str> = BUILT_IN.split_whitespace().collect();
    defined.extend(items.iter().map(|item| item.name.as_str()));
    for spec in api.libraries {
        let needed = [spec.status, spec.no_library, spec.no_function];
        if let Some(name) = needed.iter().find(|name| !defined.contains(**name)) {
            return Err(format!("they do not declare `{name}`"));
        }
    }
    for item in items {
        let mut names = used_types(item).into_iter().flat_map(type_names);
        if let Some(name) = names.find(|name| !defined.contains(name)) {
            return Err(format!("`{}` uses `{name}`, which they do not declare", item.name));
        }
    }
    Ok(())
}

fn used_types(item: &Item) -> Vec<&str> {
    match &item.kind {
        Kind::Function { parameters, returns } | Kind::Constructor { parameters, returns } => {
            parameters.iter().map(|it| it.ty.as_str()).chain([returns.as_str()]).collect()
        }
        Kind::Record { fields, .. } => fields.iter().map(|it| it.ty.as_str()).collect(),
        Kind::Type(ty)
        | Kind::Enum(ty)
        | Kind::Rename(ty)
        | Kind::Enumerator { ty, .. }
        | Kind::Constant { ty, .. }
        | Kind::BitField { ty, .. } => vec![ty],
        Kind::Opaque | Kind::Macro => Vec::new(),
    }
}

/// The identifiers in a type, without the names of a callback's parameters.
fn type_names(ty: &str) -> impl Iterator<Item = &str> {
    ty.split(|it: char| !(it.is_ascii_alphanumeric() || it == '_' || it == ':'))
        .filter(|word| word.starts_with(|it: char| !it.is_ascii_digit()) && !word.ends_with(':'))
}
