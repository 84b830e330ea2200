//! What loading costs. `first_call ROUNDS FUNCTION...` starts fresh processes, and prints lines of
//! a function, a case, a contender and the least nanoseconds, with tabs between.

use gpu_sys::{Library, cuda, cudart, hip, nvjitlink, nvrtc, nvvm, opencl};
use std::collections::BTreeMap;
use std::ffi::{CString, c_char, c_int, c_void};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const RTLD_NOW: c_int = 2;

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> Option<unsafe extern "C" fn(usize)>;
}

/// The library of `name`, and a call of it. Each function takes one zero or null, and does no work.
fn function(name: &str) -> (&'static Library, fn()) {
    macro_rules! among {
        ($($module:ident::$library:ident $function:ident),+) => {
            match name {
                $(stringify!($function) => (&$module::$library, || {
                    // SAFETY: zero is the status code for success, or a null that is rejected.
                    black_box(unsafe { $module::$function(std::mem::zeroed()) });
                }),)+
                _ => panic!("{name} is not one of the measured functions"),
            }
        };
    }
    among! {
        hip::LIBRARY hipGetErrorName,
        hip::RTC_LIBRARY hiprtcGetErrorString,
        hip::LIBRARY hipLinkDestroy,
        cuda::LIBRARY cuCtxGetCurrent,
        cudart::LIBRARY cudaRuntimeGetVersion,
        nvrtc::LIBRARY nvrtcDestroyProgram,
        nvvm::LIBRARY nvvmGetErrorString,
        nvjitlink::LIBRARY nvJitLinkDestroy,
        opencl::LIBRARY clRetainEvent
    }
}

fn nanoseconds(calls: u32, call: impl Fn()) -> f64 {
    let start = Instant::now();
    (0..calls).for_each(|_| call());
    start.elapsed().as_secs_f64() * 1e9 / f64::from(calls)
}

/// In a fresh process: prints each case, and its time.
fn through_gpu_sys(name: &str) {
    let (library, call) = function(name);
    let first = nanoseconds(1, call);
    let later = || nanoseconds(20_000, call);
    match (library.is_available(), library.has(name)) {
        (true, true) => println!("first\tgpu-sys\t{first}"),
        (true, false) => println!("no function\tgpu-sys\t{}", later()),
        (false, _) => println!("search\tgpu-sys\t{first}\nno library\tgpu-sys\t{}", later()),
    }
}

/// In a fresh process: the least that any loader has to do.
fn bare(name: &str, path: &str) {
    let [name, path] = [name, path].map(|text| CString::new(text).expect("an argument has no NUL"));
    // SAFETY: both are C strings, the file is the vendor's library, and `function` has the rest.
    let time = nanoseconds(1, || unsafe {
        let handle = dlopen(path.as_ptr(), RTLD_NOW);
        assert!(!handle.is_null());
        dlsym(handle, name.as_ptr()).expect("the library has the function")(0);
    });
    println!("first\tdlopen\t{time}");
}

fn compare(name: &str, rounds: u32) {
    let mut children = vec![vec!["--gpu-sys", name]];
    let library = function(name).0;
    if let (Ok(loaded), true) = (library.load(), library.has(name)) {
        children.push(vec!["--bare", name, loaded.path().to_str().expect("the path is UTF-8")]);
    }
    let this = std::env::current_exe().expect("this program has a path");
    let mut least = BTreeMap::new();
    for arguments in (0..rounds).flat_map(|_| &children) {
        let output = Command::new(&this).args(arguments).output().expect("this program starts");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let (case, time) = line.rsplit_once('\t').expect("a line ends in a time");
            let best = least.entry(case.to_owned()).or_insert(f64::INFINITY);
            *best = best.min(time.parse().expect("a time is a number"));
        }
    }
    for (case, time) in least {
        println!("{name}\t{case}\t{time:.1}");
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--gpu-sys", name] => through_gpu_sys(name),
        ["--bare", name, path] => bare(name, path),
        [rounds, names @ ..] => {
            let rounds = rounds.parse().expect("the first argument is a number");
            names.iter().for_each(|name| compare(name, rounds));
        }
        [] => panic!("usage: first_call ROUNDS FUNCTION..."),
    }
}
