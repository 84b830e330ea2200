//! The table of shipped versions, `catalog/releases.txt`.
//!
//! A row has a line's name, a version, its source, and the releases of ROCm or HIP that have it.

use crate::table::lines::Line;
use crate::table::version::{PartialVersion, Version};

const TABLE: &str = include_str!("../../catalog/releases.txt");

/// A line's shipped versions, in release order.
pub fn shipped(line: &Line) -> Vec<Version> {
    parse(TABLE, line)
}

pub fn parse(table: &str, line: &Line) -> Vec<Version> {
    let mut versions = Vec::new();
    each_row(table, line, &mut |version, _| versions.push(version));
    versions
}

/// The shipped release of a library that goes with a version of its vendor's toolkit: that of the
/// nearest toolkit of the same major, or else of the nearest older one, or else the oldest.
pub fn with_toolkit(line: &Line, toolkit: Version) -> Option<Version> {
    let (mut toolkits, mut releases) = (Vec::new(), Vec::new());
    each_row(TABLE, line, &mut |release, last_column| {
        for entry in last_column.split(',') {
            if let Some(version) = PartialVersion::parse(entry.trim_ascii()) {
                toolkits.push(version.padded());
                releases.push(release);
            }
        }
    });
    let nearest = PartialVersion::from(toolkit).nearest(&toolkits);
    let mut last = None;
    for index in 0..toolkits.len() {
        let qualifies = match nearest {
            Some(nearest) => toolkits[index] == nearest,
            None => toolkits[index].major < toolkit.major || toolkits[index] == toolkits[0],
        };
        if qualifies {
            last = Some(releases[index]);
        }
    }
    last
}

/// Gives `visit` each version, with the last column of its row.
fn each_row(table: &str, line: &Line, visit: &mut dyn FnMut(Version, &str)) {
    for row in table.lines() {
        if let Some(rest) = row.strip_prefix(line.name)
            && let Some(rest) = rest.strip_prefix("\t")
            && let Some(version) = PartialVersion::parse_start(rest)
        {
            visit(version.padded(), rest.rsplit_once('\t').unwrap_or(("", rest)).1);
        }
    }
}
