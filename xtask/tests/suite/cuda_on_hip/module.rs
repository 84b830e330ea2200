//! The emitted module, as a user's crate sees it.

use super::{HIP_7_2, parameters};
use xtask::aliases::pairs::Pairs;
use xtask::harness::{Outcome, Trial};
use xtask::model::item::Kind;
use xtask::model::types::Signature;
use xtask::scratch::Scratch;
use xtask::{fetch, process, tests};

pub fn trials() -> Vec<Trial> {
    tests![takes_cuda_12_signatures_beside_cuda_13_and_reaches_hip]
}

const MAIN: &str = r#"
#![allow(deprecated, dead_code, non_snake_case, unsafe_op_in_unsafe_fn)]
use gpu_sys::cuda_on_hip::{cuda, cudart, nvrtc};
use std::{ffi::CStr, ptr::null, ptr::null_mut};
mod calls;

fn main() {
    assert_eq!([cuda::VERSION, cudart::VERSION, nvrtc::VERSION], [gpu_sys::hip::VERSION; 3]);
    assert_eq!(cudart::CUDART_VERSION, 0);
    assert_eq!((cudart::make_cudaExtent(1, 2, 3).height, cudart::make_int2(4, 5).y), (2, 5));
    assert_eq!(cuda::cudaError_enum_CUDA_ERROR_NO_DEVICE, gpu_sys::hipErrorNoDevice);
    assert_eq!(cuda::CUstream_flags_enum_CU_STREAM_NON_BLOCKING, gpu_sys::hipStreamNonBlocking);
    assert_eq!(cuda::LIBRARY.load().unwrap().path(), gpu_sys::hip::LIBRARY.load().unwrap().path());
    assert!(cuda::LIBRARY.has("cuMemAlloc") && cudart::LIBRARY.has("cudaGetDeviceProperties"));
    assert!(nvrtc::LIBRARY.has("nvrtcGetPTX") && !cuda::LIBRARY.has("cuFuncGetName"));
    assert!(cuda::LIBRARY.has("cuMemcpyPeer") && cudart::LIBRARY.has("cudaGraphExecUpdate"));
    assert!(gpu_sys::cuda_on_hip::LIBRARY.has("nvrtcGetPTX"));

    let (mut name, mut program, mut size) = (null(), null_mut(), 0);
    let source = c"extern \"C\" __global__ void nothing() {}".as_ptr();
    let options = [c"--gpu-architecture=gfx90a".as_ptr(), c"-fgpu-rdc".as_ptr()];
    // SAFETY: every pointer is to a live value, and the buffer has the size that was asked for.
    unsafe {
        assert_eq!(cuda::cuGetErrorName(cuda::CUDA_ERROR_NO_DEVICE, &mut name), 0);
        assert_eq!(CStr::from_ptr(name), c"hipErrorNoDevice");
        assert_eq!(nvrtc::nvrtcCreateProgram(&mut program, source, null(), 0, null(), null()), 0);
        assert_eq!(nvrtc::nvrtcCompileProgram(program, 2, options.as_ptr()), 0);
        assert_eq!(nvrtc::nvrtcGetCUBINSize(program, &mut size), 0);
        let mut bitcode = vec![0u8; size];
        assert_eq!(nvrtc::nvrtcGetCUBIN(program, bitcode.as_mut_ptr().cast()), 0);
        assert!(bitcode.starts_with(b"BC\xC0\xDE"));
    }
}
"#;

/// Has rustc judge the derivation: each paired function is called from one that is declared with
/// CUDA's own signature, read with the module's types.
fn calls() -> anyhow::Result<String> {
    let sources = super::sources(HIP_7_2)?;
    let pairs = sources.pairs();
    let mut calls = "use core::ffi::*;\nuse gpu_sys::cuda_on_hip::*;\n".to_owned();
    calls.extend(sources.cuda.iter().flatten().filter_map(|item| call(&pairs, &item.name)));
    assert!(calls.lines().count() > 600);
    Ok(calls)
}

pub fn call(pairs: &Pairs, name: &str) -> Option<String> {
    let Kind::Function(Signature { returns, .. }) = pairs.cuda.kind(name)? else { return None };
    let (mut declared, mut passed) = (String::new(), String::new());
    for (index, (field, needs_cast)) in parameters(pairs, name)?.into_iter().enumerate() {
        declared += &format!("p{index}: {}, ", field.ty);
        passed += &format!("p{index}{}, ", if needs_cast { " as _" } else { "" });
    }
    Some(format!("unsafe fn call_{name}({declared}) -> {returns} {{ {name}({passed}) }}\n"))
}

fn takes_cuda_12_signatures_beside_cuda_13_and_reaches_hip() -> Outcome {
    let sdk = fetch::cached("hip-7.2")?;
    let built = Scratch::new("cuda_names")
        .default_features(false)
        .features(["cuda_on_hip", "hip_53211", "cuda", "cuda_13000"])
        .main(MAIN)
        .file("src/calls.rs", calls()?)
        .build()?;
    process::output(&mut sdk.command(&built.executable))?;
    Ok(())
}
