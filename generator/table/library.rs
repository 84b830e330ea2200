//! Shorthands for the rows' libraries.

use crate::discovery::library::{Abi, FileName, LibrarySpec, VersionSource};
use crate::discovery::line::Line;
use crate::discovery::target::Os;

/// What most libraries of a line have.
pub const fn library(line: &'static Line, provider: &'static str) -> LibrarySpec {
    LibrarySpec {
        title: line.title,
        line,
        item: "LIBRARY",
        function_prefix: "",
        files: &[],
        archives: &[],
        abi: Abi::PerMajor,
        minors_agree_since: 0,
        variables: &[],
        wheels: &[],
        folders: &[],
        per_toolkit: &[],
        toolkit_function: None,
        parts: &[],
        needs: &[],
        companions: &[],
        companions_needed_by: &[],
        data: None,
        needing_a_device: &[],
        from_system: false,
        symbol_per_minor: None,
        version: VersionSource::FileName,
        provider,
    }
}

pub const fn file(os: Os, pattern: &'static str) -> FileName {
    FileName { os, numbers: (0, u32::MAX), pattern }
}

impl FileName {
    pub const fn since(self, number: u32) -> Self {
        Self { numbers: (number, self.numbers.1), ..self }
    }

    pub const fn until(self, number: u32) -> Self {
        Self { numbers: (self.numbers.0, number), ..self }
    }
}
