//! Turns the headers' Doxygen comments into Markdown that has no Rust code block, and so no doctest.

/// The comment that follows a macro on its line, or else the one just above it. `before` and
/// `after` are the file's text around the start of the macro's name.
pub fn of_macro(before: &[u8], after: &[u8]) -> String {
    const LONGEST: usize = 1000;
    let after = String::from_utf8_lossy(&after[..after.len().min(LONGEST)]);
    let line = after.lines().next().unwrap_or_default();
    if let Some(start) = line.find("/**<") {
        return to_markdown(after[start + 4..].split("*/").next().unwrap_or_default());
    }
    if let Some((_, comment)) = line.split_once("///<") {
        return to_markdown(comment);
    }
    above(before, LONGEST)
}

/// The comment that ends on the line above the end of `before`, if it is at most `longest` bytes.
pub fn above(before: &[u8], longest: usize) -> String {
    let before = String::from_utf8_lossy(&before[before.len().saturating_sub(longest)..]);
    let above = before.rsplit_once('\n').unwrap_or_default().0.trim_end_matches([' ', '\r']);
    let block = above.strip_suffix("*/").and_then(|open| open.rsplit_once("/*"));
    match block.and_then(|(_, comment)| comment.strip_prefix('*')) {
        Some(comment) if !comment.starts_with(['<', '*']) => to_markdown(comment),
        _ => String::new(),
    }
}

pub fn to_markdown(comment: &str) -> String {
    let mut markdown = String::new();
    let (mut in_code, mut in_parameters) = (false, false);
    let mut list_indent = None;
    for line in comment.lines() {
        let text = line.trim_start().trim_start_matches(['*', '!', '<']).trim();
        let (command, rest) = match text.strip_prefix(['\\', '@']) {
            Some(rest) => rest.split_at(rest.find(ends_command).unwrap_or(rest.len())),
            None => ("", text),
        };
        if in_code {
            in_code = !matches!(command, "endcode" | "endverbatim");
            markdown += &if in_code { line.replace("```", "'''") } else { "```".to_owned() };
        } else if matches!(command, "code" | "verbatim") {
            in_code = true;
            markdown += "\n```text";
        } else if command == "param" {
            if !std::mem::replace(&mut in_parameters, true) {
                markdown += "\n**Parameters**\n\n";
            }
            markdown += &parameter(rest);
        } else if let Some(start) = paragraph_start(command) {
            markdown += start;
            markdown += &inline(rest);
        } else if text.is_empty() {
            list_indent = None;
        } else if !is_layout_only(command) {
            // One level of nesting is kept: two spaces can never start a code block.
            if text.starts_with("- ") && line.find('-') > *list_indent.get_or_insert(line.find('-'))
            {
                markdown += "  ";
            }
            markdown += &inline(text);
        }
        markdown.push('\n');
    }
    if in_code {
        markdown += "```";
    }
    markdown.trim().to_owned()
}

fn ends_command(character: char) -> bool {
    !character.is_ascii_alphabetic() && character != '_'
}

fn paragraph_start(command: &str) -> Option<&'static str> {
    Some(match command {
        "brief" | "details" | "par" => "\n",
        "return" | "returns" => "\n**Returns:** ",
        "sa" | "see" => "\n**See also:** ",
        "note" => "\n**Note:** ",
        "warning" => "\n**Warning:** ",
        "deprecated" => "\n**Deprecated:** ",
        _ => return None,
    })
}

/// Commands that place a comment in the vendor's manual, or paste in text that is not here.
fn is_layout_only(command: &str) -> bool {
    command.ends_with("group") || command.starts_with("note") || command == "cond"
}

/// From `[in] name - text`.
fn parameter(rest: &str) -> String {
    let rest = rest.trim_start();
    let rest = rest
        .strip_prefix('[')
        .and_then(|it| it.split_once(']'))
        .map_or(rest, |it| it.1)
        .trim_start();
    let (name, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    format!("- `{}`: {}", name.replace('`', ""), inline(text.trim_start_matches([' ', '-'])))
}

/// Words are joined by single spaces, so that no indentation makes a code block.
fn inline(text: &str) -> String {
    let mut markdown = String::new();
    let mut next_is_name = false;
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        let command = word.strip_prefix(['\\', '@']);
        // Its first word is the link's target, and the rest its text.
        if command == Some("link") {
            words.next();
            continue;
        }
        if matches!(command, Some("p" | "c" | "a" | "e" | "b" | "ref" | "endlink" | "{" | "}")) {
            next_is_name = matches!(command, Some("p" | "c" | "a" | "ref"));
            continue;
        }
        if !markdown.is_empty() {
            markdown.push(' ');
        }
        let marked = word.strip_prefix("::").or_else(|| word.strip_prefix('#'));
        let mut rest = word;
        if let Some(word) = marked.or(std::mem::take(&mut next_is_name).then_some(word)) {
            let end = word.find(|it: char| !it.is_ascii_alphanumeric() && !"_*".contains(it));
            let name;
            (name, rest) = word.split_at(end.unwrap_or(word.len()));
            if !name.is_empty() {
                markdown += &format!("`{name}`");
            }
        }
        let is_fence = rest.contains("``");
        for character in rest.chars() {
            if matches!(character, '<' | '[' | '~' | '*') || (character == '`' && is_fence) {
                markdown.push('\\');
            }
            markdown.push(character);
        }
    }
    markdown
}
