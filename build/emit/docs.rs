//! What the reference says beyond the headers' own comments.
//!
//! Most items need nothing. What is long or has links is written for rustdoc alone, because the
//! compiler would parse it in every build.

use super::Context;
use crate::model::item::{Item, Kind, find};
use crate::model::types::Type;
use crate::plan::{Home, Module};

/// Follows a module's first line of docs. `name` is what the module is called.
pub fn module(out: &mut String, name: &str, Module { api, home, .. }: &Module) {
    let (own, of_home) = (api.name, home.map(Home::feature));
    let features: &[&str] = match &of_home {
        None => &[own],
        // The feature of a module that is named after it turns on its API.
        Some(feature) if name != own => &[feature],
        Some(feature) => &[own, feature],
    };
    match features {
        [own, other] => put!(out, "///\n/// It needs the features `{own}` and `{other}`."),
        _ => put!(out, "///\n/// It needs the feature `{}`.", features[0]),
    }
    put!(out, "/// [The vendor's reference]({}) tells what each item does.", api.reference);
    for needed in api.needs {
        put!(out, "/// The items of `{needed}` are here too.");
    }
    for feature in features {
        put!(out, "#[cfg_attr(docsrs, doc(cfg(feature = {feature:?})))]");
    }
}

pub fn item(out: &mut String, item: &Item, Context { module, .. }: Context) {
    let Item { name, kind, doc, .. } = item;
    if !doc.is_empty() {
        put!(out, "#[doc = {doc:?}]");
    }
    let more = match (kind, &module.api.pages) {
        (Kind::Function(_), Some(pages))
            if pages.except.iter().all(|&it| name.split_once(it).is_none()) =>
        {
            format!("[Its page in the reference]({}{name}.html).", pages.folder)
        }
        (Kind::Enum(_) | Kind::Type(_), _) => values(&module.items, item),
        _ => return,
    };
    if !more.is_empty() {
        put!(out, "#[cfg_attr(doc, doc = \"\\n\\n{more}\")]");
    }
}

/// Gives a name that only leads to another item a page of its own. rustdoc takes both pages
/// for one item, so it cannot link from one to the other.
pub fn rename(out: &mut String, other: &str) {
    put!(out, "#[cfg_attr(doc, doc(inline), doc = \"Another name for `{other}`.\\n\\n\")]");
}

/// A table of the values of an enum, or of the enum that a typedef names. Empty for any other type.
fn values(items: &[Item], item: &Item) -> String {
    match &item.kind {
        Kind::Enum(_) => {}
        Kind::Type(Type::Named(other)) if *other != item.name => {
            return find(items, other).map_or(String::new(), |it| values(items, it));
        }
        _ => return String::new(),
    }
    let mut rows = Vec::<(i128, &str)>::new();
    for Item { name, kind, .. } in items {
        if let Kind::Enumerator { ty, value } = kind
            && *ty == item.name
        {
            let value = value.parse().unwrap_or(0);
            rows.insert(rows.partition_point(|row| row.0 <= value), (value, name));
        }
    }
    let mut table = "An enum of C.\\n\\n| Name | Value |\\n|---|--:|\\n".to_owned();
    for (value, name) in &rows {
        table += &format!("| [`{name}`] | {value} |\\n");
    }
    table
}
