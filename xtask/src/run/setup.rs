//! What both commands get before they start.

use super::summary::Summary;
use crate::checkout;
use crate::fetch::{self, Fetched, system};
use std::process::Command;

/// NVIDIA's libraries, where no particular version is under test.
pub const CUDA: &str = "cuda-13.0";

const HIP: &str = "libamdhip64-dev";
const POCL: &str = "pocl-opencl-icd";
/// PoCL depends on a libclang, which serves bindgen too.
const PACKAGES: &[&str] = &[HIP, POCL, "ocl-icd-opencl-dev"];

pub struct Setup {
    cuda: Option<Fetched>,
    /// What was set up and so must work, by the names of `GPU_SYS_TEST_REQUIRE`.
    pub provided: Vec<&'static str>,
}

impl Setup {
    /// Gets what the default features use, and `more_packages`. What cannot be had is noted.
    pub fn get(summary: &mut Summary, more_packages: &[&str]) -> Self {
        let packages = [PACKAGES, more_packages].concat();
        summary.step("System packages", |_| system::install(&packages));
        let cuda = summary.step("NVIDIA's libraries", |_| fetch::get(CUDA));

        let (hip, pocl) = (system::is_installed(HIP), system::is_installed(POCL));
        let needs = [("hip", hip), ("hiprtc", hip), ("opencl", pocl), ("nvvm", cuda.is_some())];
        let provided = needs.into_iter().filter_map(|(need, met)| met.then_some(need)).collect();
        Self { cuda, provided }
    }

    /// Starts a program in the checkout. The user's variables stay, because they may be all that
    /// leads to an SDK or a driver.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(checkout()).envs(self.cuda.iter().flat_map(Fetched::variables));
        command
    }
}
