//! What rows of the table, libraries and further modules add to a build.

use super::cost::{Cost, series, shipped};
use super::programs::{self, Profile};
use super::table::Row;
use crate::table::apis::apis;
use crate::{checkout, process};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// A difference of a few percent shows only among many builds.
const CLOSE_ROUNDS: usize = 15;
const LIBRARY_ROUNDS: usize = 5;
/// The files of the table that have the runtimes and the compilers.
const RUNTIME_FILES: [&str; 3] = ["amd.rs", "nvidia.rs", "khronos.rs"];

pub fn modules(repeat: usize) -> Result<Vec<Row>> {
    let dev = |features| shipped(Profile::Dev, features);
    let copy = without_libraries()?;
    let steps = [
        ("no API", "gpu-sys"),
        ("HIP in three versions", "hip,gpu-sys/hip_31921,gpu-sys/hip_43484,gpu-sys/hip_53211"),
        ("`cuda_on_hip`", "hip,gpu-sys/cuda_on_hip"),
        ("`hip_portable`", "hip,gpu-sys/hip_portable"),
        ("`cuda_portable` with the driver and NVRTC", "cuda,gpu-sys/cuda_portable"),
        ("`cuda_portable` with ten libraries", "stack,gpu-sys/cuda_portable"),
    ];
    let mut programs = vec![dev("hip"), dev("hip").in_checkout(copy.path())];
    programs.extend(steps.map(|(_, features)| dev(features)));
    let costs = series(repeat * CLOSE_ROUNDS, &programs)?;
    let [hip, bare] = [costs[0], costs[1]].map(Cost::without_libc);
    let measure = |what: &str| format!("Build without libc, dev: {what}");
    let mut rows =
        vec![hip.time_row(measure("HIP"), "without the libraries' rows", bare, Some(1.05))];
    for ((what, _), cost) in steps.into_iter().zip(&costs[2..]) {
        rows.push(cost.without_libc().time_row(measure(what), "HIP", hip, None));
    }
    Ok(rows.into_iter().map(Row::detail).collect())
}

/// A copy of the checkout whose table has no rows for the vendors' libraries.
fn without_libraries() -> Result<TempDir> {
    let copy = TempDir::new()?;
    for entry in fs::read_dir(checkout())? {
        let entry = entry?;
        let name = entry.file_name();
        if name != "target" && !name.to_string_lossy().starts_with('.') {
            process::output(Command::new("cp").arg("-r").arg(entry.path()).arg(copy.path()))?;
        }
    }
    for entry in fs::read_dir(copy.path().join("src/table/apis"))? {
        let entry = entry?;
        let has_rows = fs::read_to_string(entry.path())?.contains("pub const APIS");
        if has_rows && RUNTIME_FILES.iter().all(|&name| entry.file_name() != name) {
            fs::write(entry.path(), "pub const APIS: &[crate::table::api::Api] = &[];\n")?;
        }
    }
    Ok(copy)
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
