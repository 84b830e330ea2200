//! Maintenance tasks, and what the tests in `xtask/tests` share.

pub mod fetch;
pub mod harness;
pub mod process;
pub mod scratch;

use std::path::Path;

/// The root of the checkout.
pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask sits in the checkout")
}
