//! A program that builds with one HIP should build with the next.

use super::reasons::Reasons;
use std::collections::BTreeSet;
use xtask::build::releases;
use xtask::harness::{Outcome, Trial};
use xtask::table::lines::HIP;
use xtask::tests;

pub fn trials() -> Vec<Trial> {
    tests![every_pair_that_the_next_hip_loses_has_a_recorded_reason]
}

fn every_pair_that_the_next_hip_loses_has_a_recorded_reason() -> Outcome {
    let mut reasons = Reasons::parse(include_str!("losses.txt"))?;
    let (mut before, mut faults) = (BTreeSet::new(), Vec::new());
    for version in releases::shipped(&HIP) {
        let sources = super::sources(version)?;
        let pairs = sources.pairs();
        let names = sources.cuda.iter().flatten().map(|item| &item.name);
        let paired: BTreeSet<String> =
            names.filter(|name| pairs.counterpart(name).is_some()).cloned().collect();
        for name in before.difference(&paired) {
            if !reasons.explain(&format!("{version}:"), name) {
                faults.push(format!("HIP {version} loses {name}"));
            }
        }
        before = paired;
    }
    faults.extend(reasons.unused());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
