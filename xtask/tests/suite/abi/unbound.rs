//! Each C function that a real library exports is in some module, or has a recorded reason.

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSymbol, SymbolKind};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;
use xtask::discovery::file_names::{bare_name, wildcard};
use xtask::discovery::target::Os;
use xtask::fetch::{self, library};
use xtask::harness::{Outcome, Trial, skip};
use xtask::import::headers::has_own_pins;
use xtask::import::store::Store;
use xtask::model::item::Kind;
use xtask::table::api::Api;
use xtask::table::apis::apis;
use xtask::table::lines::{CUDA, HIP};
use xtask::{checkout, process, trial};

const SYSTEM: &str = "system";
const STUB: &str = "driver-stub-13.2";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for api in apis() {
        for source in sources(api) {
            let name = format!("{}_binds_the_exports_of_{source}", api.name);
            trials.push(trial!(name, move || binds_the_exports(api, source)));
        }
    }
    trials
}

/// Where the API's real libraries are.
fn sources(api: &Api) -> Vec<&'static str> {
    match (api.line(), api.libraries[0].from_system) {
        _ if has_own_pins(api) => library::loadable(api.name).iter().map(|it| it.source).collect(),
        (line, true) if line == &CUDA => vec![STUB, SYSTEM],
        (line, _) if line == &CUDA => vec!["cuda-12.0", "cuda-12.9", "cuda-13.0", "cuda-13.5"],
        (line, _) if line == &HIP => vec![SYSTEM, "hip-6.3", "hip-6.4", "hip-7.2"],
        _ => vec![SYSTEM, "pocl-7.1"],
    }
}

fn files(api: &Api, source: &str) -> Result<BTreeSet<PathBuf>> {
    let folders = match source {
        SYSTEM => vec!["/usr/lib/x86_64-linux-gnu".into()],
        _ => {
            let fetched = fetch::cached(source)?;
            let others = ["cuda_nvcc/nvvm/lib64", "targets/x86_64-linux/lib/stubs"];
            [fetched.library_folders(), others.map(|it| fetched.root().join(it)).into()].concat()
        }
    };
    let mut files = Vec::new();
    for spec in api.libraries {
        files.extend(spec.files_of_any_major(Os::Linux, &folders));
        let stub = bare_name(spec.files[0].pattern);
        files.extend(folders.iter().filter_map(|folder| Some(folder.join(stub?))));
    }
    Ok(files.iter().filter_map(|file| file.canonicalize().ok()).collect())
}

/// The names in every version of every API: those of functions, and those that lead to others.
static NAMES: LazyLock<[BTreeSet<String>; 2]> = LazyLock::new(|| {
    let [mut functions, mut renames] = [const { BTreeSet::new() }; 2];
    for api in apis() {
        for (_, item) in Store::of(checkout()).all_items(api).expect("it is readable") {
            match item.kind {
                Kind::Function(_) => functions.insert(item.name),
                Kind::Rename(_) => renames.insert(item.name),
                _ => false,
            };
        }
    }
    [functions, renames]
});

/// Those of `names` that a header of the release mentions. It is an error if there are none.
fn in_headers(api: &Api, source: &str, names: &BTreeSet<String>) -> Result<BTreeSet<String>> {
    let with_headers = match source {
        _ if has_own_pins(api) => source,
        SYSTEM if api.line() == &HIP => "hip-5.2",
        // conda-forge has no headers for it.
        "hip-6.3" => "hip-6.4",
        SYSTEM | STUB if api.line() == &CUDA => "cuda-13.5",
        SYSTEM => "opencl-2025.07",
        _ => source,
    };
    let folder = fetch::cached(with_headers)?.dir().to_owned();
    let mut grep = process::clean("grep");
    grep.args(["-rhowF", "--include=*.h", "--exclude-dir=cccl", "-f"]);
    let list = tempfile::NamedTempFile::new()?;
    fs::write(&list, names.iter().flat_map(|name| [name, "\n"]).collect::<String>())?;
    Ok(process::stdout(grep.arg(list.path()).arg(folder))?.lines().map(str::to_owned).collect())
}

fn has_reason(api: &Api, name: &str) -> bool {
    let rows = include_str!("unbound.txt").lines().filter_map(|row| row.split_once(' '));
    let mut rows = rows.filter(|(owner, _)| wildcard(owner, api.name).is_some());
    rows.any(|(_, patterns)| patterns.split(' ').any(|it| wildcard(it, name).is_some()))
}

fn binds_the_exports(api: &Api, source: &str) -> Outcome {
    let files = files(api, source)?;
    if files.is_empty() && source == SYSTEM {
        return skip(format!("needs {} on this machine", api.libraries[0].title));
    }
    let mut exports = BTreeSet::new();
    for file in files {
        let cache = object::ReadCache::new(fs::File::open(&file)?);
        let library = object::File::parse(&cache).with_context(|| file.display().to_string())?;
        for symbol in library.dynamic_symbols() {
            let is_function = symbol.is_definition() && symbol.kind() == SymbolKind::Text;
            // The others are C++.
            if is_function && !symbol.name()?.starts_with("_Z") {
                exports.insert(symbol.name()?.to_owned());
            }
        }
    }
    ensure!(!exports.is_empty(), "{source} has no library of `{}`", api.name);
    let [functions, renames] = &*NAMES;
    let mut unbound: Vec<_> = exports.difference(functions).map(String::as_str).collect();
    let mut counts = vec![format!("{} exports", exports.len())];
    let declared = in_headers(api, source, &exports)?;
    type Applies<'a> = &'a dyn Fn(&str) -> bool;
    let reasons: [(&str, Applies); 3] = [
        ("in no header", &|name| !declared.contains(name)),
        ("older symbols", &|name| renames.contains(name)),
        ("with a recorded reason", &|name| has_reason(api, name)),
    ];
    for (reason, applies) in reasons {
        counts.push(format!("{} {reason}", unbound.extract_if(.., |name| applies(name)).count()));
    }
    println!("{} in {source}: {}", api.name, counts.join(", "));
    ensure!(
        unbound.is_empty(),
        "unbound.txt has no reason for: {} {}",
        api.name,
        unbound.join(" ")
    );
    Ok(())
}
