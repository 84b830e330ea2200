//! The CUDA runtime, as far as it goes without a GPU.

use crate::calls::{real_name, string};
use crate::needs;
use gpu_sys::cudart::*;
use harness::{Outcome, Trial, skip};

// The driver's UUID is the runtime's, as in C.
#[cfg(feature = "cuda")]
const _: fn(cudaDeviceProp) -> gpu_sys::cuda::CUuuid = |properties| properties.uuid;

pub fn trials() -> Vec<Trial> {
    tests![library_is_of_the_major_of_the_bindings, device_properties_are_those_of_the_major]
}

fn library_is_of_the_major_of_the_bindings() -> Outcome {
    needs::library("cudart", &LIBRARY)?;
    let mut number = 0;
    // SAFETY: the number is writable, and the name is static.
    let status = unsafe {
        crate::calls::assert_same_names(error_name, |code| string(cudaGetErrorName(code)));
        assert_eq!(string(cudaGetErrorName(cudaErrorNoDevice)), "cudaErrorNoDevice");
        cudaRuntimeGetVersion(&mut number)
    };
    if VERSION.major == 11 && status != cudaSuccess {
        return skip("CUDA 11's runtime tells its version only where there is a driver");
    }
    ok!(status);
    assert_eq!(number / 1000, CUDART_VERSION / 1000);
    Ok(())
}

/// CUDA 12 renamed the function for a larger struct. 13 took the name back for a smaller one.
fn device_properties_are_those_of_the_major() -> Outcome {
    needs::library("cudart", &LIBRARY)?;
    let expected = match VERSION.major {
        11 => ("cudaGetDeviceProperties", 728),
        12 => ("cudaGetDeviceProperties_v2", 1032),
        _ => ("cudaGetDeviceProperties", 1008),
    };
    assert_eq!((real_name(&cudaGetDeviceProperties), size_of::<cudaDeviceProp>()), expected);
    // SAFETY: each call only writes its result.
    let statuses = unsafe {
        (cudaGetDeviceCount(&mut 0), cudaGetDeviceProperties(&mut cudaDeviceProp::default(), 0))
    };
    // Without a driver, both give the library's own error, not that for a missing function.
    assert_eq!(statuses.0, statuses.1);
    Ok(())
}
