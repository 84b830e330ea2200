//! Tests that need an NVIDIA GPU. Each checks its numbers on the host.

mod compilers;
mod driver;
#[cfg(target_os = "linux")]
mod opengl;
#[cfg(feature = "cudart")]
mod runtime;
#[cfg(all(feature = "cudart", unix))]
mod stubs;

use crate::common::nvidia_gpu::*;
use harness::Trial;

pub fn trials() -> Vec<Trial> {
    let mut trials = driver::trials();
    trials.extend(compilers::trials());
    #[cfg(target_os = "linux")]
    trials.extend(opengl::trials());
    #[cfg(feature = "cudart")]
    trials.extend(runtime::trials());
    #[cfg(all(feature = "cudart", unix))]
    trials.extend(stubs::trials());
    trials
}
