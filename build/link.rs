//! `GPU_SYS_LINK`: links APIs at build time.

use crate::cargo::Cargo;
use crate::detect::{Installed, is_for_target};
use crate::emit::Linkage;
use crate::sdk::apis::{APIS, Api, LibrarySpec};
use crate::sdk::discovery::{Machine, Stage};
use crate::sdk::file_names::patterns;
use crate::sdk::target::Os;
use crate::sdk::version::Version;
use std::path::{Path, PathBuf};

/// The names of the APIs to link.
pub fn requested(cargo: &Cargo) -> Result<Vec<&'static str>, String> {
    let list = cargo.setting("GPU_SYS_LINK").unwrap_or_default();
    let (mut names, mut valid) = (Vec::new(), Vec::new());
    for api in APIS {
        valid.push(api.name);
    }
    for word in list.split(',') {
        match valid.iter().find(|&&name| name == word.trim()) {
            Some(&name) => names.push(name),
            None if word.trim().is_empty() => {}
            None => {
                let valid = valid.join(", ");
                return Err(format!(
                    "GPU_SYS_LINK names {word:?}. Valid values, with commas between: {valid}"
                ));
            }
        }
    }
    Ok(names)
}

/// Tells Cargo to link the API's libraries, from the selected install if it has them.
pub fn link(
    cargo: &Cargo,
    api: &Api,
    version: Version,
    selected: Option<&Installed>,
    installed: &[Installed],
) -> Result<Linkage, String> {
    let os = cargo.target.os;
    let mut import_names = Vec::new();
    let mut any_found = false;
    for spec in api.libraries {
        let Some(pattern) = patterns(spec.files, os, version.major).into_iter().next() else {
            return Err(format!(
                "GPU_SYS_LINK names `{}`, which this target does not have",
                api.name
            ));
        };
        let found = find(cargo, spec, version, selected, installed);
        let name = match found.as_deref().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => pattern.replace('*', &format!("{:02}", version.minor)),
        };
        match (os, found.as_deref().and_then(Path::parent)) {
            (Os::Windows, _) => import_names.push(name),
            (Os::Apple, _) => {
                println!(
                    "cargo::rustc-link-lib=framework={}",
                    name.rsplit('/').next().unwrap_or(&name)
                );
            }
            (Os::Linux, Some(folder)) => {
                any_found = true;
                cargo.directive("rustc-link-search=native=", folder);
                println!("cargo::rustc-link-lib=dylib:+verbatim={name}");
            }
            // A HIP runtime without hipRTC links, as long as no hipRTC function is called.
            (Os::Linux, None) if any_found => {}
            (Os::Linux, None) => {
                cargo.warn(&format!(
                    "GPU_SYS_LINK names `{}`, but {name} was not found for this target, so the \
                     linker must find it. Install {}, or set {}",
                    api.name,
                    spec.provider,
                    spec.sdk.layout().variables[0],
                ));
                println!("cargo::rustc-link-lib=dylib:+verbatim={name}");
            }
        }
    }
    Ok(Linkage::Linked { import_names })
}

fn find(
    cargo: &Cargo,
    spec: &LibrarySpec,
    version: Version,
    selected: Option<&Installed>,
    installed: &[Installed],
) -> Option<PathBuf> {
    let mut groups = Vec::new();
    for install in selected.into_iter().chain(installed) {
        groups.push(install.library_folders.clone());
    }
    // The driver comes without a toolkit.
    if spec.from_system {
        let variable = |name: &str| cargo.variable(name);
        let machine = Machine { target: cargo.target, variable: &variable, root: Path::new("/") };
        for stage in [Stage::Variables, Stage::Environment, Stage::Defaults] {
            for place in machine.places(spec.sdk, stage) {
                for install in place.installs.unwrap_or_default() {
                    groups.push(install.library_folders());
                }
            }
        }
    }
    let (mut files, mut stubs) = (Vec::new(), Vec::new());
    for folders in &groups {
        files.append(&mut spec.files_in(cargo.target.os, version.major, folders));
    }
    // A toolkit's link stub stands in for the driver on a build machine that has none.
    for pattern in patterns(spec.files, cargo.target.os, version.major) {
        if let Some((stem, _)) = pattern.split_once(".so.") {
            for folder in groups.concat() {
                stubs.push(folder.join(format!("stubs/{stem}.so")));
            }
        }
    }
    files.append(&mut stubs);
    files.into_iter().find(|file| file.exists() && is_for_target(cargo, file))
}
