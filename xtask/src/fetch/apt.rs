//! Packages of any Debian suite, unpacked privately. The machine's own apt state is not touched.

use super::Unavailable;
use super::pins::Debs;
use crate::process;
use anyhow::{Result, bail};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where a private root keeps its libraries and its dynamic loader.
pub const LIBRARIES: &str = "usr/lib/x86_64-linux-gnu";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

pub fn fetch(pin: &Debs, downloads: &Path, dir: &Path) -> Result<()> {
    let apt = PrivateApt::new(&pin.suite, downloads)?;
    if let Err(error) = process::output(apt.tool("apt-get").args(["update", "--error-on=any"])) {
        let error = error.to_string();
        let cause = error.lines().find(|line| line.starts_with("E:")).unwrap_or(&error);
        bail!(Unavailable::new(format!("Debian {} cannot be reached: {cause}", pin.suite)));
    }
    let version = apt.full_version(pin)?;
    let exact = |package: &String| format!("{package}={version}");
    if !pin.libraries.is_empty() {
        let mut install = apt.tool("apt-get");
        install.args(["install", "--yes", "--download-only", "--no-install-recommends"]);
        process::output(install.args(["-t", &pin.suite]).args(pin.libraries.iter().map(exact)))?;
    }
    process::output(apt.tool("apt-get").arg("download").arg(exact(&pin.headers)))?;

    for entry in fs::read_dir(&apt.archives)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            process::output(Command::new("dpkg-deb").arg("--extract").arg(path).arg(dir))?;
        }
    }
    if pin.libraries.is_empty() { Ok(()) } else { link_hip_libraries(dir) }
}

/// ROCm has its libraries in `lib` itself. With links there, `usr` serves as a `ROCM_PATH`.
fn link_hip_libraries(dir: &Path) -> Result<()> {
    for entry in fs::read_dir(dir.join(LIBRARIES))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("libamdhip64.so") || name.starts_with("libhiprtc") {
            let mut link = Command::new("ln");
            link.args(["-s", &format!("x86_64-linux-gnu/{name}")]).arg(dir.join("usr/lib"));
            process::output(&mut link)?;
        }
    }
    Ok(())
}

/// An apt that knows one suite, and believes that nothing is installed.
struct PrivateApt {
    config: PathBuf,
    archives: PathBuf,
}

impl PrivateApt {
    fn new(suite: &str, folder: &Path) -> Result<Self> {
        let mirror = mirror()?;
        // experimental is not complete: its packages depend on sid's.
        let suites = if suite == "experimental" { "experimental sid" } else { suite };
        let sources = format!(
            "Types: deb\nURIs: {mirror}\nSuites: {suites}\nComponents: main\n\
             Architectures: amd64\nTargets: Packages\nSigned-By: {KEYRING}\n"
        );
        let apt = Self { config: folder.join("apt.conf"), archives: folder.join("archives") };
        for part in ["archives/partial", "lists/partial", "sources"] {
            fs::create_dir_all(folder.join(part))?;
        }
        fs::write(folder.join("sources/debian.sources"), sources)?;
        fs::write(folder.join("status"), "")?;
        let folder = folder.display();
        // The machine's hooks would act on its own caches.
        let config = format!(
            r#"#clear APT::Update;
            #clear APT::Default-Release;
            Dir::Etc::SourceList "/dev/null";
            Dir::Etc::SourceParts "{folder}/sources";
            Dir::State "{folder}";
            Dir::State::Lists "{folder}/lists";
            Dir::State::Status "{folder}/status";
            Dir::Cache "{folder}";
            Dir::Cache::Archives "{folder}/archives";
            Dir::Cache::pkgcache "pkgcache.bin";
            Acquire::GzipIndexes "false";
            "#
        );
        fs::write(&apt.config, config)?;
        Ok(apt)
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.arg("-c").arg(&self.config).current_dir(&self.archives).env("LC_ALL", "C");
        command
    }

    /// Debian's version of the pinned upstream version: `6.4.3-5` for `6.4.3`.
    fn full_version(&self, pin: &Debs) -> Result<String> {
        let Debs { suite, version, headers, .. } = pin;
        let table = process::stdout(self.tool("apt-cache").args(["madison", headers]))?;
        let offered: Vec<_> =
            table.lines().filter_map(|row| Some(row.split('|').nth(1)?.trim())).collect();
        match offered.iter().find(|full| full.split(['-', '+', '~']).next() == Some(version)) {
            Some(full) => Ok((*full).to_owned()),
            None => bail!(Unavailable::new(format!(
                "Debian {suite} has moved on from {headers} {version}: it offers {offered:?}"
            ))),
        }
    }
}

/// The address of the Debian mirror that this machine uses.
fn mirror() -> Result<String> {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    let codename = release.lines().find_map(|line| line.strip_prefix("VERSION_CODENAME="));
    let Some(codename) = codename.filter(|_| release.lines().any(|line| line == "ID=debian"))
    else {
        bail!(Unavailable::new("it comes through apt, and this machine does not run Debian"));
    };
    let mut targets = Command::new("apt-get");
    targets.args(["indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"]);
    let targets = process::stdout(targets.arg("Component: main"))?;
    // Other vendors name their suites after Debian's too, but have no `-updates`.
    let suites = [&format!("{codename}-updates"), "stable-updates", codename, "stable"];
    let address = suites.iter().find_map(|suite| {
        targets.lines().find_map(|line| line.strip_prefix(suite)?.strip_prefix(' '))
    });
    let address = address.ok_or_else(|| Unavailable::new("apt's sources name no Debian mirror"))?;
    Ok(address.to_owned())
}
