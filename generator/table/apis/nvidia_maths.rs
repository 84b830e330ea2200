//! NVIDIA's libraries for linear algebra, transforms and random numbers.

use super::nvidia::IN_TOOLKIT;
use super::nvidia::{NVJITLINK_FILES as NVJITLINK, NVRTC_FILES as NVRTC};
use super::nvidia_archives as archives;
use crate::discovery::library::{Abi, LibrarySpec, VersionSource};
use crate::discovery::target::Os::{Linux, Windows};
use crate::generator::table::api::{API, Api, Language, PLAIN_C, Reading};
use crate::generator::table::failure::Answer::{StatusName, StatusText, Value};
use crate::generator::table::failure::Calls::Named;
use crate::generator::table::failure::{Failures, NO_VERSION, Status, status};
use crate::generator::table::library::file;

/// The headers of CUDA's small floats, which declare classes and device code.
pub const SMALL_FLOATS: &[&str] = &["cuda_fp8.h", "cuda_fp16.h", "cuda_bf16.h", "nv/target"];

const CUBLAS_STATUS: Status = Status {
    no_function: "CUBLAS_STATUS_NOT_SUPPORTED",
    ..status("cublasStatus_t", "CUBLAS_STATUS_SUCCESS", "CUBLAS_STATUS_NOT_INITIALIZED")
};

const CUSOLVER: LibrarySpec = LibrarySpec {
    title: "cuSOLVER",
    files: &[file(Linux, "libcusolver.so.{}"), file(Windows, "cusolver64_{}.dll")],
    archives: archives::CUSOLVER,
    abi: Abi::Numbered(&[(11, 11), (12, 11), (13, 12)]),
    folders: &["cusolver", "cublas", "cusparse"],
    version: VersionSource::Property(c"cusolverGetProperty"),
    ..IN_TOOLKIT
};

const CUSOLVER_FAILURES: Failures = Failures {
    status: Some(Status {
        no_function: "CUSOLVER_STATUS_NOT_SUPPORTED",
        ..status("cusolverStatus_t", "CUSOLVER_STATUS_SUCCESS", "CUSOLVER_STATUS_NOT_INITIALIZED")
    }),
    answers: &[],
};

pub const APIS: &[Api] = &[
    // Its functions for 16-bit floats are declared only to C++.
    Api {
        name: "cublas",
        title: "cuBLAS",
        needs: &["cudart"],
        headers: &["cublas_v2.h", "cublasXt.h"],
        reading: Reading {
            owns: &["cublas_v2.h", "cublas_api.h", "cublasXt.h"],
            language: Language::Cpp,
            ignores: SMALL_FLOATS,
            ..PLAIN_C
        },
        shared: &["__half"],
        reference: "https://docs.nvidia.com/cuda/cublas/",
        libraries: &[LibrarySpec {
            title: "cuBLAS",
            files: &[file(Linux, "libcublas.so.{}"), file(Windows, "cublas64_{}.dll")],
            archives: archives::CUBLAS,
            folders: &["cublas"],
            version: VersionSource::Property(c"cublasGetProperty"),
            ..IN_TOOLKIT
        }],
        failures: &[Failures {
            status: Some(CUBLAS_STATUS),
            answers: &[
                (Named("cublasGetStatusName"), StatusName),
                (Named("cublasGetStatusString"), StatusText),
                (Named("cublasGetCudartVersion"), NO_VERSION),
            ],
        }],
        ..API
    },
    Api {
        name: "cublaslt",
        title: "cuBLASLt",
        needs: &["cublas"],
        headers: &["cublasLt.h"],
        reading: Reading { owns: &["cublasLt.h"], ignores: SMALL_FLOATS, ..PLAIN_C },
        reference: "https://docs.nvidia.com/cuda/cublas/#using-the-cublaslt-api",
        libraries: &[LibrarySpec {
            title: "cuBLASLt",
            files: &[file(Linux, "libcublasLt.so.{}"), file(Windows, "cublasLt64_{}.dll")],
            archives: archives::CUBLASLT,
            folders: &["cublas"],
            version: VersionSource::Property(c"cublasLtGetProperty"),
            ..IN_TOOLKIT
        }],
        failures: &[Failures {
            status: Some(CUBLAS_STATUS),
            answers: &[
                (Named("cublasLtGetStatusName"), StatusName),
                (Named("cublasLtGetStatusString"), StatusText),
                (Named("cublasLtGet*Version"), NO_VERSION),
                // The mask that was in force before, and none was.
                (Named("cublasLtDisableCpuInstructionsSetMask"), Value("0")),
            ],
        }],
        ..API
    },
    Api {
        name: "cufft",
        title: "cuFFT",
        needs: &["cudart"],
        headers: &["cufft.h", "cufftXt.h"],
        reading: Reading { owns: &["cufft.h", "cufftXt.h", "cudalibxt.h"], ..PLAIN_C },
        reference: "https://docs.nvidia.com/cuda/cufft/",
        libraries: &[LibrarySpec {
            title: "cuFFT",
            files: &[file(Linux, "libcufft.so.{}"), file(Windows, "cufft64_{}.dll")],
            archives: archives::CUFFT,
            abi: Abi::Numbered(&[(11, 10), (12, 11), (13, 12)]),
            folders: &["cufft"],
            needs: &[NVRTC[0], NVRTC[1], NVRTC[2], NVRTC[3], NVJITLINK[0], NVJITLINK[1]],
            version: VersionSource::Property(c"cufftGetProperty"),
            ..IN_TOOLKIT
        }],
        failures: &[Failures {
            status: Some(Status {
                no_function: "CUFFT_NOT_IMPLEMENTED",
                ..status("cufftResult", "CUFFT_SUCCESS", "CUFFT_SETUP_FAILED")
            }),
            answers: &[],
        }],
        ..API
    },
    Api {
        name: "curand",
        title: "cuRAND",
        needs: &["cudart"],
        headers: &["curand.h"],
        reading: Reading { owns: &["curand.h"], ..PLAIN_C },
        reference: "https://docs.nvidia.com/cuda/curand/",
        libraries: &[LibrarySpec {
            title: "cuRAND",
            files: &[file(Linux, "libcurand.so.{}"), file(Windows, "curand64_{}.dll")],
            archives: archives::CURAND,
            abi: Abi::Numbered(&[(11, 10), (12, 10), (13, 10)]),
            folders: &["curand"],
            version: VersionSource::Property(c"curandGetProperty"),
            ..IN_TOOLKIT
        }],
        failures: &[Failures {
            status: Some(Status {
                no_function: "CURAND_STATUS_VERSION_MISMATCH",
                ..status(
                    "curandStatus_t",
                    "CURAND_STATUS_SUCCESS",
                    "CURAND_STATUS_INITIALIZATION_FAILED",
                )
            }),
            answers: &[],
        }],
        ..API
    },
    Api {
        name: "cusparse",
        title: "cuSPARSE",
        needs: &["cudart"],
        headers: &["cusparse.h"],
        reading: Reading {
            owns: &["cusparse.h"],
            language: Language::Cpp,
            ignores: SMALL_FLOATS,
            ..PLAIN_C
        },
        shared: &["__half"],
        reference: "https://docs.nvidia.com/cuda/cusparse/",
        libraries: &[LibrarySpec {
            title: "cuSPARSE",
            files: &[file(Linux, "libcusparse.so.{}"), file(Windows, "cusparse64_{}.dll")],
            archives: archives::CUSPARSE,
            abi: Abi::Numbered(&[(11, 11), (12, 12), (13, 12)]),
            folders: &["cusparse"],
            version: VersionSource::Property(c"cusparseGetProperty"),
            ..IN_TOOLKIT
        }],
        failures: &[Failures {
            status: Some(Status {
                no_function: "CUSPARSE_STATUS_NOT_SUPPORTED",
                ..status(
                    "cusparseStatus_t",
                    "CUSPARSE_STATUS_SUCCESS",
                    "CUSPARSE_STATUS_NOT_INITIALIZED",
                )
            }),
            answers: &[
                (Named("cusparseGetErrorName"), StatusName),
                (Named("cusparseGetErrorString"), StatusText),
                // Zero would be a value of each enum.
                (Named("cusparseGetMat*"), Value("!0")),
            ],
        }],
        ..API
    },
    Api {
        name: "cusolver",
        title: "cuSOLVER",
        needs: &["cublas", "cusparse"],
        headers: &["cusolverDn.h", "cusolverRf.h", "cusolverSp.h", "cublas_v2.h", "cusparse.h"],
        reading: Reading {
            owns: &["cusolver_common.h", "cusolverDn.h", "cusolverRf.h", "cusolverSp*.h"],
            ignores: SMALL_FLOATS,
            ..PLAIN_C
        },
        reference: "https://docs.nvidia.com/cuda/cusolver/",
        libraries: &[CUSOLVER],
        failures: &[CUSOLVER_FAILURES],
        ..API
    },
    Api {
        name: "cusolvermg",
        title: "cuSOLVERMg",
        needs: &["cusolver"],
        headers: &["cusolverMg.h", "cublas_v2.h"],
        reading: Reading { owns: &["cusolverMg.h"], ignores: SMALL_FLOATS, ..PLAIN_C },
        reference: "https://docs.nvidia.com/cuda/cusolver/#using-the-cusolvermg-api",
        libraries: &[LibrarySpec {
            title: "cuSOLVERMg",
            files: &[file(Linux, "libcusolverMg.so.{}"), file(Windows, "cusolverMg64_{}.dll")],
            archives: &[],
            version: VersionSource::FileName,
            ..CUSOLVER
        }],
        failures: &[CUSOLVER_FAILURES],
        ..API
    },
];
