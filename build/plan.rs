//! Decides which modules an SDK gets, and fills each from headers or from the catalog.

use crate::cargo::Cargo;
use crate::catalog::Catalog;
use crate::detect::Installed;
use crate::emit::{Linkage, Module};
use crate::item::Item;
use crate::sdk::Sdk;
use crate::sdk::apis::Api;
use crate::sdk::version::Version;
use crate::select::{self, Selection};
use crate::{link, releases};
use std::path::PathBuf;

/// What came of trying to generate a module from installed headers.
enum Generated {
    Items(Version, Vec<Item>),
    /// The user has been warned.
    Failed,
    NotTried,
}

pub fn modules(
    cargo: &Cargo,
    sdk: Sdk,
    installed: &[Installed],
    linked: &[&str],
) -> Result<Vec<Module>, String> {
    let releases = releases::shipped(sdk);
    let mut features = releases.clone();
    features.retain(|&version| cargo.has_feature(&sdk.feature(version)));
    let selection = select::select(cargo, sdk, installed, &releases, &features)?;
    let mut announced = select::nearest_of_any_major(selection.wanted, &releases);

    let mut modules = Vec::new();
    for api in cargo.apis(sdk) {
        let text = cargo.read(&format!("catalog/{}.txt", api.name))?;
        let catalog = Catalog { sdk, releases: &releases, text: &text };
        let (selected, items) = match generate(cargo, api, &selection) {
            Generated::Items(version, items) => {
                announced = version;
                (version, items)
            }
            Generated::Failed => {
                catalog.slice_or_later(select::nearest_of_any_major(selection.wanted, &releases))?
            }
            Generated::NotTried => {
                catalog.slice_or_later(select::stand_in(cargo, sdk, selection.wanted, &releases))?
            }
        };
        let linkage = if linked.contains(&api.name) {
            link::link(cargo, api, selected, selection.install, installed)?
        } else {
            Linkage::Loaded
        };
        for &version in &features {
            if version != selected {
                let same_abi = version.major == selected.major || !api.libraries[0].per_major;
                let linkage = if same_abi { linkage.clone() } else { Linkage::Loaded };
                let items = catalog.slice(version)?;
                if !items.is_empty() {
                    modules.push(Module {
                        api,
                        version,
                        items,
                        linkage,
                        has_feature: true,
                        is_selected: false,
                    });
                }
            }
        }
        let has_feature = features.contains(&selected);
        modules.push(Module {
            api,
            version: selected,
            items,
            linkage,
            has_feature,
            is_selected: true,
        });
    }
    announce(cargo, sdk, announced, selection.install);
    Ok(modules)
}

#[cfg(feature = "bindgen")]
fn generate(cargo: &Cargo, api: &'static Api, selection: &Selection) -> Generated {
    use crate::generate::{Failure, Input, generate};
    use crate::header_version::find_header;

    let Some((install, version)) = selection.headers else { return Generated::NotTried };
    if api.headers.iter().any(|header| find_header(&install.includes, header).is_none()) {
        return Generated::NotTried;
    }
    for variable in ["LIBCLANG_PATH", "LLVM_CONFIG_PATH", "BINDGEN_EXTRA_CLANG_ARGS"] {
        cargo.variable(variable);
    }
    cargo.directive("rerun-if-changed=", "wrapper".as_ref());
    let (wrappers, scratch) = (&cargo.package_dir.join("wrapper"), &cargo.out_dir);
    match generate(&Input { api, version, includes: &install.includes, wrappers, scratch }) {
        Ok(items) => return Generated::Items(version, items),
        Err(Failure::NoLibclang) => cargo.warn(
            "no usable libclang was found, so shipped bindings are used in place of the installed \
             headers. Install it (libclang-dev on Debian) or set LIBCLANG_PATH; or turn off the \
             feature `bindgen`",
        ),
        Err(Failure::Headers(reason)) => cargo.warn(&format!(
            "cannot generate `{}` from the headers in {}, so shipped bindings are used. \
             Repair the install, or turn off the feature `bindgen`. The cause: {reason}",
            api.name,
            install.includes[0].display(),
        )),
    }
    Generated::Failed
}

#[cfg(not(feature = "bindgen"))]
fn generate(_: &Cargo, _: &Api, _: &Selection) -> Generated {
    Generated::NotTried
}

/// Sets `DEP_GPU_SYS_*` for the build scripts of dependents.
fn announce(cargo: &Cargo, sdk: Sdk, version: Version, install: Option<&Installed>) {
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
