//! The macros that make each call and check its status, and the count of the functions so called.

use harness::{Outcome, Trial, skip};
use libtest_mimic::Arguments;
use std::collections::BTreeSet;
use std::sync::Mutex;

pub static CALLED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

/// Makes a call, whose result the test goes on to check.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        $crate::coverage::CALLED.lock().unwrap().insert(stringify!($function));
        $function($($argument),*)
    }};
}

/// Asserts the status of a call, which by default is success.
macro_rules! must {
    ($function:ident $arguments:tt) => {
        must!($function $arguments, 0)
    };
    ($function:ident $arguments:tt, $status:expr) => {
        assert_eq!(call!($function $arguments), $status, "{}", stringify!($function $arguments))
    };
}

/// What a call writes through its first or last parameter, which stands as `_`. It must succeed.
macro_rules! out {
    ($function:ident(_ $(, $after:expr)* $(,)?)) => {{
        let mut result = Default::default();
        must!($function($crate::coverage::place(&mut result) $(, $after)*));
        result
    }};
    ($function:ident($first:expr, _)) => {{
        let mut result = Default::default();
        must!($function($first, $crate::coverage::place(&mut result)));
        result
    }};
}

/// Lets the type of a result be inferred from the parameter.
pub fn place<T>(result: &mut T) -> *mut T {
    result
}

/// It comes last, and judges the tests before it.
pub fn trials() -> Vec<Trial> {
    tests![at_least_120_functions_were_called]
}

/// The functions that the tests have called so far.
pub fn called() -> anyhow::Result<BTreeSet<&'static str>> {
    crate::fixture::open()?;
    let arguments = Arguments::from_args();
    if arguments.filter.is_some() || !arguments.skip.is_empty() {
        skip("needs all of the tests to run")?;
    }
    Ok(CALLED.lock().unwrap().clone())
}

fn at_least_120_functions_were_called() -> Outcome {
    let called = Vec::from_iter(called()?);
    println!("\nchecked: {} functions", called.len());
    if Arguments::from_args().nocapture {
        println!("{}", called.join(" "));
    }
    assert!(called.len() >= 120);
    Ok(())
}
