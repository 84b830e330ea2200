//! Checks that generated items will compile and are of the right version, so that odd headers cost
//! a warning and not the build.

use crate::build::header_version;
use crate::discovery::file_names::wildcard;
use crate::discovery::version::Version;
use crate::generator::fallback;
use crate::generator::model::item::{Item, Kind, Layout, find};
use crate::generator::model::types::Type;
use crate::generator::table::api::Api;
use std::collections::BTreeSet;

/// The types that a module need not define.
const BUILT_IN: &str = "bool f32 f64 isize usize i8 i16 i32 i64 u8 u16 u32 u64 \
    c_void c_char c_schar c_uchar c_short c_ushort c_int c_uint c_long c_ulong c_longlong c_ulonglong";

/// Names that a module's own source has or relies on.
const TAKEN: &str = "VERSION LIBRARY RTC_LIBRARY error_name rtc_error_name RELEASES RULINGS SPAN \
    IS_LOADED RENAMES SHARED_* SLOTS_* Functions Functions_* ported_* Ruled Slot \
    CStr Option Some None Ok Err Copy Clone Default FnOnce Answering core std";

pub fn validate(api: &Api, version: Version, items: &[Item]) -> Result<(), String> {
    let mut defined: BTreeSet<&str> = BUILT_IN.split_whitespace().collect();
    let is_taken = |name: &&String| TAKEN.split_whitespace().any(|it| wildcard(it, name).is_some());
    if let Some(name) = items.iter().map(|item| &item.name).find(is_taken) {
        return Err(format!("they declare `{name}`, which every module needs for itself"));
    }
    defined.extend(items.iter().map(|item| item.name.as_str()));
    for status in api.failures.iter().flat_map(|it| &it.status) {
        let needed = [status.ty, status.success, status.no_library, status.no_function];
        if let Some(name) = needed.iter().find(|name| !defined.contains(**name)) {
            return Err(format!("they do not declare `{name}`"));
        }
    }
    for item in items {
        let name = &item.name;
        if let Some(used) = item.uses().into_iter().find(|used| !defined.contains(used)) {
            return Err(format!("`{name}` uses `{used}`, which they do not declare"));
        }
        match &item.kind {
            Kind::Function(signature) => {
                fallback::of(api, name, signature)?;
            }
            Kind::Record { is_union: true, fields, .. } if fields.is_empty() => {
                return Err(format!("`{name}` is an empty union, which Rust does not have"));
            }
            Kind::Record { layout: Layout::Packed(_), fields, .. }
                if fields.iter().any(|field| is_aligned(items, &field.ty)) =>
            {
                return Err(format!("`{name}` packs an aligned type, which Rust does not allow"));
            }
            _ => {}
        }
    }
    check_version(api, version, items)
}

/// Whether a type has, or holds one that has, an alignment of its own.
fn is_aligned(items: &[Item], ty: &Type) -> bool {
    match ty {
        Type::Array { of, .. } => is_aligned(items, of),
        Type::Named(name) => match find(items, name).map(|item| &item.kind) {
            Some(Kind::Type(ty)) => is_aligned(items, ty),
            Some(Kind::Record { layout: Layout::Aligned(_), .. }) => true,
            Some(Kind::Record { fields, .. }) => fields.iter().any(|it| is_aligned(items, &it.ty)),
            _ => false,
        },
        _ => false,
    }
}

/// The compiler may have been led to another install than the one whose version was read.
fn check_version(api: &Api, version: Version, items: &[Item]) -> Result<(), String> {
    let mut macros = Vec::new();
    for item in items {
        if let Kind::Constant { value, .. } = &item.kind {
            macros.push((item.name.as_str(), value.as_str()));
        }
    }
    match header_version::from_macros(api.line(), &macros) {
        Some(read) if read != version => Err(format!(
            "the compiler read the headers of {} {read} in place of those of {version}",
            api.line().title
        )),
        _ => Ok(()),
    }
}
