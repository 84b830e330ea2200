//! Selects a version of each line and writes its modules. See docs/architecture.md.

// Part of the table and of the model is only for these features.
#![cfg_attr(not(all(feature = "bindgen", feature = "cuda_on_hip")), allow(dead_code))]

#[cfg(feature = "cuda_on_hip")]
#[path = "build/alias_modules.rs"]
mod alias_modules;
#[cfg(feature = "cuda_on_hip")]
#[path = "build/aliases/mod.rs"]
mod aliases;
#[path = "build/announce.rs"]
mod announce;
#[path = "build/archives.rs"]
mod archives;
#[path = "build/detect/mod.rs"]
mod detect;
#[path = "build/directives.rs"]
mod directives;
#[allow(dead_code, unused_imports, reason = "the crate, where the warnings are on, uses the rest")]
#[path = "src/discovery/mod.rs"]
mod discovery;
#[path = "build/emit/mod.rs"]
mod emit;
#[path = "build/fallback.rs"]
mod fallback;
#[cfg(feature = "bindgen")]
#[path = "build/generate/mod.rs"]
mod generate;
#[path = "build/header_version.rs"]
mod header_version;
#[path = "build/includes.rs"]
mod includes;
#[path = "build/link.rs"]
mod link;
#[path = "build/model/mod.rs"]
mod model;
#[path = "build/plan/mod.rs"]
mod plan;
#[path = "build/ported.rs"]
mod ported;
#[path = "build/request.rs"]
mod request;
#[path = "build/select.rs"]
mod select;
#[path = "build/sources.rs"]
mod sources;
#[path = "src/table/mod.rs"]
mod table;
#[path = "build/watch.rs"]
mod watch;

use directives::Directives;
use request::Request;
use sources::Package;
use std::path::{Path, PathBuf};

fn main() {
    // These would put another install's headers before those of the selected one.
    for name in &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"] {
        // SAFETY: no other thread has been started.
        unsafe { std::env::remove_var(name) };
    }
    let request = Request::new(&|name| std::env::var_os(name));
    let mut directives = Directives::default();
    if let Err(message) = run(&request, &mut directives) {
        directives.add(&format!("error={message}"));
    }
    for name in &request.variables_read() {
        println!("cargo::rerun-if-env-changed={name}");
    }
    for directive in &directives.0 {
        println!("cargo::{directive}");
    }
}

fn run(request: &Request, directives: &mut Directives) -> Result<(), String> {
    let linked = link::requested(request)?;
    let links = |vendor: &_| linked.iter().any(|it| it.is_of(vendor));
    let host =
        detect::Host { root: Path::new("/"), package_folder: &package_folder, links: &links };
    let mut found = Vec::new();
    for &line in &request.lines() {
        found.push((line, detect::detect(request, &host, line, directives)?));
    }

    let package = Package { request };
    package.watch(directives);
    let mut plan = plan::plan(request, &found, &package)?;
    for warning in &plan.warnings {
        directives.warn(warning);
    }
    link::link(request, &linked, &mut plan, directives)?;
    // Other builds then do not compile it.
    if cfg!(any(feature = "hip_portable", feature = "cuda_portable")) {
        plan.add_portable(request, &package)?;
    }
    announce::announce(request, &plan, directives);

    #[cfg(feature = "cuda_on_hip")]
    let aliases = alias_modules::write(&mut plan.modules, &package, directives)?;
    let source = emit::crate_root(&plan.modules, request.target)?;
    #[cfg(feature = "cuda_on_hip")]
    let source = source + &aliases;
    std::fs::write(request.out_dir.join("modules.rs"), source)
        .map_err(|error| format!("cannot write modules.rs: {error}"))
}

#[cfg(feature = "pkg-config")]
fn package_folder(package: &str, variable: &str) -> Option<PathBuf> {
    pkg_config::get_variable(package, variable).ok().map(PathBuf::from)
}

#[cfg(not(feature = "pkg-config"))]
fn package_folder(_: &str, _: &str) -> Option<PathBuf> {
    None
}
