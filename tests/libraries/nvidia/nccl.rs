use crate::load;
use gpu_sys::nccl::*;
use harness::{Outcome, Trial};

pub fn trials() -> Vec<Trial> {
    tests![tells_its_version_and_makes_ids]
}

fn tells_its_version_and_makes_ids() -> Outcome {
    let version = load("nccl", &LIBRARY)?.version().unwrap();
    let (mut code, [mut one, mut other]) = (0, [ncclUniqueId::default(); 2]);
    // SAFETY: the results are writable.
    unsafe {
        ok!(ncclGetVersion(&mut code));
        ok!(ncclGetUniqueId(&mut one));
        ok!(ncclGetUniqueId(&mut other));
    }
    assert_eq!(code, NCCL_VERSION(NCCL_MAJOR, version.minor as _, version.patch as _));
    assert_ne!(one.internal, other.internal);
    Ok(())
}
