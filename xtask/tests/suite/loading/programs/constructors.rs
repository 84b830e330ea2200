//! Has a constructor where NVIDIA's archives have theirs.

mod constructors;

mod loader {
    /// Only a program that mold has linked asks.
    pub fn size_of_own_section(_: &str) -> Option<usize> {
        unreachable!()
    }
}

#[used]
#[unsafe(link_section = ".ctors")]
static ENTRY: extern "C" fn() = construct;

extern "C" fn construct() {
    println!("constructed");
}

fn main() {}
