//! Where the build looks. `agreement` compares that with the loader on random machines.

use super::{Build, headers, newest};
use crate::search::probe::on;
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::Tree;
use xtask::harness::{Outcome, Trial};
use xtask::table::lines::{CUDA, HIP};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        build_and_program_take_rocm_before_the_distributions_hip,
        module_of_a_cluster_is_detected,
        list_of_folders_is_watched_only_while_it_decides,
        pkg_config_counts_only_where_the_program_would_find_nothing,
        pipe_with_the_name_of_a_header_or_a_library_is_passed_over,
    ]
}

fn build_and_program_take_rocm_before_the_distributions_hip() -> Outcome {
    let tree = Tree::new()?;
    headers(&tree, "opt/rocm", &HIP, "5.7.31921")?;
    headers(&tree, "usr", &HIP, "5.2.21153")?;
    let rocm = tree.library("opt/rocm/lib/libamdhip64.so.5", &[])?;
    let debian = tree.library("usr/lib/libamdhip64.so.5", &[])?;
    tree.file("etc/ld.so.cache", crate::search::probe::cache(&[&debian]))?;
    Build::new(&tree, &["hip"]).run().assert_silent("hip", "5.7.31921");
    assert_eq!(on(&tree)?.ask(["hip@5 load"])?, [&*rocm]);

    std::fs::remove_file(rocm)?;
    Build::new(&tree, &["hip"]).run().assert_silent("hip", "5.2.21153");
    assert_eq!(on(&tree)?.ask(["hip@5 load"])?, [debian]);
    Ok(())
}

fn module_of_a_cluster_is_detected() -> Outcome {
    let tree = Tree::new()?;
    headers(&tree, "hpc/cuda/12.9", &CUDA, "12.9")?;
    tree.file("hpc/cuda/12.9/bin/nvcc", "")?;
    let library = tree.library("hpc/cuda/12.9/lib64/libnvrtc.so.12", &[])?;
    for (name, folder) in [
        ("NVHPC_ROOT", "hpc"),
        ("PATH", "hpc/cuda/12.9/bin"),
        ("LD_LIBRARY_PATH", "hpc/cuda/12.9/lib64"),
    ] {
        let decided = Build::new(&tree, &["nvrtc", "bindgen"]).at(name, folder).run();
        decided.assert_silent("cuda", "12.9.0");
        assert_eq!(decided.generated["nvrtc"], [tree.root().join("hpc/cuda/12.9/include")]);
        assert_eq!(on(&tree)?.env(name, tree.at(folder)).ask(["nvrtc@12 load"])?, [&*library]);
    }
    Ok(())
}

fn list_of_folders_is_watched_only_while_it_decides() -> Outcome {
    let tree = Tree::new()?;
    for (root, version) in [("usr/local/cuda", "12.4"), ("other", "12.6")] {
        headers(&tree, root, &CUDA, version)?;
        tree.file(&format!("{root}/lib/libcudart.so.12"), "")?;
        tree.file(&format!("{root}/bin/nvcc"), "")?;
    }
    for (name, folder) in [("PATH", "bin"), ("LD_LIBRARY_PATH", "lib")] {
        for (root, is_watched) in [("nothing", false), ("usr/local/cuda", false), ("other", true)] {
            let decided = Build::new(&tree, &["nvvm"]).at(name, &format!("{root}/{folder}")).run();
            assert_eq!(decided.watched.contains(&name.to_owned()), is_watched, "{name} {root}");
        }
    }
    Ok(())
}

fn pkg_config_counts_only_where_the_program_would_find_nothing() -> Outcome {
    let tree = Tree::new()?;
    for (root, version) in [("opt/rocm", "6.4.43484"), ("usr", "6.2.41134"), ("own", "6.1.40091")] {
        let file = tree.file(&format!("{root}/lib/libamdhip64.so.{version}"), "")?;
        tree.link(&format!("{root}/lib/libamdhip64.so.6"), file)?;
    }
    let asking =
        |folder| Build { package: Some(tree.at(folder).into()), ..Build::new(&tree, &["hip"]) };
    for folder in ["usr/lib", "own/lib"] {
        asking(folder).run().assert_silent("hip", "6.4.43484");
    }
    for root in ["opt", "usr"] {
        std::fs::remove_dir_all(tree.at(root))?;
    }
    asking("own/lib").run().assert_silent("hip", "6.1.40091");
    assert_says(&on(&tree)?.ask(["hip@6 load"])?[0], &["or set ROCM_PATH to its folder"]);
    Ok(())
}

fn pipe_with_the_name_of_a_header_or_a_library_is_passed_over() -> Outcome {
    let tree = Tree::new()?;
    tree.pipe("usr/include/hip/hip_version.h")?;
    tree.pipe("usr/lib/libamdhip64.so.6")?;
    Build::new(&tree, &["hip"]).run().assert_silent("hip", &newest(&HIP));
    Ok(())
}
