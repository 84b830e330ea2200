//! `load_from`, and what a loaded library and an error tell.

use crate::search::probe::bare;
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::{HIP_7, Tree};
use xtask::harness::{Outcome, Trial};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        load_from_refuses_another_file_and_accepts_the_same_one,
        failed_load_from_leaves_the_search_to_run,
        load_from_refuses_another_major_unopened,
        load_from_reads_a_relative_path_against_the_working_directory,
        headers_and_libdevice_are_found_in_an_install_made_of_links,
        include_dirs_have_cccl_in_each_layout,
        symbol_gives_any_export,
        each_cause_has_its_kind,
        renamed_file_is_told_by_its_soname,
    ]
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
    assert_says(&absent, &["absent.so", "No such file", "Fix: give load_from", "(load_from)"]);
    assert_says(&unnamed, &["cannot load"]);
    assert_eq!(loaded, library);
    Ok(())
}

fn load_from_refuses_another_major_unopened() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("libamdhip64.so.6.4.43484", &[])?;
    for path in [tree.link("libamdhip64.so", &library)?, library] {
        let ([error], opened) = bare()?.watch([&format!("hip from {path}")])?;
        assert_says(&error, &["HIP 7.", "Found HIP 6.4.43484", "`hip_43484`"]);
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

fn symbol_gives_any_export() -> Outcome {
    let tree = Tree::new()?;
    tree.library("lib/libamdhip64.so.7", &["inNoHeader"])?;
    let steps = ["hip call inNoHeader", "hip call absent", "hip call"];
    assert_eq!(bare()?.env("ROCM_PATH", tree.root()).ask(steps)?, ["12345", "none", "none"]);
    Ok(())
}

fn each_cause_has_its_kind() -> Outcome {
    let tree = Tree::new()?;
    let good = tree.library("good/lib/libamdhip64.so.7", &[])?;
    tree.library("old/lib/libamdhip64.so.6", &[])?;
    tree.truncated("cut/lib/libamdhip64.so.7", &good)?;
    tree.file("empty/lib/libamdhip64.so.7", "")?;
    tree.foreign_library("foreign/lib/libamdhip64.so.7")?;
    for (folder, kind) in [
        ("", "NotFound"),
        ("foreign", "NotFound"),
        ("old", "OtherMajor"),
        ("cut", "Broken"),
        ("empty", "Broken"),
    ] {
        assert_eq!(
            bare()?.env("ROCM_PATH", tree.at(folder)).ask(["hip kind"])?,
            [kind],
            "{folder}"
        );
    }
    let steps = ["hip load", &format!("hip kind {}", tree.copy("other.so", &good)?)];
    assert_eq!(bare()?.env("ROCM_PATH", tree.at("good")).ask(steps)?[1], "AlreadyLoaded");
    Ok(())
}

fn renamed_file_is_told_by_its_soname() -> Outcome {
    let tree = Tree::new()?;
    tree.library_named("lib/libamdhip64.so.7", "libamdhip64.so.6", &[])?;
    let ([error], opened) = bare()?.env("ROCM_PATH", tree.root()).watch(["hip load"])?;
    assert_says(&error, &["Found HIP 6,"]);
    assert_eq!(opened, [""; 0]);
    // The number in the name of CUPTI's file is a year.
    let real = tree.library_named("lib/libcupti.so.2025.3.1", "libcupti.so.13", &[])?;
    let link = tree.link("lib/libcupti.so.13", real)?;
    assert_eq!(bare()?.env("CUDA_PATH", tree.root()).ask(["cupti load"])?, [link]);
    Ok(())
}
