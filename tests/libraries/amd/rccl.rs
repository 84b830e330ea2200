//! RCCL.

use super::device::{self, Buffer};
use gpu_sys::rccl::*;
use harness::{Outcome, Trial, skip};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version, sums_over_one_rank]
}

fn tells_its_version() -> Outcome {
    let library = crate::load("rccl", &LIBRARY)?;
    assert_eq!(library.version(), Some(VERSION));
    Ok(())
}

fn sums_over_one_rank() -> Outcome {
    crate::load("rccl", &LIBRARY)?;
    device::require()?;
    if device::is_simulated() {
        return skip("RCCL asks ROCm SMI, which does not see the simulated device");
    }
    let (from, to) = (Buffer::of(&[1, 2, 3]), Buffer::<i32>::zeros(3));
    let (mut id, mut communicator) = Default::default();
    // SAFETY: both buffers have three numbers.
    unsafe {
        ok!(ncclGetUniqueId(&mut id));
        ok!(ncclCommInitRank(&mut communicator, 1, id, 0));
        ok!(ncclAllReduce(
            from.start.cast(),
            to.start.cast(),
            3,
            ncclInt32,
            ncclSum,
            communicator,
            null_mut()
        ));
        assert_eq!(to.read(), [1, 2, 3]);
        ok!(ncclCommDestroy(communicator));
    }
    Ok(())
}
