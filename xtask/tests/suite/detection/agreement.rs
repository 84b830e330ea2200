//! A seeded property test: on a random machine, the program loads the library that the build chose
//! its bindings for, and neither takes a file that must be refused.

use crate::detection::{Build, headers};
use crate::search::probe::{cache, on};
use crate::support::steps::Steps;
use crate::support::tree::Tree;
use fastrand::Rng;
use std::fs;
use std::path::Path;
use xtask::discovery::line::Line;
use xtask::harness::{Outcome, Trial};
use xtask::table::lines::{CUDA, HIP};
use xtask::trial;

const MACHINES: u64 = 200;

struct Sdk {
    line: &'static Line,
    api: &'static str,
    stem: &'static str,
    versions: [&'static str; 4],
}

const SDKS: [Sdk; 2] = [
    Sdk {
        line: &HIP,
        api: "hip",
        stem: "libamdhip64.so",
        versions: ["6.2.41134", "6.4.43484", "7.1.52802", "7.2.53211"],
    },
    Sdk {
        line: &CUDA,
        api: "cudart",
        stem: "libcudart.so",
        versions: ["12.4.0", "12.9.0", "13.0.0", "13.2.0"],
    },
];

pub fn trials() -> Vec<Trial> {
    let each = |sdk: &'static Sdk| {
        trial!(format!("build_and_loader_agree_on_{}", sdk.line.name), || agree(sdk))
    };
    SDKS.iter().map(each).collect()
}

/// Each root that the search knows, with the variable that leads there and its value.
fn places(sdk: &Sdk) -> Vec<(String, Option<(&'static str, String)>)> {
    let vendor = sdk.line.vendor;
    let wheel = format!("lib/python3.12/site-packages/{}", vendor.wheels[0]);
    let named =
        |root: &str, variable, value: &str| (root.to_owned(), Some((variable, value.to_owned())));
    let mut places = vec![
        named(&format!("venv/{wheel}"), "VIRTUAL_ENV", "venv"),
        named("conda", "CONDA_PREFIX", "conda"),
        named("path", "LD_LIBRARY_PATH", "path/lib"),
        named("module", "PATH", "module/bin"),
        named(&format!("home/.local/{wheel}"), "HOME", "home"),
        ("cached".to_owned(), None),
    ];
    places.extend(vendor.variables[..2].iter().map(|variable| named(variable, variable, variable)));
    places.extend(
        vendor.unix_defaults[..4].iter().map(|pattern| (pattern.replace('*', "9.9"), None)),
    );
    places
}

fn agree(sdk: &Sdk) -> Outcome {
    let originals = Tree::new()?;
    let major = |version: &'static str| version.split('.').next().unwrap_or_default();
    for version in sdk.versions {
        originals.library_named(version, &format!("{}.{}", sdk.stem, major(version)), &[])?;
    }
    let (mut loaded, mut refused) = (0, 0);
    for seed in 0..MACHINES {
        let (tree, mut rng) = (Tree::new()?, Rng::with_seed(seed));
        let (mut variables, mut sound) = (Vec::new(), Vec::new());
        tree.file(&format!("module/bin/{}", sdk.line.vendor.compiler.expect("a compiler")), "")?;
        tree.file("etc/ld.so.cache", cache(&[&tree.at("cached/lib/libany.so")]))?;
        for (root, variable) in places(sdk) {
            if rng.u8(..4) > 0 {
                continue;
            }
            let version = sdk.versions[rng.usize(..4)];
            let (original, real) =
                (originals.at(version), format!("{root}/lib/{}.{version}", sdk.stem));
            let mut is_sound = false;
            match rng.u8(..10) {
                0 => tree.truncated(&real, &original)?,
                1 => tree.pipe(&real)?,
                2 => tree.link(&real, "absent")?,
                3 => tree.link(
                    &real,
                    tree.file(&format!("{root}/lib/stubs/stub.so"), fs::read(&original)?)?,
                )?,
                4 => {
                    let mut bytes = fs::read(&original)?;
                    bytes[18] = 43;
                    tree.file(&real, bytes)?
                }
                _ => {
                    is_sound = true;
                    tree.file(&real, fs::read(&original)?)?
                }
            };
            let file =
                tree.link(&format!("{root}/lib/{}.{}", sdk.stem, major(version)), tree.at(&real))?;
            // Headers that a user names decide even without a library.
            if rng.bool() && (is_sound || variable.is_none()) {
                headers(&tree, &root, sdk.line, version)?;
            }
            if let Some((name, value)) = variable {
                let is_guarded = ["PATH", "HOME"].contains(&name);
                match rng.u8(..8) {
                    0 => {
                        variables.push((name, value));
                        is_sound = false;
                    }
                    1 if is_guarded => {
                        variables.push((name, tree.at(&value)));
                        tree.set_mode(&root, 0o777)?;
                        is_sound = false;
                    }
                    choice => {
                        variables.push((name, tree.at(&value) + if choice == 2 { "/" } else { "" }))
                    }
                }
            }
            if is_sound { sound.push((file, version)) } else { refused += 1 }
        }

        let build = variables
            .iter()
            .fold(Build::new(&tree, &[sdk.api]), |it, (name, value)| it.env(name, value));
        let decided = build.run();
        let version = decided.metadata(&format!("{}_version", sdk.line.name)).expect("a version");
        let step = format!("{}@{} load", sdk.api, version.split('.').next().unwrap_or_default());
        let ([answer], opened) =
            on(&tree)?.current_dir(tree.root()).envs(variables).watch([&step])?;
        let context =
            format!("seed {seed}: built for {version}, and got {answer}\nsound: {sound:?}");
        if sound.is_empty() {
            assert!(answer.starts_with("cannot load") && opened.is_empty(), "{context}");
            continue;
        }
        assert!(
            sound.iter().any(|it| (&it.0, it.1) == (&answer, version)) && opened == [version],
            "{context}"
        );
        let folder = decided.metadata(&format!("{}_lib_dir", sdk.line.name)).map(Path::new);
        assert_eq!(folder, Path::new(&answer).parent(), "{context}");
        loaded += 1;
    }
    assert!(loaded > MACHINES / 2 && refused > MACHINES / 2, "{loaded} loaded, {refused} refused");
    Ok(())
}
