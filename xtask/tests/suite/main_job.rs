//! A user's crate with one dependency line compiles and runs kernels in all three default APIs.

use std::fs;
use xtask::harness::{Outcome, Trial, skip};
use xtask::scratch::Scratch;
use xtask::{checkout, fetch, process, tests};

/// An example, and what it prints: as it is, and with a syntax error planted in its kernel.
struct Job {
    example: &'static str,
    result: &'static str,
    fault: (&'static str, &'static str),
    code_and_log: [&'static str; 2],
}

const JOBS: [Job; 3] = [
    Job {
        example: "hip_saxpy",
        result: "ELF for machine 224",
        fault: ("a * x[i] + y[i];", "a * ;"),
        code_and_log: ["HIPRTC_ERROR_COMPILATION", "expected expression"],
    },
    Job {
        example: "nvvm_compile",
        result: ".visible .entry",
        fault: ("ret void", "return"),
        code_and_log: ["NVVM_ERROR_COMPILATION", "expected instruction opcode"],
    },
    Job {
        example: "opencl_saxpy",
        result: "results are right",
        fault: ("a * x[i] + y[i];", "a * ;"),
        code_and_log: ["CL_BUILD_PROGRAM_FAILURE", "expected expression"],
    },
];

pub fn trials() -> Vec<Trial> {
    tests![runs_from_the_checkout_and_reports_syntax_errors]
}

fn runs_from_the_checkout_and_reports_syntax_errors() -> Outcome {
    assert_runs_the_main_job("path", &checkout().to_string_lossy())
}

/// Runs the examples in a crate whose only dependency line has the default features.
pub fn assert_runs_the_main_job(source: &str, location: &str) -> Outcome {
    for package in ["libamdhip64-dev", "pocl-opencl-icd"] {
        if !fetch::system::is_installed(package) {
            skip(format!("needs Debian's {package}"))?;
        }
    }
    let cuda = fetch::cached("cuda-13.0")?;
    let mut scratch = Scratch::new("main-job").source(source, location).sdk(&cuda);
    let (mut modules, mut calls) = (String::new(), String::new());
    for Job { example, fault, .. } in JOBS {
        let text = fs::read_to_string(checkout().join(format!("examples/{example}.rs")))?;
        let text = text.replace("\nfn main()", "\npub fn main()");
        let broken = (format!("broken_{example}"), text.replace(fault.0, fault.1));
        for (name, text) in [(example.to_owned(), text), broken] {
            scratch = scratch.file(format!("src/{name}.rs"), text);
            modules += &format!("mod {name};\n");
            calls +=
                &format!("if std::env::args().any(|it| it == {name:?}) {{ {name}::main() }}\n");
        }
    }
    let built = scratch.main(format!("{modules}fn main() {{ {calls} }}")).build()?;
    assert_eq!(built.warnings, [""; 0]);

    // Debian 12's hipRTC and PoCL cannot share a process.
    let run = |name: &str| process::stdout(cuda.command(&built.executable).arg(name));
    for Job { example, result, code_and_log, .. } in JOBS {
        let output = run(example)?;
        assert!(output.contains(result), "no {result:?} in:\n{output}");
        let error =
            run(&format!("broken_{example}")).expect_err("the kernel is broken").to_string();
        assert!(code_and_log.iter().all(|part| error.contains(part)), "{error}");
    }
    Ok(())
}
