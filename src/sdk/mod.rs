//! What is known about the SDKs and where they are installed.
//!
//! The loader, the build script and `xtask` all compile this module, so it uses nothing but `std`.

pub mod apis;
pub mod discovery;
pub mod file_names;
pub mod layouts;
pub mod target;
mod text;
pub mod version;

use version::Version;

/// A vendor's toolkit: the APIs that are installed and versioned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sdk {
    Hip,
    Cuda,
    OpenCl,
}

impl Sdk {
    pub const ALL: [Sdk; 3] = [Sdk::Hip, Sdk::Cuda, Sdk::OpenCl];

    /// The name in features and modules.
    pub fn name(self) -> &'static str {
        self.layout().name
    }

    /// The name in messages.
    pub fn title(self) -> &'static str {
        self.layout().title
    }

    /// Whether the declarations hold where pointers have 32 bits. There, CUDA's and HIP's headers
    /// declare other types and calling conventions.
    pub fn supports_32_bits(self) -> bool {
        self == Sdk::OpenCl
    }

    /// The number in a version's feature. Each SDK's own headers use it too.
    pub fn label(self, version: Version) -> u32 {
        match self {
            Sdk::Hip => version.patch,
            Sdk::Cuda => version.major * 1000 + version.minor * 10 + version.patch,
            Sdk::OpenCl => version.major * 100 + version.minor * 10,
        }
    }

    /// The feature and module of a version, such as `hip_60850`.
    pub fn feature(self, version: Version) -> String {
        format!("{}_{}", self.name(), self.label(version))
    }

    /// A version as its vendor writes it: only HIP's have three parts.
    pub fn spell(self, version: Version) -> String {
        match self {
            Sdk::Hip => format!("{version}"),
            Sdk::Cuda | Sdk::OpenCl => format!("{}.{}", version.major, version.minor),
        }
    }

    /// The variable that overrides the selected version.
    pub fn version_variable(self) -> &'static str {
        self.layout().version_variable
    }
}
