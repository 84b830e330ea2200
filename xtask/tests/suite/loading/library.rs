//! `LIBRARY`: loading once, `load_from` and `has`.

use super::assert_says;
use super::probe::{Steps, bare};
use super::tree::{HIP_7, Tree};
use xtask::harness::{Outcome, Trial};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        failed_search_is_not_repeated_and_load_from_works_after_it,
        load_from_refuses_another_file_and_accepts_the_same_one,
        failed_load_from_leaves_the_search_to_run,
        load_from_refuses_another_major_unopened,
        load_from_reads_a_relative_path_against_the_working_directory,
        modules_of_one_abi_share_one_library,
        threads_that_race_to_the_first_call_load_once,
        has_follows_each_modules_renames,
        headers_and_libdevice_are_found_in_an_install_made_of_links,
        include_dirs_have_cccl_in_each_layout,
        has_asks_the_library_that_the_call_would_use,
    ]
}

fn failed_search_is_not_repeated_and_load_from_works_after_it() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("lib/libamdhip64.so.7", &["hipRuntimeGetVersion"])?;
    let (set, from) =
        (format!("process set ROCM_PATH={}", tree.at("")), format!("hip from {library}"));
    assert_eq!(bare()?.ask([&set, "hip call"])?, ["", "12345 0"]);
    let answers = bare()?.ask(["hip call", &set, "hip call", &from, "hip call", "hip load"])?;
    assert_eq!(answers, ["303 0", "", "303 0", &library, "12345 0", &library]);
    Ok(())
}

fn load_from_refuses_another_file_and_accepts_the_same_one() -> Outcome {
    let tree = Tree::new()?;
    let first = tree.library("lib/libamdhip64.so.7", &[])?;
    let (alias, second) = (tree.link("alias.so", &first)?, tree.library(HIP_7, &[])?);
    let steps = ["hip load", &format!("hip from {second}"), &format!("hip from {alias}")];
    let ([loaded, refusal, again], opened) = bare()?.env("ROCM_PATH", tree.root()).watch(steps)?;
    assert_eq!([&loaded, &again], [&first; 2]);
    assert_says(&refusal, &[&second, "already loaded from", &first]);
    assert_eq!(opened, ["lib/libamdhip64.so.7"]);
    Ok(())
}

fn failed_load_from_leaves_the_search_to_run() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("lib/libamdhip64.so.7", &[])?;
    let steps = [&format!("hip from {}", tree.at("absent.so")), "hip from", "hip load"];
    let [absent, unnamed, loaded] = bare()?.env("ROCM_PATH", tree.root()).ask(steps)?;
    assert_says(&absent, &["absent.so (load_from)", "No such file", "Fix: give load_from"]);
    assert_says(&unnamed, &["cannot load"]);
    assert_eq!(loaded, library);
    Ok(())
}

fn load_from_refuses_another_major_unopened() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("libamdhip64.so.6.4.43484", &[])?;
    for path in [tree.link("libamdhip64.so", &library)?, library] {
        let ([error], opened) = bare()?.watch([&format!("hip from {path}")])?;
        assert_says(&error, &["HIP 7.2.53211 bindings", "Found HIP 6.4.43484", "`hip_43484`"]);
        assert_eq!(opened, [""; 0]);
    }
    Ok(())
}

fn load_from_reads_a_relative_path_against_the_working_directory() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("here/libamdhip64.so.7", &[])?;
    tree.library(HIP_7, &[])?;
    let mut probe = bare()?;
    probe.current_dir(tree.at("here")).env("LD_LIBRARY_PATH", tree.root());
    assert_eq!(probe.ask(["hip from libamdhip64.so.7"])?, [library]);
    Ok(())
}

fn modules_of_one_abi_share_one_library() -> Outcome {
    let tree = Tree::new()?;
    // Under these names, only shared state can lead the second module to the file.
    let hip = tree.library("runtime.so", &["hipRuntimeGetVersion"])?;
    let driver = tree.library("driver.so", &["cuDriverGetVersion"])?;
    let answers = bare()?.ask([&format!("hip63 from {hip}"), "hip64 call", "hip call"])?;
    assert_eq!(answers, [&hip, "12345 0", "303 0"]);
    assert_eq!(bare()?.ask([&format!("cuda12 from {driver}"), "cuda call"])?, [&driver, "12345 0"]);
    Ok(())
}

fn threads_that_race_to_the_first_call_load_once() -> Outcome {
    let tree = Tree::new()?;
    tree.library("lib/libamdhip64.so.7", &["hipRuntimeGetVersion"])?;
    for _ in 0..10 {
        let steps = ["hip race", "hip attempts"];
        let ([answers, attempts], opened) = bare()?.env("ROCM_PATH", tree.root()).watch(steps)?;
        assert_eq!(answers, ["12345 0"; 64].join(","));
        assert_eq!(opened.len(), 1);
        // A second search would have found the copy in the process.
        assert_says(&attempts, &["(ROCM_PATH): loaded"]);
    }
    assert_eq!(bare()?.ask(["hip race"])?, [["303 0"; 64].join(",")]);
    Ok(())
}

fn has_follows_each_modules_renames() -> Outcome {
    let tree = Tree::new()?;
    tree.library("libcuda.so.1", &["cuMemAlloc_v2", "cuMemFree", "cuCtxCreate_v2"])?;
    for (step, expected) in [
        ("cuda has cuMemAlloc", "true"),
        ("cuda has cuMemAlloc_v2", "true"),
        ("cuda has cuMemFree", "false"),
        ("cuda12 has cuCtxCreate", "true"),
        ("cuda has cuCtxCreate", "false"),
        ("cuda has cuMem", "false"),
        ("cuda has", "false"),
    ] {
        assert_eq!(bare()?.env("LD_LIBRARY_PATH", tree.root()).ask([step])?, [expected], "{step}");
    }
    Ok(())
}

fn headers_and_libdevice_are_found_in_an_install_made_of_links() -> Outcome {
    let tree = Tree::new()?;
    tree.link("joined/lib/libnvvm.so.4", tree.library("libraries/lib/libnvvm.so.4", &[])?)?;
    tree.file("joined/include/nvvm.h", "")?;
    let libdevice = tree.file("joined/nvvm/libdevice/libdevice.10.bc", "")?;
    let answers =
        bare()?.env("CUDA_PATH", tree.at("joined")).ask(["nvvm includes", "nvvm libdevice"])?;
    assert_eq!(answers, [tree.at("joined/include"), libdevice]);
    Ok(())
}

fn include_dirs_have_cccl_in_each_layout() -> Outcome {
    let targets = format!("targets/{}-linux/include", std::env::consts::ARCH);
    for (headers, cccl) in [
        ("include", "include/cccl"),
        (&targets, &format!("{targets}/cccl")),
        ("cuda_runtime/include", "cuda_cccl/include"),
    ] {
        let tree = Tree::new()?;
        tree.library("lib/libnvrtc.so.13", &[])?;
        tree.file(&format!("{headers}/cuda.h"), "")?;
        tree.file(&format!("{cccl}/cuda/std/type_traits"), "")?;
        let [includes] = bare()?.env("CUDA_PATH", tree.root()).ask(["nvrtc includes"])?;
        assert_eq!(includes, format!("{}\n{}", tree.at(headers), tree.at(cccl)));
    }
    Ok(())
}

fn has_asks_the_library_that_the_call_would_use() -> Outcome {
    let tree = Tree::new()?;
    tree.library("lib/libamdhip64.so.7", &["hipInit", "hiprtcCreateProgram"])?;
    tree.library("lib/libhiprtc.so.7", &["hiprtcVersion"])?;
    let steps = ["hip has hiprtcVersion", "hip has hiprtcCreateProgram", "hiprtc has hipInit"];
    assert_eq!(bare()?.env("ROCM_PATH", tree.root()).ask(steps)?, ["true", "false", "true"]);
    Ok(())
}
