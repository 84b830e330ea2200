//! The table of APIs. Each row needs a Cargo feature, a header in `wrapper/` and a catalog of its
//! name; all else follows from the row.

use super::Sdk;
use super::target::Os::{self, Apple, Linux, Windows};
use std::ffi::CStr;

pub struct Api {
    /// The feature, module, wrapper header and catalog.
    pub name: &'static str,
    pub title: &'static str,
    pub sdk: Sdk,
    /// What must be installed for the module to be generated.
    pub headers: &'static [&'static str],
    /// Whether the crate root re-exports the C names.
    pub at_root: bool,
    /// The vendor's reference.
    pub reference: &'static str,
    /// A function belongs to the last of these whose prefix it has.
    pub libraries: &'static [LibrarySpec],
}

pub struct LibrarySpec {
    pub title: &'static str,
    pub sdk: Sdk,
    /// The name of its `static` in the API's module.
    pub item: &'static str,
    pub function_prefix: &'static str,
    pub files: &'static [FileName],
    /// Files that the library opens by name, and would not find beside itself.
    pub companions: &'static [FileName],
    /// How the names of the functions that open them start.
    pub companions_needed_by: &'static [&'static str],
    /// Whether each major of the SDK has its own ABI.
    pub per_major: bool,
    /// Whether it comes with the graphics driver or the system, and not with a toolkit.
    pub from_system: bool,
    /// Whether a function may be exported only as `__name_MAJOR_MINOR`.
    pub symbol_per_minor: bool,
    pub version: VersionSource,
    /// The type of its status codes, and the codes for a missing library and a missing function.
    pub status: &'static str,
    pub no_library: &'static str,
    pub no_function: &'static str,
    /// What gives a user this library.
    pub provider: &'static str,
}

impl LibrarySpec {
    #[inline]
    pub fn is_in_toolkit(&self) -> bool {
        !self.from_system
    }

    /// True of NVVM.
    #[inline]
    pub fn has_one_name_in_all_toolkits(&self) -> bool {
        self.is_in_toolkit() && !self.per_major
    }
}

/// A library's file name. `{}` is the major, and `*` any text.
pub struct FileName {
    pub os: Os,
    /// The first and last major that use the name.
    pub majors: (u32, u32),
    pub pattern: &'static str,
}

/// How a loaded library tells its version.
pub enum VersionSource {
    /// A function that writes a number in the form of `HIP_VERSION`.
    HipNumber(&'static CStr),
    /// A function that writes a number in the form of `CUDA_VERSION`.
    CudaNumber(&'static CStr),
    /// A function that writes the major and the minor.
    MajorMinor(&'static CStr),
    /// For each major and minor, newest first, a function that it introduced.
    NewestExport(&'static [(u32, u32, &'static CStr)]),
    FileName,
}

const fn file(os: Os, pattern: &'static str) -> FileName {
    FileName { os, majors: (0, u32::MAX), pattern }
}

impl FileName {
    const fn since(self, major: u32) -> Self {
        Self { majors: (major, self.majors.1), ..self }
    }

    const fn until(self, major: u32) -> Self {
        Self { majors: (self.majors.0, major), ..self }
    }
}

const HIP_RUNTIME: LibrarySpec = LibrarySpec {
    title: "the HIP runtime",
    sdk: Sdk::Hip,
    item: "LIBRARY",
    function_prefix: "",
    files: &[
        file(Linux, "libamdhip64.so.{}"),
        file(Windows, "amdhip64_{}.dll").since(6),
        file(Windows, "amdhip64.dll").since(5).until(5),
    ],
    // The compiler library is named after the release in some packages and after its own ABI in others.
    companions: &[
        file(Windows, "amd_comgr0{}*.dll"),
        file(Windows, "amd_comgr_2.dll").since(6).until(6),
        file(Windows, "amd_comgr_3.dll").since(6),
        file(Windows, "amd_comgr.dll"),
    ],
    companions_needed_by: &["hip"],
    per_major: true,
    from_system: false,
    symbol_per_minor: false,
    version: VersionSource::HipNumber(c"hipRuntimeGetVersion"),
    status: "hipError_t",
    no_library: "hipErrorSharedObjectInitFailed",
    no_function: "hipErrorSharedObjectSymbolNotFound",
    provider: "ROCm or the HIP SDK",
};

const HIPRTC: LibrarySpec = LibrarySpec {
    title: "hipRTC",
    item: "RTC_LIBRARY",
    function_prefix: "hiprtc",
    files: &[
        file(Linux, "libhiprtc.so.{}"),
        file(Linux, "libamdhip64.so.{}").until(5),
        file(Windows, "hiprtc0{}*.dll"),
    ],
    companions: &[
        file(Linux, "libhiprtc-builtins.so.{}"),
        file(Windows, "hiprtc-builtins0{}*.dll"),
        file(Windows, "hiprtc-builtins.dll"),
        file(Windows, "amd_comgr0{}*.dll"),
        file(Windows, "amd_comgr.dll"),
    ],
    companions_needed_by: &["hiprtcCreate", "hiprtcLink"],
    // hiprtcVersion says 9.0 on every release.
    version: VersionSource::FileName,
    status: "hiprtcResult",
    no_library: "HIPRTC_ERROR_INTERNAL_ERROR",
    no_function: "HIPRTC_ERROR_INTERNAL_ERROR",
    ..HIP_RUNTIME
};

const CUDA_RUNTIME: LibrarySpec = LibrarySpec {
    title: "the CUDA runtime",
    sdk: Sdk::Cuda,
    item: "LIBRARY",
    function_prefix: "",
    files: &[
        file(Linux, "libcudart.so.{}").since(12),
        file(Linux, "libcudart.so.{}.0").until(11),
        file(Windows, "cudart64_{}.dll").since(12),
        file(Windows, "cudart64_{}0.dll").until(11),
    ],
    companions: &[],
    companions_needed_by: &[],
    per_major: true,
    from_system: false,
    symbol_per_minor: false,
    version: VersionSource::CudaNumber(c"cudaRuntimeGetVersion"),
    status: "cudaError_t",
    no_library: "cudaErrorSharedObjectInitFailed",
    no_function: "cudaErrorSharedObjectSymbolNotFound",
    provider: "the CUDA toolkit",
};

const CUDA_DRIVER: LibrarySpec = LibrarySpec {
    title: "the CUDA driver",
    // A libcuda.so with no libcuda.so.1 beside it is a link stub.
    files: &[file(Linux, "libcuda.so.1"), file(Windows, "nvcuda.dll")],
    per_major: false,
    from_system: true,
    version: VersionSource::CudaNumber(c"cuDriverGetVersion"),
    status: "CUresult",
    no_library: "CUDA_ERROR_SHARED_OBJECT_INIT_FAILED",
    no_function: "CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND",
    provider: "NVIDIA's graphics driver",
    ..CUDA_RUNTIME
};

const NVVM: LibrarySpec = LibrarySpec {
    title: "NVVM",
    files: &[
        file(Linux, "libnvvm.so.4"),
        file(Linux, "libnvvm.so"),
        file(Windows, "nvvm64_40_0.dll"),
    ],
    per_major: false,
    version: VersionSource::MajorMinor(c"nvvmVersion"),
    status: "nvvmResult",
    no_library: "NVVM_ERROR_PROGRAM_CREATION_FAILURE",
    no_function: "NVVM_ERROR_PROGRAM_CREATION_FAILURE",
    ..CUDA_RUNTIME
};

const NVRTC: LibrarySpec = LibrarySpec {
    title: "NVRTC",
    files: &[
        file(Linux, "libnvrtc.so.{}").since(12),
        file(Linux, "libnvrtc.so.{}.2").until(11),
        file(Windows, "nvrtc64_{}0_0.dll").since(12),
        file(Windows, "nvrtc64_{}2_0.dll").until(11),
    ],
    companions: &[
        file(Linux, "libnvrtc-builtins.so.{}.*"),
        file(Windows, "nvrtc-builtins64_{}*.dll"),
    ],
    companions_needed_by: &["nvrtcCompile", "nvrtcGetBundled", "nvrtcInstallBundled"],
    version: VersionSource::MajorMinor(c"nvrtcVersion"),
    status: "nvrtcResult",
    no_library: "NVRTC_ERROR_INTERNAL_ERROR",
    no_function: "NVRTC_ERROR_INTERNAL_ERROR",
    ..CUDA_RUNTIME
};

const NVJITLINK: LibrarySpec = LibrarySpec {
    title: "nvJitLink",
    files: &[file(Linux, "libnvJitLink.so.{}"), file(Windows, "nvJitLink_{}0_0.dll")],
    symbol_per_minor: true,
    version: VersionSource::MajorMinor(c"nvJitLinkVersion"),
    status: "nvJitLinkResult",
    no_library: "NVJITLINK_ERROR_INTERNAL",
    no_function: "NVJITLINK_ERROR_INTERNAL",
    ..CUDA_RUNTIME
};

const OPENCL: LibrarySpec = LibrarySpec {
    title: "the OpenCL loader",
    sdk: Sdk::OpenCl,
    item: "LIBRARY",
    function_prefix: "",
    files: &[
        file(Linux, "libOpenCL.so.1"),
        file(Linux, "libOpenCL.so"),
        file(Windows, "OpenCL.dll"),
        file(Apple, "/System/Library/Frameworks/OpenCL.framework/OpenCL"),
    ],
    companions: &[],
    companions_needed_by: &[],
    per_major: false,
    from_system: true,
    symbol_per_minor: false,
    version: VersionSource::NewestExport(&[
        (3, 0, c"clCreateBufferWithProperties"),
        (2, 2, c"clSetProgramSpecializationConstant"),
        (2, 1, c"clCloneKernel"),
        (2, 0, c"clCreatePipe"),
        (1, 2, c"clCreateImage"),
        (1, 1, c"clCreateSubBuffer"),
        (1, 0, c"clGetPlatformIDs"),
    ]),
    status: "cl_int",
    no_library: "CL_PLATFORM_NOT_FOUND_KHR",
    no_function: "CL_INVALID_OPERATION",
    provider: "an OpenCL loader (such as ocl-icd) and your device's driver",
};

pub const APIS: &[Api] = &[
    Api {
        name: "hip",
        title: "The HIP runtime and hipRTC",
        sdk: Sdk::Hip,
        headers: &["hip/hip_runtime.h", "hip/hiprtc.h"],
        at_root: true,
        reference: "https://rocm.docs.amd.com/projects/HIP/en/latest/",
        libraries: &[HIP_RUNTIME, HIPRTC],
    },
    Api {
        name: "nvvm",
        title: "NVVM",
        sdk: Sdk::Cuda,
        headers: &["nvvm.h"],
        at_root: true,
        reference: "https://docs.nvidia.com/cuda/libnvvm-api/",
        libraries: &[NVVM],
    },
    Api {
        name: "cuda",
        title: "The CUDA driver API",
        sdk: Sdk::Cuda,
        headers: &["cuda.h"],
        at_root: false,
        reference: "https://docs.nvidia.com/cuda/cuda-driver-api/",
        libraries: &[CUDA_DRIVER],
    },
    Api {
        name: "cudart",
        title: "The CUDA runtime API",
        sdk: Sdk::Cuda,
        headers: &["cuda_runtime_api.h", "crt/host_defines.h"],
        at_root: false,
        reference: "https://docs.nvidia.com/cuda/cuda-runtime-api/",
        libraries: &[CUDA_RUNTIME],
    },
    Api {
        name: "nvrtc",
        title: "NVRTC",
        sdk: Sdk::Cuda,
        headers: &["nvrtc.h"],
        at_root: false,
        reference: "https://docs.nvidia.com/cuda/nvrtc/",
        libraries: &[NVRTC],
    },
    Api {
        name: "nvjitlink",
        title: "nvJitLink",
        sdk: Sdk::Cuda,
        headers: &["nvJitLink.h"],
        at_root: false,
        reference: "https://docs.nvidia.com/cuda/nvjitlink/",
        libraries: &[NVJITLINK],
    },
    Api {
        name: "opencl",
        title: "OpenCL",
        sdk: Sdk::OpenCl,
        headers: &["CL/cl.h", "CL/cl_ext.h", "CL/cl_gl.h"],
        at_root: true,
        reference: "https://registry.khronos.org/OpenCL/",
        libraries: &[OPENCL],
    },
];
