//! Finds the Rust for a header's function-like macro or inline function in `src/ported`.

use crate::model::types::Reader;
use std::sync::LazyLock;

const COMPLEX: &str = include_str!("../src/ported/cu_complex.rs");

const FILES: &[&str] = &[
    COMPLEX,
    include_str!("../src/ported/amdsmi.rs"),
    include_str!("../src/ported/cl_half.rs"),
    include_str!("../src/ported/cublaslt.rs"),
    include_str!("../src/ported/cufile.rs"),
    include_str!("../src/ported/hip_complex.rs"),
    include_str!("../src/ported/opencl.rs"),
    include_str!("../src/ported/versions.rs"),
];

/// The function of this name, with its docs. It is written to compile inside the module.
pub fn source(name: &str) -> Option<&'static str> {
    static FUNCTIONS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        let mut functions = Vec::new();
        for file in FILES {
            add_functions(&mut functions, file);
        }
        // HIP has the same functions under its own prefix.
        let renamed = COMPLEX.replace("cuC", "hipC").replace("cuF", "hipF").replace("cuD", "hipD");
        add_functions(&mut functions, renamed.leak());
        functions
    });
    Some(FUNCTIONS.iter().find(|function| function.0 == name)?.1)
}

/// Adds the name and the source of each public function. Its docs start it, and rustfmt ends it
/// with a brace at the start of a line.
fn add_functions<'a>(functions: &mut Vec<(&'a str, &'a str)>, file: &'a str) {
    let mut rest = &file[file.find("\n///").unwrap_or(0)..];
    while let Some((body, _)) = rest.split_once("\n}") {
        let text;
        (text, rest) = rest.split_at(body.len() + "\n}".len());
        if let Some((_, public)) = text.split_once("\npub ")
            && let Some((_, signature)) = public.split_once("fn ")
            && let Some(name) = Reader(signature).word()
        {
            functions.push((name, text));
        }
    }
}
