//! What becomes of a call when the loaded release is not that of the bindings.

use super::{Library, LoadedLibrary, SharedLibrary};
use crate::discovery::version::candidates;
use crate::discovery::version::{PartialVersion, Version};
use std::ffi::{CStr, CString};

/// A module's rows of `bindings/rulings`.
pub(crate) struct Rulings {
    /// The shipped versions of its line.
    pub releases: &'static [Version],
    /// What the library calls itself in each of those. Empty if that is the same.
    pub reported: &'static [Version],
    pub list: &'static [Ruling],
}

pub(crate) struct Ruling {
    pub symbol: &'static CStr,
    pub case: Case,
    /// What differs, or for [`Case::Instead`] what the arguments must allow.
    pub cause: &'static str,
}

/// A set has a bit for each of [`Rulings::releases`].
#[allow(dead_code, reason = "a module may have no rulings")]
pub(crate) enum Case {
    RefusedOn(u128),
    TranslatedOn(u128),
    /// The library lacks the symbol, and has this one.
    Instead(&'static CStr),
}

impl Rulings {
    /// The ruling that applies, and its place among those for the symbol.
    pub fn find(&self, loaded: &LoadedLibrary, symbol: &CStr) -> Option<(usize, &Ruling)> {
        let has = |symbol| loaded.has(symbol);
        let mut of_symbol = self.list.iter().filter(|it| it.symbol == symbol).enumerate();
        of_symbol.find(|(_, ruling)| match ruling.case {
            Case::Instead(older) => !has(symbol) && has(older),
            Case::RefusedOn(releases) | Case::TranslatedOn(releases) => {
                let candidates = if has(symbol) { self.candidates(loaded) } else { 0 };
                candidates != 0 && candidates & !releases == 0
            }
        })
    }

    /// The shipped releases that the library may be. None, if that cannot be told.
    fn candidates(&self, loaded: &LoadedLibrary) -> u128 {
        let has_own_numbers = !self.reported.is_empty();
        let known = if has_own_numbers { self.reported } else { self.releases };
        loaded.version().map_or(0, |version| candidates(known, version, has_own_numbers))
    }

    /// Says how to get bindings of the loaded release.
    fn advice(&self, loaded: &LoadedLibrary) -> Option<String> {
        let line = loaded.wanted.spec.line;
        let release = if self.reported.is_empty() {
            PartialVersion::from(loaded.version()?).nearest(self.releases)?
        } else {
            *self.releases.get(self.candidates(loaded).trailing_zeros() as usize)?
        };
        Some(if line.numbered_by() == line {
            format!(" The feature `{}` has the bindings that fit it.", line.feature(release))
        } else {
            format!(
                " A build with {}={release} has the bindings that fit it.",
                line.version_variable()
            )
        })
    }
}

impl Library {
    /// Whether a call of the module's `function` would reach the library, as it is or translated.
    /// The name is looked up as it would be called: `"cuMemAlloc"` asks for `cuMemAlloc_v2`, and
    /// `"hiprtcVersion"` asks hipRTC.
    pub fn has(&self, function: &str) -> bool {
        let (owner, symbol) = self.symbol_of(function);
        owner.load().is_ok_and(|loaded| match self.rulings.find(loaded, &symbol) {
            Some((_, ruling)) => !matches!(ruling.case, Case::RefusedOn(_)),
            None => loaded.has(&symbol) && !loaded.lacks_device_for(&symbol),
        })
    }

    /// Why calls of the module's `function` do not go straight to the library, or `None` if they do.
    ///
    /// The function may be missing, or differ in the loaded release, so that it is translated or
    /// refused. The text then names the feature that fits that release.
    pub fn explain(&self, function: &str) -> Option<String> {
        let (owner, symbol) = self.symbol_of(function);
        let loaded = match owner.load() {
            Ok(loaded) => loaded,
            Err(error) => return Some(error.to_string()),
        };
        let version = loaded.version().map(|version| format!(" {version}")).unwrap_or_default();
        let library = format!("{}{version}", loaded.wanted.spec.title);
        let what = match self.rulings.find(loaded, &symbol) {
            None if loaded.lacks_device_for(&symbol) => {
                return Some(format!(
                    "`{function}` is refused, because {library} would end the process without a device."
                ));
            }
            None if loaded.has(&symbol) => return None,
            None => format!("is missing from {library}"),
            Some((_, Ruling { case, cause, .. })) => match case {
                Case::RefusedOn(_) => format!("is refused on {library}, where {cause}"),
                Case::TranslatedOn(_) => format!(
                    "is translated for {library}, where {cause}. What cannot be translated is refused"
                ),
                Case::Instead(older) => {
                    let condition = if cause.is_empty() { "" } else { " if " };
                    let older = older.to_string_lossy();
                    format!("is missing from {library}, and `{older}` serves{condition}{cause}")
                }
            },
        };
        Some(format!("`{function}` {what}.{}", self.rulings.advice(loaded).unwrap_or_default()))
    }

    /// The library and the symbol that a name leads to.
    fn symbol_of(&self, function: &str) -> (&'static SharedLibrary, CString) {
        let renamed = |rename: &'static str| rename.strip_prefix(function)?.strip_prefix('=');
        let symbol = self.renames.split_ascii_whitespace().find_map(renamed).unwrap_or(function);
        let owner = self.all.iter().rfind(|it| symbol.starts_with(it.wanted.spec.function_prefix));
        (owner.unwrap_or(&self.shared), CString::new(symbol).unwrap_or_default())
    }
}
