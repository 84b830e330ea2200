//! What both commands get before they start.

use super::summary::Summary;
use crate::checkout;
use crate::discovery::machine::Machine;
use crate::discovery::places::Finder;
use crate::discovery::target::Target;
use crate::fetch::{self, Fetched, system};
use crate::table::apis::apis;
use crate::table::lines;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// NVIDIA's libraries, where no particular version is under test.
pub const CUDA: &str = "cuda-13.0";

/// What the examples and the quick tests are built with, so that they share one build.
pub const FEATURES: &str = "--features=cuda,cudart,nvrtc";

const HIP: &str = "libamdhip64-dev";
const POCL: &str = "pocl-opencl-icd";
/// PoCL depends on a libclang, which serves bindgen too.
const PACKAGES: &[&str] = &[POCL, "ocl-icd-opencl-dev"];

pub struct Setup {
    cuda: Option<Fetched>,
    /// What was set up and so must work, by the names of `GPU_SYS_TEST_REQUIRE`.
    pub provided: Vec<&'static str>,
}

impl Setup {
    /// Gets what the default features use, and `more_packages`. What cannot be had is noted.
    pub fn get(summary: &mut Summary, more_packages: &[&str]) -> Self {
        let mut packages = [PACKAGES, more_packages].concat();
        match hip_from_elsewhere() {
            Some(root) => println!("Using the HIP in {}", root.display()),
            None => packages.push(HIP),
        }
        summary.step("System packages", |_| system::install(&packages));
        let cuda = summary.step("NVIDIA's libraries", |_| fetch::get(CUDA));

        let (hip, pocl) = (system::is_installed(HIP), system::is_installed(POCL));
        let needs = [
            ("hip", hip),
            ("hiprtc", hip),
            ("opencl", pocl),
            ("nvvm", cuda.is_some()),
            ("nvrtc", cuda.is_some()),
        ];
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

/// A HIP that Debian's would compete with. One in `/usr` is the system's own, and may lack headers.
fn hip_from_elsewhere() -> Option<PathBuf> {
    let target = Target::RUNNING;
    let machine = Machine { target, variable: &|name| env::var_os(name), root: Path::new("/") };
    let runtime = &apis().find(|api| api.line() == &lines::HIP)?.libraries[0];
    let finder = Finder { machine, vendor: lines::HIP.vendor, libraries: &[] };
    finder
        .installs()
        .into_iter()
        .filter(|install| {
            !install.root.starts_with("/usr/lib")
                && !["/", "/usr"].map(Path::new).contains(&&*install.root)
        })
        .find(|install| {
            !runtime.files_of_any_major(target.os, &install.library_folders()).is_empty()
        })
        .map(|install| install.root)
}
