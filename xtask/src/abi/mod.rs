//! Proves that compiled bindings match their headers. docs/abi.md tells what is checked.
//!
//! gcc alone says what a header holds (`header`, `counterpart`). Each of its facts becomes a line of
//! Rust (`claims`), which is compiled and run against the built crate (`probe`). Nothing here uses
//! the generator or reads the catalog.

mod bindings;
mod claims;
mod command;
mod counterpart;
mod dwarf;
pub mod exclusions;
mod gcc;
mod header;
mod names;
mod probe;
mod spelling;

pub use bindings::Bindings;
pub use command::Abi;

use crate::import::headers::Headers;
use crate::sdk::Sdk;
use crate::sdk::apis::Api;
use crate::sdk::version::Version;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug)]
pub enum Platform {
    Host,
    /// A Rust target, and the gcc that lays out its types. Nothing is run.
    Cross {
        triple: &'static str,
        compiler: &'static str,
    },
}

/// A module, and the headers that it must match.
pub struct Subject {
    pub api: &'static Api,
    pub version: Version,
    pub includes: Vec<PathBuf>,
    /// Its path in the crate, such as `cuda_13000::nvvm`.
    pub module: String,
}

pub struct Report {
    pub api: &'static Api,
    pub version: Version,
    pub counts: Counts,
    pub mismatches: Vec<Mismatch>,
    /// The header's names that an exclusion covers.
    pub excluded: Vec<String>,
    /// Every item that was checked.
    pub items: BTreeSet<String>,
}

/// How many things were checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub functions: usize,
    /// Unions too.
    pub structs: usize,
    pub fields: usize,
    pub constants: usize,
    pub types: usize,
}

#[derive(Debug)]
pub struct Mismatch {
    /// The C name, or `Struct.field`.
    pub item: String,
    pub aspect: &'static str,
    pub detail: String,
}

/// Where in the crate a version's feature puts an API.
pub fn module_path(api: &Api, version: Version) -> String {
    let feature = api.sdk.feature(version);
    if api.sdk == Sdk::Cuda { format!("{feature}::{}", api.name) } else { feature }
}

impl Subject {
    /// The module that a version's feature gives.
    pub fn of_feature(api: &'static Api, version: Version, headers: &Headers) -> Self {
        Self { api, version, includes: headers.includes.clone(), module: module_path(api, version) }
    }

    /// The module that a build selects where these headers are installed.
    pub fn selected(api: &'static Api, headers: &Headers) -> Self {
        Self { module: api.name.to_owned(), ..Self::of_feature(api, headers.version, headers) }
    }

    /// Finds every mismatch. An error means that the check itself could not be made.
    pub fn check(&self, bindings: &Bindings) -> Result<Report> {
        let check = || -> Result<Report> {
            let gcc = gcc::Gcc::new(self, bindings.platform)?;
            let header = header::Header::read(&gcc)?;
            let counterpart = &counterpart::Counterpart::build(&gcc, &header)?;
            let claims::Claims { list, counts, excluded, .. } =
                claims::Claims::new(self, bindings.platform, &header, counterpart);
            let mismatches =
                probe::Probe { subject: self, bindings, counterpart }.mismatches(&list)?;
            let items = list.into_iter().map(|claim| claim.item).collect();
            Ok(Report { api: self.api, version: self.version, counts, mismatches, excluded, items })
        };
        check().with_context(|| format!("cannot check `{}`", self.module))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { functions, structs, fields, constants, types } = self.counts;
        write!(
            f,
            "{} {}: {functions} functions, {structs} structs, {fields} fields, \
             {constants} constants, {types} type names; {} excluded; {} mismatches",
            self.api.name,
            self.api.sdk.spell(self.version),
            self.excluded.len(),
            self.mismatches.len(),
        )?;
        for Mismatch { item, aspect, detail } in &self.mismatches {
            write!(f, "\n  {item}: {aspect}: {detail}")?;
        }
        Ok(())
    }
}
