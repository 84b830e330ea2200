//! Graphs, captured and built by hand.

mod capture;
mod kernels;
mod memory;
mod shape;
mod synchronisation;

use crate::fixtures::*;
use gpu_sys::hip::*;
use harness::Trial;
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    let groups =
        [kernels::trials, memory::trials, shape::trials, synchronisation::trials, capture::trials];
    groups.into_iter().flat_map(|group| group()).collect()
}

struct Graph(hipGraph_t);

impl Graph {
    fn new() -> Self {
        // SAFETY: the handle is writable.
        Self(unsafe { get!(hipGraphCreate(_, 0)) })
    }

    /// # Safety
    ///
    /// What the parameters point to must outlive the graph's launches.
    unsafe fn add_kernel(
        &self,
        after: &[hipGraphNode_t],
        node: &hipKernelNodeParams,
    ) -> hipGraphNode_t {
        // SAFETY: the caller promises it.
        unsafe { get!(hipGraphAddKernelNode(_, self.0, list(after), after.len(), node)) }
    }

    fn nodes(&self) -> Vec<hipGraphNode_t> {
        // SAFETY: the list has the length that HIP asked for.
        handles(|nodes, count| unsafe { hip!(hipGraphGetNodes(self.0, nodes, count)) })
    }

    fn instantiate(&self) -> Executable {
        // SAFETY: the handle is writable, and there is no log.
        Executable(unsafe { get!(hipGraphInstantiate(_, self.0, null_mut(), null_mut(), 0)) })
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the graph is not used again.
        unsafe { hip!(hipGraphDestroy(self.0)) }
    }
}

struct Executable(hipGraphExec_t);

impl Executable {
    fn run(&self) {
        let stream = Stream::new();
        // SAFETY: whoever added a node has promised that its memory is alive.
        unsafe { hip!(hipGraphLaunch(self.0, stream.0)) };
        stream.finish();
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // SAFETY: it is not running, and is not used again.
        unsafe { hip!(hipGraphExecDestroy(self.0)) }
    }
}

/// HIP wants null for an empty list.
fn list(nodes: &[hipGraphNode_t]) -> *const hipGraphNode_t {
    if nodes.is_empty() { null_mut() } else { nodes.as_ptr() }
}

/// What a function gives that first tells the length of its list.
fn handles(get: impl Fn(*mut hipGraphNode_t, &mut usize)) -> Vec<hipGraphNode_t> {
    let mut count = 0;
    get(null_mut(), &mut count);
    let mut nodes = vec![null_mut(); count];
    if count > 0 {
        get(nodes.as_mut_ptr(), &mut count);
    }
    nodes
}

fn affine_node(module: &Module, arguments: &mut Affine) -> hipKernelNodeParams {
    hipKernelNodeParams {
        func: module.function(c"affine").cast(),
        gridDim: dim3 { x: BLOCKS, y: 1, z: 1 },
        blockDim: dim3 { x: THREADS, y: 1, z: 1 },
        kernelParams: arguments.list.as_mut_ptr(),
        ..Default::default()
    }
}
