//! Links a library's archives into the program.

use crate::detect::{self, Installed};
use crate::directives::Directives;
use crate::discovery::add_new;
use crate::plan::{Archive, Module, Plan};
use crate::request::Request;
use crate::table::file_names::patterns;
use crate::table::version::Version;
use std::path::{Path, PathBuf};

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
    ) -> Result<Archive, String> {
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
        let (mut archive, installs) = (Archive { is_older: false }, installs(module, plan));
        for name in &names {
            let mut searched = Vec::new();
            if let Some((folder, is_older)) = find(name, &installs, &mut searched) {
                archive.is_older |= is_older;
                directives.add_path("rustc-link-search=native=", folder);
            } else if detect::is_allowed(request)? {
                return Err(format!(
                    "GPU_SYS_LINK names `{api}:static`, but {name} is not installed with the \
                     headers of {release}. Install it, or set {}. NVIDIA's wheels lack most \
                     archives. Searched: {searched:?}",
                    spec.line.vendor.variables[0],
                ));
            }
            // rustc takes each library once, and a linker must meet it after its last user.
            if let Some(place) = self.0.iter().position(|known| known == name) {
                self.0.remove(place);
            }
            self.0.push(name.clone());
        }
        Ok(archive)
    }

    pub fn link(&self, directives: &mut Directives) {
        for name in &self.0 {
            // Bundling would copy up to a gigabyte into this crate's own archive.
            directives.add(&format!("rustc-link-lib=static:-bundle,+verbatim={name}"));
        }
        directives.add("rustc-check-cfg=cfg(links_archives)");
        if !self.0.is_empty() {
            directives.add("rustc-cfg=links_archives");
            // Most are written in C++. The linker drops this where none of them uses it.
            directives.add("rustc-link-lib=dylib:+verbatim=libstdc++.so.6");
        }
    }
}

/// An install, and whether it is older than the bindings.
type Source<'a> = (&'a Installed, bool);

/// An archive's name tells no version, so only installs that are known to be of the major count.
fn installs<'a>(module: &Module, plan: &Plan<'a>) -> Vec<Source<'a>> {
    let (line, mut installs) = (module.api.line(), Vec::new());
    let mut add = |line, version: Version| {
        let Some(choice) = plan.choice(line) else { return };
        for &install in &choice.installs() {
            if let Some(own) = install.version
                && own.major == version.major
            {
                installs.push((install, !matches!(own.minor, Some(it) if it >= version.minor)));
            }
        }
    };
    add(line, module.version);
    add(line.vendor.toolkit, module.toolkit);
    installs
}

/// The first folder that has the archive, and whether its install is older than the bindings.
fn find<'a>(
    name: &str,
    installs: &[Source<'a>],
    searched: &mut Vec<PathBuf>,
) -> Option<(&'a Path, bool)> {
    for &(install, is_older) in installs {
        for folder in &install.library_folders {
            if folder.join(name).exists() {
                return Some((folder, is_older));
            }
            add_new(searched, folder);
        }
    }
    None
}
