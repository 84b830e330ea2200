//! Turns installed headers into declarations.
//!
//! bindgen gives the types and functions. What it drops (macros, deprecation, the bodies of inline
//! functions, some alignments) is asked of the same libclang.

pub mod bindgen_items;
mod clang;
mod comments;
mod constant_types;
mod facts;
mod initialisers;
mod interop;
pub mod lacking;
mod macros;
mod normalise;
mod packing;
pub mod repairs;
mod twins;
mod validate;

use crate::discovery::version::Version;
use crate::generator::model::item::Item;
use crate::generator::table::api::{Api, Language};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Input<'a> {
    pub api: &'static Api,
    pub version: Version,
    pub includes: &'a [PathBuf],
    /// This package's `wrapper` folder.
    pub wrappers: &'a Path,
    /// A folder for temporary files.
    pub scratch: &'a Path,
}

#[derive(Debug)]
pub enum Failure {
    NoLibclang,
    Headers(String),
}

/// The standard headers that resolve to `wrapper/c_library.h`.
const STANDARD_HEADERS: &str = "assert float inttypes limits math stdalign stdarg stdbool stddef stdint stdio stdlib string time arpa/inet sys/socket";

/// The API's items, sorted by name.
pub fn generate(input: &Input) -> Result<Vec<Item>, Failure> {
    if !clang_sys::is_loaded() && clang_sys::load().is_err() {
        return Err(Failure::NoLibclang);
    }
    // bindgen reports some faults in headers, and a libclang that is too old, by panicking.
    std::panic::catch_unwind(|| read_headers(input))
        .unwrap_or_else(|_| Err("bindgen failed; its libclang may be too old".to_owned()))
        .map_err(Failure::Headers)
}

fn read_headers(input: &Input) -> Result<Vec<Item>, String> {
    let arguments = clang_arguments(input)?;
    let wrapper = input.wrappers.join(format!("{}.h", input.api.name));
    let source = fs::read_to_string(wrapper).map_err(|error| error.to_string())?;
    let reading = &input.api.reading;
    let facts = facts::read(&source, &arguments, reading)?;
    let macros = macros::evaluate(&source, &arguments, &facts.macros)?;
    let declarations = bindgen_items::read(input, &arguments, &facts.own_files)?;
    let mut items = normalise::normalise(input.api, declarations, &facts, macros);
    if let Some(name) = reading.twins_under {
        twins::add(&mut items, &source, &arguments, name)?;
    }
    validate::validate(input.api, input.version, &items)?;
    Ok(items)
}

/// Headers are always read as for x86-64 Linux, without the host's C library or the compiler's
/// intrinsics. What differs between targets is left to Rust's `c_long` and `c_char`.
fn clang_arguments(input: &Input) -> Result<Vec<String>, String> {
    let standard = input.scratch.join(format!("standard-headers/{}", input.api.name));
    write_standard_headers(input, &standard).map_err(|error| error.to_string())?;
    repairs::copy(input.api.reading.repairs, input.includes, &standard)
        .map_err(|error| error.to_string())?;
    let language = match input.api.reading.language {
        Language::C => "-xc -std=gnu11",
        Language::Cpp => "-xc++ -std=gnu++14",
    };
    let flags = format!(
        "--target=x86_64-unknown-linux-gnu {language} -nostdinc -w \
         -Wno-implicit-function-declaration -U__MMX__ -U__SSE__ -U__SSE2__ -DGPU_SYS_LABEL={}",
        input.api.line().label(input.version)
    );
    let mut arguments: Vec<String> = flags.split_whitespace().map(str::to_owned).collect();
    for folder in [&standard].into_iter().chain(input.includes) {
        arguments.push(format!("-I{}", utf8(folder)?));
    }
    Ok(arguments)
}

fn write_standard_headers(input: &Input, folder: &Path) -> std::io::Result<()> {
    let standard = STANDARD_HEADERS.split(' ').map(|name| format!("{name}.h"));
    let reading = &input.api.reading;
    let ignored = reading.ignores.iter().chain(reading.stands_in_for).map(|&name| name.to_owned());
    for header in standard.chain(ignored).map(|name| folder.join(name)) {
        fs::create_dir_all(header.parent().unwrap_or(folder))?;
        fs::write(header, "#include <c_library.h>\n")?;
    }
    fs::write(folder.join("c_library.h"), fs::read(input.wrappers.join("c_library.h"))?)
}

fn utf8(path: &Path) -> Result<&str, String> {
    path.to_str().ok_or_else(|| format!("the path {} is not UTF-8", path.display()))
}
