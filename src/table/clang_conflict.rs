//! Two vendors' libraries that cannot share a namespace on some distributions.
//!
//! AMD's compiler library has a copy of Clang inside it. OpenCL drivers such as PoCL use Clang's
//! shared library. Where both use one shared LLVM, each registers Clang's options in it, and LLVM
//! ends the process at the first duplicate.

use super::vendors::{AMD, KHRONOS, Vendor};

pub static WITH_OWN_CLANG: &Vendor = &AMD;
/// What its runtimes open, newest first.
pub const COMPILERS: &[&str] = &["libamd_comgr.so.3", "libamd_comgr.so.2"];

pub static WITH_DRIVERS: &Vendor = &KHRONOS;
pub const DRIVER_LOADER: &str = "libOpenCL.so.1";
/// Under `/` or the loader's own install. Each file in it names one driver.
pub const DRIVER_LISTS: &str = "etc/OpenCL/vendors";
/// Each names another such folder, one file of it, or a driver.
pub const DRIVER_LIST_VARIABLES: &[&str] = &["OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"];
/// Names more drivers, with colons between.
pub const DRIVERS_VARIABLE: &str = "OCL_ICD_FILENAMES";

pub const LLVM: &str = "libLLVM";
pub const CLANG: &str = "libclang-cpp";

/// Whether a vendor is one of the two.
pub fn may_conflict(vendor: &Vendor) -> bool {
    vendor == WITH_OWN_CLANG || vendor == WITH_DRIVERS
}
