//! NVRTC, which needs no GPU.

use crate::calls::{CUDA, assert_holds, elf_machine, read, string, text};
use crate::needs;
use anyhow::Result;
use gpu_sys::nvrtc::*;
use harness::{Outcome, Trial};
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

pub const SQUARES: &CStr = cr#"
    extern "C" __global__ void squares(float *x) { x[threadIdx.x] *= x[threadIdx.x]; }"#;

pub fn trials() -> Vec<Trial> {
    tests![
        errors_have_the_librarys_names,
        library_is_of_the_major_of_the_bindings,
        source_compiles_to_ptx_and_to_a_cubin,
        syntax_error_gives_the_code_and_the_log,
        name_expression_is_lowered,
    ]
}

pub struct Program(nvrtcProgram);

impl Program {
    fn new(source: &CStr) -> Result<Self> {
        needs::library("nvrtc", &LIBRARY)?;
        let (mut program, name) = (null_mut(), c"test.cu".as_ptr());
        // SAFETY: these are C strings, and there are no headers.
        ok!(unsafe { nvrtcCreateProgram(&mut program, source.as_ptr(), name, 0, null(), null()) });
        Ok(Self(program))
    }

    pub fn compiled(source: &CStr, options: &[&str]) -> Result<Self> {
        let program = Self::new(source)?;
        assert_eq!(program.compile(options)?, NVRTC_SUCCESS, "{}", program.log());
        Ok(program)
    }

    fn compile(&self, options: &[&str]) -> Result<nvrtcResult> {
        let options: Vec<_> =
            options.iter().copied().map(CString::new).collect::<Result<_, _>>()?;
        let pointers: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        // SAFETY: the program is alive, and there are that many C strings.
        Ok(unsafe { nvrtcCompileProgram(self.0, pointers.len() as _, pointers.as_ptr()) })
    }

    fn log(&self) -> String {
        // SAFETY: the program is alive, and the functions are a pair.
        text(&unsafe { read(self.0, nvrtcGetProgramLogSize, nvrtcGetProgramLog) })
    }

    pub fn ptx(&self) -> Vec<u8> {
        // SAFETY: the program is alive, and the functions are a pair.
        unsafe { read(self.0, nvrtcGetPTXSize, nvrtcGetPTX) }
    }

    pub fn cubin(&self) -> Vec<u8> {
        // SAFETY: the program is alive, and the functions are a pair.
        unsafe { read(self.0, nvrtcGetCUBINSize, nvrtcGetCUBIN) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is not used again.
        ok!(unsafe { nvrtcDestroyProgram(&mut self.0) });
    }
}

fn library_is_of_the_major_of_the_bindings() -> Outcome {
    needs::library("nvrtc", &LIBRARY)?;
    let mut major = 0;
    // SAFETY: the numbers are writable.
    ok!(unsafe { nvrtcVersion(&mut major, &mut 0) });
    assert_eq!(major as u32, VERSION.major);
    Ok(())
}

fn source_compiles_to_ptx_and_to_a_cubin() -> Outcome {
    let program = Program::compiled(SQUARES, &["-arch=sm_75"])?;
    assert_holds(program.ptx(), ".entry squares(");
    assert_eq!(elf_machine(&program.cubin()), CUDA);
    Ok(())
}

fn syntax_error_gives_the_code_and_the_log() -> Outcome {
    let program = Program::new(c"__global__ void broken(float *x) { *x = ; }")?;
    let status = program.compile(&[])?;
    assert_eq!(status, NVRTC_ERROR_COMPILATION);
    // SAFETY: the text is static.
    assert_eq!(unsafe { string(nvrtcGetErrorString(status)) }, "NVRTC_ERROR_COMPILATION");
    assert_holds(program.log(), "test.cu(1): error: expected an expression");
    Ok(())
}

fn name_expression_is_lowered() -> Outcome {
    let program = Program::new(c"template <class T> __global__ void negate(T *x) { *x = -*x; }")?;
    let (expression, mut lowered) = (c"negate<int>".as_ptr(), null());
    // SAFETY: the program is alive, and owns the lowered name.
    unsafe {
        ok!(nvrtcAddNameExpression(program.0, expression));
        ok!(program.compile(&[])?);
        ok!(nvrtcGetLoweredName(program.0, expression, &mut lowered));
        assert_eq!(string(lowered), "_Z6negateIiEvPT_");
    }
    Ok(())
}

fn errors_have_the_librarys_names() -> Outcome {
    needs::library("nvrtc", &LIBRARY)?;
    // SAFETY: the texts are static.
    let name = |code| unsafe { crate::calls::string(nvrtcGetErrorString(code)) };
    crate::calls::assert_same_names(error_name, name);
    Ok(())
}
