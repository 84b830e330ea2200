//! Where each SDK is installed, and the folders inside an install.
//!
//! A `*` at the end of a folder's name stands for a version. The newest comes first.

use super::Sdk;
use super::target::Os;
use std::ops::RangeInclusive;

pub struct Layout {
    pub name: &'static str,
    pub title: &'static str,
    pub version_variable: &'static str,
    /// The majors whose file names are tried, when any will do. Trying is faster than listing.
    pub plausible_majors: RangeInclusive<u32>,
    /// Variables that name an install.
    pub variables: &'static [&'static str],
    /// Installs under a Python environment's `site-packages`.
    pub wheels: &'static [&'static str],
    /// Installs that sit inside another install's folder.
    pub nested: Option<&'static str>,
    /// Default installs, under `/`.
    pub unix_defaults: &'static [&'static str],
    /// Default installs, under `%ProgramFiles%`.
    pub windows_defaults: &'static [&'static str],
    pub unix_libraries: &'static [&'static str],
    pub windows_libraries: &'static [&'static str],
    pub includes: &'static [&'static str],
    /// Files of which an include folder of this SDK holds at least one.
    pub headers: &'static [&'static str],
    /// The names of the SDK's pkg-config files.
    pub packages: &'static [&'static str],
}

impl Layout {
    pub fn libraries(&self, os: Os) -> &'static [&'static str] {
        if os == Os::Windows { self.windows_libraries } else { self.unix_libraries }
    }
}

impl Sdk {
    pub fn layout(self) -> &'static Layout {
        match self {
            Sdk::Hip => &HIP,
            Sdk::Cuda => &CUDA,
            Sdk::OpenCl => &OPENCL,
        }
    }
}

const UNIX_LIBRARIES: &[&str] = &["lib/{multiarch}", "lib64", "lib"];

const HIP: Layout = Layout {
    name: "hip",
    title: "HIP",
    version_variable: "GPU_SYS_HIP_VERSION",
    plausible_majors: 4..=12,
    variables: &["ROCM_PATH", "HIP_PATH", "ROCM_HOME"],
    wheels: &["_rocm_sdk_devel", "_rocm_sdk_core"],
    nested: Some("core-*"),
    unix_defaults: &["opt/rocm", "opt/rocm-*", "usr/local", "usr"],
    windows_defaults: &["AMD/ROCm/*"],
    unix_libraries: UNIX_LIBRARIES,
    windows_libraries: &["bin"],
    includes: &["include"],
    headers: &["hip/hip_version.h"],
    packages: &["hip"],
};

const CUDA: Layout = Layout {
    name: "cuda",
    title: "CUDA",
    version_variable: "GPU_SYS_CUDA_VERSION",
    plausible_majors: 10..=18,
    variables: &["CUDA_PATH", "CUDA_HOME", "CUDA_ROOT", "CUDA_TOOLKIT_ROOT_DIR"],
    wheels: &["nvidia"],
    nested: Some("cu*"),
    unix_defaults: &[
        "usr/local/cuda",
        "usr/local/cuda-*",
        "opt/cuda",
        "usr/local",
        "usr",
        // The driver alone: under WSL, on NixOS and in containers.
        "usr/lib/wsl",
        "run/opengl-driver",
        "usr/local/nvidia",
    ],
    windows_defaults: &["NVIDIA GPU Computing Toolkit/CUDA/v*"],
    unix_libraries: &[
        "targets/{arch}-linux/lib",
        "targets/{sbsa}-linux/lib",
        "lib/{multiarch}",
        "lib64",
        "lib",
        "nvvm/lib64",
        "cuda_runtime/lib",
        "cuda_nvrtc/lib",
        "nvjitlink/lib",
        "cuda_nvcc/nvvm/lib64",
    ],
    windows_libraries: &[
        "bin/{windows_arch}",
        "bin/{arch}",
        "bin",
        "nvvm/bin/{windows_arch}",
        "nvvm/bin",
        "cuda_runtime/bin",
        "cuda_nvrtc/bin",
        "nvjitlink/bin",
        "cuda_nvcc/nvvm/bin",
    ],
    includes: &[
        "targets/{arch}-linux/include",
        "targets/{sbsa}-linux/include",
        "include",
        "cuda_runtime/include",
        "cuda_nvrtc/include",
        "nvjitlink/include",
        "cuda_nvcc/include",
        "nvvm/include",
        "cuda_nvcc/nvvm/include",
    ],
    headers: &["cuda.h", "nvrtc.h", "nvJitLink.h", "nvvm.h", "crt/host_config.h"],
    packages: &["cuda", "cudart"],
};

/// Where a CUDA install keeps the C++ library that its device headers include, if not among them.
pub const CCCL_FOLDERS: &[&str] = &[
    "targets/{arch}-linux/include/cccl",
    "targets/{sbsa}-linux/include/cccl",
    "include/cccl",
    "cuda_cccl/include",
];

/// Where a CUDA install keeps `libdevice.10.bc`.
pub const LIBDEVICE_FOLDERS: &[&str] = &[
    "nvvm/libdevice",
    "cuda_nvcc/nvvm/libdevice",
    "lib/cuda/nvvm/libdevice",
    "lib/nvidia-cuda-toolkit/libdevice",
];

const OPENCL: Layout = Layout {
    name: "opencl",
    title: "OpenCL",
    version_variable: "GPU_SYS_OPENCL_VERSION",
    plausible_majors: 1..=3,
    variables: &["OPENCL_ROOT", "OpenCL_ROOT", "OCL_ROOT"],
    wheels: &[],
    nested: None,
    unix_defaults: &["usr/local", "usr", "opt/rocm", "usr/local/cuda", "opt/cuda", "vendor"],
    windows_defaults: &[],
    unix_libraries: UNIX_LIBRARIES,
    windows_libraries: &["bin"],
    includes: &["include"],
    headers: &["CL/cl.h"],
    packages: &["OpenCL-Headers", "OpenCL"],
};
