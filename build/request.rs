//! What Cargo and the user ask of a build.

use super::api::Api;
use crate::discovery::line::Line;
use crate::discovery::target::{Os, Target};
use std::cell::RefCell;
use std::env::consts;
use std::ffi::OsString;
use std::path::PathBuf;

/// Reads an environment variable.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

pub struct Request<'a> {
    /// The enabled ones, each after those that it needs.
    pub apis: Vec<&'static Api>,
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
    pub fn new(apis: &'static [Api], environment: Environment<'a>) -> Self {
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
            apis: apis.iter().filter(|api| environment(&variable_of(api.name)).is_some()).collect(),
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
        (self.environment)(&variable_of(name)).is_some()
    }

    /// The folder that has the shipped rows, or those that this build generates.
    pub fn bindings_folder(&self, is_generated: bool) -> PathBuf {
        if is_generated { &self.out_dir } else { &self.package_dir }.join("bindings")
    }

    pub fn bindings(&self, name: &str, is_generated: bool) -> Result<String, String> {
        let file = self.bindings_folder(is_generated).join(format!("{name}.rs"));
        let text =
            std::fs::read_to_string(&file).map_err(|it| format!("cannot read {file:?}: {it}"))?;
        // Git may check a file out with CRLF.
        Ok(text.trim_ascii_end().replace('\r', ""))
    }

    /// The enabled APIs of a line.
    pub fn apis_of(&self, line: &Line) -> Vec<&'static Api> {
        self.apis.iter().copied().filter(|api| api.line() == line).collect()
    }
}

fn variable_of(feature: &str) -> String {
    format!("CARGO_FEATURE_{}", feature.to_ascii_uppercase())
}
