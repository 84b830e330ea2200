//! Builds the root package's tests and examples, to be started without cargo.

use crate::{checkout, process};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The features of all of NVIDIA's APIs.
pub const NVIDIA: &str = "cuda,cudart,nvvm,nvrtc,nvjitlink";

/// Executables and shared libraries by their targets' names. The next build may overwrite an example.
pub struct Programs(BTreeMap<String, PathBuf>);

impl Programs {
    /// Builds with the shipped bindings and only these features. A target is an argument such as
    /// `--test=runtimes`.
    pub fn shipped(features: &str, targets: &[&str]) -> Result<Self> {
        let arguments = [&["--no-default-features", "--features", features], targets].concat();
        Self::build(process::workspace_cargo(), &arguments)
    }

    pub fn build(mut cargo: Command, arguments: &[&str]) -> Result<Self> {
        cargo.args(["build", "--message-format=json-render-diagnostics"]).args(arguments);
        let output = cargo.current_dir(checkout()).stderr(Stdio::inherit()).output();
        let output = output.with_context(|| process::cannot_start(&cargo))?;
        ensure!(output.status.success(), "`cargo build {}` failed", arguments.join(" "));
        let mut programs = BTreeMap::new();
        for message in Message::parse_stream(output.stdout.as_slice()) {
            if let Message::CompilerArtifact(artifact) = message? {
                let library = artifact.filenames.first().filter(|_| artifact.target.is_cdylib());
                let path = artifact.executable.as_ref().or(library);
                programs.extend(path.map(|path| (artifact.target.name.clone(), path.into())));
            }
        }
        Ok(Self(programs))
    }

    pub fn path(&self, name: &str) -> Result<&Path> {
        Ok(self.0.get(name).with_context(|| format!("cargo built no {name}"))?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &PathBuf)> {
        self.0.iter()
    }
}
