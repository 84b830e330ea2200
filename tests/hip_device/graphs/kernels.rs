//! Kernel nodes.

use super::{Executable, Graph, affine_node};
use crate::fixtures::*;
use crate::launches::{BLOCK, GRID, check_geometry};
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    device_tests![
        node_gives_the_kernel_its_sizes,
        swap_of_two_fields_is_noticed,
        node_gives_the_kernel_its_shared_memory,
        parameters_are_changed_before_and_after_instantiation,
        executable_is_updated_from_another_graph,
        node_is_turned_off since "5.7",
        attributes_are_read_back_and_copied since "5.7",
        // HIP 6.3 declares `hipGraphNodeSetParams`, but its library lacks it.
        node_is_added_and_changed_by_the_general_functions since "6.4",
    ]
}

fn check_sizes(plant_fault: impl FnOnce(&mut hipKernelNodeParams)) -> Outcome {
    let (module, graph, mut facts) = (Module::kernels(), Graph::new(), Buffer::zeros(8));
    let mut list = [address(&mut facts.pointer)];
    let mut node = hipKernelNodeParams {
        func: module.function(c"geometry").cast(),
        gridDim: GRID,
        blockDim: BLOCK,
        kernelParams: list.as_mut_ptr(),
        ..Default::default()
    };
    plant_fault(&mut node);
    // SAFETY: the kernel writes 8 facts, whatever its sizes.
    unsafe { graph.add_kernel(&[], &node) };
    graph.instantiate().run();
    check_geometry(&facts)
}

fn node_gives_the_kernel_its_sizes() -> Outcome {
    check_sizes(|_| {})
}

/// HIP gets the same bytes as from bindings that have the two fields in the wrong order.
fn swap_of_two_fields_is_noticed() -> Outcome {
    assert!(check_sizes(|node| std::mem::swap(&mut node.gridDim, &mut node.blockDim)).is_err());
    Ok(())
}

fn node_gives_the_kernel_its_shared_memory() -> Outcome {
    let (module, graph, mut numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut list = [address(&mut numbers.pointer)];
    let node = hipKernelNodeParams {
        func: module.function(c"reverse").cast(),
        gridDim: dim3 { x: 1, y: 1, z: 1 },
        blockDim: dim3 { x: COUNT as u32, y: 1, z: 1 },
        sharedMemBytes: BYTES as u32,
        kernelParams: list.as_mut_ptr(),
        extra: null_mut(),
    };
    // SAFETY: there is a number, and shared memory, for each thread.
    unsafe { graph.add_kernel(&[], &node) };
    graph.instantiate().run();
    assert_eq!(numbers.read(), affine_of_input(-1, COUNT as i32 + 1));
    Ok(())
}

fn parameters_are_changed_before_and_after_instantiation() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut arguments = [(0, 0), (2, 0), (1, 9)].map(|(a, b)| Affine::new(numbers.pointer, a, b));
    let [erase, double, add] =
        arguments.each_mut().map(|arguments| affine_node(&module, arguments));
    // SAFETY: there is a number for each thread, and HIP keeps a copy of each argument.
    unsafe {
        let node = graph.add_kernel(&[], &erase);
        hip!(hipGraphKernelNodeSetParams(node, &double));
        let kept = get!(hipGraphKernelNodeGetParams(node, _));
        assert_eq!((kept.func, kept.blockDim.x), (double.func, THREADS));
        assert_eq!(*(*kept.kernelParams.add(1)).cast::<i32>(), 2);
        let executable = graph.instantiate();
        executable.run();
        hip!(hipGraphExecKernelNodeSetParams(executable.0, node, &add));
        executable.run();
    }
    assert_eq!(numbers.read(), affine_of_input(2, 9));
    Ok(())
}

fn executable_is_updated_from_another_graph() -> Outcome {
    let (module, numbers, graphs) =
        (Module::kernels(), Buffer::of(&input()), [(); 2].map(|()| Graph::new()));
    let mut arguments = [3, 5].map(|factor| Affine::new(numbers.pointer, factor, 0));
    // SAFETY: there is a number for each thread, and the results are writable.
    unsafe {
        for (graph, arguments) in graphs.iter().zip(&mut arguments) {
            graph.add_kernel(&[], &affine_node(&module, arguments));
        }
        let executable = Executable(get!(hipGraphInstantiateWithFlags(_, graphs[0].0, 0)));
        executable.run();
        let result = get!(hipGraphExecUpdate(executable.0, graphs[1].0, &mut null_mut(), _));
        assert_eq!(result, hipGraphExecUpdateSuccess);
        executable.run();
    }
    assert_eq!(numbers.read(), affine_of_input(15, 0));
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn node_is_turned_off() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut arguments = [3, 5].map(|factor| Affine::new(numbers.pointer, factor, 0));
    // SAFETY: there is a number for each thread, and the results are writable.
    unsafe {
        let first = graph.add_kernel(&[], &affine_node(&module, &mut arguments[0]));
        let second = graph.add_kernel(&[first], &affine_node(&module, &mut arguments[1]));
        let executable = graph.instantiate();
        hip!(hipGraphNodeSetEnabled(executable.0, first, 0));
        assert_eq!(
            [first, second].map(|node| get!(hipGraphNodeGetEnabled(executable.0, node, _))),
            [0, 1]
        );
        hip!(hipGraphUpload(executable.0, null_mut()));
        executable.run();
    }
    assert_eq!(numbers.read(), affine_of_input(5, 0));
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn attributes_are_read_back_and_copied() -> Outcome {
    let (module, graph, mut arguments) =
        (Module::kernels(), Graph::new(), Affine::new(null_mut(), 0, 0));
    let (name, mut value) = (hipKernelNodeAttributeCooperative, hipKernelNodeAttrValue::default());
    value.cooperative = 1;
    // SAFETY: the graph is not launched, and the field is the attribute's.
    unsafe {
        let [from, to] =
            [(); 2].map(|()| graph.add_kernel(&[], &affine_node(&module, &mut arguments)));
        hip!(hipGraphKernelNodeSetAttribute(from, name, &value));
        hip!(hipGraphKernelNodeCopyAttributes(from, to));
        assert_eq!(get!(hipGraphKernelNodeGetAttribute(to, name, _)).cooperative, 1);
    }
    Ok(())
}

#[cfg(hip_since = "6.4")]
fn node_is_added_and_changed_by_the_general_functions() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut arguments = [(0, 0), (2, 0), (1, 9)].map(|(a, b)| Affine::new(numbers.pointer, a, b));
    let [mut erase, mut double, mut add] = arguments.each_mut().map(|arguments| {
        let mut node = hipGraphNodeParams { type_: hipGraphNodeTypeKernel, ..Default::default() };
        node.__bindgen_anon_1.kernel = affine_node(&module, arguments);
        node
    });
    let mut options =
        hipGraphInstantiateParams { result_out: hipGraphInstantiateError, ..Default::default() };
    // SAFETY: there is a number for each thread, and the results are writable.
    unsafe {
        let node = get!(hipGraphAddNode(_, graph.0, null_mut(), 0, &mut erase));
        hip!(hipGraphNodeSetParams(node, &mut double));
        let executable = Executable(get!(hipGraphInstantiateWithParams(_, graph.0, &mut options)));
        assert_eq!(options.result_out, hipGraphInstantiateSuccess);
        assert_eq!(get!(hipGraphExecGetFlags(executable.0, _)), options.flags);
        executable.run();
        hip!(hipGraphExecNodeSetParams(executable.0, node, &mut add));
        executable.run();
    }
    assert_eq!(numbers.read(), affine_of_input(2, 9));
    Ok(())
}
