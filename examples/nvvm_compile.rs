//! Compiles NVVM IR that calls libdevice, and prints the PTX. It needs no GPU.
//!
//! `cargo run --example nvvm_compile`

use gpu_sys::nvvm::*;
use std::error::Error;
use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each thread replaces its element by the cube root.
const IR: &str = r#"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @__nv_cbrtf(float)

define void @cube_roots(float* %values) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %element = getelementptr float, float* %values, i32 %thread
  %value = load float, float* %element
  %root = call float @__nv_cbrtf(float %value)
  store float %root, float* %element
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{void (float*)* @cube_roots, !"kernel", i32 1}
"#;

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    let library = LIBRARY.load()?;
    let libdevice =
        std::fs::read(library.libdevice().ok_or("this CUDA install has no libdevice")?)?;
    let ptx = compile(IR, &libdevice)?;
    println!(
        "// NVVM ({}) compiled cube_roots to {} bytes of PTX\n{ptx}",
        library.path().display(),
        ptx.len()
    );
    Ok(())
}

fn compile(ir: &str, libdevice: &[u8]) -> Result<String> {
    let (mut major, mut minor, mut program) = (0, 0, null_mut());
    // SAFETY: each module has the length given for it, and the names and the option end in NUL.
    unsafe {
        // A module must name an IR version that the library reads.
        check(nvvmIRVersion(&mut major, &mut minor, &mut 0, &mut 0))?;
        let ir = format!("{ir}!nvvmir.version = !{{!1}}\n!1 = !{{i32 {major}, i32 {minor}}}\n");

        check(nvvmCreateProgram(&mut program))?;
        check(nvvmAddModuleToProgram(program, ir.as_ptr().cast(), ir.len(), c"kernel".as_ptr()))?;
        // Of a lazy module, only what is called gets compiled.
        let (bitcode, name) = (libdevice.as_ptr().cast(), c"libdevice".as_ptr());
        check(nvvmLazyAddModuleToProgram(program, bitcode, libdevice.len(), name))?;
        let ptx = match check(nvvmCompileProgram(
            program,
            1,
            [c"-arch=compute_75".as_ptr()].as_mut_ptr(),
        )) {
            Ok(()) => read(program, nvvmGetCompiledResultSize, nvvmGetCompiledResult),
            Err(error) => {
                let log = read(program, nvvmGetProgramLogSize, nvvmGetProgramLog)?;
                Err(format!("{error}\n{log}").into())
            }
        };
        check(nvvmDestroyProgram(&mut program))?;
        ptx
    }
}

/// # Safety
///
/// `program` must be alive, and `get_text` must write at most as much as `get_size` says.
unsafe fn read(
    program: nvvmProgram,
    get_size: unsafe extern "C" fn(nvvmProgram, *mut usize) -> nvvmResult,
    get_text: unsafe extern "C" fn(nvvmProgram, *mut c_char) -> nvvmResult,
) -> Result<String> {
    let mut size = 0;
    // SAFETY: the caller promises it.
    unsafe {
        check(get_size(program, &mut size))?;
        let mut text = vec![0u8; size];
        check(get_text(program, text.as_mut_ptr().cast()))?;
        Ok(CStr::from_bytes_until_nul(&text)?.to_string_lossy().into_owned())
    }
}

fn check(status: nvvmResult) -> Result<()> {
    if status == NVVM_SUCCESS {
        return Ok(());
    }
    // SAFETY: there is a static text for each of NVVM's codes.
    Err(unsafe { CStr::from_ptr(nvvmGetErrorString(status)) }.to_string_lossy().into())
}
