//! Tests that need a HIP device: an AMD GPU, or the simulated device of `xtask/sim`. Each checks
//! its numbers on the host. docs/testing.md says how to run them.

// Which helpers are needed depends on the version.
#![allow(dead_code, unused_imports, unused_macros)]

#[macro_use]
extern crate harness;

#[macro_use]
#[path = "../common/mod.rs"]
mod common;
#[macro_use]
mod checked;

mod arithmetic;
mod devices;
mod fixtures;
mod graphs;
mod launches;
mod memory;
mod modules;
#[cfg(target_os = "linux")]
mod simulation;
mod streams;

use common::{calls, needs};
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(reason) = checked::find_device() {
        return common::run(vec![harness::trial("the tests of hip_device", || Err(reason))]);
    }
    let mut trials = Vec::new();
    for group in [
        devices::trials,
        memory::trials,
        modules::trials,
        launches::trials,
        arithmetic::trials,
        streams::trials,
        graphs::trials,
        #[cfg(target_os = "linux")]
        simulation::trials,
    ] {
        trials.extend(group());
    }
    let status = common::run(trials);
    checked::report();
    status
}
