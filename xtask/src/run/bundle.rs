//! The GPU tests as a folder that runs on a machine without Rust.

use super::programs::{NVIDIA, Programs};
use crate::{fetch, process};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The machine has one toolkit. This small library lets CUDA 12's runtime be tested beside it.
const CUDART_12: &str = "cuda_runtime/lib/libcudart.so.12";

/// Fills `folder`, and gives the path of the script that runs it all.
pub fn build(folder: &Path) -> Result<PathBuf> {
    let runtime = fetch::get("cuda-12.9")?.root().join(CUDART_12);
    let libraries = folder.join("cuda_12090/lib");
    fs::create_dir_all(&libraries)?;
    fs::copy(runtime, libraries.join("libcudart.so.12"))?;

    let toolkit = ["--test=real", "--example=portable_saxpy"];
    for (name, apis, targets) in [
        ("cuda_12090", "cuda,cudart", &["--test=real"][..]),
        ("cuda_13000", NVIDIA, &toolkit),
        ("cuda_13050", NVIDIA, &toolkit),
        ("opencl_300", "opencl", &["--test=opencl", "--example=opencl_saxpy"]),
    ] {
        fs::create_dir_all(folder.join(name))?;
        let targets = [targets, &["--example=info"]].concat();
        for (program, path) in Programs::shipped(&format!("{name},{apis}"), &targets)?.iter() {
            let stripped = folder.join(name).join(program);
            process::output(Command::new("strip").arg("-o").arg(stripped).arg(path))?;
        }
    }
    let script = folder.join("run.sh");
    fs::copy(crate::checkout().join("xtask/src/run/bundle.sh"), &script)?;
    Ok(script)
}
