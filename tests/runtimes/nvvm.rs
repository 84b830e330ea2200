//! NVVM, which needs no GPU.

use crate::calls::{assert_holds, read, string, text};
use crate::needs;
use anyhow::Result;
use gpu_sys::nvvm::*;
use harness::{Outcome, Trial};
use std::ffi::CStr;
use std::ptr::null_mut;

const TARGET: &CStr = c"-arch=compute_75";

/// Each thread replaces its element by the logarithm.
const LOGARITHMS: &str = r#"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @__nv_logf(float)
define void @logarithms(float* %all) {
  %index = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr float, float* %all, i32 %index
  %x = load float, float* %place
  %y = call float @__nv_logf(float %x)
  store float %y, float* %place
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{void (float*)* @logarithms, !"kernel", i32 1}
"#;

pub fn trials() -> Vec<Trial> {
    tests![
        tells_its_version_and_names_its_errors,
        ir_that_calls_libdevice_compiles_to_ptx,
        syntax_error_gives_the_code_and_the_log,
        verifier_refuses_another_target,
        misuse_gives_the_documented_codes,
    ]
}

struct Program(nvvmProgram);

impl Program {
    fn empty() -> Result<Self> {
        needs::library("nvvm", &LIBRARY)?;
        let mut program = null_mut();
        // SAFETY: the handle is writable.
        ok!(unsafe { nvvmCreateProgram(&mut program) });
        Ok(Self(program))
    }

    /// A program of one module, which is given the library's IR version.
    fn new(ir: &str) -> Result<Self> {
        let program = Self::empty()?;
        let [mut major, mut minor, mut debug_major, mut debug_minor] = [-1; 4];
        // SAFETY: the numbers are writable, and NVVM copies that many bytes.
        unsafe {
            ok!(nvvmIRVersion(&mut major, &mut minor, &mut debug_major, &mut debug_minor));
            assert!(major > 0 && minor >= 0 && debug_major > 0 && debug_minor >= 0);
            let ir = format!("{ir}\n!nvvmir.version = !{{!9}}\n!9 = !{{i32 {major}, i32 {minor}}}");
            ok!(nvvmAddModuleToProgram(program.0, ir.as_ptr().cast(), ir.len(), c"test".as_ptr()));
        }
        Ok(program)
    }

    fn verify(&self) -> nvvmResult {
        // SAFETY: the program is alive, and there is one option.
        unsafe { nvvmVerifyProgram(self.0, 1, &mut TARGET.as_ptr()) }
    }

    fn compile(&self, option: &CStr) -> nvvmResult {
        // SAFETY: the program is alive, and there is one option.
        unsafe { nvvmCompileProgram(self.0, 1, &mut option.as_ptr()) }
    }

    fn log(&self) -> String {
        // SAFETY: the program is alive, and the functions are a pair.
        text(&unsafe { read(self.0, nvvmGetProgramLogSize, nvvmGetProgramLog) })
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the program is not used again.
        ok!(unsafe { nvvmDestroyProgram(&mut self.0) });
    }
}

/// The PTX of the kernel `logarithms(float *)`, with its NUL.
pub fn logarithms() -> Result<Vec<u8>> {
    let program = Program::new(LOGARITHMS)?;
    let libdevice = LIBRARY.load()?.libdevice();
    let libdevice =
        libdevice.ok_or_else(|| needs::unmet("nvvm", "NVVM's install has no libdevice"))?;
    let libdevice = std::fs::read(libdevice)?;
    let (bitcode, name) = (libdevice.as_ptr().cast(), c"libdevice".as_ptr());
    // SAFETY: the program is alive, the bitcode has that length, and the functions are a pair.
    unsafe {
        ok!(nvvmLazyAddModuleToProgram(program.0, bitcode, libdevice.len(), name));
        assert_eq!(program.verify(), NVVM_SUCCESS, "{}", program.log());
        assert_eq!(program.compile(TARGET), NVVM_SUCCESS, "{}", program.log());
        Ok(read(program.0, nvvmGetCompiledResultSize, nvvmGetCompiledResult))
    }
}

fn tells_its_version_and_names_its_errors() -> Outcome {
    let version = needs::library("nvvm", &LIBRARY)?.version().expect("NVVM tells its version");
    let (mut major, mut minor) = (-1, -1);
    // SAFETY: the numbers are writable, and the texts are static.
    unsafe {
        crate::calls::assert_same_names(error_name, |code| string(nvvmGetErrorString(code)));
        ok!(nvvmVersion(&mut major, &mut minor));
        for (code, name) in [
            (nvvmResult_NVVM_SUCCESS, "NVVM_SUCCESS"),
            (nvvmResult_NVVM_ERROR_COMPILATION, "NVVM_ERROR_COMPILATION"),
            (nvvmResult_NVVM_ERROR_INVALID_INPUT, "NVVM_ERROR_INVALID_INPUT"),
            (nvvmResult_NVVM_ERROR_INVALID_IR, "NVVM_ERROR_INVALID_IR"),
            (nvvmResult_NVVM_ERROR_INVALID_OPTION, "NVVM_ERROR_INVALID_OPTION"),
            (nvvmResult_NVVM_ERROR_INVALID_PROGRAM, "NVVM_ERROR_INVALID_PROGRAM"),
            (nvvmResult_NVVM_ERROR_IR_VERSION_MISMATCH, "NVVM_ERROR_IR_VERSION_MISMATCH"),
            (nvvmResult_NVVM_ERROR_NO_MODULE_IN_PROGRAM, "NVVM_ERROR_NO_MODULE_IN_PROGRAM"),
            (nvvmResult_NVVM_ERROR_OUT_OF_MEMORY, "NVVM_ERROR_OUT_OF_MEMORY"),
            (nvvmResult_NVVM_ERROR_PROGRAM_CREATION_FAILURE, "NVVM_ERROR_PROGRAM_CREATION_FAILURE"),
        ] {
            assert_eq!(string(nvvmGetErrorString(code)), name);
        }
    }
    assert_eq!((major as u32, minor as u32), (version.major, version.minor));
    assert!(major > 0);
    Ok(())
}

fn ir_that_calls_libdevice_compiles_to_ptx() -> Outcome {
    let ptx = text(&logarithms()?);
    assert_holds(&ptx, ".target sm_75");
    assert_holds(&ptx, ".entry logarithms(");
    assert!(!ptx.contains(".extern"), "libdevice was not linked in:\n{ptx}");
    Ok(())
}

fn syntax_error_gives_the_code_and_the_log() -> Outcome {
    let program = Program::new(&LOGARITHMS.replace("ret void", "return"))?;
    assert_eq!(program.compile(TARGET), NVVM_ERROR_COMPILATION);
    assert_holds(program.log(), "expected instruction opcode");
    Ok(())
}

fn verifier_refuses_another_target() -> Outcome {
    let program = Program::new(&LOGARITHMS.replace("nvptx64-nvidia-cuda", "x86_64-pc-linux"))?;
    assert_eq!(program.verify(), NVVM_ERROR_INVALID_IR);
    assert_holds(program.log(), "triple");
    Ok(())
}

fn misuse_gives_the_documented_codes() -> Outcome {
    assert_eq!(Program::empty()?.compile(TARGET), NVVM_ERROR_NO_MODULE_IN_PROGRAM);
    assert_eq!(Program::new(LOGARITHMS)?.compile(c"-no-such-option"), NVVM_ERROR_INVALID_OPTION);
    // SAFETY: NVVM checks the handle for null.
    assert_eq!(unsafe { nvvmGetProgramLogSize(null_mut(), &mut 0) }, NVVM_ERROR_INVALID_PROGRAM);
    Ok(())
}
