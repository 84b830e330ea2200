//! What Cargo and the user ask of a build.

use crate::table::api::Api;
use crate::table::apis;
use crate::table::lines::Line;
use crate::table::target::{Os, Target};
use std::cell::RefCell;
use std::env::consts;
use std::ffi::OsString;
use std::path::PathBuf;

/// Reads an environment variable.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

pub struct Request<'a> {
    pub target: Target,
    /// Whether the target cannot run this machine's libraries.
    pub is_cross: bool,
    pub is_64_bit: bool,
    pub package_dir: PathBuf,
    pub out_dir: PathBuf,
    environment: Environment<'a>,
    variables_read: RefCell<Vec<String>>,
}

impl<'a> Request<'a> {
    /// Reads the variables that Cargo gives a build script.
    pub fn new(environment: Environment<'a>) -> Self {
        let text = |name| environment(name).unwrap_or_default().to_string_lossy().into_owned();
        let (system, arch) = (text("CARGO_CFG_TARGET_OS"), text("CARGO_CFG_TARGET_ARCH"));
        let os = if system == "windows" {
            Os::Windows
        } else if text("CARGO_CFG_TARGET_VENDOR") == "apple" {
            Os::Apple
        } else {
            Os::Linux
        };
        Self {
            is_cross: system != consts::OS || arch != consts::ARCH,
            is_64_bit: text("CARGO_CFG_TARGET_POINTER_WIDTH") == "64",
            target: Target { os, arch: arch.leak() },
            package_dir: environment("CARGO_MANIFEST_DIR").unwrap_or_default().into(),
            out_dir: environment("OUT_DIR").unwrap_or_default().into(),
            environment,
            variables_read: RefCell::default(),
        }
    }

    /// Reads a variable that the outcome depends on.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        let mut read = self.variables_read.borrow_mut();
        if !read.contains(&name.to_owned()) {
            read.push(name.to_owned());
        }
        (self.environment)(name)
    }

    /// Reads a variable whose change is no reason to build again.
    pub fn unwatched_variable(&self, name: &str) -> Option<OsString> {
        (self.environment)(name)
    }

    pub fn variables_read(&self) -> Vec<String> {
        self.variables_read.borrow().clone()
    }

    /// Reads one of this crate's own variables. Empty means unset.
    pub fn setting(&self, name: &str) -> Option<String> {
        let value = self.variable(name)?.to_string_lossy().trim().to_owned();
        (!value.is_empty()).then_some(value)
    }

    pub fn has_feature(&self, name: &str) -> bool {
        (self.environment)(&format!("CARGO_FEATURE_{}", name.to_ascii_uppercase())).is_some()
    }

    /// The enabled APIs of a line.
    pub fn apis(&self, line: &Line) -> Vec<&'static Api> {
        let mut enabled = Vec::new();
        for api in apis::apis() {
            if api.line() == line && self.has_feature(api.name) {
                enabled.push(api);
            }
        }
        enabled
    }

    /// The lines that have an enabled API, and the toolkits that they build on.
    pub fn lines(&self) -> Vec<&'static Line> {
        let mut lines = Vec::new();
        for api in apis::apis() {
            for line in &[api.line().vendor.toolkit, api.line()] {
                if !lines.contains(line) && self.has_feature(api.name) {
                    lines.push(*line);
                }
            }
        }
        lines
    }
}
