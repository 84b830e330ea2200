//! The rulings and the portable modules, as Markdown.

use super::Derived;
use super::walk::{Change, Verdict, Walk};
use crate::compare::history::Declared;
use crate::model::item::Kind;
use crate::table::spans::SPANS;
use std::collections::BTreeMap;

/// A longer list of functions is only counted.
const MOST_NAMES: usize = 12;

/// How many pairs there are, and how many changes are harmless, translated and refused.
pub fn counts(walk: &Walk) -> [usize; 4] {
    let count =
        |is: fn(&Verdict) -> bool| walk.changes.values().filter(|it| is(&it.verdict)).count();
    [
        walk.pairs,
        count(|it| matches!(it, Verdict::Harmless(_))),
        count(|it| *it == Verdict::Translated),
        count(|it| *it == Verdict::Refused),
    ]
}

pub fn rulings(all: &[Derived]) -> String {
    let mut table =
        "\n| API | Pairs of releases | Harmless | Translated | Refused |\n|---|---|---|---|---|\n"
            .to_owned();
    let (mut sections, mut totals) = (String::new(), [0; 4]);
    let row = |title: &str, counts: [usize; 4]| {
        format!("| {title} | {} |\n", counts.map(|it| it.to_string()).join(" | "))
    };
    for Derived { history, walk, .. } in all.iter().filter(|it| it.walk.pairs > 0) {
        let counts = counts(walk);
        totals = std::array::from_fn(|column| totals[column] + counts[column]);
        table += &row(&format!("`{}`", history.api.name), counts);
        if !walk.changes.is_empty() {
            sections += &format!("\n### `{}`\n\n{}", history.api.name, changes(walk));
        }
    }
    table + &row("All", totals) + &sections
}

fn changes(walk: &Walk) -> String {
    let (mut text, mut harmless) = (String::new(), BTreeMap::<_, Vec<_>>::new());
    let (mut own, mut by_functions) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for (name, Change { verdict, functions }) in &walk.changes {
        match verdict {
            Verdict::Harmless(why) => harmless.entry(why).or_default().push(name),
            Verdict::Unruled => {}
            _ if functions.iter().eq([name]) => own.entry(verdict).or_default().push(name),
            _ => by_functions.entry((verdict, functions)).or_default().push(name),
        }
    }
    for (verdict, functions) in own {
        text += &format!("- {verdict:?}: {}.\n", listed(functions));
    }
    for ((verdict, functions), causes) in by_functions {
        let functions = match functions.len() {
            count if count > MOST_NAMES => format!("{count} functions"),
            _ => listed(Vec::from_iter(functions)),
        };
        text += &format!("- {verdict:?}: {functions}, because of {}.\n", listed(causes));
    }
    for (why, names) in harmless {
        text += &format!("- Harmless: {}. {why}\n", listed(names));
    }
    text
}

/// The symbols of a release's functions.
pub fn functions<'a>(base: &Declared<'a>) -> Vec<&'a str> {
    let functions = base.items.iter().filter(|it| matches!(it.kind, Kind::Function(_)));
    functions.map(|item| item.name.as_str()).collect()
}

pub fn portable(all: &[Derived]) -> String {
    let mut text = String::new();
    for span in &SPANS {
        text += &format!(
            "\n### `{}`\n\n| API | Releases compared | Functions kept, of the first one's | Share |\n|---|---|---|---|\n",
            span.feature()
        );
        let (mut notes, mut absent) = (String::new(), Vec::new());
        for Derived { history, common, .. } in all {
            let (name, line) = (history.api.name, history.api.line());
            if line.vendor.toolkit != span.toolkit {
                continue;
            }
            let Some(common) = common else {
                absent.push(name);
                continue;
            };
            let functions = functions(common.base());
            let lost: Vec<_> = functions.iter().filter(|it| !common.kept.contains(**it)).collect();
            let (count, kept) = (functions.len(), functions.len() - lost.len());
            let [first, last] =
                [0, common.releases.len() - 1].map(|it| line.spell(common.releases[it].1.version));
            let share = 100 * kept / count.max(1);
            text += &format!(
                "| `{name}` | {} {first} to {last} | {kept} of {count} | {share}% |\n",
                line.title
            );
            // A library's list can be hundreds of names, which its file in `bindings/` shows.
            if !lost.is_empty() && history.api.needs.is_empty() && line.is_toolkit() {
                notes += &format!("\n`{name}` is without {}.\n", listed(lost));
            }
        }
        if !absent.is_empty() {
            notes += &format!(
                "\nNot in the module, because a major has no shipped release of them: {}.\n",
                listed(absent)
            );
        }
        text += &notes;
    }
    text
}

fn listed(names: Vec<impl std::fmt::Display>) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
