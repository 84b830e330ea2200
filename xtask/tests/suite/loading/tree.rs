//! Fake installs in a temporary folder.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use xtask::scratch;

pub const HIP_7: &str = "libamdhip64.so.7";

pub struct Tree(TempDir);

impl Tree {
    pub fn new() -> Result<Self> {
        // The loader resolves links, so the paths that tests compare must have none.
        Ok(Self(TempDir::with_prefix_in("gpu-sys-", std::env::temp_dir().canonicalize()?)?))
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn at(&self, path: &str) -> String {
        format!("{}/{path}", self.root().display())
    }

    /// The full path of `path`, whose folder then exists.
    pub fn prepare(&self, path: &str) -> Result<PathBuf> {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().context("a file has a folder")?)?;
        Ok(path)
    }

    pub fn file(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<String> {
        fs::write(self.prepare(path)?, contents)?;
        Ok(self.at(path))
    }

    pub fn link(&self, path: &str, target: impl AsRef<Path>) -> Result<String> {
        std::os::unix::fs::symlink(target, self.prepare(path)?)?;
        Ok(self.at(path))
    }

    /// A library that writes `path` to stderr when it is opened. Each of its `functions` returns
    /// the status 12345.
    pub fn library(&self, path: &str, functions: &[&str]) -> Result<String> {
        let name = path.rsplit('/').next().unwrap_or(path);
        self.library_named(path, name, functions)
    }

    /// A library whose header says that it is for SPARC.
    pub fn foreign_library(&self, path: &str) -> Result<String> {
        let mut bytes = fs::read(self.library(path, &[])?)?;
        bytes[18..20].copy_from_slice(&43u16.to_ne_bytes());
        self.file(path, bytes)
    }

    pub fn library_named(&self, path: &str, soname: &str, functions: &[&str]) -> Result<String> {
        self.prepare(path)?;
        scratch::stand_in(self.root(), path, soname, &source(path, functions))?;
        Ok(self.at(path))
    }
}

/// The C source of a stand-in.
pub fn source(label: &str, functions: &[&str]) -> String {
    let mut source = format!(
        "#include <stdio.h>\n__attribute__((constructor)) static void opened(void) \
         {{ fputs(\"opened {label}\\n\", stderr); fflush(stderr); }}\n"
    );
    for function in functions {
        source += &format!("int {function}(void) {{ return 12345; }}\n");
    }
    source
}
