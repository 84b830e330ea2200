//! Finds the items that have one ABI in all releases of a span.

use super::decisions::Decisions;
use super::grown::{LargerForms, larger_forms};
use crate::compare::history::{Declared, History, part_of, with_uses};
use crate::compare::{Aspect, Comparison};
use crate::discovery::file_names::wildcard;
use crate::discovery::library::Abi;
use crate::discovery::version::{PartialVersion, Version};
use crate::emit::Portable;
use crate::import::store::Release;
use crate::model::item::{Item, Kind};
use crate::model::rulings::{Action, Ruling};
use crate::model::types::Type;
use crate::ported;
use crate::table::spans::{SPANS, Span};
use std::collections::{BTreeMap, BTreeSet};

/// An API's part of a portable module.
pub struct Common<'a> {
    pub span: &'static Span,
    /// The releases in the span, each with a major of the toolkit. The items are the first one's.
    pub releases: Vec<(u32, &'a Declared<'a>)>,
    pub kept: BTreeSet<&'a str>,
    /// A symbol, and the one that serves where it is gone.
    renamed: BTreeSet<(&'a str, &'a str)>,
    /// Records whose size differs, and that are only pointed to here.
    opaque: BTreeSet<&'a str>,
    pub larger: LargerForms<'a>,
}

impl<'a> Common<'a> {
    /// `rows` are those of the API's line. `None` unless each major of a span has a release of it.
    pub fn of(history: &'a History, rows: &[Release], decisions: &Decisions) -> Option<Self> {
        let line = history.api.line();
        let span = SPANS.iter().find(|span| span.toolkit == line.vendor.toolkit)?;
        let (mut releases, mut earlier) = (Vec::new(), None);
        for release in &history.releases {
            let row = rows.iter().find(|row| row.version == release.version)?;
            for toolkit in toolkits(row, rows, span) {
                if span.contains(toolkit) {
                    releases.push((toolkit.major, release));
                } else if releases.is_empty() {
                    earlier = Some(release);
                }
            }
        }
        let spec = &history.api.libraries[0];
        // What one file name has had before the first major and after it, it has had in it too.
        if spec.abi == Abi::One && !line.is_toolkit() && releases.first()?.0 != span.since.0 {
            releases.insert(0, (span.since.0, earlier?));
        }
        if !(span.since.0..=span.last_major).all(|major| releases.iter().any(|it| it.0 == major)) {
            return None;
        }
        let base = releases[0].1;
        // What comes with the driver must go on serving programs that were built long ago.
        let keeps_symbols = spec.from_system && spec.abi == Abi::One;
        let (mut names, mut renamed) = (Vec::from_iter(base.items.iter()), BTreeSet::new());
        let mut opaque = BTreeSet::new();
        for item in base.items.iter().filter(|it| history.varying.contains_key(&*it.name)) {
            let decision = decisions.harmless(history, &item.name);
            if let Some(sized) = decision.and_then(|it| it.opaque_without.as_ref()) {
                opaque.insert(item.name.as_str());
                names.retain(|it| wildcard(sized, &it.name).is_none());
            }
        }
        let mut compared = Vec::from_iter(releases.iter().map(|it| it.1));
        compared.dedup_by_key(|it| it.bit);
        let larger = larger_forms(history, &compared, decisions);
        let excused: BTreeSet<_> = opaque.iter().chain(larger.keys()).copied().collect();
        for &release in &compared[1..] {
            let comparison = history.compare(base, release, &|_| false);
            names.retain(|item| {
                let Some(ours) = base.items.target(&item.name) else { return false };
                let is_function = matches!(ours.kind, Kind::Function(_));
                let same_symbol =
                    release.items.get(&ours.name).filter(|it| matches!(it.kind, Kind::Function(_)));
                if is_function && keeps_symbols && same_symbol.is_none() {
                    return true;
                }
                let theirs = same_symbol.or(release.items.target(&item.name));
                let Some(theirs) = theirs.or_else(|| successor(&comparison, ours)) else {
                    return false;
                };
                let has_new_meaning = decisions
                    .translated
                    .iter()
                    .any(|it| it.function == ours.name && it.since == release.version.to_string());
                let agrees = !has_new_meaning && agree(&comparison, ours, theirs, &excused);
                if agrees && is_function && theirs.name != ours.name {
                    renamed.insert((ours.name.as_str(), theirs.name.as_str()));
                }
                agrees
            });
        }
        // A type whose name went away stays if what is kept needs it. Parts go with their whole.
        let is_whole = |it: &&Item| {
            !it.name.contains("__bindgen_ty_") && !matches!(it.kind, Kind::BitField { .. })
        };
        let mut kept = with_uses(
            &base.items,
            names.iter().copied().filter(is_whole).map(|it| it.name.as_str()),
        );
        for item in names.iter().filter(|it| matches!(it.kind, Kind::BitField { .. })) {
            if part_of(item).is_some_and(|record| kept.contains(record)) {
                kept.extend(with_uses(&base.items, [item.name.as_str()]));
            }
        }
        let is_lost = |word: &str| base.items.get(word).is_some() && !kept.contains(word);
        let uses_lost = |name: &&str| {
            ported::file_of(name).is_some_and(|file| file.mentions.iter().any(|it| is_lost(it)))
        };
        let macros =
            base.items.iter().filter(|it| it.kind == Kind::Macro).map(|it| it.name.as_str());
        for name in macros.filter(uses_lost).collect::<Vec<_>>() {
            kept.remove(name);
        }
        renamed.retain(|(symbol, _)| kept.contains(symbol));
        Some(Self { span, releases, kept, renamed, opaque, larger })
    }

    pub fn base(&self) -> &'a Declared<'a> {
        self.releases[0].1
    }

    pub fn portable(&self) -> Portable {
        let oldest =
            |major| Some((major, self.releases.iter().find(|it| it.0 == major)?.1.version));
        let loads = (self.span.since.0..=self.span.last_major).filter_map(oldest).collect();
        Portable { span: self.span, loads }
    }

    /// The module's items, sorted by name.
    pub fn items(&self) -> Vec<Item> {
        let mut items = BTreeMap::new();
        for item in self.base().items.iter().filter(|it| self.kept.contains(&*it.name)) {
            let own = match self.opaque.contains(&*item.name) {
                true => Item { kind: Kind::Opaque, ..item.clone() },
                false => self.with_newest_const(item).unwrap_or_else(|| item.clone()),
            };
            items.insert(&item.name, own);
        }
        let larger = self.larger.iter().filter(|it| self.kept.contains(it.0)).flat_map(|it| it.1);
        for item in larger.filter(|&item| self.base().items.get(&item.name) != Some(item)) {
            items.entry(&item.name).or_insert_with(|| item.clone()).kind = item.kind.clone();
        }
        items.into_values().collect()
    }

    /// For the functions that later releases export under another name.
    pub fn rulings(&self) -> Vec<Ruling> {
        let ruling = |&(symbol, other): &(&str, &str)| Ruling {
            symbol: symbol.to_owned(),
            loaded: 0,
            action: Action::Instead { symbol: other.to_owned(), call: None },
            cause: String::new(),
        };
        self.renamed.iter().map(ruling).collect()
    }

    /// A `*const` parameter takes what callers of either release pass.
    fn with_newest_const(&self, item: &Item) -> Option<Item> {
        let Kind::Function(newest) = &self.releases.last()?.1.items.get(&item.name)?.kind else {
            return None;
        };
        let Kind::Function(mut signature) = item.kind.clone() else { return None };
        for (ours, theirs) in signature.parameters.iter_mut().zip(&newest.parameters) {
            if let (Type::Pointer { is_const, .. }, Type::Pointer { is_const: true, .. }) =
                (&mut ours.ty, &theirs.ty)
            {
                *is_const = true;
            }
        }
        let kind = Kind::Function(signature);
        (kind != item.kind).then(|| Item { kind, ..item.clone() })
    }
}

/// Enumerators that moved are left out one by one, so they do not count against their enum.
fn agree(comparison: &Comparison, ours: &Item, theirs: &Item, excused: &BTreeSet<&str>) -> bool {
    let differences = comparison.items(ours, theirs);
    differences.iter().all(|(owner, aspect)| {
        matches!(aspect, Aspect::Spelling | Aspect::Numbering) || excused.contains(&**owner)
    })
}

/// The plain function that a `_v2` has become, where the two used to differ.
fn successor<'a>(comparison: &Comparison<'a>, ours: &Item) -> Option<&'a Item> {
    let name = ours.name.contains("_v2").then(|| ours.name.replacen("_v2", "", 1))?;
    let theirs = comparison.theirs.get(&name).filter(|it| matches!(it.kind, Kind::Function(_)))?;
    (!agree(comparison, comparison.ours.target(&name)?, theirs, &BTreeSet::new())).then_some(theirs)
}

/// The versions of the vendor's toolkit that a release comes with.
fn toolkits(row: &Release, rows: &[Release], span: &Span) -> Vec<Version> {
    if row.line.is_toolkit() {
        return vec![row.version];
    }
    // A line with features of its own is built for each major. Its newest major is the portable one.
    if row.line.numbered_by() == row.line {
        let is_newest = rows.iter().all(|it| it.version.major <= row.version.major);
        let majors = (span.since.0..=span.last_major).filter(|_| is_newest);
        return majors.map(|major| Version::new(major, span.since.1, 0)).collect();
    }
    row.rocm.split(", ").filter_map(PartialVersion::parse).map(PartialVersion::padded).collect()
}
