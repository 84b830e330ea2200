//! AMD's libraries for transforms, random numbers and sparse matrices.
//!
//! hipFFT and hipRAND answer with the version of rocFFT and rocRAND, so they are not asked.

use super::amd::{PROVIDER, line};
use crate::discovery::library::{Abi, LibrarySpec, VersionSource};
use crate::discovery::line::VersionMacros::{Number, Parts};
use crate::discovery::target::Os::{Linux, Windows};
use crate::discovery::version::Encoding;
use crate::generator::table::api::{API, Api, PLAIN_C, Reading, Repair};
use crate::generator::table::failure::Answer::{self, StatusName, StatusText, Value};
use crate::generator::table::failure::Calls::{Named, Returning};
use crate::generator::table::failure::{Failures, Status, status};
use crate::generator::table::library::{file, library};

pub const APIS: &[Api] = &[HIPFFT, ROCFFT, ROCRAND, HIPRAND, HIPSPARSE, ROCSPARSE];

const RAND_NUMBER: Encoding = Encoding { major: 100_000, minor: 100 };

/// For a getter of a matrix's property, which has no way to fail: a value that no enumerator has.
const NO_PROPERTY: Answer = Value("!0");

const HIPFFT: Api = Api {
    name: "hipfft",
    title: "hipFFT",
    needs: &["hip"],
    headers: &["hipfft/hipfft.h", "hipfft/hipfftXt.h"],
    reading: Reading { owns: &["hipfft/*"], ignores: &["cstddef"], ..PLAIN_C },
    serves_as: &["cufft"],
    reference: "https://rocm.docs.amd.com/projects/hipFFT/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "libhipfft.so.0"), file(Windows, "hipfft.dll")],
        abi: Abi::One,
        ..library(
            &line(
                "hipfft",
                "hipFFT",
                &["hipfft/hipfft-version.h"],
                Parts(&["hipfftVersionMajor", "hipfftVersionMinor", "hipfftVersionPatch"]),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(Status {
            no_function: "HIPFFT_NOT_IMPLEMENTED",
            ..status("hipfftResult", "HIPFFT_SUCCESS", "HIPFFT_SETUP_FAILED")
        }),
        answers: &[],
    }],
    ..API
};

const ROCFFT: Api = Api {
    name: "rocfft",
    title: "rocFFT",
    needs: &["hip"],
    headers: &["rocfft/rocfft.h"],
    reading: Reading { owns: &["rocfft/*"], ..PLAIN_C },
    reference: "https://rocm.docs.amd.com/projects/rocFFT/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "librocfft.so.0"), file(Windows, "rocfft.dll")],
        abi: Abi::One,
        version: VersionSource::Text(c"rocfft_get_version_string"),
        ..library(
            &line(
                "rocfft",
                "rocFFT",
                &["rocfft/rocfft-version.h"],
                Parts(&["rocfft_version_major", "rocfft_version_minor", "rocfft_version_patch"]),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(status("rocfft_status", "rocfft_status_success", "rocfft_status_failure")),
        answers: &[],
    }],
    ..API
};

const ROCRAND: Api = Api {
    name: "rocrand",
    title: "rocRAND",
    needs: &["hip"],
    headers: &["rocrand/rocrand.h"],
    reading: Reading { owns: &["rocrand/*"], ..PLAIN_C },
    reference: "https://rocm.docs.amd.com/projects/rocRAND/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "librocrand.so.1"), file(Windows, "rocrand.dll")],
        needing_a_device: &[c"rocrand_destroy_generator"],
        abi: Abi::One,
        version: VersionSource::Writes(c"rocrand_get_version", RAND_NUMBER),
        ..library(
            &line(
                "rocrand",
                "rocRAND",
                &["rocrand/rocrand_version.h"],
                Number(&["ROCRAND_VERSION"], RAND_NUMBER),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(Status {
            no_function: "ROCRAND_STATUS_VERSION_MISMATCH",
            ..status("rocrand_status", "ROCRAND_STATUS_SUCCESS", "ROCRAND_STATUS_INTERNAL_ERROR")
        }),
        answers: &[],
    }],
    ..API
};

const HIPRAND: Api = Api {
    name: "hiprand",
    title: "hipRAND",
    needs: &["rocrand"],
    headers: &["hiprand/hiprand.h"],
    reading: Reading {
        owns: &["hiprand/*"],
        repairs: &[Repair {
            headers: "hiprand/hiprand_hcc.h",
            replacements: &[("typedef rocrand_", "typedef struct rocrand_")],
        }],
        ..PLAIN_C
    },
    serves_as: &["curand"],
    reference: "https://rocm.docs.amd.com/projects/hipRAND/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "libhiprand.so.1"), file(Windows, "hiprand.dll")],
        needing_a_device: &[c"hiprandDestroyGenerator"],
        abi: Abi::One,
        ..library(
            &line(
                "hiprand",
                "hipRAND",
                &["hiprand/hiprand_version.h"],
                Number(&["HIPRAND_VERSION"], RAND_NUMBER),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(Status {
            no_function: "HIPRAND_STATUS_NOT_IMPLEMENTED",
            ..status(
                "hiprandStatus_t",
                "HIPRAND_STATUS_SUCCESS",
                "HIPRAND_STATUS_INITIALIZATION_FAILED",
            )
        }),
        answers: &[],
    }],
    ..API
};

const HIPSPARSE: Api = Api {
    name: "hipsparse",
    title: "hipSPARSE",
    needs: &["hip"],
    headers: &["hipsparse/hipsparse.h"],
    reading: Reading {
        owns: &["hipsparse*.h"],
        left_out: &["HIPSPARSE_HAS_DEPRECATED_MSG"],
        ..PLAIN_C
    },
    serves_as: &["cusparse"],
    reference: "https://rocm.docs.amd.com/projects/hipSPARSE/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "libhipsparse.so.{}"), file(Windows, "hipsparse.dll")],
        abi: Abi::Numbered(&[(2, 0), (3, 1), (4, 4)]),
        ..library(
            &line(
                "hipsparse",
                "hipSPARSE",
                &["hipsparse/hipsparse-version.h"],
                Parts(&["hipsparseVersionMajor", "hipsparseVersionMinor", "hipsparseVersionPatch"]),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(Status {
            no_function: "HIPSPARSE_STATUS_NOT_SUPPORTED",
            ..status(
                "hipsparseStatus_t",
                "HIPSPARSE_STATUS_SUCCESS",
                "HIPSPARSE_STATUS_NOT_INITIALIZED",
            )
        }),
        answers: &[
            (Named("hipsparseGetErrorName"), StatusName),
            (Named("hipsparseGetErrorString"), StatusText),
            (Named("hipsparseGetMat*"), NO_PROPERTY),
        ],
    }],
    ..API
};

const ROCSPARSE: Api = Api {
    name: "rocsparse",
    title: "rocSPARSE",
    needs: &["hip"],
    headers: &["rocsparse/rocsparse.h"],
    reading: Reading {
        owns: &["rocsparse*.h"],
        repairs: &[
            Repair {
                headers: "rocsparse/internal/level1/*",
                replacements: &[("extern \"C\" {", ""), ("\n}", "\n")],
            },
            Repair {
                headers: "rocsparse/rocsparse-*",
                replacements: &[
                    ("[[deprecated]]", "__attribute__((deprecated))"),
                    ("[[deprecated(", "__attribute__((deprecated("),
                    (")]]", ")))"),
                ],
            },
        ],
        ..PLAIN_C
    },
    reference: "https://rocm.docs.amd.com/projects/rocSPARSE/en/latest/",
    libraries: &[LibrarySpec {
        files: &[file(Linux, "librocsparse.so.{}"), file(Windows, "rocsparse.dll")],
        abi: Abi::Numbered(&[(2, 0), (3, 1), (5, 1)]),
        ..library(
            &line(
                "rocsparse",
                "rocSPARSE",
                &["rocsparse/rocsparse-version.h"],
                Parts(&["ROCSPARSE_*_MAJOR", "ROCSPARSE_*_MINOR", "ROCSPARSE_*_PATCH"]),
            ),
            PROVIDER,
        )
    }],
    failures: &[Failures {
        status: Some(Status {
            no_function: "rocsparse_status_not_implemented",
            ..status(
                "rocsparse_status",
                "rocsparse_status_success",
                "rocsparse_status_internal_error",
            )
        }),
        answers: &[
            (Named("rocsparse_get_status_name"), StatusName),
            (Named("rocsparse_get_status_description"), StatusText),
            (Named("rocsparse_get_mat_*"), NO_PROPERTY),
            (Returning("c_int"), Value("-1")),
        ],
    }],
    ..API
};
