//! What the tests share. There is no test here.

pub mod devices;
pub mod steps;
pub mod tree;

use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use xtask::{process, scratch};

/// The variable that `fake_root.c` reads.
pub const ROOT: &str = "FAKE_ROOT";

/// A folder that outlives the run.
pub fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("kept").join(name)
}

/// In a child, because a file that this process has open for writing cannot be started.
pub fn copy_program(from: &Path, to: &Path) -> Result<()> {
    std::fs::create_dir_all(to.parent().unwrap_or(to))?;
    process::output(Command::new("cp").arg("--remove-destination").args([from, to])).map(drop)
}

/// Has a program run as on a machine with no GPU software, until [`ROOT`] is set to a fake tree.
pub fn without_gpu_software(command: &mut Command) -> Result<()> {
    // The loader splits `LD_PRELOAD` at spaces, which the checkout's path may have.
    static LIBRARY: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
        let folder = tempfile::Builder::new().prefix("gpu-sys-").tempdir()?.keep();
        scratch::stand_in(&folder, "fake_root.so", "fake_root.so", include_str!("fake_root.c"))
    });
    let library = LIBRARY.as_ref().map_err(|error| anyhow!("{error:?}"))?;
    command.env("LD_AUDIT", library).env("LD_PRELOAD", library).env(ROOT, "/absent");
    Ok(())
}
