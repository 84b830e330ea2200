//! Runs a test on the device, and counts the functions whose results it checks.

use crate::{fixtures, needs};
use anyhow::bail;
use gpu_sys::hip::*;
use harness::{Outcome, skip};
use std::collections::BTreeSet;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

static IN_THIS_TEST: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
static IN_PASSED_TESTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

/// Asserts that a call succeeds, or gives the status after `=>`. Only successes are counted.
macro_rules! hip {
    ($function:ident $arguments:tt) => {
        $crate::checked::succeeded(stringify!($function), ($function $arguments).into())
    };
    ($function:ident $arguments:tt => $status:expr) => {
        assert_eq!($function $arguments, $status, stringify!($function))
    };
}

/// What a successful call writes to the argument that is `_`.
macro_rules! get {
    ($function:ident($($arguments:tt)*)) => { get!($function [] $($arguments)*) };
    ($function:ident [$($before:expr,)*] _ $(, $after:expr)* $(,)?) => {{
        let mut result = std::mem::zeroed();
        hip!($function($($before,)* &raw mut result $(, $after)*));
        result
    }};
    ($function:ident [$($before:expr,)*] $next:expr, $($rest:tt)*) => {
        get!($function [$($before,)* $next,] $($rest)*)
    };
}

/// As `tests!`. With `since "6.3"`, a test is ignored if the bindings or the library are older.
macro_rules! device_tests {
    ($($test:ident $(since $version:tt)?),* $(,)?) => {
        vec![$(trial!(stringify!($test), || {
            $($crate::checked::require($version, cfg!(hip_since = $version))?;)?
            #[cfg(all($(hip_since = $version)?))]
            $crate::checked::run($test)?;
            Ok(())
        })),*]
    };
}

#[track_caller]
pub fn succeeded(function: &'static str, status: i64) {
    // A failed test still drops what it made.
    assert!(status == 0 || thread::panicking(), "{function} gives {status}");
    IN_THIS_TEST.lock().unwrap().insert(function);
}

fn library_is_at_least(major: u32, minor: u32) -> bool {
    let version = LIBRARY.load().ok().and_then(|library| library.version());
    version.is_some_and(|version| version.at_least(major, minor))
}

pub fn require(version: &str, bindings_have_it: bool) -> Outcome {
    let (major, minor) = version.split_once('.').expect("a version has a dot");
    if !bindings_have_it || !library_is_at_least(major.parse()?, minor.parse()?) {
        return skip(format!("needs HIP {version} or later"));
    }
    Ok(())
}

pub fn find_device() -> Outcome {
    needs::library("hip-device", &LIBRARY)?;
    // SAFETY: the count is writable.
    if unsafe { hipGetDeviceCount(&mut 0) } != hipSuccess {
        bail!(needs::unmet("hip-device", "no AMD GPU"));
    }
    Ok(())
}

pub fn run(test: fn() -> Outcome) -> Outcome {
    let _watchdog = watchdog();
    IN_THIS_TEST.lock().unwrap().clear();
    // SAFETY: neither takes a pointer.
    unsafe {
        ok!(hipSetDevice(0));
        hipGetLastError();
    }
    test()?;
    IN_PASSED_TESTS.lock().unwrap().append(&mut IN_THIS_TEST.lock().unwrap());
    Ok(())
}

/// Ends the process if it is not dropped in time, since a wait for a device cannot be broken off.
fn watchdog() -> mpsc::Sender<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        if receiver.recv_timeout(Duration::from_secs(300)) == Err(mpsc::RecvTimeoutError::Timeout) {
            eprintln!("the test hangs");
            std::process::abort();
        }
    });
    sender
}

pub fn report() {
    let functions = IN_PASSED_TESTS.lock().unwrap().clone();
    if !functions.is_empty() {
        let of_hiprtc = functions.iter().filter(|name| name.starts_with("hiprtc")).count();
        let (of_hip, device) = (functions.len() - of_hiprtc, fixtures::device_name());
        println!("library: {}", LIBRARY.load().expect("the tests used it").path().display());
        println!("device: {device}");
        println!("checked: {of_hip} HIP functions and {of_hiprtc} of hipRTC");
    }
}
