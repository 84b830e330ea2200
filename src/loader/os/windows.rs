//! Windows. Its own search includes the working directory, so only full paths are opened.

use super::Namespace;
use crate::loader::NEWEST_PLAUSIBLE_MINOR;
use libloading::os::windows::{
    LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR, Library,
};
use std::error::Error;
use std::ffi::{CStr, OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleFileNameW(module: isize, buffer: *mut u16, capacity: u32) -> u32;
    fn GetModuleHandleExW(flags: u32, address: *const c_void, module: *mut isize) -> i32;
    fn GetSystemDirectoryW(buffer: *mut u16, capacity: u32) -> u32;
}

/// An open library. Dropping it closes it.
pub struct Handle {
    library: Library,
    module: isize,
}

impl Handle {
    /// Opens a full path. What the library imports is searched beside it and in System32.
    pub fn open(path: &Path, _: Option<&Namespace>) -> Result<Self, String> {
        let flags = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
        // These flags take backslashes only, which `absolute` gives.
        let path = std::path::absolute(path).map_err(|error| error.to_string())?;
        // SAFETY: this runs the initialisers of a vendor's library, found where the search order
        // allows or vouched for by the caller of `load_from`.
        let library = unsafe { Library::load_with_flags(&path, flags) };
        library.map(Self::new).map_err(|error| error.source().unwrap_or(&error).to_string())
    }

    pub fn already_open(name: &str, _: Option<&Namespace>) -> Option<Self> {
        let Some((start, end)) = name.split_once('*') else {
            return Library::open_already_loaded(name).ok().map(Self::new);
        };
        // hipRTC's name has the minor, in two digits or in three.
        (0..=NEWEST_PLAUSIBLE_MINOR).rev().find_map(|minor| {
            Self::already_open(&format!("{start}{minor:02}{end}"), None)
                .or_else(|| Self::already_open(&format!("{start}{minor:03}{end}"), None))
        })
    }

    fn new(library: Library) -> Self {
        let module = library.into_raw();
        // SAFETY: `module` came from `into_raw` just above.
        Self { library: unsafe { Library::from_raw(module) }, module }
    }

    /// The file that is open.
    pub fn path(&self) -> Option<PathBuf> {
        // SAFETY: the module is open, and the buffer holds `capacity` units.
        read_path(&|buffer, capacity| unsafe { GetModuleFileNameW(self.module, buffer, capacity) })
    }

    /// The address of a symbol, or null.
    pub fn symbol(&self, name: &CStr) -> *mut c_void {
        // SAFETY: the address is only handed on as a raw pointer.
        let symbol = unsafe { self.library.get::<*mut c_void>(name) };
        symbol.map_or(std::ptr::null_mut(), |symbol| *symbol)
    }
}

/// Calls a function that fills a buffer with a path and returns its length.
fn read_path(fill: &dyn Fn(*mut u16, u32) -> u32) -> Option<PathBuf> {
    const LONGEST_PATH: u32 = 32_768;
    let mut buffer = vec![0; LONGEST_PATH as usize];
    let length = fill(buffer.as_mut_ptr(), LONGEST_PATH) as usize;
    let path = buffer.get(..length).filter(|path| !path.is_empty())?;
    Some(OsString::from_wide(path).into())
}

pub fn is_privileged() -> bool {
    false
}

/// The folders that the system searches before `PATH`, without the working directory.
pub fn first_folders() -> Vec<PathBuf> {
    let program = std::env::current_exe().ok();
    let mut folders = Vec::from_iter(program.as_deref().and_then(Path::parent).map(Path::to_owned));
    // SAFETY: the buffer holds `capacity` units.
    folders.extend(read_path(&|buffer, capacity| unsafe { GetSystemDirectoryW(buffer, capacity) }));
    folders
}

/// The DLL that this code is in, such as a Python extension. `None` in a program.
pub fn calling_module() -> Option<PathBuf> {
    const FROM_ADDRESS_WITHOUT_A_REFERENCE: u32 = 0x4 | 0x2;
    let (address, mut module) = (calling_module as *const c_void, 0);
    // SAFETY: the address is in a loaded module, and the buffer holds `capacity` units.
    let path = unsafe {
        GetModuleHandleExW(FROM_ADDRESS_WITHOUT_A_REFERENCE, address, &mut module);
        read_path(&|buffer, capacity| GetModuleFileNameW(module, buffer, capacity))
    };
    path.filter(|path| std::env::current_exe().is_ok_and(|program| program != *path))
}

pub fn may_find_in(_: &Path, _: &str) -> bool {
    false
}

/// The path in a form that compilers accept, which the `\\?\` of `canonicalize` is not.
pub fn real_path(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}
