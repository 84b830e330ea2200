//! Tests against AMD's and NVIDIA's own libraries. docs/testing.md says how to run them.

// Which helpers are needed depends on the features.
#![allow(dead_code, unused_imports, unused_macros, unused_mut)]

#[macro_use]
extern crate harness;

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

#[cfg(feature = "cuda")]
mod cuda;
#[cfg(feature = "cudart")]
mod cudart;
#[cfg(feature = "cuda")]
mod gpu;
#[cfg(feature = "hip")]
mod hip;
#[cfg(feature = "hip")]
mod hiprtc;
#[cfg(hip_since = "5.7")]
mod hiprtc_linker;
#[cfg(all(feature = "nvjitlink", feature = "nvrtc"))]
mod nvjitlink;
#[cfg(feature = "nvrtc")]
mod nvrtc;
#[cfg(feature = "nvvm")]
mod nvvm;

use common::{calls, needs};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    #[cfg(feature = "hip")]
    trials.extend(hip::trials().into_iter().chain(hiprtc::trials()));
    #[cfg(hip_since = "5.7")]
    trials.extend(hiprtc_linker::trials());
    #[cfg(feature = "nvvm")]
    trials.extend(nvvm::trials());
    #[cfg(feature = "nvrtc")]
    trials.extend(nvrtc::trials());
    #[cfg(all(feature = "nvjitlink", feature = "nvrtc"))]
    trials.extend(nvjitlink::trials());
    #[cfg(feature = "cudart")]
    trials.extend(cudart::trials());
    #[cfg(feature = "cuda")]
    trials.extend(cuda::trials().into_iter().chain(gpu::trials()));
    common::run(trials)
}
