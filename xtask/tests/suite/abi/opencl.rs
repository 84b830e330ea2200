//! OpenCL against other crates' names, a current driver, and headers that are out of date.

use super::{Shared, program};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use xtask::abi::Bindings;
use xtask::build::releases;
use xtask::discovery::file_names::wildcard;
use xtask::harness::{Outcome, Trial};
use xtask::import::store::Store;
use xtask::model::item::{Kind, find};
use xtask::scratch::Scratch;
use xtask::table::apis;
use xtask::{checkout, fetch, process, tests, trial};

const COMMAND_BUFFER: &str = include_str!("programs/command_buffer.rs");

pub fn trials(everything: &Shared<Bindings>) -> Vec<Trial> {
    let mut trials = tests![
        each_name_of_other_crates_exists_or_has_a_reason,
        outdated_headers_do_not_give_outdated_signatures,
    ];
    let everything = everything.clone();
    trials.push(trial!("a_command_buffer_runs_on_a_current_driver", move || {
        let pocl = fetch::cached("pocl-7.1")?;
        let (folder, program) = program(everything.get()?, COMMAND_BUFFER)?;
        let mut command = pocl.command(program);
        command.env("OCL_ICD_VENDORS", pocl.root().join("etc/OpenCL/vendors"));
        command.env("POCL_DEVICES", "basic");
        let printed = process::stdout(command.env("POCL_CACHE_DIR", folder.path()))?;
        ensure!(printed.contains("PoCL 7.1") && printed.ends_with("[0, 0, 21, 21]"), "{printed}");
        Ok(())
    }));
    trials
}

/// A crate's public names, with the value of each constant that is written as a number.
fn names_of(source: &str) -> Result<BTreeMap<String, Option<i128>>> {
    let mut names = BTreeMap::new();
    let folder = fetch::cached(source)?.root().join("src");
    let mut files = vec!["lib".to_owned()];
    while let Some(file) = files.pop() {
        for item in syn::parse_file(&fs::read_to_string(folder.join(file + ".rs"))?)?.items {
            let (visibility, name, value) = match item {
                syn::Item::Const(it) => (it.vis, it.ident, number(&it.expr)),
                syn::Item::Fn(it) => (it.vis, it.sig.ident, None),
                syn::Item::Struct(it) => (it.vis, it.ident, None),
                syn::Item::Type(it) => (it.vis, it.ident, None),
                syn::Item::Union(it) => (it.vis, it.ident, None),
                syn::Item::ForeignMod(block) => {
                    for foreign in block.items {
                        if let syn::ForeignItem::Fn(it) = foreign {
                            names.insert(it.sig.ident.to_string(), None);
                        }
                    }
                    continue;
                }
                syn::Item::Mod(it) if it.content.is_none() => {
                    files.push(it.ident.to_string());
                    continue;
                }
                _ => continue,
            };
            if matches!(visibility, syn::Visibility::Public(_)) {
                names.insert(name.to_string(), value);
            }
        }
    }
    Ok(names)
}

fn number(expression: &syn::Expr) -> Option<i128> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(it), .. }) => it.base10_parse().ok(),
        _ => None,
    }
}

fn each_name_of_other_crates_exists_or_has_a_reason() -> Outcome {
    let api = apis::named("opencl").context("OpenCL is in the table")?;
    let newest = releases::shipped(api.line()).pop().context("OpenCL is shipped")?;
    let ours = Store::of(checkout()).items(api, newest)?;
    let lines = include_str!("opencl_names.txt").lines().filter(|line| !line.starts_with('#'));
    let recorded: BTreeSet<_> = lines.flat_map(str::split_whitespace).collect();
    let (mut stale, mut faults) = (recorded.clone(), Vec::new());
    for source in ["opencl-sys", "cl-sys"] {
        let (theirs, mut pointer_types, mut with_reason) = (names_of(source)?, 0, 0);
        for (name, value) in &theirs {
            let agrees = match (find(&ours, name).map(|item| &item.kind), value) {
                (Some(Kind::Constant { value: our, .. }), Some(their)) => *our == their.to_string(),
                (ours, _) => ours.is_some(),
            };
            if agrees {
                continue;
            }
            // No loader exports an extension's function.
            if find(&ours, &format!("{name}_fn")).is_some() {
                pointer_types += 1;
            } else if let Some(pattern) = recorded.iter().find(|it| wildcard(it, name).is_some()) {
                stale.remove(pattern);
                with_reason += 1;
            } else {
                faults.push(format!("{source}: {name}"));
            }
        }
        let count = theirs.len();
        println!("{source}: {count} names; {pointer_types} as `_fn`, {with_reason} with a reason");
    }
    ensure!(faults.is_empty(), "absent or of another value, with no reason: {faults:?}");
    ensure!(stale.is_empty(), "opencl_names.txt need not list {stale:?}");
    Ok(())
}

/// The headers of 2023 have one parameter fewer in each function that records a command.
fn outdated_headers_do_not_give_outdated_signatures() -> Outcome {
    let user = Scratch::new("outdated").default_features(false).features(["opencl", "bindgen"]);
    let report = user.sdk(&fetch::cached("opencl-3.0")?).main(COMMAND_BUFFER).check()?;
    ensure!(report.warnings.is_empty(), "{:?}", report.warnings);
    Ok(())
}
