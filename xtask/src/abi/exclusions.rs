//! The names in headers that are left out of the bindings on purpose.

use crate::discovery::file_names::wildcard;
use crate::table::api::Api;
use std::sync::LazyLock;

/// A name or a pattern of `exclusions.txt`.
#[derive(Debug)]
pub struct Exclusion {
    pub api: &'static str,
    pub pattern: &'static str,
}

pub static EXCLUSIONS: LazyLock<Vec<Exclusion>> = LazyLock::new(|| {
    let lines = include_str!("exclusions.txt").lines().filter(|line| !line.starts_with('#'));
    (lines.filter_map(|line| line.split_once(' ')))
        .flat_map(|(api, patterns)| {
            patterns.split(' ').map(move |pattern| Exclusion { api, pattern })
        })
        .collect()
});

impl Exclusion {
    pub fn matches(&self, name: &str) -> bool {
        wildcard(self.pattern, name).is_some()
    }

    /// The name that it takes out of another's pattern, if it is of that kind.
    pub fn exception(&self) -> Option<&str> {
        self.pattern.strip_prefix('!')
    }
}

/// Whether a pattern has the name, even if it is an exception.
pub fn mentions(api: &Api, name: &str) -> bool {
    EXCLUSIONS.iter().any(|it| it.api == api.name && it.matches(name))
}

pub fn covers(api: &Api, name: &str) -> bool {
    api.reading.spelt_out.contains(&name)
        || mentions(api, name) && EXCLUSIONS.iter().all(|it| it.exception() != Some(name))
}
