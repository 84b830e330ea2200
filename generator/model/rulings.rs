//! Reads `bindings/rulings/<api>.txt`: what becomes of a call on another release than the bindings'.
//!
//! A row has five columns: the bindings' versions, the loaded versions, a symbol, an [`Action`], and
//! what differs. The row `reported` lists the library's own version in each release of its line.

use crate::build::rows::{VersionSet, labels, parse_list};
use crate::discovery::line::Line;
use crate::discovery::version::{PartialVersion, Version};
use std::fmt;

#[derive(Clone, Default)]
pub struct Rulings {
    /// Empty for a library that reports its line's versions.
    pub reported: Vec<Version>,
    /// Of those for one symbol, the first that applies counts.
    pub list: Vec<Ruling>,
}

#[derive(Clone)]
pub struct Ruling {
    pub symbol: String,
    pub loaded: VersionSet,
    pub action: Action,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// `refuse`
    Refuse,
    /// `call NAME`: a function of `src/translations` makes the call.
    Call(String),
    /// `renumber PLACES PAIRS`. A place is `return`, a parameter's index, or `*` and the index of one
    /// that a value is written through. Or `places` is a function of `src/translations` that finds them.
    /// `pairs` is the source of a `translations::Numbers`.
    Renumber { places: String, pairs: String },
    /// `instead SYMBOL`, or `instead SYMBOL NAME` with a translation. It is for any library that
    /// lacks the function's own symbol.
    Instead { symbol: String, call: Option<String> },
}

impl Rulings {
    /// The rulings that hold whichever of `bindings` a module is.
    pub fn parse(
        text: &str,
        line: &Line,
        releases: &[Version],
        bindings: VersionSet,
    ) -> Option<Self> {
        let labels = labels(line, releases);
        let mut rulings = Self::default();
        for row in text.lines() {
            match row.split('\t').collect::<Vec<_>>()[..] {
                _ if row.starts_with('#') => {}
                ["reported", versions] => {
                    for version in versions.split(' ') {
                        rulings.reported.push(PartialVersion::parse(version)?.padded());
                    }
                }
                [ours, loaded, symbol, action, cause] => {
                    if bindings != 0 && bindings & !parse_list(&labels, ours)? == 0 {
                        rulings.list.push(Ruling {
                            symbol: symbol.to_owned(),
                            loaded: parse_list(&labels, loaded)?,
                            action: Action::parse(action)?,
                            cause: cause.to_owned(),
                        });
                    }
                }
                _ => return None,
            }
        }
        Some(rulings)
    }
}

impl Action {
    fn parse(text: &str) -> Option<Self> {
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["refuse"] => Self::Refuse,
            ["call", name] => Self::Call(name.to_owned()),
            ["renumber", places, pairs] => {
                Self::Renumber { places: places.to_owned(), pairs: pairs.to_owned() }
            }
            ["instead", symbol, ref call @ ..] => Self::Instead {
                symbol: symbol.to_owned(),
                call: call.first().map(|&name| name.to_owned()),
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refuse => f.write_str("refuse"),
            Self::Call(name) => write!(f, "call {name}"),
            Self::Renumber { places, pairs } => write!(f, "renumber {places} {pairs}"),
            Self::Instead { symbol, call: None } => write!(f, "instead {symbol}"),
            Self::Instead { symbol, call: Some(name) } => write!(f, "instead {symbol} {name}"),
        }
    }
}
