//! `cargo xtask demo` and `cargo xtask test`: they set the machine up and run real libraries.

mod bundle;
mod demo;
mod programs;
mod setup;
mod summary;
mod test;

pub use demo::Demo;
pub use test::Test;
