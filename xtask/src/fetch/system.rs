//! Packages that are installed on the machine itself.

use crate::process;
use anyhow::Result;
use std::io;
use std::process::Command;

/// Installs those of the Debian `packages` that are missing. Without apt, says what to install.
pub fn install(packages: &[&str]) -> Result<()> {
    if !process::on_path("apt-get") {
        let packages = packages.join(" ");
        eprintln!("No apt-get here. If they are missing, install the equivalents of: {packages}");
        return Ok(());
    }
    let missing: Vec<_> = packages.iter().copied().filter(|name| !is_installed(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Installing with apt-get: {}", missing.join(" "));
    process::run(apt_get()?.arg("update"))?;
    process::run(apt_get()?.args(["install", "--yes", "--no-install-recommends"]).args(missing))
}

/// Whether dpkg has installed `package`.
pub fn is_installed(package: &str) -> bool {
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${db:Status-Status}\n", package]);
    process::stdout(&mut query).is_ok_and(|states| states.lines().any(|state| state == "installed"))
}

fn apt_get() -> Result<Command> {
    let is_root = process::stdout(Command::new("id").arg("-u"))? == "0";
    // Both take a setting before the program's name; sudo would drop an inherited one.
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]);
    command.arg("-oDPkg::Lock::Timeout=300").stdout(io::stderr());
    Ok(command)
}
