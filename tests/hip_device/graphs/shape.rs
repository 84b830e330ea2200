//! Edges, clones and graphs inside graphs.

use super::{Graph, affine_node, handles};
use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::{Outcome, Trial};
use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

pub fn trials() -> Vec<Trial> {
    device_tests![
        edges_decide_the_order,
        clone_stays_when_its_original_changes,
        // HIP 5.2 refuses the replacement.
        child_graph_runs_and_is_replaced since "6.3",
        graph_is_drawn since "5.7",
        graph_keeps_an_object_alive since "5.7",
    ]
}

fn edges_decide_the_order() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut arguments = [(1, 5), (2, 0)].map(|(a, b)| Affine::new(numbers.pointer, a, b));
    let (mut from, mut to, mut edges) = (null_mut(), null_mut(), 1);
    // SAFETY: there is a number for each thread, and each list has the length that is passed.
    unsafe {
        let add = graph.add_kernel(&[], &affine_node(&module, &mut arguments[0]));
        let double = graph.add_kernel(&[add], &affine_node(&module, &mut arguments[1]));
        hip!(hipGraphRemoveDependencies(graph.0, &add, &double, 1));
        hip!(hipGraphAddDependencies(graph.0, &double, &add, 1));
        hip!(hipGraphGetEdges(graph.0, &mut from, &mut to, &mut edges));
        assert_eq!((from, to, edges), (double, add, 1));
        assert_eq!(handles(|list, n| hip!(hipGraphGetRootNodes(graph.0, list, n))), [double]);
        assert_eq!(handles(|list, n| hip!(hipGraphNodeGetDependencies(add, list, n))), [double]);
        assert_eq!(handles(|list, n| hip!(hipGraphNodeGetDependentNodes(double, list, n))), [add]);
    }
    graph.instantiate().run();
    assert_eq!(numbers.read(), affine_of_input(2, 5));
    Ok(())
}

fn clone_stays_when_its_original_changes() -> Outcome {
    let (module, graph, numbers) = (Module::kernels(), Graph::new(), Buffer::of(&input()));
    let mut arguments = Affine::new(numbers.pointer, 3, 0);
    // SAFETY: there is a number for each thread, and the handles are alive.
    unsafe {
        let kernel = graph.add_kernel(&[], &affine_node(&module, &mut arguments));
        let empty = get!(hipGraphAddEmptyNode(_, graph.0, null(), 0));
        let clone = Graph(get!(hipGraphClone(_, graph.0)));
        let twins = [kernel, empty].map(|node| get!(hipGraphNodeFindInClone(_, node, clone.0)));
        let kinds = twins.map(|node| get!(hipGraphNodeGetType(node, _)));
        assert_eq!(kinds, [hipGraphNodeTypeKernel, hipGraphNodeTypeEmpty]);
        hip!(hipGraphDestroyNode(empty));
        assert_eq!((graph.nodes(), clone.nodes().len()), (vec![kernel], 2));
        clone.instantiate().run();
    }
    assert_eq!(numbers.read(), affine_of_input(3, 0));
    Ok(())
}

fn child_graph_runs_and_is_replaced() -> Outcome {
    let (module, numbers, children) =
        (Module::kernels(), Buffer::of(&input()), [(); 2].map(|()| Graph::new()));
    let (parent, mut arguments) =
        (Graph::new(), [3, 5].map(|factor| Affine::new(numbers.pointer, factor, 0)));
    // SAFETY: there is a number for each thread, and the handles are alive.
    unsafe {
        for (child, arguments) in children.iter().zip(&mut arguments) {
            child.add_kernel(&[], &affine_node(&module, arguments));
        }
        let node = get!(hipGraphAddChildGraphNode(_, parent.0, null(), 0, children[0].0));
        let embedded = get!(hipGraphChildGraphNodeGetGraph(node, _));
        assert_eq!(get!(hipGraphGetNodes(embedded, null_mut(), _)), 1);
        let executable = parent.instantiate();
        executable.run();
        hip!(hipGraphExecChildGraphNodeSetParams(executable.0, node, children[1].0));
        executable.run();
    }
    assert_eq!(numbers.read(), affine_of_input(15, 0));
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn graph_is_drawn() -> Outcome {
    let (graph, file) = (Graph::new(), tempfile::NamedTempFile::new()?.into_temp_path());
    let path = CString::new(file.as_os_str().as_encoded_bytes())?;
    // SAFETY: the handles are alive, and the path is a C string.
    unsafe {
        let first = get!(hipGraphAddEmptyNode(_, graph.0, null(), 0));
        get!(hipGraphAddEmptyNode(_, graph.0, &first, 1));
        hip!(hipGraphDebugDotPrint(graph.0, path.as_ptr(), 0));
    }
    assert_eq!(std::fs::read_to_string(file)?.matches(" -> ").count(), 1);
    Ok(())
}

#[cfg(hip_since = "5.7")]
fn graph_keeps_an_object_alive() -> Outcome {
    static DESTRUCTIONS: AtomicU32 = AtomicU32::new(0);
    unsafe extern "C" fn destroy(counter: *mut c_void) {
        // SAFETY: it is the counter above.
        unsafe { AtomicU32::from_ptr(counter.cast()) }.fetch_add(1, SeqCst);
    }
    let (graph, counter) = (Graph::new(), DESTRUCTIONS.as_ptr().cast());
    // SAFETY: no more references are released than were taken.
    unsafe {
        let object =
            get!(hipUserObjectCreate(_, counter, Some(destroy), 1, hipUserObjectNoDestructorSync));
        hip!(hipUserObjectRetain(object, 2));
        hip!(hipGraphRetainUserObject(graph.0, object, 1, 0));
        hip!(hipUserObjectRelease(object, 3));
        assert_eq!(DESTRUCTIONS.load(SeqCst), 0);
        hip!(hipGraphReleaseUserObject(graph.0, object, 1));
    }
    assert_eq!(DESTRUCTIONS.load(SeqCst), 1);
    Ok(())
}
