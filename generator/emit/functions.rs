//! The wrappers that load a library and call its functions.

use super::rulings::Ruled;
use super::{Module, function_head, indented};
use crate::build::rows::Scope;
use crate::generator::fallback::{self, Fallback};
use crate::generator::model::item::Item;
use crate::generator::model::types::{Field, Signature};
use crate::generator::table::failure::{Answer, Status};

/// Each wrapper is `#[inline]`, so one that nobody calls costs no code generation. The bodies are
/// kept short, because checking them is most of what a module costs to compile.
pub fn wrapper(
    module: Module,
    Item { name, .. }: &Item,
    signature: &Signature,
) -> Result<(String, Scope), String> {
    let (library, kind) = (module.api.library_of(name), fallback::of(module.api, name, signature)?);
    let fallback =
        &fallback(&kind, signature, library, module.api.failures[library].status.as_ref());
    let (mut functions, mut scope) = (format!("Functions_{library}"), Scope::Versions);
    // Checking a closure takes longer than checking the rest of the wrapper, so most have none.
    if !matches!(kind, Fallback::Status) {
        (functions, scope) = (format!("Answering({functions}, {fallback})"), Scope::Local);
    }
    let mut body = String::new();
    if module.rulings.list.iter().any(|ruling| ruling.symbol == *name) {
        let decide;
        (body, decide) = Ruled { module, library, name, signature, fallback }.source();
        (functions, scope) = (format!("Ruled({functions}, {decide})"), Scope::Local);
    }
    let (arity, slot) = (signature.parameters.len(), module.timeless.slots[library][name]);
    body += &format!("call_C_{arity}({}{slot}, c\"{name}\", {functions})", arguments(signature));
    let head = function_head(&format!("pub unsafe extern \"C\" fn {name}"), signature);
    Ok((format!("#[inline]\n{head}\n{}\n}}", indented(&body)), scope))
}

/// `a, b, `
pub fn arguments(signature: &Signature) -> String {
    signature.parameters.iter().map(|parameter| format!("{}, ", parameter.name)).collect()
}

/// Defines a library's slots, `status_N` and the type that implements `Functions`.
pub fn slots(module: Module, library: usize) -> String {
    let count = module.timeless.slots[library].len();
    let (ty, status) = match &module.api.failures[library].status {
        Some(Status { ty, no_library, no_function, .. }) => (
            *ty,
            format!("if SHARED_{library}.is_loaded() {{ {no_function} }} else {{ {no_library} }}"),
        ),
        None => ("()", String::new()),
    };
    format!(
        "static SLOTS_{library}: [Slot; {count}] = [const {{ Slot::new() }}; {count}];
#[cold]
fn status_{library}() -> {ty} {{
    {status}
}}
struct Functions_{library};
impl Functions for Functions_{library} {{
    type Answer = {ty};
    #[inline(always)]
    fn slots() -> &'static [Slot] {{ &SLOTS_{library} }}
    #[inline]
    fn resolve(&self, slot: &Slot, symbol: &CStr) -> *mut c_void {{
        Slot::RESOLVE(slot, &SHARED_{library}, symbol)
    }}
    #[inline]
    fn answer(self) -> {ty} {{ status_{library}() }}
}}"
    )
}

/// A function without parameters that gives what the call gives when it cannot be made.
fn fallback(
    fallback: &Fallback,
    signature: &Signature,
    library: usize,
    codes: Option<&Status>,
) -> String {
    let last = signature.parameters.last().map_or("", |last| &last.name);
    let status = format!("status_{library}()");
    let text =
        |explains| codes.map(|it| text(signature, library, it, explains)).unwrap_or_default();
    let body = match fallback {
        Fallback::Status => return format!("status_{library}"),
        Fallback::Reason => format!("SHARED_{library}.explanation().as_ptr()"),
        Fallback::Nothing => return "|| {}".to_owned(),
        Fallback::Abort => "std::process::abort()".to_owned(),
        Fallback::Answer(Answer::Value(value)) => value.replace("{}", &status),
        Fallback::Answer(Answer::NoneCounted) => {
            let named = signature.parameters.iter().find(|it| it.name.ends_with("_count"));
            let count = named.map_or(last, |it| &it.name);
            format!("if !{count}.is_null() {{ *{count} = 0 }}\n{status}")
        }
        Fallback::Answer(Answer::NullWithStatus) => {
            format!("if !{last}.is_null() {{ *{last} = {status} }}\ncore::ptr::null_mut()")
        }
        Fallback::Answer(Answer::StatusName) => text(false),
        Fallback::Answer(Answer::StatusText) => text(true),
    };
    format!("move || {{\n{}\n}}", indented(&body))
}

/// Gives the text for the status in the first parameter.
fn text(signature: &Signature, library: usize, status: &Status, explains: bool) -> String {
    let Status { success, no_library, .. } = status;
    let name = |field: Option<&Field>| field.map(|it| it.name.clone()).unwrap_or_default();
    let (code, last) = (name(signature.parameters.first()), name(signature.parameters.last()));
    let mut text = format!("status_name_{library}({code} as _)");
    if explains {
        text = format!(
            "match {code} == {no_library} && !SHARED_{library}.is_loaded() {{
    true => Some(SHARED_{library}.explanation()),
    false => {text},
}}"
        );
    }
    let pointer = "known_text.unwrap_or(c\"unrecognized error code\").as_ptr()";
    if signature.returns.is_c_string() {
        return format!("let known_text = {text};\n{pointer}");
    }
    // Callers read the text only after a success.
    format!(
        "let known_text = {text};
if {last}.is_null() {{ return status_{library}() }}
*{last} = {pointer};
if known_text.is_some() && !SHARED_{library}.is_loaded() {{ {success} }} else {{ status_{library}() }}"
    )
}
