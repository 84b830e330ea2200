// Conversions for IEEE 754's 16-bit floats: a sign, 5 bits of exponent and 10 of fraction.

/// What a number that is too large becomes. `sign` is 1 for a negative one, and else 0.
#[inline]
pub const fn cl_half_handle_overflow(mode: cl_half_rounding_mode, sign: u16) -> cl_half {
    let rounds_inwards = if sign == 0 { CL_HALF_RTN } else { CL_HALF_RTP };
    sign << 15 | if mode == CL_HALF_RTZ || mode == rounds_inwards { 0x7bff } else { 0x7c00 }
}

/// What a number that is too small becomes. `sign` is 1 for a negative one, and else 0.
#[inline]
pub const fn cl_half_handle_underflow(mode: cl_half_rounding_mode, sign: u16) -> cl_half {
    let rounds_outwards = if sign == 0 { CL_HALF_RTP } else { CL_HALF_RTN };
    sign << 15 | (mode == rounds_outwards) as u16
}

/// Rounds a number to 16 bits.
#[inline]
pub const fn cl_half_from_float(number: cl_float, mode: cl_half_rounding_mode) -> cl_half {
    let bits = number.to_bits();
    // A cast need not keep the sign and the payload of a NaN.
    if number.is_nan() {
        return (bits >> 16 & 0x8000 | 0x7e00 | bits >> 13 & 0x3ff) as u16;
    }
    cl_half_from_double(number as f64, mode)
}

/// Rounds a number to 16 bits.
#[inline]
pub const fn cl_half_from_double(number: cl_double, mode: cl_half_rounding_mode) -> cl_half {
    let bits = number.to_bits();
    let (sign, exponent) = ((bits >> 63) as u16, (bits >> 52 & 0x7ff) as i32 - 1023);
    let significand = bits & ((1 << 52) - 1) | 1 << 52;
    let (dropped, base) = match exponent {
        _ if number.is_nan() => return sign << 15 | 0x7e00 | (significand >> 42) as u16,
        _ if number.is_infinite() => return sign << 15 | 0x7c00,
        _ if number == 0.0 => return sign << 15,
        16.. => return cl_half_handle_overflow(mode, sign),
        ..-25 => return cl_half_handle_underflow(mode, sign),
        -25..-14 => (28 - exponent, 0),
        // The significand's leading bit adds the last 1 of the exponent's bias.
        _ => (42, (exponent + 14) << 10),
    };
    let truncated = base as u16 + (significand >> dropped) as u16;
    let (rest, half) = (significand & ((1 << dropped) - 1), 1 << (dropped - 1));
    let rounds_outwards = match mode {
        CL_HALF_RTE => rest > half || rest == half && truncated & 1 == 1,
        CL_HALF_RTP => rest != 0 && sign == 0,
        CL_HALF_RTN => rest != 0 && sign == 1,
        _ => false,
    };
    sign << 15 | (truncated + rounds_outwards as u16)
}

/// The same number in 32 bits.
#[inline]
pub const fn cl_half_to_float(half: cl_half) -> cl_float {
    let (half, smallest) = (half as u32, 1.0 / 16_777_216.0);
    let (exponent, fraction) = (half >> 10 & 0x1f, half & 0x3ff);
    let magnitude = match (exponent, fraction) {
        (0, _) => (fraction as f32 * smallest).to_bits(),
        (31, 0) => 0x7f80_0000,
        (31, _) => 0x7fc0_0000 | fraction << 13,
        _ => (exponent + 112) << 23 | fraction << 13,
    };
    f32::from_bits((half & 0x8000) << 16 | magnitude)
}
