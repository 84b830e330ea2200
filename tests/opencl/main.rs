//! Tests against real OpenCL drivers. Each runs on the first CPU device, and on the first GPU.
//!
//! They are a program of their own because beside Debian 12's HIP, PoCL would get a namespace of its own.

// What OpenCL 1.2 and 2.0 deprecate is still declared, and must work.
#![allow(deprecated)]

#[macro_use]
extern crate harness;

#[macro_use]
#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "some of it is for the other program")]
mod common;

/// Calls a function that ends in `errcode_ret`, and asserts that it succeeds.
macro_rules! create {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut status = 1;
        let created = $function($($argument,)* &mut status);
        assert_eq!(status, CL_SUCCESS, stringify!($function));
        created
    }};
}

/// Calls a `clEnqueue...` function with no events, and asserts that it succeeds.
macro_rules! enqueue {
    ($function:ident($($argument:expr),* $(,)?)) => {
        ok!($function($($argument,)* 0, std::ptr::null(), std::ptr::null_mut()))
    };
}

/// What a `clGet...Info` function answers, as a `Vec` of the expected type.
macro_rules! info {
    ($function:ident($($argument:expr),*) -> [$element:ty]) => {{
        let mut size = 0;
        ok!($function($($argument,)* 0, std::ptr::null_mut(), &mut size));
        assert_eq!(size % size_of::<$element>(), 0, stringify!($($argument),*));
        let mut answer = vec![<$element>::default(); size / size_of::<$element>()];
        ok!($function($($argument,)* size, answer.as_mut_ptr().cast(), std::ptr::null_mut()));
        answer
    }};
}

/// Two trials for each `fn(&Session) -> Outcome`.
macro_rules! on_each_device {
    ($($test:ident),* $(,)?) => {
        vec![$(
            trial!(concat!("cpu::", stringify!($test)), || $test(&Session::on_cpu()?)),
            trial!(concat!("gpu::", stringify!($test)), || $test(&Session::on_gpu()?)),
        )*]
    };
}

mod buffers;
mod images;
mod objects;
mod programs;
#[cfg(opencl_since = "1.1")]
mod since_1_1;

use anyhow::Result;
use common::calls::{self, text};
use common::needs;
use gpu_sys::opencl::*;
use std::ffi::CStr;
use std::process::ExitCode;
use std::ptr::{null, null_mut};

fn main() -> ExitCode {
    let mut trials = objects::trials();
    trials.extend([programs::trials(), buffers::trials(), images::trials()].into_iter().flatten());
    #[cfg(opencl_since = "1.1")]
    trials.extend(since_1_1::trials());
    common::run(trials)
}

/// A device with a context and an in-order queue. A test leaves its other objects to the process.
struct Session {
    platform: cl_platform_id,
    device: cl_device_id,
    context: cl_context,
    queue: cl_command_queue,
}

impl Session {
    fn on_cpu() -> Result<Self> {
        Self::open("opencl", CL_DEVICE_TYPE_CPU, "no OpenCL driver offers a CPU")
    }

    fn on_gpu() -> Result<Self> {
        Self::open("opencl-gpu", CL_DEVICE_TYPE_GPU, "no OpenCL driver offers a GPU")
    }

    fn open(need: &str, kinds: cl_device_type, reason: &str) -> Result<Self> {
        needs::library(need, &LIBRARY)?;
        let (mut platforms, mut count, mut device) = ([null_mut(); 64], 0, null_mut());
        // SAFETY: each list has the length given for it, and each handle comes from OpenCL.
        unsafe {
            let status = clGetPlatformIDs(64, platforms.as_mut_ptr(), &mut count);
            assert!([CL_SUCCESS, CL_PLATFORM_NOT_FOUND_KHR].contains(&status), "{status}");
            let platform = (platforms.into_iter().take(count as usize))
                .find(|&platform| clGetDeviceIDs(platform, kinds, 1, &mut device, null_mut()) == 0)
                .ok_or_else(|| needs::unmet(need, reason))?;
            let context = create!(clCreateContext(null(), 1, &device, None, null_mut()));
            let queue = create!(clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE));
            Ok(Self { platform, device, context, queue })
        }
    }

    fn buffer<T: Copy>(&self, contents: &[T]) -> cl_mem {
        let (flags, data) =
            (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, contents.as_ptr().cast_mut());
        // SAFETY: OpenCL copies that many bytes, and does not write to them.
        unsafe { create!(clCreateBuffer(self.context, flags, size_of_val(contents), data.cast())) }
    }

    /// The first `N` integers of a buffer, once the queue is done.
    ///
    /// # Safety
    ///
    /// `buffer` must be alive.
    unsafe fn read<const N: usize>(&self, buffer: cl_mem) -> [i32; N] {
        let mut contents = [-1; N];
        let (size, data) = (size_of_val(&contents), contents.as_mut_ptr().cast());
        // SAFETY: the read blocks, and has room.
        unsafe { enqueue!(clEnqueueReadBuffer(self.queue, buffer, CL_TRUE, 0, size, data)) };
        contents
    }

    /// The program, and the status of its build.
    fn try_build(&self, source: &CStr) -> (cl_program, cl_int) {
        // SAFETY: there is one C string and one device.
        unsafe {
            let program =
                create!(clCreateProgramWithSource(self.context, 1, &mut source.as_ptr(), null()));
            (program, clBuildProgram(program, 1, &self.device, null(), None, null_mut()))
        }
    }

    fn build(&self, source: &CStr) -> cl_program {
        let (program, status) = self.try_build(source);
        // SAFETY: the program is alive.
        assert_eq!(status, CL_SUCCESS, "{}", unsafe { self.log(program) });
        program
    }

    /// # Safety
    ///
    /// `program` must be alive.
    unsafe fn log(&self, program: cl_program) -> String {
        // SAFETY: the caller promises it.
        text(&unsafe {
            info!(clGetProgramBuildInfo(program, self.device, CL_PROGRAM_BUILD_LOG) -> [u8])
        })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: neither handle is used again.
        let statuses = unsafe {
            [
                clFinish(self.queue),
                clReleaseCommandQueue(self.queue),
                clReleaseContext(self.context),
            ]
        };
        assert!(std::thread::panicking() || statuses == [CL_SUCCESS; 3], "{statuses:?}");
    }
}

/// # Safety
///
/// `kernel` must be alive, and `value` of the type of that parameter.
unsafe fn set_argument<T>(kernel: cl_kernel, index: cl_uint, value: T) {
    // SAFETY: the caller promises it, and OpenCL copies the value.
    ok!(unsafe { clSetKernelArg(kernel, index, size_of::<T>(), (&raw const value).cast()) });
}

/// 0, 1, 2 and so on.
fn counting<const N: usize>() -> [i32; N] {
    std::array::from_fn(|index| index as i32)
}
