//! Drives a probe: a program that does what each of its arguments says, and prints an answer to each.

use anyhow::{Result, anyhow, ensure};
use std::process::Command;

pub trait Steps {
    /// One answer for each step, and the stand-ins that were opened, in order.
    fn watch<const N: usize>(&mut self, steps: [&str; N]) -> Result<([String; N], Vec<String>)>;

    fn ask<const N: usize>(&mut self, steps: [&str; N]) -> Result<[String; N]> {
        Ok(self.watch(steps)?.0)
    }
}

impl Steps for Command {
    fn watch<const N: usize>(&mut self, steps: [&str; N]) -> Result<([String; N], Vec<String>)> {
        let output = self.args(steps).output()?;
        let (stdout, stderr) =
            (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
        ensure!(
            output.status.success(),
            "{steps:?} ended with {}\n{stdout}{stderr}",
            output.status
        );
        let answers: Vec<_> = stdout.split_terminator('\x1e').map(str::to_owned).collect();
        let answers =
            answers.try_into().map_err(|answers| anyhow!("{steps:?} gave {answers:?}"))?;
        let opened = stderr.lines().filter_map(|line| line.strip_prefix("opened "));
        Ok((answers, opened.map(str::to_owned).collect()))
    }
}

/// Requires `text` to have all of `words`, in this order.
#[track_caller]
pub fn assert_says(text: &str, words: &[&str]) {
    let mut rest = text;
    for word in words {
        let Some((_, after)) = rest.split_once(word) else {
            panic!("{word:?} of {words:?} is missing or out of order in:\n{text}")
        };
        rest = after;
    }
}
