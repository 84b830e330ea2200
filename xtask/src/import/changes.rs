//! What changed incompatibly between neighbouring versions, as Markdown.

use super::declarations::{Declarations, outermost};
use super::store::Store;
use crate::item::{Item, Kind};
use crate::sdk::Sdk;
use crate::sdk::apis::APIS;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

/// Constants that tell the version or the build, and so always change.
const VERSION_CONSTANTS: [&str; 4] =
    ["HIP_VERSION", "CUDA_VERSION", "CUDART_VERSION", "CL_TARGET_OPENCL_VERSION"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Removed,
    Renamed,
    Signature,
    Type,
    Value,
}

impl Change {
    fn title(&self) -> &'static str {
        match self {
            Change::Removed => "Removed",
            Change::Renamed => "Lead elsewhere",
            Change::Signature => "Signatures",
            Change::Type => "Types",
            Change::Value => "Values",
        }
    }
}

type Changes = BTreeMap<Change, BTreeSet<String>>;

pub fn describe(store: &Store) -> Result<String> {
    let mut text = String::new();
    for sdk in Sdk::ALL {
        let releases = store.releases(sdk)?;
        let mut steps: Vec<_> = releases.windows(2).map(|pair| (pair, Changes::new())).collect();
        for api in APIS.iter().filter(|api| api.sdk == sdk) {
            let modules = releases.iter().map(|&it| store.items(api, it).map(Declarations::new));
            let modules = modules.collect::<Result<Vec<_>>>()?;
            for (pair, (_, changes)) in modules.windows(2).zip(&mut steps) {
                compare(&pair[0], &pair[1], changes);
            }
        }
        for (pair, changes) in steps.iter().filter(|(_, changes)| !changes.is_empty()) {
            let (old, new) = (sdk.spell(pair[0]), sdk.spell(pair[1]));
            text += &format!("\n### {} {old} to {new}\n\n", sdk.title());
            for (change, entries) in changes {
                let entries: Vec<_> = entries.iter().map(String::as_str).collect();
                text += &format!("- {}: {}\n", change.title(), entries.join(", "));
            }
        }
    }
    Ok(text)
}

fn compare(old: &Declarations, new: &Declarations, changes: &mut Changes) {
    for name in old.iter().map(|item| item.name.as_str()) {
        let Some(before) = old.get(name) else { continue };
        let found = match new.get(name) {
            Some(after) => change(name, (old, before), (new, after)),
            None if is_implied(before, new) => None,
            None => Some((Change::Removed, format!("`{name}`"))),
        };
        if let Some((change, entry)) = found {
            changes.entry(change).or_default().insert(entry);
        }
    }
}

/// Whether the removal of an item follows from another entry.
fn is_implied(removed: &Item, new: &Declarations) -> bool {
    match &removed.kind {
        Kind::Enumerator { ty, .. } => new.get(ty).is_none(),
        _ => outermost(&removed.name) != removed.name,
    }
}

fn change(
    name: &str,
    (old, before): (&Declarations, &Item),
    (new, after): (&Declarations, &Item),
) -> Option<(Change, String)> {
    let is_function = matches!(before.kind, Kind::Function { .. });
    let is_record = matches!(before.kind, Kind::Record { .. });
    let (was, is) = (meaning(old, before), meaning(new, after));
    if before.name != after.name && (is_function || (is_record && was != is)) {
        let entry = if after.name == name {
            format!("`{name}` (no longer to `{}`)", before.name)
        } else {
            format!("`{name}` → `{}`", after.name)
        };
        return Some((Change::Renamed, entry));
    }
    // The entry of what a name leads to stands for the name too.
    if was == is || (before.name == after.name && before.name != name) {
        return None;
    }
    match &before.kind {
        Kind::Function { .. } | Kind::Constructor { .. } => {
            // Spelt the same, it changed only through a type that has an entry of its own.
            let spelt = |item| meaning(&Declarations::new(Vec::new()), item);
            (spelt(before) != spelt(after)).then(|| (Change::Signature, format!("`{name}`")))
        }
        _ if VERSION_CONSTANTS.iter().any(|prefix| name.starts_with(prefix)) => None,
        Kind::Enumerator { .. } | Kind::Constant { .. } => {
            Some((Change::Value, format!("`{name}` ({was} → {is})")))
        }
        _ if gained_only_members(old, before, new, after) => None,
        _ => Some((Change::Type, format!("`{}`", outermost(name)))),
    }
}

/// What code that uses an item depends on.
fn meaning(module: &Declarations, item: &Item) -> String {
    let leaf = &integer_or_name(module);
    match &item.kind {
        Kind::Function { parameters, returns } | Kind::Constructor { parameters, returns } => {
            module.signature(parameters, returns, leaf)
        }
        Kind::Enumerator { value, .. } | Kind::Constant { value, .. } => value.clone(),
        Kind::Record { is_union, align, fields } => {
            format!("{is_union} {align:?} {:?}", module.fields(fields, leaf))
        }
        Kind::BitField { offset, width, .. } => format!("{offset} {width}"),
        _ => module.resolve(&item.name, leaf),
    }
}

/// To Rust, an enum is its integer.
fn integer_or_name(module: &Declarations) -> impl Fn(&str) -> String {
    |name| match module.get(name).map(|item| &item.kind) {
        Some(Kind::Enum(integer)) => integer.clone(),
        _ => name.to_owned(),
    }
}

/// A padded union takes new members and stays as it was.
fn gained_only_members(
    old: &Declarations,
    before: &Item,
    new: &Declarations,
    after: &Item,
) -> bool {
    let members = |module, item: &Item| match &item.kind {
        Kind::Record { is_union: true, fields, .. } => {
            Declarations::fields(module, fields, &integer_or_name(module))
        }
        _ => Vec::new(),
    };
    let (was, is) = (members(old, before), members(new, after));
    was.iter().any(|member| member.starts_with("pad: ")) && was.iter().all(|it| is.contains(it))
}
