//! What a call gives without its library or its function.

use super::assert_says;
use super::probe::{Steps, bare};
use super::tree::{HIP_7, Tree};
use xtask::harness::{Outcome, Trial};
use xtask::{tests, trial};

struct Case {
    subject: &'static str,
    file: &'static str,
    /// What the probe's `call` calls.
    function: &'static str,
    no_library: i32,
    no_function: i32,
}

const fn case(
    subject: &'static str,
    file: &'static str,
    function: &'static str,
    codes: [i32; 2],
) -> Case {
    Case { subject, file, function, no_library: codes[0], no_function: codes[1] }
}

const CASES: &[Case] = &[
    case("hip", HIP_7, "hipRuntimeGetVersion", [303, 302]),
    case("hiprtc", "libhiprtc.so.7", "hiprtcVersion", [11, 11]),
    case("cuda", "libcuda.so.1", "cuDriverGetVersion", [303, 302]),
    case("cudart", "libcudart.so.13", "cudaRuntimeGetVersion", [303, 302]),
    case("nvrtc", "libnvrtc.so.13", "nvrtcVersion", [11, 11]),
    case("nvjitlink", "libnvJitLink.so.13", "nvJitLinkCreate", [6, 6]),
    case("nvvm", "libnvvm.so.4", "nvvmVersion", [2, 2]),
    case("opencl", "libOpenCL.so.1", "clGetPlatformIDs", [-1001, -59]),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        error_name_is_given_without_a_library,
        handle_is_null_and_errcode_ret_is_set_without_a_library,
        opencl_1_2_works_under_3_0_bindings_and_later_calls_fail,
        one_missing_function_leaves_the_others_working,
        hip_runtime_and_hiprtc_each_work_without_the_other,
        unusable_files_are_listed_with_their_reasons,
        count_is_zero_without_a_library,
        other_code_keeps_its_own_name_without_a_library,
    ];
    for case in CASES {
        let subject = case.subject;
        trials.extend([
            trial!(format!("{subject}_without_its_library_fails_and_says_why"), || no_library(
                case
            )),
            trial!(format!("{subject}_without_a_function_gives_its_code"), || no_function(case)),
            trial!(
                format!("{subject}_loads_by_its_versioned_name_and_passes_any_status_on"),
                || { any_status(case) }
            ),
        ]);
    }
    trials
}

fn no_library(Case { subject, file, no_library, .. }: &Case) -> Outcome {
    let [call, available, load] = ["call", "available", "load"].map(|it| format!("{subject} {it}"));
    let [first, second, available, error] = bare()?.ask([&call, &call, &available, &load])?;
    assert_eq!([first, second], [(); 2].map(|()| format!("{no_library} 0")));
    assert_eq!(available, "false");
    assert_says(&error, &["cannot load", file, "Fix: install", "Tried:", "system loader"]);
    if !["nvjitlink", "opencl"].contains(subject) {
        assert_eq!(bare()?.ask([&format!("{subject} text")])?, [error]);
    }
    Ok(())
}

fn no_function(Case { subject, file, function, no_function, .. }: &Case) -> Outcome {
    let tree = Tree::new()?;
    tree.library(file, &[])?;
    let (call, has) = (format!("{subject} call"), format!("{subject} has {function}"));
    let steps = [&*call, &call, &has, &format!("{subject} available")];
    let answers = bare()?.env("LD_LIBRARY_PATH", tree.root()).ask(steps)?;
    let failure = format!("{no_function} 0");
    assert_eq!(answers, [&failure, &failure, "false", "true"]);
    Ok(())
}

fn any_status(Case { subject, file, function, .. }: &Case) -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library(file, &[function])?;
    let steps = [&*format!("{subject} call"), &format!("{subject} load")];
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", tree.root()).ask(steps)?, ["12345 0", &library]);
    Ok(())
}

fn error_name_is_given_without_a_library() -> Outcome {
    assert_eq!(bare()?.ask(["hip name"])?, ["hipErrorSharedObjectInitFailed"]);
    Ok(())
}

fn handle_is_null_and_errcode_ret_is_set_without_a_library() -> Outcome {
    assert_eq!(bare()?.ask(["opencl handle"])?, ["-1001 0x0"]);
    Ok(())
}

fn opencl_1_2_works_under_3_0_bindings_and_later_calls_fail() -> Outcome {
    let tree = Tree::new()?;
    tree.library("libOpenCL.so.1", &["clGetPlatformIDs", "clCreateSubBuffer", "clCreateImage"])?;
    let steps = ["opencl handle", "opencl call", "opencl version"];
    let answers = bare()?.env("LD_LIBRARY_PATH", tree.root()).ask(steps)?;
    assert_eq!(answers, ["-59 0x0", "12345 0", "1.2.0"]);
    Ok(())
}

fn one_missing_function_leaves_the_others_working() -> Outcome {
    let tree = Tree::new()?;
    tree.library("lib/libamdhip64.so.7", &["hipRuntimeGetVersion"])?;
    let steps = ["hip other", "hip call", "hip other", "hip text"];
    let [before, call, after, text] = bare()?.env("ROCM_PATH", tree.root()).ask(steps)?;
    assert_eq!([before, call, after], ["302 0", "12345 0", "302 0"]);
    assert_eq!(text, "hipErrorSharedObjectInitFailed");
    Ok(())
}

fn hip_runtime_and_hiprtc_each_work_without_the_other() -> Outcome {
    let tree = Tree::new()?;
    tree.library("runtime/lib/libamdhip64.so.7", &["hipRuntimeGetVersion"])?;
    tree.library("compiler/lib/libhiprtc.so.7", &["hiprtcVersion"])?;
    let answers = bare()?.env("ROCM_PATH", tree.at("runtime")).ask(["hiprtc call", "hip call"])?;
    assert_eq!(answers, ["11 0", "12345 0"]);
    let answers = bare()?.env("ROCM_PATH", tree.at("compiler")).ask(["hip call", "hiprtc call"])?;
    assert_eq!(answers, ["303 0", "12345 0"]);
    Ok(())
}

fn unusable_files_are_listed_with_their_reasons() -> Outcome {
    let tree = Tree::new()?;
    let empty = tree.file("empty/lib/libamdhip64.so.7", "")?;
    let foreign = tree.foreign_library("foreign/lib/libamdhip64.so.7")?;
    let [error] = bare()?
        .env("ROCM_PATH", tree.at("empty"))
        .env("HIP_PATH", tree.at("foreign"))
        .env("ROCM_HOME", tree.at("absent"))
        .env("CONDA_PREFIX", "env")
        .ask(["hip load"])?;
    let expected = [
        &format!("{empty}: file too short.\nFix: repair"),
        &format!("{empty} (ROCM_PATH): file too short"),
        &format!("{foreign} (HIP_PATH): built for another processor"),
        &format!("{} (ROCM_HOME): no such folder", tree.at("absent")),
        "env (CONDA_PREFIX): not an absolute path",
        "Not set: VIRTUAL_ENV",
    ];
    assert_says(&error, &expected);
    assert!(!error.contains("install") && !error.contains("Found HIP"), "{error}");
    let [error] = bare()?.env("ROCM_PATH", tree.at("foreign")).ask(["hip load"])?;
    assert_says(&error, &["Fix: install ROCm or the HIP SDK (HIP 7.x), or set ROCM_PATH"]);
    Ok(())
}

fn count_is_zero_without_a_library() -> Outcome {
    assert_eq!(bare()?.ask(["hip count", "opencl count"])?, ["303 0", "-1001 0"]);
    Ok(())
}

fn other_code_keeps_its_own_name_without_a_library() -> Outcome {
    let answers = bare()?.ask(["cuda out_of_memory", "hip out_of_memory"])?;
    assert_eq!(
        answers,
        ["CUDA_ERROR_OUT_OF_MEMORY", "hipErrorOutOfMemory"].map(|it| format!("{it} {it}"))
    );
    Ok(())
}
