//! `cargo xtask bench`: gpu-sys beside C and its peers. docs/performance.md has the method.

mod builds;
mod callgrind;
mod calls;
mod cost;
mod figures;
mod gpu;
mod growth;
mod install;
mod loading;
mod programs;
mod size;
mod table;

use crate::fetch::system;
use crate::import::replace_between;
use crate::{checkout, process};
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, thread};
use table::Row;

const PACKAGES: &[&str] =
    &["binutils", "gcc", "libclang-dev", "ocl-icd-opencl-dev", "time", "valgrind"];

#[derive(clap::Args)]
pub struct Bench {
    /// The sections to run; with none, those before `libraries`
    #[arg(value_name = "SECTION")]
    sections: Vec<Section>,
    /// Multiplies the number of builds and rounds
    #[arg(long, default_value = "1", value_name = "N")]
    repeat: NonZeroUsize,
    /// Put the results into docs/performance.md and docs/reference/benchmarks.md
    #[arg(long)]
    write: bool,
    /// Run nothing, but fill a folder for a machine with an NVIDIA GPU and no Rust
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["sections", "write", "gpu_results"])]
    gpu_bundle: Option<PathBuf>,
    /// For the section `gpu`: what the bundle's run.sh printed, in place of a run here
    #[arg(long, value_name = "FILE")]
    gpu_results: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, ValueEnum)]
enum Section {
    /// Clean builds of ten libraries, beside cudarc
    Stack,
    /// Clean builds of one runtime, beside the peers
    Runtime,
    /// Clean builds with more modules
    Modules,
    /// The time and the instructions of a call
    Call,
    /// First calls, failed searches and failing calls
    Load,
    /// Programs that call ten functions
    Size,
    /// A clean build of each library (slow)
    Libraries,
    /// `--all-features` and `cargo doc` (slow)
    Everything,
    /// Calls, launches, copies, cuBLAS and NCCL on an NVIDIA GPU
    Gpu,
}

impl Bench {
    /// A missed target is a result, not a failure.
    pub fn run(mut self) -> Result<()> {
        let repeat = self.repeat.get();
        if self.gpu_results.is_some() && !self.sections.contains(&Section::Gpu) {
            self.sections.push(Section::Gpu);
        } else if self.sections.is_empty() {
            let all = Section::value_variants().iter();
            self.sections.extend(all.filter(|&&section| section < Section::Libraries));
        }
        if self.gpu_results.is_none() || self.sections != [Section::Gpu] {
            let supported = cfg!(all(target_os = "linux", target_arch = "x86_64"));
            ensure!(supported, "the benchmarks need Linux on x86-64");
            system::install(PACKAGES)?;
            programs::download()?;
        }
        if let Some(folder) = &self.gpu_bundle {
            return gpu::bundle(folder);
        }

        print!("{}", table::header());
        let mut machines = Vec::new();
        for section in Section::value_variants().iter().filter(|s| self.sections.contains(s)) {
            let (rows, machine) = match section {
                Section::Stack => (builds::stack(repeat)?, this_machine()?),
                Section::Runtime => (builds::runtime(repeat)?, this_machine()?),
                Section::Modules => (growth::modules(repeat)?, this_machine()?),
                Section::Call => (calls::measure(repeat)?, this_machine()?),
                Section::Load => (loading::measure(repeat)?, this_machine()?),
                Section::Size => (size::measure()?, this_machine()?),
                Section::Libraries => (growth::libraries(repeat)?, this_machine()?),
                Section::Everything => (growth::everything()?, this_machine()?),
                Section::Gpu => gpu::measure(repeat, self.gpu_results.as_deref())?,
            };
            rows.iter().for_each(|row| print!("{}", row.with_verdict()));
            if self.write {
                section.write(&rows, &machine)?;
            }
            if !machines.contains(&machine) {
                machines.push(machine);
            }
        }
        println!("\nMeasured on {}.", machines.join("; and on "));
        Ok(())
    }
}

impl Section {
    fn write(self, rows: &[Row], machine: &str) -> Result<()> {
        let value = self.to_possible_value().expect("no section is hidden");
        let start =
            format!("<!-- Written by `cargo xtask bench {} --write`. -->\n", value.get_name());
        for (page, details) in [("performance.md", false), ("reference/benchmarks.md", true)] {
            let rows: Vec<_> = rows.iter().filter(|row| row.is_detail == details).collect();
            if !rows.is_empty() {
                let text = format!("{}\nMeasured on {machine}.\n", table::of_figures(&rows));
                let path = checkout().join("docs").join(page);
                replace_between(&path, [&start, "<!-- End. -->\n"], &text)?;
            }
        }
        Ok(())
    }
}

fn this_machine() -> Result<String> {
    let processors = fs::read_to_string("/proc/cpuinfo")?;
    let model = processors.lines().find_map(|line| line.strip_prefix("model name\t: "));
    let (model, cores) =
        (model.unwrap_or("an unknown processor"), thread::available_parallelism()?);
    let rust = process::stdout(Command::new("rustc").arg("--version"))?;
    let rust = rust.split(" (").next().unwrap_or_default();
    let c = process::stdout(Command::new("gcc").arg("-dumpfullversion"))?;
    Ok(format!("{cores} cores of {model}, with {rust} and gcc {c}"))
}
