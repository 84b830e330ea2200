//! A module's table of rulings, and the functions that stand in a slot where a call is translated.

use super::{Context, version_list};
use crate::model::releases;
use crate::model::rulings::{Action, Ruling};
use crate::model::types::{Field, Signature};
use crate::plan::Module;
use crate::table::library::LibrarySpec;

/// Defines `RULINGS`.
pub fn table(out: &mut String, module: &Module) {
    let (releases, reported) = (releases::shipped(module.api.line()), &module.rulings.reported);
    put!(out, "static RULINGS: crate::loader::Rulings = crate::loader::Rulings {{");
    put!(
        out,
        "releases: &[{}], reported: &[{}], list: &[",
        version_list(&releases),
        version_list(reported)
    );
    for Ruling { symbol, loaded, action, cause } in &module.rulings.list {
        let case = match action {
            Action::Refuse => format!("RefusedOn({loaded})"),
            Action::Call(_) | Action::Renumber { .. } => format!("TranslatedOn({loaded})"),
            Action::Instead { symbol, .. } => format!("Instead(c\"{symbol}\")"),
        };
        put!(
            out,
            "crate::loader::Ruling {{ symbol: c\"{symbol}\", case: crate::loader::Case::{case}, cause: {cause:?} }},"
        );
    }
    put!(out, "] }};");
}

/// A function that has rulings.
pub struct Ruled<'a> {
    pub context: Context<'a>,
    pub spec: &'a LibrarySpec,
    /// The path of its `SharedLibrary`.
    pub shared: &'a str,
    pub name: &'a str,
    pub signature: &'a Signature,
    /// A function that gives what a refused call gives.
    pub fallback: &'a str,
}

impl Ruled<'_> {
    /// Writes the translations, as items of the wrapper's body. Gives a closure that fills the slot.
    pub fn write(&self, out: &mut String) -> String {
        let Self { context, shared, name, .. } = self;
        let mut translations = String::new();
        for (index, Ruling { symbol, action, .. }) in context.module.rulings.list.iter().enumerate()
        {
            let (symbol, body) = match action {
                _ if symbol != name => continue,
                Action::Refuse => {
                    translations += "core::ptr::null_mut(), ";
                    continue;
                }
                Action::Call(function) => (*name, self.written(function, "")),
                Action::Renumber { places, pairs } => (*name, self.renumbered(places, pairs)),
                Action::Instead { symbol, call: Some(function) } => {
                    (&**symbol, self.written(function, ""))
                }
                Action::Instead { symbol, call: None } => (&**symbol, self.plain_call()),
            };
            *out += &format!(
                "#[inline] unsafe extern \"{}\" fn translation_{index}",
                context.convention()
            );
            context.writer(out).signature(self.signature);
            put!(out, " {{ static CALLEE: crate::loader::Slot = crate::loader::Slot::new();");
            put!(out, "let the_callee = CALLEE.get(&{shared}, c\"{symbol}\");\n{body} }}");
            translations += &format!("translation_{index} as *mut c_void, ");
        }
        format!(
            "|slot| crate::loader::Slot::DECIDE(slot, &{shared}, c\"{name}\", &RULINGS, &[{translations}])"
        )
    }

    fn plain_call(&self) -> String {
        let mut ty = format!("unsafe extern \"{}\" fn", self.context.convention());
        self.context.writer(&mut ty).signature(self.signature);
        let mut arguments = String::new();
        for parameter in &self.signature.parameters {
            arguments += &format!("{}, ", parameter.name);
        }
        format!("core::mem::transmute::<*mut c_void, {ty}>(the_callee)({arguments})")
    }

    /// `more` is passed before the caller's arguments.
    fn written(&self, function: &str, more: &str) -> String {
        let (api, fallback) = (self.context.module.api.name, self.fallback);
        let mut arguments = String::new();
        for parameter in &self.signature.parameters {
            arguments += &format!(", core::mem::transmute({})", parameter.name);
        }
        format!(
            "crate::translations::{api}::{function}(the_callee{more}{arguments}).unwrap_or_else({fallback})"
        )
    }

    fn renumbered(&self, places: &str, pairs: &str) -> String {
        let convert = |direction: &str, value: &str| {
            format!(
                "match crate::translations::{direction}_library(NUMBERS, {value} as i64) {{ Some(it) => it as _, None => return ({})() }}",
                self.fallback
            )
        };
        let mut before = format!("const NUMBERS: crate::translations::Numbers = &[{pairs}];\n");
        if places != "return" && matches!(places.as_bytes(), [b'a'..=b'z', ..]) {
            return before + &self.written(places, ", NUMBERS");
        }
        let (mut after, mut result) = (String::new(), "the_result".to_owned());
        for place in places.split(',') {
            let index = place.strip_prefix("*").unwrap_or(place).parse().unwrap_or(u32::MAX);
            let Some(Field { name, .. }) = self.signature.parameters.get(index as usize) else {
                result = convert("from", "the_result");
                continue;
            };
            match &self.spec.status {
                Some(status) if place.starts_with("*") => {
                    let (success, value) = (status.success, convert("from", &format!("*{name}")));
                    put!(
                        &mut after,
                        "if the_result == {success} && !{name}.is_null() {{ *{name} = {value} }}"
                    );
                }
                _ => put!(&mut before, "let {name} = {};", convert("to", name)),
            }
        }
        format!("{before}let the_result = {};\n{after}{result}", self.plain_call())
    }
}
