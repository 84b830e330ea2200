// The start of every probe. It is text to xtask, and compiled against gpu-sys.

use core::ffi::{CStr, c_char};
use core::mem::{offset_of, transmute, zeroed};

/// Fails the build with `line=value` for each row whose Rust value is not its C value.
const fn agree(rows: &[(i128, i128, i128)]) {
    const fn put(text: &mut [u8], end: &mut usize, number: u128, then: u8) {
        if number >= 10 {
            put(text, end, number / 10, 0);
            *end -= 1;
        }
        (text[*end], text[*end + 1]) = (b'0' + (number % 10) as u8, then);
        *end += 2;
    }
    let (mut text, mut end, mut index) = ([b' '; 4096], 0, 0);
    while index < rows.len() {
        let (line, rust, c) = rows[index];
        if rust != c {
            put(&mut text, &mut end, line as u128, b'=');
            if rust < 0 {
                text[end] = b'-';
                end += 1;
            }
            put(&mut text, &mut end, rust.unsigned_abs(), b' ');
        }
        index += 1;
    }
    if end > 0
        && let Ok(text) = str::from_utf8(text.split_at(end).0)
    {
        panic!("{}", text);
    }
}

const fn same_text(rust: &CStr, c: &[u8]) -> bool {
    let (rust, mut index) = (rust.to_bytes(), 0);
    while index < rust.len() && index < c.len() && rust[index] == c[index] {
        index += 1;
    }
    index == rust.len() && index == c.len()
}

unsafe extern "C" {
    static gpu_sys_table: [*const (); 0];
    fn gpu_sys_reach(function: *const ()) -> *const c_char;
}

/// # Safety
///
/// The table must have this entry.
unsafe fn in_c(entry: usize) -> *const () {
    // SAFETY: the caller's condition.
    unsafe { *(&raw const gpu_sys_table).cast::<*const ()>().add(entry) }
}

fn compare(line: usize, rust: &dyn core::fmt::Debug, c: &dyn core::fmt::Debug) {
    let (rust, c) = (format!("{rust:?}"), format!("{c:?}"));
    if rust != c {
        println!("{line}={rust} in Rust, {c} in C");
    }
}

/// # Safety
///
/// Each row must have a function of the counterpart's header, and its entry in the table.
unsafe fn reach(rows: &[(usize, *const (), usize)]) {
    for &(line, function, entry) in rows {
        // SAFETY: these functions only lead to the recorder's symbols, whose names are C strings.
        let symbol = |function| unsafe { CStr::from_ptr(gpu_sys_reach(function)) };
        // SAFETY: the caller's condition.
        compare(line, &symbol(function), &symbol(unsafe { in_c(entry) }));
    }
}

/// For statements that are only compiled.
const NULL: *const () = core::ptr::null();

fn plain<T: Copy + Default + core::fmt::Debug>() {}
