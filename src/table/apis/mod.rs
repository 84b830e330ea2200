//! The table of APIs. Each row needs a Cargo feature, a header in `wrapper/` and a catalog of its
//! name; all else follows from the row.

mod amd;
mod amd_blas;
mod amd_maths;
mod amd_systems;
mod khronos;
mod nvidia;
mod nvidia_archives;
mod nvidia_maths;
mod nvidia_separate;
mod nvidia_tools;

use super::api::Api;
use super::library::LibrarySpec;
use super::lines::Line;

/// An API comes after those that it needs.
const GROUPS: &[&[Api]] = &[
    amd::APIS,
    nvidia::APIS,
    khronos::APIS,
    amd_maths::APIS,
    amd_blas::APIS,
    amd_systems::APIS,
    nvidia_maths::APIS,
    nvidia_tools::APIS,
    nvidia_separate::APIS,
];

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
