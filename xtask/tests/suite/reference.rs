//! The pages that rustdoc makes, built as docs.rs builds them.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial};
use xtask::import::store::Store;
use xtask::model::item::Kind;
use xtask::scratch::{self, Scratch};
use xtask::table::apis;
use xtask::{checkout, process, tests};

pub fn trials() -> Vec<Trial> {
    tests![every_name_has_a_page_that_tells_what_it_needs]
}

fn every_name_has_a_page_that_tells_what_it_needs() -> Outcome {
    let _lock = scratch::lock()?;
    let folder = scratch::target_dir().join("doc/gpu_sys");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let user = Scratch::new("reference").default_features(false).features(["cuda", "opencl"]);
    let user = user.env("DOCS_RS", "1").env("GPU_SYS_CUDA_VERSION", "13.0");
    let user = user.arg("--package=gpu-sys").arg("--no-deps");
    let mut cargo = user.cargo("doc")?;
    // docs.rs has a nightly toolchain. This gives its features to the one crate.
    cargo.env("RUSTC_BOOTSTRAP", "gpu_sys").env("RUSTDOCFLAGS", "--cfg docsrs");
    let log = String::from_utf8(process::output(&mut cargo)?.stderr)?;
    ensure!(!log.contains("warning"), "{log}");

    // Search finds what has a page.
    let mut pages = BTreeSet::new();
    for entry in fs::read_dir(folder.join("cuda"))? {
        pages.extend(entry?.file_name().to_string_lossy().split('.').nth(1).map(str::to_owned));
    }
    let api = apis::named("cuda").context("the driver is in the table")?;
    let mut items = Store::of(checkout()).items(api, Version::new(13, 0, 0))?;
    items.retain(|it| !matches!(it.kind, Kind::BitField { .. }) && !pages.contains(&it.name));
    ensure!(items.is_empty(), "these have no page: {items:?}");

    let read = |page: &str| -> Result<_> { Ok(fs::read_to_string(folder.join(page))?) };
    for (page, part) in [
        ("cuda/fn.cuMemAlloc.html", "<code>cuMemAlloc_v2</code>"),
        ("cuda/type.CUresult.html", "href=\"constant.CUDA_ERROR_NO_DEVICE.html\""),
        ("cuda/type.CUresult.html", ">100</td>"),
        ("cuda/fn.cuInit.html", "crate feature <code>cuda</code>"),
        ("cuda/fn.cuGreenCtxCreate.html", "<code>cuda_12040</code>"),
        ("cuda/index.html", api.reference),
        ("opencl/fn.clCreateBuffer.html", "/man/html/clCreateBuffer.html"),
    ] {
        ensure!(read(page)?.contains(part), "{page} lacks {part}");
    }
    ensure!(!read("cuda/fn.cuInit.html")?.contains(api.reference), "it links to a front page");
    Ok(())
}
