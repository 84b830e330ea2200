//! `cargo xtask abi`: checks the bindings that a user's build gets against that user's headers.

use super::{Bindings, Platform, Subject};
use crate::import::headers::Headers;
use crate::scratch::Scratch;
use crate::sdk::Sdk;
use crate::sdk::discovery::{Machine, Stage};
use crate::sdk::target::Target;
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
        for sdk in Sdk::ALL {
            let Some((root, headers)) = self.find(sdk)? else { continue };
            println!("{} {} in {}", sdk.title(), sdk.spell(headers.version), root.display());
            user = user.env(sdk.layout().variables[0], root);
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
    fn find(&self, sdk: Sdk) -> Result<Option<(PathBuf, Headers)>> {
        let roots = match &self.root {
            Some(root) => vec![path::absolute(root)?],
            None => installed(sdk),
        };
        for root in roots {
            if let Some(headers) = Headers::find(sdk, &root)? {
                return Ok(Some((root, headers)));
            }
        }
        Ok(None)
    }
}

fn installed(sdk: Sdk) -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name);
    let machine = Machine { target: Target::RUNNING, variable: &variable, root: Path::new("/") };
    let stages = [Stage::Variables, Stage::Environment, Stage::Defaults];
    let places = stages.into_iter().flat_map(|stage| machine.places(sdk, stage));
    places.flat_map(|place| place.installs.unwrap_or_default()).map(|it| it.root).collect()
}
