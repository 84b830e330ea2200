//! `GPU_SYS_LINK`: links APIs at build time.

use crate::cargo::Cargo;
use crate::detect::{self, Installed, is_for_target};
use crate::emit::Linkage;
use crate::sdk::apis::{APIS, Api, LibrarySpec};
use crate::sdk::discovery::Machine;
use crate::sdk::file_names::{bare_name, patterns};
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
    if !cargo.is_64_bit && !api.sdk.supports_32_bits() {
        return Err(format!(
            "GPU_SYS_LINK names `{}`, whose bindings are for 64-bit targets. \
             Only `opencl` can be linked for this one",
            api.name
        ));
    }
    let os = cargo.target.os;
    let mut names = Vec::new();
    let mut any_found = false;
    let mut files = Vec::new();
    for spec in api.libraries {
        let patterns = patterns(spec.files, os, version.major);
        let Some(pattern) = patterns.first() else {
            return Err(format!(
                "GPU_SYS_LINK names `{}`, which this target does not have",
                api.name
            ));
        };
        let found = find(cargo, spec, version, selected, installed)?;
        let name = match found.as_deref().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => pattern.replace('*', &format!("{:02}", version.minor)),
        };
        // HIP 5's runtime holds hipRTC too.
        let is_linked = |name: &String| names.contains(name);
        match (os, found.as_deref().and_then(Path::parent)) {
            (Os::Windows, _) => {}
            (Os::Apple, _) => {
                let framework = name.rsplit('/').next().unwrap_or(&name);
                println!("cargo::rustc-link-lib=framework={framework}");
            }
            (Os::Linux, Some(_)) if is_linked(&name) => {}
            (Os::Linux, Some(folder)) => {
                any_found = true;
                cargo.directive("rustc-link-search=native=", folder);
                files.push(name.clone());
            }
            // A HIP runtime without hipRTC links, as long as no hipRTC function is called.
            (Os::Linux, None) if any_found || patterns.iter().any(is_linked) => {}
            (Os::Linux, None) => {
                if detect::is_allowed(cargo)? {
                    cargo.warn(&format!(
                        "GPU_SYS_LINK names `{}`, but {name} was not found for this target, so \
                         the linker must find it. Install {}, or set {}",
                        api.name,
                        spec.provider,
                        spec.sdk.layout().variables[0],
                    ));
                }
                files.push(name.clone());
            }
        }
        names.push(name);
    }
    // HIP 6's runtime exports hipRTC's functions too, and a call binds to the first that has it.
    for name in files.iter().rev() {
        println!("cargo::rustc-link-lib=dylib:+verbatim={name}");
    }
    Ok(Linkage::Linked { import_names: if os == Os::Windows { names } else { Vec::new() } })
}

fn find(
    cargo: &Cargo,
    spec: &LibrarySpec,
    version: Version,
    selected: Option<&Installed>,
    installed: &[Installed],
) -> Result<Option<PathBuf>, String> {
    let os = cargo.target.os;
    let mut groups = Vec::new();
    for install in selected.into_iter().chain(installed) {
        groups.push(install.library_folders.clone());
    }
    // The driver comes without a toolkit.
    if spec.from_system && detect::is_allowed(cargo)? {
        let variable = |name: &str| cargo.variable(name);
        let machine = Machine { target: cargo.target, variable: &variable, root: Path::new("/") };
        for install in machine.installs(spec.sdk) {
            groups.push(install.library_folders());
        }
    }
    let mut files = Vec::new();
    for folders in &groups {
        files.append(&mut spec.files_in(os, version.major, folders));
    }
    // A toolkit's link stub stands in for the driver on a build machine that has none. The stubs
    // of other libraries are not used, because their names do not tell their major.
    if spec.from_system
        && os == Os::Linux
        && let Some(name) = bare_name(spec.files[0].pattern)
    {
        for folder in groups.concat() {
            files.push(folder.join("stubs").join(name));
        }
    }
    for file in files {
        let fits = spec.version_of_file(os, &file).is_none_or(|it| it.major == version.major);
        if fits && file.exists() && is_for_target(cargo, &file) {
            return Ok(Some(file));
        }
    }
    Ok(None)
}
