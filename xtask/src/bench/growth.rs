//! What libraries and further modules add to a build.

use super::cost::{Cost, series, shipped};
use super::programs::{self, Profile};
use super::table::Row;
use crate::checkout;
use crate::table::apis::apis;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use tempfile::TempDir;

/// A difference of a few percent shows only among many builds.
const CLOSE_ROUNDS: usize = 15;
const LIBRARY_ROUNDS: usize = 5;

pub fn modules(repeat: usize) -> Result<Vec<Row>> {
    let dev = |features| shipped(Profile::Dev, features);
    let steps = [
        ("no API", "gpu-sys"),
        ("HIP in three versions", "hip,gpu-sys/hip_31921,gpu-sys/hip_43484,gpu-sys/hip_53211"),
        ("`cuda_on_hip`", "hip,gpu-sys/cuda_on_hip"),
        ("`hip_portable`", "hip,gpu-sys/hip_portable"),
        ("`cuda_portable` with the driver and NVRTC", "cuda,gpu-sys/cuda_portable"),
        ("`cuda_portable` with ten libraries", "stack,gpu-sys/cuda_portable"),
    ];
    let mut programs = vec![dev("hip")];
    programs.extend(steps.map(|(_, features)| dev(features)));
    let costs = series(repeat * CLOSE_ROUNDS, &programs)?;
    let (hip, mut rows) = (costs[0].without_libc(), Vec::new());
    let measure = |what: &str| format!("Build without libc, dev: {what}");
    for ((what, _), cost) in steps.into_iter().zip(&costs[1..]) {
        rows.push(cost.without_libc().time_row(measure(what), "HIP", hip, None));
    }
    Ok(rows.into_iter().map(Row::detail).collect())
}

/// Each API, beside a build of the APIs that it needs.
pub fn libraries(repeat: usize) -> Result<Vec<Row>> {
    let sets: BTreeSet<_> = apis().flat_map(|api| [api.needs.to_vec(), vec![api.name]]).collect();
    let program = |apis: &Vec<&str>| {
        let features: String = apis.iter().map(|api| format!(",gpu-sys/{api}")).collect();
        shipped(Profile::Dev, &format!("gpu-sys{features}"))
    };
    let costs = series(repeat * LIBRARY_ROUNDS, &sets.iter().map(program).collect::<Vec<_>>())?;
    let seconds: BTreeMap<_, _> =
        sets.into_iter().zip(costs.iter().map(|cost| cost.without_libc().seconds)).collect();
    let mut rows = Vec::new();
    for api in apis() {
        let (needs, own) = (seconds[api.needs], seconds[&vec![api.name]]);
        let row =
            Row::new(format!("Build without libc, dev: `{}`", api.name), format!("{own:.2} s"));
        let beside = format!("what it needs {needs:.2} s");
        rows.push(row.beside(beside, format!("{:+.2} s", own - needs)).detail());
    }
    Ok(rows)
}

/// The largest builds that there are.
pub fn everything() -> Result<Vec<Row>> {
    let every_api = apis().map(|api| api.name).collect::<Vec<_>>().join(",");
    let only = |verb, features| vec![verb, "--no-default-features", "--features", features];
    let mut rows = Vec::new();
    for (measure, arguments) in [
        ("Build, dev: every API", only("build", &every_api)),
        ("Build, dev: `--all-features`", vec!["build", "--all-features"]),
        ("`cargo doc`: HIP", only("doc", "hip")),
        ("`cargo doc`: every API", only("doc", &every_api)),
    ] {
        eprintln!("{measure}");
        let target_dir = TempDir::new()?;
        let cost = Cost::of(|cargo| {
            programs::as_from_registry(cargo).current_dir(checkout()).args(arguments);
            cargo.arg("--target-dir").arg(target_dir.path()).env("GPU_SYS_NO_DETECT", "1");
        })?;
        rows.push(Row::new(measure, format!("{:.1} s, {:.0} MB", cost.seconds, cost.megabytes)));
    }
    Ok(rows.into_iter().map(Row::detail).collect())
}
