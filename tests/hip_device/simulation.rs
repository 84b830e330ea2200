//! What the simulated device must refuse. On a GPU these tests are ignored.

use crate::calls::assert_holds;
use crate::fixtures::*;
use harness::{Outcome, Trial, skip};
use std::ffi::{OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::process::Command;
use std::ptr::null_mut;
use std::{env, fs, thread, time};

/// Set in the process that is to fail.
const IS_CHILD: &str = "GPU_SYS_TEST_CHILD";

pub fn trials() -> Vec<Trial> {
    device_tests![
        host_cannot_read_device_memory,
        kernel_cannot_reach_plain_host_memory,
        store_at_the_last_offset_of_a_buffer_is_dropped,
        unknown_instruction_ends_the_process_by_name,
        unknown_packet_ends_the_process_by_name,
    ]
}

fn require_simulation() -> Outcome {
    if device_name() == "Simulated device" { Ok(()) } else { skip("tests the simulated device") }
}

/// Has the test of this name run `fault` in another process, which must end with `message`.
fn assert_fatal(test: &str, message: &str, fault: impl FnOnce()) -> Outcome {
    require_simulation()?;
    if env::var_os(IS_CHILD).is_some() {
        fault();
        return Ok(());
    }
    // Unlike `env::args`, this has the dynamic loader that may have started the program.
    let line = fs::read("/proc/self/cmdline")?;
    let words: Vec<_> =
        line[..line.len() - 1].split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
    let start = &words[..=words.len() - env::args_os().len()];
    let output = Command::new(start[0]).args(&start[1..]).arg(test).env(IS_CHILD, "1").output()?;
    assert_holds(&output.stderr, &format!("simulated device: {message}"));
    assert_eq!(output.status.code(), Some(70));
    Ok(())
}

fn host_cannot_read_device_memory() -> Outcome {
    require_simulation()?;
    let (on_device, pinned) = (Buffer::of(&input()), Pinned::input());
    let maps = fs::read_to_string("/proc/self/maps")?;
    let is_readable = |pointer: *mut c_void| {
        maps.lines().any(|line| {
            let words: Vec<_> = line.splitn(3, ['-', ' ']).collect();
            let [start, end] = [0, 1].map(|n| usize::from_str_radix(words[n], 16).unwrap());
            (start..end).contains(&pointer.addr()) && words[2].starts_with('r')
        })
    };
    assert_eq!([on_device.pointer, pinned.0].map(is_readable), [false, true]);
    Ok(())
}

fn kernel_cannot_reach_plain_host_memory() -> Outcome {
    // SAFETY: the simulated device ends the process before it touches the numbers.
    assert_fatal("kernel_cannot_reach", "memory fault: device 0", || unsafe {
        Module::kernels().affine(null_mut(), address(&mut [0; COUNT]), 1, 1);
    })
}

/// rocBLAS turns lanes off in this way. The instruction and the descriptor are gfx90a's.
fn store_at_the_last_offset_of_a_buffer_is_dropped() -> Outcome {
    require_simulation()?;
    let source = r#"extern "C" __global__ void store(int *numbers) {
        typedef unsigned Descriptor __attribute__((ext_vector_type(4)));
        Descriptor buffer = {(unsigned)(size_t)numbers, (unsigned)((size_t)numbers >> 32), 16, 0x20000};
        asm volatile("buffer_store_dwordx2 %0, %1, %2, 0 offen"
            : : "v"(-1ll), "v"(threadIdx.x ? -1 : 8), "s"(buffer) : "memory");
    }"#;
    let (module, mut numbers) = (Module::load(&compile(source)), Buffer::of(&[1, 2, 3, 4]));
    // SAFETY: the descriptor keeps the kernel inside the numbers.
    unsafe { module.launch(c"store", [1, 2], null_mut(), &mut [address(&mut numbers.pointer)]) };
    assert_eq!(numbers.read(), [1, 2, -1, -1]);
    Ok(())
}

fn unknown_instruction_ends_the_process_by_name() -> Outcome {
    let source =
        r#"extern "C" __global__ void odd() { asm volatile("v_cubeid_f32 v0, v0, v0, v0"); }"#;
    // SAFETY: the kernel has no arguments.
    assert_fatal("unknown_instruction", "unknown instruction `v_cubeid_f32 v0", || unsafe {
        Module::load(&compile(source)).launch(c"odd", [1, 1], null_mut(), &mut []);
    })
}

/// HIP sends only packets that the device knows, so this asks the HSA runtime under it for a queue.
fn unknown_packet_ends_the_process_by_name() -> Outcome {
    const AGENT_DISPATCH: u32 = 4;
    #[repr(C)]
    struct Queue {
        _kind_and_features: u64,
        packets: *mut u32,
    }
    type Visit = extern "C" fn(u64, &mut u64) -> u32;
    type Create = extern "C" fn(u64, u32, u32, usize, usize, u32, u32, &mut *mut Queue) -> u32;
    extern "C" fn keep_last(agent: u64, last: &mut u64) -> u32 {
        *last = agent;
        0
    }
    // SAFETY: HIP has loaded the library, the functions have these types, and the queue is new.
    assert_fatal("unknown_packet", "unknown packet of type 4", || unsafe {
        let hsa = libloading::Library::new("libhsa-runtime64.so.1").unwrap();
        let agents = hsa.get::<extern "C" fn(Visit, &mut u64) -> u32>("hsa_iterate_agents");
        let create = hsa.get::<Create>("hsa_queue_create");
        let advance =
            hsa.get::<extern "C" fn(*mut Queue, u64)>("hsa_queue_store_write_index_screlease");
        let (mut agent, mut queue) = (0, null_mut());
        ok!(agents.unwrap()(keep_last, &mut agent));
        ok!(create.unwrap()(agent, 64, 0, 0, 0, 0, 0, &mut queue));
        (*queue).packets.write_volatile(AGENT_DISPATCH);
        advance.unwrap()(queue, 1);
        thread::sleep(time::Duration::from_secs(60));
    })
}
