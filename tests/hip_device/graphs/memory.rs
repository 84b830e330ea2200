//! Nodes that fill, copy and allocate memory.

use super::{Graph, affine_node};
use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::null;

pub fn trials() -> Vec<Trial> {
    device_tests![
        fill_is_changed_before_and_after_instantiation,
        copy_is_changed_before_and_after_instantiation,
        copy_of_rows_is_changed_before_and_after_instantiation,
        graph_allocates_and_frees_its_own_memory since "5.7",
    ]
}

fn fill_is_changed_before_and_after_instantiation() -> Outcome {
    let (graph, buffer) = (Graph::new(), Buffer::<u16>::zeros(8));
    let [first, second, third] = [(1, 8), (2, 5), (3, 3)].map(|(value, width)| hipMemsetParams {
        dst: buffer.pointer,
        elementSize: 2,
        height: 1,
        pitch: 16,
        value,
        width,
    });
    // SAFETY: each fill is inside the buffer.
    unsafe {
        let node = get!(hipGraphAddMemsetNode(_, graph.0, null(), 0, &first));
        hip!(hipGraphMemsetNodeSetParams(node, &second));
        assert_eq!(get!(hipGraphMemsetNodeGetParams(node, _)).width, 5);
        let executable = graph.instantiate();
        executable.run();
        hip!(hipGraphExecMemsetNodeSetParams(executable.0, node, &third));
        executable.run();
    }
    assert_eq!(buffer.read(), [3, 3, 3, 2, 2, 0, 0, 0]);
    Ok(())
}

fn copy_is_changed_before_and_after_instantiation() -> Outcome {
    let (graph, source, kind) = (Graph::new(), Buffer::of(&input()), hipMemcpyDeviceToDevice);
    let targets = [(); 3].map(|()| Buffer::<i32>::zeros(COUNT));
    let ([first, second, third], from) = (targets.each_ref().map(|to| to.pointer), source.pointer);
    // SAFETY: all buffers hold `BYTES` bytes.
    unsafe {
        let node = get!(hipGraphAddMemcpyNode1D(_, graph.0, null(), 0, first, from, BYTES, kind));
        hip!(hipGraphMemcpyNodeSetParams1D(node, second, from, BYTES, kind));
        let executable = graph.instantiate();
        executable.run();
        hip!(hipGraphExecMemcpyNodeSetParams1D(executable.0, node, third, from, BYTES, kind));
        executable.run();
    }
    assert_eq!(targets.each_ref().map(Buffer::read), [vec![0; COUNT], input(), input()]);
    Ok(())
}

fn copy_of_rows_is_changed_before_and_after_instantiation() -> Outcome {
    let (graph, source, target) = (Graph::new(), Buffer::of(&input()), Buffer::<i32>::zeros(8));
    // The first number of two rows of 10 goes to column `x` of two rows of 4.
    let [first, second, mut third] = [0, 1, 3].map(|x| hipMemcpy3DParms {
        srcPtr: hipPitchedPtr { ptr: source.pointer, pitch: 40, xsize: 40, ysize: 2 },
        dstPtr: hipPitchedPtr { ptr: target.pointer, pitch: 16, xsize: 16, ysize: 2 },
        dstPos: hipPos { x: 4 * x, y: 0, z: 0 },
        extent: hipExtent { width: 4, height: 2, depth: 1 },
        kind: hipMemcpyDeviceToDevice,
        ..Default::default()
    });
    // SAFETY: each copy is inside both buffers.
    unsafe {
        let node = get!(hipGraphAddMemcpyNode(_, graph.0, null(), 0, &first));
        hip!(hipGraphMemcpyNodeSetParams(node, &second));
        assert_eq!(get!(hipGraphMemcpyNodeGetParams(node, _)).dstPos.x, 4);
        let executable = graph.instantiate();
        executable.run();
        hip!(hipGraphExecMemcpyNodeSetParams(executable.0, node, &mut third));
        executable.run();
    }
    assert_eq!(target.read(), [0, 1, 0, 1, 0, 11, 0, 11]);
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn graph_allocates_and_frees_its_own_memory() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut wanted = hipMemAllocNodeParams { bytesize: BYTES, ..Default::default() };
    wanted.poolProps.allocType = hipMemAllocationTypePinned;
    wanted.poolProps.location = on_device(0);
    let (kind, mut freed, mut reserved) = (hipMemcpyDeviceToDevice, std::ptr::null_mut(), u64::MAX);
    // SAFETY: the graph's memory is used between the nodes that allocate and free it.
    unsafe {
        let node = get!(hipGraphAddMemAllocNode(_, graph.0, null(), 0, &mut wanted));
        let (own, outer) = (wanted.dptr, numbers.pointer);
        assert_eq!(get!(hipGraphMemAllocNodeGetParams(node, _)).bytesize, BYTES);
        let node = get!(hipGraphAddMemcpyNode1D(_, graph.0, &node, 1, own, outer, BYTES, kind));
        let node = graph.add_kernel(&[node], &affine_node(&module, &mut Affine::new(own, 8, 1)));
        let node = get!(hipGraphAddMemcpyNode1D(_, graph.0, &node, 1, outer, own, BYTES, kind));
        let node = get!(hipGraphAddMemFreeNode(_, graph.0, &node, 1, own));
        hip!(hipGraphMemFreeNodeGetParams(node, address(&mut freed)));
        assert_eq!(own, freed);
        graph.instantiate().run();
        hip!(hipDeviceGraphMemTrim(0));
        hip!(hipDeviceGetGraphMemAttribute(
            0,
            hipGraphMemAttrReservedMemCurrent,
            address(&mut reserved)
        ));
    }
    assert_eq!((numbers.read(), reserved), (affine_of_input(8, 1), 0));
    Ok(())
}
