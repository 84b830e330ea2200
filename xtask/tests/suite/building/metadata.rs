//! What dependents' build scripts are told, and what the linker is.

use super::installs::Copied;
use super::{Route, assert_silent, run, version_printer};
use std::fs;
use xtask::build::releases::shipped;
use xtask::harness::{Outcome, Trial};
use xtask::scratch::{self, Report, Scratch};
use xtask::table::lines::HIP;
use xtask::{fetch, tests};

pub fn trials() -> Vec<Trial> {
    tests![
        version_headers_and_libraries_come_from_one_install,
        toolkits_library_folder_is_not_nvvms,
        install_of_another_major_is_not_announced,
        line_break_in_a_path_starts_no_directive,
        dependent_gates_its_code_on_the_version,
        cross_build_takes_the_targets_libraries,
        cross_build_for_windows_ignores_unix_folders,
    ]
}

/// A program that prints the `DEP_GPU_SYS_HIP_*` variables that its build script got.
fn metadata_printer() -> Scratch {
    let script = r#"
        fn main() {
            let get = |name| std::env::var(format!("DEP_GPU_SYS_HIP_{name}")).unwrap_or("-".into());
            println!("cargo::rustc-env=SEEN={}", ["VERSION", "INCLUDE", "LIB_DIR"].map(get).join("|"));
        }"#;
    version_printer("hip", Route::Shipped)
        .file("build.rs", script)
        .main(r#"fn main() { print!("{}", env!("SEEN")) }"#)
}

/// What gpu-sys's build script printed. Hold the scratch lock.
fn directives(report: &Report) -> std::io::Result<String> {
    fs::read_to_string(report.out_dir.with_file_name("output"))
}

/// Another install comes later in the search, whether or not the machine has one in `/usr`.
fn version_headers_and_libraries_come_from_one_install() -> Outcome {
    let (first, second) = (Copied::hip("7.2.53211")?, Copied::hip("5.2.21153")?);
    first.touch("lib/libamdhip64.so.7")?;
    second.touch("lib/libamdhip64.so.5")?;
    let scratch = metadata_printer().env("ROCM_PATH", first.root()).env("HIP_PATH", second.root());
    assert_silent(
        run(&scratch)?,
        &format!("7.2.53211|{0}/include|{0}/lib", first.root().display()),
    );
    Ok(())
}

fn toolkits_library_folder_is_not_nvvms() -> Outcome {
    let (_lock, install) = (scratch::lock()?, Copied::cuda(13_000)?);
    install.touch("nvvm/lib64/libnvvm.so.4")?;
    install.touch("lib64/libcudart.so.13")?;
    let report =
        version_printer("nvvm", Route::Shipped).env("CUDA_PATH", install.root()).check()?;
    let expected = format!("cuda_lib_dir={}/lib64\n", install.root().display());
    assert!(directives(&report)?.contains(&expected));
    Ok(())
}

fn install_of_another_major_is_not_announced() -> Outcome {
    let install = Copied::hip("5.2.21153")?;
    let scratch = metadata_printer().features(["hip_41134"]).env("ROCM_PATH", install.root());
    assert!(!run(&scratch)?.0.contains(&*install.root().to_string_lossy()));

    let unknown = Copied::hip("19.0.1")?;
    assert!(run(&metadata_printer().env("ROCM_PATH", unknown.root()))?.0.ends_with("|-|-"));
    Ok(())
}

fn line_break_in_a_path_starts_no_directive() -> Outcome {
    let (_lock, install) = (scratch::lock()?, Copied::hip("6.2.41134")?);
    let odd = install.root().join("a\ncargo::rustc-cfg=planted");
    fs::create_dir(&odd)?;
    fs::rename(install.header(""), odd.join("include"))?;
    let report = metadata_printer().env("ROCM_PATH", odd).check()?;
    let directives = directives(&report)?;
    assert!(
        directives.contains("hip_version=6.2.41134") && !directives.contains("planted"),
        "{directives}"
    );
    assert_eq!(report.warnings.len(), 1, "{:?}", report.warnings);
    Ok(())
}

fn dependent_gates_its_code_on_the_version() -> Outcome {
    let example = xtask::checkout().join("examples/gated-crate");
    let mut scratch = version_printer("hip", Route::Shipped);
    for name in ["build.rs", "src/main.rs"] {
        scratch = scratch.file(name, fs::read_to_string(example.join(name))?);
    }
    for (version, by) in [("5.7.31921", "PCI address"), ("6.1.40091", "UUID")] {
        scratch = scratch.env("GPU_SYS_HIP_VERSION", version);
        let output = run(&scratch)?.0;
        assert!(
            output.starts_with(&format!("HIP {version} identifies devices by {by}")),
            "{output}"
        );
    }
    Ok(())
}

fn cross_build_takes_the_targets_libraries() -> Outcome {
    let (_lock, install) = (scratch::lock()?, Copied::cuda(13_000)?);
    let (for_host, for_target) = (fetch::cached("cuda-13.0")?, fetch::cached("cuda-13.0-aarch64")?);
    let host_install = Copied::empty()?;
    for (from, folder) in [
        (&for_host, host_install.root().join("lib")),
        (&for_host, install.root().join("targets/x86_64-linux/lib")),
        (&for_target, install.root().join("targets/sbsa-linux/lib")),
    ] {
        fs::create_dir_all(&folder)?;
        std::os::unix::fs::symlink(
            from.root().join("lib/libnvvm.so.4"),
            folder.join("libnvvm.so.4"),
        )?;
    }
    let report = version_printer("nvvm", Route::Shipped)
        .sdk(&fetch::cached("rust-cross")?)
        .target("aarch64-unknown-linux-gnu")
        .env("GPU_SYS_LINK", "nvvm")
        .env("CUDA_PATH", host_install.root())
        .env("CUDA_HOME", install.root())
        .check()?;
    let directives = directives(&report)?;
    let folders: Vec<_> = directives
        .lines()
        .filter_map(|it| it.strip_prefix("cargo::rustc-link-search=native="))
        .collect();
    assert_eq!(folders, [install.root().join("targets/sbsa-linux/lib").to_string_lossy()]);
    Ok(())
}

fn cross_build_for_windows_ignores_unix_folders() -> Outcome {
    let _lock = scratch::lock()?;
    let scratch = version_printer("hip", Route::Shipped).sdk(&fetch::cached("rust-cross")?);
    let report = scratch.target("x86_64-pc-windows-msvc").check()?;
    let directives = directives(&report)?;
    let newest = shipped(&HIP).pop().expect("HIP is shipped");
    assert!(directives.contains(&format!("hip_version={newest}")), "{directives}");
    assert!(!directives.contains("=/usr"), "{directives}");
    Ok(())
}
