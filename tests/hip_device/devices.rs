//! What devices say of themselves, and work on a second one.

use crate::calls::string;
use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    device_tests![
        properties_agree_with_attributes,
        properties_of_hip_6_agree_with_attributes since "6.1",
        properties_agree_with_other_queries,
        settings_are_read_back,
        stack_size_is_read_back since "5.7",
        last_error_stays_until_it_is_taken,
        function_is_found_by_name since "6.2",
        second_device_has_its_own_memory_and_runs_kernels,
        peer_reaches_the_memory_of_the_other_device,
    ]
}

/// Compares each field with the attribute after it.
macro_rules! assert_agree {
    ($properties:ident: $($field:ident $([$index:tt])? $attribute:ident,)*) => {$(
        let (field, name) = ($properties.$field$([$index])?, stringify!($field));
        let mut value = -1;
        // SAFETY: the value is writable.
        assert_eq!(unsafe { hipDeviceGetAttribute(&mut value, $attribute, 0) }, hipSuccess, "asking for {name}");
        assert_eq!(i64::from(value), (field as i64).min(i32::MAX.into()), "{name}");
    )*};
}

fn properties_agree_with_attributes() -> Outcome {
    let properties = properties(0);
    assert!([32, 64].contains(&properties.warpSize) && properties.multiProcessorCount > 0);
    assert_agree! { properties:
        sharedMemPerBlock hipDeviceAttributeMaxSharedMemoryPerBlock,
        regsPerBlock hipDeviceAttributeMaxRegistersPerBlock,
        warpSize hipDeviceAttributeWarpSize,
        maxThreadsPerBlock hipDeviceAttributeMaxThreadsPerBlock,
        maxThreadsDim[0] hipDeviceAttributeMaxBlockDimX,
        maxThreadsDim[1] hipDeviceAttributeMaxBlockDimY,
        maxThreadsDim[2] hipDeviceAttributeMaxBlockDimZ,
        maxGridSize[0] hipDeviceAttributeMaxGridDimX,
        maxGridSize[1] hipDeviceAttributeMaxGridDimY,
        maxGridSize[2] hipDeviceAttributeMaxGridDimZ,
        clockRate hipDeviceAttributeClockRate,
        memoryClockRate hipDeviceAttributeMemoryClockRate,
        memoryBusWidth hipDeviceAttributeMemoryBusWidth,
        major hipDeviceAttributeComputeCapabilityMajor,
        minor hipDeviceAttributeComputeCapabilityMinor,
        multiProcessorCount hipDeviceAttributeMultiprocessorCount,
        l2CacheSize hipDeviceAttributeL2CacheSize,
        maxThreadsPerMultiProcessor hipDeviceAttributeMaxThreadsPerMultiProcessor,
        computeMode hipDeviceAttributeComputeMode,
        concurrentKernels hipDeviceAttributeConcurrentKernels,
        pciBusID hipDeviceAttributePciBusId,
        pciDeviceID hipDeviceAttributePciDeviceId,
        maxSharedMemoryPerMultiProcessor hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
        canMapHostMemory hipDeviceAttributeCanMapHostMemory,
        integrated hipDeviceAttributeIntegrated,
        cooperativeLaunch hipDeviceAttributeCooperativeLaunch,
        textureAlignment hipDeviceAttributeTextureAlignment,
        ECCEnabled hipDeviceAttributeEccEnabled,
        asicRevision hipDeviceAttributeAsicRevision,
        managedMemory hipDeviceAttributeManagedMemory,
        concurrentManagedAccess hipDeviceAttributeConcurrentManagedAccess,
        pageableMemoryAccess hipDeviceAttributePageableMemoryAccess,
    }
    Ok(())
}

#[cfg(hip_since = "6.1")]
fn properties_of_hip_6_agree_with_attributes() -> Outcome {
    let properties = properties(0);
    assert_agree! { properties:
        isLargeBar hipDeviceAttributeIsLargeBar,
        regsPerMultiprocessor hipDeviceAttributeMaxRegistersPerMultiprocessor,
        sharedMemPerBlockOptin hipDeviceAttributeSharedMemPerBlockOptin,
        streamPrioritiesSupported hipDeviceAttributeStreamPrioritiesSupported,
        hostRegisterSupported hipDeviceAttributeHostRegisterSupported,
        memoryPoolsSupported hipDeviceAttributeMemoryPoolsSupported,
    }
    // SAFETY: the result is writable.
    assert_eq!(unsafe { get!(hipDeviceGetUuid(_, 0)) }.bytes, properties.uuid.bytes);
    Ok(())
}

fn properties_agree_with_other_queries() -> Outcome {
    let (mut text, mut major, mut minor) = ([0; 256], 0, 0);
    // SAFETY: the results are writable, and the texts have room.
    unsafe {
        hip!(hipInit(0));
        assert_eq!(get!(hipDriverGetVersion(_)), get!(hipRuntimeGetVersion(_)));
        for index in 0..get!(hipGetDeviceCount(_)) {
            let (properties, device) = (properties(index), get!(hipDeviceGet(_, index)));
            assert!(string(properties.gcnArchName.as_ptr()).starts_with("gfx"));
            hip!(hipDeviceGetName(text.as_mut_ptr(), 256, device));
            assert_eq!(string(text.as_ptr()), string(properties.name.as_ptr()));
            assert_eq!(get!(hipDeviceTotalMem(_, device)), properties.totalGlobalMem);
            hip!(hipDeviceComputeCapability(&mut major, &mut minor, device));
            assert_eq!((major, minor), (properties.major, properties.minor));

            let hipDeviceProp_t { pciDomainID, pciBusID, pciDeviceID, .. } = properties;
            hip!(hipDeviceGetPCIBusId(text.as_mut_ptr(), 256, index));
            let slot = format!("{pciDomainID:04x}:{pciBusID:02x}:{pciDeviceID:02x}.");
            assert!(string(text.as_ptr()).starts_with(&slot));
            assert_eq!(get!(hipDeviceGetByPCIBusId(_, text.as_ptr())), index);
            assert_eq!(self::properties(get!(hipChooseDevice(_, &properties))).major, major);
        }
    }
    Ok(())
}

fn settings_are_read_back() -> Outcome {
    // SAFETY: the results are writable.
    unsafe {
        let before = get!(hipGetDeviceFlags(_));
        hip!(hipSetDeviceFlags(hipDeviceScheduleYield));
        assert_eq!(get!(hipGetDeviceFlags(_)), hipDeviceScheduleYield);
        hip!(hipSetDeviceFlags(before));
        assert_eq!(get!(hipDeviceGetSharedMemConfig(_)), hipSharedMemBankSizeFourByte);
    }
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn stack_size_is_read_back() -> Outcome {
    // SAFETY: the results are writable.
    unsafe {
        let before = get!(hipDeviceGetLimit(_, hipLimitStackSize));
        hip!(hipDeviceSetLimit(hipLimitStackSize, before + 512));
        assert_eq!(get!(hipDeviceGetLimit(_, hipLimitStackSize)), before + 512);
        hip!(hipDeviceSetLimit(hipLimitStackSize, before));
    }
    Ok(())
}

fn last_error_stays_until_it_is_taken() -> Outcome {
    // SAFETY: the results are writable.
    unsafe {
        hip!(hipSetDevice(get!(hipGetDeviceCount(_))) => hipErrorInvalidDevice);
        hip!(hipPeekAtLastError() => hipErrorInvalidDevice);
        hip!(hipGetLastError() => hipErrorInvalidDevice);
        hip!(hipPeekAtLastError());
        hip!(hipGetLastError());
        hip!(hipMalloc(&mut null_mut(), 2 * properties(0).totalGlobalMem) => hipErrorOutOfMemory);
    }
    Ok(())
}

#[cfg(hip_since = "6.2")]
fn function_is_found_by_name() -> Outcome {
    let (name, mut count) = (c"hipGetDeviceCount".as_ptr(), 0);
    // SAFETY: the results are writable, and the function has that type.
    unsafe {
        let found = get!(hipGetProcAddress(name, _, 602, 0, &mut 0));
        let function: unsafe extern "C" fn(&mut i32) -> hipError_t = std::mem::transmute(found);
        ok!(function(&mut count));
        assert_eq!(count, get!(hipGetDeviceCount(_)));
    }
    Ok(())
}

fn second_device_has_its_own_memory_and_runs_kernels() -> Outcome {
    require_two_devices()?;
    let first = Buffer::of(&input());
    // SAFETY: both buffers hold `BYTES` bytes, and the results are writable.
    unsafe {
        hip!(hipSetDevice(1));
        assert_eq!(get!(hipGetDevice(_)), 1);
        let (second, module, stream) =
            (Buffer::<i32>::zeros(COUNT), Module::kernels(), Stream::new());
        assert_eq!(get!(hipPointerGetAttributes(_, first.pointer)).device, 0);
        assert_eq!(get!(hipPointerGetAttributes(_, second.pointer)).device, 1);
        assert_eq!(hipGetStreamDeviceId(stream.0), 1);
        #[cfg(hip_since = "5.7")]
        assert_eq!(get!(hipStreamGetDevice(stream.0, _)), 1);

        hip!(hipMemcpyPeer(second.pointer, 1, first.pointer, 0, BYTES));
        module.affine(stream.0, second.pointer, 3, 1);
        hip!(hipMemcpyPeerAsync(first.pointer, 0, second.pointer, 1, BYTES, stream.0));
        stream.finish();
    }
    assert_eq!(first.read(), affine_of_input(3, 1));
    Ok(())
}

fn peer_reaches_the_memory_of_the_other_device() -> Outcome {
    require_peers()?;
    let (mut link, mut hops) = (0, 0);
    // SAFETY: the results are writable, and the buffer is reached only while that is allowed.
    unsafe {
        assert_eq!(get!(hipDeviceGetP2PAttribute(_, hipDevP2PAttrAccessSupported, 0, 1)), 1);
        hip!(hipExtGetLinkTypeAndHopCount(0, 1, &mut link, &mut hops));
        assert!(hops > 0);
        hip!(hipSetDevice(1));
        let remote = Buffer::of(&input());
        hip!(hipSetDevice(0));
        hip!(hipDeviceEnablePeerAccess(1, 0));
        Module::kernels().affine(null_mut(), remote.pointer, 2, 5);
        hip!(hipDeviceDisablePeerAccess(1));
        hip!(hipDeviceDisablePeerAccess(1) => hipErrorPeerAccessNotEnabled);
        assert_eq!(remote.read(), affine_of_input(2, 5));
    }
    Ok(())
}
