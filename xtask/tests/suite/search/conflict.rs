//! Two copies of Clang on one LLVM. The suite in `xtask` has the same with the real packages.

use crate::search::probe::on;
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::{HIP_7, Tree};
use anyhow::Result;
use std::process::Command;
use xtask::harness::{Outcome, Trial};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        only_the_second_side_gets_a_namespace,
        sides_with_different_llvms_share_the_namespace,
        side_that_failed_to_load_does_not_move_the_other,
        side_that_the_program_opened_stays_where_it_is,
        both_sides_opened_by_the_program_is_an_error,
        threads_that_race_to_both_sides_keep_them_apart,
        version_is_asked_in_a_namespace_that_another_thread_made,
    ]
}

const HIP: &str = "hip call use";
const OPENCL: &str = "opencl call use";
const ARE_SHARED: [&str; 2] =
    ["process is_open libamdhip64.so.7", "process is_open libOpenCL.so.1"];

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
    for (name, compiler) in [(HIP_7, "libamd_comgr.so.3"), ("libOpenCL.so.1", "libpocl.so.2")] {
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

fn only_the_second_side_gets_a_namespace() -> Outcome {
    let (tree, [hip, opencl]) = (machine("libLLVM-1.so")?, ARE_SHARED);
    assert_eq!(probe(&tree)?.ask([HIP, OPENCL, hip, opencl])?, ["1", "1", "true", "false"]);
    assert_eq!(probe(&tree)?.ask([OPENCL, HIP, hip, opencl])?, ["1", "1", "false", "true"]);
    // The first side has not opened its compiler yet when the second is loaded.
    assert_eq!(probe(&tree)?.ask(["hip available", OPENCL, HIP])?, ["true", "1", "1"]);
    assert_eq!(probe(&tree)?.ask(["opencl available", HIP, OPENCL])?, ["true", "1", "1"]);
    Ok(())
}

fn sides_with_different_llvms_share_the_namespace() -> Outcome {
    let [hip, opencl] = ARE_SHARED;
    let tree = machine("libLLVM-2.so")?;
    assert_eq!(probe(&tree)?.ask([HIP, OPENCL, hip, opencl])?, ["1", "1", "true", "true"]);
    // Nor does a driver count that the loader is told to leave out.
    let tree = machine("libLLVM-1.so")?;
    let mut without = probe(&tree)?;
    without.env("OCL_ICD_VENDORS", tree.at("etc"));
    assert_eq!(without.ask([HIP, "opencl available", opencl])?, ["1", "true", "true"]);
    Ok(())
}

fn side_that_failed_to_load_does_not_move_the_other() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    tree.file("lib/libamdhip64.so.6", "")?;
    for step in ["hip@5 available", "hip@6 available"] {
        assert_eq!(
            probe(&tree)?.ask([step, OPENCL, ARE_SHARED[1], HIP])?,
            ["false", "1", "true", "1"]
        );
    }
    Ok(())
}

fn side_that_the_program_opened_stays_where_it_is() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    for file in [HIP_7, "libOpenCL.so.1"] {
        for steps in [[HIP, OPENCL], [OPENCL, HIP]] {
            let answers =
                probe(&tree)?.ask([&format!("process open {file}"), steps[0], steps[1]])?;
            assert_eq!(answers, ["", "1", "1"], "{file} {steps:?}");
        }
    }
    Ok(())
}

fn both_sides_opened_by_the_program_is_an_error() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    let steps = [OPENCL, &format!("process open {HIP_7}"), "hip kind", "hip load"];
    let [_, _, kind, error] = probe(&tree)?.ask(steps)?;
    assert_eq!(kind, "Unsupported");
    assert_says(&error, &["it would end the process", "two processes"]);
    Ok(())
}

fn threads_that_race_to_both_sides_keep_them_apart() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    for _ in 0..30 {
        let [files, answers @ ..] = probe(&tree)?.ask(["process race hip opencl", HIP, OPENCL])?;
        assert_eq!((files.lines().count(), answers), (2, ["1"; 2].map(String::from)), "{files}");
    }
    Ok(())
}

fn version_is_asked_in_a_namespace_that_another_thread_made() -> Outcome {
    let tree = machine("libLLVM-1.so")?;
    // `isdigit` crashes in a thread that the namespace's C library does not know.
    let source = "#include <ctype.h>\n#include <string.h>\n\
        int rocblas_get_version_string(char *text) { return !isdigit(*strcpy(text, \"5.2.1\")); }";
    let name = "librocblas.so.5";
    tree.compile(&format!("lib/{name}"), name, source, &["-fno-builtin"])?;
    let [.., version] = probe(&tree)?.ask([OPENCL, "process race hip", "rocblas version"])?;
    assert_eq!(version, "5.2.1");
    Ok(())
}
