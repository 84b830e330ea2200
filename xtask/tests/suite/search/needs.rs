//! A library is opened with what it needs.

use crate::search::probe::bare;
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::Tree;
use xtask::harness::{Outcome, Trial};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        needs_come_from_the_librarys_own_install,
        need_that_its_install_lacks_comes_from_the_next,
        driver_is_left_to_the_system,
        library_of_another_hip_is_refused_unopened,
        library_does_not_bring_a_second_hip_into_the_process,
    ]
}

fn needs_come_from_the_librarys_own_install() -> Outcome {
    let tree = Tree::new()?;
    let lt = tree.library("nvidia/cublas/lib/libcublasLt.so.12", &[])?;
    let blas = tree.library_needing("nvidia/cublas/lib/libcublas.so.12", &[&lt])?;
    let linker = tree.library("nvidia/nvjitlink/lib/libnvJitLink.so.12", &[])?;
    let solver =
        tree.library_needing("nvidia/cusolver/lib/libcusolverMg.so.11", &[&linker, &blas])?;
    tree.library("stray/libcublas.so.12", &[])?;
    let mut probe = bare()?;
    probe.env("CUDA_PATH", tree.at("nvidia")).env("LD_LIBRARY_PATH", tree.at("stray"));
    let ([loaded], opened) = probe.watch(["cusolvermg@12 load"])?;
    assert_eq!(loaded, solver);
    assert_eq!(opened.iter().map(|it| tree.at(it)).collect::<Vec<_>>(), [linker, lt, blas, solver]);
    Ok(())
}

fn need_that_its_install_lacks_comes_from_the_next() -> Outcome {
    let tree = Tree::new()?;
    let lt = tree.library("cuda/lib64/libcublasLt.so.13", &[])?;
    let tensor = tree.library_needing("tensor/lib/libcutensor.so.2", &[&lt])?;
    let mut probe = bare()?;
    probe.env("CUTENSOR_ROOT", tree.at("tensor"));
    let [error] = probe.ask(["cutensor load"])?;
    assert_says(&error, &["libcublasLt.so.13: cannot open", "Fix: repair"]);
    let mut probe = bare()?;
    probe.env("CUTENSOR_ROOT", tree.at("tensor")).env("CUDA_PATH", tree.at("cuda"));
    assert_eq!(probe.ask(["cutensor load"])?, [tensor]);
    Ok(())
}

fn driver_is_left_to_the_system() -> Outcome {
    let tree = Tree::new()?;
    let own = tree.library("cuda/lib/libcuda.so.1", &[])?;
    tree.library("driver/libcuda.so.1", &[])?;
    tree.library_needing("cuda/lib/libcufile.so.0", &[&own])?;
    let mut probe = bare()?;
    probe.env("CUDA_PATH", tree.at("cuda")).env("LD_LIBRARY_PATH", tree.at("driver"));
    assert_eq!(probe.watch(["cufile load"])?.1, ["driver/libcuda.so.1", "cuda/lib/libcufile.so.0"]);
    Ok(())
}

/// hipFFT has one name in all releases, and reaches HIP only through rocFFT.
fn hipfft(tree: &Tree, major: u32) -> anyhow::Result<String> {
    let runtime = tree.library(&format!("{major}/lib/libamdhip64.so.{major}"), &[])?;
    let rocfft = tree.library_needing(&format!("{major}/lib/librocfft.so.0"), &[&runtime])?;
    tree.library_needing(&format!("{major}/lib/libhipfft.so.0"), &[&rocfft])
}

fn library_of_another_hip_is_refused_unopened() -> Outcome {
    let tree = Tree::new()?;
    let (old, new) = (hipfft(&tree, 6)?, hipfft(&tree, 7)?);
    let steps = ["hipfft load", "hipfft kind", &format!("hipfft kind {old}")];
    let ([error, kinds @ ..], opened) = bare()?.env("ROCM_PATH", tree.at("6")).watch(steps)?;
    assert_says(&error, &[&old, "it needs libamdhip64.so.6, and the bindings are for HIP 7"]);
    assert_eq!((kinds, opened.len()), (["OtherMajor"; 2].map(String::from), 0));
    let mut probe = bare()?;
    probe.env("ROCM_PATH", tree.at("6")).env("HIP_PATH", tree.at("7"));
    assert_eq!(probe.ask(["hipfft load"])?, [new]);
    Ok(())
}

fn library_does_not_bring_a_second_hip_into_the_process() -> Outcome {
    let tree = Tree::new()?;
    hipfft(&tree, 7)?;
    let steps =
        [&format!("process open {}", tree.library("libamdhip64.so.6", &[])?), "hipfft load"];
    let ([_, error], opened) = bare()?.env("ROCM_PATH", tree.at("7")).watch(steps)?;
    assert_says(&error, &["it needs libamdhip64.so.7, and this process already has HIP 6"]);
    assert_eq!(opened, ["libamdhip64.so.6"]);
    Ok(())
}
