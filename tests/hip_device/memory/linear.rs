//! Plain device memory.

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    device_tests![
        copies_go_in_each_direction,
        copies_on_a_stream_go_in_each_direction,
        large_unaligned_copy_arrives_whole,
        fills_have_their_widths,
        pointer_is_described,
        free_memory_shrinks_and_grows,
    ]
}

fn copies_go_in_each_direction() -> Outcome {
    let (first, second) = (Buffer::<i32>::zeros(COUNT), Buffer::<i32>::zeros(COUNT));
    let (mut sent, mut received) = (input(), vec![0; COUNT]);
    // SAFETY: all four arrays hold `BYTES` bytes.
    unsafe {
        hip!(hipMemcpyHtoD(first.pointer, address(&mut sent[..]), BYTES));
        hip!(hipMemcpyDtoD(second.pointer, first.pointer, BYTES));
        hip!(hipMemcpyDtoH(address(&mut received[..]), second.pointer, BYTES));
        assert_eq!(received, sent);
        hip!(hipMemcpy(second.pointer, first.pointer.byte_add(8), 8, hipMemcpyDefault));
    }
    assert_eq!(second.read()[..3], [3, 4, 3]);
    Ok(())
}

fn copies_on_a_stream_go_in_each_direction() -> Outcome {
    let [first, second, third] = [(); 3].map(|()| Buffer::<i32>::zeros(COUNT));
    let (stream, mut sent, mut received) =
        (Stream::new(), input(), [vec![0; COUNT], vec![0; COUNT]]);
    let [to_first, to_second] = received.each_mut().map(|numbers| address(&mut numbers[..]));
    // SAFETY: all arrays hold `BYTES` bytes, and the last copy waits for the stream.
    unsafe {
        hip!(hipMemcpyHtoDAsync(first.pointer, address(&mut sent[..]), BYTES, stream.0));
        hip!(hipMemcpyDtoDAsync(second.pointer, first.pointer, BYTES, stream.0));
        hip!(hipMemcpyAsync(
            third.pointer,
            second.pointer,
            BYTES,
            hipMemcpyDeviceToDevice,
            stream.0
        ));
        hip!(hipMemcpyDtoHAsync(to_first, third.pointer, BYTES, stream.0));
        hip!(hipMemcpyWithStream(to_second, third.pointer, BYTES, hipMemcpyDeviceToHost, stream.0));
    }
    assert_eq!(received, [input(), input()]);
    Ok(())
}

/// HIP pins the host's pages for a copy of this size, where it stages a small one.
fn large_unaligned_copy_arrives_whole() -> Outcome {
    let bytes: Vec<u8> = (0..1_100_003u32).map(|index| (index % 251) as u8).collect();
    assert!(Buffer::of(&bytes[1..]).read() == bytes[1..]);
    Ok(())
}

fn fills_have_their_widths() -> Outcome {
    let (buffer, stream) = (Buffer::<u32>::zeros(17), Stream::new());
    let word = |index: usize| buffer.pointer.wrapping_byte_add(4 * index);
    // SAFETY: each fill covers at most two of the words.
    unsafe {
        hip!(hipMemset(word(0), 0x11, 5));
        hip!(hipMemsetD8(word(2), 0x22, 6));
        hip!(hipMemsetD16(word(4), 0x3344, 3));
        hip!(hipMemsetD32(word(6), 0x5566_7788, 2));
        hip!(hipMemsetAsync(word(8), 0x99, 7, stream.0));
        hip!(hipMemsetD8Async(word(10), 0xaa, 1, stream.0));
        hip!(hipMemsetD16Async(word(12), 0xbbcc, 1, stream.0));
        hip!(hipMemsetD32Async(word(14), 0x0dee_ff01, 2, stream.0));
    }
    let words = buffer.read();
    assert_eq!(words[..4], [0x1111_1111, 0x11, 0x2222_2222, 0x2222]);
    assert_eq!(words[4..8], [0x3344_3344, 0x3344, 0x5566_7788, 0x5566_7788]);
    assert_eq!(
        words[8..],
        [0x9999_9999, 0x99_9999, 0xaa, 0, 0xbbcc, 0, 0x0dee_ff01, 0x0dee_ff01, 0]
    );
    Ok(())
}

fn pointer_is_described() -> Outcome {
    let buffer = Buffer::of(&input());
    let inside = buffer.pointer.wrapping_byte_add(40);
    let (mut base, mut size, mut kind, mut device) = (null_mut(), 0, u32::MAX, -1);
    // SAFETY: each result has the type of its attribute.
    unsafe {
        hip!(hipMemGetAddressRange(&mut base, &mut size, inside));
        assert_eq!((base, size), (buffer.pointer, BYTES));
        assert_eq!(get!(hipMemPtrGetInfo(buffer.pointer, _)), BYTES);
        let attributes = get!(hipPointerGetAttributes(_, inside));
        assert_eq!((attributes.devicePointer, attributes.isManaged), (inside, 0));

        base = null_mut();
        hip!(hipPointerGetAttribute(
            address(&mut base),
            HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
            inside
        ));
        assert_eq!(base, buffer.pointer);
        let mut asked = [HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL];
        let mut answers = [address(&mut kind), address(&mut device)];
        hip!(hipDrvPointerGetAttributes(2, asked.as_mut_ptr(), answers.as_mut_ptr(), inside));
    }
    assert_eq!((kind, device), (hipMemoryTypeDevice, 0));
    Ok(())
}

fn free_memory_shrinks_and_grows() -> Outcome {
    const SIZE: usize = 256 << 20;
    let mut total = 0;
    // SAFETY: the results are writable, and the memory is not used.
    unsafe {
        let before = get!(hipMemGetInfo(_, &mut total));
        let memory = get!(hipExtMallocWithFlags(_, SIZE, hipDeviceMallocDefault));
        let during = get!(hipMemGetInfo(_, &mut total));
        hip!(hipFree(memory));
        assert!(during + SIZE / 2 < before.min(get!(hipMemGetInfo(_, &mut total))));
    }
    assert_eq!(total, properties(0).totalGlobalMem);
    Ok(())
}
