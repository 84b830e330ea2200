//! `cargo xtask demo`.

use super::programs::Programs;
use super::setup::{self, Setup};
use super::simulated::SimulatedDevice;
use super::summary::Summary;
use crate::fetch::Unavailable;
use anyhow::{Result, bail, ensure};
use std::process::Command;

const ON_GPU: &str = "portable_saxpy";
const ON_HIP: &str = "hip_saxpy";
/// What that example prints if it finds no device.
const NOT_LAUNCHED: &str = "not launched: ";

/// Each example, what it does, and the need that its library meets.
const EXAMPLES: [(&str, &str, &str); 4] = [
    ("nvvm_compile", "NVVM compiles IR to PTX", "nvvm"),
    ("opencl_saxpy", "OpenCL runs a kernel", "opencl"),
    (ON_GPU, "An NVIDIA GPU runs a kernel from NVRTC", "nvrtc"),
    (ON_HIP, "HIP runs a kernel from hipRTC", "hiprtc"),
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
    let arguments = ["--examples", setup::FEATURES];
    let build = |_: &mut _| Programs::build(setup.command("cargo"), &arguments);
    let Some(programs) = summary.step("Build the examples", build) else { return };
    for (example, job, need) in EXAMPLES {
        summary.step(&format!("{job} (examples/{example}.rs)"), |summary| {
            let excuses: &[_] = match (setup.provided.contains(&need), example) {
                (false, _) => ABSENCES,
                (true, ON_GPU) => &[NO_DEVICE],
                (true, _) => &[],
            };
            let mut command = setup.command(programs.path(example)?);
            let mut output = output_of(&mut command, excuses)?;
            if example == ON_HIP {
                let mut device = "on an AMD GPU";
                if output.contains(NOT_LAUNCHED) {
                    device = "on the simulated device, since there is no AMD GPU";
                    output = output_of(SimulatedDevice::build()?.serve(&mut command), &[])?;
                    ensure!(!output.contains(NOT_LAUNCHED), "no simulated device:\n{output}");
                }
                println!("This runs {device}.");
                summary.note(&format!("{}, {device}", output.lines().last().unwrap_or_default()));
            }
            print!("{output}");
            Ok(())
        });
    }
}

/// An error that starts with one of `excuses` skips the step.
fn output_of(example: &mut Command, excuses: &[&str]) -> Result<String> {
    let output = example.output()?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        eprint!("{stderr}");
        return Ok(stdout.into_owned());
    }
    print!("{stdout}");
    let error = stderr.trim_start_matches("error: ").trim_end();
    if excuses.iter().any(|excuse| error.starts_with(excuse)) {
        bail!(Unavailable::new(error.lines().next().unwrap_or_default()));
    }
    bail!("{}: {error}", output.status)
}
