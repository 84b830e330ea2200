//! The size of a program that calls ten functions.

use super::programs::{self, PEERS, Profile, Program, WITHOUT_LOADER};
use super::table::Row;
use crate::process;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

fn ten_calls(profile: Profile, features: &str) -> Result<PathBuf> {
    Program::new("ten_calls", profile, features).without_sdks().build(&[])
}

/// Of a stripped release build.
fn kilobytes(features: &str) -> Result<f64> {
    let stripped = programs::folder("size")?.join("ten_calls");
    let program = ten_calls(Profile::Release, features)?;
    process::output(Command::new("strip").arg(program).arg("-o").arg(&stripped))?;
    Ok(fs::metadata(stripped)?.len() as f64 / 1e3)
}

/// In a dev build nothing is inlined, so each function that has code has a symbol.
fn functions_with_code(feature: &str, prefix: &str) -> Result<usize> {
    let program = ten_calls(Profile::Dev, &format!("{feature},runtimes"))?;
    let symbols = process::stdout(Command::new("nm").args(["--demangle", "-j"]).arg(program))?;
    let is_function = |symbol: &&str| match symbol.split("::").collect::<Vec<_>>()[..] {
        ["gpu_sys", module, name] => module == feature && name.starts_with(prefix),
        _ => false,
    };
    Ok(symbols.lines().filter(is_function).count())
}

pub fn measure() -> Result<Vec<Row>> {
    let empty = kilobytes("")?;
    let mut rows = Vec::new();
    let compare = |measure: String, ours: f64, name: &str, theirs: f64| {
        let row = Row::new(measure, format!("+{:.0} KB", ours - empty));
        let beside = format!("{name} +{:.0} KB", theirs - empty);
        row.ratios(beside, &[(ours - empty) / (theirs - empty)], None)
    };
    for (peer, feature, apis) in PEERS {
        let measure = format!("Size over an empty program's {empty:.0} KB: {apis}");
        let row = compare(measure, kilobytes(feature)?, peer, kilobytes(peer)?);
        rows.push(if peer == WITHOUT_LOADER { row.detail() } else { row });
    }
    let measure = "The same HIP calls, with all runtimes and compilers enabled".to_owned();
    rows.push(
        compare(measure, kilobytes("hip,runtimes")?, "HIP alone", kilobytes("hip")?).detail(),
    );
    for (feature, prefix) in [("hip", "hip"), ("cuda", "cu"), ("opencl", "cl")] {
        let count = functions_with_code(feature, prefix)?;
        let row = Row::new(format!("Functions of `{feature}` that have code"), count.to_string());
        rows.push(row.target("10", count == 10).detail());
    }
    Ok(rows)
}
