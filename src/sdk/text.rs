//! How names and templates are taken apart.
//!
//! Each use of `str`'s searching methods compiles a searcher of its own into every user's build,
//! and `replace` or a string as the pattern a large one. So the search goes through [`split`].

use std::fmt::Display;

#[inline(never)]
pub fn split(text: &str, separator: char) -> Option<(&str, &str)> {
    text.split_once(separator)
}

/// What is before, inside and after the `{...}` of a template.
pub fn placeholder(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = split(template, '{')?;
    let (name, after) = split(rest, '}')?;
    Some((before, name, after))
}

/// The template with `value` for its `{...}`, if it has one.
pub fn fill(template: &str, value: &dyn Display) -> String {
    match placeholder(template) {
        Some((before, _, after)) => format!("{before}{value}{after}"),
        None => template.to_owned(),
    }
}
