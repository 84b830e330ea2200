//! Lines of versions: what is released together, and how its releases are numbered.

use super::vendors::{AMD, KHRONOS, NVIDIA, Vendor};
use super::version::{Encoding, PartialVersion, Version};
use std::fmt;
use std::ops::RangeInclusive;

pub struct Line {
    /// The name in features, modules and variables.
    pub name: &'static str,
    /// The name in messages.
    pub title: &'static str,
    pub vendor: &'static Vendor,
    pub numbering: Numbering,
    /// The headers that tell the version. The first that is installed counts.
    pub headers: &'static [&'static str],
    pub macros: VersionMacros,
    /// The majors whose file names are tried, when any will do. Trying is faster than listing.
    pub plausible_majors: RangeInclusive<u32>,
    /// The API that a numbered module is. The line's other APIs are modules inside it.
    pub main_api: Option<&'static str>,
    /// Whether headers declare every earlier version too, and any library serves any version.
    pub is_cumulative: bool,
}

/// How a release is named in its feature and its module.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// By its patch number, as in `hip_60850`.
    Patch,
    /// By the number that its headers use, as in `cuda_13000`.
    Number(Encoding),
    /// As in `cudnn_8_9`.
    MajorMinor,
    /// It has no features. A numbered module of the vendor's toolkit holds the nearest release.
    WithToolkit,
}

/// How headers tell their version. A `*` in a name is any text.
#[derive(Clone, Copy)]
pub enum VersionMacros {
    /// One macro each for the major, the minor and, if it counts, the patch.
    Parts(&'static [&'static str]),
    /// The first three of these that are defined. So a year, where there is one, is the major.
    FirstThree(&'static [&'static str]),
    /// The first of these macros has the whole version.
    Number(&'static [&'static str], Encoding),
    /// This prefix, with `MAJOR_MINOR` after it, is defined for every version that is covered.
    EachDefined(&'static str),
}

pub const HIP_NUMBER: Encoding = Encoding { major: 10_000_000, minor: 100_000 };
pub const CUDA_NUMBER: Encoding = Encoding { major: 1000, minor: 10 };

pub static HIP: Line = Line {
    name: "hip",
    title: "HIP",
    vendor: &AMD,
    numbering: Numbering::Patch,
    headers: &["hip/hip_version.h"],
    macros: VersionMacros::Parts(&["HIP_VERSION_MAJOR", "HIP_VERSION_MINOR", "HIP_VERSION_PATCH"]),
    plausible_majors: 4..=12,
    main_api: Some("hip"),
    is_cumulative: false,
};

pub static CUDA: Line = Line {
    name: "cuda",
    title: "CUDA",
    vendor: &NVIDIA,
    numbering: Numbering::Number(CUDA_NUMBER),
    headers: &["cuda.h", "cuda_runtime_api.h"],
    macros: VersionMacros::Number(&["CUDA_VERSION", "CUDART_VERSION"], CUDA_NUMBER),
    plausible_majors: 10..=18,
    main_api: None,
    is_cumulative: false,
};

pub static OPENCL: Line = Line {
    name: "opencl",
    title: "OpenCL",
    vendor: &KHRONOS,
    numbering: Numbering::Number(Encoding { major: 100, minor: 10 }),
    headers: &["CL/cl_version.h", "CL/cl.h"],
    macros: VersionMacros::EachDefined("CL_VERSION_"),
    plausible_majors: 1..=3,
    main_api: Some("opencl"),
    is_cumulative: true,
};

impl Line {
    /// Whether this is the line of its vendor's runtime, which the vendor's other lines build on.
    pub fn is_toolkit(&self) -> bool {
        self == self.vendor.toolkit
    }

    /// The line whose features give numbered modules of this one.
    #[cold]
    pub fn numbered_by(&self) -> &Line {
        match self.numbering {
            Numbering::WithToolkit => self.vendor.toolkit,
            _ => self,
        }
    }

    /// How a version is written in its feature, and in the catalog.
    #[cold]
    pub fn label(&self, version: Version) -> String {
        let Version { major, minor, patch } = version;
        match self.numbering {
            Numbering::Patch => patch.to_string(),
            Numbering::Number(encoding) => encoding.encode(version).to_string(),
            Numbering::MajorMinor => format!("{major}_{minor}"),
            Numbering::WithToolkit => format!("{major}_{minor}_{patch}"),
        }
    }

    /// The feature and module of a version, such as `hip_60850`.
    pub fn feature(&self, version: Version) -> String {
        format!("{}_{}", self.name, self.label(version))
    }

    /// A version with the parts that tell this line's releases apart.
    #[cold]
    pub fn spell(&self, version: Version) -> String {
        match self.numbering {
            Numbering::Patch | Numbering::WithToolkit => version.to_string(),
            Numbering::Number(_) | Numbering::MajorMinor => {
                format!("{}.{}", version.major, version.minor)
            }
        }
    }

    /// A version without a patch number that tells none of this line's releases apart.
    #[cold]
    pub fn significant(&self, version: PartialVersion) -> PartialVersion {
        match self.numbering {
            Numbering::Patch | Numbering::WithToolkit => version,
            Numbering::Number(_) | Numbering::MajorMinor => {
                PartialVersion { patch: None, ..version }
            }
        }
    }

    /// The variable that overrides the selected version.
    pub fn version_variable(&self) -> String {
        format!("GPU_SYS_{}_VERSION", self.name.to_ascii_uppercase())
    }

    /// Whether bindings of one major go with an install of the other.
    pub fn majors_fit(&self, one: u32, other: u32) -> bool {
        self.is_cumulative || one == other
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Line {}

impl fmt::Debug for Line {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
