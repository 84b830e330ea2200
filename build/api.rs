//! What a build needs to know of an API. The import writes it from the API's row of the table.

use crate::discovery::library::LibrarySpec;
use crate::discovery::line::Line;

pub struct Api {
    /// The feature, the module, and the file in `bindings/`.
    pub name: &'static str,
    /// The APIs that it re-exports.
    pub needs: &'static [&'static str],
    /// Where this is, its other headers are.
    pub header: &'static str,
    /// Whether the crate root re-exports the C names.
    pub at_root: bool,
    /// The submodules of `cuda_on_hip` that lead to it.
    #[cfg_attr(not(feature = "cuda_on_hip"), allow(dead_code))]
    pub serves_as: &'static [&'static str],
    /// How many of its line's shipped releases came before it.
    pub first_release: usize,
    pub is_portable: bool,
    pub libraries: &'static [LibrarySpec],
}

impl Api {
    pub fn line(&self) -> &'static Line {
        self.libraries[0].line
    }
}
