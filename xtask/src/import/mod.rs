//! `cargo xtask import`: adds an SDK's version to the catalog, and to all that lists versions.

pub mod headers;
mod listings;
pub mod store;

pub use listings::update_listings;

use crate::sdk::Sdk;
use crate::sdk::apis::APIS;
use crate::sdk::version::Version;
use anyhow::{Result, bail, ensure};
use headers::Headers;
use std::path::{Path, PathBuf};
use store::Store;

/// How the source of every version that came from headers starts.
pub const FROM_HEADERS: &str = "Headers";

#[derive(clap::Args)]
pub struct Import {
    /// The SDK's folder, as ROCM_PATH, CUDA_PATH or OPENCL_ROOT would name it
    pub root: PathBuf,
    /// Who published these headers, for docs/versions.md
    #[arg(long)]
    pub from: Option<String>,
    /// Also import a version that is known, as after a change to the generator
    #[arg(long)]
    pub replace: bool,
}

impl Import {
    pub fn run(&self, checkout: &Path) -> Result<()> {
        let mut found = Vec::new();
        for sdk in Sdk::ALL {
            found.extend(Headers::find(sdk, &self.root)?);
        }
        ensure!(!found.is_empty(), "{} holds no HIP, CUDA or OpenCL headers", self.root.display());
        for headers in &found {
            for version in headers.versions() {
                self.import(&Store::of(checkout), headers, version)?;
            }
        }
        update_listings(checkout)
    }

    fn import(&self, store: &Store, headers: &Headers, version: Version) -> Result<()> {
        let (sdk, feature) = (headers.sdk, headers.sdk.feature(version));
        let known = store.source(sdk, version)?.filter(|source| source.starts_with(FROM_HEADERS));
        let mut modules = Vec::new();
        for api in headers.apis() {
            if self.replace || known.is_none() || store.items(api, version)?.is_empty() {
                modules.push((api, headers.items(api, version)?));
            }
        }
        if known.is_none() {
            require_every_api(store, headers, version)?;
        }
        if modules.is_empty() {
            println!("{feature} is known; nothing changes");
            return Ok(());
        }
        let named = self
            .from
            .as_ref()
            .map(|from| format!("{FROM_HEADERS}: {}", from.trim().replace(['\n', '\t'], " ")));
        let source = named.or(known).unwrap_or_else(|| FROM_HEADERS.to_owned());
        store.put(sdk, version, &source, &modules)?;
        for (api, items) in &modules {
            println!("{feature}: {} has {} items", api.name, items.len());
        }
        Ok(())
    }
}

/// A partial install must not become a version that lacks an API of the one before it.
fn require_every_api(store: &Store, headers: &Headers, version: Version) -> Result<()> {
    let releases = store.releases(headers.sdk)?;
    let previous = releases.into_iter().rfind(|it| version.at_least(it.major, it.minor));
    for api in APIS.iter().filter(|api| api.sdk == headers.sdk) {
        let is_expected = match previous {
            Some(previous) => !store.items(api, previous)?.is_empty(),
            None => api.at_root,
        };
        if is_expected && headers.apis().all(|found| found.name != api.name) {
            bail!("`{}` needs {}, which this install lacks", api.name, api.headers.join(", "));
        }
    }
    Ok(())
}
