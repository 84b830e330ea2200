//! Two copies of Clang on one LLVM. `loading` has the same with the real packages.

use crate::search::probe::on;
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::Tree;
use anyhow::Result;
use std::process::Command;
use xtask::harness::{Outcome, Trial};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        second_side_is_refused_whatever_was_only_loaded,
        sides_with_different_llvms_both_work,
        clang_that_the_program_opened_counts,
        of_threads_that_race_to_both_sides_one_wins,
    ]
}

const HIP: &str = "hiprtc call use";
const OPENCL: &str = "opencl call use";

/// As the real ones do, each side opens its compiler on first use, and LLVM aborts at a second Clang.
fn machine(drivers_llvm: &str) -> Result<Tree> {
    let tree = Tree::new()?;
    let compile = |name: &str, source: &str, needs: &[&str]| {
        tree.compile(&format!("lib/{name}"), name, source, needs)
    };
    let llvm = "int count; void add_options(void) { if (count++) __builtin_trap(); }";
    let clang = "void add_options(void); __attribute__((constructor)) static void opened(void) { add_options(); }";
    compile("libamd_comgr.so.3", clang, &[&compile("libLLVM-1.so", llvm, &[])?])?;
    let llvm = compile(drivers_llvm, llvm, &[])?;
    compile("libpocl.so.2", "", &[&compile("libclang-cpp.so.1", clang, &[&llvm])?, &llvm])?;
    for (name, compiler) in
        [("libhiprtc.so.7", "libamd_comgr.so.3"), ("libOpenCL.so.1", "libpocl.so.2")]
    {
        let source = format!(
            "#include <dlfcn.h>\nint use(void) {{ return !!dlopen(\"{compiler}\", RTLD_NOW); }}"
        );
        compile(name, &source, &[])?;
    }
    tree.file("etc/OpenCL/vendors/pocl.icd", "libpocl.so.2\r\n")?;
    Ok(tree)
}

fn probe(tree: &Tree) -> Result<Command> {
    let mut probe = on(tree)?;
    probe.env("LD_LIBRARY_PATH", tree.at("lib"));
    Ok(probe)
}

fn second_side_is_refused_whatever_was_only_loaded() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    for (first, second, subject) in [(HIP, OPENCL, "opencl"), (OPENCL, HIP, "hiprtc")] {
        let [available, load, kind] =
            ["available", "load", "kind"].map(|it| format!("{subject} {it}"));
        let [works, error, kind, again] = probe(&tree)?.ask([first, &load, &kind, first])?;
        assert_eq!([works, kind, again], ["1", "Unsupported", "1"]);
        assert_says(&error, &["it would end the process", "two processes"]);
        let [answers @ .., later] = probe(&tree)?.ask([&available, first, second, &load])?;
        assert_eq!(answers, ["true", "1", "none"]);
        assert_says(&later, &["it would end the process", "two processes"]);
    }
    Ok(())
}

fn sides_with_different_llvms_both_work() -> Outcome {
    let tree = machine("libLLVM-2.so")?;
    assert_eq!(probe(&tree)?.ask([HIP, OPENCL])?, ["1"; 2]);
    // Nor does a driver count that the loader is told to leave out.
    let tree = machine("libLLVM-1.so")?;
    let mut without = probe(&tree)?;
    assert_eq!(
        without.env("OCL_ICD_VENDORS", tree.at("etc")).ask([HIP, "opencl available"])?,
        ["1", "true"]
    );
    Ok(())
}

fn clang_that_the_program_opened_counts() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    for (file, same, other) in
        [("libpocl.so.2", OPENCL, "hiprtc kind"), ("libamd_comgr.so.3", HIP, "opencl kind")]
    {
        assert_eq!(
            probe(&tree)?.ask([&format!("process open {file}"), other, same])?,
            ["", "Unsupported", "1"]
        );
    }
    Ok(())
}

fn of_threads_that_race_to_both_sides_one_wins() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    for _ in 0..30 {
        let [answers] = probe(&tree)?.ask([&format!("process together {HIP},{OPENCL}")])?;
        assert_eq!(answers.split(',').filter(|it| *it == "1").count(), 1, "{answers}");
    }
    Ok(())
}
