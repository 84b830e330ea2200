//! Calls, launches and copies on an NVIDIA GPU, here or on another machine.

use super::figures::{Figures, OURS};
use super::programs::{self, CUDA, Profile, Program, SHIPPED, c_object, driver_stub};
use super::table::Row;
use super::{calls, loading};
use crate::{fetch, process};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const ROUNDS: usize = 101;
const WORK: [(&str, &str); 3] = [
    ("cuLaunchKernel/11", "Launches of an empty kernel"),
    ("cuMemcpyHtoD_v2/3", "Copies of 256 bytes to the device"),
    ("cuMemcpyDtoH_v2/3", "Copies of 256 bytes from the device"),
];

/// Fills `folder` with `run.sh` and the programs that it starts.
pub fn bundle(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let linker_arguments = [c_object("driver", &fetch::get(CUDA)?)?, driver_stub()?.into()];
    let gpu = Program::new("gpu", Profile::Release, &format!("{SHIPPED},cudarc"));
    fs::copy(gpu.build(&linker_arguments)?, folder.join("gpu"))?;
    fs::copy(loading::program()?, folder.join("first_call"))?;
    fs::copy(programs::sources().join("run.sh"), folder.join("run.sh"))?;
    Ok(())
}

/// The rows, and the machine that they were measured on.
pub fn measure(repeat: usize, results: Option<&Path>) -> Result<(Vec<Row>, String)> {
    let text = match results {
        Some(path) => {
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?
        }
        None => {
            let folder = programs::folder("gpu")?;
            bundle(&folder)?;
            let rounds = (repeat * ROUNDS).to_string();
            process::stdout(Command::new("sh").arg(folder.join("run.sh")).arg(rounds)).context(
                "this section needs an NVIDIA GPU; for another machine, see --gpu-bundle",
            )?
        }
    };
    let figures = Figures::parse(&text)?;
    let mut rows = Vec::new();
    for (function, what) in WORK {
        let ours = figures.of(function, OURS);
        ensure!(!ours.is_empty(), "the results lack {function}: they are not those of a whole run");
        for other in figures.others(function) {
            let rate = |nanoseconds: f64| format!("{:.0} a second", 1e9 / nanoseconds);
            let beside = format!("{other} {}", rate(figures.of(function, other)[0]));
            let row = Row::new(what, rate(ours[0]));
            rows.push(row.ratios(
                beside,
                &figures.ratios(function, other),
                (other == "C").then_some(1.02),
            ));
        }
    }
    for function in figures.functions() {
        if function.contains('/') && WORK.iter().all(|&(work, _)| work != function) {
            rows.extend(calls::time_rows(&figures, function));
        }
    }
    rows.extend(loading::first_call_rows(&figures));
    let machine: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("# ")).collect();
    Ok((rows, machine.join(", and ")))
}
