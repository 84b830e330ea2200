//! A library's functions: wrappers that load it, or plain declarations where it is linked.

use super::shared::library_name;
use super::{Linkage, Module, attributes};
use crate::item::{Field, Item, Kind, Signature};
use crate::sdk::apis::LibrarySpec;

struct Function<'a> {
    item: &'a Item,
    parameters: &'a [Field],
    returns: &'a str,
}

pub fn write(out: &mut String, module: &Module) {
    let libraries = module.api.libraries;
    for index in 0..libraries.len() {
        let mut functions = Vec::new();
        for item in &module.items {
            if let Kind::Function { parameters, returns } = &item.kind
                && libraries.iter().rposition(|spec| item.name.starts_with(spec.function_prefix))
                    == Some(index)
            {
                functions.push(Function { item, parameters, returns });
            }
        }
        match &module.linkage {
            Linkage::Loaded => wrappers(out, module, index, &functions),
            Linkage::Linked { import_names } => {
                if let Some(name) = import_names.get(index) {
                    let link =
                        format!("name = {name:?}, kind = \"raw-dylib\", modifiers = \"+verbatim\"");
                    // On 32-bit x86 the default is `_name@8`, but the DLLs export plain names.
                    put!(
                        out,
                        "#[cfg_attr(target_arch = \"x86\", link({link}, import_name_type = \"undecorated\"))]"
                    );
                    put!(out, "#[cfg_attr(not(target_arch = \"x86\"), link({link}))]");
                }
                declarations(out, module, &libraries[index], &functions);
            }
        }
    }
}

fn declarations(out: &mut String, module: &Module, spec: &LibrarySpec, functions: &[Function]) {
    put!(out, "unsafe extern \"C\" {{");
    for &Function { item, parameters, returns } in functions {
        attributes(out, item, module.api);
        // Every nvJitLink 12 exports these symbols, and only the later ones the plain names.
        if spec.symbol_per_minor && module.version.major == 12 && item.name != "nvJitLinkVersion" {
            put!(out, "#[link_name = \"__{}_12_0\"]", item.name);
        }
        put!(out, "pub fn {}{};", item.name, Signature(parameters, returns));
    }
    put!(out, "}}");
}

/// Each wrapper is `#[inline]`, so one that nobody calls costs no code generation. The bodies are
/// kept short, because checking them is most of what a module costs to compile.
fn wrappers(out: &mut String, module: &Module, library: usize, functions: &[Function]) {
    let spec = &module.api.libraries[library];
    let LibrarySpec { status, no_library, no_function, .. } = spec;
    let shared = format!("crate::libraries::{}", library_name(module, library));
    let count = functions.len();
    put!(
        out,
        "static SLOTS_{library}: [crate::loader::Slot; {count}] = [const {{ crate::loader::Slot::new() }}; {count}];"
    );
    put!(out, "#[cold] fn status_{library}() -> {status} {{");
    put!(out, "if {shared}.is_loaded() {{ {no_function} }} else {{ {no_library} }} }}");
    let status = format!("status_{library}()");
    let mut arities = Vec::new();
    for (index, function) in functions.iter().enumerate() {
        let Function { item, parameters, returns } = *function;
        let (name, arity) = (&item.name, parameters.len());
        if !arities.contains(&arity) {
            arities.push(arity);
            dispatcher(out, library, &shared, arity);
        }
        attributes(out, item, module.api);
        put!(
            out,
            "#[inline] pub unsafe extern \"C\" fn {name}{} {{",
            Signature(parameters, returns)
        );
        *out += &format!("call_{library}_{arity}(");
        for parameter in parameters {
            *out += &parameter.name;
            *out += ", ";
        }
        match fallback(function, spec, &shared, &status) {
            // Checking a closure takes longer than checking the rest of the wrapper.
            plain if plain == status => put!(out, "{index}, c\"{name}\", status_{library}) }}"),
            other => put!(out, "{index}, c\"{name}\", move || {other}) }}"),
        }
    }
}

/// The body of every wrapper with `arity` parameters.
///
/// Where the slot is empty, a cold twin takes the arguments and makes the call itself. Had they to
/// outlive a look-up, every call would pay for saving them.
fn dispatcher(out: &mut String, library: usize, shared: &str, arity: usize) {
    let (mut types, mut parameters, mut arguments) = (String::new(), String::new(), String::new());
    for n in 0..arity {
        types += &format!("T{n}, ");
        parameters += &format!("a{n}: T{n}, ");
        arguments += &format!("a{n}, ");
    }
    let signature = format!(
        "_{library}_{arity}<{types}R>({parameters}index: usize, symbol: &CStr, fallback: impl FnOnce() -> R) -> R"
    );
    let call = format!(
        "core::mem::transmute::<*mut c_void, unsafe extern \"C\" fn({types}) -> R>(address)({arguments})"
    );
    put!(
        out,
        "// SAFETY: an address is that of the C function with the wrapper's name and signature. The
// wrapper's caller meets that function's conditions.
#[inline(always)] unsafe fn call{signature} {{
let address = SLOTS_{library}[index].cached();
if address as usize == 0 {{ first_{library}_{arity}({arguments}index, symbol, fallback) }} else {{ {call} }} }}
#[cold] #[inline(never)] unsafe fn first{signature} {{
// Indexing would put this file's path into the program, for its panic message.
let Some(slot) = SLOTS_{library}.get(index) else {{ return fallback() }};
let address = slot.resolve(&{shared}, symbol);
if address as usize == 0 {{ fallback() }} else {{ {call} }} }}"
    );
}

/// What a call gives without its library or its function.
fn fallback(function: &Function, spec: &LibrarySpec, shared: &str, status: &str) -> String {
    let Function { item, parameters, returns } = *function;
    let text = if item.name.ends_with("GetErrorString") {
        Some(format!("{shared}.explanation().as_ptr()"))
    } else if item.name.ends_with("GetErrorName") {
        Some(format!("c\"{}\".as_ptr()", spec.no_library))
    } else {
        None
    };
    match (text, parameters.last()) {
        (Some(text), _) if returns == "*const c_char" => text,
        // Callers read the text only after a success.
        (Some(text), Some(Field { name, ty, .. })) if ty == "*mut *const c_char" => format!(
            "if {shared}.is_loaded() || {name}.is_null() {{ {status} }} else {{ *{name} = {text}; 0 }}"
        ),
        _ if returns == spec.status => status.to_owned(),
        (_, Some(last)) if last.name == "errcode_ret" => format!(
            "{{ if !errcode_ret.is_null() {{ *errcode_ret = {status}; }} core::mem::zeroed() }}"
        ),
        _ if returns == "c_int" => "-1".to_owned(),
        _ if returns.is_empty() => "{}".to_owned(),
        _ => "core::mem::zeroed()".to_owned(),
    }
}
