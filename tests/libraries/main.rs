//! Each of the vendors' libraries, loaded for real. docs/testing.md says how to run them.

// Which helpers are needed depends on the features.
#![allow(dead_code, unused_imports, unused_macros, unused_mut)]

#[macro_use]
extern crate harness;

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

/// Declares each module under its condition, and `trials`, which has the tests of all.
macro_rules! modules {
    ($(#[cfg($condition:meta)] $visibility:vis mod $name:ident;)*) => {
        $(#[cfg($condition)] $visibility mod $name;)*

        pub fn trials() -> Vec<harness::Trial> {
            let mut trials = Vec::new();
            $(#[cfg($condition)] trials.extend($name::trials());)*
            trials
        }
    };
}

mod amd;
#[cfg(feature = "cuda")]
mod gpu;
mod loading;
mod nvidia;

use anyhow::Result;
use common::{calls, needs};
use gpu_sys::{Library, LoadedLibrary};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

static LOADED: Mutex<BTreeSet<&Path>> = Mutex::new(BTreeSet::new());

fn main() -> ExitCode {
    // NCCL and RCCL listen on a socket. These keep them to this machine.
    for (name, value) in
        [("NCCL_SOCKET_IFNAME", "=lo"), ("NCCL_IB_DISABLE", "1"), ("NCCL_RAS_ENABLE", "0")]
    {
        // SAFETY: no other thread has been started.
        unsafe { std::env::set_var(name, value) };
    }
    let mut trials = loading::trials();
    trials.extend(nvidia::trials());
    trials.extend(amd::trials());
    #[cfg(feature = "cuda")]
    trials.extend(gpu::trials());
    let code = common::run(trials);
    for path in LOADED.lock().unwrap().iter() {
        println!("library: {}", path.display());
    }
    code
}

/// Loads the library of the feature `name`, whose file is then named after the tests.
fn load(name: &str, library: &Library) -> Result<&'static LoadedLibrary> {
    let loaded = needs::library(name, library)?;
    LOADED.lock().unwrap().insert(loaded.path());
    Ok(loaded)
}
