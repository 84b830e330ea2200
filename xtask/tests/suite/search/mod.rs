//! How a program finds and opens libraries, on fake machines with stand-ins for them.

mod conflict;
mod library;
mod majors;
mod needs;
mod order;
mod places;
pub mod probe;
mod release;
mod safety;
mod threads;
mod unusable;

use crate::search::probe::bindings;
use crate::support::tree::Tree;
use anyhow::Result;
use xtask::discovery::file_names::patterns;
use xtask::discovery::library::LibrarySpec;
use xtask::discovery::target::Os;
use xtask::harness::Trial;

pub fn trials() -> Vec<Trial> {
    let groups = [
        order::trials(),
        unusable::trials(),
        safety::trials(),
        library::trials(),
        needs::trials(),
        release::trials(),
        places::trials(),
        majors::trials(),
        conflict::trials(),
        threads::trials(),
    ];
    groups.into_iter().flatten().collect()
}

/// A stand-in for the newest release of any library in `folder`, with its parts.
fn install(tree: &Tree, folder: &str, spec: &LibrarySpec) -> Result<String> {
    let major = bindings(spec, None).0.major;
    for part in patterns(spec.parts, Os::Linux, spec.abi.number(major))
        .iter()
        .filter(|it| !it.contains('*'))
    {
        tree.library(&format!("{folder}/{part}"), &[])?;
    }
    tree.library(&format!("{folder}/{}", spec.names(Os::Linux, major)[0]), &[])
}
