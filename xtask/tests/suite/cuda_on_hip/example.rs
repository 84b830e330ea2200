//! `examples/portable_saxpy.rs`, unchanged, with each vendor's real compiler and no GPU.

use crate::support::devices::{has_amd_gpu, has_nvidia_gpu, skip_with_a_gpu};
use xtask::harness::{Outcome, Trial};
use xtask::scratch::{self, Scratch};
use xtask::{fetch, trial};

const ON_HIP: &[&str] = &["cuda_on_hip"];
const ON_NVIDIA: &[&str] = &["cuda", "cudart", "nvrtc"];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for sdk in ["hip-5.2", "hip-6.3", "hip-6.4", "hip-7.2"] {
        trials.push(trial!(format!("makes_amd_code_and_finds_no_device_with_{sdk}"), move || {
            compiles_and_stops(sdk, ON_HIP, has_amd_gpu(), "for gfx90a: ELF machine 224")
        }));
    }
    for sdk in ["cuda-12.9", "cuda-13.0"] {
        trials.push(trial!(format!("makes_a_cubin_and_finds_no_device_with_{sdk}"), move || {
            compiles_and_stops(sdk, ON_NVIDIA, has_nvidia_gpu()?, "for sm_80: ELF machine 190")
        }));
    }
    for target in ["aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc"] {
        trials.push(trial!(format!("compiles_for_{target}"), move || compiles_for(target)));
    }
    trials
}

/// The example reads its own crate's features, so this crate has them too.
fn example(gpu_sys_features: &[&str], own_features: &[&str]) -> Scratch {
    Scratch::new("portable_saxpy")
        .default_features(false)
        .features(gpu_sys_features)
        .main(include_str!("../../../../examples/portable_saxpy.rs"))
        .manifest(format!(
            "[features]\ndefault = {own_features:?}\n\
             cuda_on_hip = []\ncuda = []\ncudart = []\nnvrtc = []\n\
             [lints.rust]\nwarnings = \"deny\""
        ))
}

fn compiles_and_stops(sdk: &str, features: &[&str], has_gpu: bool, compiled: &str) -> Outcome {
    skip_with_a_gpu(has_gpu)?;
    // Once, the pairs are derived from bindings that are generated from headers.
    let example = example(features, features).default_features(sdk == "hip-7.2");
    let sdk = fetch::cached(sdk)?;
    let built = example.sdk(&sdk).build()?;
    assert!(built.warnings.is_empty(), "{:?}", built.warnings);
    let output = sdk.command(&built.executable).output()?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(stdout.contains(compiled), "{stdout}{stderr}");
    assert!(stderr.contains("error: no device: "), "{stderr}");
    assert_eq!(output.status.code(), Some(1));

    // Away from the SDK, a missing compiler must not pass for a missing device.
    let output = built.command().output()?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.stdout.starts_with(b"compiled") || !stderr.contains("no device"), "{stderr}");
    Ok(())
}

fn compiles_for(target: &str) -> Outcome {
    let toolchain = fetch::cached("rust-cross")?;
    let _lock = scratch::lock()?;
    for features in [ON_HIP, ON_NVIDIA] {
        example(&[ON_HIP, ON_NVIDIA].concat(), features).sdk(&toolchain).target(target).check()?;
    }
    Ok(())
}
