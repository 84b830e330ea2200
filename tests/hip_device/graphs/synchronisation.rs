//! Nodes that call the host, and that record or wait for events.

use super::{Graph, affine_node};
use crate::fixtures::*;
use crate::streams::increment;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::null;

pub fn trials() -> Vec<Trial> {
    device_tests![host_node_runs_after_a_kernel_and_is_changed, event_nodes_are_changed_and_record]
}

fn host_node_runs_after_a_kernel_and_is_changed() -> Outcome {
    let (module, graph, numbers) =
        (Module::kernels(), Graph::new(), [(); 3].map(|()| Pinned::input()));
    let [first, second, third] = numbers
        .each_ref()
        .map(|numbers| hipHostNodeParams { fn_: Some(increment), userData: numbers.0 });
    let mut arguments = Affine::new(second.userData, 2, 0);
    // SAFETY: there is a number for each thread, and they outlive the launches.
    unsafe {
        let kernel = graph.add_kernel(&[], &affine_node(&module, &mut arguments));
        let node = get!(hipGraphAddHostNode(_, graph.0, &kernel, 1, &first));
        hip!(hipGraphHostNodeSetParams(node, &second));
        assert_eq!(get!(hipGraphHostNodeGetParams(node, _)).userData, second.userData);
        let executable = graph.instantiate();
        executable.run();
        hip!(hipGraphExecHostNodeSetParams(executable.0, node, &third));
        executable.run();
    }
    let expected = [input(), affine_of_input(4, 2), affine_of_input(1, 1)];
    assert_eq!(numbers.each_ref().map(Pinned::read), expected);
    Ok(())
}

fn event_nodes_are_changed_and_record() -> Outcome {
    let (events, graph, stream) = ([(); 4].map(|()| Event::new()), Graph::new(), Stream::new());
    let [start, first, second, third] = events.each_ref().map(|event| event.0);
    // SAFETY: the events outlive the graph.
    unsafe {
        let wait = get!(hipGraphAddEventWaitNode(_, graph.0, null(), 0, first));
        let record = get!(hipGraphAddEventRecordNode(_, graph.0, &wait, 1, first));
        hip!(hipGraphEventWaitNodeSetEvent(wait, third));
        hip!(hipGraphEventRecordNodeSetEvent(record, second));
        assert_eq!(get!(hipGraphEventWaitNodeGetEvent(wait, _)), third);
        assert_eq!(get!(hipGraphEventRecordNodeGetEvent(record, _)), second);
        let executable = graph.instantiate();
        hip!(hipGraphExecEventWaitNodeSetEvent(executable.0, wait, start));
        hip!(hipGraphExecEventRecordNodeSetEvent(executable.0, record, third));
        hip!(hipEventRecord(start, stream.0));
        hip!(hipGraphLaunch(executable.0, stream.0));
        hip!(hipDeviceSynchronize());
        // Only an event that was recorded has a time.
        assert!(get!(hipEventElapsedTime(_, start, third)) >= 0.0);
        hip!(hipEventElapsedTime(&mut 0.0, start, second) => hipErrorInvalidHandle);
    }
    Ok(())
}
