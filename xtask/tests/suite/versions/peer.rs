//! Each HIP version against `cubecl-hip-sys`, which holds bindgen's output on AMD's own headers.

use super::comparison::{Comparison, Settled, releases, shipped_hip, subject};
use super::layouts::{self, Layouts};
use super::spelling::Declarations;
use anyhow::{Result, anyhow};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial};
use xtask::headers::bindgen_items::convert;
use xtask::import::evidence::{Evidence, PEER};
use xtask::model::item::{Item, Kind, Layout};
use xtask::model::types::Type;
use xtask::table::lines::HIP;
use xtask::{fetch, process, trial};

const SETTLED: &[Settled] = &[
    ("HIP_VERSION_GITHASH", &[41134], "ours is from real headers; theirs is empty"),
    ("HIP_VERSION_GITHASH", &[43484, 53211], "ours is from Debian's headers, which leave it empty"),
    ("HIP_VERSION_GITHASH", &[51831], "ours is what AMD declares for ROCm 7.0.2, another build"),
    ("hipMemAllocationTypeUncached", &[51831], "AMD declares it for ROCm 7.0.2, a later build"),
    (
        "HIP_DEPRECATED_MSG",
        &[42131, 42133, 42134, 43482, 43483, 43484, 51831, 52802, 53211, 60850],
        "the text of a compiler warning, which is also left out of what real headers give",
    ),
];

/// The names that versions with headers show to be outside the peer's or our scope.
struct Scope {
    /// Every name that some version of ours has. The peer also holds the C library.
    ours: BTreeSet<String>,
    /// Ours by real headers, and not the peer's: it reads fewer headers, and bindgen drops casts.
    unread: BTreeSet<String>,
}

pub fn trials() -> Vec<Trial> {
    let releases = releases(&HIP).into_iter().filter(|it| Evidence::of(it).peer);
    releases.map(|it| trial!(HIP.feature(it.version), move || agrees(it.version))).collect()
}

fn agrees(version: Version) -> Outcome {
    let (ours, all) = (shipped_hip(version)?, declarations(version)?);
    let scope = scope()?;
    let is_hips = |item: &&Item| {
        let is_public = item.name.to_lowercase().contains("hip") && !item.name.starts_with('_');
        is_public || scope.ours.contains(&item.name)
    };
    let theirs = Declarations::new(all.iter().filter(is_hips).cloned().collect());
    let mut comparison = Comparison::default();
    for their in theirs.iter() {
        match ours.get(&their.name) {
            Some(our) => {
                comparison.compare(subject(their), &their.name, &spelt(our), &spelt(their))
            }
            None => comparison.differ(&their.name, "we lack it"),
        }
    }
    for name in absent(&ours, &theirs).filter(|name| !scope.unread.contains(*name)) {
        comparison.differ(name, "they lack it");
    }
    let our_layouts = layouts::ours()?;
    for (path, theirs) in &their_layouts(version, &theirs)? {
        let name = path.rsplit(':').next().unwrap_or_default();
        comparison.compare("layouts", name, our_layouts.get(path).map_or("", |it| it), theirs);
    }
    comparison.finish(version, PEER, SETTLED)
}

fn scope() -> Result<&'static Scope> {
    static SCOPE: LazyLock<Result<Scope>> = LazyLock::new(|| {
        let mut scope = Scope { ours: BTreeSet::new(), unread: BTreeSet::new() };
        for release in releases(&HIP) {
            let ours = shipped_hip(release.version)?;
            scope.ours.extend(ours.iter().map(|item| item.name.clone()));
            if release.is_from_headers() && Evidence::of(&release).peer {
                let theirs = declarations(release.version)?;
                scope.unread.extend(absent(&ours, &theirs).cloned());
            }
        }
        Ok(scope)
    });
    SCOPE.as_ref().map_err(|error| anyhow!("{error:?}"))
}

fn absent<'a>(ours: &'a Declarations, theirs: &Declarations) -> impl Iterator<Item = &'a String> {
    ours.iter().map(|item| &item.name).filter(|name| theirs.get(name).is_none())
}

fn file(version: Version) -> Result<PathBuf> {
    Ok(fetch::cached(PEER)?.root().join(format!("src/bindings/bindings_{}.rs", version.patch)))
}

fn declarations(version: Version) -> Result<Declarations> {
    let mut items = Vec::new();
    for item in &syn::parse_file(&fs::read_to_string(file(version)?)?)?.items {
        items.extend(string_constant(item));
        // Strings and some of the C library have no form there. An item of HIP that had none
        // would show as one that they lack.
        convert(item, &mut items).unwrap_or_default();
    }
    // An enumerator has its enum's name in front.
    for item in &mut items {
        if let Kind::Constant { ty, .. } = &item.kind
            && let Some(name) = item.name.strip_prefix(&format!("{ty}_"))
        {
            item.name = name.to_owned();
        }
    }
    Ok(Declarations::new(items))
}

fn string_constant(item: &syn::Item) -> Option<Item> {
    let syn::Item::Const(constant) = item else { return None };
    let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::ByteStr(text), .. }) = &*constant.expr else {
        return None;
    };
    let value = format!("c\"{}\"", text.value().strip_suffix(b"\0")?.escape_ascii());
    Some(Item::new(&constant.ident.to_string(), Kind::Constant { ty: Type::Text, value }))
}

/// An item without what the two generators choose differently: constants' types and `align`.
fn spelt(item: &Item) -> String {
    let kind = match item.kind.clone() {
        Kind::Enumerator { value, .. } | Kind::Constant { value, .. } => return value,
        Kind::Enum(integer) => Kind::Type(Type::Named(integer)),
        Kind::Record { is_union, fields, .. } => {
            Kind::Record { is_union, layout: Layout::Natural, fields }
        }
        kind => kind,
    };
    Item::new(&item.name, kind).to_string()
}

fn their_layouts(version: Version, theirs: &Declarations) -> Result<Layouts> {
    let (folder, module) = (tempfile::tempdir()?, HIP.feature(version));
    let declaration = format!("#[path = {:?}] mod {module};", file(version)?);
    let source = layouts::program(&declaration, &layouts::table(&module, theirs));
    fs::write(folder.path().join("main.rs"), source)?;
    let mut rustc = process::clean("rustc");
    rustc.args(["--edition=2021", "--cap-lints=allow", "main.rs", "-o"]);
    process::output(rustc.arg(folder.path().join("main")).current_dir(&folder))?;
    layouts::run(&mut Command::new(folder.path().join("main")))
}
