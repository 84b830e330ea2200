use crate::load;
use gpu_sys::cublaslt::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![layout_in_the_callers_memory_is_read_back]
}

fn layout_in_the_callers_memory_is_read_back() -> Outcome {
    load("cublaslt", &LIBRARY)?;
    let mut layout = cublasLtMatrixLayoutOpaque_t::default();
    // SAFETY: the layout is writable.
    ok!(unsafe { cublasLtMatrixLayoutInit(&mut layout, CUDA_R_16BF, 3, 5, 8) });
    let attributes =
        [CUBLASLT_MATRIX_LAYOUT_ROWS, CUBLASLT_MATRIX_LAYOUT_COLS, CUBLASLT_MATRIX_LAYOUT_LD];
    let values = attributes.map(|attribute| {
        let (mut value, mut written) = (0u64, 0);
        // SAFETY: each of these attributes has 8 bytes.
        ok!(unsafe {
            cublasLtMatrixLayoutGetAttribute(
                &mut layout,
                attribute,
                (&raw mut value).cast(),
                8,
                &mut written,
            )
        });
        value
    });
    assert_eq!(values, [3, 5, 8]);
    assert_eq!(error_name(CUBLAS_STATUS_NOT_SUPPORTED), Some("CUBLAS_STATUS_NOT_SUPPORTED"));
    Ok(())
}
