//! Which pairs the derivation accepts and refuses.

use super::{HIP_7_2, hip_name};
use xtask::aliases::Sources;
use xtask::aliases::names::{self, Rule};
use xtask::aliases::pairs::Counterpart;
use xtask::build::releases;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial};
use xtask::model::item::Item;
use xtask::table::lines::HIP;
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![
        every_hip_from_6_has_the_required_names,
        like_names_pair_only_by_meaning,
        false_friend_of_old_versions_is_paired_once_mended,
        changed_declaration_loses_its_pair_and_those_that_use_it,
        exchanged_parameters_lose_their_pair,
        function_of_a_newer_hip_is_paired_without_a_new_row,
        every_irregular_row_is_about_a_cuda_name,
    ]
}

fn every_hip_from_6_has_the_required_names() -> Outcome {
    let required = include_str!("required.txt").lines().skip(1);
    let required: Vec<_> = required.filter_map(|line| line.split_once(' ')).collect();
    assert_eq!(required.len(), 36);
    for version in releases::shipped(&HIP).into_iter().filter(|version| version.major >= 6) {
        let sources = super::sources(version)?;
        let pairs = sources.pairs();
        for &(cuda, hip) in &required {
            let expected = match hip {
                "0" => Counterpart::Constant("c_int = 0"),
                _ => Counterpart::Item(hip),
            };
            let found = match pairs.counterpart(cuda) {
                Some(Counterpart::Adapter(adapter)) => {
                    adapter.hip_function.as_deref().map(Counterpart::Item)
                }
                other => other,
            };
            assert_eq!(found, Some(expected), "{cuda} on HIP {version}");
        }
        let functions = pairs.functions();
        let paired = functions.iter().filter(|name| hip_name(&pairs, name).is_some()).count();
        assert!(paired >= 350, "{paired} functions on HIP {version}");
    }
    Ok(())
}

fn like_names_pair_only_by_meaning() -> Outcome {
    let sources = super::sources(HIP_7_2)?;
    let pairs = sources.pairs();
    for (cuda, hip) in [
        ("cuMemHostAlloc", "hipHostMalloc"),
        ("cuMemAlloc_v2", "hipMalloc"),
        ("cuMemcpy3D", "hipDrvMemcpy3D"),
        ("cudaMemcpy3D", "hipMemcpy3D"),
        ("cuStreamCreate", "hipStreamCreateWithFlags"),
        (
            "cuOccupancyMaxActiveBlocksPerMultiprocessor",
            "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
        ),
        (
            "cudaOccupancyMaxActiveBlocksPerMultiprocessor",
            "hipOccupancyMaxActiveBlocksPerMultiprocessor",
        ),
        ("CUDA_RESOURCE_DESC", "HIP_RESOURCE_DESC"),
        ("cudaResourceDesc", "hipResourceDesc"),
        // `HIP_ERROR_NOT_INITIALIZED` exists, and is no status code.
        ("CUDA_ERROR_NOT_INITIALIZED", "hipErrorNotInitialized"),
    ] {
        assert_eq!(hip_name(&pairs, cuda), Some(hip), "{cuda}");
    }
    for cuda in [
        "cuGetProcAddress",
        "cuLinkAddData",
        "cuTexRefGetMipmapLevelBias",
        "CU_POINTER_ATTRIBUTE_ACCESS_FLAGS",
        "CUDA_VERSION",
        "CUgraphConditionalHandle",
    ] {
        assert!(pairs.cuda.get(cuda).is_some(), "{cuda} is misspelt");
        assert_eq!(pairs.counterpart(cuda), None, "{cuda}");
    }
    Ok(())
}

fn false_friend_of_old_versions_is_paired_once_mended() -> Outcome {
    for (version, is_paired) in [(Version::new(6, 4, 43484), false), (HIP_7_2, true)] {
        let sources = super::sources(version)?;
        let found = sources.pairs().counterpart("cuMemImportFromShareableHandle");
        assert_eq!(found.is_some(), is_paired, "HIP {version}");
    }
    Ok(())
}

/// HIP 7.2 with these declarations added, or in place of their namesakes.
fn hip_with(lines: &[&str]) -> anyhow::Result<Sources> {
    let mut sources = super::sources(HIP_7_2)?;
    for line in lines {
        let item = Item::parse(line).expect("the line is a declaration");
        sources.amd.retain(|old| old.name != item.name);
        sources.amd.push(item);
    }
    Ok(sources)
}

fn changed_declaration_loses_its_pair_and_those_that_use_it() -> Outcome {
    let original = super::sources(HIP_7_2)?;
    let changed = hip_with(&[
        "fn hipSetDevice(device: c_int, flags: c_uint) -> hipError_t",
        "fn hipEventQuery(event: hipStream_t) -> hipError_t",
        "fn hipDeviceSetLimit(limit: hipMemcpyKind, value: usize) -> hipError_t",
        "fn hipMemGetInfo(free: *mut c_uint, total: *mut usize) -> hipError_t",
        "fn hipDeviceReset() -> hiprtcResult",
        "struct hipExtent { width: c_uint, height: usize, depth: usize }",
        "struct hipMemLocation { type_: hipMemLocationType, ordinal: c_int }",
        "const hipStreamNonBlocking: c_ulonglong = 1",
        "type hipStreamCallback_t = Option<unsafe extern \"C\" fn(userData: *mut c_void)>",
    ])?;
    let (before, after) = (original.pairs(), changed.pairs());
    for cuda in [
        "cudaSetDevice",
        "cudaEventQuery",
        "cudaDeviceSetLimit",
        "cudaMemGetInfo",
        "cudaDeviceReset",
        "cudaExtent",
        "cudaMalloc3D",
        "cudaMemLocation",
        "cudaMemPoolCreate",
        "cudaStreamNonBlocking",
        "cudaStreamAddCallback",
    ] {
        assert!(before.counterpart(cuda).is_some(), "{cuda}");
        assert_eq!(after.counterpart(cuda), None, "{cuda}");
    }
    Ok(())
}

fn exchanged_parameters_lose_their_pair() -> Outcome {
    let original = super::sources(HIP_7_2)?;
    let changed = hip_with(&[
        "fn hipStreamCopyAttributes(hSrc: hipStream_t, hDst: hipStream_t) -> hipError_t",
        "fn hipMemcpyDtoD(source: hipDeviceptr_t, dest: hipDeviceptr_t, sizeBytes: usize) -> hipError_t",
        "fn hipEventElapsedTime(ms: *mut f32, stop: hipEvent_t, start: hipEvent_t) -> hipError_t",
        "fn hipMemGetInfo(total: *mut usize, free: *mut usize) -> hipError_t",
        "fn hipDeviceCanAccessPeer(canAccessPeer: *mut c_int, peerDeviceId: c_int, deviceId: c_int) -> hipError_t",
        "fn hipMallocPitch(ptr: *mut *mut c_void, pitch: *mut usize, height: usize, width: usize) -> hipError_t",
    ])?;
    let (before, after) = (original.pairs(), changed.pairs());
    for cuda in [
        "cuStreamCopyAttributes",
        "cuMemcpyDtoD",
        "cuEventElapsedTime",
        "cudaMemGetInfo",
        "cuDeviceCanAccessPeer",
        "cudaMallocPitch",
    ] {
        assert!(before.counterpart(cuda).is_some(), "{cuda}");
        assert_eq!(after.counterpart(cuda), None, "{cuda}");
    }
    Ok(())
}

fn function_of_a_newer_hip_is_paired_without_a_new_row() -> Outcome {
    let line = "fn hipFuncGetModule(module: *mut hipModule_t, f: hipFunction_t) -> hipError_t";
    assert_eq!(hip_name(&hip_with(&[line])?.pairs(), "cuFuncGetModule"), Some("hipFuncGetModule"));
    Ok(())
}

fn every_irregular_row_is_about_a_cuda_name() -> Outcome {
    let sources = super::sources(HIP_7_2)?;
    let pairs = sources.pairs();
    for row in names::rows(names::RUNTIME_ROWS) {
        let mut about =
            sources.cuda.iter().flatten().filter(|item| row.matches(&item.name).is_some());
        let is_used = about
            .any(|item| row.rule == Rule::FalseFriend || pairs.counterpart(&item.name).is_some());
        assert!(is_used, "no pair comes of the row for {}", row.start);
    }
    Ok(())
}
