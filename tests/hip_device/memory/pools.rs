//! Memory that is allocated in a stream's order, from a pool.

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ffi::c_void;

pub fn trials() -> Vec<Trial> {
    device_tests![
        default_pool_serves_a_stream,
        own_pool_counts_and_gives_back_its_memory,
        // HIP 5.2 does not keep the setting.
        pool_is_opened_to_another_device since "6.3",
    ]
}

fn new_pool() -> hipMemPool_t {
    let mut properties = hipMemPoolProps { location: on_device(0), ..Default::default() };
    properties.allocType = hipMemAllocationTypePinned;
    // SAFETY: the handle is writable.
    unsafe { get!(hipMemPoolCreate(_, &properties)) }
}

/// # Safety
///
/// The pool must be alive.
unsafe fn bytes(pool: hipMemPool_t, attribute: hipMemPoolAttr) -> usize {
    let mut bytes = u64::MAX;
    // SAFETY: the caller promises it, and the attributes that count bytes have 64 bits.
    unsafe { hip!(hipMemPoolGetAttribute(pool, attribute, address(&mut bytes))) };
    bytes as usize
}

/// # Safety
///
/// The current device must be able to reach [`BYTES`] bytes at `memory`, in the stream's order.
unsafe fn check_use(stream: &Stream, memory: *mut c_void) {
    // SAFETY: the caller promises it.
    unsafe {
        hip!(hipMemsetD32Async(memory, 6, COUNT, stream.0));
        Module::kernels().affine(stream.0, memory, 7, 1);
        assert_eq!(download::<i32>(memory, COUNT), [43; COUNT]);
    }
}

fn default_pool_serves_a_stream() -> Outcome {
    let stream = Stream::new();
    // SAFETY: the memory is used between its allocation and its release.
    unsafe {
        let pool = get!(hipDeviceGetDefaultMemPool(_, 0));
        assert_eq!(get!(hipDeviceGetMemPool(_, 0)), pool);
        let memory = get!(hipMallocAsync(_, BYTES, stream.0));
        check_use(&stream, memory);
        assert_eq!(bytes(pool, hipMemPoolAttrUsedMemCurrent), BYTES);
        hip!(hipFreeAsync(memory, stream.0));
        stream.finish();
        assert_eq!(bytes(pool, hipMemPoolAttrUsedMemCurrent), 0);
        // HIP 5.2 never returns from destroying a stream whose memory is still in the pool.
        hip!(hipMemPoolTrimTo(pool, 0));
    }
    Ok(())
}

fn own_pool_counts_and_gives_back_its_memory() -> Outcome {
    let (stream, pool, mut threshold) = (Stream::new(), new_pool(), 1u64 << 33);
    // SAFETY: the memory is used between its allocation and its release, and the pool outlives it.
    unsafe {
        hip!(hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, address(&mut threshold)));
        assert_eq!(bytes(pool, hipMemPoolAttrReleaseThreshold) as u64, threshold);
        let first = get!(hipMallocFromPoolAsync(_, BYTES, pool, stream.0));
        hip!(hipDeviceSetMemPool(0, pool));
        let second = get!(hipMallocAsync(_, BYTES, stream.0));
        hip!(hipDeviceSetMemPool(0, get!(hipDeviceGetDefaultMemPool(_, 0))));
        assert_eq!(bytes(pool, hipMemPoolAttrUsedMemCurrent), 2 * BYTES);
        for memory in [first, second] {
            check_use(&stream, memory);
            hip!(hipFreeAsync(memory, stream.0));
        }
        stream.finish();
        assert!(bytes(pool, hipMemPoolAttrReservedMemCurrent) >= 2 * BYTES);
        hip!(hipMemPoolTrimTo(pool, 0));
        assert_eq!(bytes(pool, hipMemPoolAttrReservedMemCurrent), 0);
        hip!(hipMemPoolDestroy(pool));
    }
    Ok(())
}

fn pool_is_opened_to_another_device() -> Outcome {
    require_peers()?;
    let (stream, pool) = (Stream::new(), new_pool());
    let access = hipMemAccessDesc { location: on_device(1), flags: hipMemAccessFlagsProtReadWrite };
    // SAFETY: the memory is used between its allocation and its release, and the pool outlives it.
    unsafe {
        assert_eq!(
            get!(hipMemPoolGetAccess(_, pool, &mut on_device(1))),
            hipMemAccessFlagsProtNone
        );
        hip!(hipMemPoolSetAccess(pool, &access, 1));
        assert_eq!(get!(hipMemPoolGetAccess(_, pool, &mut on_device(1))), access.flags);
        let memory = get!(hipMallocFromPoolAsync(_, BYTES, pool, stream.0));
        stream.finish();
        hip!(hipSetDevice(1));
        check_use(&Stream::new(), memory);
        hip!(hipSetDevice(0));
        hip!(hipFreeAsync(memory, stream.0));
        stream.finish();
        hip!(hipMemPoolDestroy(pool));
    }
    Ok(())
}
