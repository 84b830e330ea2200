//! Packages that are installed on the machine itself.

use super::Unavailable;
use crate::process;
use anyhow::{Result, ensure};
use std::io;
use std::process::Command;

const INSTALL: [&str; 3] = ["install", "--yes", "--no-install-recommends"];

/// Installs those of the Debian `packages` that are missing. Without apt, says what to install.
/// Those that apt lacks give an [`Unavailable`] error, once the others are installed.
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
    // apt-get installs nothing if it lacks one of the packages.
    let (offered, absent): (Vec<_>, Vec<_>) =
        missing.into_iter().partition(|name| is_offered(name));
    if !offered.is_empty() {
        process::run(apt_get()?.args(INSTALL).args(offered))?;
    }
    ensure!(
        absent.is_empty(),
        Unavailable::new(format!("apt cannot install {}", absent.join(" ")))
    );
    Ok(())
}

fn is_offered(package: &str) -> bool {
    process::output(Command::new("apt-get").arg("--simulate").args(INSTALL).arg(package)).is_ok()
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
