//! Has Cargo run the script again when an SDK changes, and only then.
//!
//! Cargo runs it again when a watched path is gone, or when anything under it has a date later
//! than the last run. Dates alone are not enough, because package managers leave old ones.
//! A path that does not exist would run it on every build, so a first install goes unnoticed.

use super::detect::Installed;
use super::directives::Directives;
use super::includes::version_header;
use super::request::Request;
use crate::discovery::file_names::{file_name, version_after_so};
use crate::discovery::line::Line;
use std::path::{Path, PathBuf};

pub fn install(
    request: &Request,
    line: &Line,
    root: Option<&Path>,
    installed: &Installed,
    directives: &mut Directives,
) {
    // Renaming a file into place dates its folder, however old the file is.
    let own_folder = Path::new(line.headers[0]).parent().unwrap_or(Path::new(""));
    let versioned = installed.library.as_deref().and_then(fully_versioned);
    for include in &installed.includes {
        let folder = include.join(own_folder);
        // Any other package would count as a change there.
        if *folder != *Path::new("/usr/include") || versioned.is_none() {
            directives.watch(&folder);
        }
    }
    if let Some(file) = version_header(line, &installed.includes).or(installed.library.clone()) {
        directives.watch(&file);
    }
    match (versioned, root) {
        // However the install is replaced, this name is gone afterwards.
        (Some(library), _) if !line.is_cumulative => directives.watch(&library),
        (_, Some(root)) if !line.is_cumulative || !installed.includes.is_empty() => {
            links_to(request, root, directives)
        }
        _ => {}
    }
}

/// The name beside `library` that has its whole version, such as `libamdhip64.so.6.4.60401`.
fn fully_versioned(library: &Path) -> Option<PathBuf> {
    let real = library.canonicalize().ok()?;
    let name = file_name(&real)?;
    version_after_so(name)?.patch?;
    Some(library.with_file_name(name)).filter(|beside| beside.exists())
}

/// Watches each link in a chain such as `/opt/rocm`, `/etc/alternatives/rocm`. Pointing one at
/// another install dates nothing but the link. Cargo then scans all that is behind it.
fn links_to(request: &Request, root: &Path, directives: &mut Directives) {
    let mut link = root.to_owned();
    if matches!(root.canonicalize(), Ok(root) if !request.out_dir.starts_with(&root)) {
        while let Ok(next) = link.read_link() {
            directives.watch(&link);
            link.pop();
            link.push(next);
        }
    }
}
