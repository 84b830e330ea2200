//! The contents of `xtask/sdks.toml`, which explains each field.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pins {
    layout: BTreeMap<String, Layout>,
    source: BTreeMap<String, Source>,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub into: PathBuf,
    pub root: PathBuf,
    pub keep: Vec<String>,
    pub libraries: Vec<String>,
    pub skip: Vec<String>,
    pub variables: Vec<String>,
    pub programs: bool,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    layout: String,
    pub from: Origin,
    pub borrow: Option<Borrow>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Pip(Wheels),
    Apt(Debs),
    Conda(Vec<String>),
    Cargo(String),
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wheels {
    pub wheels: Vec<String>,
    pub platform: Option<String>,
    pub libraries: bool,
    pub importable: bool,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Debs {
    pub suite: String,
    pub version: String,
    pub headers: String,
    #[serde(default)]
    pub libraries: Vec<String>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Borrow {
    pub source: String,
    pub file: PathBuf,
}

/// All that decides what a source's folder holds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pin {
    pub name: &'static str,
    pub source: &'static Source,
    pub layout: &'static Layout,
}

static PINS: LazyLock<Pins> = LazyLock::new(|| {
    toml::from_str(include_str!("../../sdks.toml"))
        .unwrap_or_else(|error| panic!("xtask/sdks.toml: {error}"))
});

/// The name of every source, sorted.
pub fn names() -> Vec<&'static str> {
    PINS.source.keys().map(String::as_str).collect()
}

pub fn find(name: &str) -> Result<Pin> {
    let (name, source) = PINS.source.get_key_value(name).with_context(|| {
        format!("no source is named `{name}`; the sources are {}", names().join(", "))
    })?;
    let layout = PINS.layout.get(&source.layout).with_context(|| {
        format!("xtask/sdks.toml: {name} has the unknown layout `{}`", source.layout)
    })?;
    Ok(Pin { name, source, layout })
}
