//! `cargo xtask bench`: gpu-sys beside C and its peers. docs/performance.md has the method.

mod builds;
mod callgrind;
mod calls;
mod figures;
mod gpu;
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

const PACKAGES: &[&str] =
    &["binutils", "gcc", "libclang-dev", "ocl-icd-opencl-dev", "time", "valgrind"];

#[derive(clap::Args)]
pub struct Bench {
    /// The sections to run; with none, all but `gpu`
    #[arg(value_name = "SECTION")]
    sections: Vec<Section>,
    /// Multiplies the number of builds and rounds
    #[arg(long, default_value = "1", value_name = "N")]
    repeat: NonZeroUsize,
    /// Put the results into docs/performance.md
    #[arg(long)]
    write: bool,
    /// Run nothing, but fill a folder for a machine with an NVIDIA GPU and no Rust
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["sections", "write", "gpu_results"])]
    gpu_bundle: Option<PathBuf>,
    /// For the section `gpu`: what the bundle's run.sh printed, in place of a run here
    #[arg(long, value_name = "FILE")]
    gpu_results: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// Clean builds with shipped bindings, beside the peers
    Build,
    /// Clean builds with default features, and a second build
    Bindgen,
    /// Clean builds with more modules, and with a larger catalog
    Growth,
    /// The time and the instructions of a call
    Call,
    /// First calls, failed searches and failing calls
    Load,
    /// Programs that call ten functions
    Size,
    /// Calls, launches and copies on an NVIDIA GPU
    Gpu,
}

impl Bench {
    /// A missed target is a result, not a failure.
    pub fn run(mut self) -> Result<()> {
        let repeat = self.repeat.get();
        if self.gpu_results.is_some() && !self.sections.contains(&Section::Gpu) {
            self.sections.push(Section::Gpu);
        } else if self.sections.is_empty() {
            self.sections.extend(Section::value_variants().iter().filter(|&&s| s != Section::Gpu));
        }
        if self.gpu_results.is_none() || self.sections != [Section::Gpu] {
            let supported = cfg!(all(target_os = "linux", target_arch = "x86_64"));
            ensure!(supported, "the benchmarks need Linux on x86-64");
            system::install(PACKAGES)?;
        }
        if let Some(folder) = &self.gpu_bundle {
            return gpu::bundle(folder);
        }

        println!("{}", table::HEADER);
        let mut machines = Vec::new();
        for section in Section::value_variants().iter().filter(|s| self.sections.contains(s)) {
            let (rows, machine) = match section {
                Section::Build => (builds::beside_peers(repeat)?, this_machine()?),
                Section::Bindgen => (builds::with_bindgen(repeat)?, this_machine()?),
                Section::Growth => (builds::growth(repeat)?, this_machine()?),
                Section::Call => (calls::measure(repeat)?, this_machine()?),
                Section::Load => (loading::measure(repeat)?, this_machine()?),
                Section::Size => (size::measure()?, this_machine()?),
                Section::Gpu => gpu::measure(repeat, self.gpu_results.as_deref())?,
            };
            let rows: String = rows.iter().map(|row| format!("{row}\n")).collect();
            print!("{rows}");
            if self.write {
                section.write(&format!("{}\n{rows}\nMeasured on {machine}.\n", table::HEADER))?;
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
    fn write(self, text: &str) -> Result<()> {
        let value = self.to_possible_value().expect("no section is hidden");
        let start =
            format!("<!-- Written by `cargo xtask bench {} --write`. -->\n", value.get_name());
        replace_between(&checkout().join("docs/performance.md"), [&start, "<!-- End. -->\n"], text)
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
