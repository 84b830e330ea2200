//! Installed headers may declare an item in a way that no adapter was written for. Such an adapter
//! might not compile, and what is merely installed must not fail a build.

use super::adapters::File;
use super::pairs::{Counterpart, Pairs};
use super::parameters::same_order;
use crate::discovery::version::Version;
use crate::generator::model::item::{Item, Kind};
use crate::generator::model::types::Field;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The declarations that each name has in the shipped releases.
type Shipped<'a> = HashMap<&'a str, Vec<&'a Kind>>;

/// Drops each file of adapters that uses an item which is like none of `known`, and gives those items.
pub fn leave_out_adapters<'a>(pairs: &mut Pairs<'a>, known: &[Item]) -> BTreeSet<&'a str> {
    let mut shipped = Shipped::new();
    known.iter().for_each(|item| shipped.entry(&item.name).or_default().push(&item.kind));
    let mut changed = BTreeSet::new();
    for file in std::mem::take(&mut pairs.files) {
        if pairs.can_compile(file) {
            match changed_item(file, pairs, &shipped) {
                Some(name) => _ = changed.insert(name),
                None => pairs.files.push(file),
            }
        }
    }
    changed
}

/// What the build says of one of those items.
pub fn warning(name: &str, hip: Version) -> String {
    format!(
        "HIP {hip} declares {name} as no shipped version does, so cuda_on_hip lacks the adapters \
         that need it; update gpu-sys, or set GPU_SYS_HIP_VERSION to a shipped version"
    )
}

/// Looks at the items that `file` names, and at their types, through the fields that it names.
fn changed_item<'a>(file: &File, pairs: &Pairs<'a>, shipped: &Shipped) -> Option<&'a str> {
    let words: BTreeSet<_> = file.names().collect();
    let in_hip = |&word| match pairs.counterpart(word) {
        Some(Counterpart::Item(hip)) => hip,
        _ => word,
    };
    let (mut pending, mut seen) = (Vec::from_iter(words.iter().map(in_hip)), HashSet::new());
    while let Some(name) = pending.pop() {
        let Some(item) = pairs.hip.get(name).filter(|_| seen.insert(name)) else { continue };
        let mut known = shipped.get(name).into_iter().flatten();
        if !known.any(|known| is_used_alike(known, &item.kind, &words)) {
            return Some(&item.name);
        }
        match &item.kind {
            Kind::Record { fields, .. } => {
                named(fields, &words).for_each(|field| field.ty.names(&mut pending))
            }
            _ => pending.extend(item.uses()),
        }
    }
    None
}

fn named<'a>(fields: &'a [Field], words: &BTreeSet<&str>) -> impl Iterator<Item = &'a Field> {
    fields.iter().filter(|field| words.contains(&*field.name))
}

/// Whether code of these words that is right for one declaration is right for the other.
fn is_used_alike(a: &Kind, b: &Kind, words: &BTreeSet<&str>) -> bool {
    match (a, b) {
        (Kind::Function(a), Kind::Function(b)) => {
            a.returns == b.returns
                && a.parameters.iter().map(|it| &it.ty).eq(b.parameters.iter().map(|it| &it.ty))
                && same_order(a, b)
        }
        (Kind::Record { fields: a, .. }, Kind::Record { fields: b, .. }) => {
            let [a, b] = [a, b].map(|fields| -> HashMap<_, _> {
                named(fields, words).map(|field| (&field.name, &field.ty)).collect()
            });
            a == b
        }
        (Kind::Enumerator { ty: a, .. }, Kind::Enumerator { ty: b, .. }) => a == b,
        (Kind::Constant { ty: a, .. }, Kind::Constant { ty: b, .. }) => a == b,
        _ => a == b,
    }
}
