//! Gives each HIP module its `cuda_on_hip`. Those are defined outside it, where lints are on.

use super::contents;
use super::directives::Directives;
use super::module::Module;
use super::output::Output;

pub fn write(out: &mut Output, directives: &mut Directives) -> Result<(), String> {
    let modules: Vec<_> = out.all.iter().map(|it| it.module).collect();
    out.add("modules", "mod on_hip;");
    out.add("on_hip", "//! `cuda_on_hip` for the HIP modules that are not selected.");
    for (index, hip) in modules.iter().enumerate().filter(|it| it.1.api.name == "hip") {
        let (path, is_at_home) =
            (&format!("on_hip::{}", hip.path()), |it: &Module| it.home == hip.home);
        if hip.is_selected {
            let adapters = copy(out, "cuda_on_hip", index, "all")?;
            let adapters = adapters + &submodules(out, "cuda_on_hip", &|it| it.is_selected)?;
            // For this package's behaviour test, which must call each of them.
            directives.add(&format!("rustc-env=GPU_SYS_ADAPTERS={}", adapters.trim_end()));
            // A library's selected release need not be the one in the selected HIP's numbered module.
            if hip.home.is_none() || modules.iter().all(|it| it.is_selected || !is_at_home(it)) {
                out.add(&hip.path(), "pub use crate::cuda_on_hip;");
                continue;
            }
            out.declare(path, "//! As [`crate::cuda_on_hip`], with the libraries of this module.");
            out.add(path, "#[doc(no_inline)]\npub use crate::cuda_on_hip::*;");
            submodules(out, path, &|it| is_at_home(it) && it.api.name != "hip")?;
        } else {
            copy(out, path, index, "all")?;
            submodules(out, path, &is_at_home)?;
        }
        out.add(&hip.path(), &format!("pub use crate::{path} as cuda_on_hip;"));
    }
    Ok(())
}

/// Writes the submodules that lead to these of AMD's modules, and names their adapters.
fn submodules(
    out: &mut Output,
    parent: &str,
    is_wanted: &dyn Fn(&Module) -> bool,
) -> Result<String, String> {
    let mut adapters = String::new();
    for (index, amd) in out.all.iter().enumerate().filter(|it| is_wanted(it.1.module)) {
        for name in amd.module.api.serves_as {
            adapters += &copy(out, &format!("{parent}::{name}"), index, name)?;
        }
    }
    out.add_stubs(parent, "cuda_on_hip");
    Ok(adapters)
}

/// Copies a file's rows for the `index`th module, which they call `hip`, and names its adapters.
fn copy(out: &mut Output, path: &str, index: usize, name: &str) -> Result<String, String> {
    let (all, amd) = (out.all, out.all[index].module);
    let mut rows = contents::read(out.request, amd, &format!("cuda_on_hip/{name}"))?;
    let release = contents::release(amd);
    // A library's rows were made for one HIP, and another may lack an item that they name.
    let is_there = |name: &str| name.is_empty() || contents::resolve(all, index, name).is_some();
    rows.retain(|row| row.releases & release != 0 && is_there(row.uses));
    out.declare(path, rows[0].rust);
    out.add(path, &format!("use crate::{} as hip;", amd.path()));
    rows[1..].iter().for_each(|row| out.add(path, row.rust));
    Ok(rows
        .iter()
        .filter(|row| row.kind == "adapter")
        .map(|row| format!("{} ", row.name))
        .collect())
}
