//! An empty crate: what depending on bindgen costs before it reads any header.
