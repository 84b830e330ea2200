//! Every shipped version that has headers holds all that they declare, with their ABI.

use super::{Shared, check, shipped_user};
use anyhow::{Result, ensure};
use std::fs;
use xtask::abi::exclusions::{EXCLUSIONS, Exclusion};
use xtask::abi::{Bindings, Platform, Report};
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::import::store::{Release, Store};
use xtask::item::{Item, Kind};
use xtask::sdk::Sdk;
use xtask::sdk::apis::APIS;
use xtask::sdk::version::Version;
use xtask::{checkout, process, trial};

/// rustc lays types out alike for both Windows toolchains, and only this one's `std` can be had.
const OTHER_PLATFORMS: [(&str, Platform); 2] = [
    (
        "aarch64",
        Platform::Cross { triple: "aarch64-unknown-linux-gnu", compiler: "aarch64-linux-gnu-gcc" },
    ),
    (
        "windows",
        Platform::Cross { triple: "x86_64-pc-windows-msvc", compiler: "x86_64-w64-mingw32-gcc" },
    ),
];

pub fn trials(everything: &Shared<Bindings>, generated: &Shared<Vec<Report>>) -> Vec<Trial> {
    let versions = versions_with_headers().expect("the catalog can be read");
    let (mut trials, mut all_reports) = (Vec::new(), vec![generated.clone()]);
    for &(sdk, version) in &versions {
        let reports = reports(everything, sdk, version);
        all_reports.push(reports.clone());
        trials.push(trial!(format!("{}_is_complete_and_exact", sdk.feature(version)), move || {
            agree(reports.get()?, "")?;
            reports.get()?.iter().try_for_each(declares_nothing_else)
        }));
    }
    trials
        .push(trial!("every_exclusion_is_needed", move || every_exclusion_is_needed(&all_reports)));

    let ends = oldest_and_newest(&versions).expect("the catalog can be read");
    let mut features: Vec<_> = ends.iter().map(|&(sdk, version)| sdk.feature(version)).collect();
    features.push("cuda_on_hip".to_owned());
    for (name, platform) in OTHER_PLATFORMS {
        let user = shipped_user(features.clone());
        let bindings = Shared::new(move || Bindings::build(user, platform));
        for &(sdk, version) in &ends {
            let reports = reports(&bindings, sdk, version);
            trials
                .push(trial!(format!("{}_is_exact_on_{name}", sdk.feature(version)), move || {
                    agree(reports.get()?, &format!("{name}: "))
                }));
        }
        trials.push(trial!(format!("the_same_source_compiles_on_{name}"), move || {
            the_same_source_compiles(bindings.get()?)
        }));
    }
    trials
}

fn versions_with_headers() -> Result<Vec<(Sdk, Version)>> {
    let (store, mut versions) = (Store::of(checkout()), Vec::new());
    for sdk in Sdk::ALL {
        let rows = store.rows(sdk)?.into_iter().filter(Release::is_from_headers);
        versions.extend(rows.map(|release| (sdk, release.version)));
    }
    Ok(versions)
}

/// The versions in which some API is at its oldest or newest.
fn oldest_and_newest(versions: &[(Sdk, Version)]) -> Result<Vec<(Sdk, Version)>> {
    let (store, mut ends) = (Store::of(checkout()), Vec::new());
    for api in APIS {
        let mut of_sdk = versions.iter().filter(|(sdk, _)| *sdk == api.sdk);
        ends.extend(of_sdk.next_back());
        for release in of_sdk {
            if !store.items(api, release.1)?.is_empty() {
                ends.push(release);
                break;
            }
        }
    }
    Ok(versions.iter().filter(|it| ends.contains(it)).copied().collect())
}

fn reports(bindings: &Shared<Bindings>, sdk: Sdk, version: Version) -> Shared<Vec<Report>> {
    let bindings = bindings.clone();
    Shared::new(move || {
        // Before the build, which is not worth making for a test that cannot run.
        Headers::pinned(sdk, version)?;
        check(bindings.get()?, sdk, version)
    })
}

fn agree(reports: &[Report], label: &str) -> Outcome {
    let text: String = reports.iter().map(|report| format!("{label}{report}\n")).collect();
    ensure!(reports.iter().all(|report| report.mismatches.is_empty()), "{text}");
    ensure!(reports.iter().all(|report| report.counts.functions > 0), "nothing was found\n{text}");
    print!("{text}");
    Ok(())
}

/// Nothing of the C library leaks in, and no shipped item goes unchecked.
fn declares_nothing_else(report: &Report) -> Outcome {
    let items = Store::of(checkout()).items(report.api, report.version)?;
    let is_renamed =
        |name: &str| items.iter().any(|it| matches!(&it.kind, Kind::Rename(to) if to == name));
    let is_checked = |item: &Item| match item.kind {
        _ if report.items.contains(&item.name) => true,
        // Through the pointers to them, and by the round trip.
        Kind::Opaque | Kind::Macro => true,
        // As a part of their parent, or under their C name.
        Kind::Record { .. } => item.name.contains("__bindgen_ty_") || is_renamed(&item.name),
        _ => false,
    };
    let others: Vec<_> = items.iter().filter(|it| !is_checked(it)).map(|it| &it.name).collect();
    ensure!(others.is_empty(), "gcc does not find these in {}: {others:?}", report.api.name);
    Ok(())
}

fn every_exclusion_is_needed(all_reports: &[Shared<Vec<Report>>]) -> Outcome {
    let mut stale: Vec<_> = EXCLUSIONS.iter().collect();
    for reports in all_reports {
        for Report { api, excluded, items, .. } in reports.get()? {
            let is_used = |it: &Exclusion| match it.exception() {
                Some(name) => items.contains(name),
                None => excluded.iter().any(|name| it.matches(name)),
            };
            stale.retain(|it| it.api != api.name || !is_used(it));
        }
    }
    ensure!(stale.is_empty(), "no header has these: {stale:?}");
    Ok(())
}

/// `c_char` is unsigned on aarch64. On Windows `long` has 32 bits, and C's enums are signed.
fn the_same_source_compiles(bindings: &Bindings) -> Outcome {
    super::program(bindings, include_str!("programs/surface.rs"))?;
    let output = tempfile::tempdir()?;
    let mut examples = 0;
    for entry in fs::read_dir(checkout().join("examples"))? {
        let example = entry?.path();
        if example.extension().is_some_and(|it| it == "rs") {
            let mut rustc = bindings.rustc(&example, output.path());
            process::output(rustc.env("CARGO_PKG_VERSION", "0.0.0").arg("-Dwarnings"))?;
            examples += 1;
        }
    }
    ensure!(examples > 0, "no example was found");
    Ok(())
}
