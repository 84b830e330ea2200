//! Links a library's archives into the program.

use super::detect::{self, Installed};
use super::directives::Directives;
use super::module::{Linkage, Module};
use super::plan::Plan;
use super::request::Request;
use crate::discovery::file_names::patterns;

/// The archives to link, each after all that use it.
#[derive(Default)]
pub struct Archives(Vec<String>);

impl Archives {
    /// Adds those of a module, and tells Cargo their folders.
    pub fn add(
        &mut self,
        request: &Request,
        module: &Module,
        plan: &Plan,
        directives: &mut Directives,
    ) -> Result<Linkage, String> {
        let (api, spec) = (module.api.name, &module.api.libraries[0]);
        let toolkit = spec.line.vendor.toolkit;
        let release = format!("{} {}", toolkit.title, module.toolkit.major);
        let names = patterns(spec.archives, request.target.os, module.toolkit.major);
        if names.is_empty() {
            return Err(format!(
                "GPU_SYS_LINK names `{api}:static`, but {} has no archive that can be linked for \
                 this target and {release}. Write `{api}` to link the shared library",
                spec.title,
            ));
        }
        let (mut is_older, mut folders) = (false, Vec::new());
        for (install, is_older) in installs(module, plan) {
            for folder in &install.library_folders {
                if folders.iter().all(|&(known, _)| known != folder) {
                    folders.push((folder, is_older));
                }
            }
        }
        for name in &names {
            if let Some(found) = folders.iter().find(|(folder, _)| folder.join(name).exists()) {
                is_older |= found.1;
                directives.add_path("rustc-link-search=native=", found.0);
            } else if detect::is_allowed(request)? {
                let searched: Vec<_> = folders.iter().map(|it| it.0).collect();
                return Err(format!(
                    "GPU_SYS_LINK names `{api}:static`, but {name} is not installed with the \
                     headers of {release}. Install it, or set {}. NVIDIA's wheels lack most \
                     archives. Searched: {searched:?}",
                    spec.line.vendor.variables[0],
                ));
            }
            // rustc takes each library once, and a linker must meet it after its last user.
            self.0.retain(|known| known != name);
            self.0.push(name.clone());
        }
        Ok(Linkage::Static { is_older })
    }

    pub fn link(&self, directives: &mut Directives) {
        for name in &self.0 {
            // Bundling would copy up to a gigabyte into this crate's own archive.
            directives.add(&format!("rustc-link-lib=static:-bundle,+verbatim={name}"));
        }
        if !self.0.is_empty() {
            directives.add("rustc-cfg=links_archives");
            // Most are written in C++. The linker drops this where none of them uses it.
            directives.add("rustc-link-lib=dylib:+verbatim=libstdc++.so.6");
        }
    }
}

/// The installs that may have a module's archives, and whether each is older than the bindings. An
/// archive's name tells no version, so only those that are known to be of the major count.
fn installs<'a>(module: &Module, plan: &Plan<'a>) -> Vec<(&'a Installed, bool)> {
    let (line, mut installs) = (module.api.line(), Vec::new());
    for (line, version) in [(line, module.version), (line.vendor.toolkit, module.toolkit)] {
        for &install in plan.choice(line).map_or(&[][..], |choice| &choice.installs) {
            if let Some(own) = install.version.filter(|own| own.major == version.major) {
                installs.push((install, own.minor < Some(version.minor)));
            }
        }
    }
    installs
}
