//! A library's functions: wrappers that load it, or plain declarations where it is linked.

use super::Context;
use super::calls::Shape;
use super::rulings::Ruled;
use super::shared::library_name;
use crate::fallback::{self, Fallback};
use crate::model::item::{Item, Kind};
use crate::model::types::{Field, Signature};
use crate::plan::Linkage;
use crate::table::failure::{Answer, Status};
use crate::table::library::LibrarySpec;

/// The functions of one of a module's libraries.
struct Library<'a> {
    context: Context<'a>,
    /// Its place in the API's row, which is also in the names of its private items.
    index: usize,
    spec: &'static LibrarySpec,
    /// The path of its `SharedLibrary`.
    shared: String,
    functions: Vec<(&'a Item, &'a Signature)>,
}

pub fn write(out: &mut String, context: Context, index: usize) -> Result<(), String> {
    let (module, mut functions) = (context.module, Vec::new());
    for (place, item) in module.items.iter().enumerate() {
        if let Kind::Function(signature) = &item.kind
            && context.repeated_from(place).is_none()
            && module.api.library_of(&item.name) == index
        {
            functions.push((item, signature));
        }
    }
    let shared = format!("crate::libraries::{}", library_name(module, index));
    let library = Library { context, index, spec: &module.api.libraries[index], shared, functions };
    match &module.linkage {
        Linkage::Loaded => library.wrappers(out)?,
        Linkage::Linked { import_names, .. } => library.declarations(out, import_names.get(index)),
    }
    Ok(())
}

impl Library<'_> {
    fn declarations(&self, out: &mut String, import_name: Option<&String>) {
        if let Some(name) = import_name {
            let link = format!("name = {name:?}, kind = \"raw-dylib\", modifiers = \"+verbatim\"");
            // On 32-bit x86 the default is `_name@8`, but the DLLs export plain names.
            put!(
                out,
                "#[cfg_attr(target_arch = \"x86\", link({link}, import_name_type = \"undecorated\"))]
#[cfg_attr(not(target_arch = \"x86\"), link({link}))]"
            );
        }
        put!(out, "unsafe extern \"{}\" {{", self.context.convention());
        let major = self.context.module.version.major;
        for &(item, signature) in &self.functions {
            self.context.attributes(out, item);
            if let Some(symbols) = &self.spec.symbol_per_minor
                && symbols.linked_in == major
                && !symbols.plain.contains(&item.name.as_str())
            {
                put!(out, "#[link_name = \"__{}_{major}_0\"]", item.name);
            }
            *out += &format!("pub fn {}", item.name);
            self.context.writer(out).signature(signature);
            put!(out, ";");
        }
        put!(out, "}}");
    }

    /// Each wrapper is `#[inline]`, so one that nobody calls costs no code generation. The bodies
    /// are kept short, because checking them is most of what a module costs to compile.
    fn wrappers(&self, out: &mut String) -> Result<(), String> {
        let Self { context, index: library, spec, shared, functions } = self;
        self.functions_type(out);
        let convention = context.convention();
        for (slot, &(item, signature)) in functions.iter().enumerate() {
            let (name, arity) = (&item.name, signature.parameters.len());
            let is_ruled = context.module.rulings.list.iter().any(|it| it.symbol == *name);
            context.attributes(out, item);
            *out += &format!("#[inline] pub unsafe extern \"{convention}\" fn {name}");
            context.writer(out).signature(signature);
            *out += " {\n";
            let kind = fallback::of(spec, name, signature)?;
            let fallback = &self.fallback(&kind, signature);
            let symbol = if is_ruled {
                Ruled { context: *context, spec, shared, name, signature, fallback }.write(out)
            } else {
                format!("c\"{name}\"")
            };
            *out += &context.calls.borrow_mut().name(Shape { convention, arity, is_ruled });
            *out += "(";
            for parameter in &signature.parameters {
                *out += &parameter.name;
                *out += ", ";
            }
            match kind {
                // Checking a closure takes longer than checking the rest of the wrapper.
                Fallback::Status => put!(out, "{slot}, {symbol}, Functions_{library}) }}"),
                _ => put!(out, "{slot}, {symbol}, Answering(Functions_{library}, {fallback})) }}"),
            }
        }
        Ok(())
    }

    /// Defines the slots, `status_N` and the type that implements `loader::Functions`.
    fn functions_type(&self, out: &mut String) {
        let Self { index: library, spec, shared, functions, .. } = self;
        let count = functions.len();
        let (ty, status) = match &spec.status {
            Some(Status { ty, no_library, no_function, .. }) => (
                *ty,
                format!("if {shared}.is_loaded() {{ {no_function} }} else {{ {no_library} }}"),
            ),
            None => ("()", String::new()),
        };
        put!(
            out,
            "static SLOTS_{library}: [crate::loader::Slot; {count}] = [const {{ crate::loader::Slot::new() }}; {count}];
#[cold] fn status_{library}() -> {ty} {{ {status} }}
struct Functions_{library};
impl crate::loader::Functions for Functions_{library} {{
type Answer = {ty};
#[inline(always)] fn slots() -> &'static [crate::loader::Slot] {{ &SLOTS_{library} }}
#[inline] fn library() -> &'static crate::loader::SharedLibrary {{ &{shared} }}
#[inline] fn answer(self) -> {ty} {{ status_{library}() }} }}"
        );
    }

    /// A function without parameters that gives what the call gives when it cannot be made.
    fn fallback(&self, fallback: &Fallback, signature: &Signature) -> String {
        let Self { index: library, shared, .. } = self;
        let last = signature.parameters.last().map_or("", |last| &last.name);
        let status = || format!("status_{library}()");
        let body = match fallback {
            Fallback::Status => return format!("status_{library}"),
            Fallback::Reason => format!("{shared}.explanation().as_ptr()"),
            Fallback::Nothing => String::new(),
            Fallback::Abort => "std::process::abort()".to_owned(),
            Fallback::Answer(Answer::Value(value)) => value.replace("{}", &status()),
            Fallback::Answer(Answer::NoneCounted) => {
                let named = signature.parameters.iter().find(|it| it.name.ends_with("_count"));
                let count = named.map_or(last, |it| &it.name);
                format!("if !{count}.is_null() {{ *{count} = 0 }} {}", status())
            }
            Fallback::Answer(Answer::NullWithStatus) => {
                format!("if !{last}.is_null() {{ *{last} = {} }} core::ptr::null_mut()", status())
            }
            Fallback::Answer(Answer::StatusName) => self.text(signature, false),
            Fallback::Answer(Answer::StatusText) => self.text(signature, true),
        };
        format!("move || {{ {body} }}")
    }

    /// Gives the text for the status in the first parameter.
    fn text(&self, signature: &Signature, explains: bool) -> String {
        let Self { index: library, spec, shared, .. } = self;
        let name = |field: Option<&Field>| field.map(|it| it.name.clone()).unwrap_or_default();
        let (code, last) = (name(signature.parameters.first()), name(signature.parameters.last()));
        let Some(Status { success, no_library, .. }) = &spec.status else { return String::new() };
        let mut text = format!("status_name_{library}({code} as _)");
        if explains {
            text = format!(
                "if {code} == {no_library} && !{shared}.is_loaded() {{ Some({shared}.explanation()) }} else {{ {text} }}"
            );
        }
        let pointer = "known_text.unwrap_or(c\"unrecognized error code\").as_ptr()";
        if signature.returns.is_c_string() {
            return format!("let known_text = {text}; {pointer}");
        }
        // Callers read the text only after a success.
        format!(
            "let known_text = {text}; if {last}.is_null() {{ return status_{library}() }} *{last} = {pointer};
if known_text.is_some() && !{shared}.is_loaded() {{ {success} }} else {{ status_{library}() }}"
        )
    }
}
