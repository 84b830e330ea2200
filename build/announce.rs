//! Tells others which versions were selected.

use crate::directives::Directives;
use crate::model::releases;
use crate::plan::{Choice, Plan};
use crate::request::Request;
use crate::table::apis;
use crate::table::clang_conflict::may_conflict;
use std::path::PathBuf;

pub fn announce(request: &Request, plan: &Plan, directives: &mut Directives) {
    for line in &apis::lines() {
        directives.add(&format!("rustc-check-cfg=cfg({}_since, values(any()))", line.name));
    }
    to_loader(plan, directives);
    // For this package's tests: the API of each entry of `LIBRARIES`.
    let mut names = "rustc-env=GPU_SYS_APIS=".to_owned();
    for module in &plan.modules {
        if module.is_selected {
            for _ in module.api.libraries {
                names += &format!("{} ", module.api.name);
            }
        }
    }
    directives.add(&names);
    for choice in &plan.choices {
        if !request.apis(choice.line).is_empty() {
            to_tests(choice, directives);
            to_dependents(choice, directives);
        }
    }
}

/// Tells the crate which of its code the enabled APIs do not need.
fn to_loader(plan: &Plan, directives: &mut Directives) {
    if plan.choices.iter().any(|choice| may_conflict(choice.line.vendor)) {
        directives.add("rustc-cfg=may_conflict");
    }
    if plan.modules.iter().all(|module| apis::is_runtime(module.api)) {
        directives.add("rustc-cfg=runtimes_only");
    }
}

/// Sets `hip_since = "5.7"` and the like for each shipped minor that the selected version has
/// reached. Only this package's own code and tests see them.
fn to_tests(choice: &Choice, directives: &mut Directives) {
    for release in &releases::shipped(choice.line) {
        if choice.version.at_least(release.major, release.minor) {
            let (name, major, minor) = (choice.line.name, release.major, release.minor);
            directives.add(&format!("rustc-cfg={name}_since=\"{major}.{minor}\""));
        }
    }
}

/// Sets `DEP_GPU_SYS_*` for the build scripts of dependents.
fn to_dependents(choice: &Choice, directives: &mut Directives) {
    let name = choice.line.name;
    directives.add(&format!("metadata={name}_version={}", choice.version));
    let Some(install) = choice.install else { return };
    if !install.includes.is_empty()
        && let Ok(list) = std::env::join_paths(&install.includes)
    {
        directives.add_path(&format!("metadata={name}_include="), &PathBuf::from(list));
    }
    if let Some(library) = &install.library
        && let Some(folder) = library.parent()
    {
        directives.add_path(&format!("metadata={name}_lib_dir="), folder);
    }
}
