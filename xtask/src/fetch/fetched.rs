//! An unpacked source, and how to start a program under it.

use super::apt;
use super::pins::{Origin, Pin};
use crate::process;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A source that is on this machine.
#[derive(Clone, Debug)]
pub struct Fetched {
    pin: Pin,
    dir: PathBuf,
    root: PathBuf,
}

impl Fetched {
    pub(super) fn new(pin: Pin, dir: PathBuf) -> Self {
        // Collecting drops the trailing slash that joining an empty path leaves.
        let root = dir.join(&pin.layout.into).join(&pin.layout.root).components().collect();
        Self { pin, dir, root }
    }

    pub fn name(&self) -> &'static str {
        self.pin.name
    }

    /// `target/sdk/<name>`. For CUDA it serves as a `VIRTUAL_ENV`.
    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The value for `CUDA_PATH`, `ROCM_PATH`, `OPENCL_ROOT`, `PYTHONPATH` or `CONDA_PREFIX`.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The variables that select this source.
    pub fn variables(&self) -> Vec<(&'static str, OsString)> {
        let names = self.pin.layout.variables.iter();
        let mut variables: Vec<_> = names.map(|name| (&**name, self.root().into())).collect();
        if self.pin.layout.programs {
            let mut path = self.root.join("bin").into_os_string();
            path.extend([":".into(), env::var_os("PATH").unwrap_or_default()]);
            variables.push(("PATH", path));
        }
        variables
    }

    /// Starts `program` under this source, in an otherwise clean environment.
    ///
    /// Libraries of another Debian suite need that suite's dynamic loader. `program` must then be
    /// a path, and its `current_exe()` is the loader.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut words = self.launcher();
        words.push(program.as_ref().to_owned());
        let mut command = process::clean(&words[0]);
        command.args(&words[1..]).envs(self.variables());
        command
    }

    fn launcher(&self) -> Vec<OsString> {
        match &self.pin.source.from {
            Origin::Apt(debs) if !debs.libraries.is_empty() => {
                let libraries = self.dir.join(apt::LIBRARIES);
                let loader = libraries.join("ld-linux-x86-64.so.2");
                vec![loader.into(), "--library-path".into(), libraries.into()]
            }
            _ => Vec::new(),
        }
    }
}
