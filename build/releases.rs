//! The table of shipped versions, `catalog/releases.txt`.

use crate::sdk::Sdk;
use crate::sdk::version::{PartialVersion, Version};

const TABLE: &str = include_str!("../catalog/releases.txt");

/// An SDK's shipped versions, in release order.
pub fn shipped(sdk: Sdk) -> Vec<Version> {
    parse(TABLE, sdk)
}

/// Each row starts with an SDK's name and a version. The other columns are for the docs.
pub fn parse(table: &str, sdk: Sdk) -> Vec<Version> {
    let mut versions = Vec::new();
    for row in table.lines() {
        if let Some((name, rest)) = row.split_once('\t')
            && name == sdk.name()
            && let Some(version) = PartialVersion::parse_start(rest)
        {
            versions.push(version.padded());
        }
    }
    versions
}
