//! Types taken apart, so that two vendors' spellings of one can be compared.

use crate::item::{Field, Item, Kind, parse_fields, split_parameters};
use std::collections::HashMap;

/// The outermost layer of a type.
pub enum Shape<'t> {
    Pointer {
        to: &'t str,
        is_const: bool,
    },
    Array {
        of: &'t str,
        length: &'t str,
    },
    Callback {
        parameters: Vec<Field>,
        returns: &'t str,
    },
    /// A declared type or a primitive.
    Named(&'t str),
}

impl<'t> Shape<'t> {
    pub fn of(ty: &'t str) -> Self {
        Self::compound(ty).unwrap_or(Self::Named(ty))
    }

    fn compound(ty: &'t str) -> Option<Self> {
        match ty.as_bytes() {
            [b'*', ..] => {
                let (qualifier, to) = ty.split_once(' ')?;
                Some(Self::Pointer { to, is_const: qualifier == "*const" })
            }
            [b'[', .., b']'] => {
                let (of, length) = ty[1..ty.len() - 1].rsplit_once("; ")?;
                Some(Self::Array { of, length })
            }
            [.., b'>'] => {
                let (list, returns) = split_parameters(&ty[ty.find('(')?..ty.len() - 1])?;
                Some(Self::Callback { parameters: parse_fields(list)?, returns })
            }
            _ => None,
        }
    }
}

/// One spelling for primitives that are the same on every target.
pub fn primitive(name: &str) -> &str {
    match name {
        "c_int" => "i32",
        "c_uint" => "u32",
        "c_ulonglong" => "u64",
        _ => name,
    }
}

/// One vendor's items, by name.
pub struct Declarations<'a>(HashMap<&'a str, &'a Item>);

impl<'a> Declarations<'a> {
    pub fn new(items: impl Iterator<Item = &'a Item>) -> Self {
        Self(items.map(|item| (item.name.as_str(), item)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&'a Item> {
        self.0.get(name).copied()
    }

    /// What a name or a type comes to once renames and aliases are followed.
    pub fn resolve<'t>(&self, mut name: &'t str) -> &'t str
    where
        'a: 't,
    {
        while let Some(Item { kind: Kind::Rename(next) | Kind::Type(next), .. }) = self.get(name) {
            name = next;
        }
        name
    }

    /// The declaration that a name comes to.
    pub fn kind(&self, name: &str) -> Option<&'a Kind> {
        Some(&self.get(self.resolve(name))?.kind)
    }

    /// The fields that C code can use: those of anonymous members too, and no padding.
    pub fn fields(&self, record: &str) -> Option<Vec<&'a Field>> {
        let Kind::Record { fields, .. } = self.kind(record)? else { return None };
        let mut usable = Vec::new();
        for field in fields {
            if field.name.starts_with("__bindgen_anon") {
                usable.append(&mut self.fields(&field.ty)?);
            } else if !field.name.starts_with("reserved") && field.name != "pad" {
                usable.push(field);
            }
        }
        Some(usable)
    }
}
