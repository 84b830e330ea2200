//! Finding, loading and linking the vendors' libraries.

mod cross;
mod errors;
mod layouts;
mod library;
mod linking;
mod parsers;
pub mod probe;
mod real;
mod safety;
mod search;
mod tree;

use xtask::harness::Trial;

pub fn trials() -> Vec<Trial> {
    let groups = [
        layouts::trials(),
        parsers::trials(),
        errors::trials(),
        library::trials(),
        search::trials(),
        safety::trials(),
        real::trials(),
        linking::trials(),
        cross::trials(),
    ];
    groups.into_iter().flatten().collect()
}

/// Requires `text` to have all of `words`, in this order.
#[track_caller]
fn assert_says(text: &str, words: &[&str]) {
    let mut rest = text;
    for word in words {
        let Some((_, after)) = rest.split_once(word) else {
            panic!("{word:?} of {words:?} is missing or out of order in:\n{text}")
        };
        rest = after;
    }
}
