//! Tells others which versions were selected.

use crate::cargo::Cargo;
use crate::detect::Installed;
use crate::emit::Module;
use crate::releases;
use crate::sdk::Sdk;
use crate::sdk::version::Version;
use std::path::PathBuf;

/// Sets `hip_since = "5.7"` and the like for each shipped minor that the selected module has
/// reached. Only this package's own tests see them.
pub fn to_tests(modules: &[Module]) {
    for sdk in Sdk::ALL {
        let name = sdk.name();
        let selected = modules.iter().find(|module| module.is_selected && module.api.name == name);
        for Version { major, minor, .. } in releases::shipped(sdk) {
            println!("cargo::rustc-check-cfg=cfg({name}_since, values(\"{major}.{minor}\"))");
            if selected.is_some_and(|module| module.version.at_least(major, minor)) {
                println!("cargo::rustc-cfg={name}_since=\"{major}.{minor}\"");
            }
        }
    }
}

/// Sets `DEP_GPU_SYS_*` for the build scripts of dependents.
pub fn to_dependents(cargo: &Cargo, sdk: Sdk, version: Version, install: Option<&Installed>) {
    let name = sdk.name();
    println!("cargo::metadata={name}_version={version}");
    let Some(install) = install else { return };
    if !install.includes.is_empty()
        && let Ok(list) = std::env::join_paths(&install.includes)
    {
        cargo.directive(&format!("metadata={name}_include="), &PathBuf::from(list));
    }
    if let Some(folder) = install.library.as_deref().and_then(|library| library.parent()) {
        cargo.directive(&format!("metadata={name}_lib_dir="), folder);
    }
}
