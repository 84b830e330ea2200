//! Stands in for `conflict.rs` in a build that cannot have both of its sides.

use super::os::Namespace;
use super::search::System;
use crate::discovery::vendor::Vendor;
use std::path::Path;

pub(super) struct Searching;

impl Searching {
    pub fn start(_: &Vendor) -> Self {
        Self
    }
}

pub(super) fn namespace_of(_: &Vendor) -> Option<&'static Namespace> {
    None
}

pub(super) fn prepare(_: &Vendor, _: &Path, _: &System) -> Result<(), &'static str> {
    Ok(())
}
