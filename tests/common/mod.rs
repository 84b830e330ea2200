//! What the test programs share.

#[macro_use]
pub mod calls;
pub mod needs;
#[cfg(feature = "cuda")]
#[allow(dead_code, reason = "only some programs use an NVIDIA GPU")]
pub mod nvidia_gpu;

use libtest_mimic::Arguments;
use std::process::ExitCode;

/// Runs one test at a time, so that the last name printed is that of a test that crashes.
pub fn run(trials: Vec<harness::Trial>) -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(1);
    libtest_mimic::run(&arguments, needs::trials().into_iter().chain(trials).collect()).exit_code()
}
