//! Tells whether an install has the headers that an API is generated from.

use crate::build::includes::find_header;
use crate::generator::table::api::Api;
use crate::generator::table::apis::named;
use std::path::PathBuf;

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
