//! Runs the C compiler over an API's headers, with the system's own C library.

use super::{Platform, Subject};
use crate::headers::repairs;
use crate::{checkout, process, scratch};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Whatever these reach is the C library's, even where it shares a folder with an SDK.
const STANDARD_HEADERS: &str =
    "assert float inttypes limits math stdalign stdarg stdbool stddef stdint stdio stdlib string";

/// Empty headers, for those that the API does not need and that may not be there.
const EMPTY: &str = "empty";
/// Empty headers too, for those that the wrapper stands in for.
const STOOD_IN: &str = "stood-in";
/// The copies of headers that are not quite C.
const REPAIRED: &str = "repaired";
const SOURCE: &str = "source.c";
/// The name under which diagnostics mention the lines that follow the headers.
const LINES: &str = "gpu_sys_lines";

pub struct Gcc<'a> {
    pub subject: &'a Subject,
    /// What follows the headers, as if they had it.
    pub declarations: String,
    compiler: Command,
    standard_files: BTreeSet<PathBuf>,
    folder: TempDir,
}

impl<'a> Gcc<'a> {
    pub fn new(subject: &'a Subject, platform: Platform) -> Result<Self> {
        let compiler = match platform {
            Platform::Host => scratch::c_compiler()?,
            Platform::Cross { compiler, .. } => Command::new(compiler),
        };
        let folder = TempDir::with_prefix("gpu-sys-abi-")?;
        let (declarations, standard_files) = Default::default();
        let mut gcc = Self { subject, declarations, compiler, standard_files, folder };
        let reading = &subject.api.reading;
        let ignored = reading.ignores.iter().map(|header| (EMPTY, header));
        for (folder, header) in ignored.chain(reading.stands_in_for.iter().map(|it| (STOOD_IN, it)))
        {
            let path = gcc.path(folder).join(header);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(path, "")?;
        }
        repairs::copy(subject.api.reading.repairs, &subject.includes, &gcc.path(REPAIRED))?;
        fs::write(
            gcc.path("standard.c"),
            STANDARD_HEADERS
                .split(' ')
                .map(|it| format!("#include <{it}.h>\n"))
                .collect::<String>(),
        )?;
        let rule = process::stdout(gcc.command("c").args(["-M", "standard.c"]))?;
        gcc.standard_files = rule.split_whitespace().map(PathBuf::from).collect();
        Ok(gcc)
    }

    /// A temporary file. The compiler runs in its folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Whether `file` is one of the API's own headers, or the wrapper that includes them.
    pub fn is_vendors(&self, file: &Path) -> bool {
        let is_in_sdk = self.includes().any(|folder| file.starts_with(folder))
            && self.subject.api.reading.is_own(&file.to_string_lossy());
        (is_in_sdk && !self.standard_files.contains(file)) || file == Path::new(SOURCE)
    }

    fn includes(&self) -> impl Iterator<Item = PathBuf> {
        [self.path(REPAIRED)].into_iter().chain(self.subject.includes.iter().cloned())
    }

    /// A command that compiles the API's headers and then `lines`.
    pub fn compile(&self, lines: &[String]) -> Result<Command> {
        self.compile_as("c", lines)
    }

    pub fn compile_as(&self, language: &str, lines: &[String]) -> Result<Command> {
        let Subject { api, version, .. } = self.subject;
        let wrapper = fs::read_to_string(checkout().join(format!("wrapper/{}.h", api.name)))?;
        let (declarations, lines) = (&self.declarations, lines.join("\n"));
        fs::write(
            self.path(SOURCE),
            format!("{wrapper}{declarations}#line 1 \"{LINES}\"\n{lines}\n"),
        )?;
        let mut command = self.command(language);
        command.arg(format!("-DGPU_SYS_LABEL={}", api.line().label(*version)));
        command.args(["-idirafter", EMPTY, "-I", STOOD_IN]);
        for folder in self.includes() {
            command.arg("-I").arg(folder);
        }
        command.arg(SOURCE);
        Ok(command)
    }

    /// The indices of those `lines` that do not compile.
    pub fn rejected(&self, lines: &[String]) -> Result<BTreeSet<usize>> {
        let output = self.compile(lines)?.args(["-fsyntax-only", "-w"]).output()?;
        let rejected = lines_with(&output.stderr, " error: ");
        let stderr = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success() || !rejected.is_empty(), "{stderr}");
        Ok(rejected)
    }

    fn command(&self, language: &str) -> Command {
        let mut command = Command::new(self.compiler.get_program());
        // Warnings tell what is deprecated.
        command.args(self.compiler.get_args().filter(|&flag| flag != "-w"));
        command.current_dir(self.folder.path()).env("LC_ALL", "C");
        command.args(["-x", language, if language == "c" { "-std=gnu11" } else { "-std=gnu++14" }]);
        command.args(["-ftrack-macro-expansion=0", "-fno-diagnostics-show-caret"]);
        command
    }
}

/// The indices of the lines that have a diagnostic with this text.
pub fn lines_with(stderr: &[u8], text: &str) -> BTreeSet<usize> {
    let index = |line: &str| {
        let (number, _) = line.strip_prefix(LINES)?.strip_prefix(':')?.split_once(':')?;
        number.parse::<usize>().ok()?.checked_sub(1)
    };
    String::from_utf8_lossy(stderr)
        .lines()
        .filter(|it| it.contains(text))
        .filter_map(index)
        .collect()
}
