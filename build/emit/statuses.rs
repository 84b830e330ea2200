//! The names of a library's status codes, which need no library.

use super::Context;
use crate::model::item::{Item, Kind, find};
use crate::model::types::Type;
use crate::table::failure::Status;
use crate::table::library::LibrarySpec;

/// `error_name`, or `rtc_error_name` for `RTC_LIBRARY`.
pub fn error_name(spec: &LibrarySpec) -> String {
    spec.item.to_ascii_lowercase().replace("library", "error_name")
}

/// Writes the public function, and `status_name_N`, which gives C strings.
pub fn write(out: &mut String, context: Context, library: usize) {
    let Context { module, all, .. } = context;
    let spec = &module.api.libraries[library];
    let Some(status @ Status { ty, no_library, .. }) = &spec.status else { return };
    put!(
        out,
        "/// The name of a status code, such as `\"{no_library}\"`. It needs no library.
#[inline] pub const fn {}(code: {ty}) -> Option<&'static str> {{
let Some(name) = status_name_{library}(code) else {{ return None }};
match name.to_str() {{ Ok(name) => Some(name), Err(_) => None }} }}
#[inline] #[allow(unreachable_patterns)]
const fn status_name_{library}(code: {ty}) -> Option<&'static CStr> {{ Some(match code {{",
        error_name(spec)
    );
    // A library may use the codes of one that it needs.
    let mut items = &module.items;
    for &index in &module.needs {
        if find(items, ty).is_none() {
            items = &all[index].items;
        }
    }
    let enumeration = enumeration(items, ty);
    let mut synonyms = String::new();
    for item in items {
        if let Some(value) = code(item, status, enumeration) {
            let gives_way = item.deprecated || status.synonyms.contains(&item.name.as_str());
            put!(
                if gives_way { &mut synonyms } else { &mut *out },
                "{value} => c\"{}\",",
                item.name
            );
        }
    }
    put!(out, "{synonyms}_ => return None }}) }}");
}

/// The enum that a type's name leads to.
fn enumeration<'a>(items: &'a [Item], name: &str) -> Option<&'a str> {
    let item = find(items, name)?;
    match &item.kind {
        Kind::Enum(_) => Some(&item.name),
        Kind::Type(Type::Named(other)) | Kind::Rename(other) => enumeration(items, other),
        _ => None,
    }
}

/// An item's value, if it is a status code. Where those are macros, errors are small and negative.
fn code<'a>(item: &'a Item, status: &Status, enumeration: Option<&str>) -> Option<&'a str> {
    match &item.kind {
        Kind::Enumerator { ty, value } if Some(ty.as_str()) == enumeration => Some(value),
        Kind::Constant { ty, value } if enumeration.is_none() && ty.is(status.ty) => {
            let is_error = matches!(value.parse::<i128>(), Ok(-32768..0));
            (is_error || item.name == status.success).then_some(value)
        }
        _ => None,
    }
}
