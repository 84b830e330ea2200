//! All that cudarc's `sys` modules have for CUDA 13.0 is here too, and means the same.

mod items;

use super::comparison::subject;
use super::spelling::Declarations;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use xtask::discovery::file_names::wildcard;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial};
use xtask::import::store::Store;
use xtask::model::item::{Item, Kind, Layout};
use xtask::model::types::Type;
use xtask::table::apis;
use xtask::{checkout, fetch, trial};

const FEATURES: [&str; 4] = ["cuda-13000", "cudnn-09021", "nccl-02028", "cutensor-02006"];
const VERSIONS: [(&str, Version); 4] = [
    ("cuda", Version::new(13, 0, 0)),
    ("cudnn", Version::new(9, 21, 0)),
    ("nccl", Version::new(2, 28, 0)),
    ("cutensor", Version::new(2, 6, 0)),
];
const DIFFERENCES: &str = include_str!("differences.txt");

const MODULES: &str = "driver runtime nvrtc cublas cublaslt cudnn cufft cufile cupti curand \
    cusolver cusolvermg cusparse cutensor nccl nvtx";

pub fn trials() -> Vec<Trial> {
    MODULES.split_whitespace().map(|module| trial!(module, move || agrees(module))).collect()
}

fn agrees(module: &str) -> Outcome {
    let folder = fetch::cached("cudarc")?.root().join("src");
    let read = |module| {
        items::read(&fs::read_to_string(folder.join(module).join("sys/mod.rs"))?, &FEATURES)
    };
    // Only this module takes types from its others.
    let taken =
        if module == "cupti" { [read("runtime")?, read("driver")?].concat() } else { Vec::new() };
    let declared = read(module)?;
    let theirs = Declarations::new([&taken[..], &declared].concat());
    let ours = Declarations::new(shipped(match module {
        "driver" => "cuda",
        "runtime" => "cudart",
        same => same,
    })?);

    let (mut counts, mut differences) = (BTreeMap::<_, usize>::new(), Vec::new());
    for their in &declared {
        *counts.entry(subject(their)).or_default() += 1;
        let our = ours.get(&our_name(their)).map(|our| meaning(&ours, our));
        let (name, their) = (&their.name, meaning(&theirs, their));
        if our.as_ref() != Some(&their) {
            differences.push((name, format!("ours: {our:?}\n    theirs: {their:?}")));
        }
    }
    ensure!(counts.contains_key("functions"), "nothing was read");

    let rows = DIFFERENCES.lines().filter_map(|row| row.strip_prefix(module)?.strip_prefix(' '));
    let recorded: Vec<_> = rows.flat_map(str::split_whitespace).collect();
    let covers = |pattern: &str, name: &str| wildcard(pattern, name).is_some();
    let mut faults = Vec::new();
    for (name, how) in differences.iter().filter(|it| !recorded.iter().any(|p| covers(p, it.0))) {
        faults.push(format!("{name}: {how}"));
    }
    for pattern in recorded.iter().filter(|p| !differences.iter().any(|it| covers(p, it.0))) {
        faults.push(format!("{pattern}: is in differences.txt, and does not differ"));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{module}: {counts:?}, of which {} differ for a recorded reason", differences.len());
    Ok(())
}

/// What a program can name in the API's module. Of two items with one name, the later counts.
fn shipped(name: &str) -> Result<Vec<Item>> {
    let api = apis::named(name).with_context(|| format!("the table has no {name}"))?;
    let version = VERSIONS.iter().find(|it| it.0 == api.line().name).context("no version")?.1;
    let (mut items, own): (Vec<_>, Vec<_>) =
        Store::of(checkout()).items(api, version)?.into_iter().partition(|item| item.borrowed);
    for needed in api.needs {
        items.extend(shipped(needed)?);
    }
    items.extend(own);
    Ok(items)
}

/// cudarc has the sizes of CUPTI's structs in enums of its own, and drops their prefix.
fn our_name(their: &Item) -> String {
    let is_size = matches!(&their.kind, Kind::Constant { ty: Type::Named(ty), .. } if ty.ends_with("_STRUCT_SIZES"));
    if is_size { format!("CUpti_{}", their.name) } else { their.name.clone() }
}

/// An item without what two generators choose differently: the spelling of types, the types of
/// macros, the names of parameters, and any `repr` that gcc shows to have no effect.
fn meaning(all: &Declarations, item: &Item) -> String {
    let leaf = |name: &str| {
        let same = match name {
            "c_schar" => "i8",
            "c_uchar" => "u8",
            "c_short" => "i16",
            "c_ushort" => "u16",
            "c_int" => "i32",
            "c_uint" => "u32",
            "c_long" | "c_longlong" => "i64",
            "c_ulong" | "c_ulonglong" => "u64",
            "_IO_FILE" => "FILE",
            other => other,
        };
        same.to_owned()
    };
    match &item.kind {
        Kind::Function(signature) => all.signature(signature, &leaf).to_string(),
        Kind::Type(ty) => all.resolve(ty, &leaf).to_string(),
        Kind::Enumerator { value, .. } | Kind::Constant { value, .. } => match all.get(value) {
            Some(first) => meaning(all, first),
            None => value.clone(),
        },
        Kind::Record { is_union, layout, fields } => {
            let alignment = if let Layout::Aligned(bytes @ 16..) = layout { *bytes } else { 0 };
            format!("{is_union} {alignment} {:?}", all.fields(fields, &leaf))
        }
        Kind::BitField { ty, offset, width, .. } => format!("{} {offset} {width}", leaf(ty)),
        other => format!("{other:?}"),
    }
}
