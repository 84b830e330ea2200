//! A user's program. Each argument is one step, `SUBJECT ACTION [ARGUMENT]`, and prints one answer.
//!
//! A subject is an API's name or `hiprtc`, with the newest bindings. After an `@` comes another major
//! of the toolkit, or `any` for the portable module. The test appends `SUBJECTS`.

use gpu_sys::{Library, LoadError, LoadedLibrary};
use std::collections::BTreeMap;
use std::ffi::{CString, c_int, c_void};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Barrier, OnceLock};
use std::thread;
use std::time::Duration;

fn main() {
    end_a_hang();
    for step in std::env::args().skip(1) {
        print!("{}\x1e", answer(&step));
    }
}

fn end_a_hang() {
    // SAFETY: the call has no conditions.
    unsafe { libc::alarm(60) };
}

fn library(subject: &str) -> &'static Library {
    SUBJECTS.iter().find(|it| it.0 == subject).expect("a known subject").1
}

fn load(subject: &str) -> Result<&'static LoadedLibrary, LoadError> {
    library(subject).load()
}

/// A path as the test knows it, which sees the fake machine from outside.
fn shown(path: &Path) -> String {
    let outside = format!("{}{}", std::env::var("FAKE_ROOT").unwrap_or_default(), path.display());
    if Path::new(&outside).exists() { outside } else { path.display().to_string() }
}

fn answer(step: &str) -> String {
    let mut words = step.splitn(3, ' ');
    let [subject, action, argument] = [(); 3].map(|()| words.next().unwrap_or_default());
    if subject == "process" {
        return process(action, argument);
    }
    let outcome = match action {
        // SAFETY: the tests name only their own stand-ins.
        "from" | "kind" if action == "from" || !argument.is_empty() => unsafe {
            library(subject).load_from(argument)
        },
        _ => load(subject),
    };
    match (action, outcome) {
        ("available", outcome) => outcome.is_ok().to_string(),
        ("kind", Err(error)) => format!("{:?}", error.kind()),
        ("attempts", Err(error)) => lines(error.attempts()),
        (_, Err(error)) => error.to_string(),
        ("load" | "from" | "kind", Ok(loaded)) => shown(loaded.path()),
        ("attempts", Ok(loaded)) => lines(loaded.attempts()),
        ("major", Ok(loaded)) => loaded.toolkit_major().to_string(),
        ("version", Ok(loaded)) => loaded.version().map_or("unknown".into(), |it| it.to_string()),
        ("includes", Ok(loaded)) => lines(loaded.include_dirs().iter().map(|it| it.display())),
        ("libdevice", Ok(loaded)) => lines(loaded.libdevice().iter().map(|it| it.display())),
        ("call", Ok(loaded)) => loaded.symbol(argument).map_or("none".into(), |address| {
            // SAFETY: a stand-in's functions take nothing and return an `int`.
            unsafe {
                std::mem::transmute::<*mut c_void, extern "C" fn() -> c_int>(address.as_ptr())()
            }
            .to_string()
        }),
        _ => panic!("no such action: {action}"),
    }
}

fn lines(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("\n")
}

fn process(action: &str, argument: &str) -> String {
    match (action, argument.split_once('='), argument.split_once(' ')) {
        ("set", Some((name, value)), _) => set(name, value),
        ("open", ..) => open(argument),
        ("limit", ..) => limit_processor_time(argument.parse().expect("seconds")),
        ("together", ..) => return together(argument),
        ("race", ..) => return race(argument),
        // The constructor of `first` loads `second`.
        ("nest", _, Some((first, second))) => {
            let second = second.to_owned();
            on_construction(move || assert!(load(&second).is_ok()));
            return load(first).is_ok().to_string();
        }
        ("fork", _, Some((first, second))) => return fork_during(first, second),
        ("plugin", _, Some((subject, file))) => return race_plugin(subject, file),
        _ => panic!("no such action: {action}"),
    }
    String::new()
}

fn limit_processor_time(seconds: libc::rlim_t) {
    let limit = libc::rlimit { rlim_cur: seconds, rlim_max: seconds };
    // SAFETY: the call only reads `limit`.
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_CPU, &limit) }, 0);
}

fn set(name: &str, value: &str) {
    // SAFETY: no other thread is running.
    unsafe { std::env::set_var(name, value) }
}

fn dlopen(file: &str, flags: c_int) -> *mut c_void {
    // SAFETY: the tests name only their own stand-ins.
    unsafe { libc::dlopen(CString::new(file).unwrap().as_ptr(), libc::RTLD_NOW | flags) }
}

fn open(file: &str) {
    assert!(!dlopen(file, 0).is_null(), "cannot open {file}");
}

/// Does each of these steps on a thread of its own.
fn together(steps: &str) -> String {
    thread::scope(|scope| {
        let threads: Vec<_> = steps.split(',').map(|step| scope.spawn(|| answer(step))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>().join(",")
    })
}

/// 64 threads load these subjects, each starting with another. All must get the same files.
fn race(subjects: &str) -> String {
    let (subjects, barrier) = (subjects.split(' ').collect::<Vec<_>>(), Barrier::new(64));
    let run = |start: usize| {
        barrier.wait();
        let order = (start..).take(subjects.len()).map(|index| index % subjects.len());
        let path =
            |index: usize| load(subjects[index]).map_or("none".into(), |it| shown(it.path()));
        lines(order.map(|index| (index, path(index))).collect::<BTreeMap<_, _>>().values())
    };
    let mut answers = thread::scope(|scope| {
        let threads: Vec<_> = (0..64).map(|start| scope.spawn(move || run(start))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    answers.dedup();
    answers.join("\nbut\n")
}

/// Sets what the constructor of `CALLS_BACK` does.
fn on_construction(action: impl Fn() + Send + Sync + 'static) {
    static ACTION: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
    extern "C" fn hook() {
        ACTION.get().unwrap()()
    }
    ACTION.get_or_init(|| Box::new(action));
    set("PROBE_HOOK", &(hook as *const () as usize).to_string());
}

static IN_CONSTRUCTOR: AtomicBool = AtomicBool::new(false);

fn wait_until(is_in_constructor: bool) {
    while IN_CONSTRUCTOR.load(SeqCst) != is_in_constructor {
        thread::sleep(Duration::from_micros(100));
    }
}

/// Forks while another thread is opening `first`. Gives the status of a child that loads both.
fn fork_during(first: &str, second: &str) -> String {
    on_construction(|| {
        IN_CONSTRUCTOR.store(true, SeqCst);
        wait_until(false);
    });
    thread::scope(|scope| {
        scope.spawn(|| load(first).unwrap());
        wait_until(true);
        let mut status = -1;
        // SAFETY: the other thread is asleep, and holds no lock but the system loader's.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                end_a_hang();
                libc::_exit(c_int::from(load(second).is_err() || load(first).is_err()));
            }
            libc::waitpid(child, &mut status, 0);
        }
        IN_CONSTRUCTOR.store(false, SeqCst);
        status.to_string()
    })
}

/// Loads `subject` while a plugin's constructor, which holds the system loader's lock, does so too.
fn race_plugin(subject: &str, plugin: &str) -> String {
    let own = subject.to_owned();
    on_construction(move || {
        IN_CONSTRUCTOR.store(true, SeqCst);
        thread::sleep(Duration::from_millis(100));
        assert!(load(&own).is_ok());
    });
    thread::scope(|scope| {
        scope.spawn(|| open(plugin));
        wait_until(true);
        load(subject).is_ok().to_string()
    })
}
