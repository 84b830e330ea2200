//! All that is particular to a vendor, a line of versions, an API or a library, as data.
//!
//! The import copies what a build and the loader need of it to `bindings/table`.

pub mod api;
pub mod apis;
pub mod failure;
pub mod library;
pub mod lines;
pub mod spans;
pub mod vendors;
