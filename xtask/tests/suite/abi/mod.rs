//! The bindings against the vendors' headers and libraries, and as users write them.

mod client;
mod command;
mod exports;
mod headers;
mod odd_headers;
mod planted;
mod surface;

use anyhow::{Result, anyhow};
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;
use xtask::abi::{Bindings, Platform, Report, Subject};
use xtask::fetch::Unavailable;
use xtask::harness::Trial;
use xtask::import::headers::Headers;
use xtask::scratch::Scratch;
use xtask::sdk::Sdk;
use xtask::sdk::apis::APIS;
use xtask::sdk::version::Version;
use xtask::{process, releases};

pub fn trials() -> Vec<Trial> {
    let everything = Shared::new(|| Bindings::build(shipped_user(every_version()), Platform::Host));
    let generated = Shared::new(odd_headers::check_generated);
    let mut trials = headers::trials(&everything, &generated);
    trials.extend(planted::trials());
    trials.extend(surface::trials(&everything));
    trials.extend(exports::trials(&everything));
    trials.extend(odd_headers::trials(&generated));
    trials.extend(command::trials());
    trials.extend(client::trials());
    trials
}

/// Work that is done once, by the first test that needs it. It is dropped after the last.
struct Shared<T>(Arc<LazyLock<Result<T>, Work<T>>>);
type Work<T> = Box<dyn FnOnce() -> Result<T> + Send>;

impl<T> Shared<T> {
    fn new(work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(work))))
    }

    fn get(&self) -> Result<&T> {
        self.0.as_ref().as_ref().map_err(|error| match error.downcast_ref::<Unavailable>() {
            Some(reason) => reason.clone().into(),
            None => anyhow!("{error:?}"),
        })
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The features of all shipped versions.
pub fn every_version() -> impl Iterator<Item = String> {
    Sdk::ALL
        .into_iter()
        .flat_map(|sdk| releases::shipped(sdk).into_iter().map(move |it| sdk.feature(it)))
}

/// A crate with every API, and these versions from the catalog.
fn shipped_user(versions: impl IntoIterator<Item = String>) -> Scratch {
    let features = APIS.iter().map(|api| api.name.to_owned()).chain(versions);
    Scratch::new("abi-user")
        .default_features(false)
        .features(features)
        .env("GPU_SYS_NO_DETECT", "1")
}

/// Checks each API of a version against its headers.
fn check(bindings: &Bindings, sdk: Sdk, version: Version) -> Result<Vec<Report>> {
    let headers = Headers::pinned(sdk, version)?;
    headers.apis().map(|api| Subject::of_feature(api, version, &headers).check(bindings)).collect()
}

/// A program compiled against `bindings`, with warnings denied. It lasts as long as the folder.
fn program(bindings: &Bindings, source: &str) -> Result<(TempDir, PathBuf)> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("program.rs");
    fs::write(&file, source)?;
    process::output(bindings.rustc(&file, folder.path()).arg("-Dwarnings"))?;
    Ok((folder, file.with_extension("")))
}
