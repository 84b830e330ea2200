//! Clean builds, beside the peers.

use super::cost::{clean_builds, shipped};
use super::install::Install;
use super::programs::{CUDA, OPENCL_HEADERS, PEERS, Profile, Program, WITHOUT_LOADER};
use super::table::Row;
use anyhow::{Context, Result};

const ROUNDS: usize = 3;
const RUNTIME_LIMIT: f64 = 0.45;

/// Ten of NVIDIA's libraries.
pub fn stack(repeat: usize) -> Result<Vec<Row>> {
    let install = Install::nvidia_stack()?;
    let mut rows = Vec::new();
    for (profile, limits) in [(Profile::Dev, [0.2, 1.25]), (Profile::Release, [0.15, 0.75])] {
        let generated = Program::new("one_call", profile, "stack,gpu-sys/bindgen").with(&install);
        let programs = [shipped(profile, "stack"), shipped(profile, "cudarc-stack"), generated];
        let [ours, cudarc, generated] = clean_builds(repeat * ROUNDS, programs)?;
        let case = |what, route| format!("{what}, {}: ten libraries, {route}", profile.name());
        rows.extend([
            ours.time_row(case("Build", "shipped"), "cudarc", cudarc, Some(limits[0])),
            ours.memory_row(case("Memory", "shipped"), "cudarc", cudarc, Some(1.0)),
            generated.time_row(case("Build", "bindgen"), "cudarc", cudarc, Some(limits[1])),
            generated.memory_row(case("Memory", "bindgen"), "cudarc", cudarc, None).detail(),
        ]);
    }
    Ok(rows)
}

/// One runtime, with shipped bindings.
pub fn runtime(repeat: usize) -> Result<Vec<Row>> {
    const FEATURES: [&str; 3] = ["hip", "cuda", "opencl"];
    let (mut rows, mut with_libc, mut memories) = (Vec::new(), Vec::new(), Vec::new());
    for profile in Profile::BOTH {
        let [hip, cuda, opencl] = FEATURES.map(|feature| shipped(profile, feature));
        let [a, b, c, d, e] = PEERS.map(|(name, ..)| shipped(profile, name));
        let [a, hip, b, cuda, c, opencl, d, e] =
            clean_builds(repeat * ROUNDS, [a, hip, b, cuda, c, opencl, d, e])?;
        for ((name, feature, apis), peer) in PEERS.into_iter().zip([a, b, c, d, e]) {
            let index = FEATURES.iter().position(|&it| it == feature).context("no such feature")?;
            let ours = [hip, cuda, opencl][index];
            let case = |what| format!("{what}, {}: {apis}", profile.name());
            let limit = (name != WITHOUT_LOADER).then_some(RUNTIME_LIMIT);
            let (own, peers_own) = (ours.without_libc(), peer.without_libc());
            let row = own.time_row(case("Build without libc"), name, peers_own, limit);
            rows.push(if limit.is_some() { row } else { row.detail() });
            with_libc.push(ours.time_row(case("Build with libc"), name, peer, None).detail());
            memories.push(ours.memory_row(case("Memory"), name, peer, None).detail());
        }
    }
    let sdks = Install::of(&["hip-7.2", CUDA, OPENCL_HEADERS])?;
    let default = Program::new("one_call", Profile::Dev, "hip,gpu-sys/default").with(&sdks);
    let [default, empty] =
        clean_builds(repeat * ROUNDS, [default, shipped(Profile::Dev, "bindgen-only")])?;
    let measure = "Build, dev: default features, three SDKs".to_owned();
    rows.push(default.time_row(measure, "bindgen alone", empty, None).detail());
    Ok(rows.into_iter().chain(with_libc).chain(memories).collect())
}
