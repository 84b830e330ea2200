//! The bindings as users write them, and values on their way through C.

use super::{Shared, program};
use std::fs;
use xtask::abi::{Bindings, module_path};
use xtask::build::releases;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::table::apis::apis;
use xtask::table::lines::{CUDA, HIP, OPENCL};
use xtask::{process, scratch, trial};

pub fn trials(everything: &Shared<Bindings>) -> Vec<Trial> {
    let with_bindings = |name: &str, test: fn(&Bindings) -> Outcome| {
        let everything = everything.clone();
        trial!(name, move || test(everything.get()?))
    };
    vec![
        with_bindings(
            "names_types_and_traits_are_as_documented",
            names_types_and_traits_are_as_documented,
        ),
        with_bindings("required_names_exist_in_each_module_and_at_the_root", required_names_exist),
        with_bindings(
            "a_literal_with_defaults_compiles_on_every_version",
            a_literal_with_defaults_compiles,
        ),
        with_bindings(
            "values_survive_a_round_trip_through_c",
            values_survive_a_round_trip_through_c,
        ),
    ]
}

fn names_types_and_traits_are_as_documented(bindings: &Bindings) -> Outcome {
    let (_folder, program) = program(bindings, include_str!("programs/surface.rs"))?;
    process::output(&mut process::clean(program)).map(drop)
}

fn required_names_exist(bindings: &Bindings) -> Outcome {
    let mut source = "#![allow(deprecated, unused_imports)] fn main() {}\n".to_owned();
    for line in include_str!("required_names.txt").lines().skip(1) {
        let (module, names) = line.split_once(' ').expect("a module, then names");
        let api = apis().find(|api| api.name == module).expect("a known module");
        let has_all = |version: &Version| match api.line().name {
            "hip" => version.at_least(6, 0),
            "opencl" => version.at_least(1, 1),
            _ => true,
        };
        let versions = releases::shipped(api.line()).into_iter().filter(has_all);
        let names = names.replace(' ', ", ");
        for path in versions.map(|it| module_path(api, it)).chain([module.to_owned()]) {
            source += &format!("const _: () = {{ use gpu_sys::{path}::{{{names}}}; }};\n");
        }
        source += &format!("use gpu_sys::{{{names}}};\n");
    }
    program(bindings, &source).map(drop)
}

/// Each of these structs has gained or lost fields between versions.
fn a_literal_with_defaults_compiles(bindings: &Bindings) -> Outcome {
    let literals = [
        ("hip", "hipDeviceProp_t { warpSize: 64, totalGlobalMem: 1"),
        ("hip", "hipMemPoolProps { handleTypes: 0"),
        ("cuda", "CUDA_KERNEL_NODE_PARAMS { gridDimX: 1, sharedMemBytes: 2"),
        ("cudart", "cudaDeviceProp { warpSize: 32, major: 9"),
    ];
    let mut source = "fn main() {\n".to_owned();
    for (module, literal) in literals {
        let api = apis().find(|api| api.name == module).expect("a known module");
        for path in releases::shipped(api.line()).into_iter().map(|it| module_path(api, it)) {
            source += &format!("let _ = gpu_sys::{path}::{literal}, ..Default::default() }};\n");
        }
    }
    program(bindings, &(source + "}")).map(drop)
}

fn values_survive_a_round_trip_through_c(bindings: &Bindings) -> Outcome {
    let folder = tempfile::tempdir()?;
    let (source, library) =
        (folder.path().join("round_trip.c"), folder.path().join("round_trip.so"));
    fs::write(&source, include_str!("programs/round_trip.c"))?;
    let mut compiler = scratch::c_compiler()?;
    let versions = [(&HIP, (7, 2, 53211)), (&CUDA, (13, 0, 0)), (&OPENCL, (3, 0, 0))];
    for (line, (major, minor, patch)) in versions {
        for include in Headers::pinned(line, Version::new(major, minor, patch))?.includes {
            compiler.arg("-I").arg(include);
        }
    }
    process::output(compiler.args(["-shared", "-o"]).arg(&library).arg(source))?;
    let (_folder, program) = program(bindings, include_str!("programs/round_trip.rs"))?;
    process::output(process::clean(program).arg(library)).map(drop)
}
