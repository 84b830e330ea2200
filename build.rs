//! Selects a version of each SDK and writes its modules. See docs/architecture.md.

// The loader and `xtask` compile some of these modules too, and each uses a different part.
#![allow(dead_code)]

#[path = "build/announce.rs"]
mod announce;
#[path = "build/cargo.rs"]
mod cargo;
#[path = "build/catalog.rs"]
mod catalog;
#[cfg(feature = "cuda_on_hip")]
#[path = "build/cuda_on_hip/mod.rs"]
mod cuda_on_hip;
#[path = "build/detect.rs"]
mod detect;
#[path = "build/emit/mod.rs"]
mod emit;
#[cfg(feature = "bindgen")]
#[path = "build/generate/mod.rs"]
mod generate;
#[path = "build/header_version.rs"]
mod header_version;
#[path = "build/item.rs"]
mod item;
#[path = "build/link.rs"]
mod link;
#[path = "build/plan.rs"]
mod plan;
#[path = "build/releases.rs"]
mod releases;
#[path = "src/sdk/mod.rs"]
mod sdk;
#[path = "build/select.rs"]
mod select;
#[path = "build/watch.rs"]
mod watch;

fn main() {
    let cargo = cargo::Cargo::from_environment();
    if let Err(message) = run(&cargo) {
        cargo.error(&message);
    }
}

fn run(cargo: &cargo::Cargo) -> Result<(), String> {
    let linked = link::requested(cargo)?;
    let mut modules = Vec::new();
    let mut awaited = Vec::new();
    for sdk in sdk::Sdk::ALL {
        if !cargo.apis(sdk).is_empty() {
            let mut detected = detect::detect(cargo, sdk)?;
            modules.append(&mut plan::modules(cargo, sdk, &detected.installed, &linked)?);
            awaited.append(&mut detected.awaited);
        }
    }
    announce::to_tests(&modules);
    watch::for_appearance(cargo, &awaited);
    let source = emit::crate_root(&modules, cargo.target);
    #[cfg(feature = "cuda_on_hip")]
    let source = match modules.iter().find(|module| module.is_selected && module.api.name == "hip")
    {
        Some(hip) => {
            let cuda_apis = cuda_on_hip::cuda_items(|file| cargo.read(file))?;
            source + &cuda_on_hip::source::module(&cuda_apis, &hip.items, hip.version)
        }
        None => source,
    };
    cargo.write("modules.rs", &source)
}
