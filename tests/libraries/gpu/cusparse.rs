use super::{Buffer, open, pattern};
use gpu_sys::cusparse::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![matrix_times_vector_is_right]
}

const ROWS: usize = 9;
const COLUMNS: usize = 14;

fn matrix_times_vector_is_right() -> Outcome {
    open("cusparse", &LIBRARY)?;
    let (dense, vector) = (pattern(ROWS * COLUMNS, 1), pattern(COLUMNS, 2));
    let (mut starts, mut columns, mut values, mut expected) = (vec![0], vec![], vec![], vec![]);
    for row in dense.chunks(COLUMNS) {
        for (column, &value) in (0i32..).zip(row).filter(|(_, value)| **value != 0.0) {
            columns.push(column);
            values.push(value);
        }
        starts.push(values.len() as i32);
        expected.push(row.iter().zip(&vector).map(|(a, x)| a * x).sum::<f32>());
    }
    let (starts, columns, values) =
        (Buffer::of(&starts), Buffer::of(&columns), Buffer::of(&values));
    let (input, output) = (Buffer::of(&vector), Buffer::<f32>::zeroed(ROWS));
    let (mut handle, mut a, mut x, mut y, mut bytes) =
        (null_mut(), null_mut(), null_mut(), null_mut(), 0);
    let (index, float) = (CUSPARSE_INDEX_32I, CUDA_R_32F);
    let (plain, algorithm) = (CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_SPMV_ALG_DEFAULT);
    let [one, zero] = [&1f32, &0f32].map(|it| std::ptr::from_ref(it).cast());
    // SAFETY: the buffers are as their descriptors say, and each handle is used until its end.
    unsafe {
        ok!(cusparseCreate(&mut handle));
        ok!(cusparseCreateCsr(
            &mut a,
            ROWS as _,
            COLUMNS as _,
            values.length as _,
            starts.untyped(),
            columns.untyped(),
            values.untyped(),
            index,
            index,
            CUSPARSE_INDEX_BASE_ZERO,
            float
        ));
        ok!(cusparseCreateDnVec(&mut x, COLUMNS as _, input.untyped(), float));
        ok!(cusparseCreateDnVec(&mut y, ROWS as _, output.untyped(), float));
        ok!(cusparseSpMV_bufferSize(
            handle, plain, one, a, x, zero, y, float, algorithm, &mut bytes
        ));
        let workspace = Buffer::<u8>::zeroed(bytes);
        ok!(cusparseSpMV(handle, plain, one, a, x, zero, y, float, algorithm, workspace.untyped()));
        assert_eq!(output.read(), expected);
        ok!(cusparseDestroyDnVec(x));
        ok!(cusparseDestroyDnVec(y));
        ok!(cusparseDestroySpMat(a));
        ok!(cusparseDestroy(handle));
    }
    Ok(())
}
