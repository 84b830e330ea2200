//! Steps that go on after a failure, and the account of them at the end.

use crate::process;
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

/// The account lists no more than this many steps, and as many reasons. The log above it has all.
const MOST_LINES: usize = 12;

#[derive(Default)]
pub struct Summary {
    passed: Vec<String>,
    tests_passed: usize,
    /// What the running step has found out.
    note: Option<String>,
    /// For each reason, what it kept from running.
    skipped: BTreeMap<String, BTreeSet<String>>,
    failed: Vec<String>,
}

impl Summary {
    /// Runs one step. An [`Unavailable`](crate::fetch::Unavailable) error skips it.
    pub fn step<T>(&mut self, name: &str, step: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        println!("\n== {name}");
        let start = Instant::now();
        let result = step(self);
        let note = self.note.take().map(|note| format!(": {note}")).unwrap_or_default();
        match &result {
            Ok(_) => self.passed.push(format!("{name} ({} s){note}", start.elapsed().as_secs())),
            Err(error) if error.is::<crate::fetch::Unavailable>() => {
                println!("skipped: {error}");
                self.skip(name, error);
            }
            Err(error) => {
                eprintln!("error: {error:#}");
                self.failed.push(format!("{name}: {}", first_line(error)));
            }
        }
        result.ok()
    }

    pub fn note(&mut self, note: &str) {
        self.note = Some(note.to_owned());
    }

    pub fn skip(&mut self, name: &str, reason: impl Display) {
        self.skipped.entry(first_line(reason)).or_default().insert(name.to_owned());
    }

    /// Runs tests with their output shown, and notes those that they ignore.
    pub fn tests(&mut self, command: &mut Command) -> Result<()> {
        self.test_output(command).map(drop)
    }

    /// As [`Self::tests`], and gives the lines that they printed.
    pub fn test_output(&mut self, command: &mut Command) -> Result<Vec<String>> {
        let child = command.stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| process::cannot_start(command))?;
        let (mut lines, mut failed) = (Vec::new(), Vec::new());
        for line in BufReader::new(child.stdout.take().context("stdout is piped")?).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            println!("{line}");
            lines.push(line.clone());
            let Some((name, outcome)) = test_and_outcome(&line) else { continue };
            match outcome.strip_prefix("ignored").map(str::trim) {
                Some("") => self.skip(name, "not part of the default run"),
                Some(reason) => self.skip(name, bare(reason)),
                None if outcome == "FAILED" => failed.push(name.to_owned()),
                None => self.tests_passed += usize::from(outcome == "ok"),
            }
        }
        let status = child.wait()?;
        ensure!(status.success(), "the tests ended with {status}; these failed: {failed:?}");
        Ok(lines)
    }

    /// Prints the account, and fails if a step did.
    pub fn finish(self) -> Result<()> {
        println!("\n== Summary");
        match self.passed.len() {
            ..=MOST_LINES => self.passed.iter().for_each(|step| println!("ok       {step}")),
            count => println!("ok       {count} steps"),
        }
        let mut skipped = Vec::from_iter(&self.skipped);
        skipped.sort_by_key(|(_, names)| Reverse(names.len()));
        for (reason, names) in skipped.iter().take(MOST_LINES) {
            match Vec::from_iter(*names)[..] {
                [name] => println!("skipped  {name}: {reason}"),
                _ => println!("skipped  {} tests: {reason}", names.len()),
            }
        }
        let rest: usize = skipped.iter().skip(MOST_LINES).map(|(_, names)| names.len()).sum();
        if rest > 0 {
            println!("skipped  {rest} more, for the reasons that the log above gives");
        }
        if self.tests_passed > 0 {
            println!("ok       {} tests in all", self.tests_passed);
        }
        for step in &self.failed {
            println!("FAILED   {step}");
        }
        ensure!(self.failed.is_empty(), "{} of the steps failed", self.failed.len());
        Ok(())
    }
}

fn test_and_outcome(line: &str) -> Option<(&str, &str)> {
    let (name, outcome) = line.strip_prefix("test ")?.split_once(" ... ")?;
    Some((name.trim_end(), outcome))
}

/// libtest-mimic prints `(reason)`, and libtest `, reason`.
fn bare(reason: &str) -> &str {
    let enclosed = reason.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    enclosed.unwrap_or(reason.trim_start_matches([',', '(', ' ']))
}

fn first_line(text: impl Display) -> String {
    text.to_string().lines().next().unwrap_or_default().to_owned()
}
