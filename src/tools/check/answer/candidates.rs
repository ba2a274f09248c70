//! Which of a student's definitions may be what an exercise asks for.
//!
//! A definition with the stub's name, that takes the stub's arguments, is the only candidate.
//! Any other is a guess.

use std::cmp::Reverse;
use std::path::Path;

use super::names::{self, has_failed};
use super::supply;
use super::text::{Extent, is_in};
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library};
use crate::language::expand::outline::Referent;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::Arity;
use crate::language::source::similar::{self, Likeness};
use crate::language::source::{Span, Symbol, listed};
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::description::{Role, Slot, SlotKind, Variant};
use crate::tools::exercises::{Number, signs};

const MAX_NAMES: usize = 400;
const MAX_CANDIDATES: usize = 24;
const MAX_EXPRESSIONS: usize = 8;
const STEPS_FOR_AN_EXPRESSION: u64 = 300_000;
const PRINTERS: [&str; 4] = ["display", "displayln", "print", "write"];

/// Why a definition may be the answer. The strongest reason is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The student named it with `--entry`.
    Entry,
    /// It has the name that the stub has.
    Name,
    NearName,
    /// It had the stub's name, until that was defined again.
    Earlier,
    /// It has the stub's name, but stands inside another definition.
    Inner,
    /// It takes the right number of arguments.
    Shape,
    /// It is a top-level expression, or something that the description has found in the text.
    Expression,
    /// It takes the right number of arguments, but is probably something else. It counts only if
    /// it passes.
    Unlikely,
}

#[derive(Clone)]
pub struct Candidate {
    /// The student's variable that has its value. One may have been made for it.
    pub variable: Symbol,
    /// What the student calls it.
    pub name: Symbol,
    pub place: Option<Span>,
    pub basis: Basis,
    /// How a report speaks of it.
    pub words: String,
}

impl Candidate {
    pub fn named(session: &Session, name: Symbol, basis: Basis) -> Candidate {
        let place = reach::place_of(session, name);
        Candidate { variable: name, name, place, basis, words: format!("`{name}`") }
    }

    /// The global names that its text leads to.
    pub fn reach(&self, session: &Session) -> Reach {
        let within = self.place.map_or(Vec::new(), |span| reach::names_within(session, span));
        Reach::as_written(session, within)
    }
}

/// The student's definitions, as they bear on one variant of an exercise.
pub struct Definitions<'a> {
    variant: &'a Variant,
    extent: Option<&'a Extent<'a>>,
    /// The student's global names, latest first, but for those of the slots.
    names: Vec<Symbol>,
    /// Those of the names that are given, or that the book defines.
    copies: Vec<Symbol>,
}

impl<'a> Definitions<'a> {
    pub fn new(session: &Session, variant: &'a Variant, extent: Option<&'a Extent<'a>>) -> Self {
        let is_free = |name: &Symbol| {
            !name.text().contains(' ') && variant.slots.iter().all(|slot| slot.name != *name)
        };
        let all = session.globals.defined_by_user().into_iter().rev().take(MAX_NAMES);
        let names: Vec<Symbol> = all.map(|(name, _)| name).filter(is_free).collect();
        let given = supply::names_in(variant.provided());
        let is_copy = |name: &Symbol| {
            let entry = library::entry(&name.text());
            given.contains(name) || entry.is_some_and(|it| it.is_the_books(Default::default()))
        };
        let copies = names.iter().copied().filter(is_copy).collect();
        Definitions { variant, extent, names, copies }
    }

    pub fn has_copies(&self) -> bool {
        !self.copies.is_empty()
    }

    /// Whether the student's definition of a slot's own name is the answer, beyond any guessing.
    pub fn binds(&self, session: &Session, slot: &Slot) -> bool {
        let is_here = self.is_here(session, slot.name) || has_failed(session, slot.name);
        reach::is_own(session, slot.name)
            && is_here
            && (has_failed(session, slot.name) || fits(session, slot, slot.name, true))
    }

    /// The likeliest comes first.
    pub fn candidates(&self, session: &mut Session, slot: &Slot) -> Vec<Candidate> {
        let by_name = Candidate::named(session, slot.name, Basis::Name);
        if has_failed(session, slot.name) {
            return Vec::new();
        } else if self.binds(session, slot) {
            return vec![by_name];
        } else if matches!(slot.kind, SlotKind::Extra | SlotKind::Prediction) {
            return Vec::new();
        }

        let guess = |&name| Some(Candidate::named(session, name, self.basis(session, name, slot)?));
        let mut found: Vec<Candidate> = self.names.iter().filter_map(guess).collect();
        found.sort_by_key(|it| it.basis);
        found.truncate(MAX_CANDIDATES);

        // A name that is merely loaded, or takes other arguments, gives way to the file's own.
        let is_better =
            |it: &Candidate| it.basis < Basis::Unlikely && self.is_here(session, it.name);
        if reach::is_own(session, slot.name) && !found.iter().any(is_better) {
            found.push(by_name);
        } else {
            found.extend(self.without_a_global_name(session, slot));
        }

        let called = called_by(session, &found);
        found.sort_by_cached_key(|it| {
            let likeness = similar::likeness(&it.name.text(), &slot.name.text());
            (
                it.basis,
                !self.is_here(session, it.name),
                called.contains(&it.name),
                Reverse(likeness),
            )
        });
        found
    }

    fn is_here(&self, session: &Session, name: Symbol) -> bool {
        reach::place_of(session, name).is_some_and(|it| is_in(self.extent, it, &session.sources))
    }

    /// The slot whose name and kind a guess is measured against.
    fn model<'s>(&'s self, slot: &'s Slot) -> &'s Slot {
        if slot.kind == SlotKind::SecondVersion { &self.variant.slots[0] } else { slot }
    }

    fn basis(&self, session: &Session, name: Symbol, slot: &Slot) -> Option<Basis> {
        let model = self.model(slot);
        let is_free = model.kind == SlotKind::Free;
        let is_here = self.is_here(session, name);
        if !fits(session, model, name, !is_free)
            || similar::is_jumbled(&name.text(), &model.name.text())
        {
            None
        } else if self.copies.contains(&name) {
            // Where the exercise is to improve on the text, the copy may have become the answer.
            let may_be_changed = self.variant.cases.iter().any(|it| it.role == Role::BeyondTheText);
            (is_here && is_free).then_some(if may_be_changed {
                Basis::Shape
            } else {
                Basis::Unlikely
            })
        } else if self.is_near(name, model) {
            Some(Basis::NearName)
        } else {
            is_here.then_some(if is_free { Basis::Shape } else { Basis::Unlikely })
        }
    }

    /// Whether a name is near the slot's, as `my-reverse` is near `reverse`, and is not nearer to
    /// another slot's longer name.
    pub fn is_near(&self, name: Symbol, slot: &Slot) -> bool {
        let (name, wanted) = (name.text(), slot.name.text());
        let others = self.variant.slots.iter().filter(|it| it.kind != SlotKind::SecondVersion);
        let mut others = others.map(|it| it.name.text());
        similar::is_variant(&name, &wanted)
            && !others.any(|it| it.len() > wanted.len() + 2 && similar::is_variant(&name, &it))
            && library::entry(&name).is_none()
            && !signs::is_in_the_text(&name)
    }

    /// The candidates that are earlier definitions, inner ones, or bare expressions.
    fn without_a_global_name(&self, session: &mut Session, slot: &Slot) -> Vec<Candidate> {
        let sources = &session.sources;
        let outlines =
            || session.outlines.all(sources).filter(|it| is_in(self.extent, it.form.span, sources));
        let mut found: Vec<(Span, Basis, Symbol)> = Vec::new();

        if slot.kind == SlotKind::SecondVersion {
            // One version often takes the name of the other.
            for &name in [self.model(slot).name].iter().chain(&self.names) {
                let earlier = session.outlines.definitions_of(name).iter().rev().skip(1);
                let is_likely =
                    name == self.model(slot).name || self.basis(session, name, slot).is_some();
                let earlier = earlier.filter(|&&it| is_likely && is_in(self.extent, it, sources));
                found.extend(earlier.map(|&span| (span, Basis::Earlier, name)));
            }
        }
        let inner = outlines().flat_map(|it| &it.definitions);
        let inner = inner.filter(|it| it.name == slot.name && !it.is_global).last();
        found.extend(inner.map(|it| (it.span, Basis::Inner, slot.name)));
        if slot.kind == SlotKind::Free && slot.header.name().is_some() {
            let bare: Vec<_> =
                outlines().filter(|it| it.defined_names().next().is_none()).collect();
            let bare = bare.iter().rev().take(MAX_EXPRESSIONS);
            found.extend(bare.map(|it| (it.form.span, Basis::Expression, slot.name)));
        }

        found.truncate(MAX_CANDIDATES);
        found
            .into_iter()
            .filter_map(|(span, basis, name)| lifted(session, span, basis, name))
            .collect()
    }

    /// Another procedure of the student's that could be the answer as well as the chosen ones. It is
    /// not a helper of any, and does not just try them out.
    pub fn rivals(&self, session: &Session, slot: &Slot, chosen: &[Candidate]) -> Vec<Candidate> {
        let is_chosen = |name: &Symbol| chosen.iter().any(|it| it.name == *name);
        let may_be = |&name: &Symbol| {
            self.is_here(session, name)
                && is_procedure(session, name)
                && !is_chosen(&name)
                && !self.copies.contains(&name)
                && (slot.kind == SlotKind::Free || self.is_near(name, slot))
        };
        let others = self.names.iter().copied().filter(may_be).take(MAX_CANDIDATES);
        let mut others: Vec<Candidate> =
            others.map(|name| Candidate::named(session, name, Basis::Shape)).collect();

        let helpers = called_by(session, &[&others, chosen].concat());
        let tries_out = |it: &Candidate| {
            !fits(session, slot, it.name, false)
                && it.reach(session).names().any(|it| is_chosen(&it))
        };
        others.retain(|it| !helpers.contains(&it.name) && !tries_out(it));
        others
    }

    /// Whether all that the student wrote on the way is plainly their answer to other exercises.
    pub fn are_anothers(&self, session: &Session, reach: &Reach, number: Option<Number>) -> bool {
        let Some(extent) = self.extent else { return false };
        let sources = &session.sources;
        let is_anothers = |&span: &Span| {
            let numbers = (extent.numbers_of)(Path::new(&*sources.get(span.source).name));
            let is_elsewhere =
                !numbers.is_empty() && number.is_none_or(|it| !numbers.contains(&it));
            !extent.holds(span, sources) && (extent.has_file_of(span, sources) || is_elsewhere)
        };
        let places: Vec<Span> =
            reach.names().filter_map(|it| reach::place_of(session, it)).collect();
        !places.is_empty() && places.iter().all(is_anothers)
    }

    /// The outcome for a file that has no candidate for these slots.
    pub fn lack(&self, session: &Session, open: &[&Slot]) -> Outcome {
        let asked: Vec<Symbol> = self.variant.slots.iter().map(|slot| slot.name).collect();
        let lacking: Vec<Symbol> = open.iter().map(|slot| slot.name).collect();
        let mut outcome = names::not_defined(session, &lacking, &asked);
        let first = open[0];
        if lacking.iter().any(|&name| reach::is_own(session, name)) {
            return outcome;
        }

        // The answer may be there in a form that the check cannot use.
        let is_free = first.kind == SlotKind::Free;
        let is_kindred = |name: &Symbol| {
            is_free || similar::likeness(&name.text(), &first.name.text()) >= Likeness::Kindred
        };
        let failed = names::failed(session).into_iter().find(is_kindred);
        let rival = self.rivals(session, first, &[]).first().map(|it| it.name).filter(|_| is_free);
        if is_free && open.len() == 1 {
            outcome.message = format!("nothing in the file has the shape of `{}`", first.header);
        }
        if let Some(other) = failed.or(rival) {
            outcome.ending = Ending::Undecided;
            outcome.lacking.push(other.to_string());
            outcome
                .remarks
                .push(format!("if `{other}` is the answer, write it as `{}`", first.header));
        } else if self.has_only_inside(session, first.name) {
            let message = format!(
                "the file has `{}`, but only as a message, in a quotation or inside a definition",
                first.name
            );
            outcome = Outcome::new(Ending::Undecided, message);
            outcome.remarks.push(format!("to settle it, define {} at top level", listed(&lacking)));
        }
        outcome
    }

    /// Whether the answer has a name in it, though not as a global variable.
    fn has_only_inside(&self, session: &Session, name: Symbol) -> bool {
        let sources = &session.sources;
        let mut outlines = session.outlines.all(sources);
        outlines.any(|it| {
            is_in(self.extent, it.form.span, sources)
                && it.form.parts().any(|part| part.symbol() == Some(name))
                && !it.mentions.iter().any(|it| it.name == name && it.means == Referent::Global)
        })
    }
}

pub fn is_procedure(session: &Session, name: Symbol) -> bool {
    session.value_in(Namespace::USER, name).is_some_and(|it| session.lambda_of(it).is_some())
}

/// The names that some candidates use, apart from each one's own.
fn called_by(session: &Session, callers: &[Candidate]) -> Vec<Symbol> {
    let called = |caller: &Candidate| {
        caller.reach(session).names().filter(|&it| it != caller.name).collect::<Vec<_>>()
    };
    callers.iter().flat_map(called).collect()
}

/// Whether a variable's value can be used as a slot is. A name that `is_meant` for the slot may
/// have a primitive, or any procedure where a value is asked for.
pub fn fits(session: &Session, slot: &Slot, name: Symbol, is_meant: bool) -> bool {
    let Some(value) = session.value_in(Namespace::USER, name) else { return false };
    let arity = session.lambda_of(value).map(|lambda| Arity::of(lambda));
    match (slot.header.split_tail(), arity) {
        (([], _), _) => is_meant || arity.is_none_or(|arity| arity.accepts(0)),
        (_, None) => value.as_primitive().is_some() && is_meant,
        (([_, parameters @ ..], None), Some(arity)) => arity.accepts(parameters.len()),
        ((_, Some(_)), Some(arity)) => arity.most == usize::MAX,
    }
}

/// Gives a variable of its own to what a definition makes, or to what an expression gives or prints.
fn lifted(session: &mut Session, place: Span, basis: Basis, name: Symbol) -> Option<Candidate> {
    let form = session.syntax_at(place)?;
    let line = session.sources.line_of(place);
    // The form that is made is not the student's, so it must not take the place of theirs.
    let span = session.nowhere();
    let list = |items: Vec<Syntax>| Syntax::list(items, span);
    let (words, value) = match (basis, form.items()) {
        (Basis::Expression, Some([head, shown])) if PRINTERS.iter().any(|it| head.is(it)) => {
            (format!("the value at {line}"), shown.clone())
        }
        (Basis::Expression, _) => (format!("the value at {line}"), form.clone()),
        _ => {
            let which = if basis == Basis::Inner { "inner" } else { "earlier" };
            let parts = [
                Syntax::from_library("let", span),
                list(Vec::new()),
                form.clone(),
                Syntax::named(name, span),
            ];
            (format!("the {which} `{name}` at {line}"), list(parts.into()))
        }
    };

    let variable = Symbol::new(&format!("{words}:{}", place.range().start));
    let definition =
        list(vec![Syntax::from_library("define", span), Syntax::named(variable, span), value]);
    session
        .within(STEPS_FOR_AN_EXPRESSION, |it| it.evaluate_in(&definition, Namespace::USER))
        .ok()?;
    Some(Candidate { variable, name, place: Some(place), basis, words })
}
