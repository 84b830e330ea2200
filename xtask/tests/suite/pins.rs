//! The libraries' pins, and the folders that they give.

use xtask::fetch::{self, library};
use xtask::harness::{Outcome, Trial};
use xtask::{process, scratch, tests, trial};

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![every_api_has_headers_and_a_library_to_load,];
    // One library for each layout.
    for (api, header) in
        [("cublas", "cublas_v2.h"), ("cudnn", "cudnn.h"), ("hipblas", "hipblas/hipblas.h")]
    {
        for source in library::headers(api).into_iter().map(|pinned| pinned.source) {
            let name = format!("{source}_has_all_that_its_header_includes");
            trials.push(trial!(name, move || includes_are_all_that_it_needs(source, header)));
        }
    }
    trials
}

fn every_api_has_headers_and_a_library_to_load() -> Outcome {
    assert!(library::apis().contains(&"cublas"));
    for api in library::apis() {
        assert!(!library::headers(api).is_empty(), "{api} has no headers");
        assert!(!library::loadable(api).is_empty(), "{api} has no library");
    }
    Ok(())
}

fn includes_are_all_that_it_needs(source: &str, header: &str) -> Outcome {
    let fetched = fetch::cached(source)?;
    let mut compiler = scratch::c_compiler()?;
    compiler.args(["-D__HIP_PLATFORM_AMD__", "-M", "-xc", "/dev/null", "-include", header]);
    for folder in fetched.includes() {
        assert!(folder.starts_with(fetched.dir()), "{}", folder.display());
        compiler.arg("-I").arg(folder);
    }
    let read = process::stdout(&mut compiler)?;
    assert!(!read.contains(" /usr/include/hip"), "{source} took the machine's HIP:\n{read}");
    Ok(())
}
