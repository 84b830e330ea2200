//! Reads a line's version from the macros of its header.

use crate::model::types::Reader;
use crate::table::file_names::wildcard;
use crate::table::lines::{Line, VersionMacros};
use crate::table::version::{Version, leading_number};

/// The version that the text of the line's header defines.
pub fn parse(line: &Line, header: &str) -> Option<Version> {
    from_macros(line, &definitions(&without_comments(header)))
}

/// The version that these names and values tell.
pub fn from_macros(line: &Line, macros: &[(&str, &str)]) -> Option<Version> {
    let number = |pattern: &&str| {
        let (_, value) = macros.iter().find(|(name, _)| wildcard(pattern, name).is_some())?;
        Some(leading_number(unbracketed(value))?.0)
    };
    match line.macros {
        VersionMacros::Parts(names) | VersionMacros::FirstThree(names) => {
            let needs_all = matches!(line.macros, VersionMacros::Parts(_));
            let mut parts = Vec::new();
            for name in names {
                match number(name) {
                    Some(part) => parts.push(part),
                    None if needs_all => return None,
                    None => {}
                }
            }
            match *parts {
                [major, minor, patch, ..] => Some(Version::new(major, minor, patch)),
                [major, minor] if needs_all => Some(Version::new(major, minor, 0)),
                _ => None,
            }
        }
        VersionMacros::Number(names, encoding) => {
            Some(encoding.decode(names.iter().find_map(number)?))
        }
        VersionMacros::EachDefined(prefix) => {
            let mut newest = None::<Version>;
            for (name, _) in macros {
                if let Some(numbers) = name.strip_prefix(prefix)
                    && let Some((major @ 0..100, rest)) = leading_number(numbers)
                    && let Some(rest) = rest.strip_prefix("_")
                    && let Some((minor @ 0..10, _)) = leading_number(rest)
                    && !matches!(newest, Some(known) if known.at_least(major, minor))
                {
                    newest = Some(Version::new(major, minor, 0));
                }
            }
            newest
        }
    }
}

fn unbracketed(text: &str) -> &str {
    text.trim_matches(['(', ')', ' '])
}

fn without_comments(header: &str) -> String {
    let (mut code, mut rest) = (String::new(), header.strip_prefix("\u{feff}").unwrap_or(header));
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        rest = if let Some(comment) = after.strip_prefix("*") {
            code.push(' ');
            comment.split_once("*/").unwrap_or_default().1
        } else if after.starts_with("/") {
            code.push('\n');
            after.split_once('\n').unwrap_or_default().1
        } else {
            code.push('/');
            after
        };
    }
    code + rest
}

/// The name and value of each `#define`, except where a literal 0 or 1 in an `#if` rules it out.
fn definitions(code: &str) -> Vec<(&str, &str)> {
    #[derive(Clone, Copy, PartialEq)]
    enum Branch {
        Maybe,
        Taken,
        NotTaken,
        AfterTaken,
    }
    let (mut definitions, mut open) = (Vec::new(), Vec::new());
    for line in code.lines() {
        let Some(directive) = line.trim_ascii().strip_prefix("#") else { continue };
        let (keyword, rest) = first_word(directive);
        let branch = match unbracketed(rest) {
            "0" => Branch::NotTaken,
            "1" => Branch::Taken,
            _ => Branch::Maybe,
        };
        let is_read = open.iter().all(|it| matches!(it, Branch::Maybe | Branch::Taken));
        match (keyword, open.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) => open.push(branch),
            ("elif" | "else", Some(last @ (Branch::Taken | Branch::AfterTaken))) => {
                *last = Branch::AfterTaken;
            }
            ("elif" | "else", Some(last)) => *last = branch,
            ("endif", _) => drop(open.pop()),
            ("define", _) if is_read => {
                definitions.push(first_word(rest));
            }
            _ => {}
        }
    }
    definitions
}

fn first_word(text: &str) -> (&str, &str) {
    let mut reader = Reader(text.trim_ascii());
    (reader.word().unwrap_or(""), reader.0.trim_ascii())
}
