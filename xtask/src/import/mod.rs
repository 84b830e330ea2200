//! `cargo xtask import`: adds an SDK's version to the catalog, and to all that lists versions.

mod changes;
pub mod declarations;
pub mod differences;
pub mod evidence;
pub mod headers;
mod listings;
pub mod record;
pub mod store;

pub(crate) use listings::replace_between;
pub use listings::update_listings;

use crate::sdk::Sdk;
use crate::sdk::apis::APIS;
use crate::sdk::version::{PartialVersion, Version};
use anyhow::{Result, bail};
use differences::Differences;
use headers::Headers;
use std::path::{Path, PathBuf};
use store::{Release, Store};

/// How the source of every version that came from headers starts.
pub const FROM_HEADERS: &str = "Headers";

#[derive(clap::Args, Default)]
pub struct Import {
    /// The SDK's folder, as ROCM_PATH, CUDA_PATH or OPENCL_ROOT would name it. Without one, only
    /// catalog/differences is applied and the lists of versions are brought up to date
    pub root: Option<PathBuf>,
    /// Who published these headers, for docs/versions.md
    #[arg(long, requires = "root")]
    pub from: Option<String>,
    /// The ROCm release that has these HIP headers, for docs/versions.md
    #[arg(long, requires = "root")]
    pub rocm: Option<String>,
    /// Which SDK to import, where the folder holds several: the first of hip, cuda and opencl by default
    #[arg(long, requires = "root", value_parser = Sdk::ALL.map(Sdk::name))]
    pub sdk: Option<String>,
    /// The shipped HIP version of the same minor that this one was released before, such as 7.2.53211
    #[arg(long, requires = "root", value_parser = parse_version)]
    pub before: Option<Version>,
    /// Also import a version that is known, as after a change to the generator
    #[arg(long, requires = "root")]
    pub replace: bool,
}

impl Import {
    pub fn run(&self, checkout: &Path) -> Result<()> {
        let (store, differences) = (Store::of(checkout), Differences::of(checkout));
        if let Some(root) = &self.root {
            let headers = self.find_headers(root)?;
            for version in headers.versions() {
                self.import(&store, &headers, version)?;
            }
            if headers.sdk == Sdk::Hip {
                differences.retire(headers.version)?;
            }
        }
        differences.apply()?;
        update_listings(checkout)
    }

    fn import(&self, store: &Store, headers: &Headers, version: Version) -> Result<()> {
        let (sdk, feature) = (headers.sdk, headers.sdk.feature(version));
        let listed = store.release(sdk, version)?.map(|release| (release.source, release.rocm));
        let (source, rocm) = listed.unwrap_or_default();
        let known = source.starts_with(FROM_HEADERS).then_some(source);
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
        let named = self.from.as_deref().map(|from| format!("{FROM_HEADERS}: {}", column(from)));
        let source = named.or(known).unwrap_or_else(|| FROM_HEADERS.to_owned());
        let rocm = self.rocm.as_deref().filter(|_| sdk == Sdk::Hip).map_or(rocm, column);
        store.put(&Release { sdk, version, source, rocm }, self.before, &modules)?;
        for (api, items) in &modules {
            println!("{feature}: {} has {} items", api.name, items.len());
        }
        Ok(())
    }

    /// ROCm and CUDA installs hold OpenCL's headers too, which are not what is meant by default.
    fn find_headers(&self, root: &Path) -> Result<Headers> {
        for sdk in
            Sdk::ALL.into_iter().filter(|sdk| self.sdk.as_ref().is_none_or(|it| it == sdk.name()))
        {
            if let Some(headers) = Headers::find(sdk, root)? {
                return Ok(headers);
            }
        }
        bail!(
            "{} holds no {} headers",
            root.display(),
            self.sdk.as_deref().unwrap_or("HIP, CUDA or OpenCL")
        )
    }
}

fn parse_version(text: &str) -> Result<Version, &'static str> {
    let version = PartialVersion::parse(text).filter(|version| version.patch.is_some());
    version.map(PartialVersion::padded).ok_or("write it as MAJOR.MINOR.PATCH")
}

/// Text that fits one column of the version table.
fn column(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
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
