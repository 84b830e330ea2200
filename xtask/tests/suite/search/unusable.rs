//! Files that the search passes over, the major guard, and keeping an SDK to one install.

use crate::search::probe::{bare, installed};
use crate::support::steps::{Steps, assert_says};
use crate::support::tree::{HIP_7, Tree, damaged};
use xtask::harness::{Outcome, Trial, skip};
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        untidy_variables_read_as_their_clean_form,
        copy_in_the_process_is_used_whatever_its_file_name,
        search_goes_on_past_unusable_files,
        link_stub_on_the_library_path_is_passed_over,
        link_stub_does_not_hide_the_systems_library,
        other_major_is_refused_unopened_with_the_feature_that_fits,
        other_major_under_the_wanted_name_is_refused_unopened,
        unshipped_major_is_answered_with_bindgen,
        bare_name_is_tried_only_where_there_is_one_abi,
        libraries_of_one_sdk_come_from_one_install,
        install_that_the_program_chose_outranks_the_variables,
        nvvm_comes_from_the_toolkit_of_the_bindings_major,
        truncated_library_is_passed_over_unopened,
        no_damage_to_a_library_makes_its_reader_panic,
        no_damage_to_a_table_of_symbols_makes_its_reader_panic,
        other_major_in_the_process_is_named,
        toolkit_that_is_too_old_is_called_that,
    ]
}

fn untidy_variables_read_as_their_clean_form() -> Outcome {
    let tree = Tree::new()?;
    let library = tree.library("with spaces/lib/libamdhip64.so.7", &[])?;
    let clean = tree.at("with spaces");
    for form in ["@", "@/", "@//", "@\\", " @ ", "@\r", "\"@\"", "\"@\\\""] {
        let value = form.replace('@', &clean);
        assert_eq!(bare()?.env("ROCM_PATH", value).ask(["hip load"])?, [&*library], "{form:?}");
    }
    for empty in ["", " ", "\"\""] {
        let [attempts] =
            bare()?.env("ROCM_PATH", empty).env("HIP_PATH", &clean).ask(["hip attempts"])?;
        assert_says(&attempts, &["ROCM_PATH: not set", "(HIP_PATH): loaded"]);
    }
    Ok(())
}

fn copy_in_the_process_is_used_whatever_its_file_name() -> Outcome {
    let tree = Tree::new()?;
    tree.library("rocm/lib/libamdhip64.so.7", &[])?;
    let own = tree.library_named("torch/libamdhip64.so", HIP_7, &[])?;
    let steps = [&format!("process open {own}"), "hip load"];
    let ([_, loaded], opened) = bare()?.env("ROCM_PATH", tree.at("rocm")).watch(steps)?;
    assert_eq!((loaded, opened.len()), (own, 1));
    Ok(())
}

fn search_goes_on_past_unusable_files() -> Outcome {
    let tree = Tree::new()?;
    tree.file("empty/lib/libamdhip64.so.7", "")?;
    tree.foreign_library("foreign/lib/libamdhip64.so.7")?;
    let good = tree.library("good/lib/libamdhip64.so.7", &[])?;
    let folders = ["empty", "foreign", "good"].map(|name| tree.at(name));
    let variables = ["ROCM_PATH", "HIP_PATH", "ROCM_HOME"].into_iter().zip(&folders);
    assert_eq!(bare()?.envs(variables).ask(["hip load"])?, [&*good]);
    let path = folders.map(|folder| folder + "/lib").join(":");
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", path).ask(["hip load"])?, [good]);
    Ok(())
}

fn link_stub_on_the_library_path_is_passed_over() -> Outcome {
    let tree = Tree::new()?;
    let stub = tree.library_named("stubs/libcuda.so", "libcuda.so.1", &[])?;
    // Both are what users do to get past a link error.
    tree.link("stubs/libcuda.so.1", &stub)?;
    tree.link("linked/libcuda.so.1", &stub)?;
    let driver = tree.library("driver/libcuda.so.1", &[])?;
    for first in ["stubs", "linked"] {
        let path = format!("{}:{}", tree.at(first), tree.at("driver"));
        let ([loaded], opened) = bare()?.env("LD_LIBRARY_PATH", path).watch(["cuda load"])?;
        assert_eq!((&loaded, opened.len()), (&driver, 1));
        let [error] = bare()?.env("LD_LIBRARY_PATH", tree.at(first)).ask(["cuda load"])?;
        assert_says(&error, &["Fix: install NVIDIA's graphics driver", "a link stub"]);
    }
    Ok(())
}

fn link_stub_does_not_hide_the_systems_library() -> Outcome {
    let [available, expected] = installed()?.ask(["opencl available", "opencl load"])?;
    if available != "true" {
        return skip("needs an installed OpenCL loader");
    }
    let tree = Tree::new()?;
    tree.library("stubs/libOpenCL.so.1", &[])?;
    let [attempts, loaded] = installed()?
        .env("LD_LIBRARY_PATH", tree.at("stubs"))
        .ask(["opencl attempts", "opencl load"])?;
    assert_says(&attempts, &["a link stub", "(system loader): loaded"]);
    assert_eq!(loaded, expected);
    Ok(())
}

fn other_major_is_refused_unopened_with_the_feature_that_fits() -> Outcome {
    let tree = Tree::new()?;
    // ROCm's own number ends the name, in place of HIP's patch.
    let library = tree.library_named("lib/libamdhip64.so.6.3.60303", "libamdhip64.so.6", &[])?;
    for name in ["lib/libamdhip64.so", "lib/libamdhip64.so.6"] {
        tree.link(name, &library)?;
        for (variable, folder) in [("ROCM_PATH", ""), ("LD_LIBRARY_PATH", "lib")] {
            let steps = ["hip kind", "hip load"];
            let ([call, error], opened) = bare()?.env(variable, tree.at(folder)).watch(steps)?;
            assert_eq!((&*call, opened.len()), ("OtherMajor", 0));
            assert_says(
                &error,
                &["HIP 7.", "Found HIP 6.3.60303", "`hip_42134`", "`cargo clean -p gpu-sys`"],
            );
        }
    }
    tree.library("lib/libnvrtc.so.11.2", &[])?;
    let [error] = bare()?.env("CUDA_PATH", tree.root()).ask(["nvrtc load"])?;
    assert_says(&error, &["CUDA 13.", "Found CUDA 11,", "`cuda_11080`"]);
    Ok(())
}

fn other_major_under_the_wanted_name_is_refused_unopened() -> Outcome {
    let tree = Tree::new()?;
    tree.link("lib/libamdhip64.so.7", tree.library("lib/libamdhip64.so.6.4.43484", &[])?)?;
    for (variable, folder) in [("ROCM_PATH", ""), ("LD_LIBRARY_PATH", "lib")] {
        let ([error], opened) = bare()?.env(variable, tree.at(folder)).watch(["hip load"])?;
        assert_says(&error, &["Found HIP 6.4.43484", "of another major version"]);
        assert_eq!(opened, [""; 0], "{variable}");
    }
    Ok(())
}

fn unshipped_major_is_answered_with_bindgen() -> Outcome {
    let tree = Tree::new()?;
    tree.file("lib/libamdhip64.so.12", "")?;
    let [error] = bare()?.env("ROCM_PATH", tree.root()).ask(["hip load"])?;
    assert_says(&error, &["Found HIP 12,", "`bindgen`"]);
    Ok(())
}

fn bare_name_is_tried_only_where_there_is_one_abi() -> Outcome {
    let tree = Tree::new()?;
    for (subject, file, is_tried) in [
        ("nvvm", "libnvvm.so", true),
        ("opencl", "libOpenCL.so", true),
        ("hip", "libamdhip64.so", false),
        ("nvrtc", "libnvrtc.so", false),
        // Without libcuda.so.1 beside it, this is a link stub.
        ("cuda", "libcuda.so", false),
    ] {
        tree.library(file, &[])?;
        let answers =
            bare()?.env("LD_LIBRARY_PATH", tree.root()).ask([&format!("{subject} available")])?;
        assert_eq!(answers, [is_tried.to_string()], "{file}");
    }
    Ok(())
}

fn libraries_of_one_sdk_come_from_one_install() -> Outcome {
    let tree = Tree::new()?;
    tree.library("toolkit/lib64/libnvrtc.so.13", &[])?;
    let nvvm = tree.library("toolkit/nvvm/lib64/libnvvm.so.4", &[])?;
    tree.library("stray/libnvvm.so.4", &[])?;
    let path = format!("{}:{}", tree.at("stray"), tree.at("toolkit/lib64"));
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", &path).ask(["nvvm load"])?, [&*nvvm]);
    let [_, loaded] = bare()?.env("LD_LIBRARY_PATH", &path).ask(["nvrtc load", "nvvm load"])?;
    assert_eq!(loaded, nvvm);
    // The variable is gone by the second search, so only the first can lead there.
    let steps = ["nvrtc load", "process set CUDA_PATH=", "nvvm load"];
    let [.., loaded] = bare()?
        .env("CUDA_PATH", tree.at("toolkit"))
        .env("LD_LIBRARY_PATH", tree.at("stray"))
        .ask(steps)?;
    assert_eq!(loaded, nvvm);
    Ok(())
}

fn install_that_the_program_chose_outranks_the_variables() -> Outcome {
    let tree = Tree::new()?;
    tree.library("named/lib/libhiprtc.so.7", &[])?;
    let runtime = tree.library("chosen/libamdhip64.so.7", &[])?;
    let compiler = tree.library("chosen/libhiprtc.so.7", &[])?;
    for choice in [format!("hip from {runtime}"), format!("process open {runtime}")] {
        let [.., loaded] =
            bare()?.env("ROCM_PATH", tree.at("named")).ask([&choice, "hiprtc load"])?;
        assert_eq!(loaded, compiler, "{choice}");
    }
    Ok(())
}

fn nvvm_comes_from_the_toolkit_of_the_bindings_major() -> Outcome {
    let tree = Tree::new()?;
    let wheels = "lib/python3.12/site-packages/nvidia";
    tree.library(&format!("{wheels}/cuda_nvcc/nvvm/lib64/libnvvm.so"), &[])?;
    tree.library(&format!("{wheels}/cu14/lib/libnvvm.so.4"), &[])?;
    tree.file(&format!("{wheels}/cu13/lib/libcudart.so.13"), "")?;
    let fitting = tree.library(&format!("{wheels}/cu13/lib/libnvvm.so.4"), &[])?;
    assert_eq!(bare()?.env("VIRTUAL_ENV", tree.root()).ask(["nvvm load"])?, [fitting]);
    Ok(())
}

fn truncated_library_is_passed_over_unopened() -> Outcome {
    let tree = Tree::new()?;
    let good = tree.library("good/lib/libamdhip64.so.7", &[])?;
    tree.truncated("cut/lib/libamdhip64.so.7", &good)?;
    let [attempts] = bare()?
        .env("ROCM_PATH", tree.at("cut"))
        .env("HIP_PATH", tree.at("good"))
        .ask(["hip attempts"])?;
    assert_says(&attempts, &["(ROCM_PATH): cut short", "(HIP_PATH): loaded"]);
    let path = format!("{}:{}", tree.at("cut/lib"), tree.at("good/lib"));
    assert_eq!(bare()?.env("LD_LIBRARY_PATH", path).ask(["hip load"])?, [good]);
    Ok(())
}

/// Each file is read, and then refused for its name, so that the system never opens one.
fn no_damage_to_a_library_makes_its_reader_panic() -> Outcome {
    let tree = Tree::new()?;
    let whole =
        std::fs::read(tree.compile("whole.so", HIP_7, "", &["-lm", "-Wl,-rpath,$ORIGIN/a:/b"])?)?;
    let step = |seed: usize| {
        let bytes = damaged(&whole, fastrand::Rng::with_seed(seed as u64));
        format!("hip kind {}", tree.file(&format!("{seed}/libamdhip64.so.6"), bytes).unwrap())
    };
    let steps: [_; 1000] = std::array::from_fn(step);
    let kinds = bare()?.ask(steps.each_ref().map(String::as_str))?;
    let read = kinds.iter().filter(|kind| *kind == "OtherMajor").count();
    assert!((50..900).contains(&read), "the damage must reach later steps too: {read}");
    Ok(())
}

/// Each copy is read for its toolkit, and then refused for the cut-off NVRTC beside it.
fn no_damage_to_a_table_of_symbols_makes_its_reader_panic() -> Outcome {
    let tree = Tree::new()?;
    let whole = tree.library("libcudnn_graph.so.9", &["cudnnGetCudartVersion"])?;
    tree.truncated("libnvrtc.so.13", &whole)?;
    tree.truncated("libnvrtc.so.12", &whole)?;
    let whole = std::fs::read(whole)?;
    let step = |seed: usize| {
        let bytes = damaged(&whole, fastrand::Rng::with_seed(seed as u64));
        format!("cudnn from {}", tree.file(&format!("{seed}.so"), bytes).unwrap())
    };
    let steps: [_; 500] = std::array::from_fn(step);
    let errors = bare()?.ask(steps.each_ref().map(String::as_str))?;
    let read = errors.iter().filter(|error| error.contains("libnvrtc.so")).count();
    assert!((50..450).contains(&read), "the damage must reach later steps too: {read}");
    Ok(())
}

fn other_major_in_the_process_is_named() -> Outcome {
    let tree = Tree::new()?;
    let own = tree.library_named("libamdhip64.so.6.4.43484", "libamdhip64.so.6", &[])?;
    let [_, error] = bare()?.ask([&format!("process open {own}"), "hip load"])?;
    assert_says(
        &error,
        &["Found HIP 6.4.43484", "`hip_43484`", &own, "(this process): of another major"],
    );
    Ok(())
}

fn toolkit_that_is_too_old_is_called_that() -> Outcome {
    let tree = Tree::new()?;
    for (subject, file) in [("cudart", "libcudart.so.10.2"), ("nvrtc", "libnvrtc.so.10.2")] {
        tree.file(&format!("lib64/{file}"), "")?;
        let [error] = bare()?.env("CUDA_PATH", tree.root()).ask([&format!("{subject} load")])?;
        assert_says(&error, &["Found CUDA 10", "The oldest that gpu-sys supports is CUDA 11"]);
        assert!(!error.contains("bindgen"), "{error}");
    }
    Ok(())
}
