//! The ways from source to a loaded kernel, and what a module tells.

use crate::calls::string;
use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ffi::{CStr, CString};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    device_tests![
        module_loads_from_a_file_and_with_options,
        globals_are_read_and_written,
        kernel_tells_its_needs,
        occupancy_falls_with_shared_memory,
        template_runs_by_its_lowered_name,
        linked_bitcode_runs since "5.7",
        library_gives_its_kernels since "7.2",
    ]
}

/// Runs the module's kernel `name`, which takes only the numbers.
fn check_kernel(module: &Module, name: &CStr, expected: Vec<i32>) {
    let mut numbers = Buffer::of(&input());
    // SAFETY: there is a number for each thread.
    unsafe {
        module.launch(name, [BLOCKS, THREADS], null_mut(), &mut [address(&mut numbers.pointer)])
    };
    assert_eq!(numbers.read(), expected);
}

fn file_of(bytes: &[u8]) -> anyhow::Result<(tempfile::TempPath, CString)> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    std::fs::write(&file, bytes)?;
    let path = CString::new(file.as_os_str().as_encoded_bytes())?;
    Ok((file, path))
}

fn module_loads_from_a_file_and_with_options() -> Outcome {
    let ((_file, path), numbers) = (file_of(&CODE)?, Buffer::of(&input()));
    // SAFETY: hipRTC made the code, and there is a number for each thread.
    unsafe {
        Module(get!(hipModuleLoad(_, path.as_ptr()))).affine(null_mut(), numbers.pointer, 2, 0);
        let module =
            Module(get!(hipModuleLoadDataEx(_, CODE.as_ptr().cast(), 0, null_mut(), null_mut())));
        module.affine(null_mut(), numbers.pointer, 3, 1);
        hip!(hipModuleGetFunction(&mut null_mut(), module.0, c"absent".as_ptr()) => hipErrorNotFound);
    }
    assert_eq!(numbers.read(), affine_of_input(6, 1));
    Ok(())
}

fn globals_are_read_and_written() -> Outcome {
    let (module, mut size) = (Module::kernels(), 0);
    // SAFETY: each global has the size that is checked, and the kernel has a thread for 3 counters.
    unsafe {
        let counters = get!(hipModuleGetGlobal(_, &mut size, module.0, c"counters".as_ptr()));
        assert_eq!((size, download::<i32>(counters, 4)), (16, vec![10, 20, 30, 40]));
        let increment = get!(hipModuleGetGlobal(_, &mut size, module.0, c"increment".as_ptr()));
        assert_eq!(size, 4);
        hip!(hipMemcpyHtoD(increment, address(&mut 5i32), 4));
        module.launch(c"count", [1, 3], null_mut(), &mut []);
        assert_eq!(download::<i32>(counters, 4), [15, 25, 35, 40]);
    }
    Ok(())
}

fn kernel_tells_its_needs() -> Outcome {
    let module = Module::kernels();
    let (sum, table) = (module.function(c"sum"), module.function(c"private_table"));
    // SAFETY: the module is loaded, and the results are writable.
    unsafe {
        assert_eq!(
            get!(hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, sum)),
            128 * 4
        );
        assert_eq!(
            get!(hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, sum)),
            128
        );
        assert!(get!(hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, table)) >= 400);
        assert_eq!(string(hipKernelNameRef(sum)), "sum");
    }
    Ok(())
}

fn occupancy_falls_with_shared_memory() -> Outcome {
    let (module, properties) = (Module::kernels(), properties(0));
    let (kernel, half) = (module.function(c"reverse"), properties.sharedMemPerBlock / 2);
    let (mut threads, mut with_flags) = (0, 0);
    // SAFETY: the module is loaded, and the results are writable.
    unsafe {
        let most = get!(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 64, 0));
        let fewer = get!(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            _,
            kernel,
            64,
            half,
            0
        ));
        assert!((2..most).contains(&fewer), "{fewer} of {most}");
        let blocks = get!(hipModuleOccupancyMaxPotentialBlockSize(_, &mut threads, kernel, 0, 192));
        assert!(
            threads == 192 && blocks % properties.multiProcessorCount == 0,
            "{blocks} of {threads}"
        );
        let again = get!(hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
            _,
            &mut with_flags,
            kernel,
            0,
            192,
            0
        ));
        assert_eq!((again, with_flags), (blocks, threads));
    }
    Ok(())
}

fn template_runs_by_its_lowered_name() -> Outcome {
    let source = "template <int N> __global__ void scale(int *numbers) {
        numbers[blockIdx.x * blockDim.x + threadIdx.x] *= N;
    }";
    let (program, expression) = (Program::new(source), c"scale<9>".as_ptr());
    // SAFETY: the program is alive, and owns the name.
    let name = unsafe {
        hip!(hiprtcAddNameExpression(program.0, expression));
        program.compile(&[]);
        CStr::from_ptr(get!(hiprtcGetLoweredName(program.0, expression, _)))
    };
    check_kernel(&Module::load(&program.code()), name, affine_of_input(9, 0));
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn linked_bitcode_runs() -> Outcome {
    let sources = [
        "__device__ int next(int number) { return number + 1; }",
        r#"__device__ int next(int);
        extern "C" __global__ void linked(int *numbers) {
            int *own = numbers + blockIdx.x * blockDim.x + threadIdx.x;
            *own = next(4 * *own);
        }"#,
    ];
    let (kind, none, mut size) = (HIPRTC_JIT_INPUT_LLVM_BITCODE, null_mut(), 0);
    // SAFETY: each buffer has the size that hipRTC asked for, and the linker owns the code.
    unsafe {
        let [callee, mut caller] = sources.map(|source| {
            let program = Program::new(source);
            program.compile(&[c"-fgpu-rdc"]);
            let mut bitcode = vec![0u8; get!(hiprtcGetBitcodeSize(program.0, _))];
            hip!(hiprtcGetBitcode(program.0, bitcode.as_mut_ptr().cast()));
            bitcode
        });
        let ((_file, path), linker) =
            (file_of(&callee)?, get!(hiprtcLinkCreate(0, none, null_mut(), _)));
        let (data, name) = (address(&mut caller[..]), c"caller".as_ptr());
        hip!(hiprtcLinkAddData(linker, kind, data, caller.len(), name, 0, none, null_mut()));
        hip!(hiprtcLinkAddFile(linker, kind, path.as_ptr(), 0, none, null_mut()));
        let code = get!(hiprtcLinkComplete(linker, _, &mut size));
        let module = Module::load(std::slice::from_raw_parts(code.cast(), size));
        check_kernel(&module, c"linked", affine_of_input(4, 1));
        hip!(hiprtcLinkDestroy(linker));
    }
    Ok(())
}

#[cfg(hip_since = "7.2")]
fn library_gives_its_kernels() -> Outcome {
    let (numbers, code) = (Buffer::of(&input()), CODE.as_ptr().cast());
    let (mut arguments, none) = (Affine::new(numbers.pointer, 5, 2), null_mut());
    // SAFETY: hipRTC made the code, there are no options, and the arguments are the kernel's.
    unsafe {
        let library = get!(hipLibraryLoadData(_, code, null_mut(), none, 0, null_mut(), none, 0));
        let count = SOURCE.matches("\nKERNEL ").count();
        assert_eq!(get!(hipLibraryGetKernelCount(_, library)) as usize, count);
        let kernel = get!(hipLibraryGetKernel(_, library, c"affine".as_ptr()));
        assert_eq!(get!(hipKernelGetLibrary(_, kernel)), library);
        assert_eq!(string(get!(hipKernelGetName(_, kernel))), "affine");
        let (kernel, list) = (kernel.cast(), arguments.list.as_mut_ptr());
        hip!(hipModuleLaunchKernel(kernel, BLOCKS, 1, 1, THREADS, 1, 1, 0, null_mut(), list, none));
        assert_eq!(numbers.read(), affine_of_input(5, 2));
        hip!(hipLibraryUnload(library));
    }
    Ok(())
}
