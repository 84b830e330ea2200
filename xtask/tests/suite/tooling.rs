//! What the other tests stand on.

use xtask::harness::{Outcome, Trial};
use xtask::scratch::{self, Scratch};
use xtask::{fetch, process, tests};

pub fn trials() -> Vec<Trial> {
    tests![
        scratch_crates_of_one_name_keep_their_own_code,
        scratch_crate_runs_and_is_rebuilt_only_when_changed,
        scratch_failure_holds_the_compiler_message,
        stand_in_is_a_library_with_the_given_soname,
        unknown_source_is_a_fault_that_lists_the_sources,
    ]
}

fn scratch_crate_runs_and_is_rebuilt_only_when_changed() -> Outcome {
    let _lock = scratch::lock()?;
    let scratch = Scratch::new("greeter")
        .default_features(false)
        .main(r#"use gpu_sys as _; fn main() { print!(env!("GREETING")) }"#)
        .env("GREETING", "hello");
    let first = scratch.build()?;
    assert!(scratch.build()?.fresh);

    let second = scratch.env("GREETING", "goodbye").build()?;
    assert!(!second.fresh);
    assert_eq!(process::stdout(&mut first.command())?, "hello");
    assert_eq!(process::stdout(&mut second.command())?, "goodbye");
    Ok(())
}

fn scratch_failure_holds_the_compiler_message() -> Outcome {
    let scratch =
        Scratch::new("broken").default_features(false).main("use gpu_sys::absent; fn main() {}");
    let error = scratch.build().unwrap_err().to_string();
    assert!(error.contains("unresolved import `gpu_sys::absent`"), "{error}");
    Ok(())
}

fn stand_in_is_a_library_with_the_given_soname() -> Outcome {
    let folder = tempfile::tempdir()?;
    let library =
        scratch::stand_in(folder.path(), "liba.so", "libb.so.3", "int f(void) { return 1; }")?;
    let dynamic = process::stdout(process::clean("readelf").arg("--dynamic").arg(library))?;
    assert!(dynamic.contains("[libb.so.3]"), "{dynamic}");
    Ok(())
}

fn unknown_source_is_a_fault_that_lists_the_sources() -> Outcome {
    let error = fetch::get("cuda-12.7").unwrap_err();
    assert!(!error.is::<fetch::Unavailable>());
    assert!(error.to_string().contains("cuda-12.8"), "{error}");
    Ok(())
}

fn scratch_crates_of_one_name_keep_their_own_code() -> Outcome {
    let printer = |text: &str| {
        Scratch::new("namesake")
            .default_features(false)
            .main(format!("fn main() {{ print!({text:?}) }}"))
    };
    let (first, second) = (printer("first"), printer("second"));
    for (scratch, text) in [(&first, "first"), (&second, "second"), (&first, "first")] {
        assert_eq!(process::stdout(&mut scratch.build()?.command())?, text);
    }
    Ok(())
}
