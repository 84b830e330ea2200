#![allow(deprecated, reason = "this is the shortest convolution, and cuDNN 8 has it too")]

use super::{Buffer, open, pattern};
use gpu_sys::cudnn::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![convolution_is_right]
}

const CHANNELS: usize = 3;
const FILTERS: usize = 2;
const HEIGHT: usize = 6;
const WIDTH: usize = 7;

/// 3 by 3 filters, without padding.
fn convolution_is_right() -> Outcome {
    open("cudnn", &LIBRARY)?;
    let (image, weights) =
        (pattern(CHANNELS * HEIGHT * WIDTH, 1), pattern(FILTERS * CHANNELS * 9, 2));
    let expected = convolve(&image, &weights);
    let (x, w, y) =
        (Buffer::of(&image), Buffer::of(&weights), Buffer::<f32>::zeroed(expected.len()));
    let [channels, filters, height, width] = [CHANNELS, FILTERS, HEIGHT, WIDTH].map(|it| it as i32);
    let (mut handle, mut of_x, mut of_y) = (null_mut(), null_mut(), null_mut());
    let (mut of_w, mut convolution, mut bytes) = (null_mut(), null_mut(), 0);
    let (float, order) = (CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW);
    let algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    let [one, zero] = [&1f32, &0f32].map(|it| std::ptr::from_ref(it).cast());
    // SAFETY: the buffers are as their descriptors say, and each handle is used until its end.
    unsafe {
        ok!(cudnnCreate(&mut handle));
        ok!(cudnnCreateTensorDescriptor(&mut of_x));
        ok!(cudnnCreateTensorDescriptor(&mut of_y));
        ok!(cudnnCreateFilterDescriptor(&mut of_w));
        ok!(cudnnCreateConvolutionDescriptor(&mut convolution));
        ok!(cudnnSetTensor4dDescriptor(of_x, order, float, 1, channels, height, width));
        ok!(cudnnSetTensor4dDescriptor(of_y, order, float, 1, filters, height - 2, width - 2));
        ok!(cudnnSetFilter4dDescriptor(of_w, float, order, filters, channels, 3, 3));
        ok!(cudnnSetConvolution2dDescriptor(
            convolution,
            0,
            0,
            1,
            1,
            1,
            1,
            CUDNN_CROSS_CORRELATION,
            float
        ));
        ok!(cudnnGetConvolutionForwardWorkspaceSize(
            handle,
            of_x,
            of_w,
            convolution,
            of_y,
            algorithm,
            &mut bytes
        ));
        let workspace = Buffer::<u8>::zeroed(bytes);
        ok!(cudnnConvolutionForward(
            handle,
            one,
            of_x,
            x.untyped(),
            of_w,
            w.untyped(),
            convolution,
            algorithm,
            workspace.untyped(),
            bytes,
            zero,
            of_y,
            y.untyped()
        ));
        assert_eq!(y.read(), expected);
        ok!(cudnnDestroyConvolutionDescriptor(convolution));
        ok!(cudnnDestroyFilterDescriptor(of_w));
        ok!(cudnnDestroyTensorDescriptor(of_x));
        ok!(cudnnDestroyTensorDescriptor(of_y));
        ok!(cudnnDestroy(handle));
    }
    Ok(())
}

fn convolve(image: &[f32], weights: &[f32]) -> Vec<f32> {
    let mut sums = Vec::new();
    for filter in weights.chunks(CHANNELS * 9) {
        for corner in (0..HEIGHT - 2).flat_map(|row| row * WIDTH..(row + 1) * WIDTH - 2) {
            let pixel = |tap: usize| {
                image[corner + tap / 9 * HEIGHT * WIDTH + tap % 9 / 3 * WIDTH + tap % 3]
            };
            sums.push(filter.iter().enumerate().map(|(tap, weight)| weight * pixel(tap)).sum());
        }
    }
    sums
}
