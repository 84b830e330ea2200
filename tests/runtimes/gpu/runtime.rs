//! The runtime API, with the driver as the witness.

use super::{Gpu, Numbers, THREADS, input};
use crate::calls::{string, text};
use gpu_sys::cuda as driver;
use gpu_sys::cudart::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

const BYTES: usize = size_of::<Numbers>();

pub fn trials() -> Vec<Trial> {
    let mut trials =
        tests![copies_follow_an_event_across_streams, device_properties_agree_with_the_driver];
    #[cfg(cuda_since = "12.8")]
    trials.extend(tests![kernel_runs_on_the_per_thread_stream_while_profiled]);
    trials
}

#[cfg(cuda_since = "12.8")]
fn kernel_runs_on_the_per_thread_stream_while_profiled() -> Outcome {
    let gpu = Gpu::open()?;
    gpu.toolkit("cudart", &LIBRARY)?;
    let (mut library, mut kernel, mut results) = (null_mut(), null_mut(), [0.0; THREADS]);
    let (one, threads) = (dim3 { x: 1, y: 1, z: 1 }, dim3 { x: THREADS as u32, y: 1, z: 1 });
    let (mut numbers, ptx) = (gpu.numbers as *mut std::ffi::c_void, super::STEP.as_ptr().cast());
    // SAFETY: the kernel takes one pointer to `Numbers`, which both sides of the copy hold.
    unsafe {
        ok!(cudaDeviceSynchronize());
        ok!(cudaProfilerStart());
        let (keys, values) = (null_mut(), null_mut());
        ok!(cudaLibraryLoadData(&mut library, ptx, keys, values, 0, null_mut(), values, 0));
        ok!(cudaLibraryGetKernel(&mut kernel, library, c"step".as_ptr()));
        let arguments = &mut (&raw mut numbers).cast();
        ok!(cudaLaunchKernel_ptsz(kernel.cast(), one, threads, arguments, 0, null_mut()));
        ok!(cudaMemcpy_ptds(results.as_mut_ptr().cast(), numbers, BYTES, cudaMemcpyDeviceToHost));
        ok!(cudaProfilerStop());
        ok!(cudaLibraryUnload(library));
    }
    assert_eq!(results, input().map(|x| 2.0 * x + 1.0));
    Ok(())
}

fn copies_follow_an_event_across_streams() -> Outcome {
    let gpu = Gpu::open()?;
    gpu.toolkit("cudart", &LIBRARY)?;
    let (mut memory, mut pinned, mut milliseconds) = (null_mut(), null_mut(), f32::NAN);
    let ([mut writer, mut reader], [mut written, mut read]) = ([null_mut(); 2], [null_mut(); 2]);
    // SAFETY: each allocation holds `BYTES`, and is read or freed only once both streams are done.
    let results = unsafe {
        ok!(cudaMalloc(&mut memory, BYTES));
        ok!(cudaMallocHost(&mut pinned, BYTES));
        for (stream, event) in [(&mut writer, &mut written), (&mut reader, &mut read)] {
            ok!(cudaStreamCreateWithFlags(stream, cudaStreamNonBlocking));
            ok!(cudaEventCreate(event));
        }
        ok!(cudaMemcpy(memory, input().as_ptr().cast(), BYTES, cudaMemcpyHostToDevice));
        ok!(cudaDeviceSynchronize());
        ok!(cudaMemsetAsync(memory, 0, BYTES / 2, writer));
        ok!(cudaEventRecord(written, writer));
        ok!(cudaStreamWaitEvent(reader, written, 0));
        ok!(cudaMemcpyAsync(pinned, memory, BYTES, cudaMemcpyDeviceToHost, reader));
        ok!(cudaEventRecord(read, reader));
        ok!(cudaEventSynchronize(read));
        ok!(cudaEventElapsedTime(&mut milliseconds, written, read));
        let results = pinned.cast::<Numbers>().read();

        for (stream, event) in [(writer, written), (reader, read)] {
            ok!(cudaStreamDestroy(stream));
            ok!(cudaEventDestroy(event));
        }
        ok!(cudaFreeHost(pinned));
        ok!(cudaFree(memory));
        results
    };
    let mut expected = input();
    expected[..THREADS / 2].fill(0.0);
    assert_eq!(results, expected);
    assert!(!milliseconds.is_nan());
    Ok(())
}

/// Fields from all over the struct: a symbol that fills another major's would shift them.
fn device_properties_agree_with_the_driver() -> Outcome {
    #[repr(C)]
    struct Guarded(cudaDeviceProp, [u8; 256]);

    let gpu = Gpu::open()?;
    gpu.toolkit("cudart", &LIBRARY)?;
    let mut guarded = Guarded(cudaDeviceProp::default(), [0xa5; 256]);
    let (mut name, mut memory) = ([0u8; 256], 0);
    // SAFETY: each result has room, and the runtime ends the name with a NUL.
    unsafe {
        ok!(cudaGetDeviceProperties((&raw mut guarded).cast(), 0));
        ok!(driver::cuDeviceGetName(name.as_mut_ptr().cast(), 256, gpu.device));
        ok!(driver::cuDeviceTotalMem(&mut memory, gpu.device));
        assert_eq!(string(guarded.0.name.as_ptr()), text(&name));
    }
    let Guarded(properties, guard) = guarded;
    assert_eq!(guard, [0xa5; 256], "the runtime wrote past the struct");
    assert_eq!(properties.totalGlobalMem, memory);
    assert_eq!(properties.major * 10 + properties.minor, gpu.capability());
    for (field, attribute) in [
        (properties.warpSize, driver::CU_DEVICE_ATTRIBUTE_WARP_SIZE),
        (properties.multiProcessorCount, driver::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
        (properties.l2CacheSize, driver::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
        (
            properties.accessPolicyMaxWindowSize,
            driver::CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE,
        ),
    ] {
        assert_eq!(field, gpu.attribute(attribute), "attribute {attribute}");
    }
    Ok(())
}
