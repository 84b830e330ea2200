//! A module's table of rulings, and the functions that stand in a slot where a call is translated.

use super::functions::arguments;
use super::{Module, function_head, indented, slice, version_slice, wrapped};
use crate::generator::model::rulings::{Action, Ruling};
use crate::generator::model::types::{Field, Signature};

/// Defines `RULINGS`. Where the linker binds each call, no slot can take one.
pub fn table(Module { rulings, .. }: Module) -> String {
    let list = rulings.list.iter().map(|Ruling { symbol, loaded, action, cause }| {
        let case = match action {
            Action::Refuse => format!("RefusedOn({loaded:#b})"),
            Action::Call(_) | Action::Renumber { .. } => format!("TranslatedOn({loaded:#b})"),
            Action::Instead { symbol, .. } => format!("Instead(c\"{symbol}\")"),
        };
        format!("crate::loader::Ruling {{ symbol: c\"{symbol}\", case: crate::loader::Case::{case}, cause: {cause:?} }}")
    });
    let fields = format!(
        "releases: RELEASES,\nreported: {},\nlist: if IS_LOADED {{ {} }} else {{ &[] }},",
        version_slice(&rulings.reported),
        slice(list)
    );
    let ty = "crate::loader::Rulings";
    format!("static RULINGS: {ty} = {ty} {{\n{}\n}};", indented(&fields))
}

/// A function that has rulings.
pub struct Ruled<'a> {
    pub module: Module<'a>,
    pub library: usize,
    pub name: &'a str,
    pub signature: &'a Signature,
    /// A function that gives what a refused call gives.
    pub fallback: &'a str,
}

impl Ruled<'_> {
    /// The translations, as items of the wrapper's body, and a closure that fills the slot.
    pub fn source(&self) -> (String, String) {
        let Self { module, library, name, .. } = *self;
        let (mut items, mut addresses) = (String::new(), Vec::new());
        let rulings = module.rulings.list.iter().filter(|ruling| ruling.symbol == name);
        for (index, Ruling { action, .. }) in rulings.enumerate() {
            let (symbol, body) = match action {
                Action::Refuse => {
                    addresses.push("core::ptr::null_mut()".to_owned());
                    continue;
                }
                Action::Call(function) => (name, self.written(function, "")),
                Action::Renumber { places, pairs } => (name, self.renumbered(places, pairs)),
                Action::Instead { symbol, call: Some(it) } => (&**symbol, self.written(it, "")),
                Action::Instead { symbol, call: None } => (&**symbol, self.plain_call()),
            };
            let start = format!("unsafe extern \"C\" fn translation_{index}");
            items += &format!(
                "#[inline]\n{}
    static CALLEE: Slot = Slot::new();
    let the_callee = CALLEE.get(&SHARED_{library}, c\"{symbol}\");\n{}\n}}\n",
                function_head(&start, self.signature),
                indented(&body),
            );
            addresses.push(format!("translation_{index} as *mut c_void"));
        }
        let decide = format!(
            "Slot::DECIDE(slot, &SHARED_{library}, symbol, &RULINGS, {})",
            slice(addresses)
        );
        (items, format!("|slot, symbol| {{\n{}\n}}", indented(&decide)))
    }

    fn plain_call(&self) -> String {
        let (signature, arguments) = (self.signature, arguments(self.signature));
        format!(
            "core::mem::transmute::<*mut c_void, unsafe extern \"C\" fn{signature}>(the_callee)({arguments})"
        )
    }

    /// `more` is passed before the caller's arguments.
    fn written(&self, function: &str, more: &str) -> String {
        let (api, fallback) = (self.module.api.name, self.fallback);
        let plain = |it: &Field| format!("\n    core::mem::transmute({}),", it.name);
        let arguments: String = self.signature.parameters.iter().map(plain).collect();
        format!(
            "crate::translations::{api}::{function}(\n    the_callee,{more}{arguments}\n).unwrap_or_else({fallback})"
        )
    }

    fn renumbered(&self, places: &str, pairs: &str) -> String {
        let convert = |direction: &str, value: &str| {
            format!(
                "match crate::translations::{direction}_library(NUMBERS, {value} as i64) {{
    Some(it) => it as _,
    None => return ({})(),
}}",
                self.fallback
            )
        };
        let pairs = indented(&wrapped(pairs.split_inclusive(',')));
        let mut before = format!("const NUMBERS: crate::translations::Numbers = &[\n{pairs}\n];\n");
        if places != "return" && places.starts_with(char::is_lowercase) {
            return before + &self.written(places, "\n    NUMBERS,");
        }
        let (mut after, mut result) = (String::new(), "the_result".to_owned());
        for place in places.split(',') {
            let index = place.trim_start_matches('*').parse::<usize>().ok();
            let Some(Field { name, .. }) = index.and_then(|it| self.signature.parameters.get(it))
            else {
                result = convert("from", "the_result");
                continue;
            };
            match &self.module.api.failures[self.library].status {
                Some(status) if place.starts_with('*') => {
                    let written =
                        indented(&format!("*{name} = {};", convert("from", &format!("*{name}"))));
                    let success = status.success;
                    after += &format!(
                        "if the_result == {success} && !{name}.is_null() {{\n{written}\n}}\n"
                    );
                }
                _ => before += &format!("let {name} = {};\n", convert("to", name)),
            }
        }
        format!("{before}let the_result = {};\n{after}{result}", self.plain_call())
    }
}
