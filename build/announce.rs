//! Tells others which versions were selected.

use super::directives::Directives;
use super::plan::{Choice, Plan};
use super::releases;
use super::request::Request;
use std::path::PathBuf;

pub fn announce(request: &Request, plan: &Plan, directives: &mut Directives) {
    // For this package's tests: the API of each entry of `LIBRARIES`.
    let selected = plan.modules.iter().filter(|module| module.is_selected);
    let names: String =
        selected.map(|it| format!("{} ", it.api.name).repeat(it.api.libraries.len())).collect();
    directives.add(&format!("rustc-env=GPU_SYS_APIS={names}"));
    for choice in plan.choices.iter().filter(|it| !request.apis_of(it.line).is_empty()) {
        to_tests(choice, directives);
        to_dependents(choice, directives);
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
    if let Some(folder) = install.library.as_ref().and_then(|it| it.parent()) {
        directives.add_path(&format!("metadata={name}_lib_dir="), folder);
    }
}
