//! Compares the pairs with AMD's own table, from its `hip-python-interop` package.

use super::reasons::Reasons;
use super::{HIP_7_2, hip_name, is_function};
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use xtask::aliases::pairs::{Counterpart, Pairs};
use xtask::harness::{Outcome, Trial};
use xtask::model::item::Kind;
use xtask::{fetch, tests};

pub fn trials() -> Vec<Trial> {
    tests![every_difference_from_amd_has_a_recorded_reason]
}

/// From CUDA's name to HIP's. Its lines are `from hip.chip cimport hipInit as cuInit`.
fn amd_pairs() -> Result<BTreeMap<String, String>> {
    let folder = fetch::cached("hip-python-interop-7.2")?.root().join("cuda/bindings");
    let mut pairs = BTreeMap::new();
    for file in ["cydriver.pxd", "cyruntime.pxd", "cnvrtc.pxd"] {
        for line in fs::read_to_string(folder.join(file))?.lines() {
            if let ["from", _, "cimport", hip, "as", cuda] = line.split(' ').collect::<Vec<_>>()[..]
            {
                pairs.insert(cuda.to_owned(), hip.to_owned());
            }
        }
    }
    Ok(pairs)
}

/// Whether two of HIP's names lead to one item, or are constants of one type and value.
fn same_meaning(pairs: &Pairs, a: &str, b: &str) -> bool {
    let is_value =
        matches!(pairs.hip.kind(a), Some(Kind::Enumerator { .. } | Kind::Constant { .. }));
    pairs.hip.resolve(a) == pairs.hip.resolve(b)
        || is_value && pairs.hip.kind(a) == pairs.hip.kind(b)
}

fn every_difference_from_amd_has_a_recorded_reason() -> Outcome {
    let (amd, sources) = (amd_pairs()?, super::sources(HIP_7_2)?);
    let pairs = sources.pairs();
    let mut reasons = Reasons::parse(include_str!("amd_differences.txt"))?;

    let (mut tally, mut faults) = (BTreeMap::<_, [usize; 2]>::new(), Vec::new());
    let functions = pairs.functions();
    for (cuda, theirs) in &amd {
        // AMD also has names from other headers and from CUDA 11.
        if pairs.cuda.get(cuda).is_none() || pairs.hip.get(theirs).is_none() {
            continue;
        }
        let ours = hip_name(&pairs, cuda);
        let is_adapter = matches!(pairs.counterpart(cuda), Some(Counterpart::Adapter(_)));
        let outcome = match ours {
            None if is_adapter => "We adapt",
            Some(ours) if same_meaning(&pairs, ours, theirs) => "We agree",
            Some(_) => "We pair another",
            None => "We pair none",
        };
        let counts = tally.entry(outcome).or_default();
        counts[0] += 1;
        counts[1] += usize::from(functions.contains(&cuda.as_str()));
        if outcome.starts_with("We pair") && !reasons.explain(outcome, cuda) {
            faults.push(format!("{cuda}: AMD has {theirs}, and we have {ours:?}"));
        }
    }
    faults.extend(reasons.unused());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(amd.keys().filter(|name| is_function(pairs.cuda.kind(name))).count() > 500);
    println!("[names, of which distinct functions]: {tally:?}");
    Ok(())
}
