//! The CPU time and the peak memory of a build.

use super::programs::{self, Profile, Program};
use super::table::Row;
use crate::process;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The part of `seconds` that went into compiling the crate libc.
    libc: f64,
    /// Of the largest process.
    pub megabytes: f64,
}

impl Cost {
    /// `configure` is given a command that leads to `cargo`.
    pub fn of(configure: impl FnOnce(&mut Command)) -> Result<Self> {
        let reports = TempDir::new()?;
        let [whole, libc] = ["whole", "libc"].map(|name| reports.path().join(name));
        fs::write(&libc, "")?;
        let mut time = process::clean("time");
        time.args(["--format=%U %S %M", "--output"]).arg(&whole).arg("cargo");
        time.env("RUSTC_WRAPPER", programs::sources().join("time_libc.sh"));
        configure(time.env("LIBC_TIMES", &libc));
        let log = String::from_utf8(process::output(&mut time)?.stderr)?;
        // A warning would mean that shipped bindings stood in, and that too little was measured.
        ensure!(!log.contains("warning: gpu-sys@"), "the build warned:\n{log}");
        let &[user, system, kibibytes] = numbers(&whole)?.as_slice().try_into()?;
        let libc = numbers(&libc)?.iter().sum();
        Ok(Self { seconds: user + system, libc, megabytes: kibibytes * 1024.0 / 1e6 })
    }

    pub fn of_build(program: &Program, target_dir: &Path) -> Result<Self> {
        Self::of(|cargo| program.configure(cargo, target_dir))
    }

    pub fn without_libc(self) -> Self {
        Self { seconds: self.seconds - self.libc, libc: 0.0, ..self }
    }

    pub fn time_row(self, measure: String, name: &str, other: Self, limit: Option<f64>) -> Row {
        let beside = format!("{name} {:.2} s", other.seconds);
        let ratio = self.seconds / other.seconds;
        Row::new(measure, format!("{:.2} s", self.seconds)).ratios(beside, &[ratio], limit)
    }

    pub fn memory_row(self, measure: String, name: &str, other: Self, limit: Option<f64>) -> Row {
        let beside = format!("{name} {:.0} MB", other.megabytes);
        let ratio = self.megabytes / other.megabytes;
        Row::new(measure, format!("{:.0} MB", self.megabytes)).ratios(beside, &[ratio], limit)
    }
}

fn numbers(path: &Path) -> Result<Vec<f64>> {
    Ok(fs::read_to_string(path)?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}

/// The program that makes one call, with the newest shipped bindings.
pub fn shipped(profile: Profile, features: &str) -> Program {
    Program::new("one_call", profile, features).without_sdks()
}

/// Builds the programs in turn, `rounds` times, and keeps the fastest build of each. A machine's
/// speed drifts, so only programs of one such series can be compared.
pub fn series(rounds: usize, programs: &[Program]) -> Result<Vec<Cost>> {
    let mut least =
        vec![Cost { seconds: f64::INFINITY, libc: 0.0, megabytes: 0.0 }; programs.len()];
    for _ in 0..rounds {
        for (program, least) in programs.iter().zip(&mut least) {
            let cost = Cost::of_build(program, TempDir::new()?.path())?;
            if cost.seconds < least.seconds {
                *least = cost;
            }
        }
    }
    Ok(least)
}

/// [`series`], of a fixed number of programs.
pub fn clean_builds<const N: usize>(rounds: usize, programs: [Program; N]) -> Result<[Cost; N]> {
    Ok(series(rounds, &programs)?.as_slice().try_into()?)
}
