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
use crate::{announce, link, releases};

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
    announce::to_dependents(cargo, sdk, announced, selection.install.filter(|_| fits));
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
    let is_same_minor = wanted.admits_minor_of(shipped);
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
