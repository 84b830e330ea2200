//! Tells whether the machine has a GPU. A device node does not: it may be left from a driver that
//! is gone.

use anyhow::{Result, anyhow};
use std::fs;
use std::process::Command;
use std::sync::LazyLock;
use xtask::harness::{Outcome, skip};
use xtask::scratch::Scratch;

pub fn skip_with_a_gpu(has_one: bool) -> Outcome {
    if has_one { skip("needs a machine without that GPU") } else { Ok(()) }
}

pub fn has_nvidia_gpu() -> Result<bool> {
    static HAS_ONE: LazyLock<Result<bool>> = LazyLock::new(|| {
        let main =
            "fn main() { std::process::exit(unsafe { gpu_sys::cuda::cuInit(0) }.min(1) as _) }";
        let built =
            Scratch::new("gpu").default_features(false).features(["cuda"]).main(main).build()?;
        // The user's variables may be all that leads to the driver.
        Ok(Command::new(&built.executable).status()?.success())
    });
    HAS_ONE.as_ref().copied().map_err(|error| anyhow!("{error:?}"))
}

/// AMD's kernel driver lists the processor too, with the number 0.
pub fn has_amd_gpu() -> bool {
    let nodes = fs::read_dir("/sys/class/kfd/kfd/topology/nodes").into_iter().flatten().flatten();
    let mut numbers = nodes.filter_map(|node| fs::read_to_string(node.path().join("gpu_id")).ok());
    numbers.any(|number| number.trim() != "0") && fs::File::open("/dev/kfd").is_ok()
}
