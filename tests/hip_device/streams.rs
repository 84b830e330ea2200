//! Streams, events and callbacks.

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial, skip};
use std::ffi::c_void;
use std::sync::Mutex;
use std::thread::sleep;
use std::time::Duration;

/// Long enough for work that is wrongly free to start.
const PAUSE: Duration = Duration::from_millis(30);

pub fn trials() -> Vec<Trial> {
    device_tests![
        stream_keeps_its_flags_and_priority,
        stream_keeps_its_attributes since "7.2",
        stream_on_some_compute_units_runs_a_kernel,
        stream_and_event_are_not_ready_until_their_work_is,
        stream_waits_for_an_event_of_another,
        event_is_recorded_with_flags since "6.4",
        callback_runs_between_kernels,
        // HIP 5.2 declares `hipLaunchHostFunc`, but its library lacks it.
        host_function_runs_between_kernels since "6.3",
        stream_waits_for_a_value_and_writes_one,
    ]
}

fn stream_keeps_its_flags_and_priority() -> Outcome {
    let (mut least, mut greatest) = (0, 0);
    // SAFETY: the results are writable.
    unsafe {
        let stream = Stream(get!(hipStreamCreateWithFlags(_, hipStreamNonBlocking)));
        assert_eq!(get!(hipStreamGetFlags(stream.0, _)), hipStreamNonBlocking);
        hip!(hipDeviceGetStreamPriorityRange(&mut least, &mut greatest));
        assert!(greatest < least);
        let stream = Stream(get!(hipStreamCreateWithPriority(_, hipStreamDefault, greatest)));
        assert_eq!(get!(hipStreamGetPriority(stream.0, _)), greatest);
        assert_eq!(get!(hipStreamGetFlags(stream.0, _)), hipStreamDefault);
    }
    Ok(())
}

#[cfg(hip_since = "7.2")]
fn stream_keeps_its_attributes() -> Outcome {
    let (first, second, policy) =
        (Stream::new(), Stream::new(), hipStreamAttributeSynchronizationPolicy);
    // SAFETY: the results are writable, and the field is the attribute's.
    unsafe {
        assert_ne!(get!(hipStreamGetId(first.0, _)), get!(hipStreamGetId(second.0, _)));
        let mut value = hipStreamAttrValue::default();
        value.syncPolicy = hipSyncPolicyYield;
        hip!(hipStreamSetAttribute(first.0, policy, &value));
        assert_eq!(get!(hipStreamGetAttribute(first.0, policy, _)).syncPolicy, hipSyncPolicyYield);
    }
    Ok(())
}

fn stream_on_some_compute_units_runs_a_kernel() -> Outcome {
    let (numbers, mut mask) = (Buffer::of(&input()), [0; 32]);
    // SAFETY: the masks have those lengths, and there is a number for each thread.
    unsafe {
        let stream = Stream(get!(hipExtStreamCreateWithCUMask(_, 1, &0b11)));
        hip!(hipExtStreamGetCUMask(stream.0, 32, mask.as_mut_ptr()));
        Module::kernels().affine(stream.0, numbers.pointer, 2, 2);
    }
    assert_eq!((mask[0], numbers.read()), (0b11, affine_of_input(2, 2)));
    Ok(())
}

fn stream_and_event_are_not_ready_until_their_work_is() -> Outcome {
    let (module, stream, start, end) =
        (Module::kernels(), Stream::new(), Event::new(), Event::new());
    // SAFETY: the handles are alive.
    unsafe {
        hip!(hipEventRecord(start.0, stream.0));
        hip!(hipEventSynchronize(start.0));
        let gate = Gate::close(&module, &stream);
        hip!(hipEventRecord(end.0, stream.0));
        sleep(PAUSE);
        hip!(hipStreamQuery(stream.0) => hipErrorNotReady);
        hip!(hipEventQuery(end.0) => hipErrorNotReady);
        drop(gate);
        stream.finish();
        hip!(hipEventQuery(end.0));
        hip!(hipStreamQuery(stream.0));
        let milliseconds = get!(hipEventElapsedTime(_, start.0, end.0));
        assert!(milliseconds > 0.9 * PAUSE.as_millis() as f32, "{milliseconds}");
    }
    Ok(())
}

/// `record` must record the event on the stream.
fn check_waiting(record: impl FnOnce(&Event, &Stream)) -> Outcome {
    let (module, numbers) = (Module::kernels(), Buffer::of(&input()));
    let (first, second) = (Stream::new(), Stream::new());
    // SAFETY: the handles are alive, and there is a number for each thread.
    unsafe {
        let event = Event(get!(hipEventCreateWithFlags(_, hipEventDisableTiming)));
        let gate = Gate::close(&module, &first);
        module.affine(first.0, numbers.pointer, 2, 0);
        record(&event, &first);
        hip!(hipStreamWaitEvent(second.0, event.0, 0));
        module.affine(second.0, numbers.pointer, 1, 5);
        sleep(PAUSE);
        drop(gate);
        assert_eq!(numbers.read(), affine_of_input(2, 5));
    }
    Ok(())
}

fn stream_waits_for_an_event_of_another() -> Outcome {
    // SAFETY: the handles are alive.
    check_waiting(|event, stream| unsafe { hip!(hipEventRecord(event.0, stream.0)) })
}

#[cfg(hip_since = "6.4")]
fn event_is_recorded_with_flags() -> Outcome {
    // SAFETY: the handles are alive.
    check_waiting(|event, stream| unsafe { hip!(hipEventRecordWithFlags(event.0, stream.0, 0)) })
}

/// Adds 1 to each of [`COUNT`] numbers.
pub unsafe extern "C" fn increment(numbers: *mut c_void) {
    // SAFETY: the tests pass pinned numbers that no kernel is using.
    unsafe { std::slice::from_raw_parts_mut(numbers.cast::<i32>(), COUNT) }
        .iter_mut()
        .for_each(|n| *n += 1);
}

/// `enqueue` must have [`increment`] run on the numbers, in the stream's order.
fn check_host_step(enqueue: impl FnOnce(&Stream, *mut c_void)) -> Outcome {
    let (module, stream, numbers) = (Module::kernels(), Stream::new(), Pinned::input());
    // SAFETY: there is a number for each thread.
    unsafe {
        module.affine(stream.0, numbers.0, 2, 0);
        enqueue(&stream, numbers.0);
        module.affine(stream.0, numbers.0, 3, 0);
    }
    assert_eq!(numbers.read(), affine_of_input(6, 3));
    Ok(())
}

fn callback_runs_between_kernels() -> Outcome {
    static SEEN: Mutex<(usize, hipError_t)> = Mutex::new((0, hipErrorUnknown));
    unsafe extern "C" fn callback(stream: hipStream_t, status: hipError_t, numbers: *mut c_void) {
        *SEEN.lock().unwrap() = (stream.addr(), status);
        // SAFETY: they are the numbers of `check_host_step`.
        unsafe { increment(numbers) }
    }
    check_host_step(|stream, numbers| {
        // SAFETY: the numbers outlive the stream's work.
        unsafe { hip!(hipStreamAddCallback(stream.0, Some(callback), numbers, 0)) };
        stream.finish();
        assert_eq!(*SEEN.lock().unwrap(), (stream.0.addr(), hipSuccess));
    })
}

fn host_function_runs_between_kernels() -> Outcome {
    // SAFETY: the numbers outlive the stream's work.
    check_host_step(|stream, numbers| unsafe {
        hip!(hipLaunchHostFunc(stream.0, Some(increment), numbers))
    })
}

fn stream_waits_for_a_value_and_writes_one() -> Outcome {
    if attribute(hipDeviceAttributeCanUseStreamWaitValue) == 0 {
        return skip("the HIP device cannot wait for a value");
    }
    let (stream, written) = (Stream::new(), Buffer::<u32>::zeros(4));
    // SAFETY: a signal is 8 bytes that the host can write, and the buffer has 16.
    unsafe {
        let signal = get!(hipExtMallocWithFlags(_, 8, hipMallocSignalMemory));
        signal.cast::<u64>().write_volatile(0);
        hip!(hipStreamWaitValue32(stream.0, signal, 7, hipStreamWaitValueEq, 0xf));
        hip!(hipStreamWriteValue32(stream.0, written.pointer, 11, 0));
        hip!(hipStreamWaitValue64(stream.0, signal, 1 << 32, hipStreamWaitValueGte, u64::MAX));
        hip!(hipStreamWriteValue64(stream.0, written.pointer.byte_add(8), 13 << 32 | 12, 0));
        let statuses = [0x17, 1 << 33 | 7].map(|value| {
            sleep(PAUSE);
            let status = hipStreamQuery(stream.0);
            signal.cast::<u64>().write_volatile(value);
            status
        });
        assert_eq!((statuses, written.read()), ([hipErrorNotReady; 2], vec![11, 0, 12, 13]));
        hip!(hipFree(signal));
    }
    Ok(())
}
