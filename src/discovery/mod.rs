//! Finds installs, in one order for the build and for the program. It looks in known places, and
//! never walks a tree.
//!
//! This is the one module that both the build script and the crate compile. What it knows of each
//! vendor and library comes from `bindings/table`.

pub mod elf;
pub mod file_names;
pub mod install;
pub mod library;
pub mod line;
pub mod machine;
pub mod places;
pub mod target;
pub mod trust;
pub mod vendor;
pub mod version;
