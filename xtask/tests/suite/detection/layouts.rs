//! Each known install layout, on a fake tree.

use crate::support::tree::Tree;
use std::ffi::OsString;
use std::path::PathBuf;
use xtask::discovery::file_names::patterns;
use xtask::discovery::install::Install;
use xtask::discovery::library::Abi;
use xtask::discovery::line::Line;
use xtask::discovery::machine::Machine;
use xtask::discovery::places::Finder;
use xtask::discovery::target::{Os, Target};
use xtask::discovery::vendor::LIBDEVICE_FOLDERS;
use xtask::harness::{Outcome, Trial};
use xtask::import::headers::include_folders;
use xtask::table::apis::{apis, lines, of_line};
use xtask::{tests, trial};

/// One layout of `layouts.txt`, which explains the fields.
struct Layout {
    name: &'static str,
    line: &'static Line,
    target: Target,
    major: u32,
    entries: Vec<(&'static str, &'static str)>,
}

pub fn trials() -> Vec<Trial> {
    let mut trials = tests![apple_has_only_the_opencl_framework];
    for text in include_str!("layouts.txt").split("\n\n").filter(|text| !text.starts_with('#')) {
        let layout = parse(text);
        trials.push(trial!(layout.name, move || check(&layout)));
    }
    trials
}

fn parse(text: &'static str) -> Layout {
    let (title, body) = text.split_once('\n').expect("a layout has entries");
    let words: Vec<_> = title.split(' ').collect();
    let [name, line, major, os, arch] = words[..] else { panic!("{title:?} is not a title") };
    let entry = |line: &'static str| line.split_once(' ').map(|(role, path)| (role, path.trim()));
    Layout {
        name,
        line: lines().into_iter().find(|it| it.name == line).expect("a known SDK"),
        target: Target { os: if os == "windows" { Os::Windows } else { Os::Linux }, arch },
        major: major.parse().expect("a major"),
        entries: body.lines().map(|line| entry(line).expect("a role and a path")).collect(),
    }
}

impl Layout {
    fn paths(&self, tree: &Tree, role: &str) -> Vec<PathBuf> {
        let entries = self.entries.iter().filter(|entry| entry.0 == role);
        entries.map(|entry| tree.root().join(entry.1)).collect()
    }
}

fn check(layout: &Layout) -> Outcome {
    let &Layout { line, target, major, .. } = layout;
    let tree = Tree::new()?;
    for (_, path) in layout.entries.iter().filter(|entry| !entry.0.starts_with('$')) {
        tree.file(path, "")?;
    }
    let variable = |name: &str| layout.paths(&tree, &format!("${name}")).pop().map(OsString::from);
    let machine = Machine { target, variable: &variable, root: tree.root() };
    let apis: Vec<_> = of_line(line).collect();

    let mut libraries = Vec::new();
    for spec in apis.iter().flat_map(|api| api.libraries) {
        let finder = Finder { machine, vendor: line.vendor, libraries: &[spec] };
        let first = finder.installs().into_iter().find_map(|install| {
            let file =
                spec.files_in(target.os, major, &install.folders_of(spec)).into_iter().next()?;
            Some((install, file))
        });
        let Some((install, library)) = first else { continue };
        if !spec.from_system || line.is_cumulative {
            let (headers, includes) =
                (layout.paths(&tree, "header"), include_folders(&install, line));
            let found = |header: &PathBuf| includes.iter().any(|folder| header.starts_with(folder));
            assert!(headers.iter().all(found) && includes.len() == headers.len(), "{includes:?}");
            let libdevice = install.folders(LIBDEVICE_FOLDERS, &["libdevice.10.bc"]);
            let libdevice = libdevice.first().map(|folder| folder.join("libdevice.10.bc"));
            assert_eq!(libdevice, layout.paths(&tree, "libdevice").pop());
        }
        // The build starts from the install, and a loaded library from its own folder.
        if line.is_toolkit() && !spec.from_system && library.starts_with(&install.root) {
            let folder = library.parent().expect("a file has a folder");
            let around = Install::around(line.vendor, target, folder, spec.folders);
            assert_eq!(around.map(|it| it.root), Some(install.root));
        }
        if spec.abi == Abi::PerMajor && (line.is_toolkit() || target.os == Os::Linux) {
            assert_eq!(spec.version_of_file(target.os, &library).map(|it| it.major), Some(major));
        }
        libraries.push(library);
    }
    let mut expected = layout.paths(&tree, "library");
    expected.sort();
    libraries.sort();
    libraries.dedup();
    assert_eq!(libraries, expected);
    Ok(())
}

fn apple_has_only_the_opencl_framework() -> Outcome {
    let libraries = apis().flat_map(|api| api.libraries);
    let files: Vec<_> = libraries.flat_map(|spec| patterns(spec.files, Os::Apple, 3)).collect();
    assert_eq!(files, ["/System/Library/Frameworks/OpenCL.framework/OpenCL"]);
    Ok(())
}
