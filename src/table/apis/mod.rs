//! The table of APIs. Each row needs a Cargo feature, a header in `wrapper/` and a catalog of its
//! name; all else follows from the row.
//!
//! The build script sets `runtimes_only` where no library is enabled, to save compiling their rows again.

mod amd;
#[cfg(any(test, not(runtimes_only)))]
mod amd_blas;
#[cfg(any(test, not(runtimes_only)))]
mod amd_maths;
#[cfg(any(test, not(runtimes_only)))]
mod amd_systems;
mod khronos;
mod nvidia;
mod nvidia_archives;
#[cfg(any(test, not(runtimes_only)))]
mod nvidia_maths;
#[cfg(any(test, not(runtimes_only)))]
mod nvidia_separate;
#[cfg(any(test, not(runtimes_only)))]
mod nvidia_tools;

use super::api::Api;
use super::library::LibrarySpec;
use super::lines::Line;

/// An API comes after those that it needs.
const GROUPS: &[&[Api]] = &[
    amd::APIS,
    nvidia::APIS,
    khronos::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    amd_maths::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    amd_blas::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    amd_systems::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    nvidia_maths::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    nvidia_tools::APIS,
    #[cfg(any(test, not(runtimes_only)))]
    nvidia_separate::APIS,
];

/// The first groups have the runtimes and the compilers.
const RUNTIME_GROUPS: usize = 3;

/// Whether the API's row is there under `runtimes_only`.
pub fn is_runtime(api: &Api) -> bool {
    GROUPS[..RUNTIME_GROUPS].iter().any(|group| group.iter().any(|row| row.name == api.name))
}

pub fn apis() -> impl Iterator<Item = &'static Api> {
    GROUPS.iter().copied().flatten()
}

pub fn named(name: &str) -> Option<&'static Api> {
    for &group in GROUPS {
        if let Some(api) = group.iter().find(|api| api.name == name) {
            return Some(api);
        }
    }
    None
}

/// The libraries of an API, for a constant. A program then holds that row, and not the whole table.
#[inline]
pub const fn libraries(name: &str) -> &'static [LibrarySpec] {
    let (mut group, mut row) = (0, 0);
    while !is_same(GROUPS[group][row].name.as_bytes(), name.as_bytes()) {
        row += 1;
        if row == GROUPS[group].len() {
            (group, row) = (group + 1, 0);
        }
    }
    GROUPS[group][row].libraries
}

#[inline]
const fn is_same(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) => *a == *b && is_same(one, other),
        _ => one.is_empty() && other.is_empty(),
    }
}

/// Every line that has an API. A vendor's toolkit comes before its other lines.
pub fn lines() -> Vec<&'static Line> {
    let mut lines = Vec::new();
    for api in apis() {
        if !lines.contains(&api.line()) {
            lines.push(api.line());
        }
    }
    lines
}

#[allow(dead_code, reason = "for `xtask`")]
pub fn of_line(line: &Line) -> impl Iterator<Item = &'static Api> {
    apis().filter(move |api| api.line() == line)
}
