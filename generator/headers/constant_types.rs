//! Gives an integer macro the type of the parameter that it is for.

use super::normalise::{Items, resolve};
use crate::discovery::file_names::wildcard;
use crate::generator::model::item::Kind;
use crate::generator::model::types::Type;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// Each type with a pattern for it, in order.
static RULES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("constant_types.txt").lines().filter(|line| !line.starts_with('#'));
    let rows = lines.filter_map(|line| line.split_once(' '));
    rows.flat_map(|(ty, patterns)| patterns.split_whitespace().map(move |it| (ty, it))).collect()
});

/// `c_type` is the macro's type in C, which is kept where the header casts to a type of its own.
pub fn integer(items: &Items, name: &str, value: i128, c_type: &str, is_shift: bool) -> Kind {
    // A shift into the sign bit is a flag all the same.
    let value = if is_shift && value < 0 { (value as u32).into() } else { value };
    let applies = |pattern: &str| {
        let pattern = match pattern.strip_prefix('<') {
            Some(pattern) if is_shift => pattern,
            _ => pattern,
        };
        // The first test is only a shortcut: this runs unoptimised, for every rule and macro.
        let fixed = pattern.len().min(4);
        (pattern.as_bytes()[..fixed].contains(&b'*') || name.starts_with(&pattern[..fixed]))
            && wildcard(pattern, name).is_some()
    };
    let cast = items.contains_key(c_type).then_some(c_type).filter(|&ty| ty != "cl_bitfield");
    let ruled = RULES.iter().filter(|(_, pattern)| applies(pattern)).map(|&(ty, _)| ty);
    let ty = (cast.into_iter().chain(ruled).chain(["c_uint", "c_int", "c_ulonglong"]))
        .find(|ty| range(items, ty).is_some_and(|range| range.contains(&value)))
        .unwrap_or("c_longlong");
    let is_size_max = ty == "usize" && value == u64::MAX.into();
    let value = if is_size_max { "usize::MAX".to_owned() } else { value.to_string() };
    Kind::Constant { ty: Type::named(ty), value }
}

/// The type of a macro for an address.
pub fn pointer(items: &Items, name: &str, c_type: &str) -> Type {
    let ruled = RULES.iter().filter(|rule| rule.1 == name).map(|rule| rule.0);
    match [c_type].into_iter().chain(ruled).find(|ty| items.contains_key(*ty)) {
        Some(ty) => Type::named(ty),
        None => Type::Pointer { is_const: false, to: Box::new(Type::named("c_void")) },
    }
}

/// The values of an integer type. `None` if the module has no such type.
fn range(items: &Items, ty: &str) -> Option<RangeInclusive<i128>> {
    let primitive = match resolve(items, ty).map(|item| &item.kind) {
        Some(Kind::Type(Type::Named(primitive)) | Kind::Enum(primitive)) => primitive,
        _ => ty,
    };
    let (is_signed, bits) = match primitive {
        "i8" | "c_schar" => (true, 8),
        "u8" | "c_uchar" => (false, 8),
        "i16" | "c_short" => (true, 16),
        "u16" | "c_ushort" => (false, 16),
        "i32" | "c_int" => (true, 32),
        "u32" | "c_uint" => (false, 32),
        "i64" | "isize" | "c_longlong" => (true, 64),
        "u64" | "usize" | "c_ulonglong" => (false, 64),
        _ => return None,
    };
    Some(if is_signed { -(1 << (bits - 1))..=(1 << (bits - 1)) - 1 } else { 0..=(1 << bits) - 1 })
}
