//! Runs bindgen, and reads its output back as items.

use super::{Input, comments, utf8};
use crate::item::{Field, Item, Kind, Signature};
use bindgen::callbacks::{MacroParsingBehavior, ParseCallbacks};
use quote::ToTokens;
use syn::punctuated::Punctuated;

#[derive(Debug)]
struct NoMacros;

impl ParseCallbacks for NoMacros {
    fn will_parse_macro(&self, _: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }
}

/// Every enum comes back as a type, and every enumerator as a constant.
pub fn read(input: &Input, arguments: &[String]) -> Result<Vec<Item>, String> {
    let bindings = bindgen::builder()
        .header(utf8(&input.wrappers.join(format!("{}.h", input.api.name)))?)
        .clang_args(arguments)
        // Asking the `clang` on PATH would mix its headers with a libclang of another version.
        .detect_include_paths(false)
        // bindgen passes over static functions, and their signatures are needed.
        .clang_arg("-Dstatic=")
        .generate_inline_functions(true)
        .parse_callbacks(Box::new(NoMacros))
        .prepend_enum_name(false)
        .layout_tests(false)
        .derive_debug(false)
        .formatter(bindgen::Formatter::None)
        .generate()
        .map_err(|error| error.to_string().lines().next().unwrap_or_default().to_owned())?;
    let file = syn::parse_file(&bindings.to_string()).map_err(|error| error.to_string())?;
    let mut items = Vec::new();
    for item in &file.items {
        convert(item, &mut items)?;
    }
    Ok(items)
}

/// Adds the declarations in one item of bindgen's output.
pub fn convert(item: &syn::Item, items: &mut Vec<Item>) -> Result<(), String> {
    let mut add = |name: &syn::Ident, attributes: &[syn::Attribute], kind| {
        items.push(Item { doc: doc(attributes), ..Item::new(&name.to_string(), kind) });
    };
    match item {
        syn::Item::Type(it) => add(&it.ident, &it.attrs, Kind::Type(type_text(&it.ty)?)),
        syn::Item::Const(it) => {
            let value = it.expr.to_token_stream().to_string().replace("- ", "-");
            add(&it.ident, &it.attrs, Kind::Constant { ty: type_text(&it.ty)?, value });
        }
        // A typedef of an enum.
        syn::Item::Use(it) => {
            if let syn::UseTree::Path(path) = &it.tree
                && let syn::UseTree::Rename(rename) = &*path.tree
            {
                add(&rename.rename, &it.attrs, Kind::Type(rename.ident.to_string()));
            }
        }
        syn::Item::Struct(it) if it.generics.params.is_empty() => {
            add(&it.ident, &it.attrs, record(false, &it.attrs, it.fields.iter())?);
        }
        syn::Item::Union(it) => {
            add(&it.ident, &it.attrs, record(true, &it.attrs, it.fields.named.iter())?);
        }
        syn::Item::ForeignMod(block) => {
            for foreign in &block.items {
                if let syn::ForeignItem::Fn(it) = foreign
                    && it.sig.variadic.is_none()
                {
                    // An `__asm__` label. A call of the plain name would reach an older symbol.
                    if it.attrs.iter().any(|it| it.path().is_ident("link_name")) {
                        let name = &it.sig.ident;
                        return Err(format!(
                            "`{name}` has a symbol of another name, which this crate does not support yet"
                        ));
                    }
                    let parameters = parameters(&it.sig.inputs)?;
                    let returns = return_text(&it.sig.output)?;
                    add(&it.sig.ident, &it.attrs, Kind::Function { parameters, returns });
                }
            }
        }
        syn::Item::Impl(it) if it.trait_.is_none() && it.generics.params.is_empty() => {
            for member in &it.items {
                items.extend(bit_field(&type_text(&it.self_ty)?, member));
            }
        }
        _ => {}
    }
    Ok(())
}

fn record<'a>(
    is_union: bool,
    attributes: &[syn::Attribute],
    members: impl Iterator<Item = &'a syn::Field>,
) -> Result<Kind, String> {
    let mut fields = Vec::new();
    for member in members {
        let name = member.ident.to_token_stream().to_string();
        if name == "_unused" {
            return Ok(Kind::Opaque);
        }
        // An `align` takes the place of the empty arrays with which bindgen aligns bit-fields.
        if !name.starts_with("_bindgen_align") && !name.starts_with("_bitfield_align") {
            fields.push(Field { name, ty: type_text(&member.ty)?, doc: doc(&member.attrs) });
        }
    }
    let mut align = None;
    for attribute in attributes.iter().filter(|it| it.path().is_ident("repr")) {
        let text = attribute.meta.to_token_stream().to_string();
        if text.contains("packed") {
            return Err("a struct is packed, which this crate does not support yet".to_owned());
        }
        align = align.or(numbers(&text).next());
    }
    Ok(Kind::Record { is_union, align, fields })
}

/// Reads a getter, whose body names its storage, then its offset and its width.
fn bit_field(record: &str, member: &syn::ImplItem) -> Option<Item> {
    let syn::ImplItem::Fn(getter) = member else { return None };
    if getter.sig.inputs.len() != 1 || getter.sig.receiver().is_none() {
        return None;
    }
    let body = getter.block.to_token_stream().to_string();
    let (storage, rest) = body[body.find("_bitfield_")?..].split_once(' ')?;
    let mut numbers = numbers(rest);
    let kind = Kind::BitField {
        ty: return_text(&getter.sig.output).ok()?,
        storage: storage.to_owned(),
        offset: numbers.next()?,
        width: numbers.next()?,
    };
    Some(Item::new(&format!("{record}.{}", getter.sig.ident), kind))
}

fn numbers(tokens: &str) -> impl Iterator<Item = u32> {
    let words = tokens.split(|it: char| !it.is_alphanumeric());
    words.filter_map(|word| Some(crate::sdk::version::leading_number(word)?.0))
}

fn parameters(inputs: &Punctuated<syn::FnArg, syn::Token![,]>) -> Result<Vec<Field>, String> {
    let mut parameters = Vec::new();
    for input in inputs {
        if let syn::FnArg::Typed(input) = input {
            parameters.push(parameter(&input.pat, &input.ty)?);
        }
    }
    Ok(parameters)
}

fn parameter(name: &dyn ToTokens, ty: &syn::Type) -> Result<Field, String> {
    Ok(Field { name: name.to_token_stream().to_string(), ty: type_text(ty)?, doc: String::new() })
}

fn return_text(output: &syn::ReturnType) -> Result<String, String> {
    match output {
        syn::ReturnType::Default => Ok(String::new()),
        syn::ReturnType::Type(_, ty) => type_text(ty),
    }
}

/// A type as the catalog writes it: no paths, and none of bindgen's helper types.
fn type_text(ty: &syn::Type) -> Result<String, String> {
    let unsupported = || format!("unsupported type `{}`", ty.to_token_stream());
    match ty {
        syn::Type::Ptr(pointer) => {
            Ok(format!("*{} {}", pointer.mutability.to_token_stream(), type_text(&pointer.elem)?))
        }
        syn::Type::Array(array) => {
            let length = numbers(&array.len.to_token_stream().to_string()).next();
            Ok(format!("[{}; {}]", type_text(&array.elem)?, length.ok_or_else(unsupported)?))
        }
        syn::Type::FnPtr(function) if function.variadic.is_none() => {
            let mut parameters = Vec::new();
            for input in &function.inputs {
                let (name, _) = input.name.as_ref().ok_or_else(unsupported)?;
                parameters.push(parameter(name, &input.ty)?);
            }
            let returns = return_text(&function.output)?;
            Ok(format!("unsafe extern \"C\" fn{}", Signature(&parameters, &returns)))
        }
        syn::Type::Path(path) => {
            let last = path.path.segments.last().ok_or_else(unsupported)?;
            let syn::PathArguments::AngleBracketed(generic) = &last.arguments else {
                return Ok(last.ident.to_string());
            };
            let Some(syn::GenericArgument::Type(inner)) = generic.args.first() else {
                return Err(unsupported());
            };
            match last.ident.to_string().as_str() {
                "Option" => Ok(format!("Option<{}>", type_text(inner)?)),
                "__BindgenBitfieldUnit" => type_text(inner),
                "__IncompleteArrayField" => Ok(format!("[{}; 0]", type_text(inner)?)),
                _ => Err(unsupported()),
            }
        }
        _ => Err(unsupported()),
    }
}

fn doc(attributes: &[syn::Attribute]) -> String {
    let text = attributes.iter().find_map(|attribute| match &attribute.meta {
        syn::Meta::NameValue(syn::MetaNameValue {
            path,
            value: syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }),
            ..
        }) if path.is_ident("doc") => Some(text.value()),
        _ => None,
    });
    comments::to_markdown(&text.unwrap_or_default())
}
