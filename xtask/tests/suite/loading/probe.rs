//! Builds and drives `programs/probe.rs`.

pub use crate::support::steps::Steps;
use crate::support::{self, copy_program, kept};
use anyhow::{Result, anyhow};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use xtask::process;
use xtask::scratch::{self, Scratch};

pub const ALL_APIS: [&str; 7] = ["hip", "nvvm", "opencl", "cuda", "cudart", "nvrtc", "nvjitlink"];

/// One subject for each library, through the selected modules.
pub const ALL_SUBJECTS: &str = "hip: hip(hip), hiprtc: hiprtc(hip), cuda: cuda(cuda), \
    cudart: cudart(cudart), nvrtc: nvrtc(nvrtc), nvvm: nvvm(nvvm), \
    nvjitlink: nvjitlink(nvjitlink), opencl: opencl(opencl),";

const VERSIONS: [&str; 7] =
    ["hip_21153", "hip_42134", "hip_43484", "hip_53211", "cuda_11080", "cuda_12090", "cuda_13000"];

/// With these, the selected modules are HIP 7.2 and CUDA 13.0.
const OLDER_SUBJECTS: &str = "hip52: hip(hip_21153), hiprtc52: hiprtc(hip_21153), \
    hip63: hip(hip_42134), hiprtc63: hiprtc(hip_42134), \
    hip64: hip(hip_43484), hiprtc64: hiprtc(hip_43484), semaphores64: hip_semaphores(hip_43484), \
    cudart11: cudart(cuda_11080::cudart), nvrtc11: nvrtc(cuda_11080::nvrtc), \
    cudart12: cudart(cuda_12090::cudart), nvrtc12: nvrtc(cuda_12090::nvrtc), \
    nvjitlink12: nvjitlink(cuda_12090::nvjitlink), cuda12: cuda(cuda_12090::cuda), \
    nvvm12: nvvm(cuda_12090::nvvm),";

/// The probe with these subjects, and no default feature.
pub fn scratch(features: &[&str], subjects: &str) -> Scratch {
    Scratch::new("probe")
        .default_features(false)
        .features(features)
        .manifest("libloading = \"0.9\"\n\n[profile.release]\npanic = \"abort\"")
        .main(format!("{}\nsubjects! {{ {subjects} }}", include_str!("programs/probe.rs")))
}

pub fn with_every_subject() -> Scratch {
    scratch(&[ALL_APIS, VERSIONS].concat(), &[ALL_SUBJECTS, OLDER_SUBJECTS].concat())
}

/// The probe that most tests share: a release build with `panic = "abort"`.
pub struct Probe {
    pub executable: PathBuf,
    /// The SDK that the build found.
    pub build_sdk: PathBuf,
    pub out_dir: PathBuf,
}

pub fn shared() -> Result<&'static Probe> {
    static PROBE: LazyLock<Result<Probe>> = LazyLock::new(build);
    PROBE.as_ref().map_err(|error| anyhow!("{error:?}"))
}

fn build() -> Result<Probe> {
    let build_sdk = kept("build-sdk");
    let version = build_sdk.join("include/hip/hip_version.h");
    if !version.exists() {
        fs::create_dir_all(build_sdk.join("include/hip"))?;
        let parts = [("MAJOR", 7), ("MINOR", 2), ("PATCH", 53211)];
        fs::write(
            version,
            parts.map(|(part, n)| format!("#define HIP_VERSION_{part} {n}\n")).concat(),
        )?;
        scratch::stand_in(&build_sdk.join("lib"), "libamdhip64.so.7", "libamdhip64.so.7", "")?;
    }
    let built = with_every_subject()
        .profile("release")
        .env("ROCM_PATH", &build_sdk)
        .env("GPU_SYS_OPENCL_VERSION", "3.0")
        .build()?;
    let executable = kept("probe");
    copy_program(&built.executable, &executable)?;
    Ok(Probe { executable, build_sdk, out_dir: built.out_dir.clone() })
}

/// The shared probe, on this machine as it is.
pub fn installed() -> Result<Command> {
    Ok(process::clean(&shared()?.executable))
}

/// The shared probe, as on a machine with no GPU software.
pub fn bare() -> Result<Command> {
    let mut command = installed()?;
    support::without_gpu_software(&mut command)?;
    Ok(command)
}
