//! The crate as it is published.

use crate::main_job::assert_runs_the_main_job;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use xtask::harness::{Outcome, Trial};
use xtask::scratch::Scratch;
use xtask::table::apis::apis;
use xtask::{checkout, fetch, process, tests};

pub fn trials() -> Vec<Trial> {
    tests![
        is_small_and_holds_no_vendor_file,
        runs_the_main_job_unpacked_and_from_git,
        builds_with_the_oldest_supported_rust,
        docs_rs_gets_every_api,
    ]
}

struct Package {
    folder: TempDir,
    archive: PathBuf,
}

impl Package {
    fn make() -> Result<Self> {
        let folder = TempDir::with_prefix("gpu-sys-")?;
        let mut cargo = process::clean("cargo");
        cargo.args([
            "package",
            "--package=gpu-sys",
            "--no-verify",
            "--allow-dirty",
            "--target-dir",
        ]);
        process::output(cargo.arg(folder.path()).current_dir(checkout()))?;
        let version = manifest()?["package"]["version"].to_string();
        let archive =
            folder.path().join(format!("package/gpu-sys-{}.crate", version.trim_matches('"')));
        Ok(Self { folder, archive })
    }

    fn unpack(&self) -> Result<PathBuf> {
        let unpacked = self.folder.path().join("unpacked");
        fs::create_dir(&unpacked)?;
        let mut tar = Command::new("tar");
        process::output(
            tar.args(["--strip-components=1", "-xf"]).arg(&self.archive).current_dir(&unpacked),
        )?;
        Ok(unpacked)
    }
}

fn manifest() -> Result<toml::Table> {
    Ok(fs::read_to_string(checkout().join("Cargo.toml"))?.parse()?)
}

fn is_small_and_holds_no_vendor_file() -> Outcome {
    let package = Package::make()?;
    let size = fs::metadata(&package.archive)?.len();
    assert!(size <= 2_500_000, "{size} bytes");
    println!("The package has {size} bytes.");

    let unpacked = package.unpack()?;
    let files =
        process::stdout(Command::new("find").args([".", "-type", "f"]).current_dir(&unpacked))?;
    assert!(files.contains("./bindings/hip.rs"), "{files}");
    for file in files.lines() {
        assert!(!file.ends_with(".h") || file.starts_with("./wrapper/"), "{file}");
        let text = fs::read_to_string(unpacked.join(file))?;
        assert!(file == "./LICENSE" || !text.contains("Copyright"), "{file}");
    }
    Ok(())
}

fn runs_the_main_job_unpacked_and_from_git() -> Outcome {
    let package = Package::make()?;
    let unpacked = package.unpack()?;
    assert_runs_the_main_job("path", &unpacked.to_string_lossy())?;

    // The working tree, as a repository of its own, so that uncommitted changes are tested too.
    let repository = package.folder.path().join("repository");
    process::output(Command::new("git").args(["init", "--quiet"]).arg(&repository))?;
    git(&repository, &["add", "--all"])?;
    git(&repository, &["commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Snapshot"])?;
    assert_runs_the_main_job("git", &format!("file://{}", repository.display()))
}

fn git(repository: &Path, arguments: &[&str]) -> Outcome {
    let mut git = Command::new("git");
    git.env("GIT_DIR", repository.join(".git"))
        .env("GIT_WORK_TREE", checkout())
        .current_dir(checkout());
    process::output(git.args(["-c", "user.name=test", "-c", "user.email=test"]).args(arguments))?;
    Ok(())
}

fn builds_with_the_oldest_supported_rust() -> Outcome {
    let version = manifest()?["package"]["rust-version"].to_string();
    let rust = fetch::cached(&format!("rust-{}", version.trim_matches('"')))?;
    let features = apis().map(|api| api.name).chain(["cuda_on_hip", "hip_portable"]);
    // Some errors show only where a wrapper becomes code. These are one of each kind.
    let scratch = Scratch::new("oldest-rust").sdk(&rust).features(features).main(
        "use gpu_sys::hip_portable::*;
        fn main() {
            let plain = hipInit as *const ();
            let with_an_answer = hipGetErrorName as *const ();
            let with_a_ruling = gpu_sys::cuda::cuCtxCreate as *const ();
            std::hint::black_box([plain, with_an_answer, with_a_ruling]);
        }",
    );
    let report = scratch.build()?;
    assert!(!report.stderr.contains("warning"), "{}", report.stderr);
    Ok(())
}

fn docs_rs_gets_every_api() -> Outcome {
    let features = manifest()?["package"]["metadata"]["docs"]["rs"]["features"].clone();
    let features: Vec<String> = features.try_into()?;
    let modules: Vec<_> = apis().map(|api| api.name).chain(["cuda_on_hip"]).collect();
    let scratch =
        Scratch::new("docs-rs").default_features(false).features(features).env("DOCS_RS", "1");
    let report = scratch
        .main(format!("pub use gpu_sys::{{{}}};\nfn main() {{}}", modules.join(", ")))
        .check()?;
    assert_eq!(report.warnings, [""; 0]);
    Ok(())
}
