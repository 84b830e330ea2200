//! The lines of the three toolkits. A library that has a line of its own names it in its row.

use super::vendors::{AMD, KHRONOS, NVIDIA};
use crate::discovery::line::{Line, Numbering, VersionMacros};
use crate::discovery::version::Encoding;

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
