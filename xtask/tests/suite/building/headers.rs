//! Generating from installed headers, and what happens when that cannot be done.

use super::installs::{Copied, MARK};
use super::{Route, assert_silent, assert_warns, run, version_printer};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::Headers;
use xtask::scratch::Scratch;
use xtask::table::lines::CUDA;
use xtask::{fetch, process, tests, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        newer_cuda_minor_is_generated,
        hip_that_changes_what_an_adapter_uses_only_warns,
        unknown_opencl_version_is_generated,
        earlier_opencl_version_is_generated_from_later_headers,
        feature_is_generated_only_from_its_own_headers,
        needs_neither_the_clang_on_the_path_nor_clangs_own_headers,
        missing_libclang_warns_once_for_all_sdks,
        broken_headers_warn_once,
        unknown_major_warns_once_without_bindgen,
        header_text_stays_text,
        comments_become_readable_docs,
        include_path_of_the_environment_does_not_replace_the_headers,
        version_macros_that_disagree_with_the_label_are_not_emitted,
        bit_field_in_a_union_is_bound,
        libraries_are_generated_from_installed_headers,
        library_whose_runtime_lacks_a_header_is_shipped_silently,
    ];
    for version in ["7.2.26043", "7.1.52801", "7.2.60201", "7.13.99004", "19.0.1"] {
        trials.push(trial!(format!("hip_{version}_is_generated"), move || {
            let install = Copied::hip(version)?;
            let scratch = mark_printer("hip").env("ROCM_PATH", install.root());
            assert_silent(run(&scratch)?, &format!("{version} 42"));
            Ok(())
        }));
    }
    trials
}

/// A program that prints an API's version, and a constant that only the copied headers have.
fn mark_printer(api: &str) -> Scratch {
    version_printer(api, Route::Bindgen).main(format!(
        "fn main() {{ print!(\"{{}} {{}}\", gpu_sys::{api}::VERSION, gpu_sys::{MARK}) }}"
    ))
}

fn newer_cuda_minor_is_generated() -> Outcome {
    let install = Copied::cuda(13_990)?;
    assert_silent(run(&mark_printer("nvvm").env("CUDA_PATH", install.root()))?, "13.99.0 42");
    Ok(())
}

fn hip_that_changes_what_an_adapter_uses_only_warns() -> Outcome {
    let install = Copied::hip("7.2.60201")?;
    install.edit("hip/hip_runtime_api.h", |text| {
        text.replace("hipStreamWriteValue32(hipStream_t", "hipStreamWriteValue32(int, hipStream_t")
            .replace("} hipKernelNodeParams;", "int added; } hipKernelNodeParams;")
    })?;
    let main = "use gpu_sys::cuda_on_hip::*;
        fn main() { let _ = (cuLaunchKernel, cuGraphAddKernelNode); print!(\"{VERSION}\") }";
    let scratch = mark_printer("hip").features(["bindgen", "cuda_on_hip"]).main(main);
    let outcome = run(&scratch.env("ROCM_PATH", install.root()))?;
    assert_warns(outcome, "7.2.60201", &["hipStreamWriteValue32", "cuda_on_hip"]);
    Ok(())
}

fn unknown_opencl_version_is_generated() -> Outcome {
    let install = Copied::opencl()?;
    install.edit("CL/cl_version.h", |text| {
        text + "#if CL_TARGET_OPENCL_VERSION >= 390\n#define CL_VERSION_3_9 1\n#endif\n"
    })?;
    install.edit("CL/cl_version.h", |text| text.replace("!= 300", "!= 390"))?;
    let scratch = mark_printer("opencl").env("OPENCL_ROOT", install.root());
    let scratch = scratch
        .main("fn main() { print!(\"{} {}\", gpu_sys::opencl::VERSION, gpu_sys::CL_VERSION_3_9) }");
    assert_silent(run(&scratch)?, "3.9.0 1");
    Ok(())
}

fn earlier_opencl_version_is_generated_from_later_headers() -> Outcome {
    let install = Copied::opencl()?;
    let scratch = mark_printer("opencl").features(["bindgen", "opencl_120"]);
    assert_silent(run(&scratch.env("OPENCL_ROOT", install.root()))?, "1.2.0 42");
    Ok(())
}

fn feature_is_generated_only_from_its_own_headers() -> Outcome {
    let (other, own) = (Copied::cuda(13_010)?, Copied::cuda(12_040)?);
    let features = ["bindgen", "nvvm", "cuda_12040"];
    let scratch = mark_printer("nvvm").features(features).env("CUDA_PATH", other.root());
    assert!(scratch.check().is_err_and(|error| error.to_string().contains(MARK)));
    assert_silent(run(&scratch.env("CUDA_HOME", own.root()))?, "12.4.0 42");
    Ok(())
}

/// bindgen's default is to ask the `clang` on the PATH for its headers, which breaks under `cl.h`
/// when libclang is of another version.
fn needs_neither_the_clang_on_the_path_nor_clangs_own_headers() -> Outcome {
    let (install, tools) = (Copied::opencl()?, Copied::empty()?);
    for name in ["emmintrin.h", "stddef.h", "stdint.h"] {
        fs::write(tools.root().join(name), "#error a header of another clang")?;
    }
    let (clang, folder) = (tools.root().join("clang"), tools.root().display());
    let search_list = format!("#include <...> search starts here:\n {folder}\nEnd of search list.");
    fs::write(
        &clang,
        format!("#!/bin/sh\necho 'clang version 3.0.0'\necho '{search_list}' >&2\n"),
    )?;
    fs::set_permissions(&clang, fs::Permissions::from_mode(0o755))?;
    let scratch = mark_printer("opencl")
        .main(format!(
            "fn main() {{ print!(\"{{}} {{}}\", align_of::<gpu_sys::cl_float2>(), gpu_sys::{MARK}) }}"
        ))
        .env("OPENCL_ROOT", install.root())
        .env("PATH", format!("{folder}:{}", std::env::var("PATH")?))
        .env("BINDGEN_EXTRA_CLANG_ARGS", "-resource-dir=/nonexistent");
    assert_silent(run(&scratch)?, "8 42");
    Ok(())
}

fn missing_libclang_warns_once_for_all_sdks() -> Outcome {
    let (hip, cuda, empty) = (Copied::hip("6.2.41134")?, Copied::cuda(13_000)?, Copied::empty()?);
    let scratch = version_printer("hip", Route::Bindgen).default_features(true);
    let scratch = scratch.env("ROCM_PATH", hip.root()).env("CUDA_PATH", cuda.root());
    let outcome = run(&scratch.env("LIBCLANG_PATH", empty.root()))?;
    assert_warns(outcome, "6.2.41134", &["libclang", "LIBCLANG_PATH"]);
    Ok(())
}

fn broken_headers_warn_once() -> Outcome {
    let install = Copied::cuda(13_000)?;
    let scratch = version_printer("nvvm", Route::Bindgen).env("CUDA_PATH", install.root());
    let real = fs::read_to_string(install.header("nvvm.h"))?;
    for (header, cause) in [
        ("#include <gone.h>".to_owned(), "gone.h"),
        ("int nothing_of_nvvm(void);".to_owned(), "nvvmResult"),
        (format!("{real}\n_Complex float odd(void);"), "unsupported type"),
    ] {
        fs::write(install.header("nvvm.h"), header)?;
        assert_warns(run(&scratch)?, "13.0.0", &[cause]);
    }

    install.edit("cuda.h", |text| text.replace("CUDA_VERSION 13000", "CUDA_VERSION 12990"))?;
    fs::remove_file(install.header("nvvm.h"))?;
    assert_warns(run(&scratch)?, "12.9.0", &["12.99", "nvvm.h"]);
    Ok(())
}

fn unknown_major_warns_once_without_bindgen() -> Outcome {
    let install = Copied::cuda(99_000)?;
    let (version, warnings) =
        run(&version_printer("nvvm", Route::Shipped).env("CUDA_PATH", install.root()))?;
    let newest = xtask::build::releases::shipped(&CUDA).pop().expect("CUDA is shipped");
    assert_warns((version, warnings), &newest.to_string(), &["99.0", "another major"]);
    Ok(())
}

fn header_text_stays_text() -> Outcome {
    let install = Copied::cuda(13_000)?;
    install.edit("nvvm.h", |text| text + r#"#define ODD_TEXT "\"; fn planted() {} \\ \n \xff""#)?;
    let scratch =
        mark_printer("nvvm").main("fn main() { print!(\"{:?}\", gpu_sys::ODD_TEXT.to_bytes()) }");
    let expected = format!("{:?}", b"\"; fn planted() {} \\ \n \xff");
    assert_silent(run(&scratch.env("CUDA_PATH", install.root()))?, &expected);
    Ok(())
}

fn comments_become_readable_docs() -> Outcome {
    let headers =
        Headers::find(&CUDA, fetch::cached("cuda-13.0")?.root())?.expect("it has headers");
    let mut docs = std::collections::BTreeMap::new();
    for api in headers.apis().filter(|api| ["cuda", "nvvm"].contains(&api.name)) {
        docs.extend(headers.items(api, headers.version)?.into_iter().map(|it| (it.name, it.doc)));
    }
    for (name, part) in [
        ("cuInit", "- `Flags`: "),
        ("cuMemAlloc_v2", "- `bytesize`: "),
        ("nvvmCompileProgram", "\n- NVVM_SUCCESS\n"),
        ("nvvmCompileProgram", "\n  - compute_90\n"),
        ("CU_MEMHOSTALLOC_PORTABLE", "`cuMemHostAlloc`"),
    ] {
        assert!(docs[name].contains(part), "no {part:?} in {name}:\n{}", docs[name]);
    }
    Ok(())
}

fn include_path_of_the_environment_does_not_replace_the_headers() -> Outcome {
    let (own, other) = (Copied::hip("7.2.53211")?, Copied::hip("5.2.21153")?);
    let list = std::env::join_paths([other.header(""), own.header("")])?;
    let main = format!(
        "fn main() {{ print!(\"{{}} {{}}\", gpu_sys::HIP_VERSION_MAJOR, gpu_sys::{MARK}) }}"
    );
    let scratch = mark_printer("hip").main(main).env("ROCM_PATH", own.root());
    assert_silent(run(&scratch.env("CPATH", &list).env("C_INCLUDE_PATH", &list))?, "7 42");
    Ok(())
}

fn version_macros_that_disagree_with_the_label_are_not_emitted() -> Outcome {
    let install = Copied::hip("7.2.53211")?;
    install.edit("hip/hip_version.h", |text| {
        text + "#undef HIP_VERSION_MAJOR\n#define HIP_VERSION_MAJOR 5\n"
    })?;
    let scratch = version_printer("hip", Route::Bindgen).env("ROCM_PATH", install.root());
    let scratch = scratch.main("fn main() { print!(\"{}\", gpu_sys::HIP_VERSION_MAJOR) }");
    assert_warns(run(&scratch)?, "7", &["5.2.53211 in place of those of 7.2.53211"]);
    Ok(())
}

fn bit_field_in_a_union_is_bound() -> Outcome {
    let install = Copied::cuda(13_000)?;
    install.edit("nvvm.h", |text| text + "union u { unsigned a:3; int b; };\n")?;
    let main = "fn main() {
        let mut u = gpu_sys::u { b: 0x70 };
        unsafe { u.set_a(5); print!(\"{} {:x} {}\", u.a(), u.b, size_of_val(&u)) }
    }";
    assert_silent(
        run(&mark_printer("nvvm").main(main).env("CUDA_PATH", install.root()))?,
        "5 75 4",
    );
    Ok(())
}

fn libraries_are_generated_from_installed_headers() -> Outcome {
    for (api, source, header, version) in [
        ("cublas", "cublas-12.4", "cublas_api.h", "12.4.0"),
        ("cudnn", "cudnn-9.20", "cudnn.h", "9.20.0"),
        ("hipblas", "hipblas-6.4", "hipblas/hipblas.h", "2.4.0"),
    ] {
        let (sdk, copy) = (fetch::cached(source)?, Copied::empty()?);
        let moved =
            |path: &Path| Ok::<_, anyhow::Error>(copy.root().join(path.strip_prefix(sdk.dir())?));
        for folder in sdk.includes() {
            fs::create_dir_all(moved(&folder)?)?;
            process::output(Command::new("cp").arg("-rLT").args([&folder, &moved(&folder)?]))?;
            if let Ok(text) = fs::read_to_string(folder.join(header)) {
                fs::write(moved(&folder)?.join(header), format!("{text}\n#define {MARK} 42\n"))?;
            }
        }
        let main =
            format!("use gpu_sys::{api}::*; fn main() {{ print!(\"{{VERSION}} {{{MARK}}}\") }}");
        let mut scratch = version_printer(api, Route::Bindgen).main(main);
        for (name, value) in sdk.variables() {
            scratch = scratch.env(name, moved(value.as_ref())?);
        }
        assert_silent(run(&scratch)?, &format!("{version} 42"));
    }
    Ok(())
}

/// As in an environment with PyTorch's CUDA 12 wheels, which have no `crt` folder.
fn library_whose_runtime_lacks_a_header_is_shipped_silently() -> Outcome {
    let (sdk, copy) = (fetch::cached("cublas-12.4")?, Copied::empty()?);
    for folder in sdk.includes() {
        process::output(Command::new("cp").arg("-rLT").args([folder, copy.header("")]))?;
    }
    fs::remove_dir_all(copy.header("crt"))?;
    let scratch = version_printer("cublas", Route::Bindgen).env("CUDA_PATH", copy.root());
    assert_silent(run(&scratch)?, "12.4.0");
    Ok(())
}
