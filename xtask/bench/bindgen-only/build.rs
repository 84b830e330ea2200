//! Cargo builds a build-dependency only for a build script.

fn main() {}
