//! Loads the library whose number is its argument, and prints its file. cuDNN is also put to work.

use gpu_sys::cudnn::*;

fn main() {
    let index: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let library = gpu_sys::LIBRARIES[index];
    print!("{}", library.load().unwrap().path().display());
    if library.title() == "cuDNN" {
        finalise_a_tensor_descriptor();
    }
}

fn finalise_a_tensor_descriptor() {
    let mut tensor = std::ptr::null_mut();
    let data_type = CUDNN_DATA_FLOAT;
    // SAFETY: each attribute gets as many values as it is told of, of the type that it is told.
    unsafe {
        assert_eq!(cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, &mut tensor), 0);
        let (name, value) = (CUDNN_ATTR_TENSOR_DATA_TYPE, (&raw const data_type).cast());
        assert_eq!(cudnnBackendSetAttribute(tensor, name, CUDNN_TYPE_DATA_TYPE, 1, value), 0);
        for (name, values) in [
            (CUDNN_ATTR_TENSOR_DIMENSIONS, &[1i64, 2, 3, 4][..]),
            (CUDNN_ATTR_TENSOR_STRIDES, &[24, 12, 4, 1]),
            (CUDNN_ATTR_TENSOR_UNIQUE_ID, &[7]),
            (CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, &[4]),
        ] {
            let (count, values) = (values.len() as i64, values.as_ptr().cast());
            assert_eq!(cudnnBackendSetAttribute(tensor, name, CUDNN_TYPE_INT64, count, values), 0);
        }
        assert_eq!(cudnnBackendFinalize(tensor), 0);
    }
}
