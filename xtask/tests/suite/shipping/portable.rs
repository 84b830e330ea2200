//! The portable modules against the headers and the libraries of their spans.

use super::without_sdk;
use crate::modules;
use anyhow::{Context, Error, Result, anyhow, ensure};
use std::collections::HashMap;
use std::fs;
use std::sync::LazyLock;
use xtask::abi::portable::Description;
use xtask::abi::{Bindings, Platform, Subject};
use xtask::build::releases;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial, skip};
use xtask::import::headers::{Headers, has_own_pins};
use xtask::import::store::Store;
use xtask::model::item::{Item, Kind};
use xtask::model::rulings::{Action, Ruling};
use xtask::rulings::decisions::Decisions;
use xtask::rulings::{self, Catalogs};
use xtask::table::api::Api;
use xtask::table::apis::{self, apis};
use xtask::table::spans::{SPANS, Span};
use xtask::{checkout, fetch, process, tests};

pub fn trials() -> Vec<Trial> {
    tests![
        hold_nine_tenths_of_the_functions,
        gcc_agrees_on_the_toolkits,
        gcc_agrees_on_the_libraries,
        one_program_reaches_every_function_of_each_real_library,
    ]
}

struct Portable {
    loads: Vec<(u32, Version)>,
    items: Vec<Item>,
    rulings: Vec<Ruling>,
}

/// The items are the shipped ones, and the rest is what the import derives.
fn portable(api: &Api) -> Result<Option<Portable>> {
    type Facts = (Vec<(u32, Version)>, Vec<Ruling>);
    static DERIVED: LazyLock<Result<HashMap<&str, Facts>>> = LazyLock::new(|| {
        let store = Store::of(checkout());
        let catalogs = Catalogs::read(&store)?;
        let histories = catalogs.histories();
        let all = rulings::derive(checkout(), &store, &histories)?;
        let common = all.iter().filter_map(|it| Some((it.history.api.name, it.common.as_ref()?)));
        Ok(common.map(|(name, it)| (name, (it.portable().loads, it.rulings()))).collect())
    });
    let facts = DERIVED.as_ref().map_err(|error| anyhow!("{error:?}"))?.get(api.name).cloned();
    let items = Store::of(checkout()).shipped.portable_items(api).map_err(Error::msg)?;
    Ok(facts.map(|(loads, rulings)| Portable { loads, items, rulings }))
}

fn functions(items: &[Item]) -> Vec<&str> {
    items.iter().filter(|it| matches!(it.kind, Kind::Function(_))).map(|it| &*it.name).collect()
}

fn hold_nine_tenths_of_the_functions() -> Outcome {
    for api in ["hip", "cuda", "cudart"].into_iter().filter_map(apis::named) {
        let Portable { loads, items, .. } = portable(api)?.context("no portable module")?;
        let all = functions(&Store::of(checkout()).items(api, loads[0].1)?).len();
        let kept = functions(&items).len();
        println!("{}: {kept} of the {all} functions of {}", api.name, loads[0].1);
        assert!(10 * kept >= 9 * all, "{}: {kept} of {all}", api.name);
    }
    Ok(())
}

fn gcc_agrees_on_the_toolkits() -> Outcome {
    gcc_agrees(apis().filter(|api| !has_own_pins(api)).collect())
}

fn gcc_agrees_on_the_libraries() -> Outcome {
    if !xtask::run::is_heavy() {
        skip("needs `cargo xtask test --heavy`")?;
    }
    gcc_agrees(apis().filter(|api| has_own_pins(api)).collect())
}

fn gcc_agrees(apis: Vec<&'static Api>) -> Outcome {
    let mut parts = Vec::new();
    for api in apis {
        parts.extend(portable(api)?.map(|portable| (api, portable)));
    }
    let features = parts.iter().map(|(api, _)| api.name).chain(["hip_portable", "cuda_portable"]);
    let bindings = Bindings::build(
        without_sdk("portable", &Vec::from_iter(features), "fn main() {}"),
        Platform::Host,
    )?;
    let (mut faults, mut unavailable) = (String::new(), Ok(()));
    let decisions = Decisions::read(checkout())?;
    for (api, Portable { loads, items, rulings }) in parts {
        let span = SPANS.iter().find(|it| it.toolkit == api.line().vendor.toolkit);
        let module = api.path_in(&span.map(Span::feature).context("no span")?);
        let description = Description::of(&bindings, &module, &items)?;
        let of_api = modules::from_headers().iter().filter(|it| it.api.name == api.name);
        let mut versions =
            of_api.map(|it| it.version).skip_while(|&it| it != loads[0].1).peekable();
        ensure!(versions.peek().is_some(), "`{module}` starts with a release that has no headers");
        for version in versions {
            let headers = match Headers::pinned_for(api, version) {
                Ok(headers) => headers,
                Err(error) => {
                    unavailable = Err(error);
                    continue;
                }
            };
            let declared = Store::of(checkout()).items(api, version)?;
            let declared = functions(&declared);
            let symbol = |name: &str| {
                let mut others = rulings.iter().filter(|it| it.symbol == name);
                match others.next().map(|it| &it.action) {
                    _ if declared.contains(&name) => Some(name.to_owned()),
                    Some(Action::Instead { symbol, .. }) => Some(symbol.clone()),
                    // A driver keeps the symbols that its headers no longer declare.
                    _ => (!api.libraries[0].from_system).then(|| name.to_owned()),
                }
            };
            let shipped = releases::shipped(api.line());
            let later = shipped.iter().skip_while(|&&it| it != version).skip(1);
            let is_ahead = |since: &str| later.clone().any(|it| it.to_string() == since);
            let ahead = decisions.grown.iter().filter(|it| is_ahead(&it.since));
            let not_yet_grown = Vec::from_iter(ahead.flat_map(|it| &it.names).map(String::as_str));
            let (counts, mismatches) =
                description.check(&Subject::selected(api, &headers), &symbol, &not_yet_grown)?;
            println!("{module} on {version}: {counts:?}, {} mismatches", mismatches.len());
            ensure!(counts.functions > 0, "nothing of `{module}` was checked");
            faults.extend(mismatches.iter().map(|it| format!("{module} on {version}: {it:?}\n")));
        }
    }
    ensure!(faults.is_empty(), "{faults}");
    unavailable
}

/// Some functions are declared and not exported, which the library's own bindings cannot help either.
fn one_program_reaches_every_function_of_each_real_library() -> Outcome {
    let main = "use gpu_sys::*;
fn main() {
    let library = if std::env::args().nth(1).unwrap() == \"hip\" { &hip_portable::LIBRARY } else { &cuda_portable::cudart::LIBRARY };
    println!(\"{}\", library.load().unwrap().path().display());
    for name in std::env::args().skip(2).filter(|name| !library.has(name)) { println!(\"{name}\") }
}";
    let program =
        without_sdk("reaches", &["hip_portable", "cuda_portable", "cudart"], main).build()?;
    let lacking = fs::read_to_string(checkout().join("xtask/tests/suite/abi/lacking.txt"))?;
    for source in
        ["hip-6.3", "hip-6.4", "hip-7.2", "cuda-12.0", "cuda-12.9", "cuda-13.0", "cuda-13.5"]
    {
        let name = if source.starts_with("hip") { "hip" } else { "cudart" };
        let items = portable(apis::named(name).unwrap())?.context("no portable module")?.items;
        let sdk = fetch::cached(source)?;
        let said =
            process::stdout(sdk.command(&program.executable).arg(name).args(functions(&items)))?;
        let (path, missing) = said.split_once('\n').unwrap_or((&said, ""));
        assert!(path.contains(source), "{path} is not of {source}");
        let is_known = |name: &&str| {
            lacking
                .split_whitespace()
                .any(|it| xtask::discovery::file_names::wildcard(it, name).is_some())
        };
        let missing: Vec<_> = missing.lines().filter(|it| !is_known(it)).collect();
        assert!(missing.is_empty(), "{source} lacks {missing:?}");
    }
    Ok(())
}
