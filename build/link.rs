//! `GPU_SYS_LINK`: links APIs at build time.

use crate::archives::Archives;
use crate::detect::{self, is_for_target};
use crate::directives::Directives;
use crate::plan::{Choice, Linkage, Plan};
use crate::request::Request;
use crate::table::api::Api;
use crate::table::apis::{apis, named};
use crate::table::file_names::{bare_name, file_name};
use crate::table::library::LibrarySpec;
use crate::table::target::Os;
use crate::table::vendors::Vendor;
use crate::table::version::Version;
use std::path::{Path, PathBuf};

/// An entry of `GPU_SYS_LINK`.
pub struct Requested {
    api: &'static Api,
    is_static: bool,
}

impl Requested {
    pub fn is_of(&self, vendor: &Vendor) -> bool {
        self.api.line().vendor == vendor
    }
}

pub fn requested(request: &Request) -> Result<Vec<Requested>, String> {
    let list = request.setting("GPU_SYS_LINK").unwrap_or_default();
    let mut entries = Vec::<Requested>::new();
    for word in list.split(',') {
        let (name, is_static) = match word.split_once(':') {
            Some((name, kind)) if kind.trim() == "static" => (name.trim(), true),
            _ => (word.trim(), false),
        };
        match named(name) {
            Some(_)
                if entries.iter().any(|it| it.api.name == name && it.is_static != is_static) =>
            {
                return Err(format!("GPU_SYS_LINK names both `{name}` and `{name}:static`"));
            }
            Some(api) => entries.push(Requested { api, is_static }),
            None if word.trim().is_empty() => {}
            None => {
                let mut message = format!(
                    "GPU_SYS_LINK names {word:?}. Valid values, with commas between, and each with \
                     or without `:static`"
                );
                let mut separator = ": ";
                for api in apis() {
                    message = message + separator + api.name;
                    separator = ", ";
                }
                return Err(message);
            }
        }
    }
    Ok(entries)
}

/// Links the selected module of each of these APIs, and its other modules of the same ABI.
pub fn link(
    request: &Request,
    entries: &[Requested],
    plan: &mut Plan,
    directives: &mut Directives,
) -> Result<(), String> {
    let mut archives = Archives::default();
    for index in 0..plan.modules.len() {
        let selected = &plan.modules[index];
        let (api, version) = (selected.api, selected.version);
        if selected.is_selected
            && let Some(entry) = entries.iter().find(|entry| entry.api.name == api.name)
            && let Some(choice) = plan.choice(api.line())
        {
            if !request.is_64_bit && !api.line().vendor.supports_32_bits {
                return Err(format!(
                    "GPU_SYS_LINK names `{}`, whose bindings are for 64-bit targets. \
                     Only `opencl` can be linked for this one",
                    api.name
                ));
            }
            let linkage = if entry.is_static {
                let archive = Some(archives.add(request, selected, plan, directives)?);
                Linkage::Linked { import_names: Vec::new(), archive }
            } else {
                link_api(request, api, version, choice, directives)?
            };
            for module in &mut plan.modules {
                if module.api.name == api.name
                    && api.libraries[0].abi.serves(version.major, module.version.major)
                {
                    module.linkage = linkage.clone();
                    // The linker binds each call, so no slot can take a ruling.
                    module.rulings.list = Vec::new();
                }
            }
        }
    }
    archives.link(directives);
    Ok(())
}

/// Tells Cargo to link the API's libraries, from the selected install if it has them.
fn link_api(
    request: &Request,
    api: &Api,
    version: Version,
    choice: &Choice,
    directives: &mut Directives,
) -> Result<Linkage, String> {
    let os = request.target.os;
    let mut names = Vec::new();
    let mut any_found = false;
    let mut files = Vec::new();
    for spec in api.libraries {
        let patterns = spec.names(os, version.major);
        let Some(pattern) = patterns.first() else {
            return Err(format!(
                "GPU_SYS_LINK names `{}`, which this target does not have",
                api.name
            ));
        };
        let found = find(request, spec, version, choice)?;
        let file = found.as_deref().unwrap_or(Path::new(""));
        let name = match file_name(file) {
            Some(name) => name.to_owned(),
            None => pattern.replace("*", &format!("{:02}", version.minor)),
        };
        // HIP 5's runtime holds hipRTC too.
        let is_linked = |name: &String| names.contains(name);
        match (os, file.parent()) {
            (Os::Windows, _) => {}
            (Os::Apple, _) => {
                let framework = file_name(Path::new(&name)).unwrap_or(&name);
                directives.add(&format!("rustc-link-lib=framework={framework}"));
            }
            (Os::Linux, Some(_)) if is_linked(&name) => {}
            (Os::Linux, Some(folder)) => {
                any_found = true;
                directives.add_path("rustc-link-search=native=", folder);
                files.push(name.clone());
            }
            // A HIP runtime without hipRTC links, as long as no hipRTC function is called.
            (Os::Linux, None) if any_found || patterns.iter().any(is_linked) => {}
            (Os::Linux, None) => {
                if detect::is_allowed(request)? {
                    directives.warn(&format!(
                        "GPU_SYS_LINK names `{}`, but {name} was not found for this target, so \
                         the linker must find it. Install {}, or set {}",
                        api.name, spec.provider, spec.line.vendor.variables[0],
                    ));
                }
                files.push(name.clone());
            }
        }
        names.push(name);
    }
    // HIP 6's runtime exports hipRTC's functions too, and a call binds to the first that has it.
    while let Some(name) = files.pop() {
        directives.add(&format!("rustc-link-lib=dylib:+verbatim={name}"));
    }
    let import_names = if os == Os::Windows { names } else { Vec::new() };
    Ok(Linkage::Linked { import_names, archive: None })
}

fn find(
    request: &Request,
    spec: &'static LibrarySpec,
    version: Version,
    choice: &Choice,
) -> Result<Option<PathBuf>, String> {
    let os = request.target.os;
    let (mut files, mut stubs) = (Vec::new(), Vec::new());
    let mut look_in = |folders: &[PathBuf]| {
        files.append(&mut spec.files_in(os, version.major, folders));
        // A toolkit's link stub stands in for the driver on a build machine that has none. The
        // stubs of other libraries are not used, because their names do not tell their major.
        if spec.from_system
            && os == Os::Linux
            && let Some(name) = bare_name(spec.files[0].pattern)
        {
            for folder in folders {
                stubs.push(folder.join("stubs").join(name));
            }
        }
    };
    for install in &choice.installs() {
        look_in(&install.library_folders);
    }
    // The driver comes without a toolkit.
    if spec.from_system && detect::is_allowed(request)? {
        for install in &detect::installs_of(request, spec) {
            look_in(&install.folders_of(spec));
        }
    }
    files.append(&mut stubs);
    for file in &files {
        let fits = spec
            .version_of_file(os, file)
            .is_none_or(|it| spec.abi.serves(it.major, version.major));
        if fits && file.exists() && is_for_target(request, file) {
            return Ok(Some(file.clone()));
        }
    }
    Ok(None)
}
