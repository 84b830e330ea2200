//! The names that HIP 7.2 has, and HIP 6.3 lacks.

mod batches;
mod launches;

pub fn trials() -> Vec<harness::Trial> {
    let all = [batches::trials, launches::trials];
    all.into_iter().flat_map(|trials| trials()).collect()
}
