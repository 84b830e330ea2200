//! The generic functions that every wrapper passes its call to. All modules share them.

/// Which of them a wrapper needs.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub convention: &'a str,
    pub arity: usize,
    /// The wrapper then passes a function that fills its slot, in place of a symbol.
    pub is_ruled: bool,
}

/// The source of those that have been asked for.
#[derive(Default)]
pub struct Calls {
    names: Vec<String>,
    source: String,
}

impl Calls {
    /// The name of the function for this shape.
    pub fn name(&mut self, shape: Shape) -> String {
        let Shape { convention, arity, is_ruled } = shape;
        let name = format!("call_{convention}_{arity}{}", if is_ruled { "_ruled" } else { "" });
        if !self.names.contains(&name) {
            define(&mut self.source, &name, shape);
            self.names.push(name.clone());
        }
        name
    }

    pub fn write(&self, out: &mut String) {
        put!(out, "#[allow({})] mod calls {{", super::module::ALLOWED_LINTS);
        put!(out, "use core::ffi::*;\npub(crate) use crate::loader::Answering;");
        put!(out, "use crate::loader::{{Functions, Slot}};\n{}}}", self.source);
    }
}

/// Where the slot is empty, a cold twin takes the arguments and makes the call itself. Had they to
/// outlive a look-up, every call would pay for saving them.
fn define(out: &mut String, name: &str, Shape { convention, arity, is_ruled }: Shape) {
    let (mut types, mut parameters, mut arguments) = (String::new(), String::new(), String::new());
    for n in 0..arity {
        types += &format!("T{n}, ");
        parameters += &format!("a{n}: T{n}, ");
        arguments += &format!("a{n}, ");
    }
    let (symbol, resolve) = if is_ruled {
        ("impl FnOnce(&Slot) -> *mut c_void", "symbol(slot)")
    } else {
        ("&CStr", "Slot::RESOLVE(slot, F::library(), symbol)")
    };
    let signature = format!(
        "<{types}F: Functions>({parameters}index: usize, symbol: {symbol}, functions: F) -> F::Answer"
    );
    let call = format!(
        "core::mem::transmute::<*mut c_void, unsafe extern \"{convention}\" fn({types}) -> F::Answer>(address)({arguments})"
    );
    put!(
        out,
        "// SAFETY: an address is that of the C function with the wrapper's name and signature, or of its translation. The
// wrapper's caller meets that function's conditions.
#[inline(always)] pub(crate) unsafe fn {name}{signature} {{
let address = F::slots()[index].cached();
if address as usize == 0 {{ first_{name}({arguments}index, symbol, functions) }} else {{ {call} }} }}
#[cold] #[inline(never)] unsafe fn first_{name}{signature} {{
// Indexing would put this file's path into the program, for its panic message.
let Some(slot) = F::slots().get(index) else {{ return functions.answer() }};
let address = {resolve};
if address as usize == 0 {{ functions.answer() }} else {{ {call} }} }}"
    );
}
