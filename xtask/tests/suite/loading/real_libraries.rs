//! The vendors' compute libraries, found with no library path.

use super::assert_says;
use super::probe::{self, Steps};
use super::tree::Tree;
use anyhow::{Result, anyhow};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use xtask::harness::{Outcome, Trial, skip};
use xtask::scratch::{Built, Scratch};
use xtask::{fetch, process, tests, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        cudnn_keeps_to_its_own_parts,
        cudnn_without_a_part_lacks_only_its_functions,
        cublas_and_its_cublaslt_stay_together,
        major_is_settled_by_the_only_toolkit,
        nvrtcs_run_path_does_not_lead_to_the_working_directory,
        generator_is_not_destroyed_without_a_device,
        hipblaslt_makes_no_handle_without_a_device
    ];
    for (api, source, version) in [
        ("cublas", "cublas-13.0-lib", "13.1.0"),
        ("cufft", "cufft-13.0-lib", "12.0.0"),
        ("cudnn", "cudnn-9.20-lib", "9.20.0"),
    ] {
        trials.push(trial!(format!("{api}_loads_from_its_wheel"), move || loads(
            api, source, version
        )));
    }
    trials
}

fn probe() -> Result<&'static Built> {
    static PROBE: LazyLock<Result<Built>> = LazyLock::new(|| {
        let subjects = "cublas: library(cublas), cufft: library(cufft), cudnn: library(cudnn)";
        probe::scratch(&["cublas", "cufft", "cudnn_9_20", "cuda_13000"], subjects).build()
    });
    PROBE.as_ref().map_err(|error| anyhow!("{error:?}"))
}

fn loads(api: &str, source: &str, version: &str) -> Outcome {
    let sdk = fetch::cached(source)?;
    let toolkit = sdk.dir().join("lib/python3.11/site-packages/nvidia/cu13");
    for (name, folder) in [("VIRTUAL_ENV", sdk.dir()), ("CUDA_PATH", &toolkit)] {
        let steps = [&*format!("{api} load"), &format!("{api} version")];
        let [file, found] = probe()?.command().env(name, folder).ask(steps)?;
        assert!(Path::new(&file).starts_with(sdk.dir()) && found == version, "{file} {found}");
    }
    Ok(())
}

fn cudnn_keeps_to_its_own_parts() -> Outcome {
    let (sdk, tree) = (fetch::cached("cudnn-9.20-lib")?, Tree::new()?);
    for entry in fs::read_dir(sdk.root().join("lib"))? {
        tree.library(&entry?.file_name().to_string_lossy(), &[])?;
    }
    // cuDNN opens these two by their bare names, once it has a device.
    let [heuristic, engines] =
        ["heuristic", "engines_precompiled"].map(|it| format!("process open libcudnn_{it}.so.9"));
    let mut probe = probe()?.command();
    probe.env("VIRTUAL_ENV", sdk.dir()).env("LD_LIBRARY_PATH", tree.root());
    let ([version, ..], opened) = probe.watch(["cudnn version", &heuristic, &engines])?;
    assert_eq!((&*version, opened), ("9.20.0", vec![]));
    Ok(())
}

fn cudnn_without_a_part_lacks_only_its_functions() -> Outcome {
    let (wheel, tree) = (fetch::cached("cudnn-9.20-lib")?.root().join("lib"), Tree::new()?);
    for name in ["libcudnn.so.9", "libcudnn_graph.so.9", "libcudnn_cnn.so.9"] {
        fs::copy(wheel.join(name), tree.prepare(&format!("lib/{name}"))?)?;
    }
    let steps =
        ["cudnn version", "cudnn has cudnnBackendFinalize", "cudnn has cudnnCreateRNNDescriptor"];
    assert_eq!(
        probe()?.command().env("CUDNN_PATH", tree.root()).ask(steps)?,
        ["9.20.0", "true", "false"]
    );
    Ok(())
}

fn cublas_and_its_cublaslt_stay_together() -> Outcome {
    let (sdk, tree) = (fetch::cached("cublas-13.0-lib")?, Tree::new()?);
    let [blas, lt] =
        ["libcublas.so.13", "libcublasLt.so.13"].map(|it| sdk.root().join("lib").join(it));
    let copy = tree.copy("lib/libcublas.so.13", &blas)?;
    let cut = tree.truncated("lib/libcublasLt.so.13", &copy)?;
    let [error] =
        probe()?.command().env("CUDA_HOME", sdk.root()).ask([&format!("cublas from {copy}")])?;
    assert_says(&error, &["it needs", &cut, "cut short"]);

    tree.library("lib/libcublasLt.so.13", &[])?;
    let steps = [&format!("process open {}", lt.display()), "cublas load"];
    let [_, loaded] = probe()?.command().env("CUDA_HOME", tree.root()).ask(steps)?;
    assert_eq!(Path::new(&loaded).canonicalize()?, blas.canonicalize()?);
    Ok(())
}

fn major_is_settled_by_the_only_toolkit() -> Outcome {
    let mut probe = crate::search::probe::bare()?;
    probe.env("VIRTUAL_ENV", fetch::cached("cuda-12.9")?.dir());
    assert_eq!(probe.ask(["nvvm version", "cudart@any version"])?, ["2.0.0", "12.9.0"]);
    Ok(())
}

fn nvrtcs_run_path_does_not_lead_to_the_working_directory() -> Outcome {
    let (mut probe, tree) = (crate::search::probe::bare()?, Tree::new()?);
    tree.library("librt.so.1", &[])?;
    probe.current_dir(tree.root()).env("VIRTUAL_ENV", fetch::cached("cuda-12.9")?.dir());
    assert_eq!(probe.watch(["nvrtc@12 version"])?, (["12.9.0".to_owned()], vec![]));
    Ok(())
}

fn generator_is_not_destroyed_without_a_device() -> Outcome {
    let calls = "assert_eq!(hiprandCreateGenerator(&mut handle, HIPRAND_RNG_PSEUDO_DEFAULT), 0);
        assert_ne!(hiprandDestroyGenerator(handle), 0);
        assert_ne!(rocrand_destroy_generator(handle), 0);";
    is_refused_without_a_device("hiprand", "hiprandDestroyGenerator", calls)
}

fn hipblaslt_makes_no_handle_without_a_device() -> Outcome {
    is_refused_without_a_device(
        "hipblaslt",
        "hipblasLtCreate",
        "assert_ne!(hipblasLtCreate(&mut handle), 0);",
    )
}

fn is_refused_without_a_device(api: &str, function: &str, calls: &str) -> Outcome {
    let main = format!(
        "use gpu_sys::{api}::*;
    fn main() {{
        let (mut count, mut handle) = (0, std::ptr::null_mut());
        unsafe {{
            if hipGetDeviceCount(&mut count) == hipSuccess {{ return }}
            {calls}
        }}
        print!(\"{{}}\", LIBRARY.explain({function:?}).unwrap());
    }}"
    );
    let sdk = fetch::cached(&format!("{api}-7.2-lib"))?;
    let built = Scratch::new("deviceless")
        .default_features(false)
        .features([api])
        .sdk(&sdk)
        .main(main)
        .build()?;
    let explanation = process::stdout(&mut sdk.command(&built.executable))?;
    if explanation.is_empty() {
        return skip("needs a machine without an AMD GPU");
    }
    assert_says(&explanation, &["is refused", "without a device"]);
    Ok(())
}
