use super::{assert_near, open};
use crate::calls::string;
use gpu_sys::cuda;
use gpu_sys::nvml::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![agrees_with_the_driver]
}

fn agrees_with_the_driver() -> Outcome {
    let gpu = open("nvml", &LIBRARY)?;
    let [mut bus, mut name, mut drivers_name] = [[0; NVML_DEVICE_NAME_V2_BUFFER_SIZE as usize]; 3];
    let (mut device, [mut major, mut minor, mut version, mut drivers_version]) =
        (null_mut(), [0; 4]);
    let mut memory = nvmlMemory_v2_t { version: nvmlMemory_v2, ..Default::default() };
    let mut usable = 0;
    // SAFETY: each result has room, and each text ends with a NUL.
    unsafe {
        ok!(cuda::cuDeviceGetPCIBusId(bus.as_mut_ptr(), bus.len() as _, gpu.device));
        ok!(cuda::cuDeviceGetName(drivers_name.as_mut_ptr(), name.len() as _, gpu.device));
        ok!(cuda::cuDeviceTotalMem(&mut usable, gpu.device));
        ok!(cuda::cuDriverGetVersion(&mut drivers_version));
        ok!(nvmlInit());
        ok!(nvmlDeviceGetHandleByPciBusId(bus.as_ptr(), &mut device));
        ok!(nvmlDeviceGetName(device, name.as_mut_ptr(), NVML_DEVICE_NAME_V2_BUFFER_SIZE));
        ok!(nvmlDeviceGetCudaComputeCapability(device, &mut major, &mut minor));
        ok!(nvmlDeviceGetMemoryInfo_v2(device, &mut memory));
        ok!(nvmlSystemGetCudaDriverVersion(&mut version));
        ok!(nvmlShutdown());
        assert_eq!(string(name.as_ptr()), string(drivers_name.as_ptr()));
    }
    assert_eq!((major * 10 + minor, version), (gpu.capability(), drivers_version));
    let mebibytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
    assert_near([mebibytes(memory.total - memory.reserved)], &[mebibytes(usable as u64)], 64.0);
    Ok(())
}
