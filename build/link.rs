//! `GPU_SYS_LINK`: links APIs at build time.

use super::api::Api;
use super::archives::Archives;
use super::detect::{self, is_for_target};
use super::directives::Directives;
use super::module::{Home, Linkage, Module};
use super::plan::{Choice, Plan};
use super::request::Request;
use super::rows::Row;
use crate::discovery::file_names::{bare_name, file_name};
use crate::discovery::library::{LibrarySpec, exporting};
use crate::discovery::target::Os;
use crate::discovery::version::Version;
use std::path::{Path, PathBuf};

/// An entry of `GPU_SYS_LINK`.
pub struct Requested {
    pub api: &'static Api,
    is_static: bool,
}

/// `names` are those of all APIs. One whose feature is off is passed over.
pub fn requested(request: &Request, names: &[&str]) -> Result<Vec<Requested>, String> {
    let (list, mut entries) = (request.setting("GPU_SYS_LINK").unwrap_or_default(), Vec::new());
    for word in list.split(',').filter(|word| !word.trim().is_empty()) {
        let (name, is_static) = match word.split_once(':') {
            Some((name, kind)) if kind.trim() == "static" => (name.trim(), true),
            _ => (word.trim(), false),
        };
        if !names.contains(&name) {
            return Err(format!(
                "GPU_SYS_LINK names {word:?}. Valid values, with commas between, and each with or \
                 without `:static`: {}",
                names.join(", ")
            ));
        }
        if entries.iter().any(|it: &Requested| it.api.name == name && it.is_static != is_static) {
            return Err(format!("GPU_SYS_LINK names both `{name}` and `{name}:static`"));
        }
        let api = request.apis.iter().find(|api| api.name == name);
        entries.extend(api.map(|api| Requested { api, is_static }));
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
                archives.add(request, selected, plan, directives)?
            } else {
                link_api(request, api, version, choice, directives)?
            };
            for module in &mut plan.modules {
                if module.api.name == api.name
                    && !matches!(module.home, Some(Home::Portable(_)))
                    && api.libraries[0].abi.serves(version.major, module.version.major)
                {
                    module.linkage = linkage.clone();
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
    let (os, mut any_found) = (request.target.os, false);
    let (mut names, mut files) = (Vec::new(), Vec::new());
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
    Ok(Linkage::Dynamic { dlls: if os == Os::Windows { names } else { Vec::new() } })
}

fn find(
    request: &Request,
    spec: &'static LibrarySpec,
    version: Version,
    choice: &Choice,
) -> Result<Option<PathBuf>, String> {
    let os = request.target.os;
    let mut installs: Vec<_> =
        choice.installs.iter().map(|it| it.library_folders.clone()).collect();
    // The driver comes without a toolkit.
    if spec.from_system && detect::is_allowed(request)? {
        installs.extend(detect::folders_of(request, spec));
    }
    let mut files = Vec::new();
    installs.iter().for_each(|folders| files.extend(spec.files_in(os, version.major, folders)));
    // A toolkit's link stub stands in for the driver on a build machine that has none. The stubs of
    // other libraries are not used, because their names do not tell their major.
    if spec.from_system
        && os == Os::Linux
        && let Some(name) = bare_name(spec.files[0].pattern)
    {
        files.extend(installs.concat().iter().map(|folder| folder.join("stubs").join(name)));
    }
    Ok(files.into_iter().find(|file| {
        let named = spec.version_of_file(os, file);
        named.is_none_or(|it| spec.abi.serves(it.major, version.major))
            && file.exists()
            && is_for_target(request, file)
    }))
}

/// What a linked module has in place of a function's wrapper.
pub fn declaration(module: &Module, row: &Row) -> Option<String> {
    let (attributes, wrapper) = row.rust.split_once("#[inline]\npub unsafe ")?;
    let (convention, signature) = wrapper.split_once(" {\n")?.0.split_once(" fn ")?;
    let (index, mut rust) = (exporting(module.api.libraries, row.name), String::new());
    if let Linkage::Dynamic { dlls } = &module.linkage
        && let Some(dll) = dlls.get(index)
    {
        let link = format!("name = {dll:?}, kind = \"raw-dylib\", modifiers = \"+verbatim\"");
        // On 32-bit x86 the default is `_name@8`, but the DLLs export plain names.
        rust = format!(
            "#[cfg_attr(target_arch = \"x86\", link({link}, import_name_type = \"undecorated\"))]
#[cfg_attr(not(target_arch = \"x86\"), link({link}))]\n"
        );
    }
    rust += &format!("unsafe {convention} {{\n{attributes}");
    if let Some(symbols) = &module.api.libraries[index].symbol_per_minor
        && symbols.linked_in == module.version.major
        && !symbols.plain.contains(&row.name)
    {
        rust += &format!("#[link_name = \"__{}_{}_0\"]\n", row.name, symbols.linked_in);
    }
    Some(format!("{rust}pub fn {signature};\n}}"))
}
