//! Turns the HIP version that gpu-sys selected into a `cfg` for this crate.

fn main() {
    // Cargo sets this for the build scripts of crates that depend on gpu-sys directly.
    let version = std::env::var("DEP_GPU_SYS_HIP_VERSION").expect("the feature `hip` is on");
    let major = version.split('.').next().and_then(|major| major.parse::<u32>().ok());

    println!("cargo::rustc-check-cfg=cfg(hip_has_uuid_property)");
    if major >= Some(6) {
        println!("cargo::rustc-cfg=hip_has_uuid_property");
    }
}
