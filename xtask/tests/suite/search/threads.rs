//! First calls that meet each other, a constructor or `fork`. A hang ends at the probe's alarm.

use super::install;
use crate::search::probe::bare;
use crate::search::probe::{CALLS_BACK, subjects};
use crate::support::steps::Steps;
use crate::support::tree::{HIP_7, Tree};
use xtask::harness::{Outcome, Trial};
use xtask::tests;

const RUNS: usize = 200;

pub fn trials() -> Vec<Trial> {
    tests![
        child_of_a_fork_during_a_first_call_goes_on,
        constructor_may_call_into_its_own_or_another_api,
        plugins_constructor_may_race_a_first_call,
        threads_that_race_over_all_libraries_agree,
    ]
}

/// HIP's constructor calls back.
fn calling_back() -> anyhow::Result<Tree> {
    let tree = Tree::new()?;
    tree.compile(HIP_7, HIP_7, CALLS_BACK, &[])?;
    tree.library("libcuda.so.1", &[])?;
    Ok(tree)
}

fn child_of_a_fork_during_a_first_call_goes_on() -> Outcome {
    let tree = calling_back()?;
    for _ in 0..RUNS {
        assert_eq!(
            bare()?.env("LD_LIBRARY_PATH", tree.root()).ask(["process fork hip cuda"])?,
            ["0"]
        );
    }
    Ok(())
}

fn constructor_may_call_into_its_own_or_another_api() -> Outcome {
    let tree = calling_back()?;
    for step in ["process nest hip cuda", "process nest hip hip"] {
        assert_eq!(bare()?.env("LD_LIBRARY_PATH", tree.root()).ask([step])?, ["true"]);
    }
    Ok(())
}

fn plugins_constructor_may_race_a_first_call() -> Outcome {
    let tree = calling_back()?;
    let step = format!("process plugin cuda {}", tree.at(HIP_7));
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", tree.root()).ask([&step])?, ["true"]);
    Ok(())
}

fn threads_that_race_over_all_libraries_agree() -> Outcome {
    let (tree, mut names, mut files) = (Tree::new()?, Vec::new(), Vec::new());
    for (subject, spec) in subjects() {
        names.push(subject);
        files.push(install(&tree, "lib", spec)?);
    }
    let step = format!("process race {}", names.join(" "));
    for _ in 0..RUNS {
        let mut probe = bare()?;
        probe.envs(["ROCM_PATH", "CUDA_PATH", "OPENCL_ROOT"].map(|name| (name, tree.root())));
        let ([answer], mut opened) = probe.watch([&step])?;
        assert_eq!(answer, files.join("\n"));
        let count = opened.len();
        opened.sort();
        opened.dedup();
        assert_eq!(opened.len(), count, "a constructor ran twice");
    }
    Ok(())
}
