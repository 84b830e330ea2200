//! Linux, Android, Apple's systems and the BSDs.

use super::Namespace;
use crate::discovery::elf::Flaw;
use crate::discovery::file_names::existing;
use libc::{RTLD_LOCAL, RTLD_NOLOAD, RTLD_NOW};
use std::ffi::{CStr, CString, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

/// An open library. Dropping it closes it.
pub struct Handle(NonNull<c_void>);

// SAFETY: the system loader's functions take a handle from any thread.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Handle {
    /// Opens a full path, or has the system search for a bare name.
    #[cold]
    #[inline]
    pub fn open(path: &Path, namespace: Option<&Namespace>) -> Result<Self, String> {
        let Ok(name) = &CString::new(path.as_os_str().as_bytes()) else {
            return Err("not a usable path".to_owned());
        };
        // With lazy binding, a symbol that the library lacks would abort a later call.
        if let Some(handle) = Self::with_flags(name, namespace, RTLD_NOW | RTLD_LOCAL) {
            return Ok(handle);
        }
        // SAFETY: `dlerror` gives null, or a C string that lasts until this thread's next such call.
        let error = unsafe {
            let text = libc::dlerror();
            if text.is_null() { c"" } else { CStr::from_ptr(text) }.to_string_lossy().into_owned()
        };
        // A reason that starts with another name is about a dependency.
        let reason = error.strip_prefix(&format!("{}: ", path.display())).unwrap_or(&error);
        // glibc's words for a file that it passes over.
        let is_foreign = reason.starts_with("wrong ELF class")
            || (reason == "cannot open shared object file: No such file or directory"
                && path.is_absolute()
                && path.exists());
        Err(if is_foreign { Flaw::Foreign.reason() } else { reason }.to_owned())
    }

    #[cold]
    #[inline]
    pub fn already_open(name: &str, namespace: Option<&Namespace>) -> Option<Self> {
        let name = CString::new(name.as_bytes()).ok()?;
        let handle = Self::with_flags(&name, namespace, RTLD_NOW | RTLD_NOLOAD);
        // SAFETY: it has no conditions. The program must not find this failure there.
        unsafe { libc::dlerror() };
        handle
    }

    #[cold]
    #[inline]
    fn with_flags(path: &CStr, namespace: Option<&Namespace>, flags: c_int) -> Option<Self> {
        let handle = match namespace {
            Some(namespace) => namespace.open(path, flags),
            // SAFETY: this runs the initialisers of a vendor's library, found where the search
            // order allows or vouched for by the caller of `load_from`.
            None => unsafe { libc::dlopen(path.as_ptr(), flags) },
        };
        Some(Self(NonNull::new(handle)?))
    }

    /// The file that the system opened, where it tells.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[cold]
    #[inline]
    pub fn path(&self) -> Option<PathBuf> {
        /// The start of `struct link_map`, which `libc` lacks.
        #[repr(C)]
        struct LinkMap {
            load_offset: usize,
            name: *const std::ffi::c_char,
        }
        let mut map: *const LinkMap = std::ptr::null();
        // SAFETY: the handle is open, and this request writes one pointer. The map, and the C
        // string in it, live as long as the library is open.
        unsafe {
            let status =
                libc::dlinfo(self.0.as_ptr(), libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
            (status == 0).then(|| path_from(CStr::from_ptr((*map).name)))
        }
    }

    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    #[inline]
    pub fn path(&self) -> Option<PathBuf> {
        None
    }

    /// The address of a symbol, or null.
    #[inline]
    pub fn symbol(&self, name: &CStr) -> *mut c_void {
        // SAFETY: the handle is open, and the address is only handed on as a raw pointer.
        unsafe { libc::dlsym(self.0.as_ptr(), name.as_ptr()) }
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the handle is open, and no address from it is in use.
        unsafe { libc::dlclose(self.0.as_ptr()) };
    }
}

#[cfg(target_os = "linux")]
#[inline]
fn path_from(text: &CStr) -> PathBuf {
    std::ffi::OsStr::from_bytes(text.to_bytes()).into()
}

/// The shared library that this code is in, such as a Python extension. `None` in a program.
#[cfg(target_os = "linux")]
#[cold]
#[inline]
pub fn calling_module() -> Option<PathBuf> {
    // SAFETY: any address may be asked about, and a `Dl_info` may be all zeroes. Its name is a C
    // string that lives as long as this code is loaded.
    unsafe {
        let [mut own, mut program]: [libc::Dl_info; 2] = std::mem::zeroed();
        libc::dladdr(calling_module as *const c_void, &mut own);
        libc::dladdr(libc::getauxval(libc::AT_ENTRY) as *const c_void, &mut program);
        // A program's name here is whatever started it chose to pass.
        let is_module = !own.dli_fname.is_null() && own.dli_fbase != program.dli_fbase;
        is_module.then(|| path_from(CStr::from_ptr(own.dli_fname)))
    }
}

#[cfg(not(target_os = "linux"))]
#[inline]
pub fn calling_module() -> Option<PathBuf> {
    None
}

/// Whether the program runs with rights that its caller lacks.
#[cold]
#[inline]
pub fn is_privileged() -> bool {
    // SAFETY: these calls have no conditions.
    unsafe {
        #[cfg(any(target_os = "linux", target_os = "android"))]
        return libc::getauxval(libc::AT_SECURE) != 0;
        #[cfg(any(
            target_vendor = "apple",
            target_os = "freebsd",
            target_os = "netbsd",
            target_os = "openbsd"
        ))]
        return libc::issetugid() != 0;
        #[allow(unreachable_code, reason = "only other systems get here")]
        return libc::getuid() != libc::geteuid() || libc::getgid() != libc::getegid();
    }
}

/// The folders that the system searches before the library path.
#[inline]
pub fn first_folders() -> Vec<PathBuf> {
    Vec::new()
}

/// Whether the system could find `name` through `folder`. glibc also looks in subfolders that are
/// named after the processor's features.
#[cold]
#[inline]
pub fn may_find_in(folder: &Path, name: &str) -> bool {
    let arch = std::env::consts::ARCH;
    let mut folders = vec![folder.to_owned()];
    // Before 2.37 it tries every selection of these, nested in this order.
    for feature in &["tls", arch, "haswell", "avx512_1", "atomics", arch] {
        for index in 0..folders.len() {
            let parent = folders[index].clone();
            folders.extend(existing(&parent, feature));
        }
    }
    folder.join("glibc-hwcaps").exists() || folders.iter().any(|folder| folder.join(name).exists())
}

/// The path with its links resolved.
#[inline]
pub fn real_path(path: &Path) -> Option<PathBuf> {
    // Android gives only the bare name, which must not be read against the working directory.
    if path.is_absolute() { path.canonicalize().ok() } else { None }
}
