//! Memory that the host and a kernel both use in place: pinned, registered and managed.

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ffi::c_void;
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    device_tests![
        kernel_changes_pinned_memory,
        kernel_changes_memory_pinned_by_the_other_names since "6.3",
        kernel_changes_registered_memory,
        kernel_changes_managed_memory,
        // HIP 5.2 tells the wrong place of the last prefetch.
        advice_on_managed_memory_is_read_back since "6.3",
    ]
}

/// # Safety
///
/// Both must be addresses of the same [`COUNT`] numbers.
unsafe fn check_in_place(on_host: *mut c_void, on_device: *mut c_void) {
    // SAFETY: the caller promises it, and unloading the module waits for the kernel.
    unsafe {
        on_host.cast::<i32>().copy_from(input().as_ptr(), COUNT);
        Module::kernels().affine(null_mut(), on_device, 7, -2);
        assert_eq!(
            std::slice::from_raw_parts(on_host.cast::<i32>(), COUNT),
            affine_of_input(7, -2)
        );
    }
}

fn kernel_changes_pinned_memory() -> Outcome {
    let flags = hipHostMallocMapped | hipHostMallocPortable;
    // SAFETY: the memory holds `BYTES` bytes until it is freed.
    unsafe {
        let memory = get!(hipHostMalloc(_, BYTES, flags));
        assert_eq!(get!(hipHostGetFlags(_, memory)), flags);
        assert_eq!(get!(hipPointerGetAttributes(_, memory)).hostPointer, memory);
        check_in_place(memory, get!(hipHostGetDevicePointer(_, memory, 0)));
        hip!(hipHostFree(memory));
    }
    Ok(())
}

#[cfg(hip_since = "6.3")]
fn kernel_changes_memory_pinned_by_the_other_names() -> Outcome {
    // SAFETY: the memory holds `BYTES` bytes until it is freed.
    unsafe {
        let memory = get!(hipHostAlloc(_, BYTES, 0));
        check_in_place(memory, memory);
        hip!(hipFreeHost(memory));
    }
    Ok(())
}

fn kernel_changes_registered_memory() -> Outcome {
    let mut numbers = input();
    let memory = address(&mut numbers[..]);
    // SAFETY: the numbers outlive their registration.
    unsafe {
        hip!(hipHostRegister(memory, BYTES, hipHostRegisterMapped));
        check_in_place(memory, get!(hipHostGetDevicePointer(_, memory, 0)));
        hip!(hipHostUnregister(memory));
        assert_ne!(hipHostGetDevicePointer(&mut null_mut(), memory, 0), hipSuccess);
    }
    Ok(())
}

fn managed() -> anyhow::Result<*mut c_void> {
    if attribute(hipDeviceAttributeManagedMemory) == 0 {
        skip("the HIP device has no managed memory")?;
    }
    // SAFETY: the pointer is writable.
    Ok(unsafe { get!(hipMallocManaged(_, BYTES, hipMemAttachGlobal)) })
}

fn kernel_changes_managed_memory() -> Outcome {
    let memory = managed()?;
    // SAFETY: the memory holds `BYTES` bytes until it is freed.
    unsafe {
        assert_eq!(get!(hipPointerGetAttributes(_, memory)).isManaged, 1);
        check_in_place(memory, memory);
        hip!(hipFree(memory));
    }
    Ok(())
}

fn advice_on_managed_memory_is_read_back() -> Outcome {
    let (memory, stream) = (managed()?, Stream::new());
    let (mut is_read_mostly, mut preferred, mut prefetched) = (-9, -9, -9);
    // SAFETY: the memory holds `BYTES` bytes until it is freed, and each answer has 4.
    unsafe {
        hip!(hipMemAdvise(memory, BYTES, hipMemAdviseSetReadMostly, 0));
        hip!(hipMemAdvise(memory, BYTES, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
        hip!(hipMemPrefetchAsync(memory, BYTES, 0, stream.0));
        stream.finish();
        let answer = address(&mut is_read_mostly);
        hip!(hipMemRangeGetAttribute(answer, 4, hipMemRangeAttributeReadMostly, memory, BYTES));
        let asked =
            &mut [hipMemRangeAttributePreferredLocation, hipMemRangeAttributeLastPrefetchLocation];
        let (answers, sizes) =
            (&mut [address(&mut preferred), address(&mut prefetched)], &mut [4; 2]);
        let (answers, sizes, asked) =
            (answers.as_mut_ptr(), sizes.as_mut_ptr(), asked.as_mut_ptr());
        hip!(hipMemRangeGetAttributes(answers, sizes, asked, 2, memory, BYTES));
        hip!(hipFree(memory));
    }
    assert_eq!((is_read_mostly, preferred, prefetched), (1, hipCpuDeviceId, 0));

    // New memory, which is likely to be at the same address, starts without advice.
    let (memory, answer) = (managed()?, address(&mut is_read_mostly));
    // SAFETY: as above.
    unsafe {
        hip!(hipMemRangeGetAttribute(answer, 4, hipMemRangeAttributeReadMostly, memory, BYTES));
        hip!(hipFree(memory));
    }
    assert_eq!(is_read_mostly, 0);
    Ok(())
}
