//! The check fails on wrong declarations, planted in a copy of the package, and names each.

use super::{Shared, check};
use anyhow::{Context, Error, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use xtask::abi::{Bindings, Mismatch, Platform};
use xtask::discovery::line::Line;
use xtask::discovery::version::Version;
use xtask::emit::{self, Timeless};
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::import::store::Store;
use xtask::model::item::Item;
use xtask::scratch::Scratch;
use xtask::table::apis;
use xtask::table::lines::{HIP, OPENCL};
use xtask::{checkout, process, trial};

const VERSIONS: [(&Line, Version); 2] =
    [(&HIP, Version::new(7, 2, 53211)), (&OPENCL, Version::new(3, 0, 0))];

/// A test's name; the start of an item's one-line form, with text in it and what replaces that; and
/// what must be reported.
type Fault = (&'static str, [&'static str; 3], &'static [&'static str]);

#[rustfmt::skip]
const FAULTS: &[Fault] = &[
    ("a_pointer_too_few", ["fn hiprtcCompileProgram(", "*const *const c_char", "*const c_char"],
        &["hiprtcCompileProgram: signature"]),
    ("an_int_as_a_pointer", ["fn hipDeviceGetName(", "len: c_int", "len: *mut c_int"],
        &["hipDeviceGetName: signature"]),
    ("a_parameter_left_out", ["fn clEnqueueWriteBufferRect(", "host_slice_pitch: usize, ", ""],
        &["clEnqueueWriteBufferRect: signature"]),
    ("a_return_value_left_out", ["fn clEnqueueMapBuffer(", " -> *mut c_void", ""],
        &["clEnqueueMapBuffer: signature"]),
    ("a_const_left_out", ["fn hipLaunchKernel(", "*const c_void", "*mut c_void"],
        &["hipLaunchKernel: signature"]),
    ("a_wrong_callback", ["fn clSetEventCallback(", "status: cl_int", "status: cl_long"],
        &["clSetEventCallback: signature"]),
    ("two_fields_swapped", ["struct hipChannelFormatDesc ", "x: c_int, y: c_int", "y: c_int, x: c_int"],
        &["hipChannelFormatDesc.x: offset", "hipChannelFormatDesc.y: offset"]),
    ("a_wrong_type_in_an_anonymous_struct", ["struct cl_float2__bindgen_ty_1 ", "y: cl_float", "y: cl_int"],
        &["cl_float2.y: type"]),
    ("a_loose_alignment", ["union cl_int2 ", "align(8)", "align(4)"],
        &["cl_int2: alignment"]),
    ("a_bit_field_moved", ["bits hipDeviceArch_t.hasDoubles:", " 7 1", " 8 1"],
        &["hipDeviceArch_t.hasDoubles: bits"]),
    ("a_constant_off_by_one", ["const hipStreamNonBlocking:", "= 1", "= 2"],
        &["hipStreamNonBlocking: value"]),
    ("an_enumerator_of_another_enum", ["enumerator hipMemcpyHostToHost:", "hipMemcpyKind", "hipMemoryType"],
        &["hipMemcpyHostToHost: enum"]),
    ("a_rename_to_the_old_symbol", ["rename hipGetDeviceProperties ",
        "rename hipGetDeviceProperties = hipGetDevicePropertiesR0600",
        "fn hipGetDeviceProperties(prop: *mut hipDeviceProp_t, deviceId: c_int) -> hipError_t"],
        &["hipGetDeviceProperties: symbol"]),
    ("a_constructor_that_swaps_its_arguments", ["make make_int2(", "x: c_int, y: c_int", "y: c_int, x: c_int"],
        &["make_int2: result"]),
    ("a_function_missing", ["fn hipMemGetInfo(", "hipMemGetInfo", "hipMemGetInfo_"],
        &["hipMemGetInfo: signature", "hipMemGetInfo: symbol"]),
    ("a_macro_missing", ["const hipStreamPerThread:", "hipStreamPerThread", "hipStreamPerThread_"],
        &["hipStreamPerThread: value"]),
    ("a_deprecation_missing", ["deprecated fn clEnqueueTask(", "deprecated ", ""],
        &["clEnqueueTask: deprecation"]),
    ("an_excluded_name_that_exists", ["const CL_PROGRAM_SOURCE:", "const ",
        "const CL_PROGRAM_STRING_DEBUG_INFO: c_int = 0\nconst "],
        &["CL_PROGRAM_STRING_DEBUG_INFO: stale exclusion"]),
];

pub fn trials() -> Vec<Trial> {
    let reported = Shared::new(check_faulty_package);
    let mut trials = Vec::new();
    for &(name, _, expected) in FAULTS {
        let reported = reported.clone();
        trials.push(trial!(format!("{name}_is_reported"), move || {
            let reported = reported.get()?;
            ensure!(expected.iter().all(|&it| reported.contains(it)), "only {reported:#?}");
            Ok(())
        }));
    }
    trials.push(trial!("nothing_else_is_reported", move || nothing_else_is_reported(
        reported.get()?
    )));
    trials
}

fn nothing_else_is_reported(reported: &BTreeSet<String>) -> Outcome {
    let expected: Vec<&str> = FAULTS.iter().flat_map(|fault| fault.2).copied().collect();
    let others: Vec<_> = reported.iter().filter(|it| !expected.contains(&it.as_str())).collect();
    ensure!(others.is_empty(), "{others:#?}");
    Ok(())
}

/// All faults are planted together, which also shows that one does not hide another.
fn check_faulty_package() -> Result<BTreeSet<String>> {
    for (line, version) in VERSIONS {
        Headers::pinned(line, version)?;
    }
    let package = tempfile::tempdir()?;
    let files = [
        "Cargo.toml",
        "README.md",
        "bindings",
        "build.rs",
        "build",
        "examples",
        "src",
        "tests",
        "xtask",
    ];
    process::output(
        Command::new("cp").current_dir(checkout()).arg("-r").args(files).arg(package.path()),
    )?;
    for (line, version) in VERSIONS {
        let api = apis::of_line(line).next().context("each line has an API")?;
        let lines: String = Store::of(checkout()).items(api, version)?.iter().map(plant).collect();
        let mut items =
            lines.lines().map(Item::parse).collect::<Option<Vec<_>>>().context("a bad fault")?;
        items.sort_by(|one, other| one.name.cmp(&other.name));
        let timeless = &Timeless::new(api, items.iter().map(|item| (item, String::new())));
        let (releases, rulings) = (&[version], &Default::default());
        let module = emit::Module {
            api,
            version,
            releases,
            items: &items,
            rulings,
            timeless,
            portable: None,
        };
        let rows = module.rows().map_err(Error::msg)?;
        let text: String = rows.iter().map(|row| row.with_releases("..")).collect();
        fs::write(package.path().join(format!("bindings/{}.rs", api.name)), format!("\n{text}"))?;
    }
    let user = Scratch::new("abi-user")
        .source("path", package.path().to_str().context("the temporary folder is not UTF-8")?)
        .default_features(false)
        .features(VERSIONS.map(|(line, version)| line.feature(version)));
    let bindings = Bindings::build(user, Platform::Host)?;
    let mut reported = BTreeSet::new();
    for (line, version) in VERSIONS {
        let mismatches = check(&bindings, line, version)?.into_iter().flat_map(|it| it.mismatches);
        reported
            .extend(mismatches.map(|Mismatch { item, aspect, .. }| format!("{item}: {aspect}")));
    }
    Ok(reported)
}

fn plant(item: &Item) -> String {
    let line = format!("{item}\n");
    match FAULTS.iter().find(|(_, [start, ..], _)| line.starts_with(start)) {
        Some((_, [_, right, wrong], _)) => line.replacen(right, wrong, 1),
        None => line,
    }
}
