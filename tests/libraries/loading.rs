//! What holds of every library, so that a new row of the table has a test without an edit.

use crate::{load, needs};
use anyhow::ensure;
use harness::{Trial, trial};

pub fn trials() -> Vec<Trial> {
    let of_pins = needs::apis().zip(gpu_sys::LIBRARIES).filter(|(api, _)| needs::is_library(api));
    let tests = of_pins.map(|(api, &library)| {
        trial(format!("loading::{api}::opens_a_file_and_lacks_a_made_up_function"), move || {
            let path = load(api, library)?.path();
            ensure!(path.is_file(), "{} is no file", path.display());
            ensure!(!library.has("noSuchFunction"));
            Ok(())
        })
    });
    tests.collect()
}
