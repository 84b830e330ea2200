//! Decides which modules an SDK gets, and fills each from headers or from the catalog.

use crate::cargo::Cargo;
use crate::catalog::Catalog;
use crate::detect::Installed;
use crate::emit::{Linkage, Module};
use crate::item::Item;
use crate::sdk::Sdk;
use crate::sdk::apis::Api;
use crate::sdk::version::{PartialVersion, Version};
use crate::select::{self, Selection};
use crate::{link, releases};
use std::path::PathBuf;

/// What came of trying to generate a module from installed headers.
enum Generated {
    Items(Version, Vec<Item>),
    /// A fault of this machine, with its fix.
    Failed(String),
    /// Nothing is wrong. The text says how to get bindings from headers.
    NotTried(String),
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
    let shipped = select::stand_in(selection.wanted, &releases);
    let mut announced = shipped;

    let mut modules = Vec::new();
    for api in cargo.apis(sdk) {
        let text = cargo.read(&format!("catalog/{}.txt", api.name))?;
        let catalog = Catalog { sdk, releases: &releases, text: &text };
        let (selected, items) = match generate(cargo, api, &selection) {
            Generated::Items(version, items) => {
                announced = version;
                (version, items)
            }
            not_generated => {
                warn_of_stand_in(cargo, sdk, selection.wanted, shipped, not_generated);
                catalog.slice_or_later(shipped)?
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
    let fits = announced.major == selection.wanted.major || sdk == Sdk::OpenCl;
    announce(cargo, sdk, announced, selection.install.filter(|_| fits));
    Ok(modules)
}

/// Warns of a fault, and of shipped bindings that are of another minor than the one wanted.
fn warn_of_stand_in(
    cargo: &Cargo,
    sdk: Sdk,
    wanted: PartialVersion,
    shipped: Version,
    why: Generated,
) {
    let is_same_minor = PartialVersion { patch: None, ..wanted }.admits(shipped);
    let consequence = if shipped.major == wanted.major || sdk == Sdk::OpenCl {
        ""
    } else {
        ", which will not load libraries of another major"
    };
    let (title, shipped) = (sdk.title(), sdk.spell(shipped));
    match why {
        Generated::Failed(fault) if is_same_minor => cargo.warn(&format!("using shipped bindings: {fault}")),
        Generated::Failed(fix) | Generated::NotTried(fix) if !is_same_minor => cargo.warn(&format!(
            "{title} {wanted} has no shipped bindings; using those of {shipped}{consequence}: {fix}"
        )),
        _ => {}
    }
}

#[cfg(feature = "bindgen")]
fn generate(cargo: &Cargo, api: &'static Api, selection: &Selection) -> Generated {
    use crate::generate::{Failure, Input, generate};
    use crate::header_version::find_header;

    let Some((install, version)) = selection.headers else {
        return Generated::NotTried("install that version's headers for exact ones".to_owned());
    };
    let is_missing = |header: &&&str| find_header(&install.includes, header).is_none();
    if let Some(header) = api.headers.iter().find(is_missing) {
        return Generated::NotTried(format!("install its {header} for an exact `{}`", api.name));
    }
    for variable in ["LIBCLANG_PATH", "LLVM_CONFIG_PATH", "BINDGEN_EXTRA_CLANG_ARGS"] {
        cargo.variable(variable);
    }
    cargo.directive("rerun-if-changed=", "wrapper".as_ref());
    let (wrappers, scratch) = (&cargo.package_dir.join("wrapper"), &cargo.out_dir);
    match generate(&Input { api, version, includes: &install.includes, wrappers, scratch }) {
        Ok(items) => Generated::Items(version, items),
        Err(Failure::NoLibclang) => Generated::Failed(
            "no usable libclang was found to read the installed headers. Install it (libclang-dev \
             on Debian) or set LIBCLANG_PATH; or turn off the feature `bindgen`"
                .to_owned(),
        ),
        Err(Failure::Headers(reason)) => Generated::Failed(format!(
            "`{}` cannot be generated from the headers in {}. Repair the install, or turn off the \
             feature `bindgen`. The cause: {reason}",
            api.name,
            install.includes[0].display(),
        )),
    }
}

#[cfg(not(feature = "bindgen"))]
fn generate(_: &Cargo, _: &Api, _: &Selection) -> Generated {
    let fix = "enable the feature `bindgen` and install that version's headers for exact ones";
    Generated::NotTried(fix.to_owned())
}

/// Sets `hip_since = "5.7"` and the like for each shipped minor that the selected module has
/// reached. Only this package's own tests see them.
pub fn set_version_cfgs(modules: &[Module]) {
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
