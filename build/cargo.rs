//! Everything that passes between Cargo and the build script.

use crate::sdk::Sdk;
use crate::sdk::apis::{APIS, Api};
use crate::sdk::target::{Os, Target};
use std::cell::RefCell;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Cargo {
    pub target: Target,
    /// Whether the target cannot run this machine's libraries.
    pub is_cross: bool,
    pub is_64_bit: bool,
    pub package_dir: PathBuf,
    pub out_dir: PathBuf,
    warned: RefCell<Vec<String>>,
}

impl Cargo {
    pub fn from_environment() -> Self {
        let text = |name| env::var(name).unwrap_or_default();
        let (system, arch) = (text("CARGO_CFG_TARGET_OS"), text("CARGO_CFG_TARGET_ARCH"));
        let os = if system == "windows" {
            Os::Windows
        } else if text("CARGO_CFG_TARGET_VENDOR") == "apple" {
            Os::Apple
        } else {
            Os::Linux
        };
        Self {
            is_cross: system != env::consts::OS || arch != env::consts::ARCH,
            is_64_bit: text("CARGO_CFG_TARGET_POINTER_WIDTH") == "64",
            target: Target { os, arch: arch.leak() },
            package_dir: env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into(),
            out_dir: env::var_os("OUT_DIR").unwrap_or_default().into(),
            warned: RefCell::new(Vec::new()),
        }
    }

    /// Reads a variable, and has the script run again when it changes.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name)
    }

    /// Reads one of this crate's own variables. Empty means unset.
    pub fn setting(&self, name: &str) -> Option<String> {
        let value = self.variable(name)?.to_string_lossy().trim().to_owned();
        (!value.is_empty()).then_some(value)
    }

    pub fn has_feature(&self, name: &str) -> bool {
        env::var_os(format!("CARGO_FEATURE_{}", name.to_ascii_uppercase())).is_some()
    }

    /// The enabled APIs of an SDK.
    pub fn apis(&self, sdk: Sdk) -> Vec<&'static Api> {
        let mut apis = Vec::new();
        for api in APIS {
            if api.sdk == sdk && self.has_feature(api.name) {
                apis.push(api);
            }
        }
        apis
    }

    /// Reads a file of this package.
    pub fn read(&self, name: &str) -> Result<String, String> {
        self.directive("rerun-if-changed=", Path::new(name));
        std::fs::read_to_string(self.package_dir.join(name))
            .map_err(|error| format!("cannot read {name}: {error}"))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        std::fs::write(self.out_dir.join(name), text)
            .map_err(|error| format!("cannot write {name}: {error}"))
    }

    /// Prints a directive that ends in a path. Cargo's protocol has no escapes, so a path with a
    /// line break, which would start another directive, is left out.
    pub fn directive(&self, start: &str, path: &Path) {
        match path.to_str() {
            Some(text) if !text.contains('\n') && !text.contains('\r') => {
                println!("cargo::{start}{text}");
            }
            _ => self.warn("an SDK's path has a line break or is not UTF-8, so Cargo is not told of it; rename the folder"),
        }
    }

    /// Prints a warning, once.
    pub fn warn(&self, message: &str) {
        let message = one_line(message);
        if !self.warned.borrow().contains(&message) {
            println!("cargo::warning={message}");
            self.warned.borrow_mut().push(message);
        }
    }

    /// Fails the build.
    pub fn error(&self, message: &str) {
        println!("cargo::error={}", one_line(message));
    }
}

fn one_line(message: &str) -> String {
    message.replace(['\n', '\r'], " ")
}
