//! Gives a vendor's libraries a namespace of their own where they would otherwise end the process.
//!
//! AMD's compiler library has a copy of Clang inside it. OpenCL drivers such as PoCL use Clang's
//! shared library. Where both use one shared LLVM, each registers Clang's options in it, and LLVM
//! ends the process at the first duplicate.
//!
//! The side that comes second moves. Nothing else ever does, because sharing objects with OpenGL
//! or with a tracer needs one namespace.

use super::os::{self, Namespace};
use super::published::Published;
use super::search::System;
use crate::discovery::file_names::entries;
use crate::discovery::install::Install;
use crate::discovery::target::Target;
use crate::discovery::vendor::Vendor;
use crate::loader::dynamic::inspect;
use crate::table::{HIP_VENDOR, OPENCL_VENDOR};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

static WITH_OWN_CLANG: &Vendor = &HIP_VENDOR;
/// What its runtimes open, newest first.
const COMPILERS: &[&str] = &["libamd_comgr.so.3", "libamd_comgr.so.2"];

static WITH_DRIVERS: &Vendor = &OPENCL_VENDOR;
const DRIVER_LOADER: &str = "libOpenCL.so.1";
/// Under `/` or the loader's own install. Each file in it names one driver.
const DRIVER_LISTS: &str = "etc/OpenCL/vendors";
/// Each names another such folder, one file of it, or a driver.
const DRIVER_LIST_VARIABLES: &[&str] = &["OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"];
/// Names more drivers, with colons between.
const DRIVERS_VARIABLE: &str = "OCL_ICD_FILENAMES";

const LLVM: &str = "libLLVM";
const CLANG: &str = "libclang-cpp";

/// Whether a vendor is one of the two.
fn may_conflict(vendor: &Vendor) -> bool {
    vendor == WITH_OWN_CLANG || vendor == WITH_DRIVERS
}

/// The side that was first about to open a library, and its file.
static FIRST: Published<(&Vendor, PathBuf)> = Published::new();
/// How many searches are running for the side with drivers, and for the other.
static SEARCHES: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];
static APART: Published<(&Vendor, Namespace)> = Published::new();

const REASON: &str = "it would end the process, because it and a library in use each register Clang's options in one LLVM";

/// The namespace of a vendor's libraries, unless it is the program's.
#[inline]
pub(super) fn namespace_of(vendor: &Vendor) -> Option<&'static Namespace> {
    APART.get().filter(|(apart, _)| *apart == vendor).map(|(_, namespace)| namespace)
}

#[inline]
fn searches_of(vendor: &Vendor) -> &'static AtomicUsize {
    &SEARCHES[usize::from(vendor == WITH_OWN_CLANG)]
}

/// While this lives, a vendor's library counts as if it were in the process already.
pub(super) struct Searching(&'static AtomicUsize);

impl Searching {
    #[cold]
    #[inline]
    pub fn start(vendor: &Vendor) -> Option<Self> {
        if !may_conflict(vendor) {
            return None;
        }
        searches_of(vendor).fetch_add(1, Ordering::SeqCst);
        Some(Self(searches_of(vendor)))
    }
}

impl Drop for Searching {
    #[inline]
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::SeqCst);
    }
}

/// Decides on the namespace of `vendor`, before its `file` is opened.
#[cold]
#[inline]
pub(super) fn prepare(
    vendor: &'static Vendor,
    file: &Path,
    system: &System,
) -> Result<(), &'static str> {
    let is_compiler = vendor == WITH_OWN_CLANG;
    if !may_conflict(vendor) || APART.get().is_some() {
        return Ok(());
    }
    // A library that another thread is just opening is not in the process yet.
    let (first, first_file) = FIRST.publish((vendor, file.to_owned()));
    let is_opening = *first != vendor && searches_of(first).load(Ordering::SeqCst) > 0;
    let in_process = match is_compiler {
        true => system.copy_in_process(DRIVER_LOADER, None),
        false => compiler_in_process(system).or_else(|| runtime_in_process(system)),
    };
    let other = match &in_process {
        Some(other) => other,
        None if is_opening => first_file,
        None => return Ok(()),
    };
    let (amd_file, loader) = if is_compiler { (file, &**other) } else { (&**other, file) };
    let drivers = clashing_drivers(amd_file, loader, system);
    if drivers.is_empty() {
        return Ok(());
    }
    let is_open =
        |driver: &PathBuf| system.copy_in_process(&driver.to_string_lossy(), None).is_some();
    let is_driver_open = drivers.iter().any(is_open);
    // What is in use in the program's namespace must stay there.
    let is_in_use = if is_compiler { runtime_in_process(system).is_some() } else { is_driver_open };
    match is_in_use {
        true if is_compiler && is_driver_open && compiler_in_process(system).is_none() => {
            Err(REASON)
        }
        true => Ok(()),
        false => move_apart(vendor),
    }
}

/// The drivers of `loader` that share their LLVM with the compiler of `amd_file`.
#[cold]
#[inline]
fn clashing_drivers(amd_file: &Path, loader: &Path, system: &System) -> Vec<PathBuf> {
    let mut drivers = Vec::new();
    if let Some(compiler) = &find_compiler(amd_file, system)
        && let Some(llvm) = &llvm_of(compiler, false)
    {
        for entry in &driver_entries(loader, system) {
            if let Some(driver) = driver_in(entry, system)
                && matches!(&llvm_of(&driver, true), Some(its) if its == llvm)
            {
                drivers.push(driver);
            }
        }
    }
    drivers
}

#[inline]
fn compiler_in_process(system: &System) -> Option<PathBuf> {
    COMPILERS.iter().find_map(|name| system.copy_in_process(name, None))
}

/// The newest, if there are several.
#[cold]
#[inline]
fn runtime_in_process(system: &System) -> Option<PathBuf> {
    for major in WITH_OWN_CLANG.toolkit.plausible_majors.clone().rev() {
        if let Some(path) = system.runtime_in_process(WITH_OWN_CLANG, major, None) {
            return Some(path);
        }
    }
    None
}

#[cold]
#[inline]
fn move_apart(vendor: &'static Vendor) -> Result<(), &'static str> {
    static STARTED: AtomicBool = AtomicBool::new(false);
    // The system has few namespaces, so a thread gives the one that is at it time to finish. That
    // one may be stuck behind this one or lost in a `fork`, so the wait has an end.
    if STARTED.swap(true, Ordering::Relaxed) {
        let mut milliseconds = 2000;
        while milliseconds > 0 && APART.get().is_none() {
            std::thread::sleep(const { Duration::from_millis(1) });
            milliseconds -= 1;
        }
    }
    if APART.get().is_none() {
        APART.publish((vendor, Namespace::new().ok_or(REASON)?));
    }
    Ok(())
}

/// The one in the process, or else the one that AMD's library would open.
#[cold]
#[inline]
fn find_compiler(amd_file: &Path, system: &System) -> Option<PathBuf> {
    if let Some(compiler) = compiler_in_process(system) {
        return Some(compiler);
    }
    if let Some(folder) = &os::real_folder(amd_file) {
        for name in COMPILERS {
            let file = folder.join(name);
            if file.is_file() {
                return Some(file);
            }
        }
    }
    COMPILERS.iter().find_map(|name| system.find(name))
}

/// The shared LLVM that `file` needs, if it needs the shared Clang or not, as `with_clang` says.
#[inline]
fn llvm_of(file: &Path, with_clang: bool) -> Option<String> {
    let Ok(elf) = &inspect(file) else { return None };
    let needs = |start| elf.needed.iter().find(|name| name.starts_with(start));
    if needs(CLANG).is_some() == with_clang { Some(needs(LLVM)?.clone()) } else { None }
}

/// The drivers that the OpenCL loader in this file would open, or the files that name them.
#[cold]
#[inline]
fn driver_entries(loader: &Path, system: &System) -> Vec<PathBuf> {
    let (machine, mut found) = (system.machine, Vec::new());
    let common = machine.root.join(DRIVER_LISTS);
    match DRIVER_LIST_VARIABLES.iter().find_map(|name| machine.list_in(name).pop()) {
        Some(folder) if folder.is_dir() => found = entries(&folder),
        Some(file) => {
            found.push(common.join(&file));
            found.push(file);
        }
        None => {
            found = entries(&common);
            if let Some(folder) = &os::real_folder(loader)
                && let Some(own) = &Install::around(WITH_DRIVERS, Target::RUNNING, folder, &[])
            {
                found.append(&mut entries(&own.root.join(DRIVER_LISTS)));
            }
        }
    }
    found.append(&mut machine.list_in(DRIVERS_VARIABLE));
    found
}

#[cold]
#[inline]
fn driver_in(entry: &Path, system: &System) -> Option<PathBuf> {
    if matches!(entry.extension(), Some(it) if it == "icd") && entry.is_file() {
        let Ok(name) = &std::fs::read_to_string(entry) else { return None };
        return system.find(name.trim_ascii());
    }
    system.find(entry.to_str()?)
}
