//! `cargo xtask demo`.

use super::programs::Programs;
use super::setup::Setup;
use super::summary::Summary;
use crate::fetch::Unavailable;
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::process::Command;

/// Each example, what it does, and the need that it has.
const EXAMPLES: [(&str, &str, &str); 4] = [
    ("nvvm_compile", "NVVM compiles IR to PTX", "nvvm"),
    ("hip_saxpy", "hipRTC compiles a kernel to an AMD code object", "hiprtc"),
    ("opencl_saxpy", "OpenCL runs a kernel", "opencl"),
    ("portable_saxpy", "An NVIDIA GPU runs a kernel from NVRTC", "gpu"),
];

/// How the examples' errors start where the machine lacks something.
const ABSENCES: [&str; 3] = ["cannot load", "no OpenCL driver", "no device"];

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
            show(setup.command(programs.path(example)?), setup.provided.contains(&need))
        });
    }
}

fn show(mut example: Command, must_run: bool) -> Result<()> {
    let output = example.output()?;
    io::stdout().write_all(&output.stdout)?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        eprint!("{stderr}");
        return Ok(());
    }
    let error = stderr.trim_start_matches("error: ").trim_end();
    if !must_run && ABSENCES.iter().any(|absence| error.starts_with(absence)) {
        bail!(Unavailable::new(error.lines().next().unwrap_or_default()));
    }
    bail!("{}: {error}", output.status)
}
