//! Reads a `sys` module of cudarc as items.

use anyhow::{Result, anyhow};
use quote::ToTokens;
use xtask::headers::bindgen_items::convert;
use xtask::model::item::{Item, Kind};
use xtask::model::types::Type;

/// What `source` declares in public with these features on.
pub fn read(source: &str, features: &[&str]) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    for item in syn::parse_file(source)?.items {
        if attributes(&item).iter().all(|attribute| is_on(attribute, features)) {
            add(&item, &mut items)?;
        }
    }
    Ok(items)
}

fn add(item: &syn::Item, items: &mut Vec<Item>) -> Result<()> {
    let constant = |name: &syn::Ident, ty: &dyn ToTokens, value: &syn::Expr| {
        // A second name of an enumerator is `Enum::FIRST`, and one of a set of flags `Flags(1)`.
        let value = text(value).rsplit("::").next().unwrap_or_default().to_owned();
        let value = value.rsplit('(').next().unwrap_or_default().trim_end_matches(')').to_owned();
        Item::new(&name.to_string(), Kind::Enumerator { ty: text(ty), value })
    };
    match item {
        syn::Item::Enum(it) => {
            let is_signed = it.attrs.iter().any(|attribute| text(attribute) == "#[repr(i32)]");
            let integer = if is_signed { "c_int" } else { "c_uint" };
            items.push(Item::new(&it.ident.to_string(), Kind::Enum(integer.to_owned())));
            for variant in &it.variants {
                let values = variant.discriminant.iter();
                items.extend(values.map(|(_, value)| constant(&variant.ident, &it.ident, value)));
            }
        }
        syn::Item::Struct(it) if matches!(it.fields, syn::Fields::Unnamed(_)) => {
            let field = it.fields.iter().map(|field| text(&field.ty)).collect::<String>();
            let integer = field.rsplit("::").next().unwrap_or_default();
            items.extend(
                it.generics
                    .params
                    .is_empty()
                    .then(|| Item::new(&it.ident.to_string(), Kind::Enum(integer.to_owned()))),
            );
        }
        // bindgen's form for a union whose members it does not know to be `Copy`.
        syn::Item::Struct(it) if text(&it.fields).contains("__BindgenUnionField<") => {
            let mut members = String::new();
            for field in &it.fields {
                if let Some(ty) = text(&field.ty).strip_prefix("__BindgenUnionField<") {
                    let ty = ty
                        .trim_end_matches('>')
                        .replace("*mut", "*mut ")
                        .replace("*const", "*const ");
                    members += &format!("{}: {ty}, ", text(&field.ident));
                }
            }
            add(&syn::parse_str(&format!("union {} {{ {members} }}", it.ident))?, items)?;
        }
        // The others are its own, for opening the library.
        syn::Item::Fn(it)
            if text(&it.vis) == "pub" && !it.sig.ident.to_string().contains("culib") =>
        {
            let declaration = format!("extern \"C\" {{ {}; }}", it.sig.to_token_stream());
            convert(&syn::parse_str(&declaration)?, items).map_err(|error| anyhow!(error))?;
        }
        _ => {
            if let syn::Item::Impl(it) = item {
                for member in &it.items {
                    if let syn::ImplItem::Const(member) = member {
                        items.push(constant(&member.ident, &it.self_ty, &member.expr));
                    }
                }
            }
            if let syn::Item::Const(syn::ItemConst { ident, expr, .. }) = item
                && let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::ByteStr(bytes), .. }) = &**expr
            {
                let value = format!(
                    "c\"{}\"",
                    bytes.value().split_last().map_or(&[][..], |it| it.1).escape_ascii()
                );
                items.push(Item::new(&ident.to_string(), Kind::Constant { ty: Type::Text, value }));
                return Ok(());
            }
            convert(item, items).map_err(|error| anyhow!(error))?;
        }
    }
    Ok(())
}

/// Its conditions are all of the form `any(feature = "a", ...)`.
fn is_on(attribute: &syn::Attribute, features: &[&str]) -> bool {
    !attribute.path().is_ident("cfg") || text(attribute).split('"').any(|it| features.contains(&it))
}

fn attributes(item: &syn::Item) -> &[syn::Attribute] {
    match item {
        syn::Item::Const(it) => &it.attrs,
        syn::Item::Enum(it) => &it.attrs,
        syn::Item::Fn(it) => &it.attrs,
        syn::Item::Impl(it) => &it.attrs,
        syn::Item::Struct(it) => &it.attrs,
        syn::Item::Type(it) => &it.attrs,
        syn::Item::Union(it) => &it.attrs,
        syn::Item::Use(it) => &it.attrs,
        _ => &[],
    }
}

fn text(tokens: &dyn ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}
