//! conda-forge packages, installed into a prefix of their own.

use super::Unavailable;
use crate::process;
use anyhow::{Result, bail};
use std::fs;
use std::path::Path;

pub fn fetch(packages: &[String], downloads: &Path, dir: &Path) -> Result<()> {
    if !process::on_path("micromamba") {
        bail!(Unavailable::new("it comes from conda-forge, and micromamba is not on the PATH"));
    }
    let mut micromamba = process::clean("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--override-channels", "--channel=conda-forge"]);
    micromamba.arg("--prefix").arg(dir).args(packages);
    // Nothing stays behind in the user's home: no package cache, no list of environments.
    micromamba.env("MAMBA_ROOT_PREFIX", downloads).env("CONDA_PKGS_DIRS", downloads.join("pkgs"));
    process::output(micromamba.env("MAMBA_REGISTER_ENVS", "false"))?;
    // Rust 1.88's manuals alone take 780 MB.
    let manuals = dir.join("share/doc");
    if manuals.exists() {
        fs::remove_dir_all(manuals)?;
    }
    Ok(())
}
