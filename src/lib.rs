#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
// With every API turned off, nothing uses the loader.
#![allow(dead_code)]

mod bit_fields;
mod loader;
mod macros;
mod sdk;

pub use loader::{Attempt, Library, LoadError, LoadedLibrary};
pub use sdk::version::Version;

// The enabled modules and the re-exports of the selected ones.
include!(concat!(env!("OUT_DIR"), "/modules.rs"));
