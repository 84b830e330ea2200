//! What a search has met, and the words that say what to do about it.

use super::OS;
use crate::discovery::version::{PartialVersion, Version};
use crate::loader::wanted::Wanted;
use crate::loader::{Accepted, Attempt, LoadError, LoadErrorKind};
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Report {
    pub attempts: Vec<Attempt>,
    /// The first file of each other major.
    others: Vec<(PartialVersion, PathBuf)>,
    /// The first file that would have served, but for a fault.
    fault: Option<(LoadErrorKind, PathBuf)>,
}

impl Report {
    #[inline]
    pub fn note(&mut self, place: &str, outcome: &str) {
        self.attempts.push(Attempt { place: place.to_owned(), outcome: outcome.to_owned() });
    }

    #[inline]
    pub fn note_path(&mut self, origin: &str, path: &Path, outcome: &str) {
        self.note(&format!("{} ({origin})", path.display()), outcome);
    }

    /// Keeps one of each note, after several majors have been looked for in the same places.
    #[inline]
    pub fn drop_repeats(&mut self) {
        let mut seen = std::collections::HashSet::new();
        self.attempts.retain(|attempt| seen.insert(attempt.to_string()));
    }

    #[inline]
    pub fn note_fault(&mut self, kind: LoadErrorKind, path: &Path) {
        if kind != LoadErrorKind::NotFound && self.fault.is_none() {
            self.fault = Some((kind, path.to_owned()));
        }
    }

    /// Notes a file if it shows a version that the bindings do not accept, and tells whether it does.
    #[cold]
    #[inline]
    pub fn note_version(
        &mut self,
        wanted: &Wanted,
        version: Option<PartialVersion>,
        path: &Path,
    ) -> bool {
        let Some(version) = version else { return false };
        if wanted.all_accepted().iter().any(|&it| wanted.admits(it, version)) {
            return false;
        }
        if self.others.iter().all(|(other, _)| other.major != version.major) {
            self.others.push((version, path.to_owned()));
        }
        true
    }

    /// `was_given` is whether the program named the file.
    #[cold]
    #[inline]
    pub fn take_error(&mut self, wanted: &Wanted, was_given: bool) -> LoadError {
        let kind = match &self.fault {
            Some((kind, _)) => *kind,
            None if self.others.is_empty() => LoadErrorKind::NotFound,
            None => LoadErrorKind::OtherMajor,
        };
        let mut text = String::new();
        // Writing to a `String` cannot fail.
        let _ = self.write(&mut text, wanted, was_given);
        LoadError::new(kind, text, std::mem::take(&mut self.attempts))
    }

    #[cold]
    #[inline]
    fn write(&self, text: &mut dyn Write, wanted: &Wanted, was_given: bool) -> fmt::Result {
        let Wanted { spec, bindings, .. } = *wanted;
        let (line, title) = (spec.line, spec.line.title);
        write!(text, "cannot load {} (", spec.title)?;
        file_names(text, wanted)?;
        let spelt = line.spell(bindings);
        let bindings = if wanted.span.is_empty() { &spelt } else { "portable" };
        write!(text, ") for {title} {bindings} bindings.\nTried:")?;
        for attempt in &self.attempts {
            write!(text, "\n  {attempt}")?;
        }
        if self.fault.is_none() {
            for (version, path) in &self.others {
                write!(
                    text,
                    "\nFound {title} {version}, whose ABI differs: {}\n  ",
                    path.display()
                )?;
                how_to_use(text, wanted, *version)?;
            }
        }
        text.write_str("\nFix: ")?;
        self.fix(text, wanted, was_given)
    }

    #[cold]
    #[inline]
    fn fix(&self, text: &mut dyn Write, wanted: &Wanted, was_given: bool) -> fmt::Result {
        let toolkit = wanted.vendor().toolkit.title;
        match &self.fault {
            Some((LoadErrorKind::Unsupported, _)) => {
                write!(text, "let gpu-sys open one of the two, or use two processes.")
            }
            Some((LoadErrorKind::OtherMajor, _)) => {
                write!(text, "keep the bindings and all libraries to one major of {toolkit}.")
            }
            _ if was_given => write!(
                text,
                "give load_from the path of a file of this library that the system can open."
            ),
            Some((_, path)) => write!(
                text,
                "repair {}, or supply what it needs; the reason is above.",
                path.display()
            ),
            None => how_to_install(text, wanted),
        }
    }
}

#[cold]
#[inline]
fn file_names(text: &mut dyn Write, wanted: &Wanted) -> fmt::Result {
    let mut written = Vec::new();
    for accepted in wanted.all_accepted() {
        if let Some(name) = wanted.spec.names(OS, accepted.major).first()
            && !written.contains(name)
        {
            write!(text, "{}{name}", if written.is_empty() { "" } else { " or " })?;
            written.push(name.clone());
        }
    }
    text.write_str(if written.is_empty() { "it does not exist for this system" } else { "" })
}

#[cold]
#[inline]
fn how_to_install(text: &mut dyn Write, wanted: &Wanted) -> fmt::Result {
    let Wanted { spec, bindings, .. } = *wanted;
    write!(text, "install {}", spec.provider)?;
    if wanted.is_per_major() {
        let mut last = None;
        for &Accepted { major, .. } in wanted.all_accepted() {
            // One major of cuDNN goes with several of its toolkit.
            if last != Some(major) {
                let before = if last.is_none() { " (" } else { " or " };
                write!(text, "{before}{} {major}.", spec.line.title)?;
                match major < spec.minors_agree_since {
                    true => write!(text, "{}", bindings.minor)?,
                    false => text.write_str("x")?,
                }
            }
            last = Some(major);
        }
        text.write_str(")")?;
    }
    match spec.variables.first().or(wanted.vendor().variables.first()) {
        Some(variable) if !spec.from_system => write!(text, ", or set {variable} to its folder."),
        _ => text.write_str("."),
    }
}

#[cold]
#[inline]
fn how_to_use(text: &mut dyn Write, wanted: &Wanted, version: PartialVersion) -> fmt::Result {
    let (line, oldest) = (wanted.spec.line, wanted.releases.first().map_or(0, |it| it.major));
    if line.is_toolkit() && version.major < oldest {
        return write!(text, "The oldest that gpu-sys supports is {} {oldest}", line.title);
    }
    text.write_str("To use it, ")?;
    let has_its_abi =
        |it: &Version| it.major >= wanted.spec.minors_agree_since || version.admits_minor_of(*it);
    match version.nearest(wanted.releases).filter(has_its_abi) {
        None => {
            text.write_str("build where its headers are installed, with the feature `bindgen`")?
        }
        Some(fitting) => {
            if line.numbered_by() == line {
                write!(
                    text,
                    "enable the feature `{}` and call that module, or ",
                    line.feature(fitting)
                )?;
            }
            write!(
                text,
                "build with {}={}.{}",
                line.version_variable(),
                fitting.major,
                fitting.minor
            )?;
        }
    }
    write!(
        text,
        "\n  If it was installed after the build, run `cargo clean -p gpu-sys` and build again"
    )
}
