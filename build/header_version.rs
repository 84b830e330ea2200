//! Reads an SDK's version from its headers.

use crate::sdk::Sdk;
use crate::sdk::version::{Version, leading_number};
use std::path::PathBuf;

/// The first of `includes` that holds `header`, joined with it.
pub fn find_header(includes: &[PathBuf], header: &str) -> Option<PathBuf> {
    includes.iter().map(|folder| folder.join(header)).find(|path| path.exists())
}

/// The header that tells the SDK's version, if it is among `includes`.
pub fn version_header(sdk: Sdk, includes: &[PathBuf]) -> Option<PathBuf> {
    let names: &[&str] = match sdk {
        Sdk::Hip => &["hip/hip_version.h"],
        Sdk::Cuda => &["cuda.h", "cuda_runtime_api.h"],
        Sdk::OpenCl => &["CL/cl_version.h", "CL/cl.h"],
    };
    names.iter().find_map(|name| find_header(includes, name))
}

/// The version that the text of the SDK's [`version_header`] defines.
pub fn parse(sdk: Sdk, header: &str) -> Option<Version> {
    match sdk {
        Sdk::Hip => Some(Version::new(
            number(header, "HIP_VERSION_MAJOR")?,
            number(header, "HIP_VERSION_MINOR")?,
            number(header, "HIP_VERSION_PATCH")?,
        )),
        Sdk::Cuda => number(header, "CUDA_VERSION")
            .or_else(|| number(header, "CUDART_VERSION"))
            .map(Version::from_cuda_number),
        Sdk::OpenCl => newest_opencl(header),
    }
}

fn number(header: &str, name: &str) -> Option<u32> {
    for line in header.lines() {
        if let Some(value) = definition(line).and_then(|rest| rest.strip_prefix(name))
            && value.starts_with(char::is_whitespace)
        {
            return Some(leading_number(value.trim_start().trim_start_matches('('))?.0);
        }
    }
    None
}

/// OpenCL's headers define `CL_VERSION_X_Y` for every version that they cover.
fn newest_opencl(header: &str) -> Option<Version> {
    let mut newest = None;
    for line in header.lines() {
        if let Some(rest) = definition(line).and_then(|rest| rest.strip_prefix("CL_VERSION_"))
            && let Some((major @ 0..100, rest)) = leading_number(rest)
            && let Some((minor @ 0..10, _)) = rest.strip_prefix('_').and_then(leading_number)
        {
            newest = newest.max(Some((major, minor)));
        }
    }
    newest.map(|(major, minor)| Version::new(major, minor, 0))
}

/// What follows `#define` on a line.
fn definition(line: &str) -> Option<&str> {
    let directive = line.trim_start_matches('\u{feff}').trim_start().strip_prefix('#')?;
    Some(directive.trim_start().strip_prefix("define")?.trim_start())
}
