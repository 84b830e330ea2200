//! Each version that has obtainable headers is generated again, and equals the shipped one.

use super::comparison::{lines, releases};
use anyhow::ensure;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::import::store::{Release, Store};
use xtask::sdk::Sdk;
use xtask::sdk::apis::APIS;
use xtask::{checkout, trial};

pub fn trials() -> Vec<Trial> {
    let releases = Sdk::ALL.into_iter().flat_map(releases).filter(Release::is_from_headers);
    releases.map(|it| trial!(it.sdk.feature(it.version), move || equals_shipped(&it))).collect()
}

fn equals_shipped(release: &Release) -> Outcome {
    let Release { sdk, version, .. } = *release;
    let headers = Headers::pinned(sdk, version)?;

    let mut faults = Vec::new();
    for api in APIS.iter().filter(|api| api.sdk == sdk) {
        let shipped = lines(&Store::of(checkout()).items(api, version)?);
        let is_there = headers.apis().any(|found| found.name == api.name);
        let generated = lines(&if is_there { headers.items(api, version)? } else { Vec::new() });
        faults.extend(shipped.difference(&generated).map(|it| format!("only shipped: {it}")));
        faults.extend(generated.difference(&shipped).map(|it| format!("only generated: {it}")));
    }
    ensure!(
        faults.is_empty(),
        "{}\nIf the generator is right: run `cargo xtask import --replace` on the SDK of {}",
        faults.join("\n"),
        headers.includes[0].display()
    );
    Ok(())
}
