//! Each kind of memory.

mod host;
mod linear;
mod pitched;
mod pools;
mod virtual_ranges;

use harness::Trial;

pub fn trials() -> Vec<Trial> {
    let groups =
        [linear::trials, host::trials, pitched::trials, pools::trials, virtual_ranges::trials];
    groups.into_iter().flat_map(|group| group()).collect()
}
