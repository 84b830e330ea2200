//! Graphs that are recorded from streams.

use super::Graph;
use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::{null, null_mut};

pub fn trials() -> Vec<Trial> {
    device_tests![
        captured_copies_run_only_when_launched,
        // HIP 5.2 runs a module's kernel at once.
        kernels_are_captured_from_two_streams since "6.3",
        dependencies_of_a_capture_are_read_and_set,
        capture_goes_into_an_existing_graph since "6.2",
        thread_exchanges_its_mode,
    ]
}

fn capture(stream: &Stream, work: impl FnOnce()) -> Graph {
    // SAFETY: the stream is alive, and the results are writable.
    unsafe {
        hip!(hipStreamBeginCapture(stream.0, hipStreamCaptureModeGlobal));
        assert_eq!(get!(hipStreamIsCapturing(stream.0, _)), hipStreamCaptureStatusActive);
        work();
        let graph = Graph(get!(hipStreamEndCapture(stream.0, _)));
        assert_eq!(get!(hipStreamIsCapturing(stream.0, _)), hipStreamCaptureStatusNone);
        graph
    }
}

fn captured_copies_run_only_when_launched() -> Outcome {
    let (stream, first, second) = (Stream::new(), Buffer::of(&input()), Buffer::of(&input()));
    // SAFETY: both buffers hold `BYTES` bytes, and outlive the graph.
    let graph = capture(&stream, || unsafe {
        hip!(hipMemsetAsync(first.pointer, 1, BYTES, stream.0));
        hip!(hipMemcpyAsync(
            second.pointer,
            first.pointer,
            BYTES,
            hipMemcpyDeviceToDevice,
            stream.0
        ));
    });
    assert_eq!((graph.nodes().len(), second.read()), (2, input()));
    graph.instantiate().run();
    assert_eq!(second.read(), [0x0101_0101; COUNT]);
    Ok(())
}

fn kernels_are_captured_from_two_streams() -> Outcome {
    let (module, numbers) = (Module::kernels(), Buffer::of(&input()));
    let (main, side, fork, join) = (Stream::new(), Stream::new(), Event::new(), Event::new());
    // SAFETY: there is a number for each thread, and they outlive the graph.
    let graph = capture(&main, || unsafe {
        module.affine(main.0, numbers.pointer, 2, 0);
        hip!(hipEventRecord(fork.0, main.0));
        hip!(hipStreamWaitEvent(side.0, fork.0, 0));
        module.affine(side.0, numbers.pointer, 1, 1);
        hip!(hipEventRecord(join.0, side.0));
        hip!(hipStreamWaitEvent(main.0, join.0, 0));
        module.affine(main.0, numbers.pointer, 3, 0);
    });
    assert_eq!((graph.nodes().len(), numbers.read()), (3, input()));
    let executable = graph.instantiate();
    executable.run();
    executable.run();
    assert_eq!(numbers.read(), affine_of_input(36, 21));
    Ok(())
}

fn dependencies_of_a_capture_are_read_and_set() -> Outcome {
    let (stream, buffer) = (Stream::new(), Buffer::of(&input()));
    let (mut ids, mut growing, mut last, mut count) = ([0, 1], null_mut(), null(), 0);
    // SAFETY: the results are writable, and the graph is not launched.
    unsafe {
        let graph = capture(&stream, || {
            hip!(hipMemsetAsync(buffer.pointer, 1, 4, stream.0));
            let [first, second] = &mut ids;
            let status = get!(hipStreamGetCaptureInfo(stream.0, _, first));
            assert_eq!(status, hipStreamCaptureStatusActive);
            get!(hipStreamGetCaptureInfo_v2(
                stream.0,
                _,
                second,
                &mut growing,
                &mut last,
                &mut count
            ));
            assert_eq!((count, get!(hipGraphNodeGetType(*last, _))), (1, hipGraphNodeTypeMemset));
            let mut empty = get!(hipGraphAddEmptyNode(_, growing, null(), 0));
            hip!(hipStreamUpdateCaptureDependencies(
                stream.0,
                &mut empty,
                1,
                hipStreamAddCaptureDependencies
            ));
            hip!(hipMemsetAsync(buffer.pointer, 2, 4, stream.0));
        });
        assert_eq!((graph.0, ids[0]), (growing, ids[1]));
        assert_eq!(get!(hipGraphGetEdges(graph.0, null_mut(), null_mut(), _)), 2);
    }
    Ok(())
}

#[cfg(hip_since = "6.2")]
fn capture_goes_into_an_existing_graph() -> Outcome {
    let (module, stream, graph, numbers) =
        (Module::kernels(), Stream::new(), Graph::new(), Buffer::of(&input()));
    let (mut arguments, mode) = (Affine::new(numbers.pointer, 2, 0), hipStreamCaptureModeGlobal);
    // SAFETY: there is a number for each thread, and they outlive the graph.
    unsafe {
        let first = graph.add_kernel(&[], &super::affine_node(&module, &mut arguments));
        hip!(hipStreamBeginCaptureToGraph(stream.0, graph.0, &first, null(), 1, mode));
        module.affine(stream.0, numbers.pointer, 1, 7);
        assert_eq!(get!(hipStreamEndCapture(stream.0, _)), graph.0);
    }
    graph.instantiate().run();
    assert_eq!(numbers.read(), affine_of_input(2, 7));
    Ok(())
}

fn thread_exchanges_its_mode() -> Outcome {
    let mut mode = hipStreamCaptureModeRelaxed;
    for previous in [hipStreamCaptureModeGlobal, hipStreamCaptureModeRelaxed] {
        // SAFETY: the mode is writable.
        unsafe { hip!(hipThreadExchangeStreamCaptureMode(&mut mode)) };
        assert_eq!(mode, previous);
    }
    Ok(())
}
