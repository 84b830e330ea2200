//! C bit-fields, as little-endian targets lay them out.

/// Reads the `width` bits that start at bit `offset`.
#[inline]
pub fn get(storage: &[u8], offset: usize, width: usize) -> u64 {
    let mut value = 0;
    for bit in 0..width {
        let byte = storage.get((offset + bit) / 8).copied().unwrap_or(0);
        value |= u64::from(byte >> ((offset + bit) % 8) & 1) << bit;
    }
    value
}

/// Writes the low `width` bits of `value` from bit `offset` on.
#[inline]
pub fn set(storage: &mut [u8], offset: usize, width: usize, value: u64) {
    for bit in 0..width {
        if let Some(byte) = storage.get_mut((offset + bit) / 8) {
            let position = (offset + bit) % 8;
            *byte = *byte & !(1 << position) | ((value >> bit & 1) as u8) << position;
        }
    }
}
