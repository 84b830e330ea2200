//! A kernel writes an OpenGL buffer, in an EGL context that has no window.

use super::{Gpu, Numbers, STEP, THREADS, input};
use crate::needs;
use anyhow::{Result, ensure};
use gpu_sys::cuda::*;
use harness::{Outcome, Trial};
use std::ffi::{CStr, c_char, c_void};
use std::mem::{replace, transmute};
use std::ptr::{null, null_mut};

const BYTES: usize = size_of::<Numbers>();
const EGL_CUDA_DEVICE_NV: i32 = 0x323A;
const EGL_OPENGL_API: u32 = 0x30A2;
const EGL_PLATFORM_DEVICE_EXT: u32 = 0x313F;
const GL_ARRAY_BUFFER: u32 = 0x8892;
const GL_DYNAMIC_DRAW: u32 = 0x88E8;

type Handle = *mut c_void;

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![kernel_writes_a_buffer_that_the_driver_maps];
    #[cfg(feature = "cudart")]
    trials.extend(tests![kernel_writes_a_buffer_that_the_runtime_maps]);
    trials
}

/// Calls a function of EGL or OpenGL. Each argument is written with its C type.
macro_rules! gl {
    ($egl:expr, $name:ident($($argument:expr => $ty:ty),*) $(-> $result:ty)?) => {{
        let name = CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes())?;
        let address = ($egl.look_up)(name.as_ptr());
        ensure!(!address.is_null(), needs::unmet("opengl", format!("EGL lacks {name:?}")));
        transmute::<Handle, unsafe extern "C" fn($($ty),*) $(-> $result)?>(address)($($argument),*)
    }};
}

/// A current context on the GPU, with a bound buffer that holds [`input`].
struct Context {
    look_up: unsafe extern "C" fn(*const c_char) -> Handle,
    buffer: u32,
}

impl Context {
    fn on(gpu: &Gpu) -> Result<Self> {
        // SAFETY: each function has the signature that Khronos gives it, and each result has room.
        unsafe {
            let library = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
            ensure!(!library.is_null(), needs::unmet("opengl", "libEGL.so.1 is not installed"));
            let look_up = transmute::<Handle, unsafe extern "C" fn(*const c_char) -> Handle>(
                libc::dlsym(library, c"eglGetProcAddress".as_ptr()),
            );
            let mut egl = Self { look_up, buffer: 0 };
            let display = gl!(egl, eglGetPlatformDisplayEXT(
                EGL_PLATFORM_DEVICE_EXT => u32, egl.device(gpu)? => Handle, null() => *const i32
            ) -> Handle);
            let none = null_mut();
            let is_ready = gl!(egl, eglInitialize(display => Handle, none => Handle, none => Handle) -> u32)
                & gl!(egl, eglBindAPI(EGL_OPENGL_API => u32) -> u32);
            let context = gl!(egl, eglCreateContext(
                display => Handle, none => Handle, none => Handle, none => Handle
            ) -> Handle);
            let is_current = gl!(egl, eglMakeCurrent(
                display => Handle, none => Handle, none => Handle, context => Handle
            ) -> u32);
            assert!(is_ready == 1 && !context.is_null() && is_current == 1);

            gl!(egl, glGenBuffers(1 => i32, &mut egl.buffer => *mut u32));
            gl!(egl, glBindBuffer(GL_ARRAY_BUFFER => u32, egl.buffer => u32));
            gl!(egl, glBufferData(
                GL_ARRAY_BUFFER => u32, BYTES => usize, &input() => *const Numbers, GL_DYNAMIC_DRAW => u32
            ));
            Ok(egl)
        }
    }

    /// EGL's handle for CUDA's device.
    fn device(&self, gpu: &Gpu) -> Result<Handle> {
        let (mut devices, mut count, mut ordinal) = ([null_mut(); 16], 0, -1);
        // SAFETY: as in `on`.
        unsafe {
            gl!(self, eglQueryDevicesEXT(16 => i32, devices.as_mut_ptr() => *mut Handle, &mut count => *mut i32) -> u32);
            for &device in &devices[..count as usize] {
                let knows = gl!(self, eglQueryDeviceAttribEXT(
                    device => Handle, EGL_CUDA_DEVICE_NV => i32, &mut ordinal => *mut isize
                ) -> u32);
                if knows == 1 && ordinal == gpu.device as isize {
                    return Ok(device);
                }
            }
        }
        Err(needs::unmet("opengl", "EGL does not offer this GPU"))
    }

    fn expect_one_step(&self) -> Outcome {
        let mut numbers = [0.0; THREADS];
        // SAFETY: the buffer and the array hold `BYTES`.
        unsafe {
            gl!(self, glGetBufferSubData(
                GL_ARRAY_BUFFER => u32, 0 => isize, BYTES => usize, &mut numbers => *mut Numbers
            ));
        }
        assert_eq!(numbers, input().map(|x| 2.0 * x + 1.0));
        Ok(())
    }
}

/// # Safety
///
/// `memory` must hold `Numbers`.
unsafe fn step(gpu: &mut Gpu, memory: CUdeviceptr) -> Outcome {
    let own = replace(&mut gpu.numbers, memory);
    // SAFETY: the kernel takes one pointer to `Numbers`.
    unsafe { gpu.launch(gpu.kernel(STEP.to_bytes_with_nul(), c"step")?, null_mut()) };
    gpu.numbers = own;
    Ok(())
}

fn kernel_writes_a_buffer_that_the_driver_maps() -> Outcome {
    let mut gpu = Gpu::open()?;
    let context = Context::on(&gpu)?;
    let (mut resource, mut memory, mut size, mut count, mut device) = (null_mut(), 0, 0, 0, -1);
    // SAFETY: the results are writable, and the memory is used only while it is mapped.
    unsafe {
        ok!(cuGLGetDevices(&mut count, &mut device, 1, CU_GL_DEVICE_LIST_ALL));
        assert_eq!((count, device), (1, gpu.device));
        let flags = CU_GRAPHICS_REGISTER_FLAGS_NONE;
        ok!(cuGraphicsGLRegisterBuffer(&mut resource, context.buffer, flags));
        ok!(cuGraphicsMapResources(1, &mut resource, null_mut()));
        ok!(cuGraphicsResourceGetMappedPointer(&mut memory, &mut size, resource));
        assert_eq!(size, BYTES);
        step(&mut gpu, memory)?;
        ok!(cuGraphicsUnmapResources(1, &mut resource, null_mut()));
        ok!(cuGraphicsUnregisterResource(resource));
    }
    context.expect_one_step()
}

#[cfg(feature = "cudart")]
fn kernel_writes_a_buffer_that_the_runtime_maps() -> Outcome {
    use gpu_sys::cudart::*;

    let mut gpu = Gpu::open()?;
    gpu.toolkit("cudart", &gpu_sys::cudart::LIBRARY)?;
    let context = Context::on(&gpu)?;
    let (mut resource, mut memory, mut size) = (null_mut(), null_mut(), 0);
    // SAFETY: the results are writable, and the memory is used only while it is mapped.
    unsafe {
        let flags = cudaGraphicsRegisterFlagsNone;
        ok!(cudaGraphicsGLRegisterBuffer(&mut resource, context.buffer, flags));
        ok!(cudaGraphicsMapResources(1, &mut resource, null_mut()));
        ok!(cudaGraphicsResourceGetMappedPointer(&mut memory, &mut size, resource));
        assert_eq!(size, BYTES);
        step(&mut gpu, memory.addr() as CUdeviceptr)?;
        ok!(cudaGraphicsUnmapResources(1, &mut resource, null_mut()));
        ok!(cudaGraphicsUnregisterResource(resource));
    }
    context.expect_one_step()
}
