//! Platforms, devices, contexts, queues and events, and the reference counts of all objects.

use super::Session;
use crate::calls::{assert_holds, text};
use gpu_sys::opencl::*;
use harness::{Outcome, Trial, skip};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

pub fn trials() -> Vec<Trial> {
    on_each_device![
        objects_tell_what_they_belong_to,
        extension_function_is_found_by_name,
        retain_and_release_move_the_reference_counts,
        marker_completes_after_earlier_work,
        queue_waits_for_the_event_of_another,
    ]
}

fn objects_tell_what_they_belong_to(session: &Session) -> Outcome {
    let &Session { platform, device, queue, .. } = session;
    let properties = [CL_CONTEXT_PLATFORM, platform as cl_context_properties, 0];
    // SAFETY: the handles are alive, and the properties end in 0.
    unsafe {
        assert_holds(info!(clGetPlatformInfo(platform, CL_PLATFORM_VERSION) -> [u8]), "OpenCL ");
        assert_eq!(
            info!(clGetDeviceInfo(device, CL_DEVICE_PLATFORM) -> [cl_platform_id]),
            [platform]
        );
        assert_eq!(
            info!(clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE) -> [cl_device_id]),
            [device]
        );

        let context = create!(clCreateContextFromType(
            properties.as_ptr(),
            CL_DEVICE_TYPE_ALL,
            None,
            null_mut()
        ));
        assert!(
            info!(clGetContextInfo(context, CL_CONTEXT_DEVICES) -> [cl_device_id])
                .contains(&device)
        );
        ok!(clReleaseContext(context));
    }
    Ok(())
}

fn extension_function_is_found_by_name(_: &Session) -> Outcome {
    // SAFETY: the names are C strings, and the extension defines that signature.
    unsafe {
        assert!(clGetExtensionFunctionAddress(c"clNoSuchFunction".as_ptr()).is_null());
        let address = clGetExtensionFunctionAddress(c"clGetICDLoaderInfoOCLICD".as_ptr());
        type LoaderInfo = unsafe extern "C" fn(cl_uint, usize, *mut c_void, *mut usize) -> cl_int;
        let Some(get) = std::mem::transmute::<*mut c_void, Option<LoaderInfo>>(address) else {
            return skip("this OpenCL loader has no extension of its own");
        };
        const OPENCL_VERSION: cl_uint = 1;
        assert_holds(info!(get(OPENCL_VERSION) -> [u8]), "OpenCL ");
    }
    Ok(())
}

fn retain_and_release_move_the_reference_counts(session: &Session) -> Outcome {
    macro_rules! check {
        ($object:expr, $retain:ident, $release:ident, $get:ident, $name:ident) => {{
            let object = $object;
            let count = || info!($get(object, $name) -> [cl_uint])[0];
            let before = count();
            ok!($retain(object));
            assert_eq!(count(), before + 1, stringify!($retain));
            ok!($release(object));
            assert_eq!(count(), before, stringify!($release));
        }};
    }
    let &Session { context, queue, .. } = session;
    let (program, mut event) = (session.build(c"kernel void idle() {}"), null_mut());
    // SAFETY: each object is alive, and is released as often as it is retained.
    unsafe {
        check! { context, clRetainContext, clReleaseContext, clGetContextInfo, CL_CONTEXT_REFERENCE_COUNT }
        check! { queue, clRetainCommandQueue, clReleaseCommandQueue, clGetCommandQueueInfo, CL_QUEUE_REFERENCE_COUNT }
        check! { program, clRetainProgram, clReleaseProgram, clGetProgramInfo, CL_PROGRAM_REFERENCE_COUNT }
        let kernel = create!(clCreateKernel(program, c"idle".as_ptr()));
        check! { kernel, clRetainKernel, clReleaseKernel, clGetKernelInfo, CL_KERNEL_REFERENCE_COUNT }
        let buffer = session.buffer(&[0]);
        check! { buffer, clRetainMemObject, clReleaseMemObject, clGetMemObjectInfo, CL_MEM_REFERENCE_COUNT }
        let sampler =
            create!(clCreateSampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST));
        check! { sampler, clRetainSampler, clReleaseSampler, clGetSamplerInfo, CL_SAMPLER_REFERENCE_COUNT }

        // The driver drops its own reference some time after the command. It is done with that
        // once it has run the next one.
        ok!(clEnqueueMarker(queue, &mut event));
        session.read::<1>(buffer);
        check! { event, clRetainEvent, clReleaseEvent, clGetEventInfo, CL_EVENT_REFERENCE_COUNT }
    }
    Ok(())
}

/// Starts to write `NUMBERS` into a new buffer.
fn start_write(session: &Session) -> (cl_mem, cl_event) {
    static NUMBERS: [i32; 4] = [3, 1, 4, 1];
    let (buffer, data, mut event) = (session.buffer(&[0; 4]), NUMBERS.as_ptr().cast(), null_mut());
    // SAFETY: both sides hold 16 bytes, and the source is static.
    unsafe {
        ok!(clEnqueueWriteBuffer(
            session.queue,
            buffer,
            CL_FALSE,
            0,
            16,
            data,
            0,
            null(),
            &mut event
        ));
        ok!(clFlush(session.queue));
    }
    (buffer, event)
}

fn marker_completes_after_earlier_work(session: &Session) -> Outcome {
    let ((_, write), mut marker) = (start_write(session), null_mut());
    // SAFETY: the queue and the events are alive.
    unsafe {
        ok!(clEnqueueBarrier(session.queue));
        ok!(clEnqueueMarker(session.queue, &mut marker));
        ok!(clWaitForEvents(1, &marker));
        assert_eq!(
            info!(clGetEventInfo(marker, CL_EVENT_COMMAND_TYPE) -> [cl_command_type]),
            [CL_COMMAND_MARKER]
        );
        assert_eq!(
            info!(clGetEventInfo(write, CL_EVENT_COMMAND_EXECUTION_STATUS) -> [cl_int]),
            [CL_COMPLETE]
        );
        let stamp = |name| info!(clGetEventProfilingInfo(write, name) -> [cl_ulong])[0];
        let (start, end) = (stamp(CL_PROFILING_COMMAND_START), stamp(CL_PROFILING_COMMAND_END));
        assert!(0 < start && start <= end, "{start} to {end}");
    }
    Ok(())
}

fn queue_waits_for_the_event_of_another(session: &Session) -> Outcome {
    // SAFETY: the handles are alive, and each buffer holds 16 bytes.
    unsafe {
        let platform = text(&info!(clGetPlatformInfo(session.platform, CL_PLATFORM_NAME) -> [u8]));
        if platform == "Portable Computing Language" {
            return skip("PoCL ends the process in clEnqueueWaitForEvents, as not implemented");
        }
        let ((source, write), copy) = (start_write(session), session.buffer(&[0; 4]));
        let other = create!(clCreateCommandQueue(session.context, session.device, 0));
        ok!(clEnqueueWaitForEvents(other, 1, &write));
        enqueue!(clEnqueueCopyBuffer(other, source, copy, 0, 0, 16));
        ok!(clFinish(other));
        assert_eq!(session.read(copy), [3, 1, 4, 1]);
    }
    Ok(())
}
