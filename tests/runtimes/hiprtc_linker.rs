//! hipRTC's bitcode and its linker. HIP 5.2 declares neither.

use crate::calls::{AMDGPU, elf_machine, read};
use crate::hiprtc::{Program, TARGET};
use anyhow::Result;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

const CALLEE: &CStr = c"__device__ float half_of(float x) { return x / 2; }";
const CALLER: &CStr = cr#"__device__ float half_of(float x);
    extern "C" __global__ void halve(float *x) { *x = half_of(*x); }"#;

pub fn trials() -> Vec<Trial> {
    tests![relocatable_code_is_llvm_bitcode, linker_takes_bitcode_from_memory_and_from_a_file]
}

fn has_device() -> bool {
    // SAFETY: the count is writable.
    unsafe { hipGetDeviceCount(&mut 0) == hipSuccess }
}

fn bitcode(source: &CStr) -> Result<Vec<u8>> {
    let program = Program::new(source)?;
    // The linker takes the device's architecture, as the compiler does when it is given none.
    let options: &[_] = if has_device() { &[c"-fgpu-rdc"] } else { &[c"-fgpu-rdc", TARGET] };
    assert_eq!(program.compile(options), HIPRTC_SUCCESS, "{}", program.log());
    // SAFETY: the program is alive, and the functions are a pair.
    Ok(unsafe { read(program.0, hiprtcGetBitcodeSize, hiprtcGetBitcode) })
}

fn relocatable_code_is_llvm_bitcode() -> Outcome {
    assert_eq!(&bitcode(CALLEE)?[..4], b"BC\xc0\xde");
    Ok(())
}

fn linker_takes_bitcode_from_memory_and_from_a_file() -> Outcome {
    let (mut caller, file) = (bitcode(CALLER)?, tempfile::NamedTempFile::new()?.into_temp_path());
    std::fs::write(&file, bitcode(CALLEE)?)?;
    let path = CString::new(file.as_os_str().as_encoded_bytes())?;
    let (kind, name) = (HIPRTC_JIT_INPUT_LLVM_BITCODE, c"caller".as_ptr());
    let (mut linker, mut code, mut size) = (null_mut(), null_mut(), 0);
    // SAFETY: there are no options, the inputs outlive the linker, and it owns the code.
    unsafe {
        ok!(hiprtcLinkCreate(0, null_mut(), null_mut(), &mut linker));
        let (data, length) = (caller.as_mut_ptr().cast(), caller.len());
        ok!(hiprtcLinkAddData(linker, kind, data, length, name, 0, null_mut(), null_mut()));
        ok!(hiprtcLinkAddFile(linker, kind, path.as_ptr(), 0, null_mut(), null_mut()));
        let absent = c"no such file".as_ptr();
        assert_ne!(
            hiprtcLinkAddFile(linker, kind, absent, 0, null_mut(), null_mut()),
            HIPRTC_SUCCESS
        );

        let status = hiprtcLinkComplete(linker, &mut code, &mut size);
        if has_device() {
            ok!(status);
            assert_eq!(elf_machine(std::slice::from_raw_parts(code.cast(), size)), AMDGPU);
        } else {
            assert_eq!(status, HIPRTC_ERROR_LINKING);
        }
        ok!(hiprtcLinkDestroy(linker));
    }
    Ok(())
}
