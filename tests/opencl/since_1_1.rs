//! What OpenCL 1.1 added: rectangles, sub-buffers, user events and callbacks.

use super::{Session, counting};
use gpu_sys::opencl::*;
use harness::{Outcome, Trial};
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// Only keeps a callback that never comes from hanging the run.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn trials() -> Vec<Trial> {
    on_each_device![
        rectangles_follow_their_origins_and_pitches,
        sub_buffer_shows_part_of_its_parent,
        user_event_holds_back_a_command_and_its_callback,
        destructor_callback_follows_the_last_release,
    ]
}

/// A callback's user data, which [`send`] takes back, and where its message arrives.
fn channel<T>() -> (*mut c_void, Receiver<T>) {
    let (sender, receiver) = mpsc::channel::<T>();
    (Box::into_raw(Box::new(sender)).cast(), receiver)
}

/// # Safety
///
/// `user_data` must come from `channel::<T>`, and be used once.
unsafe fn send<T>(user_data: *mut c_void, message: T) {
    // SAFETY: the caller promises it. The test has failed if nobody listens.
    let _ = unsafe { Box::from_raw(user_data.cast::<Sender<T>>()) }.send(message);
}

fn rectangles_follow_their_origins_and_pitches(session: &Session) -> Outcome {
    let (queue, first, second) =
        (session.queue, session.buffer(&[0; 12]), session.buffer(&[0; 12]));
    let (host, mut back) = (counting::<9>(), [-1; 4]);
    // Two integers by two rows. The first number of a region or an origin counts bytes.
    let (square, zero) = ([8, 2, 1].as_ptr(), [0, 0, 0].as_ptr());
    let (right, right_and_down) = ([4, 0, 0].as_ptr(), [4, 1, 0].as_ptr());
    // SAFETY: each origin and region has three numbers, and the host's side blocks and has room.
    unsafe {
        let data = host.as_ptr().cast();
        enqueue!(clEnqueueWriteBufferRect(
            queue,
            first,
            CL_TRUE,
            right,
            right_and_down,
            square,
            16,
            0,
            12,
            0,
            data
        ));
        assert_eq!(session.read(first), [0, 4, 5, 0, 0, 7, 8, 0]);
        enqueue!(clEnqueueCopyBufferRect(
            queue,
            first,
            second,
            right,
            right_and_down,
            square,
            16,
            0,
            12,
            0
        ));
        assert_eq!(session.read(second), [0, 0, 0, 0, 4, 5, 0, 7, 8]);
        let data = back.as_mut_ptr().cast();
        enqueue!(clEnqueueReadBufferRect(
            queue,
            second,
            CL_TRUE,
            right_and_down,
            zero,
            square,
            12,
            0,
            8,
            0,
            data
        ));
    }
    assert_eq!(back, [4, 5, 7, 8]);
    Ok(())
}

fn sub_buffer_shows_part_of_its_parent(session: &Session) -> Outcome {
    let parent = session.buffer(&counting::<2048>());
    // The origin is a multiple of any device's alignment.
    let region = cl_buffer_region { origin: 4096, size: 8 };
    let (kind, region) = (CL_BUFFER_CREATE_TYPE_REGION, (&raw const region).cast());
    // SAFETY: the parent is alive, and the region is of that kind.
    unsafe {
        let part = create!(clCreateSubBuffer(parent, CL_MEM_READ_WRITE, kind, region));
        assert_eq!(session.read(part), [1024, 1025]);
    }
    Ok(())
}

fn user_event_holds_back_a_command_and_its_callback(session: &Session) -> Outcome {
    unsafe extern "C" fn report(_: cl_event, status: cl_int, user_data: *mut c_void) {
        // SAFETY: this is the channel below, and OpenCL calls once.
        unsafe { send(user_data, status) };
    }
    let (source, target) = (session.buffer(&[5, 6]), session.buffer(&[0, 0]));
    let ((user_data, statuses), mut copy) = (channel::<cl_int>(), null_mut());
    // SAFETY: the handles are alive, and each buffer holds 8 bytes.
    unsafe {
        let gate = create!(clCreateUserEvent(session.context));
        ok!(clEnqueueCopyBuffer(session.queue, source, target, 0, 0, 8, 1, &gate, &mut copy));
        ok!(clSetEventCallback(copy, CL_COMPLETE, Some(report), user_data));
        ok!(clFlush(session.queue));
        let early = statuses.try_recv();
        ok!(clSetUserEventStatus(gate, CL_COMPLETE));
        assert!(early.is_err(), "the copy did not wait");
        assert_eq!(session.read(target), [5, 6]);
    }
    assert_eq!(statuses.recv_timeout(PATIENCE)?, CL_COMPLETE);
    Ok(())
}

fn destructor_callback_follows_the_last_release(session: &Session) -> Outcome {
    unsafe extern "C" fn report(buffer: cl_mem, user_data: *mut c_void) {
        // SAFETY: this is the channel below, and OpenCL calls once.
        unsafe { send(user_data, buffer.addr()) };
    }
    let (buffer, (user_data, destroyed)) = (session.buffer(&[0]), channel::<usize>());
    // SAFETY: the buffer is not used after its release.
    unsafe {
        ok!(clSetMemObjectDestructorCallback(buffer, Some(report), user_data));
        assert!(destroyed.try_recv().is_err());
        ok!(clReleaseMemObject(buffer));
    }
    assert_eq!(destroyed.recv_timeout(PATIENCE)?, buffer.addr());
    Ok(())
}
