//! Reads the files of `bindings/`.
//!
//! A row is finished Rust under a line such as `//@ 21153,40091..43484,portable fn hipFree hipError_t`.
//! That has the releases which have the row, any flags, a kind, a name, and the items that it
//! mentions, which may go on after `//+`. A range that reaches the oldest or the newest release is left open.

use crate::discovery::line::Line;
use crate::discovery::version::Version;

/// Bit `n` stands for a line's `n`th release.
pub type VersionSet = u128;

/// The portable module counts as a release of its own.
pub const PORTABLE: VersionSet = 1 << 127;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub releases: VersionSet,
    /// The flag `borrowed`: another API's header declares it, and this one's items use it.
    pub is_borrowed: bool,
    pub scope: Scope,
    /// An item's keyword, or `head` or `part` for what this crate adds to a module.
    pub kind: &'a str,
    pub name: &'a str,
    /// With white space between.
    pub uses: &'a str,
    pub rust: &'a str,
}

/// Which modules have one definition of a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// The flag `global`: all of them. So a handle is one type everywhere.
    Global,
    /// The versions of an API in which it and all that it mentions are the same.
    Versions,
    /// The flag `local`: each has its own.
    Local,
}

/// `labels` are those of all releases of the file's line.
pub fn parse<'a>(text: &'a str, labels: &[String]) -> Option<Vec<Row<'a>>> {
    let row = |text: &'a str| {
        let (end, _) = text.match_indices('\n').find(|it| !text[it.0..].starts_with("\n//+"))?;
        let (head, rust) = (&text[..end], &text[end + 1..]);
        let (list, head) = head.split_once(' ')?;
        let (is_borrowed, head) =
            head.strip_prefix("borrowed ").map_or((false, head), |it| (true, it));
        let (scope, head) = match head.split_once(' ')? {
            ("global", rest) => (Scope::Global, rest),
            ("local", rest) => (Scope::Local, rest),
            _ => (Scope::Versions, head),
        };
        let (kind, head) = head.split_once(' ')?;
        let (name, uses) = head.split_once(' ').unwrap_or((head, ""));
        Some(Row {
            releases: parse_list(labels, list)?,
            is_borrowed,
            scope,
            kind,
            name,
            uses,
            rust,
        })
    };
    text.split("\n//@ ").skip(1).map(row).collect()
}

pub fn labels(line: &Line, releases: &[Version]) -> Vec<String> {
    releases.iter().map(|&release| line.label(release)).collect()
}

pub fn parse_list(labels: &[String], list: &str) -> Option<VersionSet> {
    let position = |label: &str, open_end: usize| match label {
        "" => Some(open_end),
        _ => labels.iter().position(|known| known == label),
    };
    list.split(',').try_fold(0, |set, range| {
        if range == "portable" {
            return Some(set | PORTABLE);
        }
        let (first, last) = range.split_once('.').map_or((range, range), |(a, b)| (a, &b[1..]));
        let (first, last) = (position(first, 0)?, position(last, labels.len().checked_sub(1)?)?);
        Some(set | ((2 << last) - (1 << first)))
    })
}

impl<'a> Row<'a> {
    /// Its lines, without those of its documentation.
    pub fn code(&self) -> impl Iterator<Item = &'a str> {
        let is_doc =
            |line: &str| ["///", "#[cfg_attr(doc", "|"].iter().any(|it| line.starts_with(it));
        self.rust.lines().map(str::trim_ascii).filter(move |line| !is_doc(line))
    }

    pub fn declares_the_same(&self, other: &Self) -> bool {
        // A wrapper's body has the number of its slot, which differs between the two routes.
        let signature = || self.code().position(|line| line.ends_with('{')).map(|last| last + 1);
        self.rust == other.rust || {
            let count = (self.kind == "fn").then(signature).flatten().unwrap_or(usize::MAX);
            self.code().take(count).eq(other.code().take(count))
        }
    }
}
