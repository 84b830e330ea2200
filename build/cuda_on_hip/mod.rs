//! The module `cuda_on_hip`: CUDA's names for HIP's items. See docs/cuda-on-hip.md.

pub mod names;
pub mod pairs;
pub mod shape;
pub mod source;

use crate::catalog::Catalog;
use crate::item::Item;
use crate::releases;
use crate::sdk::Sdk;
use crate::sdk::version::Version;

/// The version whose names and signatures the module follows, whichever CUDA is selected.
pub const FOLLOWS: Version = Version::new(12, 9, 0);

/// The APIs that it has names from.
pub const APIS: [&str; 3] = ["cuda", "cudart", "nvrtc"];

/// The items of each of [`APIS`]. `read` gives the text of one of the package's files.
pub fn cuda_items(read: impl Fn(&str) -> Result<String, String>) -> Result<Vec<Vec<Item>>, String> {
    let releases = releases::shipped(Sdk::Cuda);
    let slice = |api| {
        let text = read(&format!("catalog/{api}.txt"))?;
        Catalog { sdk: Sdk::Cuda, releases: &releases, text: &text }.slice(FOLLOWS)
    };
    APIS.into_iter().map(slice).collect()
}
