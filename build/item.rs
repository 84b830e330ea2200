//! One declaration, and its one-line form in the catalog. Types are Rust source text.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// For a bit-field, `Struct.field`.
    pub name: String,
    pub kind: Kind,
    pub deprecated: bool,
    /// Markdown. It is no part of the one-line form.
    pub doc: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `fn name(a: A) -> R`: a function of the library. `returns` is empty for `void`.
    Function { parameters: Vec<Field>, returns: String },
    /// `make name(a: A) -> R`: a header-only function that fills a struct's fields in order.
    Constructor { parameters: Vec<Field>, returns: String },
    /// `type name = T`
    Type(String),
    /// `enum name = c_uint`
    Enum(String),
    /// `enumerator name: Enum = 1`
    Enumerator { ty: String, value: String },
    /// `const name: T = expression`
    Constant { ty: String, value: String },
    /// `opaque name`: a struct that is only pointed to.
    Opaque,
    /// `struct name align(16) { a: A }`, or `union`. The alignment is given only where the fields
    /// do not imply it.
    Record { is_union: bool, align: Option<u32>, fields: Vec<Field> },
    /// `bits Struct.field: T = storage offset width`
    BitField { ty: String, storage: String, offset: u32, width: u32 },
    /// `rename name = other`: a macro, or an inline function, that only leads to another item.
    Rename(String),
    /// `macro name`: a function-like macro, ported in `src/macros.rs`.
    Macro,
}

/// A struct's field or a function's parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub ty: String,
    pub doc: String,
}

impl Item {
    pub fn new(name: &str, kind: Kind) -> Self {
        Self { name: name.to_owned(), kind, deprecated: false, doc: String::new() }
    }

    pub fn parse(line: &str) -> Option<Self> {
        let (keyword, name, rest) = split_line(line)?;
        let kind = match keyword {
            "fn" | "make" => {
                let (list, returns) = split_parameters(rest)?;
                let (parameters, returns) = (parse_fields(list)?, returns.to_owned());
                match keyword {
                    "fn" => Kind::Function { parameters, returns },
                    _ => Kind::Constructor { parameters, returns },
                }
            }
            "type" => Kind::Type(rest.strip_prefix(" = ")?.to_owned()),
            "enum" => Kind::Enum(rest.strip_prefix(" = ")?.to_owned()),
            "rename" => Kind::Rename(rest.strip_prefix(" = ")?.to_owned()),
            "enumerator" | "const" | "bits" => {
                let (ty, value) = rest.strip_prefix(": ")?.split_once(" = ")?;
                let (ty, value) = (ty.to_owned(), value.to_owned());
                match keyword {
                    "enumerator" => Kind::Enumerator { ty, value },
                    "const" => Kind::Constant { ty, value },
                    _ => {
                        let (storage, position) = value.split_once(' ')?;
                        let (offset, width) = position.split_once(' ')?;
                        let (offset, width) = (offset.parse().ok()?, width.parse().ok()?);
                        Kind::BitField { ty, storage: storage.to_owned(), offset, width }
                    }
                }
            }
            "struct" | "union" => {
                let (attribute, body) = rest.split_once('{')?;
                let align = match attribute.strip_prefix(" align(") {
                    Some(number) => Some(number.strip_suffix(") ")?.parse().ok()?),
                    None => None,
                };
                let fields = parse_fields(body.strip_suffix('}')?.trim())?;
                Kind::Record { is_union: keyword == "union", align, fields }
            }
            "opaque" => Kind::Opaque,
            "macro" => Kind::Macro,
            _ => return None,
        };
        Some(Self { deprecated: line.starts_with("deprecated "), ..Self::new(name, kind) })
    }
}

/// The keyword, the name and the rest of an item's line.
pub fn split_line(line: &str) -> Option<(&str, &str, &str)> {
    let (keyword, rest) = line.strip_prefix("deprecated ").unwrap_or(line).split_once(' ')?;
    let (bytes, mut end) = (rest.as_bytes(), 0);
    while end < bytes.len() && !matches!(bytes[end], b' ' | b':' | b'(') {
        end += 1;
    }
    Some((keyword, &rest[..end], &rest[end..]))
}

/// Splits `(a: A) -> R` into `a: A` and `R`.
pub fn split_parameters(signature: &str) -> Option<(&str, &str)> {
    let inside = signature.strip_prefix('(')?;
    let (list, rest) = inside.split_at(find_unnested(inside, b')')?);
    Some((list, rest.strip_prefix(") -> ").unwrap_or("")))
}

/// Parses `a: A, b: B`.
pub fn parse_fields(mut list: &str) -> Option<Vec<Field>> {
    let mut fields = Vec::new();
    while !list.is_empty() {
        let (field, rest) = list.split_at(find_unnested(list, b',').unwrap_or(list.len()));
        let (name, ty) = field.split_once(':')?;
        fields.push(Field { name: name.to_owned(), ty: ty.trim().to_owned(), doc: String::new() });
        list = rest.strip_prefix(", ").unwrap_or("");
    }
    Some(fields)
}

/// The position of the first `wanted` that is outside the parentheses of a callback's type.
fn find_unnested(text: &str, wanted: u8) -> Option<usize> {
    // A plain loop, because build scripts are not optimised.
    let (bytes, mut index, mut depth) = (text.as_bytes(), 0, 0);
    while index < bytes.len() {
        match bytes[index] {
            byte if byte == wanted && depth == 0 => return Some(index),
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
        index += 1;
    }
    None
}

/// Displays as `a: A, b: B`.
pub struct Fields<'a>(pub &'a [Field]);

impl fmt::Display for Fields<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for Field { name, ty, .. } in self.0 {
            write!(f, "{separator}{name}: {ty}")?;
            separator = ", ";
        }
        Ok(())
    }
}

/// Displays as `(a: A) -> R`.
pub struct Signature<'a>(pub &'a [Field], pub &'a str);

impl fmt::Display for Signature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrow = if self.1.is_empty() { "" } else { " -> " };
        write!(f, "({}){arrow}{}", Fields(self.0), self.1)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        if self.deprecated {
            f.write_str("deprecated ")?;
        }
        match &self.kind {
            Kind::Function { parameters, returns } => {
                write!(f, "fn {name}{}", Signature(parameters, returns))
            }
            Kind::Constructor { parameters, returns } => {
                write!(f, "make {name}{}", Signature(parameters, returns))
            }
            Kind::Type(ty) => write!(f, "type {name} = {ty}"),
            Kind::Enum(ty) => write!(f, "enum {name} = {ty}"),
            Kind::Enumerator { ty, value } => write!(f, "enumerator {name}: {ty} = {value}"),
            Kind::Constant { ty, value } => write!(f, "const {name}: {ty} = {value}"),
            Kind::Opaque => write!(f, "opaque {name}"),
            Kind::Record { is_union, align, fields } => {
                write!(f, "{} {name} ", if *is_union { "union" } else { "struct" })?;
                if let Some(align) = align {
                    write!(f, "align({align}) ")?;
                }
                write!(f, "{{ {} }}", Fields(fields))
            }
            Kind::BitField { ty, storage, offset, width } => {
                write!(f, "bits {name}: {ty} = {storage} {offset} {width}")
            }
            Kind::Rename(other) => write!(f, "rename {name} = {other}"),
            Kind::Macro => write!(f, "macro {name}"),
        }
    }
}
