//! Images and samplers. A pixel here is four 8-bit channels, handled as one integer.

use super::{Session, counting, set_argument};
use anyhow::Result;
use gpu_sys::opencl::*;
use harness::{Outcome, Trial, skip};
use std::ptr::{null, null_mut};

const FORMAT: cl_image_format =
    cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNSIGNED_INT8 };
const ORIGIN: *const usize = [0, 0, 0].as_ptr();

pub fn trials() -> Vec<Trial> {
    on_each_device![
        pixels_travel_between_images_and_buffers,
        volume_is_written_and_mapped,
        sampler_clamps_to_the_edge,
    ]
}

fn need_images(session: &Session) -> Outcome {
    let (mut formats, mut count) = ([cl_image_format::default(); 512], 0);
    // SAFETY: the handles are alive, and the list has the length given.
    unsafe {
        if info!(clGetDeviceInfo(session.device, CL_DEVICE_IMAGE_SUPPORT) -> [cl_bool])
            == [CL_FALSE]
        {
            return skip("the device has no images");
        }
        let (kind, list) = (CL_MEM_OBJECT_IMAGE2D, formats.as_mut_ptr());
        ok!(clGetSupportedImageFormats(
            session.context,
            CL_MEM_READ_WRITE,
            kind,
            512,
            list,
            &mut count
        ));
    }
    let mut formats = formats.iter().take(count as usize);
    assert!(formats.any(|format| (format.image_channel_order, format.image_channel_data_type)
        == (CL_RGBA, CL_UNSIGNED_INT8)));
    Ok(())
}

/// An image 3 wide and 2 high.
fn image(session: &Session, mut pixels: [i32; 6]) -> Result<cl_mem> {
    need_images(session)?;
    let (flags, data) = (CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, pixels.as_mut_ptr().cast());
    // SAFETY: OpenCL copies two rows of 12 bytes.
    Ok(unsafe { create!(clCreateImage2D(session.context, flags, &FORMAT, 3, 2, 12, data)) })
}

fn pixels_travel_between_images_and_buffers(session: &Session) -> Outcome {
    let (source, target) = (image(session, counting())?, image(session, [0; 6])?);
    let (queue, buffer, mut pixels) = (session.queue, session.buffer(&[70, 80, 90]), [-1; 6]);
    let (whole, column, pair) = ([3, 2, 1].as_ptr(), [1, 2, 1].as_ptr(), [2, 1, 1].as_ptr());
    // SAFETY: each origin and region has three numbers. The read blocks, and has room.
    unsafe {
        assert_eq!(info!(clGetImageInfo(source, CL_IMAGE_WIDTH) -> [usize]), [3]);
        assert_eq!(info!(clGetImageInfo(source, CL_IMAGE_HEIGHT) -> [usize]), [2]);
        enqueue!(clEnqueueCopyImage(queue, source, target, [2, 0, 0].as_ptr(), ORIGIN, column));
        enqueue!(clEnqueueCopyBufferToImage(queue, buffer, target, 4, [1, 1, 0].as_ptr(), pair));
        enqueue!(clEnqueueReadImage(
            queue,
            target,
            CL_TRUE,
            ORIGIN,
            whole,
            0,
            0,
            pixels.as_mut_ptr().cast()
        ));
        assert_eq!(pixels, [2, 0, 0, 5, 80, 90]);

        enqueue!(clEnqueueCopyImageToBuffer(queue, source, buffer, [1, 0, 0].as_ptr(), column, 4));
        assert_eq!(session.read(buffer), [70, 1, 4]);
    }
    Ok(())
}

fn volume_is_written_and_mapped(session: &Session) -> Outcome {
    need_images(session)?;
    let (queue, whole, pixels) = (session.queue, [4, 3, 2].as_ptr(), counting::<24>());
    let (mut row_pitch, mut slice_pitch) = (0, 0);
    // SAFETY: the write blocks, and has 24 pixels. The map is read inside its pitches.
    unsafe {
        let volume = create!(clCreateImage3D(
            session.context,
            CL_MEM_READ_ONLY,
            &FORMAT,
            4,
            3,
            2,
            0,
            0,
            null_mut()
        ));
        assert_eq!(info!(clGetImageInfo(volume, CL_IMAGE_DEPTH) -> [usize]), [2]);
        enqueue!(clEnqueueWriteImage(
            queue,
            volume,
            CL_TRUE,
            ORIGIN,
            whole,
            16,
            48,
            pixels.as_ptr().cast()
        ));
        let (rows, slices) = (&mut row_pitch, &mut slice_pitch);
        let map = create!(clEnqueueMapImage(
            queue,
            volume,
            CL_TRUE,
            CL_MAP_READ,
            ORIGIN,
            whole,
            rows,
            slices,
            0,
            null(),
            null_mut()
        ));
        assert_eq!(
            map.byte_add(slice_pitch + 2 * row_pitch).cast::<[i32; 4]>().read(),
            [20, 21, 22, 23]
        );
        enqueue!(clEnqueueUnmapMemObject(queue, volume, map));
    }
    Ok(())
}

fn sampler_clamps_to_the_edge(session: &Session) -> Outcome {
    let (image, buffer) = (image(session, counting())?, session.buffer(&[0; 5]));
    let program = session.build(
        c"kernel void second_row(read_only image2d_t image, sampler_t sampler, global int *row) {
            int x = get_global_id(0);
            row[x] = read_imageui(image, sampler, (int2)(x - 1, 1)).x;
        }",
    );
    let clamp = CL_ADDRESS_CLAMP_TO_EDGE;
    // SAFETY: these are the kernel's parameters, and there is an element for each work-item.
    unsafe {
        let sampler = create!(clCreateSampler(session.context, CL_FALSE, clamp, CL_FILTER_NEAREST));
        assert_eq!(
            info!(clGetSamplerInfo(sampler, CL_SAMPLER_ADDRESSING_MODE) -> [cl_addressing_mode]),
            [clamp]
        );
        let kernel = create!(clCreateKernel(program, c"second_row".as_ptr()));
        set_argument(kernel, 0, image);
        set_argument(kernel, 1, sampler);
        set_argument(kernel, 2, buffer);
        enqueue!(clEnqueueNDRangeKernel(session.queue, kernel, 1, null(), &5, null()));
        assert_eq!(session.read(buffer), [3, 3, 4, 5, 5]);
    }
    Ok(())
}
