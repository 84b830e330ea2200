//! Tests that can find out while running that this machine cannot run them.

use libtest_mimic::Completion;
pub use libtest_mimic::Trial;
use std::fmt;

/// Why this machine cannot have something. Not a fault: a test that meets it is ignored.
#[derive(Clone, Debug)]
pub struct Unavailable(String);

impl Unavailable {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unavailable {}

/// What a test returns. An [`Unavailable`] error reports it as ignored, with the reason; any other
/// error, or a panic, fails it.
pub type Outcome = anyhow::Result<()>;

/// Ends a test as ignored: `skip("needs qemu-aarch64")?`.
pub fn skip(reason: impl Into<String>) -> Outcome {
    Err(Unavailable::new(reason).into())
}

/// A test with a computed name.
pub fn trial(name: impl Into<String>, test: impl FnOnce() -> Outcome + Send + 'static) -> Trial {
    Trial::ignorable_test(name, || match test() {
        Ok(()) => Ok(Completion::Completed),
        Err(error) => match error.downcast_ref::<Unavailable>() {
            Some(reason) => Ok(Completion::ignored_with(reason)),
            None => Err(format!("{error:?}").into()),
        },
    })
}

/// A test named `module::name`, after the calling module: `trial!(format!("loads_{sdk}"), || ...)`.
#[macro_export]
macro_rules! trial {
    ($name:expr, $test:expr $(,)?) => {{
        let module = module_path!().split_once("::").map_or(module_path!(), |(_, module)| module);
        $crate::trial(format!("{module}::{}", $name), $test)
    }};
}

/// A `Vec<Trial>` of the named functions, each a `fn() -> Outcome`.
#[macro_export]
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        vec![$($crate::trial!(stringify!($test), $test)),*]
    };
}
