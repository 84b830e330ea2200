//! Building programs and running their kernels.

use super::{Session, counting, set_argument};
use crate::calls::{assert_holds, text};
use gpu_sys::opencl::*;
use harness::{Outcome, Trial, skip};
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

const AFFINE: &CStr = c"kernel void affine(global int *x, int2 line) {
    size_t i = get_global_id(0);
    x[i] = line.x * x[i] + line.y;
}";

pub fn trials() -> Vec<Trial> {
    on_each_device![
        kernel_gives_the_right_numbers,
        syntax_error_gives_the_code_and_the_log,
        program_is_rebuilt_from_its_binary,
        native_kernel_changes_a_buffer,
    ]
}

/// Gives `affine` a buffer of 0 to 63, to be turned into 3x + 7.
///
/// # Safety
///
/// `kernel` must be `affine`.
unsafe fn prepare(session: &Session, kernel: cl_kernel) -> cl_mem {
    let buffer = session.buffer(&counting::<64>());
    // SAFETY: these are its parameters.
    unsafe {
        set_argument(kernel, 0, buffer);
        set_argument(kernel, 1, cl_int2 { s: [3, 7] });
    }
    buffer
}

fn kernel_gives_the_right_numbers(session: &Session) -> Outcome {
    // SAFETY: the handles are alive, and there is an element for each work-item.
    unsafe {
        let kernel = create!(clCreateKernel(session.build(AFFINE), c"affine".as_ptr()));
        let buffer = prepare(session, kernel);
        let limit = info!(clGetKernelWorkGroupInfo(kernel, session.device, CL_KERNEL_WORK_GROUP_SIZE) -> [usize]);
        assert!(limit[0] >= 8, "{limit:?}");
        enqueue!(clEnqueueNDRangeKernel(session.queue, kernel, 1, null(), &64, &8));
        assert_eq!(session.read(buffer), counting::<64>().map(|x| 3 * x + 7));
    }
    Ok(())
}

fn syntax_error_gives_the_code_and_the_log(session: &Session) -> Outcome {
    let (program, status) = session.try_build(c"kernel void broken(global int *x) { *x = ; }");
    assert_eq!(error_name(status), Some("CL_BUILD_PROGRAM_FAILURE"));
    // SAFETY: the program is alive.
    assert_holds(unsafe { session.log(program) }, "expected expression");
    Ok(())
}

fn program_is_rebuilt_from_its_binary(session: &Session) -> Outcome {
    let (&Session { context, device, queue, .. }, original) = (session, session.build(AFFINE));
    let (mut status, mut kernel, mut count) = (1, null_mut(), 0);
    // SAFETY: there is one device, so one binary, which has the size that OpenCL told.
    unsafe {
        let size = info!(clGetProgramInfo(original, CL_PROGRAM_BINARY_SIZES) -> [usize])[0];
        let mut binary = vec![0u8; size];
        let mut binaries = [binary.as_mut_ptr()];
        let (room, list) = (size_of_val(&binaries), binaries.as_mut_ptr().cast());
        ok!(clGetProgramInfo(original, CL_PROGRAM_BINARIES, room, list, null_mut()));
        ok!(clReleaseProgram(original));

        let program = create!(clCreateProgramWithBinary(
            context,
            1,
            &device,
            &size,
            &mut binary.as_ptr(),
            &mut status
        ));
        ok!(status);
        ok!(clBuildProgram(program, 0, null(), null(), None, null_mut()));
        ok!(clUnloadCompiler());
        ok!(clCreateKernelsInProgram(program, 1, &mut kernel, &mut count));
        let name = text(&info!(clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME) -> [u8]));
        assert_eq!((count, &*name), (1, "affine"));

        // A task is one work-item.
        let buffer = prepare(session, kernel);
        enqueue!(clEnqueueTask(queue, kernel));
        assert_eq!(session.read(buffer), [7, 1, 2]);
    }
    Ok(())
}

fn native_kernel_changes_a_buffer(session: &Session) -> Outcome {
    struct Arguments {
        numbers: *mut c_void,
        offset: i32,
    }
    unsafe extern "C" fn add(arguments: *mut c_void) {
        // SAFETY: this is a copy of the `Arguments` below, with the address of the buffer's memory.
        unsafe {
            let Arguments { numbers, offset } = arguments.cast::<Arguments>().read_unaligned();
            numbers.cast::<[i32; 4]>().write(numbers.cast::<[i32; 4]>().read().map(|x| x + offset));
        }
    }

    let buffer = session.buffer(&counting::<4>());
    let mut arguments = Arguments { numbers: buffer.cast(), offset: 10 };
    // SAFETY: OpenCL copies the arguments, and `place` is where they hold the one buffer.
    unsafe {
        let abilities = info!(clGetDeviceInfo(session.device, CL_DEVICE_EXECUTION_CAPABILITIES) -> [cl_device_exec_capabilities]);
        if abilities[0] & CL_EXEC_NATIVE_KERNEL == 0 {
            return skip("the device runs no native kernels");
        }
        let mut place = (&raw const arguments.numbers).cast();
        let (data, size) = ((&raw mut arguments).cast(), size_of::<Arguments>());
        enqueue!(clEnqueueNativeKernel(
            session.queue,
            Some(add),
            data,
            size,
            1,
            &buffer,
            &mut place
        ));
        assert_eq!(session.read(buffer), [10, 11, 12, 13]);
    }
    Ok(())
}
