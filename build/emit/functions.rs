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
    put!(
        out,
        "#[inline(always)] fn address_{library}(index: usize, symbol: &CStr) -> *mut c_void {{"
    );
    put!(out, "crate::loader::Slot::address(&SLOTS_{library}, index, &{shared}, symbol) }}");
    put!(out, "#[cold] fn status_{library}() -> {status} {{");
    put!(out, "if {shared}.is_loaded() {{ {no_function} }} else {{ {no_library} }} }}");
    put!(
        out,
        "// SAFETY, for each wrapper: the address is null, which becomes `None`, or that of the"
    );
    put!(
        out,
        "// C function of this name and signature. The caller meets that function's conditions."
    );
    for (index, function) in functions.iter().enumerate() {
        let Function { item, parameters, returns } = *function;
        let (name, signature) = (&item.name, Signature(parameters, returns).to_string());
        let mut arguments = String::new();
        for parameter in parameters {
            arguments += &parameter.name;
            arguments += ", ";
        }
        attributes(out, item, module.api);
        put!(out, "#[inline] pub unsafe extern \"C\" fn {name}{signature} {{");
        put!(
            out,
            "match core::mem::transmute::<*mut c_void, Option<unsafe extern \"C\" fn{signature}>>(address_{library}({index}, c\"{name}\")) {{"
        );
        put!(out, "Some(__function) => __function({arguments}),");
        put!(out, "None => {},", fallback(function, spec, &shared, &format!("status_{library}()")));
        put!(out, "}} }}");
    }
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
