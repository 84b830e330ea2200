//! Runs a kernel with OpenCL, on a GPU if there is one, and checks the numbers.
//!
//! `cargo run --example opencl_saxpy`

use gpu_sys::opencl::*;
use std::error::Error;
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCE: &CStr = cr#"
kernel void saxpy(float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    y[i] = a * x[i] + y[i];
}"#;

fn main() {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    LIBRARY.load()?;
    let device = choose_device()?;
    let (a, x) = (2.0f32, (0..1024).map(|i| i as f32).collect::<Vec<_>>());
    let mut y = vec![1.0f32; x.len()];
    let (count, bytes) = (x.len(), size_of_val(&x[..]));
    // SAFETY: all four arrays hold `bytes` bytes, one element for each work-item. The arguments
    // have the kernel's types, the read blocks, and each handle is released once, at the end.
    let name = unsafe {
        let context =
            create(|status| clCreateContext(null(), 1, &device, None, null_mut(), status))?;
        #[allow(
            deprecated,
            reason = "OpenCL 1.2, which is all that Apple has, lacks its successor"
        )]
        let queue = create(|status| clCreateCommandQueue(context, device, 0, status))?;
        let program = create(|status| {
            clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null(), status)
        })?;
        if let Err(error) = check(clBuildProgram(program, 1, &device, null(), None, null_mut())) {
            let log = text(|size, log, needed| {
                clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log, needed)
            })?;
            return Err(format!("{error}\n{log}").into());
        }
        let kernel = create(|status| clCreateKernel(program, c"saxpy".as_ptr(), status))?;
        let upload = |values: &[f32]| {
            let (flags, values) =
                (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, values.as_ptr().cast_mut());
            create(|status| clCreateBuffer(context, flags, bytes, values.cast(), status))
        };
        let (device_x, device_y) = (upload(&x)?, upload(&y)?);

        check(clSetKernelArg(kernel, 0, size_of::<f32>(), (&raw const a).cast()))?;
        check(clSetKernelArg(kernel, 1, size_of::<cl_mem>(), (&raw const device_x).cast()))?;
        check(clSetKernelArg(kernel, 2, size_of::<cl_mem>(), (&raw const device_y).cast()))?;
        check(clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &count,
            null(),
            0,
            null(),
            null_mut(),
        ))?;
        let results = y.as_mut_ptr().cast();
        check(clEnqueueReadBuffer(
            queue,
            device_y,
            CL_TRUE,
            0,
            bytes,
            results,
            0,
            null(),
            null_mut(),
        ))?;

        check(clReleaseMemObject(device_x))?;
        check(clReleaseMemObject(device_y))?;
        check(clReleaseKernel(kernel))?;
        check(clReleaseProgram(program))?;
        check(clReleaseCommandQueue(queue))?;
        check(clReleaseContext(context))?;
        text(|size, name, needed| clGetDeviceInfo(device, CL_DEVICE_NAME, size, name, needed))?
    };
    if x.iter().zip(&y).any(|(x, y)| *y != a * x + 1.0) {
        return Err(format!("the results from {name} are wrong").into());
    }
    println!("OpenCL ran saxpy on {name}: all {count} results are right");
    Ok(())
}

/// The first GPU of any platform, or else the first device.
fn choose_device() -> Result<cl_device_id> {
    let (mut platforms, mut count, mut device) = ([null_mut(); 64], 0, null_mut());
    // SAFETY: each list has the length given for it, and the platforms come from OpenCL.
    unsafe {
        check(clGetPlatformIDs(64, platforms.as_mut_ptr(), &mut count))
            .map_err(|error| format!("no OpenCL driver is installed: {error}"))?;
        for kind in [CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL] {
            for platform in platforms.into_iter().take(count as usize) {
                if clGetDeviceIDs(platform, kind, 1, &mut device, null_mut()) == CL_SUCCESS {
                    return Ok(device);
                }
            }
        }
    }
    Err("no OpenCL driver has a device".into())
}

/// Calls a function that returns a handle and writes a status.
fn create<T>(call: impl FnOnce(&mut cl_int) -> T) -> Result<T> {
    let mut status = CL_SUCCESS;
    let handle = call(&mut status);
    check(status).map(|()| handle)
}

/// Asks a `clGet...Info` function for a text's size, and then for the text.
fn text(get: impl Fn(usize, *mut c_void, &mut usize) -> cl_int) -> Result<String> {
    let mut size = 0;
    check(get(0, null_mut(), &mut size))?;
    let mut text = vec![0u8; size + 1];
    check(get(size, text.as_mut_ptr().cast(), &mut size))?;
    Ok(CStr::from_bytes_until_nul(&text)?.to_string_lossy().into_owned())
}

fn check(status: cl_int) -> Result<()> {
    match (status, error_name(status)) {
        (CL_SUCCESS, _) => Ok(()),
        (_, Some(name)) => Err(name.into()),
        (_, None) => Err(format!("OpenCL error {status}").into()),
    }
}
