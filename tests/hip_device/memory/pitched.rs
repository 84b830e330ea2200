//! Memory of two and three dimensions. No two sizes or offsets are equal, so a swap shows.

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ffi::c_void;

const WIDTH: usize = 21;
const HEIGHT: usize = 7;
const DEPTH: usize = 5;
const WHOLE: hipExtent = hipExtent { width: WIDTH, height: HEIGHT, depth: DEPTH };
/// A part of the whole, where it is read, and where it is written.
const PART: hipExtent = hipExtent { width: 9, height: 3, depth: 2 };
const FROM: hipPos = hipPos { x: 4, y: 1, z: 3 };
const TO: hipPos = hipPos { x: 11, y: 2, z: 1 };

pub fn trials() -> Vec<Trial> {
    device_tests![
        rows_are_copied_and_filled,
        part_of_a_plane_is_copied,
        volume_is_filled,
        part_of_a_volume_is_copied,
        part_of_a_volume_is_copied_by_the_driver_functions,
    ]
}

/// The bytes of a volume, without gaps.
fn bytes(depth: usize, byte: impl Fn(usize, usize, usize) -> u8) -> Vec<u8> {
    (0..WIDTH * HEIGHT * depth)
        .map(|n| byte(n % WIDTH, n / WIDTH % HEIGHT, n / WIDTH / HEIGHT))
        .collect()
}

fn pattern(x: usize, y: usize, z: usize) -> u8 {
    (1 + (x + 23 * y + 101 * z) % 251) as u8
}

/// What zeros are after the part of the pattern is copied into them. A plane ignores `z`.
fn after_copy(depth: usize) -> Vec<u8> {
    bytes(depth, |x, y, z| {
        let (x, y, z) = (x.wrapping_sub(TO.x), y.wrapping_sub(TO.y), z.wrapping_sub(TO.z));
        match (x < PART.width && y < PART.height, depth) {
            (true, 1) => pattern(x + FROM.x, y + FROM.y, 0),
            (true, _) if z < PART.depth => pattern(x + FROM.x, y + FROM.y, z + FROM.z),
            _ => 0,
        }
    })
}

struct Pitched {
    memory: hipPitchedPtr,
    depth: usize,
}

impl Pitched {
    /// Takes the memory over, and fills it with zeros.
    unsafe fn own(ptr: *mut c_void, pitch: usize, depth: usize) -> Self {
        assert!(pitch > WIDTH);
        // SAFETY: the caller allocated that many rows.
        unsafe { hip!(hipMemset(ptr, 0, pitch * HEIGHT * depth)) };
        Self { memory: hipPitchedPtr { ptr, pitch, xsize: WIDTH, ysize: HEIGHT }, depth }
    }

    fn plane() -> Self {
        let mut pitch = 0;
        // SAFETY: the results are writable.
        unsafe { Self::own(get!(hipMemAllocPitch(_, &mut pitch, WIDTH, HEIGHT, 4)), pitch, 1) }
    }

    fn volume() -> Self {
        // SAFETY: the result is writable.
        unsafe {
            let memory = get!(hipMalloc3D(_, WHOLE));
            assert_eq!((memory.xsize, memory.ysize), (WIDTH, HEIGHT));
            Self::own(memory.ptr, memory.pitch, DEPTH)
        }
    }

    /// By a plain copy, so that no mistake of a pitched one can undo itself.
    fn read(&self) -> Vec<u8> {
        let hipPitchedPtr { ptr, pitch, .. } = self.memory;
        // SAFETY: there are that many rows.
        let rows: Vec<u8> = unsafe { download(ptr, pitch * HEIGHT * self.depth) };
        rows.chunks(pitch).flat_map(|row| &row[..WIDTH]).copied().collect()
    }
}

impl Drop for Pitched {
    fn drop(&mut self) {
        // SAFETY: the memory is not used again.
        unsafe { hip!(hipFree(self.memory.ptr)) }
    }
}

fn rows_are_copied_and_filled() -> Outcome {
    let (stream, mut host, mut pitch) = (Stream::new(), bytes(1, pattern), 0);
    let (dense, up, down) = (address(&mut host[..]), hipMemcpyHostToDevice, hipMemcpyDeviceToHost);
    // SAFETY: both sides have `HEIGHT` rows, and the stream is waited for.
    unsafe {
        let rows = get!(hipMallocPitch(_, &mut pitch, WIDTH, HEIGHT));
        let plane = Pitched::own(rows, pitch, 1);
        hip!(hipMemcpy2D(rows, pitch, dense, WIDTH, WIDTH, HEIGHT, up));
        assert_eq!(plane.read(), bytes(1, pattern));
        hip!(hipMemset2D(rows, pitch, 0xfe, 5, 4));
        hip!(hipMemset2DAsync(rows, pitch, 0xff, 3, 2, stream.0));
        hip!(hipMemcpy2DAsync(dense, WIDTH, rows, pitch, WIDTH, HEIGHT, down, stream.0));
        stream.finish();
    }
    let expected = bytes(1, |x, y, z| match (x, y) {
        (..3, ..2) => 0xff,
        (..5, ..4) => 0xfe,
        _ => pattern(x, y, z),
    });
    assert_eq!(host, expected);
    Ok(())
}

fn part_of_a_plane_is_copied() -> Outcome {
    let (stream, host, planes) =
        (Stream::new(), bytes(1, pattern), [(); 3].map(|()| Pitched::plane()));
    let [first, second, third] = planes.each_ref().map(|plane| hip_Memcpy2D {
        srcXInBytes: FROM.x,
        srcY: FROM.y,
        srcMemoryType: hipMemoryTypeHost,
        srcHost: host.as_ptr().cast(),
        srcPitch: WIDTH,
        dstXInBytes: TO.x,
        dstY: TO.y,
        dstMemoryType: hipMemoryTypeDevice,
        dstDevice: plane.memory.ptr,
        dstPitch: plane.memory.pitch,
        WidthInBytes: PART.width,
        Height: PART.height,
        ..Default::default()
    });
    // SAFETY: the part is inside both sides, and reading waits for the stream.
    unsafe {
        hip!(hipMemcpyParam2D(&first));
        hip!(hipMemcpyParam2DAsync(&second, stream.0));
        hip!(hipDrvMemcpy2DUnaligned(&third));
    }
    planes.iter().for_each(|plane| assert_eq!(plane.read(), after_copy(1)));
    Ok(())
}

fn volume_is_filled() -> Outcome {
    let (stream, volume) = (Stream::new(), Pitched::volume());
    // SAFETY: both extents are inside the volume.
    unsafe {
        hip!(hipMemset3D(volume.memory, 1, WHOLE));
        hip!(hipMemset3DAsync(volume.memory, 2, hipExtent { height: HEIGHT, ..PART }, stream.0));
    }
    assert_eq!(
        volume.read(),
        bytes(DEPTH, |x, _, z| 1 + u8::from(x < PART.width && z < PART.depth))
    );
    Ok(())
}

fn part_of_a_volume_is_copied() -> Outcome {
    let (stream, mut host) = (Stream::new(), bytes(DEPTH, pattern));
    let volumes = [(); 2].map(|()| Pitched::volume());
    let [first, second] = volumes.each_ref().map(|volume| hipMemcpy3DParms {
        srcPos: FROM,
        srcPtr: hipPitchedPtr { ptr: address(&mut host[..]), pitch: WIDTH, ..volume.memory },
        dstPos: TO,
        dstPtr: volume.memory,
        extent: PART,
        kind: hipMemcpyHostToDevice,
        ..Default::default()
    });
    // SAFETY: the part is inside both sides, and reading waits for the stream.
    unsafe {
        hip!(hipMemcpy3D(&first));
        hip!(hipMemcpy3DAsync(&second, stream.0));
    }
    volumes.iter().for_each(|volume| assert_eq!(volume.read(), after_copy(DEPTH)));
    Ok(())
}

/// The fields have 32 bits in HIP 5.
fn part_of_a_volume_is_copied_by_the_driver_functions() -> Outcome {
    let (stream, host) = (Stream::new(), bytes(DEPTH, pattern));
    let volumes = [(); 2].map(|()| Pitched::volume());
    let [first, second] = volumes.each_ref().map(|volume| HIP_MEMCPY3D {
        srcXInBytes: FROM.x as _,
        srcY: FROM.y as _,
        srcZ: FROM.z as _,
        srcMemoryType: hipMemoryTypeHost,
        srcHost: host.as_ptr().cast(),
        srcPitch: WIDTH as _,
        srcHeight: HEIGHT as _,
        dstXInBytes: TO.x as _,
        dstY: TO.y as _,
        dstZ: TO.z as _,
        dstMemoryType: hipMemoryTypeDevice,
        dstDevice: volume.memory.ptr,
        dstPitch: volume.memory.pitch as _,
        dstHeight: HEIGHT as _,
        WidthInBytes: PART.width as _,
        Height: PART.height as _,
        Depth: PART.depth as _,
        ..Default::default()
    });
    // SAFETY: the part is inside both sides, and reading waits for the stream.
    unsafe {
        hip!(hipDrvMemcpy3D(&first));
        hip!(hipDrvMemcpy3DAsync(&second, stream.0));
    }
    volumes.iter().for_each(|volume| assert_eq!(volume.read(), after_copy(DEPTH)));
    Ok(())
}
