//! hipRTC's functions that every version has.

use crate::calls::{AMDGPU, assert_holds, elf_machine, read, string};
use crate::needs;
use anyhow::Result;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ffi::CStr;
use std::ptr::{null, null_mut};

pub const TARGET: &CStr = c"--gpu-architecture=gfx90a";

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![
        tells_its_version_and_names_its_errors,
        kernel_with_a_header_compiles_to_an_amd_code_object,
        syntax_error_gives_the_code_and_the_log,
        name_expression_is_lowered,
    ];
    #[cfg(not(hip_since = "5.7"))]
    trials
        .push(trial!("bitcode_and_linker", || { skip("needs the bindings of HIP 5.7 or later") }));
    trials
}

/// A program that can include `factor.h`.
pub struct Program(pub hiprtcProgram);

impl Program {
    pub fn new(source: &CStr) -> Result<Self> {
        needs::library("hiprtc", &RTC_LIBRARY)?;
        let (mut headers, mut names) = ([c"#define FACTOR 3\n".as_ptr()], [c"factor.h".as_ptr()]);
        let (headers, names) = (headers.as_mut_ptr(), names.as_mut_ptr());
        let (mut program, name) = (null_mut(), c"test.hip".as_ptr());
        // SAFETY: these are C strings, and there is one header.
        ok!(unsafe { hiprtcCreateProgram(&mut program, source.as_ptr(), name, 1, headers, names) });
        Ok(Self(program))
    }

    pub fn compile(&self, options: &[&CStr]) -> hiprtcResult {
        let mut options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        // SAFETY: the program is alive, and there are that many C strings.
        unsafe { hiprtcCompileProgram(self.0, options.len() as _, options.as_mut_ptr()) }
    }

    pub fn log(&self) -> String {
        // SAFETY: the program is alive, and the functions are a pair.
        crate::calls::text(&unsafe { read(self.0, hiprtcGetProgramLogSize, hiprtcGetProgramLog) })
    }

    fn code(&self, options: &[&CStr]) -> Vec<u8> {
        assert_eq!(self.compile(options), HIPRTC_SUCCESS, "{}", self.log());
        // SAFETY: the program is alive, and the functions are a pair.
        unsafe { read(self.0, hiprtcGetCodeSize, hiprtcGetCode) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is not used again.
        ok!(unsafe { hiprtcDestroyProgram(&mut self.0) });
    }
}

fn tells_its_version_and_names_its_errors() -> Outcome {
    needs::library("hiprtc", &RTC_LIBRARY)?;
    let (mut major, mut minor) = (-1, -1);
    // SAFETY: the numbers are writable, and the text is static.
    unsafe {
        crate::calls::assert_same_names(rtc_error_name, |code| {
            // HIP 5.2 gives null for a code that it does not know.
            let name = hiprtcGetErrorString(code);
            if name.is_null() { String::new() } else { string(name) }
        });
        ok!(hiprtcVersion(&mut major, &mut minor));
        assert_eq!(
            string(hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION)),
            "HIPRTC_ERROR_COMPILATION"
        );
    }
    assert!(major > 0 && minor >= 0, "{major}.{minor}");
    Ok(())
}

fn kernel_with_a_header_compiles_to_an_amd_code_object() -> Outcome {
    let program = Program::new(
        cr#"#include "factor.h"
        extern "C" __global__ void NAME(float *x) { x[threadIdx.x] *= FACTOR; }"#,
    )?;
    let code = program.code(&[TARGET, c"-DNAME=named_by_option"]);
    assert_eq!(elf_machine(&code), AMDGPU);
    assert_holds(&code, "named_by_option.kd");
    assert_holds(&code, "amdgcn-amd-amdhsa--gfx90a");
    Ok(())
}

fn syntax_error_gives_the_code_and_the_log() -> Outcome {
    let program = Program::new(c"__global__ void broken(float *x) { *x = ; }")?;
    assert_eq!(program.compile(&[TARGET]), HIPRTC_ERROR_COMPILATION);
    assert_holds(program.log(), "error: expected expression");
    Ok(())
}

fn name_expression_is_lowered() -> Outcome {
    let program = Program::new(c"template <class T> __global__ void twice(T *x) { *x += *x; }")?;
    let (expression, mut lowered) = (c"twice<float>".as_ptr(), null());
    // SAFETY: the program is alive, and owns the lowered name.
    unsafe {
        ok!(hiprtcAddNameExpression(program.0, expression));
        let code = program.code(&[TARGET]);
        ok!(hiprtcGetLoweredName(program.0, expression, &mut lowered));
        assert_eq!(string(lowered), "_Z5twiceIfEvPT_");
        assert_holds(code, "_Z5twiceIfEvPT_.kd");
        let unknown = hiprtcGetLoweredName(program.0, c"twice<int>".as_ptr(), &mut lowered);
        assert_eq!(unknown, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
    }
    Ok(())
}
