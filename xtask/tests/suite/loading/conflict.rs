//! Debian 12's HIP and its PoCL in one process, which aborts a C program.

use super::assert_says;
use super::probe::{Steps, installed};
use super::real::{CODE_OBJECT, system_hip};
use std::path::Path;
use xtask::harness::{Outcome, Trial, skip};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![second_of_hiprtc_and_pocl_is_refused_and_the_first_goes_on]
}

fn second_of_hiprtc_and_pocl_is_refused_and_the_first_goes_on() -> Outcome {
    const CAUSE: [&str; 3] = ["would end the process", "one shared LLVM", "two processes"];
    system_hip()?;
    if !Path::new("/etc/OpenCL/vendors/pocl.icd").exists() {
        return skip("needs Debian 12's pocl-opencl-icd");
    }
    let [platforms] = installed()?.ask(["opencl call"])?;
    assert!(platforms.starts_with("0 "), "{platforms}");
    let steps = [
        "process set ONE=1",
        "hiprtc52 compile",
        "opencl call",
        "process set TWO=2",
        "opencl load",
        "hiprtc52 thread compile",
    ];
    let [_, before, refused, _, error, after] = installed()?.ask(steps)?;
    assert_eq!([before, refused, after], [CODE_OBJECT, "-1001 0", CODE_OBJECT]);
    assert_says(&error, &CAUSE);
    let steps = [
        "hiprtc52 available",
        "opencl call",
        "hiprtc52 call",
        "hiprtc52 load",
        "opencl thread call",
    ];
    let [_, before, refused, error, after] = installed()?.ask(steps)?;
    assert_eq!([&*before, &refused, &after], [&platforms, "11 0", &platforms]);
    assert_says(&error, &CAUSE);
    Ok(())
}
