//! The time and the instructions of a call, beside C and the peers.

use super::callgrind::{self, Counts};
use super::figures::{Figures, OURS};
use super::programs::{
    CUDA, HIP_HEADERS, HIP_LIBRARIES, OPENCL_HEADERS, Profile, Program, SHIPPED, c_object,
    driver_stub,
};
use super::table::Row;
use crate::{fetch, process};
use anyhow::{Context, Result, ensure};
use std::ffi::{OsStr, OsString};
use std::{env, fmt};

const ROUNDS: usize = 30;
const TIME_LIMIT: f64 = 1.1;
const INSTRUCTION_LIMIT: i64 = 3;

/// Displays `name/3` as a function with its number of arguments.
struct Function<'a>(&'a str);

impl fmt::Display for Function<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, arguments) = self.0.split_once('/').unwrap_or((self.0, "?"));
        write!(f, "`{name}` ({arguments})")
    }
}

/// The vendors' libraries, and the C loops that call them.
struct Libraries {
    linker_arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl Libraries {
    fn get() -> Result<Self> {
        let (hip, cuda, stub) = (fetch::get(HIP_LIBRARIES)?, fetch::get(CUDA)?, driver_stub()?);
        let mut linker_arguments = vec![
            c_object("hip", &fetch::get(HIP_HEADERS)?)?,
            c_object("opencl", &fetch::get(OPENCL_HEADERS)?)?,
        ];
        for name in ["toolkit", "driver", "callgrind"] {
            linker_arguments.push(c_object(name, &cuda)?);
        }
        let folders = [hip.root().join("lib"), cuda.root().join("lib"), stub.with_file_name("")];
        // This runtime exports hipRTC too. C should call the same copy as the crates.
        let files = ["hiprtc.so.6", "amdhip64.so.6"].map(|name| (&folders[0], name)).into_iter();
        let toolkit = ["cudart.so.13", "nvrtc.so.13", "nvvm.so.4", "nvJitLink.so.13"];
        for (folder, name) in files.chain(toolkit.map(|name| (&folders[1], name))) {
            linker_arguments.push(folder.join(format!("lib{name}")).into());
        }
        linker_arguments.extend([stub.into(), "-lOpenCL".into()]);
        let mut variables = hip.variables();
        variables.push(("LD_LIBRARY_PATH", env::join_paths(folders)?));
        Ok(Self { linker_arguments, variables })
    }

    fn measure(&self, program: Program, rounds: usize) -> Result<(Figures, Counts)> {
        let program = program.build(&self.linker_arguments)?;
        let command = |path: &OsStr| {
            let mut command = process::clean(path);
            command.envs(self.variables.iter().cloned());
            command
        };
        let times = process::stdout(command(program.as_ref()).args(["time", &rounds.to_string()]))?;
        let counts = callgrind::count(command("valgrind".as_ref()), &program)?;
        ensure!(!counts.instructions.0.is_empty(), "callgrind wrote no counts");
        Ok((Figures::parse(&times)?, counts))
    }
}

pub fn measure(repeat: usize) -> Result<Vec<Row>> {
    let libraries = Libraries::get()?;
    let calls = |profile, features: &str| Program::new("calls", profile, features);
    let with_peers = calls(Profile::Release, &format!("{SHIPPED},peers"));
    let (times, counts) = libraries.measure(with_peers, repeat * ROUNDS)?;
    let mut rows: Vec<_> = times.functions().iter().flat_map(|f| time_rows(&times, f)).collect();
    for function in counts.instructions.functions() {
        rows.extend(instruction_rows(&counts.instructions, function));
    }
    for (what, figures) in [("Further calls", &counts.calls), ("Locks", &counts.locks)] {
        let most = figures.largest_excess();
        let row = Row::new(format!("{what} in a call, the most of any case"), "");
        rows.push(row.beside("C", format!("{most:+}")).target("+0", most <= 0));
    }

    let generated = calls(Profile::Release, "every-api,gpu-sys/default");
    let linked = |profile| {
        let program = calls(profile, SHIPPED).with_sdks(&[HIP_LIBRARIES, CUDA]);
        program.map(|it| it.env("GPU_SYS_LINK", "hip,nvvm,opencl,cudart,nvrtc,nvjitlink"))
    };
    for (variant, program) in [
        ("bindgen route", generated.with_sdks(&[HIP_HEADERS, CUDA, OPENCL_HEADERS])?),
        ("LTO", calls(Profile::Release, SHIPPED).env("CARGO_PROFILE_RELEASE_LTO", "fat")),
        ("linked", linked(Profile::Release)?),
        ("dev", calls(Profile::Dev, SHIPPED)),
        ("dev, linked", linked(Profile::Dev)?),
    ] {
        let (times, counts) = libraries.measure(program, repeat * ROUNDS)?;
        rows.extend(summary_rows(variant, &times, &counts.instructions)?);
    }
    Ok(rows)
}

/// One row for C and one for each peer.
pub fn time_rows(times: &Figures, function: &str) -> Vec<Row> {
    let text = |contender| format!("{:.2} ns", times.of(function, contender)[0]);
    let row = |other| {
        let row = Row::new(format!("Time, {}", Function(function)), text(OURS));
        let (beside, ratios) = (format!("{other} {}", text(other)), times.ratios(function, other));
        row.ratios(beside, &ratios, (other == "C").then_some(TIME_LIMIT))
    };
    times.others(function).into_iter().map(row).collect()
}

fn instruction_rows(instructions: &Figures, function: &str) -> Vec<Row> {
    let text = |contender| format!("{:.0}", instructions.of(function, contender)[0]);
    let row = |other| {
        let excesses = instructions.excesses(function, other);
        let texts: Vec<_> = excesses.iter().map(|excess| format!("{excess:+}")).collect();
        let row = Row::new(format!("Instructions, {}", Function(function)), text(OURS))
            .beside(format!("{other} {}", text(other)), texts.join(", "));
        let met = excesses.iter().all(|&excess| excess <= INSTRUCTION_LIMIT);
        if other == "C" { row.target(format!("≤ +{INSTRUCTION_LIMIT}"), met) } else { row }
    };
    instructions.others(function).into_iter().map(row).collect()
}

/// The spread over all functions that were timed, and all cases. Dev builds have no target.
fn summary_rows(variant: &str, times: &Figures, instructions: &Figures) -> Result<[Row; 2]> {
    let functions = times.functions();
    let spread = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        let middle = *values.get(values.len() / 2).context("nothing was measured")?;
        anyhow::Ok((values[0], middle, values[values.len() - 1]))
    };
    let (low, middle, slowest) =
        spread(functions.iter().flat_map(|f| times.ratios(f, "C")).collect())?;
    let time = format!("× {low:.2} to {slowest:.2}, median {middle:.2}");
    let excesses = functions.iter().flat_map(|name| instructions.excesses(name, "C"));
    let (low, middle, high) = spread(excesses.map(|excess| excess as f64).collect())?;
    let count = format!("{low:+} to {high:+}, median {middle:+}");
    let row = |what, text| Row::new(format!("{what}, all cases: {variant}"), "").beside("C", text);
    let (time, count) = (row("Time", time), row("Instructions", count));
    if variant.starts_with("dev") {
        return Ok([time, count]);
    }
    Ok([
        time.target(format!("≤ {TIME_LIMIT}"), slowest <= TIME_LIMIT),
        count.target(format!("≤ +{INSTRUCTION_LIMIT}"), high <= INSTRUCTION_LIMIT as f64),
    ])
}
