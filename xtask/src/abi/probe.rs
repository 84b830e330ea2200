//! The Rust side of the check: a program with one claim on each line, which rustc compiles against
//! the built crate. Its diagnostics, and what it prints, name the lines that do not hold.

use super::bindings::Bindings;
use super::claims::{Claim, Test};
use super::counterpart::Counterpart;
use super::{Mismatch, Platform, Subject};
use crate::process;
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const SUPPORT: &str = include_str!("probe/support.rs");
/// rustc's time for one body grows faster than its length. `agree` has room for this many rows.
const CLAIMS_PER_BODY: usize = 64;

pub struct Probe<'a> {
    pub subject: &'a Subject,
    pub bindings: &'a Bindings,
    pub counterpart: &'a Counterpart,
}

/// Source text, and the claim on each of its lines.
#[derive(Default)]
struct Source<'a> {
    lines: Vec<String>,
    claims: BTreeMap<usize, &'a Claim>,
}

impl Probe<'_> {
    /// One error can hide others, so claims that fail are taken out until the rest compiles.
    pub fn mismatches(&self, claims: &[Claim]) -> Result<Vec<Mismatch>> {
        let mut remaining: Vec<_> = claims.iter().collect();
        let mut mismatches = Vec::new();
        loop {
            let source = self.source(&remaining);
            let diagnostics = self.compile(&source)?;
            let mut failed = BTreeMap::new();
            let errors: Vec<_> =
                diagnostics.iter().filter(|it| it.level == DiagnosticLevel::Error).collect();
            for error in &errors {
                failed.extend(source.blame(error));
            }
            if errors.is_empty() {
                mismatches.extend(self.deprecations(&source, &diagnostics));
                mismatches.extend(self.run(&source)?);
                return Ok(mismatches);
            }
            let rendered =
                || errors.iter().flat_map(|it| it.rendered.as_deref()).collect::<String>();
            ensure!(!failed.is_empty(), "the probe does not compile:\n{}", rendered());
            let items: BTreeSet<_> = failed.keys().map(|line| &source.claims[line].item).collect();
            // Code that is declared wrongly is not run.
            remaining = (source.claims.iter())
                .filter(|(line, claim)| match claim.test {
                    Test::Reaches(_) | Test::Runs(_) => !items.contains(&claim.item),
                    Test::Compiles(_) | Test::Equals(..) => !failed.contains_key(line),
                })
                .map(|(_, &claim)| claim)
                .collect();
            mismatches.extend(failed.into_iter().map(|(line, text)| source.mismatch(line, text)));
        }
    }

    fn source<'a>(&self, claims: &[&'a Claim]) -> Source<'a> {
        let mut source = Source::default();
        source.lines.push(format!("use gpu_sys::{} as m;", self.subject.module));
        source.lines.extend(SUPPORT.lines().map(str::to_owned));
        source.add(claims, ("const _: () = { fn compiles() { unsafe {", "} } };"), |claim, _| {
            match &claim.test {
                Test::Compiles(statement) => Some(statement.clone()),
                _ => None,
            }
        });
        source.add(claims, ("const _: () = agree(&[", "]);"), |claim, line| match &claim.test {
            Test::Equals(rust, c) => Some(format!("({line}_i128, {rust} as i128, {c}_i128),")),
            _ => None,
        });
        source.lines.push("fn main() { unsafe {".to_owned());
        for spec in self.subject.api.libraries {
            source
                .lines
                .push(format!("m::{}.load_from({:?}).unwrap();", spec.item, self.counterpart.path));
        }
        source.add(claims, ("reach(const { &[", "] });"), |claim, line| match claim.test {
            Test::Reaches(entry) => {
                Some(format!("({line}_usize, m::{} as *const (), {entry}_usize),", claim.item))
            }
            _ => None,
        });
        source.add(claims, ("{", "}"), |claim, line| match &claim.test {
            Test::Runs(statement) => Some(statement.replace("(LINE,", &format!("({line},"))),
            _ => None,
        });
        source.lines.push("} }".to_owned());
        source
    }

    fn compile(&self, source: &Source) -> Result<Vec<Diagnostic>> {
        let file = self.counterpart.path.with_file_name("probe.rs");
        fs::write(&file, source.lines.join("\n"))?;
        let mut rustc = self.bindings.rustc(&file, &file.with_file_name(""));
        rustc.args(["--error-format=json", "--cap-lints=allow", "--force-warn=deprecated"]);
        rustc.arg(format!("-Clink-arg={}", self.counterpart.path.display()));
        let output = rustc.output().with_context(|| process::cannot_start(&rustc))?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let parse =
            |line| serde_json::from_str(line).with_context(|| format!("rustc failed:\n{stderr}"));
        let diagnostics: Vec<Diagnostic> = stderr.lines().map(parse).collect::<Result<_>>()?;
        let has_error = diagnostics.iter().any(|it| it.level == DiagnosticLevel::Error);
        ensure!(output.status.success() || has_error, "rustc ended with {}", output.status);
        Ok(diagnostics)
    }

    fn deprecations(&self, source: &Source, diagnostics: &[Diagnostic]) -> Vec<Mismatch> {
        let mut in_rust = BTreeSet::new();
        for span in diagnostics.iter().flat_map(|it| &it.spans).filter(|it| it.is_primary) {
            let used = span
                .text
                .first()
                .and_then(|it| it.text.get(it.highlight_start - 1..it.highlight_end - 1));
            in_rust.extend(used.and_then(|path| path.rsplit("::").next()));
        }
        let claimed = source.claims.values().filter(|claim| claim.aspect != "stale exclusion");
        let items: BTreeSet<_> = claimed.map(|claim| &claim.item).collect();
        let differing = items.into_iter().filter_map(|item| {
            let only = match (in_rust.contains(&**item), self.counterpart.deprecated.contains(item))
            {
                (true, false) => "Rust",
                (false, true) => "C",
                _ => return None,
            };
            Some(Mismatch {
                item: item.clone(),
                aspect: "deprecation",
                detail: format!("only in {only}"),
            })
        });
        differing.filter(|_| matches!(self.bindings.platform, Platform::Host)).collect()
    }

    fn run(&self, source: &Source) -> Result<Vec<Mismatch>> {
        if !matches!(self.bindings.platform, Platform::Host) {
            return Ok(Vec::new());
        }
        let printed =
            process::stdout(&mut process::clean(self.counterpart.path.with_file_name("probe")))?;
        let mismatch = |text: &str| {
            let (line, detail) =
                text.split_once('=').with_context(|| format!("the probe said {text}"))?;
            Ok(source.mismatch(line.parse()?, detail.to_owned()))
        };
        printed.lines().map(mismatch).collect()
    }
}

impl<'a> Source<'a> {
    /// Adds the claims for which `write` gives a line, in bodies between `open` and `close`.
    fn add(
        &mut self,
        claims: &[&'a Claim],
        (open, close): (&str, &str),
        write: impl Fn(&Claim, usize) -> Option<String>,
    ) {
        let mut count = 0;
        self.lines.push(open.to_owned());
        for &claim in claims {
            let line = self.lines.len() + 1;
            let Some(text) = write(claim, line) else { continue };
            self.lines.push(text);
            self.claims.insert(line, claim);
            count += 1;
            if count % CLAIMS_PER_BODY == 0 {
                self.lines.push(format!("{close} {open}"));
            }
        }
        self.lines.push(close.to_owned());
    }

    /// The lines that an error is about, each with what is wrong there.
    fn blame(&self, error: &Diagnostic) -> Vec<(usize, String)> {
        if let Some((_, rows)) = error.message.split_once("evaluation panicked: ") {
            let row = |row: &str| {
                let (line, rust) = row.split_once('=')?;
                let line = line.parse().ok()?;
                let Test::Equals(_, c) = self.claims.get(&line)?.test else { return None };
                Some((line, format!("{rust} in Rust, {c} in C")))
            };
            return rows.split_whitespace().filter_map(row).collect();
        }
        let notes = error.children.iter().filter(|it| it.message.starts_with("expected "));
        let words = [error].into_iter().chain(notes).flat_map(|it| it.message.split_whitespace());
        let detail = words.collect::<Vec<_>>().join(" ");
        let spans = error.spans.iter().filter(|span| span.is_primary);
        let used_at =
            spans.map(|span| span.expansion.as_ref().map_or(span, |it| &it.span).line_start);
        used_at
            .filter(|line| self.claims.contains_key(line))
            .map(|line| (line, detail.clone()))
            .collect()
    }

    fn mismatch(&self, line: usize, detail: String) -> Mismatch {
        let Claim { item, aspect, .. } = self.claims[&line];
        Mismatch { item: item.clone(), aspect, detail }
    }
}
