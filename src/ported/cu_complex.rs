// CUDA's complex numbers.

crate::complex::complex! {
    cuFloatComplex, f32:
    cuCrealf cuCimagf cuConjf cuCabsf cuCaddf cuCsubf cuCmulf cuCfmaf cuCdivf
}

crate::complex::complex! {
    cuDoubleComplex, f64:
    cuCreal cuCimag cuConj cuCabs cuCadd cuCsub cuCmul cuCfma cuCdiv
}

/// Widens both parts.
#[inline]
pub const fn cuComplexFloatToDouble(a: cuFloatComplex) -> cuDoubleComplex {
    cuDoubleComplex { x: a.x as f64, y: a.y as f64 }
}

/// Rounds both parts.
#[inline]
pub const fn cuComplexDoubleToFloat(a: cuDoubleComplex) -> cuFloatComplex {
    cuFloatComplex { x: a.x as f32, y: a.y as f32 }
}
