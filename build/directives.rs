//! What a build has to tell Cargo. Only `main` prints it.

use std::path::Path;

/// Each is a line of Cargo's protocol, without its `cargo::`.
#[derive(Default)]
pub struct Directives(pub Vec<String>);

impl Directives {
    /// Adds a directive, once. The protocol has no escapes, so a line break becomes a space.
    pub fn add(&mut self, directive: &str) {
        let line = directive.replace(['\r', '\n'], " ");
        if !self.0.contains(&line) {
            self.0.push(line);
        }
    }

    /// Adds one that ends in a path, unless the path cannot be written as it is.
    pub fn add_path(&mut self, start: &str, path: &Path) {
        match path.to_str() {
            Some(text) if !text.contains(['\r', '\n']) => self.add(&format!("{start}{text}")),
            _ => self.warn("an SDK's path has a line break or is not UTF-8, so Cargo is not told of it; rename the folder"),
        }
    }

    /// Has the script run again when this file or folder changes.
    pub fn watch(&mut self, path: &Path) {
        self.add_path("rerun-if-changed=", path);
    }

    pub fn warn(&mut self, message: &str) {
        self.add(&format!("warning={message}"));
    }
}
