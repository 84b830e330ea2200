//! gpu-sys as cargo built it, so that many programs can be compiled against one build.

use super::Platform;
use crate::fetch::{self, Fetched};
use crate::process;
use crate::scratch::{self, Scratch};
use anyhow::{Result, ensure};
use cargo_metadata::Message;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub struct Bindings {
    pub platform: Platform,
    /// What cargo printed.
    pub log: String,
    toolchain: Option<Fetched>,
    library: PathBuf,
    /// Copies of the crate and its dependencies, which later builds cannot overwrite.
    folder: TempDir,
}

impl Bindings {
    /// The gpu-sys that `user` gets. For another platform it is only checked, which needs no linker.
    pub fn build(mut user: Scratch, platform: Platform) -> Result<Self> {
        let (mut toolchain, mut subcommand) = (None, "build");
        if let Platform::Cross { triple, compiler } = platform {
            if !process::on_path(compiler) {
                crate::harness::skip(format!("needs {compiler}"))?;
            }
            user = user.sdk(toolchain.insert(fetch::cached("rust-cross")?)).target(triple);
            subcommand = "check";
        }
        let _lock = scratch::lock()?;
        let output =
            user.cargo(subcommand)?.arg("--message-format=json-render-diagnostics").output()?;
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "gpu-sys does not build\n{log}");

        let (folder, mut library) = (TempDir::with_prefix("gpu-sys-")?, PathBuf::new());
        for message in Message::parse_stream(output.stdout.as_slice()) {
            let Message::CompilerArtifact(artifact) = message? else { continue };
            if artifact.target.is_lib() {
                let original = &artifact.filenames[0];
                let copy = folder.path().join(original.file_name().unwrap_or_default());
                fs::copy(original, &copy)?;
                if artifact.target.name == "gpu_sys" {
                    library = copy;
                }
            }
        }
        Ok(Self { platform, log, toolchain, library, folder })
    }

    /// Compiles `file` into a program in `folder`. For another platform, only checks it.
    pub fn rustc(&self, file: &Path, folder: &Path) -> Command {
        let mut rustc = match &self.toolchain {
            Some(toolchain) => toolchain.command("rustc"),
            None => process::clean("rustc"),
        };
        rustc
            .args(["--edition=2024", "-Cdebug-assertions=off", "-Ccodegen-units=1", "-L"])
            .arg(self.folder.path());
        rustc.arg(format!("--extern=gpu_sys={}", self.library.display()));
        rustc.arg("--out-dir").arg(folder).arg(file);
        if let Platform::Cross { triple, .. } = self.platform {
            rustc.args(["--emit=metadata", "--target", triple]);
        }
        rustc
    }
}
