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

    /// Fills in a folder name from [`layouts`](super::layouts). `None` if it is for another
    /// processor.
    pub fn folder(self, template: &str) -> Option<String> {
        if template.contains("sbsa") && self.arch != "aarch64" {
            return None;
        }
        let multiarch = match self.arch {
            "x86" => "i386-linux-gnu",
            "arm" => "arm-linux-gnueabihf",
            "powerpc64" => "powerpc64le-linux-gnu",
            _ => "{arch}-linux-gnu",
        };
        let windows_arch = if self.arch == "aarch64" { "arm64" } else { "x64" };
        let template = template.replace("{windows_arch}", windows_arch);
        Some(template.replace("{multiarch}", multiarch).replace("{arch}", self.arch))
    }
}
