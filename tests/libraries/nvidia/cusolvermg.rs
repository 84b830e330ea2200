use crate::load;
use gpu_sys::cusolvermg::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![describes_a_matrix_on_a_grid]
}

#[allow(deprecated, reason = "CUDA 13 deprecates all of it")]
fn describes_a_matrix_on_a_grid() -> Outcome {
    load("cusolvermg", &LIBRARY)?;
    let (mut grid, mut matrix, devices) = (null_mut(), null_mut(), [0, 1]);
    // SAFETY: the grid has two devices, and each handle is used between its creation and its end.
    unsafe {
        let mapping = CUDALIBMG_GRID_MAPPING_COL_MAJOR;
        ok!(cusolverMgCreateDeviceGrid(&mut grid, 1, 2, devices.as_ptr(), mapping));
        let status = cusolverMgCreateMatrixDesc(&mut matrix, -1, 8, 8, 4, CUDA_R_64F, grid);
        assert_eq!(status, CUSOLVER_STATUS_INVALID_VALUE);
        ok!(cusolverMgCreateMatrixDesc(&mut matrix, 8, 8, 8, 4, CUDA_R_64F, grid));
        ok!(cusolverMgDestroyMatrixDesc(matrix));
        ok!(cusolverMgDestroyGrid(grid));
    }
    Ok(())
}
