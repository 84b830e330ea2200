//! Runs the constructors of NVIDIA's archives, where the linker would not.
//!
//! The archives list them in the old section `.ctors`. GNU's linkers move that into `.init_array`,
//! which the C library runs. LLVM's, which is Rust's default, and older releases of mold leave it, and
//! NVRTC then knows no GPU.

use std::sync::atomic::{AtomicBool, Ordering};

type Constructor = unsafe extern "C" fn();

/// Whatever else runs the section does so before [`RUN`]: a linker that moves it keeps [`LAST`]'s
/// priority, which is the earliest, and the start files of an old GCC run it from `.init`.
static HAS_RUN: AtomicBool = AtomicBool::new(false);

extern "C" fn note_the_run() {
    HAS_RUN.store(true, Ordering::Relaxed);
}

// LLVM's linker sorts the section by these numbers, so that the two enclose all other entries.
#[used]
#[unsafe(link_section = ".ctors.first.99999")]
static FIRST: Constructor = note_the_run;
#[used]
#[unsafe(link_section = ".ctors.65535")]
static LAST: Constructor = note_the_run;

#[used]
#[unsafe(link_section = ".init_array")]
static RUN: Constructor = run;

unsafe extern "C" fn run() {
    if HAS_RUN.load(Ordering::Relaxed) {
        return;
    }
    // The compiler must not take these for pointers to one entry each.
    let [first, last] = std::hint::black_box([&raw const FIRST, &raw const LAST]);
    let mut start = first.expose_provenance();
    // mold sorts the other way, so that the two end the section. Only the file tells its start.
    if first > last
        && let Some(size) = crate::loader::size_of_own_section(".ctors")
    {
        start = start + size_of::<Constructor>() - size;
    }
    // The section is run from its end.
    for address in (start..last.addr()).step_by(size_of::<Constructor>()).rev() {
        // SAFETY: the linker has put only constructors there, and nothing else runs them.
        unsafe { (*std::ptr::with_exposed_provenance::<Constructor>(address))() };
    }
}
