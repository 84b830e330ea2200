//! The platform that decides file and folder names.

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

    /// The number that ELF files for its processor have, where that is known here.
    pub fn elf_machine(self) -> Option<u64> {
        Some(match self.arch {
            "x86" => 3,
            "powerpc64" => 21,
            "arm" => 40,
            "x86_64" => 62,
            "aarch64" => 183,
            "riscv64" => 243,
            _ => return None,
        })
    }

    /// Fills in a folder name of a [`Vendor`](super::vendor::Vendor). `None` if it is for another
    /// processor.
    pub fn folder(self, template: &str) -> Option<String> {
        let Some((before, rest)) = template.split_once('{') else { return Some(template.into()) };
        let (placeholder, after) = rest.split_once('}')?;
        let value = match (placeholder, self.arch) {
            ("sbsa", "aarch64") => "sbsa",
            ("sbsa", _) => return None,
            ("windows_arch", "aarch64") => "arm64",
            ("windows_arch", _) => "x64",
            ("multiarch", "x86") => "i386-linux-gnu",
            ("multiarch", "arm") => "arm-linux-gnueabihf",
            ("multiarch", "powerpc64") => "powerpc64le-linux-gnu",
            ("multiarch", arch) => &format!("{arch}-linux-gnu"),
            (_, arch) => arch,
        };
        Some(format!("{before}{value}{after}"))
    }
}
