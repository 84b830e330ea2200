//! `cargo xtask demo`.

use super::programs::Programs;
use super::setup::Setup;
use super::summary::Summary;
use crate::fetch::Unavailable;
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::process::Command;

const ON_GPU: &str = "portable_saxpy";

/// Each example, what it does, and the need that its library meets. NVRTC is set up with NVVM.
const EXAMPLES: [(&str, &str, &str); 4] = [
    ("nvvm_compile", "NVVM compiles IR to PTX", "nvvm"),
    ("hip_saxpy", "hipRTC compiles a kernel to an AMD code object", "hiprtc"),
    ("opencl_saxpy", "OpenCL runs a kernel", "opencl"),
    (ON_GPU, "An NVIDIA GPU runs a kernel from NVRTC", "nvvm"),
];

/// How the examples' errors start where the machine lacks something.
const NO_DEVICE: &str = "no device";
const ABSENCES: &[&str] = &["cannot load", "no OpenCL driver", NO_DEVICE];

#[derive(clap::Args)]
pub struct Demo {}

impl Demo {
    pub fn run(self) -> Result<()> {
        let mut summary = Summary::default();
        let setup = Setup::get(&mut summary, &[]);
        run_examples(&mut summary, &setup);
        summary.finish()
    }
}

pub fn run_examples(summary: &mut Summary, setup: &Setup) {
    let arguments = ["--examples", "--features=cuda,cudart,nvrtc"];
    let build = |_: &mut _| Programs::build(setup.command("cargo"), &arguments);
    let Some(programs) = summary.step("Build the examples", build) else { return };
    for (example, job, need) in EXAMPLES {
        summary.step(&format!("{job} (examples/{example}.rs)"), |_| {
            let excuses: &[_] = match (setup.provided.contains(&need), example) {
                (false, _) => ABSENCES,
                (true, ON_GPU) => &[NO_DEVICE],
                (true, _) => &[],
            };
            show(setup.command(programs.path(example)?), excuses)
        });
    }
}

/// An error that starts with one of `excuses` skips the step.
fn show(mut example: Command, excuses: &[&str]) -> Result<()> {
    let output = example.output()?;
    io::stdout().write_all(&output.stdout)?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        eprint!("{stderr}");
        return Ok(());
    }
    let error = stderr.trim_start_matches("error: ").trim_end();
    if excuses.iter().any(|excuse| error.starts_with(excuse)) {
        bail!(Unavailable::new(error.lines().next().unwrap_or_default()));
    }
    bail!("{}: {error}", output.status)
}
