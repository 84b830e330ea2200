//! Reads a line's version from the macros of its header.

use crate::discovery::file_names::wildcard;
use crate::discovery::line::{Line, VersionMacros};
use crate::discovery::version::{Version, leading_number};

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
    let version = |parts: &[u32]| Version::new(parts[0], parts[1], *parts.get(2).unwrap_or(&0));
    match line.macros {
        VersionMacros::Parts(names) | VersionMacros::FirstThree(names) => {
            let parts: Vec<_> = names.iter().filter_map(number).collect();
            (parts.len() >= names.len().min(3)).then(|| version(&parts))
        }
        VersionMacros::Number(names, encoding) => {
            Some(encoding.decode(names.iter().find_map(number)?))
        }
        VersionMacros::EachDefined(prefix) => {
            let covered = |(name, _): &(&str, &str)| {
                let (major, rest) = leading_number(name.strip_prefix(prefix)?)?;
                let (minor, _) = leading_number(rest.strip_prefix('_')?)?;
                (major < 100 && minor < 10).then_some([major, minor])
            };
            Some(version(&macros.iter().filter_map(covered).max()?))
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
            ("define", _) if is_read => definitions.push(first_word(rest)),
            _ => {}
        }
    }
    definitions
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    let end = text.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b'_').count();
    (&text[..end], text[end..].trim_ascii())
}
