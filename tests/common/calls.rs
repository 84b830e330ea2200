//! What calls into all of the APIs have in common.

use std::ffi::{CStr, c_char};

/// The `e_machine` of each vendor's ELF files.
pub const AMDGPU: u16 = 224;
pub const CUDA: u16 = 190;

/// Asserts that a call succeeds, which is 0 in every API.
macro_rules! ok {
    ($call:expr) => {
        assert_eq!($call, 0, "{}", stringify!($call))
    };
}

/// The bytes that a pair of functions such as `nvrtcGetPTXSize` and `nvrtcGetPTX` gives.
///
/// # Safety
///
/// `handle` must be alive, and `get` must write no more than `get_size` says, and a NUL.
pub unsafe fn read<Handle: Copy, Byte, Status: Into<i64>>(
    handle: Handle,
    get_size: unsafe extern "C" fn(Handle, *mut usize) -> Status,
    get: unsafe extern "C" fn(Handle, *mut Byte) -> Status,
) -> Vec<u8> {
    let mut size = 0;
    // SAFETY: the caller promises it.
    unsafe {
        ok!(get_size(handle, &mut size).into());
        let mut bytes = vec![0u8; size + 1];
        ok!(get(handle, bytes.as_mut_ptr().cast()).into());
        bytes.truncate(size);
        bytes
    }
}

/// The text before the first NUL.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}

/// # Safety
///
/// `pointer` must be null, which fails the test, or point to a C string.
pub unsafe fn string(pointer: *const c_char) -> String {
    assert!(!pointer.is_null());
    // SAFETY: the caller promises it.
    text(unsafe { CStr::from_ptr(pointer) }.to_bytes())
}

pub fn elf_machine(file: &[u8]) -> u16 {
    assert_eq!(&file[..4], b"\x7fELF");
    u16::from_le_bytes([file[18], file[19]])
}

#[track_caller]
pub fn assert_holds(bytes: impl AsRef<[u8]>, part: &str) {
    let whole = String::from_utf8_lossy(bytes.as_ref());
    assert!(whole.contains(part), "{part:?} is not in:\n{whole:.4000}");
}

/// The name of the function or type that a name leads to.
pub fn real_name<T>(_: &T) -> &'static str {
    std::any::type_name::<T>().rsplit("::").next().unwrap_or_default()
}
