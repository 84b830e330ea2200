//! Launches: their sizes, their arguments, and the memories of a kernel.

use crate::fixtures::*;
use anyhow::ensure;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

pub const GRID: dim3 = dim3 { x: 2, y: 3, z: 4 };
pub const BLOCK: dim3 = dim3 { x: 7, y: 5, z: 6 };

pub fn trials() -> Vec<Trial> {
    device_tests![
        kernel_computes_its_numbers,
        wrong_kernel_is_noticed,
        kernel_sees_its_sizes,
        kernel_sees_the_sizes_of_a_configuration since "7.0",
        arguments_arrive_from_a_list,
        arguments_arrive_from_one_buffer,
        threads_share_dynamic_memory,
        threads_share_static_memory_and_add_atomically,
        each_thread_has_private_memory,
        cooperative_kernel_runs since "5.7",
    ]
}

fn check_affine(kernel: &CStr) -> Outcome {
    let numbers = Buffer::of(&input());
    let mut arguments = Affine::new(numbers.pointer, -3, 8);
    // SAFETY: there is a number for each thread.
    unsafe { Module::kernels().launch(kernel, [BLOCKS, THREADS], null_mut(), &mut arguments.list) };
    ensure!(numbers.read() == affine_of_input(-3, 8), "{kernel:?} gives {:?}", numbers.read());
    Ok(())
}

fn kernel_computes_its_numbers() -> Outcome {
    check_affine(c"affine")
}

fn wrong_kernel_is_noticed() -> Outcome {
    assert!(check_affine(c"wrong_affine").is_err());
    Ok(())
}

/// Checks what the kernel `geometry` wrote, for a launch of [`GRID`] and [`BLOCK`].
pub fn check_geometry(facts: &Buffer<u32>) -> Outcome {
    let sizes = [GRID.x, GRID.y, GRID.z, BLOCK.x, BLOCK.y, BLOCK.z];
    let threads: u32 = sizes.iter().product();
    let sum = (0..).zip(sizes).map(|(axis, size)| 3u32.pow(axis) * (size - 1) * threads / 2).sum();
    let (seen, expected) = (facts.read(), [&sizes[..], &[threads, sum]].concat());
    ensure!(seen == expected, "the kernel saw {seen:?}, not {expected:?}");
    Ok(())
}

fn kernel_sees_its_sizes() -> Outcome {
    let (module, mut facts) = (Module::kernels(), Buffer::zeros(8));
    let (kernel, list) = (module.function(c"geometry"), &mut address(&mut facts.pointer));
    let (dim3 { x, y, z }, block, stream) = (GRID, BLOCK, null_mut());
    // SAFETY: the kernel writes 8 facts.
    unsafe {
        hip!(hipModuleLaunchKernel(
            kernel,
            x,
            y,
            z,
            block.x,
            block.y,
            block.z,
            0,
            stream,
            list,
            null_mut()
        ));
    }
    check_geometry(&facts)
}

#[cfg(hip_since = "7.0")]
fn kernel_sees_the_sizes_of_a_configuration() -> Outcome {
    let (module, mut facts) = (Module::kernels(), Buffer::zeros(8));
    let configuration = HIP_LAUNCH_CONFIG {
        gridDimX: GRID.x,
        gridDimY: GRID.y,
        gridDimZ: GRID.z,
        blockDimX: BLOCK.x,
        blockDimY: BLOCK.y,
        blockDimZ: BLOCK.z,
        ..Default::default()
    };
    let (kernel, list) = (module.function(c"geometry"), &mut address(&mut facts.pointer));
    // SAFETY: the kernel writes 8 facts.
    unsafe { hip!(hipDrvLaunchKernelEx(&configuration, kernel, list, null_mut())) };
    check_geometry(&facts)
}

#[repr(C)]
struct Pair(i16, f32);

/// The parameters of the kernel `arguments`.
#[repr(C)]
struct Arguments(i8, f64, i16, Pair, i64, *mut c_void);

fn check_arguments(launch: impl FnOnce(&Module, &mut Arguments)) -> Outcome {
    let seen = Buffer::<f64>::zeros(6);
    launch(&Module::kernels(), &mut Arguments(-5, 0.1, -300, Pair(7, 2.5), -1 << 40, seen.pointer));
    assert_eq!(seen.read(), [-5.0, 0.1, -300.0, 7.0, 2.5, (-1i64 << 40) as f64]);
    Ok(())
}

fn arguments_arrive_from_a_list() -> Outcome {
    check_arguments(|module, Arguments(a, b, c, d, e, seen)| {
        let mut list = [address(a), address(b), address(c), address(d), address(e), address(seen)];
        // SAFETY: these are the kernel's arguments.
        unsafe { module.launch(c"arguments", [1, 1], null_mut(), &mut list) }
    })
}

fn arguments_arrive_from_one_buffer() -> Outcome {
    check_arguments(|module, arguments| {
        let mut size = size_of::<Arguments>();
        let mut extra = [
            HIP_LAUNCH_PARAM_BUFFER_POINTER,
            address(arguments),
            HIP_LAUNCH_PARAM_BUFFER_SIZE,
            address(&mut size),
            HIP_LAUNCH_PARAM_END,
        ];
        let (kernel, extra) = (module.function(c"arguments"), extra.as_mut_ptr());
        // SAFETY: the buffer is laid out as the kernel's arguments.
        unsafe {
            hip!(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, null_mut(), null_mut(), extra))
        }
    })
}

fn threads_share_dynamic_memory() -> Outcome {
    let (module, mut numbers) = (Module::kernels(), Buffer::of(&input()));
    let (kernel, list) = (module.function(c"reverse"), &mut address(&mut numbers.pointer));
    let (threads, shared) = (COUNT as u32, BYTES as u32);
    // SAFETY: there is a number, and shared memory, for each thread.
    unsafe {
        hip!(hipModuleLaunchKernel(
            kernel,
            1,
            1,
            1,
            threads,
            1,
            1,
            shared,
            null_mut(),
            list,
            null_mut()
        ));
    }
    assert_eq!(numbers.read(), affine_of_input(-1, COUNT as i32 + 1));
    Ok(())
}

fn threads_share_static_memory_and_add_atomically() -> Outcome {
    let (mut numbers, mut total) = (Buffer::of(&input()), Buffer::<i32>::zeros(1));
    let mut list = [address(&mut numbers.pointer), address(&mut total.pointer)];
    // SAFETY: there is a number for each thread.
    unsafe { Module::kernels().launch(c"sum", [BLOCKS, THREADS], null_mut(), &mut list) };
    assert_eq!(total.read(), [input().iter().sum()]);
    Ok(())
}

fn each_thread_has_private_memory() -> Outcome {
    let mut numbers = Buffer::of(&input());
    let mut list = [address(&mut numbers.pointer)];
    // SAFETY: there is a number for each thread.
    unsafe { Module::kernels().launch(c"private_table", [BLOCKS, THREADS], null_mut(), &mut list) };
    assert_eq!(numbers.read(), affine_of_input(99, 0));
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn cooperative_kernel_runs() -> Outcome {
    if attribute(hipDeviceAttributeCooperativeLaunch) == 0 {
        return skip("the HIP device has no cooperative launches");
    }
    let (module, numbers, stream) = (Module::kernels(), Buffer::of(&input()), Stream::new());
    let (kernel, mut arguments) = (module.function(c"affine"), Affine::new(numbers.pointer, 4, 4));
    let list = arguments.list.as_mut_ptr();
    // SAFETY: there is a number for each thread.
    unsafe {
        hip!(hipModuleLaunchCooperativeKernel(
            kernel, BLOCKS, 1, 1, THREADS, 1, 1, 0, stream.0, list
        ))
    };
    assert_eq!(numbers.read(), affine_of_input(4, 4));
    Ok(())
}
