//! The toolkit's link stub for the driver must never be taken for the driver.

use super::Gpu;
use crate::calls::assert_holds;
use crate::needs;
use gpu_sys::cuda::{CUDA_ERROR_STUB_LIBRARY, CUresult};
use harness::{Outcome, Trial};
use std::env;
use std::process::Command;

pub fn trials() -> Vec<Trial> {
    tests![real_driver_runs_with_the_stub_first_on_the_library_path]
}

fn real_driver_runs_with_the_stub_first_on_the_library_path() -> Outcome {
    let _gpu = Gpu::open()?;
    let stubs = needs::library("stubs", &gpu_sys::cudart::LIBRARY)?.path().with_file_name("stubs");
    let stub = stubs.join("libcuda.so");
    if !stub.exists() {
        return Err(needs::unmet("stubs", format!("the toolkit has no {}", stub.display())));
    }
    // SAFETY: this is NVIDIA's library, and that is the function's signature.
    let status = unsafe {
        libloading::Library::new(&stub)?.get::<unsafe extern "C" fn(u32) -> CUresult>("cuInit")?(0)
    };
    assert_eq!(status, CUDA_ERROR_STUB_LIBRARY);

    // Container builds often give the stub the driver's own name too.
    let renamed = tempfile::tempdir()?;
    std::os::unix::fs::symlink(&stub, renamed.path().join("libcuda.so.1"))?;
    let inherited = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    for folder in [stubs, renamed.path().to_owned()] {
        let path = env::join_paths([folder].into_iter().chain(env::split_paths(&inherited)))?;
        let mut child = Command::new(env::current_exe()?);
        child.args(["--exact", "gpu::driver::ptx_runs"]).env("LD_LIBRARY_PATH", path);
        assert_holds(child.env(needs::VARIABLE, "gpu").output()?.stdout, "ok. 1 passed");
    }
    Ok(())
}
