//! `cargo xtask abi`: checks the bindings that a user's build gets against that user's headers.

use super::{Bindings, Platform, Subject};
use crate::discovery::line::Line;
use crate::discovery::machine::Machine;
use crate::discovery::places::Finder;
use crate::discovery::target::Target;
use crate::import::headers::Headers;
use crate::scratch::Scratch;
use crate::table::apis::lines;
use anyhow::{Result, bail, ensure};
use std::env;
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Abi {
    /// The SDK's folder, as ROCM_PATH, CUDA_PATH or OPENCL_ROOT would name it
    /// [default: every SDK that a build finds]
    pub root: Option<PathBuf>,
    /// Check what a build without the feature `bindgen` gets
    #[arg(long)]
    pub shipped: bool,
}

impl Abi {
    pub fn run(&self) -> Result<()> {
        let mut user = Scratch::new("abi-user").default_features(!self.shipped);
        let mut subjects = Vec::new();
        for line in lines() {
            let Some((root, headers)) = self.find(line)? else { continue };
            println!("{} {} in {}", line.title, line.spell(headers.version), root.display());
            user = user.env(line.vendor.variables[0], root);
            subjects.extend(headers.apis().map(|api| Subject::selected(api, &headers)));
        }
        if subjects.is_empty() {
            let place = self.root.as_ref().map_or("this machine".into(), |it| it.to_string_lossy());
            bail!("{place} holds no HIP, CUDA or OpenCL headers");
        }
        let bindings =
            Bindings::build(user.features(subjects.iter().map(|it| it.api.name)), Platform::Host)?;
        for warning in bindings.log.lines().filter(|line| line.starts_with("warning")) {
            eprintln!("{warning}");
        }
        let mut mismatches = 0;
        for subject in subjects {
            let report = subject.check(&bindings)?;
            println!("{report}");
            mismatches += report.mismatches.len();
        }
        ensure!(mismatches == 0, "the bindings differ from the headers in {mismatches} places");
        Ok(())
    }

    /// The first install that has the SDK's headers.
    fn find(&self, line: &'static Line) -> Result<Option<(PathBuf, Headers)>> {
        let roots = match &self.root {
            Some(root) => vec![path::absolute(root)?],
            None => installed(line),
        };
        for root in roots {
            if let Some(headers) = Headers::find(line, &root)? {
                return Ok(Some((root, headers)));
            }
        }
        Ok(None)
    }
}

fn installed(line: &'static Line) -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name);
    let machine = Machine { target: Target::RUNNING, variable: &variable, root: Path::new("/") };
    let finder = Finder { machine, vendor: line.vendor, libraries: &[] };
    finder.installs().into_iter().map(|install| install.root).collect()
}
