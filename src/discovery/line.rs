//! Lines of versions: what is released together, and how its releases are numbered.

use super::vendor::Vendor;
use super::version::{Encoding, PartialVersion, Version};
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

impl Line {
    /// Whether this is the line of its vendor's runtime, which the vendor's other lines build on.
    pub fn is_toolkit(&self) -> bool {
        self == self.vendor.toolkit
    }

    /// The line whose features give numbered modules of this one.
    pub fn numbered_by(&self) -> &Line {
        match self.numbering {
            Numbering::WithToolkit => self.vendor.toolkit,
            _ => self,
        }
    }

    /// How a version is written in its feature.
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
    pub fn spell(&self, version: Version) -> String {
        self.significant(version.into()).to_string()
    }

    /// A version without a patch number that tells none of this line's releases apart.
    pub fn significant(&self, version: PartialVersion) -> PartialVersion {
        let counts = matches!(self.numbering, Numbering::Patch | Numbering::WithToolkit);
        PartialVersion { patch: version.patch.filter(|_| counts), ..version }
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
