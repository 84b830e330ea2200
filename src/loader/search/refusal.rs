//! Why a file is passed over.

use crate::discovery::elf::Flaw;
use crate::discovery::library::Data;
use crate::discovery::trust::Exposure;
use crate::discovery::version::PartialVersion;
use crate::loader::{LoadErrorKind, conflict};
use std::fmt;
use std::path::PathBuf;

#[derive(Clone)]
pub(super) enum Refusal {
    Flaw(Flaw),
    Exposed(Exposure),
    /// The system would find it through the working directory.
    Relative,
    /// The bindings do not accept the version that it shows.
    Version(PartialVersion),
    OtherToolkit,
    /// It lacks this, which it would read later.
    NoData(&'static Data),
    /// It would run with this file of another install, which is in the process.
    Apart(PathBuf),
    /// A file that it needs is refused.
    Need(PathBuf, Box<Refusal>),
    Absent,
    NotALibrary,
    /// It imports a runtime that would disturb the one which `holder` stands for.
    OtherRuntime {
        import: String,
        holder: &'static str,
        toolkit: &'static str,
        major: u32,
    },
    /// The major of its toolkit, and the newest that the driver serves.
    Driver {
        toolkit: &'static str,
        major: u32,
        served: u32,
    },
    Conflict,
    /// Nothing links its usual name to it.
    Unlinked,
    /// The system's own words.
    System(String),
    /// Why the system was not asked for a name.
    NotAsked(Box<Refusal>),
    PassedOver,
}

impl Refusal {
    /// What the error is if no other file will do, and the fix. `None` if this says no more than
    /// that the file was not the wanted one.
    pub fn fault(&self) -> Option<(LoadErrorKind, &'static str)> {
        use LoadErrorKind::{AlreadyLoaded, Broken, NotFound, OtherMajor, Unsupported};
        Some(match self {
            Self::Flaw(Flaw::NotAFile | Flaw::CutShort) | Self::System(_) | Self::Need(..) => {
                (Broken, "repair that file, or supply what it needs.")
            }
            Self::Unlinked => (Broken, "run `ldconfig`, which makes the link."),
            Self::Exposed(Exposure::Writable(_)) => (
                NotFound,
                "take that permission away with `chmod o-w`, or name the install in a variable.",
            ),
            Self::Exposed(Exposure::Planted(_)) => {
                (NotFound, "give it another owner with `chown`, or name the install in a variable.")
            }
            Self::OtherRuntime { .. } => {
                (OtherMajor, "keep the bindings and all libraries to one major.")
            }
            Self::Driver { .. } => {
                (OtherMajor, "install its build for the driver's major, or a newer driver.")
            }
            Self::Apart(_) => {
                (AlreadyLoaded, "use the library that came with the file in the process.")
            }
            Self::Conflict => (Unsupported, conflict::FIX),
            _ => return None,
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flaw(flaw) => f.write_str(flaw.reason()),
            Self::Exposed(Exposure::Writable(path)) => {
                write!(f, "everyone can write to {}", path.display())
            }
            Self::Exposed(Exposure::Planted(path)) => {
                write!(
                    f,
                    "another user has made {}, in a folder that everyone can write to",
                    path.display()
                )
            }
            Self::Relative => f.write_str("reached through the working directory"),
            Self::Version(_) => f.write_str("of another major version"),
            Self::OtherToolkit => f.write_str("in a toolkit of another major version"),
            Self::NoData(Data { folders, variable, .. }) => {
                write!(f, "its folder `{}` is missing, and {variable} is not set", folders[0])
            }
            Self::Apart(held) => {
                write!(f, "it would run with {}, which is in the process", held.display())
            }
            Self::Need(file, refusal) => write!(f, "it needs {}: {refusal}", file.display()),
            Self::Absent => f.write_str("no such file"),
            Self::NotALibrary => f.write_str("cut short, or not a readable library"),
            Self::OtherRuntime { import, holder, toolkit, major } => {
                write!(f, "it needs {import}, and {holder} {toolkit} {major}")
            }
            Self::Driver { toolkit, major, served } => {
                write!(f, "built for {toolkit} {major}, and the driver is for {toolkit} {served}")
            }
            Self::Conflict => f.write_str(conflict::REASON),
            Self::Unlinked => f.write_str("nothing links the library's name to it"),
            Self::System(reason) => f.write_str(reason),
            Self::NotAsked(hazard) => write!(f, "not asked, because it could find this: {hazard}"),
            Self::PassedOver => f.write_str("a file that was passed over"),
        }
    }
}
