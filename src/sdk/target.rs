//! The platform that decides file and folder names.

use super::text::{fill, placeholder};

/// A family of systems that name their libraries alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    /// Also Android and the BSDs.
    Linux,
    Windows,
    Apple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub os: Os,
    /// As in `cfg(target_arch)`.
    pub arch: &'static str,
}

impl Target {
    /// The platform that this code runs on.
    pub const RUNNING: Target = Target {
        os: if cfg!(windows) {
            Os::Windows
        } else if cfg!(target_vendor = "apple") {
            Os::Apple
        } else {
            Os::Linux
        },
        arch: std::env::consts::ARCH,
    };

    /// Fills in a folder name from [`layouts`](super::layouts). `None` if it is for another
    /// processor.
    pub fn folder(self, template: &str) -> Option<String> {
        let value = match (placeholder(template).map(|it| it.1), self.arch) {
            (Some("sbsa"), "aarch64") => "sbsa",
            (Some("sbsa"), _) => return None,
            (Some("windows_arch"), "aarch64") => "arm64",
            (Some("windows_arch"), _) => "x64",
            (Some("multiarch"), "x86") => "i386-linux-gnu",
            (Some("multiarch"), "arm") => "arm-linux-gnueabihf",
            (Some("multiarch"), "powerpc64") => "powerpc64le-linux-gnu",
            (Some("multiarch"), arch) => {
                return Some(fill(template, &format_args!("{arch}-linux-gnu")));
            }
            (_, arch) => arch,
        };
        Some(fill(template, &value))
    }
}
