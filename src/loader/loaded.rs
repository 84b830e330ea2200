//! What a loaded library tells about itself.

use super::wanted::Wanted;
use super::{Attempt, NEWEST_PLAUSIBLE_MINOR, conflict, os};
use crate::discovery::file_names::{existing, patterns};
use crate::discovery::install::Install;
use crate::discovery::library::VersionSource;
use crate::discovery::target::Target;
use crate::discovery::vendor::LIBDEVICE_FOLDERS;
use crate::discovery::version::{PartialVersion, Version};
use std::ffi::{CStr, CString, c_uint, c_void};
use std::fmt;
use std::mem::transmute;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

/// A library that is open for the rest of the process.
pub struct LoadedLibrary {
    pub(super) wanted: Wanted,
    home: Home,
    /// `None` for the program's own.
    namespace: Option<&'static os::Namespace>,
    path: PathBuf,
    attempts: Vec<Attempt>,
    has_companions: AtomicBool,
}

enum Home {
    File(os::Handle),
    Program(LinkedIn),
}

/// What is known of a library that is linked statically, and so exports nothing.
#[derive(Clone, Copy)]
pub(super) struct LinkedIn {
    /// A line for each.
    pub functions: &'static str,
    /// Gives the address of the function that tells its version, or null.
    pub version_function: fn() -> *mut c_void,
}

impl LoadedLibrary {
    #[cold]
    pub(super) fn new(
        wanted: Wanted,
        handle: os::Handle,
        path: PathBuf,
        attempts: Vec<Attempt>,
    ) -> Self {
        let namespace = conflict::namespace_of(wanted.vendor());
        let (home, has_companions) = (Home::File(handle), AtomicBool::new(false));
        Self { wanted, home, namespace, path, attempts, has_companions }
    }

    #[inline]
    pub(super) fn in_program(wanted: Wanted, linked_in: LinkedIn) -> Self {
        let path = os::calling_module().or(std::env::current_exe().ok()).unwrap_or_default();
        let (home, has_companions) = (Home::Program(linked_in), AtomicBool::new(true));
        Self { wanted, home, namespace: None, path, attempts: Vec::new(), has_companions }
    }

    /// Whether it has a function of this symbol.
    #[inline]
    pub(super) fn has(&self, name: &CStr) -> bool {
        match self.home {
            Home::File(_) => !self.function(name).is_null(),
            Home::Program(LinkedIn { functions, .. }) => {
                functions.lines().any(|it| name.to_str() == Ok(it))
            }
        }
    }

    /// The file that is open. For a library that is linked statically, it is the program.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Each place that was tried, ending with the one where the library was found.
    #[inline]
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// The address of any export, for what the module does not bind. The name is the exported one,
    /// such as `cuMemAlloc_v2`. A library that is linked statically has no exports: declare the
    /// function in an `extern` block.
    #[inline]
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        let name = CString::new(name).ok()?;
        let address = NonNull::new(self.function(&name))?;
        self.prepare_for(&name);
        Some(address)
    }

    /// The major of CUDA or HIP that the library was loaded for. For a portable module, that is the
    /// one which the search settled on.
    #[inline]
    pub fn toolkit_major(&self) -> u32 {
        self.wanted.accepted.toolkit_major
    }

    /// The library's version, if it can be told.
    ///
    /// For the CUDA driver this is the newest CUDA that it supports, and for OpenCL the newest
    /// version whose functions the loader exports. NVVM has its own numbers (2.0 in CUDA 12).
    /// hipRTC's comes from its file name, whose last part may be ROCm's number and not HIP's.
    #[inline]
    pub fn version(&self) -> Option<Version> {
        let spec = self.wanted.spec;
        let reported = match spec.version {
            VersionSource::Writes(name, form) => self.ask_number(name).map(|it| form.decode(it)),
            VersionSource::Returns(name, form) => self.ask_result(name).map(|it| form.decode(it)),
            VersionSource::Property(name) => self.ask_properties(name),
            VersionSource::MajorMinor(name) => self.ask_major_minor(name),
            VersionSource::ThreeSizes(name) => self.ask_three_sizes(name),
            VersionSource::Text(name) => self.ask_text(name),
            VersionSource::NewestExport(exports) => exports
                .iter()
                .find(|(_, _, name)| !self.function(name).is_null())
                .map(|&(major, minor, _)| Version::new(major, minor, 0)),
            VersionSource::FileName => None,
        };
        reported.or_else(|| {
            let named = spec.version_of_file(Target::RUNNING.os, &self.path);
            named.filter(|version| version.minor.is_some()).map(PartialVersion::padded)
        })
    }

    /// The header folders of the install that the library belongs to: what a run-time compiler
    /// needs as `-I` options. Empty if it has no headers.
    #[inline]
    pub fn include_dirs(&self) -> Vec<PathBuf> {
        for install in self.installs() {
            let vendor = install.vendor;
            let mut folders = install.folders(vendor.includes, vendor.headers);
            folders.append(&mut install.folders(vendor.device_includes, &["cuda/std"]));
            if !folders.is_empty() {
                return folders;
            }
        }
        Vec::new()
    }

    /// The libdevice bitcode file of the CUDA install that the library belongs to. NVVM needs it
    /// for IR that calls the `__nv_*` maths functions.
    #[inline]
    pub fn libdevice(&self) -> Option<PathBuf> {
        const FILE: &str = "libdevice.10.bc";
        self.installs()
            .find_map(|it| Some(it.folders(LIBDEVICE_FOLDERS, &[FILE]).first()?.join(FILE)))
    }

    /// The install around the real file, then that around the link to it: Nix joins packages that
    /// each hold a part of an SDK by links.
    #[inline]
    fn installs(&self) -> impl Iterator<Item = Install> {
        let linked = self.path.is_absolute().then(|| self.path.clone());
        [os::real_path(&self.path), linked].into_iter().filter_map(|file| {
            Install::around(
                self.wanted.vendor(),
                Target::RUNNING,
                file?.parent()?,
                self.wanted.spec.folders,
            )
        })
    }

    /// Readies the library and this thread for a call of `function`. False if each call needs that,
    /// so that the address must not be cached.
    #[cold]
    pub(super) fn prepare_for(&self, function: &CStr) -> bool {
        let Wanted { spec, accepted, .. } = self.wanted;
        let starts = |start: &&str| function.to_bytes().starts_with(start.as_bytes());
        if spec.companions_needed_by.iter().any(starts)
            && !self.has_companions.load(Ordering::Acquire)
            && let Some(folder) = os::real_folder(&self.path)
        {
            let number = spec.abi.number(accepted.major);
            for pattern in &patterns(spec.companions, Target::RUNNING.os, number) {
                for companion in &existing(&folder, pattern) {
                    // One that fails to open shows in the compiler's log, with its name.
                    std::mem::forget(os::Handle::open(companion, self.namespace));
                }
            }
            self.has_companions.store(true, Ordering::Release);
        }
        self.namespace.inspect(|namespace| namespace.enter()).is_none()
    }

    /// The address of a function, or null.
    #[cold]
    pub(super) fn function(&self, name: &CStr) -> *mut c_void {
        let handle = match &self.home {
            Home::File(handle) => handle,
            Home::Program(linked_in)
                if cfg!(links_archives) && self.wanted.spec.version.function() == Some(name) =>
            {
                return (linked_in.version_function)();
            }
            Home::Program(_) => return std::ptr::null_mut(),
        };
        let mut address = handle.symbol(name);
        let mut minor = 0;
        while self.wanted.spec.symbol_per_minor.is_some()
            && address.is_null()
            && minor <= NEWEST_PLAUSIBLE_MINOR
        {
            let (name, major) = (name.to_str().unwrap_or(""), self.wanted.accepted.major);
            if let Ok(symbol) = &CString::new(format!("__{name}_{major}_{minor}")) {
                address = handle.symbol(symbol);
            }
            minor += 1;
        }
        address
    }

    /// The same, for a call that this thread is about to make.
    #[inline]
    fn callable(&self, name: &CStr) -> *mut c_void {
        self.prepare_for(name);
        self.function(name)
    }

    #[inline]
    fn ask_number(&self, name: &CStr) -> Option<u32> {
        type Function = unsafe extern "C" fn(*mut c_uint) -> c_uint;
        let mut number = 0;
        // SAFETY: the API table names a function that writes one 32-bit integer and returns a
        // status. A null address becomes `None`.
        let status = unsafe {
            transmute::<*mut c_void, Option<Function>>(self.callable(name))?(&mut number)
        };
        (status == 0 && number != 0).then_some(number)
    }

    #[inline]
    fn ask_result(&self, name: &CStr) -> Option<u32> {
        type Function = unsafe extern "C" fn() -> usize;
        // SAFETY: the API table names a function that takes nothing and returns a size. A null
        // address becomes `None`.
        let number = unsafe { transmute::<*mut c_void, Option<Function>>(self.function(name))?() };
        number.try_into().ok()
    }

    #[inline]
    fn ask_properties(&self, name: &CStr) -> Option<Version> {
        type Function = unsafe extern "C" fn(c_uint, *mut c_uint) -> c_uint;
        let ask = |property| {
            let mut value = 0;
            // SAFETY: the API table names a function that takes a property, writes one 32-bit
            // integer and returns a status. A null address becomes `None`.
            let status = unsafe {
                transmute::<*mut c_void, Option<Function>>(self.callable(name))?(
                    property, &mut value,
                )
            };
            (status == 0).then_some(value)
        };
        Some(Version::new(ask(0)?, ask(1)?, ask(2)?))
    }

    #[inline]
    fn ask_major_minor(&self, name: &CStr) -> Option<Version> {
        type Function = unsafe extern "C" fn(*mut c_uint, *mut c_uint) -> c_uint;
        let (mut major, mut minor) = (0, 0);
        // SAFETY: the API table names a function that writes two 32-bit integers and returns a
        // status. A null address becomes `None`.
        let status = unsafe {
            transmute::<*mut c_void, Option<Function>>(self.callable(name))?(&mut major, &mut minor)
        };
        (status == 0).then_some(Version::new(major, minor, 0))
    }

    #[inline]
    fn ask_three_sizes(&self, name: &CStr) -> Option<Version> {
        type Function = unsafe extern "C" fn(*mut usize, *mut usize, *mut usize) -> c_uint;
        let (mut major, mut minor, mut patch) = (0, 0, 0);
        // SAFETY: the API table names a function that writes three sizes and returns a status. A
        // null address becomes `None`.
        let status = unsafe {
            let function = transmute::<*mut c_void, Option<Function>>(self.callable(name))?;
            function(&mut major, &mut minor, &mut patch)
        };
        (status == 0).then_some(Version::new(major as u32, minor as u32, patch as u32))
    }

    #[inline]
    fn ask_text(&self, name: &CStr) -> Option<Version> {
        type Function = unsafe extern "C" fn(*mut u8, usize) -> c_uint;
        let mut text = [0; 256];
        // SAFETY: the API table names a function that writes at most that many bytes and returns a
        // status. A null address becomes `None`.
        let status = unsafe {
            let function = transmute::<*mut c_void, Option<Function>>(self.callable(name))?;
            function(text.as_mut_ptr(), text.len())
        };
        let version = PartialVersion::parse_start(str::from_utf8(&text).ok()?)?;
        (status == 0).then_some(version.padded())
    }
}

impl fmt::Debug for LoadedLibrary {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("LoadedLibrary").field(&self.path).finish()
    }
}
