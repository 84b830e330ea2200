//! The driver alone: these need no toolkit.

use super::{Gpu, Numbers, STEP, THREADS, input};
use anyhow::Result;
use gpu_sys::cuda::*;
use harness::{Outcome, Trial};
use std::ffi::c_void;
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![ptx_runs, captured_graph_replays, host_callback_sees_earlier_work];
    #[cfg(not(cuda_since = "13.0"))]
    trials.push(trial!("context_is_created_as_in_cuda_12", || {
        // SAFETY: the handle is writable.
        created_context_works(|context, device| unsafe {
            cuCtxCreate(context, CU_CTX_SCHED_YIELD, device)
        })
    }));
    #[cfg(cuda_since = "13.0")]
    trials.push(trial!("context_is_created_as_in_cuda_13", || {
        // SAFETY: the handle is writable, and the parameters are optional.
        created_context_works(|context, device| unsafe {
            cuCtxCreate(context, null_mut(), CU_CTX_SCHED_YIELD, device)
        })
    }));
    trials
}

/// A GPU, the kernel `step` and a stream. Both end with the context.
fn open() -> Result<(Gpu, CUfunction, CUstream)> {
    let (gpu, mut stream) = (Gpu::open()?, null_mut());
    // SAFETY: the PTX has its NUL, and the handle is writable.
    let step = unsafe {
        ok!(cuStreamCreate(&mut stream, CU_STREAM_DEFAULT));
        gpu.kernel(STEP.to_bytes_with_nul(), c"step")?
    };
    Ok((gpu, step, stream))
}

fn after_steps(count: usize) -> Numbers {
    input().map(|x| (0..count).fold(x, |x, _| 2.0 * x + 1.0))
}

fn ptx_runs() -> Outcome {
    let (gpu, step, _) = open()?;
    // SAFETY: `step` is such a kernel.
    unsafe { gpu.launch(step, CU_STREAM_PER_THREAD) };
    assert_eq!(gpu.results(), after_steps(1));
    Ok(())
}

fn captured_graph_replays() -> Outcome {
    let (gpu, step, stream) = open()?;
    let (mut graph, mut executable, mut nodes) = (null_mut(), null_mut(), 0);
    // SAFETY: `step` is such a kernel, and each handle is used between its creation and its end.
    unsafe {
        ok!(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_THREAD_LOCAL));
        gpu.launch(step, stream);
        gpu.launch(step, stream);
        ok!(cuStreamEndCapture(stream, &mut graph));
        ok!(cuGraphGetNodes(graph, null_mut(), &mut nodes));
        assert_eq!((nodes, gpu.results()), (2, input()), "capturing runs nothing");

        ok!(cuGraphInstantiateWithFlags(&mut executable, graph, 0));
        for _ in 0..3 {
            ok!(cuGraphLaunch(executable, stream));
        }
        assert_eq!(gpu.results(), after_steps(6));
        ok!(cuGraphExecDestroy(executable));
        ok!(cuGraphDestroy(graph));
    }
    Ok(())
}

fn host_callback_sees_earlier_work() -> Outcome {
    struct Exchange {
        pinned: *mut c_void,
        seen: Numbers,
    }
    unsafe extern "C" fn look(exchange: *mut c_void) {
        let exchange = exchange.cast::<Exchange>();
        // SAFETY: this is the `Exchange` below, whose owner waits for the stream.
        unsafe { (*exchange).seen = (*exchange).pinned.cast::<Numbers>().read() };
    }

    let (gpu, step, stream) = open()?;
    let mut exchange = Exchange { pinned: null_mut(), seen: [0.0; THREADS] };
    // SAFETY: both sides of the copy hold `Numbers`, and the stream is done before `exchange` is read.
    unsafe {
        ok!(cuMemAllocHost(&mut exchange.pinned, size_of::<Numbers>()));
        gpu.launch(step, stream);
        ok!(cuMemcpyDtoHAsync(exchange.pinned, gpu.numbers, size_of::<Numbers>(), stream));
        ok!(cuLaunchHostFunc(stream, Some(look), (&raw mut exchange).cast()));
        gpu.launch(step, stream);
        ok!(cuStreamSynchronize(stream));
        ok!(cuMemFreeHost(exchange.pinned));
    }
    assert_eq!((exchange.seen, gpu.results()), (after_steps(1), after_steps(2)));
    Ok(())
}

/// The flags come back only if the symbol takes them where the signature puts them.
fn created_context_works(create: impl Fn(&mut CUcontext, CUdevice) -> CUresult) -> Outcome {
    let gpu = Gpu::open()?;
    let (mut context, mut current, mut flags, mut device) = (null_mut(), null_mut(), 0, -1);
    ok!(create(&mut context, gpu.device));
    // SAFETY: the results are writable, and the context is not used after its end.
    unsafe {
        ok!(cuCtxGetCurrent(&mut current));
        ok!(cuCtxGetFlags(&mut flags));
        ok!(cuCtxGetDevice(&mut device));
        ok!(cuCtxDestroy(context));
    }
    assert_eq!((current, device), (context, gpu.device));
    assert_eq!(flags & CU_CTX_SCHED_MASK, CU_CTX_SCHED_YIELD);
    Ok(())
}
