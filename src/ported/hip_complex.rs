// HIP's complex numbers.

crate::complex::complex! {
    hipFloatComplex, f32:
    hipCrealf hipCimagf hipConjf hipCabsf hipCaddf hipCsubf hipCmulf hipCfmaf hipCdivf
}

crate::complex::complex! {
    hipDoubleComplex, f64:
    hipCreal hipCimag hipConj hipCabs hipCadd hipCsub hipCmul hipCfma hipCdiv
}

/// Widens both parts.
#[inline]
pub const fn hipComplexFloatToDouble(a: hipFloatComplex) -> hipDoubleComplex {
    hipDoubleComplex { x: a.x as f64, y: a.y as f64 }
}

/// Rounds both parts.
#[inline]
pub const fn hipComplexDoubleToFloat(a: hipDoubleComplex) -> hipFloatComplex {
    hipFloatComplex { x: a.x as f32, y: a.y as f32 }
}

/// The square of the magnitude.
#[inline]
pub const fn hipCsqabsf(a: hipFloatComplex) -> f32 {
    a.x * a.x + a.y * a.y
}

/// The square of the magnitude.
#[inline]
pub const fn hipCsqabs(a: hipDoubleComplex) -> f64 {
    a.x * a.x + a.y * a.y
}
