//! A module's items by name, for comparing what two modules mean rather than how they spell it.

use crate::item::{Field, Item, Kind, parse_fields, split_parameters};
use std::collections::BTreeMap;

pub struct Declarations(BTreeMap<String, Item>);

impl Declarations {
    pub fn new(items: Vec<Item>) -> Self {
        Self(items.into_iter().map(|item| (item.name.clone(), item)).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.0.values()
    }

    /// The item that `name` is, or that a chain of renames leads to.
    pub fn get(&self, name: &str) -> Option<&Item> {
        let item = self.0.get(name)?;
        match &item.kind {
            Kind::Rename(other) => self.get(other),
            _ => Some(item),
        }
    }

    /// A type with every typedef replaced, and no parameter names. `leaf` spells what remains.
    pub fn resolve(&self, ty: &str, leaf: &dyn Fn(&str) -> String) -> String {
        for pointer in ["*const ", "*mut "] {
            if let Some(pointee) = ty.strip_prefix(pointer) {
                return pointer.to_owned() + &self.resolve(pointee, leaf);
            }
        }
        if let Some((element, length)) = ty.strip_prefix('[').and_then(|it| it.rsplit_once("; ")) {
            return format!("[{}; {length}", self.resolve(element, leaf));
        }
        if let Some((parameters, returns)) = callback(ty) {
            return self.signature(&parameters, returns, leaf);
        }
        match self.get(ty) {
            Some(Item { kind: Kind::Type(other), .. }) => self.resolve(other, leaf),
            Some(item) => leaf(&item.name),
            None => leaf(ty),
        }
    }

    /// A function's type, resolved in the same way.
    pub fn signature(
        &self,
        parameters: &[Field],
        returns: &str,
        leaf: &dyn Fn(&str) -> String,
    ) -> String {
        let types: Vec<_> = parameters.iter().map(|it| self.resolve(&it.ty, leaf)).collect();
        format!("fn({}) -> {}", types.join(", "), self.resolve(returns, leaf))
    }

    /// Each field's name and resolved type.
    pub fn fields(&self, fields: &[Field], leaf: &dyn Fn(&str) -> String) -> Vec<String> {
        fields.iter().map(|it| format!("{}: {}", it.name, self.resolve(&it.ty, leaf))).collect()
    }
}

fn callback(ty: &str) -> Option<(Vec<Field>, &str)> {
    let function = ty.strip_prefix("Option<")?.strip_suffix('>')?;
    let (list, returns) = split_parameters(&function[function.find('(')?..])?;
    Some((parse_fields(list)?, returns))
}

/// The named struct or union that an anonymous member's type is part of.
pub fn outermost(name: &str) -> &str {
    name.split_once("__bindgen_ty_").map_or(name, |(outer, _)| outer)
}
