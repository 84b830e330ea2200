//! Macros such as `NCCL_CONFIG_INITIALIZER`, which become constants of their struct.

use super::clang::{Cursor, Value};
use super::normalise::{Items, resolve};
use crate::generator::model::item::Kind;
use crate::generator::model::types::Type;

/// The `T` of a macro whose text starts with `{ sizeof(T)`.
pub fn struct_of(text: &[u8]) -> Option<String> {
    if !text.trim_ascii_start().starts_with(b"{") {
        return None;
    }
    let start = String::from_utf8_lossy(text.split(|&byte| byte == b')').next()?);
    let (before, name) = start.split_once("sizeof(")?;
    let is_first = before.split("/*").next()?.chars().all(|it| " \t\r\n\\{".contains(it));
    is_first.then(|| name.trim().to_owned())
}

/// The value of each element in a variable's list. A pointer counts as the integer that was cast.
pub fn elements(variable: Cursor) -> Option<Vec<Value>> {
    fn value(element: Cursor) -> Option<Value> {
        match element.unwrapped() {
            cast if cast.is_pointer() => value(*cast.children().last()?),
            number => number.value(),
        }
    }
    variable.children().last()?.children().into_iter().map(value).collect()
}

/// `None` unless each field is given a number or a null pointer.
pub fn constant(items: &Items, name: &str, elements: &[Value]) -> Option<Kind> {
    let Kind::Record { fields, .. } = &resolve(items, name)?.kind else { return None };
    let mut parts = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let declared =
            match field.ty.name().and_then(|name| resolve(items, name)).map(|it| &it.kind) {
                Some(Kind::Type(ty)) => ty,
                _ => &field.ty,
            };
        let value = match (elements.get(index)?, declared) {
            (Value::Integer(0), Type::Pointer { .. }) => "core::ptr::null_mut()".to_owned(),
            (Value::Integer(value), Type::Named(_)) => value.to_string(),
            (Value::Float(value), Type::Named(_)) => format!("{value:?}"),
            _ => return None,
        };
        parts.push(format!("{}: {value}", field.name));
    }
    let value = format!("{name} {{ {} }}", parts.join(", "));
    Some(Kind::Constant { ty: Type::named(name), value })
}
