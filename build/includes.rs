//! Finds headers in an install.

use crate::discovery::{Install, add_new};
use crate::table::api::Api;
use crate::table::apis::named;
use crate::table::lines::Line;
use std::path::PathBuf;

/// The folders of `install` that hold headers of `line`, or of these of its APIs.
pub fn folders(install: &Install, line: &Line, apis: &[&Api]) -> Vec<PathBuf> {
    let (mut signs, mut homes, mut folders) = (Vec::new(), Vec::new(), Vec::new());
    for &header in if line.is_toolkit() { line.vendor.headers } else { line.headers } {
        signs.push(header);
    }
    homes.push(install.clone());
    for api in apis {
        signs.push(api.headers[0]);
        for spec in api.libraries {
            homes.append(&mut install.homes_of(spec));
        }
    }
    for home in &homes {
        for folder in &home.folders(line.vendor.includes, &signs) {
            add_new(&mut folders, folder);
        }
    }
    folders
}

/// The first of `includes` that holds `header`, joined with it.
pub fn find_header(includes: &[PathBuf], header: &str) -> Option<PathBuf> {
    Some(includes.iter().find(|folder| folder.join(header).is_file())?.join(header))
}

/// The header that tells the line's version, if it is among `includes`.
pub fn version_header(line: &Line, includes: &[PathBuf]) -> Option<PathBuf> {
    line.headers.iter().find_map(|name| find_header(includes, name))
}

/// What `includes` must gain before the API can be generated from them.
pub fn lacking(api: &Api, includes: &[PathBuf]) -> Option<String> {
    if let Some(header) = api.headers.iter().find(|it| find_header(includes, it).is_none()) {
        return Some(format!("its {header}"));
    }
    let (header, name) = api.current_with?;
    let text = std::fs::read(find_header(includes, header)?).unwrap_or_default();
    (!String::from_utf8_lossy(&text).contains(name)).then(|| format!("a newer {header}"))
}

/// A header that `includes` lack of an API that this one needs, directly or not.
pub fn lacking_in_needs(api: &Api, includes: &[PathBuf]) -> Option<String> {
    api.needs.iter().find_map(|name| {
        let needed = named(name)?;
        let header = needed.headers.iter().find(|it| find_header(includes, it).is_none());
        header.map(|&it| it.to_owned()).or_else(|| lacking_in_needs(needed, includes))
    })
}
