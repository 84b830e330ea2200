use crate::calls::string;
use crate::load;
use gpu_sys::cudnn::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tensor_has_the_size_of_its_elements]
}

fn tensor_has_the_size_of_its_elements() -> Outcome {
    load("cudnn", &LIBRARY)?;
    let (mut tensor, mut bytes) = (null_mut(), 0);
    // SAFETY: the descriptor is used between its creation and its end.
    unsafe {
        assert_eq!(cudnnGetVersion().to_string()[..1], CUDNN_MAJOR.to_string());
        ok!(cudnnCreateTensorDescriptor(&mut tensor));
        ok!(cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 3, 4, 5));
        ok!(cudnnGetTensorSizeInBytes(tensor, &mut bytes));
        ok!(cudnnDestroyTensorDescriptor(tensor));
    }
    assert_eq!(bytes, 2 * 3 * 4 * 5 * size_of::<f32>());
    Ok(())
}
