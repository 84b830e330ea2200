//! The newest CUDA bindings on drivers that lack the symbols which their names lead to.

use super::without_sdk;
use anyhow::Result;
use std::fs;
use xtask::compare::layout::Shape;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, Trial, skip};
use xtask::import::store::Store;
use xtask::model::declarations::Declarations;
use xtask::model::item::{Item, Kind, find};
use xtask::scratch::stand_in;
use xtask::table::apis;
use xtask::{checkout, process, tests};

const DRIVER: &str = "libcuda.so.1";

pub fn trials() -> Vec<Trial> {
    tests![older_symbols_get_the_arguments_in_their_places, graph_runs_on_a_gpu_behind_a_shim]
}

fn items(major: u32, minor: u32) -> Result<Vec<Item>> {
    Store::of(checkout()).items(apis::named("cuda").unwrap(), Version::new(major, minor, 0))
}

fn older_symbols_get_the_arguments_in_their_places() -> Outcome {
    let expected = include_str!("programs/older_symbols.txt");
    let mut source = "#include <stdio.h>
static void show(long it) { printf(it > 0xffff ? \" address\" : \" %ld\", it); }
int cuDriverGetVersion(int *version) { *version = 11080; return 0; }\n"
        .to_owned();
    let (oldest, later) = (items(11, 8)?, items(12, 8)?);
    let mut symbols: Vec<_> = expected.lines().filter_map(|line| line.split(' ').next()).collect();
    symbols.dedup();
    for symbol in symbols {
        let items = if find(&oldest, symbol).is_some() { &oldest } else { &later };
        let Kind::Function(signature) = &find(items, symbol).unwrap().kind else {
            panic!("{symbol}")
        };
        let (mut parameters, mut body) = (Vec::new(), String::new());
        for (n, parameter) in signature.parameters.iter().enumerate() {
            let size = Shape::of(&Declarations::new(items.iter()), &parameter.ty).size;
            parameters.push(format!("{} a{n}", if size == 4 { "int" } else { "long" }));
            body += &format!("show(a{n}); ");
        }
        let parameters = parameters.join(", ");
        source += &format!(
            "int {symbol}({parameters}) {{ printf(\"{symbol}\"); {body}puts(\"\"); return 0; }}\n"
        );
    }
    let folder = tempfile::tempdir()?;
    let driver = stand_in(folder.path(), DRIVER, DRIVER, &source)?;
    let program =
        without_sdk("older-symbols", &["cuda"], include_str!("programs/older_symbols.rs"))
            .build()?;
    assert_eq!(process::stdout(program.command().arg(driver))?.trim_end(), expected.trim_end());
    Ok(())
}

/// A driver that has the real one's functions, but only those that a release declares.
fn shim(major: u32, minor: u32) -> Result<String> {
    let mut source = format!(
        "#include <dlfcn.h>
#include <stdlib.h>
static void *real;
__attribute__((constructor)) static void start(void) {{ real = dlopen(getenv(\"REAL_DRIVER\"), RTLD_NOW); }}
int cuDriverGetVersion(int *version) {{ *version = {major} * 1000 + {minor} * 10; return 0; }}\n"
    );
    for Item { name, kind, .. } in items(major, minor)? {
        if matches!(kind, Kind::Function(_)) && name != "cuDriverGetVersion" {
            source += &format!(
                "static void *find_{name}(void) {{ return dlsym(real, \"{name}\"); }}
void {name}(void) __attribute__((ifunc(\"find_{name}\")));\n"
            );
        }
    }
    Ok(source)
}

/// It leaves the program and the shims in `target/old-driver`, for a machine that has no Rust.
fn graph_runs_on_a_gpu_behind_a_shim() -> Outcome {
    let folder = checkout().join("target/old-driver");
    let program =
        without_sdk("old-driver", &["cuda"], include_str!("programs/old_driver.rs")).build()?;
    let mut shims = Vec::new();
    for (major, minor) in [(11, 8), (12, 2), (12, 4)] {
        shims.push(stand_in(
            &folder.join(format!("{major}.{minor}")),
            DRIVER,
            "libshim.so",
            &shim(major, minor)?,
        )?);
    }
    fs::copy(&program.executable, folder.join("old-driver"))?;
    if !crate::support::devices::has_nvidia_gpu()? {
        skip("needs an NVIDIA GPU")?;
    }
    let real = process::stdout(&mut program.command())?;
    for shim in shims {
        let said =
            process::stdout(program.command().arg(shim).env("REAL_DRIVER", real.trim_end()))?;
        assert!(said.contains("the graph gave 46"), "{said}");
    }
    Ok(())
}
