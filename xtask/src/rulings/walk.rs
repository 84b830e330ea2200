//! Walks every pair of an API's releases that load each other's library, and rules on each change.

use super::decisions::{Decisions, is_version_constant};
use super::pair::Pair;
use crate::build::rows::VersionSet;
use crate::compare::Aspect;
use crate::compare::history::{Declared, History, part_of, with_uses};
use crate::discovery::file_names::wildcard;
use crate::model::item::{Item, Kind, outermost};
use crate::model::rulings::Action;
use std::collections::{BTreeMap, BTreeSet};

/// From the mildest to the gravest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Harmless(String),
    Translated,
    Refused,
    /// No function's declaration leads to the item, so nothing tells which calls depend on it.
    Unruled,
}

/// An item that differs between some releases.
pub struct Change {
    /// The gravest of any pair and any function.
    pub verdict: Verdict,
    /// Those that are translated or refused because of it.
    pub functions: BTreeSet<String>,
}

/// What the bindings of one release do about one symbol.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub symbol: String,
    pub action: Action,
    pub bindings: VersionSet,
}

#[derive(Default)]
pub struct Walk {
    /// Each counts once, although both directions are walked.
    pub pairs: usize,
    pub changes: BTreeMap<String, Change>,
    /// With the loaded releases that it is for, and what differs.
    pub cases: BTreeMap<Case, (VersionSet, BTreeSet<String>)>,
}

impl Walk {
    pub fn of(history: &History, decisions: &Decisions) -> Self {
        let mut walk = Self::default();
        let abi = history.api.libraries[0].abi;
        let is_idle = |name: &str| decisions.harmless(history, name).is_some();
        for ours in &history.releases {
            let functions = ours.items.iter().filter(|it| matches!(it.kind, Kind::Function(_)));
            let varying =
                functions.map(|it| it.name.as_str()).filter(|it| history.varying.contains_key(it));
            let reachable = with_uses(&ours.items, varying);
            for theirs in &history.releases {
                if ours.bit != theirs.bit && abi.serves(ours.version.major, theirs.version.major) {
                    walk.pairs += usize::from(ours.bit < theirs.bit);
                    let comparison = history.compare(ours, theirs, &is_idle);
                    let pair = Pair { history, decisions, ours, theirs, comparison };
                    walk.functions(&pair);
                    walk.other_items(&pair, &reachable);
                }
            }
            walk.written_older_symbols(ours, decisions);
        }
        walk
    }

    fn functions(&mut self, pair: &Pair) {
        let written = pair.decisions.translated.iter().map(|it| it.function.as_str());
        let carriers =
            pair.decisions.carried.iter().flat_map(|it| &it.functions).map(String::as_str);
        for name in pair.comparison.changed().into_iter().chain(written).chain(carriers) {
            if let Some((symbol, older)) = pair.older_symbol(name) {
                let action = Action::Instead { symbol: older.to_owned(), call: None };
                self.rule(pair.ours, !0, symbol, action, [(symbol.to_owned(), String::new())]);
            }
            if let Some((action, causes)) = pair.ruling(name) {
                self.rule(pair.ours, pair.theirs.bit, name, action, causes);
            }
        }
    }

    fn written_older_symbols(&mut self, ours: &Declared, decisions: &Decisions) {
        for older in &decisions.older {
            if ours
                .items
                .get(&older.function)
                .is_some_and(|it| matches!(it.kind, Kind::Function(_)))
            {
                let (symbol, call) = (older.symbol.clone(), Some(older.call.clone()));
                let causes = [(older.function.clone(), older.when.clone())];
                self.rule(ours, !0, &older.function, Action::Instead { symbol, call }, causes);
            }
        }
    }

    /// Each cause is a changed item's name, and words for a user.
    fn rule(
        &mut self,
        ours: &Declared,
        loaded: VersionSet,
        symbol: &str,
        action: Action,
        causes: impl IntoIterator<Item = (String, String)>,
    ) {
        let verdict = if action == Action::Refuse { Verdict::Refused } else { Verdict::Translated };
        let case = Case { symbol: symbol.to_owned(), action, bindings: ours.bit };
        let (mut all_loaded, mut all_words) = self.cases.remove(&case).unwrap_or_default();
        all_loaded |= loaded;
        for (name, words) in causes {
            self.note(&name, verdict.clone()).functions.insert(symbol.to_owned());
            all_words.insert(words);
        }
        self.cases.insert(case, (all_loaded, all_words));
    }

    /// Gives a verdict on each changed type and value, in case that no function has been ruled on for it.
    fn other_items(&mut self, pair: &Pair, reachable: &BTreeSet<&str>) {
        for name in pair.comparison.changed() {
            let (Some(ours), Some(theirs)) =
                (pair.ours.items.get(name), pair.theirs.items.target(name))
            else {
                continue;
            };
            let is_part = outermost(name) != name;
            if ours.borrowed || is_part || matches!(ours.kind, Kind::Function(_) | Kind::Rename(_))
            {
                continue;
            }
            for (owner, aspect) in pair.comparison.items(ours, theirs) {
                if owner == name && aspect != Aspect::Spelling && !is_version_constant(ours) {
                    let (name, verdict) = verdict(pair, ours, aspect, reachable);
                    self.note(name, verdict);
                }
            }
        }
    }

    fn note(&mut self, name: &str, verdict: Verdict) -> &mut Change {
        let new = || Change { verdict: verdict.clone(), functions: BTreeSet::new() };
        let change = self.changes.entry(name.to_owned()).or_insert_with(new);
        change.verdict = verdict.max(change.verdict.clone());
        change
    }
}

/// Enumerators that moved are one change, which has the name of their enum.
fn verdict<'a>(
    pair: &Pair,
    item: &'a Item,
    aspect: Aspect,
    reachable: &BTreeSet<&str>,
) -> (&'a str, Verdict) {
    let harmless = |why: &str| Verdict::Harmless(why.to_owned());
    if let Some(why) = pair.harmless(&item.name, aspect) {
        return (&item.name, harmless(why));
    }
    if aspect == Aspect::Value && pair.comparison.is_idle(&item.name) {
        return (&item.name, harmless("It only counts the other enumerators."));
    }
    let is_carried =
        pair.decisions.carried.iter().any(|it| wildcard(&it.constants, &item.name).is_some());
    let name = part_of(item).unwrap_or(&item.name);
    let verdict = match pair.harmless(name, aspect) {
        Some(why) => harmless(why),
        None if reachable.contains(name) => harmless(
            "No function of both releases is affected. The type lies in space that the other \
             release reserves, or it goes with another symbol.",
        ),
        None if is_carried => Verdict::Translated,
        None => Verdict::Unruled,
    };
    (name, verdict)
}
