//! The search order.

use super::install;
use crate::search::probe::{self, bare, on};
use crate::search::probe::{ROOT, subjects};
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::{HIP_7, Tree};
use std::fs;
use std::path::Path;
use xtask::discovery::library::LibrarySpec;
use xtask::harness::{Outcome, Trial};
use xtask::{tests, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        program_takes_what_was_shipped_with_it_though_the_library_path_ends_in_a_colon,
        compiler_on_the_path_leads_to_its_toolkit_and_is_not_run,
        systems_own_compiler_does_not_outrank_the_default_folders,
        very_long_lists_are_searched_to_their_end,
    ];
    for (subject, spec) in subjects() {
        trials.push(trial!(
            format!("each_place_wins_over_all_later_ones_for_{subject}"),
            move || { each_place_wins(subject, spec) }
        ));
    }
    trials
}

fn each_place_wins(subject: &str, spec: &'static LibrarySpec) -> Outcome {
    let (tree, vendor) = (Tree::new()?, spec.line.vendor);
    let (mut folders, mut variables) = (Vec::new(), Vec::new());
    let mut name = |folders: &mut Vec<_>, variable: &'static str, value: &str, folder: &str| {
        variables.push((variable, tree.at(value)));
        folders.push(folder.to_owned());
    };
    if spec.from_system {
        name(&mut folders, "LD_LIBRARY_PATH", "path", "path");
        folders.push("cached".to_owned());
    }
    for variable in spec.variables.iter().chain(vendor.variables) {
        name(&mut folders, variable, variable, &format!("{variable}/lib"));
    }
    folders.push("program".to_owned());
    for variable in ["VIRTUAL_ENV", "CONDA_PREFIX"] {
        name(&mut folders, variable, variable, &format!("{variable}/lib"));
    }
    if !spec.from_system {
        name(&mut folders, "LD_LIBRARY_PATH", "path", "path");
    }
    if let Some(compiler) = vendor.compiler {
        tree.file(&format!("module/bin/{compiler}"), "")?;
        name(&mut folders, "PATH", "module/bin", "module/lib");
    }
    folders.push(format!("{}/lib", vendor.unix_defaults[0]));
    if !spec.from_system {
        folders.push("cached".to_owned());
    }
    if let Some(wheel) = vendor.wheels.first() {
        name(
            &mut folders,
            "HOME",
            "home",
            &format!("home/.local/lib/python3.9/site-packages/{wheel}/lib"),
        );
    }
    tree.file("etc/ld.so.cache", probe::cache(&[&tree.at("cached/libany.so")]))?;

    let original = install(&tree, "original", spec)?;
    let file = Path::new(&original).file_name().expect("a name").display().to_string();
    for entry in fs::read_dir(tree.at("original"))? {
        let entry = entry?;
        for folder in &folders {
            fs::copy(
                entry.path(),
                tree.prepare(&format!("{folder}/{}", entry.file_name().display()))?,
            )?;
        }
    }
    let program = tree.copy("program/probe", probe::program()?)?;
    for folder in folders {
        let mut probe = probe::bare_as(&program)?;
        probe.env(ROOT, tree.root()).envs(variables.clone());
        let winner = tree.at(&format!("{folder}/{file}"));
        assert_eq!(probe.ask([&format!("{subject} load")])?, [&*winner]);
        fs::remove_file(winner)?;
    }
    Ok(())
}

fn program_takes_what_was_shipped_with_it_though_the_library_path_ends_in_a_colon() -> Outcome {
    let tree = Tree::new()?;
    let shipped = tree.library(&format!("app/{HIP_7}"), &[])?;
    tree.library(&format!("env/lib/{HIP_7}"), &[])?;
    let mut probe = probe::bare_as(tree.copy("app/probe", probe::program()?)?)?;
    probe.current_dir(tree.at("app")).env("LD_LIBRARY_PATH", "/absent:");
    assert_eq!(probe.env("CONDA_PREFIX", tree.at("env")).ask(["hip load"])?, [shipped]);
    Ok(())
}

fn compiler_on_the_path_leads_to_its_toolkit_and_is_not_run() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("toolkit/lib64/libnvrtc.so.13", &[])?;
    let nvcc = tree.file("toolkit/bin/nvcc", format!("#!/bin/sh\n: > {}", tree.at("ran")))?;
    tree.set_mode("toolkit/bin/nvcc", 0o755)?;
    tree.link("links/nvcc", nvcc)?;
    tree.link("ccache/nvcc", tree.file("usr/bin/ccache", "")?)?;
    for folder in ["toolkit/bin", "toolkit/bin/", "links"] {
        let path = format!("/absent::{}:{}", tree.at("ccache"), tree.at(folder));
        assert_eq!(bare()?.env("PATH", path).ask(["nvrtc load"])?, [&*library]);
    }
    for (directory, path) in [("", "toolkit/bin"), ("toolkit/bin", "."), ("toolkit/bin", ":")] {
        let answers =
            bare()?.current_dir(tree.at(directory)).env("PATH", path).ask(["nvrtc available"])?;
        assert_eq!(answers, ["false"], "{path}");
    }
    assert!(!tree.root().join("ran").exists());
    Ok(())
}

fn systems_own_compiler_does_not_outrank_the_default_folders() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library(&format!("opt/rocm/lib/{HIP_7}"), &[])?;
    tree.copy(&format!("usr/lib/{HIP_7}"), &library)?;
    tree.file("usr/bin/hipcc", "")?;
    assert_eq!(on(&tree)?.env("PATH", tree.at("usr/bin")).ask(["hip load"])?, [library]);
    Ok(())
}

/// Time that grew with the square of the length would meet the limit, which is on processor time
/// so that a busy machine does not.
fn very_long_lists_are_searched_to_their_end() -> Outcome {
    const LIMIT: &str = "process limit 5";
    let tree = Tree::new()?;
    let library = tree.library(&format!("rocm/core-0.0/lib/{HIP_7}"), &[])?;
    for index in 1..=10_000 {
        fs::create_dir_all(tree.at(&format!("rocm/core-{index}.0/lib")))?;
    }
    let [_, attempts] = bare()?.env("ROCM_PATH", tree.at("rocm")).ask([LIMIT, "hip attempts"])?;
    assert_says(&attempts, &["core-10000.0", "core-9999.0", "core-1.0", &library, "loaded"]);

    let mut path: String = (0..10_000).map(|index| format!("/no/{index}:")).collect();
    path += &tree.at("rocm/core-0.0/lib");
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", path).ask([LIMIT, "hip load"])?[1], library);
    Ok(())
}
