//! `cargo xtask`: the project's maintenance commands.

use anyhow::Result;
use clap::Parser;
use xtask::fetch::Sdk;

/// Maintenance tasks for gpu-sys
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Fetch pinned SDKs into target/sdk, and print their roots
    Sdk(Sdk),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Sdk(sdk) => sdk.run(),
    }
}
