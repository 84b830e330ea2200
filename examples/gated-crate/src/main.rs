//! A higher-level crate that uses a field which only some HIP versions have. See `build.rs`.

use gpu_sys::hip;

#[cfg(hip_has_uuid_property)]
fn identity(properties: &hip::hipDeviceProp_t) -> String {
    properties.uuid.bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(not(hip_has_uuid_property))]
fn identity(properties: &hip::hipDeviceProp_t) -> String {
    format!("{:02x}:{:02x}", properties.pciBusID, properties.pciDeviceID)
}

fn main() {
    let by = if cfg!(hip_has_uuid_property) { "UUID" } else { "PCI address" };
    println!("HIP {} identifies devices by {by}", hip::VERSION);

    let mut properties = hip::hipDeviceProp_t::default();
    // SAFETY: `properties` is the struct that this version's function fills.
    match unsafe { hip::hipGetDeviceProperties(&mut properties, 0) } {
        hip::hipSuccess => println!("device 0: {}", identity(&properties)),
        status => println!("no device (status {status})"),
    }
}
