use super::{Buffer, open, pattern};
use gpu_sys::nccl::*;
use harness::{Outcome, Trial};
use std::ptr::null_mut;

pub fn trials() -> Vec<Trial> {
    tests![one_rank_with_the_initialiser_reduces]
}

/// NCCL refuses a configuration whose size, magic or version is wrong.
fn one_rank_with_the_initialiser_reduces() -> Outcome {
    open("nccl", &LIBRARY)?;
    let numbers = pattern(100, 1);
    let (input, output) = (Buffer::of(&numbers), Buffer::<f32>::zeroed(numbers.len()));
    let (mut id, mut group, mut configuration) =
        (Default::default(), NCCL_COMM_NULL, NCCL_CONFIG_INITIALIZER);
    // SAFETY: both buffers have that many floats, and the group is used until its end.
    unsafe {
        ok!(ncclGetUniqueId(&mut id));
        ok!(ncclCommInitRankConfig(&mut group, 1, id, 0, &mut configuration));
        ok!(ncclAllReduce(
            input.untyped(),
            output.untyped(),
            numbers.len(),
            ncclFloat,
            ncclSum,
            group,
            null_mut()
        ));
        assert_eq!(output.read(), numbers);
        ok!(ncclCommDestroy(group));
    }
    Ok(())
}
