//! nvJitLink, which needs no GPU. NVRTC makes its input.

use crate::calls::{CUDA, assert_holds, elf_machine, read, text};
use crate::needs;
use crate::nvrtc::Program;
use anyhow::Result;
use gpu_sys::nvjitlink::*;
use harness::{Outcome, Trial};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

pub const CALLEE: &CStr = cr#"extern "C" __device__ float cube(float x) { return x * x * x; }"#;
pub const CALLER: &CStr = cr#"extern "C" __device__ float cube(float x);
    extern "C" __global__ void cubes(float *x) { x[threadIdx.x] = cube(x[threadIdx.x]); }"#;

pub fn trials() -> Vec<Trial> {
    tests![two_modules_link_to_a_cubin, missing_function_gives_an_error_and_the_log]
}

/// The cubin, or the error log. `target` is an option such as `-arch=sm_75`.
pub fn link(sources: &[&CStr], target: &str) -> Result<Result<Vec<u8>, String>> {
    needs::library("nvjitlink", &LIBRARY)?;
    let (mut linker, option) = (null_mut(), CString::new(target)?);
    // SAFETY: there is one option, each input has the length given, and the functions are pairs.
    unsafe {
        ok!(nvJitLinkCreate(&mut linker, 1, &mut option.as_ptr()));
        for source in sources {
            let ptx = Program::compiled(source, &[target, "-rdc=true"])?.ptx();
            let (data, name) = (ptx.as_ptr().cast(), c"module".as_ptr());
            ok!(nvJitLinkAddData(linker, NVJITLINK_INPUT_PTX, data, ptx.len(), name));
        }
        let outcome = match nvJitLinkComplete(linker) {
            NVJITLINK_SUCCESS => {
                Ok(read(linker, nvJitLinkGetLinkedCubinSize, nvJitLinkGetLinkedCubin))
            }
            _ => Err(text(&read(linker, nvJitLinkGetErrorLogSize, nvJitLinkGetErrorLog))),
        };
        ok!(nvJitLinkDestroy(&mut linker));
        Ok(outcome)
    }
}

fn two_modules_link_to_a_cubin() -> Outcome {
    let cubin = link(&[CALLER, CALLEE], "-arch=sm_75")?.unwrap();
    assert_eq!(elf_machine(&cubin), CUDA);
    assert_holds(&cubin, ".text.cubes\0");
    assert_holds(&cubin, ".text.cube\0");
    Ok(())
}

fn missing_function_gives_an_error_and_the_log() -> Outcome {
    let log = link(&[CALLER], "-arch=sm_75")?.expect_err("`cube` is defined nowhere");
    // The log of 12.0 holds only the step that failed. 12.9 is the oldest seen to give the name.
    let gives_the_name = LIBRARY.load()?.version().is_some_and(|version| version.at_least(12, 9));
    assert_holds(log, if gives_the_name { "Undefined reference to 'cube'" } else { "ERROR" });
    Ok(())
}
