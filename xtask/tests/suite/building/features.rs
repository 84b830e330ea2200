//! Every feature builds alone, and features add up.

use super::{assert_silent, run};
use crate::modules::skip_unless_heavy_or;
use xtask::build::releases::shipped;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::has_own_pins;
use xtask::scratch::Scratch;
use xtask::table::apis::{self, apis, lines};
use xtask::{tests, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        no_feature_builds,
        each_feature_turns_on_what_its_row_needs,
        two_crates_keep_their_own_versions_and_apis,
        versions_share_only_what_is_the_same,
        rustc_names_the_feature_that_is_off,
        each_module_is_a_file_of_short_lines,
        new_library_builds_with_an_old_toolkit,
    ];
    for line in lines().into_iter().filter(|line| line.numbered_by() == *line) {
        let versions = shipped(line);
        for &version in &versions {
            let feature = line.feature(version);
            // The others are built together, for the ABI check.
            let is_an_end = [versions.first(), versions.last()].contains(&Some(&version));
            trials.push(trial!(format!("{feature}_builds_alone"), move || {
                skip_unless_heavy_or(is_an_end)?;
                // A CUDA version turns on no API. The ABI tests cover the larger ones.
                let api = apis::of_line(line).next().expect("a line has an API");
                let (module, api) = (api.path_in(&feature), api.name);
                let features = [&*feature, if line.main_api.is_some() { &*feature } else { api }];
                let (major, minor, patch) = (version.major, version.minor, version.patch);
                let check = format!(
                    "gpu_sys::Version {{ major: {major}, minor: {minor}, patch: {patch} }}"
                );
                checks_without_an_sdk(
                    &features,
                    &format!(
                        "const _: () = assert!(matches!(gpu_sys::{module}::VERSION, {check}));\n\
                         const _: () = assert!(matches!(gpu_sys::{api}::VERSION, {check}));"
                    ),
                )
            }));
        }
    }
    for api in apis() {
        trials.push(trial!(format!("{}_builds_alone", api.name), move || {
            // The ones that turn another library on, or nothing at all, stand for the rest.
            let is_plain =
                api.needs.iter().all(|&name| !apis::named(name).is_some_and(has_own_pins));
            skip_unless_heavy_or(!has_own_pins(api) || api.needs.is_empty() || !is_plain)?;
            checks_without_an_sdk(&[api.name], &format!("pub use gpu_sys::{}::LIBRARY;", api.name))
        }));
    }
    trials
}

fn checks_without_an_sdk(features: &[&str], items: &str) -> Outcome {
    let scratch = Scratch::new("alone").default_features(false).features(features);
    let report =
        scratch.env("GPU_SYS_NO_DETECT", "1").main(format!("{items}\nfn main() {{}}")).check()?;
    assert!(!report.stderr.contains("warning"), "{}", report.stderr);
    Ok(())
}

fn each_feature_turns_on_what_its_row_needs() -> Outcome {
    let manifest = std::fs::read_to_string(xtask::checkout().join("Cargo.toml"))?;
    let manifest: toml::Table = manifest.parse()?;
    for api in apis() {
        let implied: Vec<String> = manifest["features"][api.name].clone().try_into()?;
        assert_eq!(implied, api.needs, "{}", api.name);
    }
    Ok(())
}

fn no_feature_builds() -> Outcome {
    checks_without_an_sdk(&[], "pub use gpu_sys::{Library, LoadError, Version};")
}

fn two_crates_keep_their_own_versions_and_apis() -> Outcome {
    let library_manifest = format!(
        "[package]\nname = \"library\"\nedition = \"2024\"\n[dependencies]\n\
         gpu-sys = {{ path = {:?}, default-features = false, \
         features = [\"hip_21153\", \"cuda_11080\", \"nvrtc\", \"nvjitlink\"] }}",
        xtask::checkout(),
    );
    let library = "
        pub use gpu_sys::cuda_11080::nvrtc;
        pub use gpu_sys::hip_21153 as hip;
        pub fn stream() -> hip::hipStream_t { hip::hipStreamPerThread }";
    let program = r#"
        fn main() {
            let stream: gpu_sys::hip_53211::hipStream_t = library::stream();
            let sizes = (size_of::<library::hip::hipDeviceProp_t>(), size_of::<gpu_sys::hipDeviceProp_t>());
            let selected = (gpu_sys::hip::VERSION, gpu_sys::nvrtc::VERSION, gpu_sys::opencl::VERSION);
            print!("{stream:?} {sizes:?} {} {} {} ", selected.0, selected.1, selected.2);
            print!("{} {}", library::hip::VERSION, library::nvrtc::VERSION);
        }"#;
    let scratch = Scratch::new("two-crates")
        .default_features(false)
        .features(["hip_53211", "cuda_12090", "opencl_120"])
        .manifest("library = { path = \"library\" }")
        .file("library/Cargo.toml", library_manifest)
        .file("library/src/lib.rs", library)
        .main(program);
    assert_silent(run(&scratch)?, "0x2 (792, 1472) 7.2.53211 12.9.0 1.2.0 5.2.21153 11.8.0");
    Ok(())
}

fn versions_share_only_what_is_the_same() -> Outcome {
    let program = r#"
        use gpu_sys::{hip_43484 as six, hip_51831 as seven, hip_53211 as newest};
        fn is_one<A, B>(a: A, b: B) -> bool {
            std::any::type_name_of_val(&a) == std::any::type_name_of_val(&b)
        }
        fn main() {
            let same = [
                is_one(six::dim3::default(), newest::dim3::default()),
                is_one(seven::hipInit, newest::hipInit),
            ];
            let different = [
                is_one(six::hipMemAllocationProp::default(), seven::hipMemAllocationProp::default()),
                // Its own text is the same, and a struct inside it is not.
                is_one(six::hipMemAllocNodeParams::default(), gpu_sys::hip_31921::hipMemAllocNodeParams::default()),
                // It calls another library.
                is_one(six::hipInit, newest::hipInit),
                // One of the two is translated.
                is_one(seven::hipDeviceGetAttribute, newest::hipDeviceGetAttribute),
            ];
            print!("{same:?} {different:?}");
        }"#;
    let scratch = Scratch::new("shared-items")
        .default_features(false)
        .features(["hip_31921", "hip_43484", "hip_51831", "hip_53211"])
        .main(program);
    assert_silent(run(&scratch)?, "[true, true] [false, false, false, false]");
    Ok(())
}

fn without_an_sdk(features: &[&str]) -> Scratch {
    Scratch::new("user").default_features(false).features(features).env("GPU_SYS_NO_DETECT", "1")
}

fn rustc_names_the_feature_that_is_off() -> Outcome {
    let paths = ["cublas", "hip_43484", "cuda_13000::nvrtc", "hip_portable::cuda_on_hip"];
    let main = paths.map(|path| format!("use gpu_sys::{path} as _;\n")).concat() + "fn main() {}";
    let scratch = without_an_sdk(&["nvvm", "cuda_13000", "hip_portable"]).main(main);
    let error = format!("{:?}", scratch.check().expect_err("the features are off"));
    for feature in paths.iter().filter_map(|path| path.rsplit("::").next()) {
        assert!(error.contains(&format!("gated behind the `{feature}` feature")), "{error}");
    }
    Ok(())
}

fn each_module_is_a_file_of_short_lines() -> Outcome {
    let _lock = xtask::scratch::lock()?;
    let report = without_an_sdk(&["hip", "cuda_on_hip", "nvrtc", "cuda_13000"]).check()?;
    for module in ["modules", "libraries", "hip", "cuda_on_hip/cudart", "cuda_13000/nvrtc"] {
        let source = std::fs::read_to_string(report.out_dir.join(format!("{module}.rs")))?;
        assert!(source.lines().all(|line| line.len() <= 1000), "{module}");
    }
    Ok(())
}

fn new_library_builds_with_an_old_toolkit() -> Outcome {
    let scratch = without_an_sdk(&["hipblas", "hip_21153"]).env("GPU_SYS_HIPBLAS_VERSION", "3.2");
    let main = "const _: () = assert!(gpu_sys::hipblas::VERSION.major == 3); fn main() {}";
    scratch.main(main).check().map(drop)
}
