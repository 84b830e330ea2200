//! Moving data into, between and out of buffers.

use super::{Session, counting};
use gpu_sys::opencl::*;
use harness::{Outcome, Trial};
use std::ptr::{null, null_mut};

pub fn trials() -> Vec<Trial> {
    on_each_device![writes_and_copies_land_at_their_offsets, mapped_part_is_read_and_changed]
}

fn writes_and_copies_land_at_their_offsets(session: &Session) -> Outcome {
    let (source, target) = (session.buffer(&counting::<4>()), session.buffer(&[0; 6]));
    // SAFETY: the write blocks, and its source holds 8 bytes.
    unsafe {
        assert_eq!(info!(clGetMemObjectInfo(target, CL_MEM_SIZE) -> [usize]), [24]);
        enqueue!(clEnqueueWriteBuffer(
            session.queue,
            source,
            CL_TRUE,
            8,
            8,
            [8, 9].as_ptr().cast()
        ));
        enqueue!(clEnqueueCopyBuffer(session.queue, source, target, 4, 8, 12));
        assert_eq!(session.read(target), [0, 0, 1, 8, 9, 0]);
    }
    Ok(())
}

fn mapped_part_is_read_and_changed(session: &Session) -> Outcome {
    let (queue, buffer) = (session.queue, session.buffer(&counting::<5>()));
    let flags = CL_MAP_READ | CL_MAP_WRITE;
    // SAFETY: the map blocks, and its 8 bytes are used only until they are unmapped.
    unsafe {
        let part =
            create!(clEnqueueMapBuffer(queue, buffer, CL_TRUE, flags, 4, 8, 0, null(), null_mut()));
        assert_eq!(part.cast::<[i32; 2]>().replace([7, 8]), [1, 2]);
        enqueue!(clEnqueueUnmapMemObject(queue, buffer, part));
        assert_eq!(session.read(buffer), [0, 7, 8, 3, 4]);
    }
    Ok(())
}
