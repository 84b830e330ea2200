//! Memory on a HIP device, and the problems that two libraries each solve on it.

use crate::calls::text;
use crate::needs;
use gpu_sys::hip::*;
use harness::Outcome;
use std::ptr::null_mut;

pub fn require() -> Outcome {
    let mut count = 0;
    // SAFETY: the count is writable.
    let status = unsafe { hipGetDeviceCount(&mut count) };
    if count > 0 {
        return Ok(());
    }
    Err(needs::unmet("hip-device", format!("needs a HIP device: status {status}")))
}

pub fn is_simulated() -> bool {
    let mut name = [0; 64];
    // SAFETY: the name has that much room.
    unsafe { ok!(hipDeviceGetName(name.as_mut_ptr().cast(), 64, 0)) };
    text(&name) == "Simulated device"
}

pub struct Buffer<T> {
    pub start: *mut T,
    count: usize,
}

impl<T: Copy + Default> Buffer<T> {
    pub fn of(items: &[T]) -> Self {
        let (mut start, bytes) = (null_mut(), size_of_val(items));
        // SAFETY: both sides of the copy have that many bytes.
        unsafe {
            ok!(hipMalloc(&mut start, bytes));
            ok!(hipMemcpy(start, items.as_ptr().cast(), bytes, hipMemcpyHostToDevice));
        }
        Self { start: start.cast(), count: items.len() }
    }

    pub fn zeros(count: usize) -> Self {
        Self::of(&vec![T::default(); count])
    }

    pub fn read(&self) -> Vec<T> {
        let mut items = vec![T::default(); self.count];
        let (bytes, to) = (size_of_val(&items[..]), items.as_mut_ptr().cast());
        // SAFETY: both sides of the copy have that many bytes.
        unsafe { ok!(hipMemcpy(to, self.start.cast(), bytes, hipMemcpyDeviceToHost)) };
        items
    }
}

impl<T> Drop for Buffer<T> {
    fn drop(&mut self) {
        // SAFETY: the memory is not used again.
        unsafe { ok!(hipFree(self.start.cast())) }
    }
}

/// Small whole numbers, whose sums and products are exact.
pub fn numbers(count: i32, period: i32) -> Vec<f32> {
    (0..count).map(|index| (index % period - 2) as f32).collect()
}

/// `Aᵀ B`, where both have `k` rows. All are stored by column.
pub fn transposed_product(a: &[f32], b: &[f32], k: i32) -> Vec<f32> {
    let dot = |x: &[f32], y: &[f32]| x.iter().zip(y).map(|(x, y)| x * y).sum();
    b.chunks(k as _).flat_map(|y| a.chunks(k as _).map(move |x| dot(x, y))).collect()
}

/// The rows (1 0 2), (0 3 0) and (4 0 5), as values, rows' starts and columns.
pub fn sparse_matrix() -> (Buffer<f32>, Buffer<i32>, Buffer<i32>) {
    (Buffer::of(&[1., 2., 3., 4., 5.]), Buffer::of(&[0, 2, 3, 5]), Buffer::of(&[0, 2, 1, 0, 2]))
}

/// Four complex numbers, and their Fourier transform.
pub const SIGNAL: [f32; 8] = [1., 0., 2., 0., 3., 0., 4., 0.];
pub const SPECTRUM: [f32; 8] = [10., 0., -2., 2., -2., 0., -2., -2.];

/// What the authors of Philox 4x32-10 publish for a key and a counter of zero.
pub const PHILOX: [u32; 4] = [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8];
