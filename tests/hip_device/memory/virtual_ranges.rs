//! Addresses that are reserved first, and get their memory later.

use crate::fixtures::*;
use anyhow::Result;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ffi::c_void;
use std::ptr::null_mut;

/// HIP 6 has these functions, but 6.4 crashes in about one run of fifty when a range is freed.
pub fn trials() -> Vec<Trial> {
    device_tests![
        kernel_runs_across_two_mapped_allocations since "7.0",
        allocation_keeps_its_numbers_at_another_address since "7.0",
    ]
}

fn allocation_properties() -> hipMemAllocationProp {
    let (type_, location) = (hipMemAllocationTypePinned, on_device(0));
    hipMemAllocationProp { type_, location, ..Default::default() }
}

#[cfg(hip_since = "7.0")]
fn granularity() -> Result<usize> {
    if attribute(hipDeviceAttributeVirtualMemoryManagementSupported) == 0 {
        skip("the HIP device has no virtual memory management")?;
    }
    let (properties, least) = (allocation_properties(), hipMemAllocationGranularityMinimum);
    // SAFETY: the size is writable.
    Ok(unsafe { get!(hipMemGetAllocationGranularity(_, &properties, least)) })
}

/// # Safety
///
/// The range must be reserved, and the allocation must be of that size.
unsafe fn map(start: *mut c_void, size: usize, allocation: hipMemGenericAllocationHandle_t) {
    let access = hipMemAccessDesc { location: on_device(0), flags: hipMemAccessFlagsProtReadWrite };
    // SAFETY: the caller promises it.
    unsafe {
        hip!(hipMemMap(start, size, 0, allocation, 0));
        hip!(hipMemSetAccess(start, size, &access, 1));
        assert_eq!(get!(hipMemGetAccess(_, &access.location, start)) as u32, access.flags);
    }
}

#[cfg(hip_since = "7.0")]
fn kernel_runs_across_two_mapped_allocations() -> Outcome {
    let size = granularity()?;
    // SAFETY: the numbers are inside the mapped range, half in each allocation.
    unsafe {
        let start = get!(hipMemAddressReserve(_, 2 * size, 0, null_mut(), 0));
        let (second, numbers) = (start.byte_add(size), start.byte_add(size - BYTES / 2));
        for (part, filled) in [(start, 1), (second, 2)] {
            let allocation = get!(hipMemCreate(_, size, &allocation_properties(), 0));
            map(part, size, allocation);
            hip!(hipMemRelease(allocation));
            hip!(hipMemsetD32(part, filled, size / 4));
        }
        Module::kernels().affine(null_mut(), numbers, 10, 3);
        assert_eq!(download::<i32>(numbers, COUNT / 2), [13; COUNT / 2]);
        assert_eq!(download::<i32>(second, COUNT / 2), [23; COUNT / 2]);
        hip!(hipMemUnmap(start, size));
        hip!(hipMemUnmap(second, size));
        hip!(hipMemAddressFree(start, 2 * size));
    }
    Ok(())
}

#[cfg(hip_since = "7.0")]
fn allocation_keeps_its_numbers_at_another_address() -> Outcome {
    let size = granularity()?;
    // SAFETY: each range is used only while it is mapped.
    unsafe {
        let [first, second] =
            [(); 2].map(|()| get!(hipMemAddressReserve(_, size, 0, null_mut(), 0)));
        let allocation = get!(hipMemCreate(_, size, &allocation_properties(), 0));
        let properties = get!(hipMemGetAllocationPropertiesFromHandle(_, allocation));
        assert_eq!(properties.type_, hipMemAllocationTypePinned);
        assert_eq!(properties.location.type_, hipMemLocationTypeDevice);
        map(first, size, allocation);
        assert_eq!(get!(hipMemRetainAllocationHandle(_, first)), allocation);
        hip!(hipMemcpy(first, input().as_ptr().cast(), BYTES, hipMemcpyHostToDevice));
        hip!(hipMemUnmap(first, size));
        map(second, size, allocation);
        assert_eq!(download::<i32>(second, COUNT), input());
        hip!(hipMemUnmap(second, size));
        hip!(hipMemRelease(allocation));
        for range in [first, second] {
            hip!(hipMemAddressFree(range, size));
        }
    }
    Ok(())
}
