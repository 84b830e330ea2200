//! Counts what the calls of `xtask/bench/src/bin/calls.rs` execute.

use super::figures::Figures;
use crate::process;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// Enough for the cost of entering a loop to vanish in rounding.
const CALLS: &str = "2000";

/// For each call, the library's share included.
#[derive(Default)]
pub struct Counts {
    pub instructions: Figures,
    /// An allocation, a look-up or a wait would be one.
    pub calls: Figures,
    /// Instructions that lock the bus, as taking a lock does.
    pub locks: Figures,
}

/// `valgrind` is a command for valgrind, with the environment that the program needs.
pub fn count(mut valgrind: Command, program: &Path) -> Result<Counts> {
    let dumps = TempDir::new()?;
    valgrind.current_dir(dumps.path()).args(["--tool=callgrind", "--collect-atstart=no"]);
    process::output(valgrind.arg("--collect-bus=yes").arg(program).args(["count", CALLS]))?;
    let mut counts = Counts::default();
    for entry in fs::read_dir(dumps.path())? {
        counts.add(&String::from_utf8_lossy(&fs::read(entry?.path())?))?;
    }
    Ok(counts)
}

impl Counts {
    fn add(&mut self, dump: &str) -> Result<()> {
        let fields = |prefix| dump.lines().filter_map(move |line| line.strip_prefix(prefix));
        let Some(label) = fields("desc: Trigger: Client Request: ").next() else { return Ok(()) };
        let (case, made) = label.rsplit_once('\t').context("a dump's label is malformed")?;
        let made: f64 = made.parse()?;
        // Callgrind leaves out trailing zeros.
        let number = |line: &str, index| line.split(' ').nth(index).unwrap_or("0").parse::<f64>();
        let totals = fields("totals: ").next().context("a dump has no totals")?;
        let calls: f64 = fields("calls=").map(|line| number(line, 0)).sum::<Result<_, _>>()?;
        self.instructions.insert(case, number(totals, 0)? / made);
        self.locks.insert(case, number(totals, 1)? / made);
        self.calls.insert(case, calls / made);
        Ok(())
    }
}
