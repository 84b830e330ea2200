//! The files of one release stay together.

use super::install;
use super::probe::{bare, subjects};
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::Tree;
use anyhow::Result;
use std::fs;
use xtask::harness::{Outcome, Trial, skip};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        every_part_and_compiler_comes_from_the_librarys_install,
        cut_off_part_is_damage_and_a_missing_one_only_takes_its_functions,
        library_is_not_opened_on_the_parts_of_another_copy,
        library_comes_from_beside_the_need_that_is_in_the_process,
        own_need_is_trusted_as_its_library_and_never_replaced,
        cublas_is_refused_sooner_than_run_on_another_cublaslt,
        library_does_not_bring_a_second_hip_beside_a_renamed_one,
        rocblas_without_its_kernels_comes_last,
        cudnn_for_a_newer_cuda_than_the_drivers_is_passed_over,
        companions_are_found_in_a_tree_of_links,
    ]
}

/// A whole cuDNN in `folder`, with `source` in its main file.
fn cudnn(tree: &Tree, folder: &str, source: &str) -> Result<String> {
    install(tree, folder, subjects().iter().find(|it| it.0 == "cudnn").expect("a subject").1)?;
    tree.compile(&format!("{folder}/libcudnn.so.9"), "libcudnn.so.9", source, &[])
}

fn every_part_and_compiler_comes_from_the_librarys_install() -> Outcome {
    const BY_NAME: [&str; 3] =
        ["libcudnn_engines_of_tomorrow.so.9", "libnvrtc.so.13", "libnvrtc-builtins.so.13.0"];
    let tree = Tree::new()?;
    let opens = BY_NAME.map(|name| format!("!!dlopen(\"{name}\", RTLD_NOW)")).join(" + ");
    for folder in ["own/lib", "other"] {
        cudnn(&tree, folder, &format!("#include <dlfcn.h>\nint use(void) {{ return {opens}; }}"))?;
        BY_NAME
            .iter()
            .try_for_each(|name| tree.library(&format!("{folder}/{name}"), &[]).map(drop))?;
    }
    let mut probe = bare()?;
    probe.env("CUDNN_PATH", tree.at("own")).env("LD_LIBRARY_PATH", tree.at("other"));
    let (answers, opened) = probe.watch(["cudnn call use"])?;
    assert_eq!(answers, ["3"]);
    assert!(opened.iter().all(|it| it.starts_with("own/")), "{opened:?}");
    Ok(())
}

fn cut_off_part_is_damage_and_a_missing_one_only_takes_its_functions() -> Outcome {
    let tree = Tree::new()?;
    let library = cudnn(
        &tree,
        "lib",
        "int in_ops(void) { return 1; } int in_adv(void) { __builtin_trap(); }",
    )?;
    let ops = tree.library("lib/libcudnn_ops.so.9", &["in_ops"])?;
    let ask = |steps| bare()?.env("CUDNN_PATH", tree.root()).ask::<3>(steps);
    fs::remove_file(tree.at("lib/libcudnn_adv.so.9"))?;
    tree.link("lib/libcudnn_adv.so.9", "deleted")?;
    assert_eq!(
        ask(["cudnn load", "cudnn call in_ops", "cudnn call in_adv"])?,
        [&library, "1", "none"]
    );

    let failure = || ask(["cudnn load", "cudnn kind", "cudnn available"]).map(|it| it.join(" "));
    let engine = tree.truncated("lib/libcudnn_heuristic.so.9", &ops)?;
    assert_says(&failure()?, &["it needs", &engine, "cut short", "Broken"]);
    fs::write(&engine, "")?;
    assert_says(&failure()?, &["it needs", &engine, "cut short", "Broken"]);
    fs::remove_file(engine)?;
    fs::remove_file(tree.at("lib/libcudnn_graph.so.9"))?;
    assert_says(&failure()?, &["libcudnn_graph.so.9: no such file", "Broken"]);
    Ok(())
}

fn library_is_not_opened_on_the_parts_of_another_copy() -> Outcome {
    let tree = Tree::new()?;
    let (named, held) = (cudnn(&tree, "named/lib", "")?, cudnn(&tree, "held/lib", "")?);
    let part = tree.at("held/lib/libcudnn_graph.so.9");
    let steps = [&format!("process open {part}"), &format!("cudnn from {named}"), "cudnn load"];
    let [_, error, loaded] = bare()?.env("CUDNN_PATH", tree.at("named")).ask(steps)?;
    assert_says(&error, &["it would run with", &part]);
    assert_eq!(loaded, held);
    Ok(())
}

/// cuBLAS in `folder`, and its cuBLASLt.
fn cublas(tree: &Tree, folder: &str) -> Result<(String, String)> {
    let lt = tree.library(&format!("{folder}/libcublasLt.so.13"), &[])?;
    Ok((tree.library_needing(&format!("{folder}/libcublas.so.13"), &[&lt])?, lt))
}

fn library_comes_from_beside_the_need_that_is_in_the_process() -> Outcome {
    let (tree, packages) = (Tree::new()?, "venv/lib/python3.12/site-packages");
    cublas(&tree, "toolkit/lib64")?;
    let (beside, lt) = cublas(&tree, &format!("{packages}/nvidia/cu13/lib"))?;
    tree.library_needing(&format!("{packages}/cutensor/lib/libcutensor.so.2"), &[&lt])?;
    tree.set_mode(&format!("{packages}/nvidia/cu13/lib"), 0o777)?;
    let mut probe = bare()?;
    probe.env("CUDA_HOME", tree.at("toolkit")).env("VIRTUAL_ENV", tree.at("venv"));
    let ([_, loaded], opened) = probe.watch(["cutensor load", "cublas load"])?;
    assert_eq!(loaded, beside);
    assert!(opened.iter().all(|it| it.starts_with("venv/")), "{opened:?}");
    Ok(())
}

fn own_need_is_trusted_as_its_library_and_never_replaced() -> Outcome {
    let tree = Tree::new()?;
    let ((library, lt), (_, other)) = (cublas(&tree, "own")?, cublas(&tree, "toolkit/lib64")?);
    let watch =
        || bare()?.env("CUDA_HOME", tree.at("toolkit")).watch([&format!("cublas from {library}")]);
    tree.set_mode("own", 0o1777)?;
    assert_eq!(watch()?.1, ["own/libcublasLt.so.13", "own/libcublas.so.13"]);
    tree.set_mode("own", 0o755)?;
    tree.truncated("own/libcublasLt.so.13", &other)?;
    let ([error], opened) = watch()?;
    assert_says(&error, &["it needs", &lt, "cut short"]);
    assert_eq!(opened, [""; 0]);
    Ok(())
}

fn cublas_is_refused_sooner_than_run_on_another_cublaslt() -> Outcome {
    let tree = Tree::new()?;
    let (library, _) = cublas(&tree, "own")?;
    let other = tree.library("other/libcublasLt.so.13", &["of_another_release"])?;
    let load = format!("cublas from {library}");
    assert_says(
        &bare()?.ask([&format!("process open {other}"), &load])?[1],
        &["it would run with", &other],
    );
    let unloadable = "int absent(void); int use(void) { return absent(); }";
    tree.compile("own/libcublasLt.so.13", "libcublasLt.so.13", unloadable, &[])?;
    assert_says(
        &bare()?.env("LD_LIBRARY_PATH", tree.at("other")).ask([&load])?[0],
        &["it would run with", &other],
    );
    Ok(())
}

fn library_does_not_bring_a_second_hip_beside_a_renamed_one() -> Outcome {
    let tree = Tree::new()?;
    let renamed = tree.library("mine.libs/libamdhip64-1a2b3c4d.so.7", &[])?;
    tree.library_needing("lib/librocfft.so.0", &[&tree.library("lib/libamdhip64.so.7", &[])?])?;
    let steps = [&format!("process open {renamed}"), "rocfft load"];
    let ([_, error], opened) = bare()?.env("ROCM_PATH", tree.root()).watch(steps)?;
    assert_says(&error, &["it would run with", &renamed]);
    assert_eq!(opened.len(), 1);
    Ok(())
}

fn rocblas_without_its_kernels_comes_last() -> Outcome {
    let tree = Tree::new()?;
    for root in ["partial", "whole"] {
        let rocblas = tree.library(&format!("{root}/lib/librocblas.so.5"), &[])?;
        tree.library_needing(&format!("{root}/lib/libhipblas.so.3"), &[&rocblas])?;
    }
    tree.file("whole/lib/rocblas/library/TensileLibrary.dat", "")?;
    for step in ["rocblas load", "hipblas load"] {
        for (variable, expected) in [("UNUSED", "partial"), ("HIP_PATH", "whole")] {
            let mut probe = bare()?;
            probe.env("ROCM_PATH", tree.at("partial")).env(variable, tree.at("whole"));
            assert_says(&probe.ask([step])?[0], &[&tree.at(expected)]);
        }
        let mut probe = bare()?;
        probe.env("ROCM_PATH", tree.at("partial")).env("HIP_PATH", tree.at("whole"));
        assert_says(
            &probe.env("ROCBLAS_TENSILE_LIBPATH", "/kernels").ask([step])?[0],
            &[&tree.at("partial")],
        );
    }
    Ok(())
}

fn cudnn_for_a_newer_cuda_than_the_drivers_is_passed_over() -> Outcome {
    if !cfg!(target_arch = "x86_64") {
        return skip("cuDNN's toolkit is read only from x86-64 files");
    }
    let tree = Tree::new()?;
    let built_for = |folder, number| {
        cudnn(&tree, folder, &format!("long cudnnGetCudartVersion(void) {{ return {number}; }}"))
    };
    let (new, old) = (built_for("13/lib", 13_020)?, built_for("12/lib", 12_090)?);
    let driver = "int cuDriverGetVersion(int *version) { *version = 12040; return 0; }";
    tree.compile("driver/libcuda.so.1", "libcuda.so.1", driver, &[])?;
    let watch = |driver: &str, second: &str| {
        let mut probe = bare()?;
        probe.env("LD_LIBRARY_PATH", tree.at(driver)).env("CUDNN_PATH", tree.at("13"));
        probe.env("CUDA_PATH", tree.at(second)).watch(["cudnn load"])
    };
    assert_eq!(watch("none", "12")?.0, [&*new]);
    assert_eq!(watch("driver", "12")?.0, [old]);
    let ([error], opened) = watch("driver", "none")?;
    assert_says(
        &error,
        &[&new, "built for CUDA 13, and the driver is for CUDA 12", "Fix: install"],
    );
    assert_eq!(opened, [""; 0]);
    Ok(())
}

fn companions_are_found_in_a_tree_of_links() -> Outcome {
    let tree = Tree::new()?;
    tree.link(
        "view/lib/libnvrtc.so.13",
        tree.library("one/libnvrtc.so.13", &["nvrtcCompileProgram"])?,
    )?;
    tree.link(
        "view/lib/libnvrtc-builtins.so.13.0",
        tree.library("two/libnvrtc-builtins.so.13.0", &[])?,
    )?;
    let (_, opened) =
        bare()?.env("CUDA_PATH", tree.at("view")).watch(["nvrtc call nvrtcCompileProgram"])?;
    assert_eq!(opened, ["one/libnvrtc.so.13", "two/libnvrtc-builtins.so.13.0"]);
    Ok(())
}
