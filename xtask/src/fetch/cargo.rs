//! A crate's published source, taken without adding it to this workspace's dependencies.

use crate::process;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub fn fetch(package: &str, downloads: &Path, dir: &Path) -> Result<()> {
    let (name, version) = package.split_once('@').context("a crate is pinned as NAME@VERSION")?;
    let manifest = format!(
        "[package]\nname = \"fetch\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n[workspace]\n\
         [dependencies]\n{name} = {{ version = \"={version}\", default-features = false }}\n"
    );
    fs::write(downloads.join("Cargo.toml"), manifest)?;
    let mut cargo = process::clean("cargo");
    process::output(cargo.args(["vendor", "--respect-source-config"]).current_dir(downloads))?;
    Ok(fs::rename(downloads.join("vendor").join(name), dir)?)
}
