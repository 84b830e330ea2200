//! Clippy on the programs that other tests build, which are no target of the workspace.

use crate::abi::toolkit_features;
use crate::loading::probe;
use xtask::harness::{Outcome, Trial, skip};
use xtask::{process, scratch, tests};

pub fn trials() -> Vec<Trial> {
    tests![test_programs_pass_clippy]
}

fn test_programs_pass_clippy() -> Outcome {
    if process::output(process::clean("cargo").args(["clippy", "--version"])).is_err() {
        skip("needs clippy")?;
    }
    let support = format!("#![allow(unused)]\n{}", include_str!("../../src/abi/probe/support.rs"));
    let programs = probe::with_every_subject()
        .features(toolkit_features())
        .env("GPU_SYS_NO_DETECT", "1")
        .file("src/lib.rs", support)
        .file("src/bin/surface.rs", include_str!("abi/programs/surface.rs"))
        .file("src/bin/round_trip.rs", include_str!("abi/programs/round_trip.rs"));
    let _lock = scratch::lock()?;
    let lints = ["--", "-Dwarnings", "-Dclippy::undocumented_unsafe_blocks"];
    process::output(programs.cargo("clippy")?.args(lints))?;
    process::output(crate::search::probe::scratch().cargo("clippy")?.args(lints)).map(drop)
}
