//! What the bindings of one release must do to call the library of another.

use super::decisions::{Decisions, Translated};
use crate::compare::history::{Declared, History};
use crate::compare::layout::Shape;
use crate::compare::values::{enumerators, value};
use crate::compare::{Aspect, Comparison, Differences};
use crate::discovery::file_names::wildcard;
use crate::model::declarations::Declarations;
use crate::model::item::{Item, Kind};
use crate::model::rulings::Action;
use crate::model::types::{Signature, Type};

/// The names of a first field in which a caller tells the library which layout it has.
const SELF_DESCRIBING: [&str; 4] = ["size", "structSize", "struct_size", "version"];

pub struct Pair<'a> {
    pub history: &'a History<'a>,
    pub decisions: &'a Decisions,
    pub ours: &'a Declared<'a>,
    pub theirs: &'a Declared<'a>,
    pub comparison: Comparison<'a>,
}

impl<'a> Pair<'a> {
    /// For a symbol that both declare. Each cause is a changed item's name, and words for a user.
    pub fn ruling(&self, symbol: &str) -> Option<(Action, Vec<(String, String)>)> {
        let (ours, theirs) = (function(self.ours, symbol)?, function(self.theirs, symbol)?);
        if let Some((written, call)) = self.translation(symbol) {
            return Some((
                Action::Call(call.clone()),
                vec![(symbol.to_owned(), written.what.clone())],
            ));
        }
        let differences = self.that_matter(self.comparison.items(ours.0, theirs.0));
        let Some((first, _)) = differences.first() else { return self.carried(symbol) };
        let is_one_enum = differences.iter().all(|it| *it == (first.clone(), Aspect::Numbering));
        let renumbered = is_one_enum.then(|| self.renumber(symbol, first, ours.1, theirs.1));
        let words = |(name, aspect): (String, Aspect)| {
            let words = match aspect {
                Aspect::Numbering => format!("`{name}` has other values"),
                _ if name == symbol => "its parameters differ".to_owned(),
                _ => format!("`{name}` differs"),
            };
            (name, words)
        };
        Some((
            renumbered.flatten().unwrap_or(Action::Refuse),
            differences.into_iter().map(words).collect(),
        ))
    }

    /// Our symbol for a name and their older one, if they lack ours and the two have one ABI.
    pub fn older_symbol(&self, name: &str) -> Option<(&'a str, &'a str)> {
        let (ours, theirs) = (self.ours.items.target(name)?, self.theirs.items.target(name)?);
        let serves = self.theirs.bit < self.ours.bit
            && matches!(ours.kind, Kind::Function(_))
            && self.theirs.items.get(&ours.name).is_none()
            && self.that_matter(self.comparison.items(ours, theirs)).is_empty();
        serves.then_some((&ours.name, &theirs.name))
    }

    /// Why this difference in this item needs nothing done.
    pub fn harmless(&self, name: &str, aspect: Aspect) -> Option<&'a str> {
        let describes_itself = || {
            let shape = Shape::of(&self.ours.items, &Type::named(name));
            shape.leaves.first().is_some_and(|it| SELF_DESCRIBING.contains(&it.path.as_str()))
        };
        if aspect == Aspect::Growth && describes_itself() {
            return Some(
                "It only grew, and its first field tells the library which layout it has.",
            );
        }
        if aspect == Aspect::Alignment {
            return Some(
                "Its size and offsets stay, and it needs no more alignment than a pointer.",
            );
        }
        self.decisions.harmless(self.history, name).map(|it| it.why.as_str())
    }

    fn that_matter(&self, mut differences: Differences) -> Differences {
        differences.retain(|(name, aspect)| {
            *aspect != Aspect::Spelling && self.harmless(name, *aspect).is_none()
        });
        differences
    }

    /// The written translation across the step that lies between the two releases. It does not
    /// cover a change at any other step.
    fn translation(&self, symbol: &str) -> Option<(&'a Translated, &'a String)> {
        let written = self.decisions.translated.iter().find(|it| it.function == symbol)?;
        let releases = &self.history.releases;
        let step = releases.iter().position(|it| it.version.to_string() == written.since)?;
        let (before, since) = (&releases[step.checked_sub(1)?], &releases[step]);
        let (older, newer, call) = match (self.ours.bit < since.bit, self.theirs.bit < since.bit) {
            (false, true) => (self.theirs, self.ours, &written.on_older),
            (true, false) => (self.ours, self.theirs, &written.on_newer),
            _ => return None,
        };
        let agree = |one, other| {
            let (ours, theirs) = (function(one, symbol)?.0, function(other, symbol)?.0);
            let is_idle = |name: &str| self.comparison.is_idle(name);
            let differences = self.history.compare(one, other, &is_idle).items(ours, theirs);
            self.that_matter(differences).is_empty().then_some(())
        };
        agree(older, before).and(agree(since, newer)).and(Some((written, call)))
    }

    /// A value can be changed on its way where the function takes, returns or writes just that.
    fn renumber(
        &self,
        symbol: &str,
        of: &str,
        ours: &Signature,
        theirs: &Signature,
    ) -> Option<Action> {
        let is_it = |ty: &Type| self.ours.items.expand(ty).is(of);
        let differs =
            |one, other| !self.that_matter(self.comparison.types(symbol, one, other)).is_empty();
        let writes_one = self.decisions.writes_one.iter().any(|it| it.function == symbol);
        let mut places = Vec::new();
        for (index, (one, other)) in ours.parameters.iter().zip(&theirs.parameters).enumerate() {
            match &one.ty {
                ty if !differs(ty, &other.ty) => {}
                ty if is_it(ty) => places.push(index.to_string()),
                Type::Pointer { to, .. } if writes_one && is_it(to) => {
                    places.push(format!("*{index}"))
                }
                _ => return None,
            }
        }
        if differs(&ours.returns, &theirs.returns) {
            places.push(is_it(&ours.returns).then(|| "return".to_owned())?);
        }
        let pairs = self.numbers(&|items| enumerators(items, of));
        Some(Action::Renumber { places: places.join(","), pairs })
    }

    /// For a function that takes macros' values inside a struct, if some of them moved.
    fn carried(&self, symbol: &str) -> Option<(Action, Vec<(String, String)>)> {
        let carried =
            self.decisions.carried.iter().find(|it| it.functions.iter().any(|it| it == symbol))?;
        let is_carried = |name: &&str| {
            wildcard(&carried.constants, name).is_some() && !self.comparison.is_idle(name)
        };
        let (ours, theirs) = (&self.ours.items, &self.theirs.items);
        let has_moved =
            |name: &&str| value(ours, name).zip(value(theirs, name)).is_some_and(|it| it.0 != it.1);
        let moved = self.comparison.changed().into_iter().filter(is_carried).filter(has_moved);
        let words = format!("some of `{}` have other values", carried.constants);
        let causes: Vec<_> = moved.map(|name| (name.to_owned(), words.clone())).collect();
        causes.first()?;
        let pairs = self.numbers(&|items| {
            let names = items.iter().map(|it| it.name.as_str()).filter(is_carried);
            names.filter_map(|name| Some((name, value(items, name)?))).collect()
        });
        Some((Action::Renumber { places: carried.call.clone(), pairs }, causes))
    }

    /// The source of a `translations::Numbers`.
    fn numbers(&self, members: &dyn Fn(&Declarations<'a>) -> Vec<(&'a str, &'a str)>) -> String {
        let side =
            |value: Option<&str>| value.map_or("None".to_owned(), |it| format!("Some({it})"));
        let pairs = self.comparison.renumbering(members).into_iter();
        pairs
            .map(|(ours, theirs)| format!("({},{})", side(ours), side(theirs)))
            .collect::<Vec<_>>()
            .join(",")
    }
}

/// The function that has this very symbol.
fn function<'a>(release: &Declared<'a>, symbol: &str) -> Option<(&'a Item, &'a Signature)> {
    let item = release.items.get(symbol)?;
    if let Kind::Function(signature) = &item.kind { Some((item, signature)) } else { None }
}
