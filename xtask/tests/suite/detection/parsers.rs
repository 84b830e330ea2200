//! Seeded property tests of the version, header and file-name parsers.

use crate::search::probe;
use crate::support::tree::{Tree, damaged};
use fastrand::Rng;
use std::ffi::OsString;
use std::path::Path;
use xtask::build::header_version;
use xtask::discovery::file_names::{bare_name, patterns, version_after_so, wildcard};
use xtask::discovery::install::Install;
use xtask::discovery::library::{Abi, LibrarySpec};
use xtask::discovery::machine::Machine;
use xtask::discovery::target::{Os, Target};
use xtask::discovery::version::{PartialVersion, Version};
use xtask::harness::{Outcome, Trial};
use xtask::table::apis::{apis, lines};
use xtask::table::lines::{CUDA, HIP, OPENCL};
use xtask::tests;

const ROUNDS: u64 = 3000;

pub fn trials() -> Vec<Trial> {
    tests![
        no_text_makes_a_parser_panic,
        versions_survive_printing_and_parsing,
        header_versions_survive_any_spacing,
        file_names_give_back_their_version,
        nearest_release_is_of_the_same_major_and_exact_where_it_can_be,
        version_macro_in_a_comment_or_a_dead_branch_is_ignored,
        no_damage_to_the_cache_makes_its_reader_panic,
        dll_without_a_number_tells_no_version,
    ]
}

/// A generator for each round, with the round as its seed.
fn rounds() -> impl Iterator<Item = Rng> {
    (0..ROUNDS).map(Rng::with_seed)
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn libraries() -> Vec<&'static LibrarySpec> {
    apis().flat_map(|api| api.libraries).collect()
}

/// Pieces of what the parsers look for, with stray characters among them.
fn noise(rng: &mut Rng) -> String {
    const PIECES: &str = "0|7|13|007|4294967295|4294967296|99999999999999999999|.|.|-|+|_|*|(|/|\\|\"| |\
        \t|\r\n|\0|\u{feff}|٣|é|.so|.so.|.dll|libamdhip64|libcudart|hiprtc07|nvrtc64_|cu|\n#define |\
        \n#define CUDA_VERSION |\n#define CL_VERSION_|\n#define HIP_VERSION_MAJOR ";
    let pieces: Vec<_> = PIECES.split('|').collect();
    let mut text = String::new();
    for _ in 0..rng.usize(..10) {
        if rng.u8(..10) == 0 { text.push(rng.char(..)) } else { text += pick(rng, &pieces) }
    }
    text
}

fn no_text_makes_a_parser_panic() -> Outcome {
    let mut parsed = 0;
    for mut rng in rounds() {
        let text = noise(&mut rng);
        if let Some(version) = PartialVersion::parse(&text) {
            assert_eq!(PartialVersion::parse_start(&text), Some(version));
        }
        let line = pick(&mut rng, &lines());
        let os = pick(&mut rng, &[Os::Linux, Os::Windows, Os::Apple]);
        parsed += usize::from(PartialVersion::parse_start(&text).is_some());
        parsed += usize::from(version_after_so(&text).is_some());
        parsed += usize::from(header_version::parse(line, &text).is_some());
        pick(&mut rng, &libraries()).version_in_name(os, &text);
        assert!(bare_name(&text).is_none_or(|name| name.ends_with(".so")));
        assert!(wildcard(&noise(&mut rng), &text).is_none_or(|part| text.contains(part)));

        let target = Target { os, arch: "x86_64" };
        Install::around(line.vendor, target, Path::new(&text), &["cublas"]);
        let variable = |_: &str| Some(OsString::from(&text));
        let machine = Machine { target, variable: &variable, root: Path::new("/") };
        assert!(machine.folder_in("ANY").ok().is_none_or(|folder| folder.is_absolute()));
    }
    assert!(parsed > 300, "the noise must reach the parsers' later steps, but only {parsed} did");
    Ok(())
}

fn versions_survive_printing_and_parsing() -> Outcome {
    for mut rng in rounds() {
        let parts = rng.usize(1..=3);
        let [major, minor, patch] = [(); 3].map(|()| rng.u32(..) >> rng.u32(..32));
        let (minor, patch) = ((parts > 1).then_some(minor), (parts > 2).then_some(patch));
        let version = PartialVersion { major, minor, patch };
        assert_eq!(PartialVersion::parse(&version.to_string()), Some(version));
        assert!(version.admits(version.padded()));
        let longer = format!("{version}{}", pick(&mut rng, &["-9a63ab0", ".", "rc1", ".x", " "]));
        assert_eq!(PartialVersion::parse_start(&longer), Some(version));
        assert_eq!(PartialVersion::parse(&longer), None);
    }
    Ok(())
}

fn header(rng: &mut Rng, mut definitions: Vec<(String, u32)>) -> String {
    rng.shuffle(&mut definitions);
    let mut text = pick(rng, &["", "\u{feff}"]).to_owned();
    for (name, value) in definitions {
        let [a, b] = [(); 2].map(|()| pick(rng, &["", " ", "\t"]));
        let [c, d] = [(); 2].map(|()| pick(rng, &[" ", "\t", "   "]));
        let value = pick(rng, &["@", "(@)", "@u", "@ /* 1 */"]).replace('@', &value.to_string());
        text += &format!("{a}#{b}define{c}{name}{d}{value}{}", pick(rng, &["\n", "\r\n"]));
    }
    text
}

fn header_versions_survive_any_spacing() -> Outcome {
    for mut rng in rounds() {
        let (major, minor, patch) = (rng.u32(1..40), rng.u32(..10), rng.u32(..100_000));
        let hip = [("MAJOR", major), ("MINOR", minor), ("PATCH", patch), ("PATCH_OLD", 1)];
        let hip = hip.map(|(part, value)| (format!("HIP_VERSION_{part}"), value));
        let number = major * 1000 + minor * 10;
        let cuda = [("CUDA_VERSION".to_owned(), number), ("CUDA_VERSION_OLD".to_owned(), 1)];
        let opencl =
            [(1, 0), (major, 0), (major, minor)].map(|(a, b)| (format!("CL_VERSION_{a}_{b}"), 1));
        for (line, definitions, patch) in
            [(&HIP, &hip[..], patch), (&CUDA, &cuda, 0), (&OPENCL, &opencl, 0)]
        {
            let text = header(&mut rng, definitions.to_vec());
            let expected = Version::new(major, minor, patch);
            assert_eq!(header_version::parse(line, &text), Some(expected), "{text:?}");
        }
    }
    Ok(())
}

fn file_names_give_back_their_version() -> Outcome {
    let mut guarded = libraries();
    guarded.retain(|spec| spec.abi == Abi::PerMajor);
    for mut rng in rounds() {
        let spec = pick(&mut rng, &guarded);
        let majors = spec.line.plausible_majors.clone();
        let (major, minor, patch) = (rng.u32(majors), rng.u32(..30), rng.u32(..100_000));
        for os in [Os::Linux, Os::Windows] {
            // A name without the number tells no version.
            let is_numbered = |it: &String| !patterns(spec.files, os, major + 1).contains(it);
            let has_number =
                |it: &String| os == Os::Windows || it.contains(&format!(".so.{major}"));
            for pattern in
                patterns(spec.files, os, major).into_iter().filter(is_numbered).filter(has_number)
            {
                let mut name =
                    pattern.replace('*', &format!("{minor:0width$}", width = rng.usize(2..=3)));
                if os == Os::Windows && rng.bool() {
                    name.make_ascii_uppercase();
                }
                let expected = PartialVersion {
                    major,
                    minor: pattern.contains('*').then_some(minor),
                    patch: None,
                };
                assert_eq!(spec.version_in_name(os, &name), Some(expected), "{name}");
                if let Some(bare) = bare_name(&name) {
                    let version = Version::new(major, minor, patch);
                    assert_eq!(
                        spec.version_in_name(os, &format!("{bare}.{version}")),
                        Some(version.into())
                    );
                    // Also for a major that this name was never used in, and with a longer stem.
                    let other = Version::new(major + 20, minor, patch);
                    let longer = format!("{}.alt.so.{other}", bare.trim_end_matches(".so"));
                    assert_eq!(spec.version_in_name(os, &longer), Some(other.into()));
                    assert_eq!(spec.version_in_name(os, bare), None);
                    assert_eq!(spec.version_in_name(os, &format!("libz.so.{version}")), None);
                }
            }
        }
    }
    Ok(())
}

fn nearest_release_is_of_the_same_major_and_exact_where_it_can_be() -> Outcome {
    let releases = xtask::build::releases::shipped(&HIP);
    for mut rng in rounds() {
        let known = pick(&mut rng, &releases);
        assert_eq!(PartialVersion::from(known).nearest(&releases), Some(known));
        let wanted = Version::new(rng.u32(4..10), rng.u32(..20), rng.u32(..100_000));
        let nearest = PartialVersion::from(wanted).nearest(&releases);
        let of_major: Vec<_> = releases.iter().filter(|it| it.major == wanted.major).collect();
        let minors = || of_major.iter().map(|it| it.minor);
        let minor = minors().filter(|&minor| minor <= wanted.minor).max().or(minors().min());
        assert_eq!(
            nearest.map(|it| (it.major, it.minor)),
            minor.map(|minor| (wanted.major, minor))
        );
    }
    Ok(())
}

fn version_macro_in_a_comment_or_a_dead_branch_is_ignored() -> Outcome {
    for decoy in [
        "/*\n@\n*/",
        "// old: \n/* a */ /*\n@ */",
        "#if 0\n@\n#endif",
        "#if 0\n#ifdef A\n#else\n@\n#endif\n#endif",
        "#if 1\n#else\n@\n#endif",
        "# if (0) /* off */\r\n@\r\n# endif",
    ] {
        let hip =
            "#define HIP_VERSION_MAJOR 6\n#define HIP_VERSION_MINOR 2\n#define HIP_VERSION_PATCH 0";
        for (line, wrong, right, expected) in [
            (&HIP, "#define HIP_VERSION_MAJOR 5", hip, Version::new(6, 2, 0)),
            (
                &CUDA,
                "#define CUDA_VERSION 11080",
                "#define CUDA_VERSION 12040",
                Version::new(12, 4, 0),
            ),
            (
                &OPENCL,
                "#define CL_VERSION_3_0 1",
                "#define CL_VERSION_1_2 1",
                Version::new(1, 2, 0),
            ),
        ] {
            let text = format!("{}\n{right}\n", decoy.replace('@', wrong));
            assert_eq!(header_version::parse(line, &text), Some(expected), "{text}");
        }
    }
    Ok(())
}

fn no_damage_to_the_cache_makes_its_reader_panic() -> Outcome {
    let (tree, cache) = (Tree::new()?, probe::cache(&["/a/libx.so.1", "/b/liby.so"]));
    let machine = Machine { target: Target::RUNNING, variable: &|_| None, root: tree.root() };
    let mut read = 0;
    for rng in rounds().take(1000) {
        tree.file("etc/ld.so.cache", damaged(&cache, rng))?;
        read += usize::from(!machine.system_folders().is_empty());
    }
    assert!((10..950).contains(&read), "the damage must reach later steps too: {read}");
    Ok(())
}

fn dll_without_a_number_tells_no_version() -> Outcome {
    let mut plain = 0;
    for spec in libraries() {
        for file in spec.files.iter().filter(|it| it.os == Os::Windows && it.numbers.1 == u32::MAX)
        {
            if !file.pattern.contains(['{', '*']) {
                assert_eq!(
                    spec.version_in_name(Os::Windows, file.pattern),
                    None,
                    "{}",
                    file.pattern
                );
                plain += 1;
            }
        }
    }
    assert!(plain > 0);
    Ok(())
}
