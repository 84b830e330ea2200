//! Maintenance tasks, and what the tests in `xtask/tests` share.

pub mod abi;
pub mod bench;
pub mod fetch;
pub mod harness;
pub mod import;
pub mod process;
pub mod run;
pub mod scratch;

// The crate's own modules, so that importing and building share one generator.
#[path = "../../build/catalog.rs"]
pub mod catalog;
#[path = "../../build/cuda_on_hip/mod.rs"]
pub mod cuda_on_hip;
#[path = "../../build/generate/mod.rs"]
pub mod generate;
#[path = "../../build/header_version.rs"]
pub mod header_version;
#[path = "../../build/item.rs"]
pub mod item;
#[path = "../../build/releases.rs"]
pub mod releases;
#[allow(dead_code, reason = "some of it is only for the loader")]
#[path = "../../src/sdk/mod.rs"]
pub mod sdk;

use std::path::Path;

/// The root of the checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask sits in the checkout")
}
