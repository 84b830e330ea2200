//! The bindgen route on current headers, and on some changed as a vendor might change them.

use super::Shared;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use xtask::abi::{Bindings, Platform, Report, Subject};
use xtask::discovery::line::Line;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::scratch::{self, Scratch};
use xtask::table::lines::{CUDA, HIP, OPENCL};
use xtask::{fetch, process, tests, trial};

pub fn trials(generated: &Shared<Vec<Report>>) -> Vec<Trial> {
    let mut trials = tests![comments_make_no_doctest_and_no_warning, asm_label_fails_generation];
    for (name, api, items) in [
        (
            "inline_forwarders_and_other_new_forms_are_exact",
            "hip",
            ["hipGetDeviceProperties", "hipNotify"],
        ),
        (
            "current_opencl_headers_are_exact_with_their_beta_extensions",
            "opencl",
            ["clCreateCommandBufferKHR_fn", "clSetContentSizeBufferPoCL_fn"],
        ),
    ] {
        let generated = generated.clone();
        trials.push(trial!(name, move || {
            let report = generated.get()?.iter().find(|it| it.api.name == api);
            let report = report.context("a header is missing")?;
            ensure!(report.mismatches.is_empty(), "{report}");
            ensure!(
                items.iter().all(|&it| report.items.contains(it)),
                "{items:?} are not all there"
            );
            Ok(())
        }));
    }
    trials
}

/// An SDK with the headers of `source`, one of which is edited.
pub fn edited(source: &str, header: &str, edit: impl Fn(String) -> String) -> Result<TempDir> {
    let (includes, root) = (fetch::cached(source)?.root().join("include"), tempfile::tempdir()?);
    process::output(Command::new("cp").arg("-r").arg(includes).arg(root.path()))?;
    let header = root.path().join("include").join(header);
    let original = fs::read_to_string(&header)?;
    let text = edit(original.clone());
    ensure!(text != original, "the edit changed nothing");
    fs::write(header, text)?;
    Ok(root)
}

fn user(api: &str, line: &'static Line, root: &Path) -> Scratch {
    let user = Scratch::new("odd-headers").default_features(false).features([api, "bindgen"]);
    user.env(line.vendor.variables[0], root)
}

/// Checks one build from edited HIP headers, and from current OpenCL headers.
pub fn check_generated() -> Result<Vec<Report>> {
    let opencl = fetch::cached("opencl-2025.07")?;
    let root = edited("hip-7.2", "hip/hip_runtime_api.h", |text| {
        text.replace("#define hipGetDeviceProperties hipGetDevicePropertiesR0600", "").replace(
            "hipError_t hipGetDeviceProperties(hipDeviceProp_t* prop, int deviceId);",
            "hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t* prop, int deviceId);\n\
             static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* prop, int id) {\n\
                 return hipGetDevicePropertiesR0600(prop, id);\n\
             }",
        ) + include_str!("programs/odd_declarations.h")
    })?;
    let bindings = Bindings::build(
        user("hip", &HIP, root.path()).features(["hip", "opencl", "bindgen"]).sdk(&opencl),
        Platform::Host,
    )?;
    // A warning would mean shipped bindings, which have the name already.
    ensure!(!bindings.log.contains("warning"), "{}", bindings.log);
    let mut reports = Vec::new();
    for (line, root) in [(&HIP, root.path()), (&OPENCL, opencl.root())] {
        let headers = Headers::find(line, root)?.context("there are no headers")?;
        for api in headers.apis() {
            reports.push(Subject::selected(api, &headers).check(&bindings)?);
        }
    }
    Ok(reports)
}

fn comments_make_no_doctest_and_no_warning() -> Outcome {
    let hostile = include_str!("programs/hostile_comments.h").replace("{CR}", "\r");
    let root = edited("cuda-13.0", "nvvm.h", |text| text + &hostile)?;
    let _lock = scratch::lock()?;
    let mut cargo = user("nvvm", &CUDA, root.path());
    cargo = cargo.arg("--package=gpu-sys").arg("--no-deps");
    let log = String::from_utf8(process::output(&mut cargo.cargo("doc")?)?.stderr)?;
    ensure!(!log.contains("warning"), "{log}");

    let pages = [
        ("fn.nvvmFenced", "FENCED"),
        ("fn.nvvmIndented", "INDENTED"),
        ("fn.nvvmQuoted", "QUOTED"),
        ("fn.nvvmReturned", "RETURNED"),
        ("constant.NVVM_ABOVE", "MACRO"),
        ("constant.NVVM_BESIDE", "BESIDE "),
        ("struct.nvvmCommented", "FIELD"),
        ("fn.nvvmCompileProgram", "Parameters"),
    ];
    for (page, word) in pages {
        let html = fs::read_to_string(
            scratch::target_dir().join(format!("doc/gpu_sys/nvvm/{page}.html")),
        )?;
        ensure!(html.contains(word), "{page} lacks its comment");
        // rustdoc gives this class to the blocks that it would run.
        ensure!(!html.contains("rust-example-rendered"), "{page} has a doctest:\n{html}");
    }
    Ok(())
}

fn asm_label_fails_generation() -> Outcome {
    let label = "int nvvmMoved(void) __asm__(\"nvvmMoved_v2\");\n";
    let root = edited("cuda-13.0", "nvvm.h", |text| text + label)?;
    let headers = Headers::find(&CUDA, root.path())?.context("the copy has no headers")?;
    let api = headers.apis().find(|api| api.name == "nvvm").context("the copy lacks nvvm.h")?;
    let error = headers.items(api, headers.version).err().context("the label was ignored")?;
    ensure!(error.to_string().contains("`nvvmMoved` has a symbol of another name"), "{error}");
    Ok(())
}
