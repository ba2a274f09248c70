//! Which of a student's definitions may be what an exercise asks for.

use std::cmp::Reverse;
use std::path::Path;

use super::Exercise;
use super::harness::given_names;
use super::reading::{Reading, Slot};
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library, sections};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Parser, Syntax, header};
use crate::language::runtime::Arity;
use crate::language::source::similar;
use crate::language::source::{SourceId, Span, Symbol};
use crate::tools::check::file_names;
use crate::tools::check::loading::Extent;

const MAX_CANDIDATES: usize = 24;
const MAX_EXPRESSIONS: usize = 8;
const STEPS_FOR_AN_EXPRESSION: u64 = 300_000;

/// Why a definition may be the answer. The best reason is first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Basis {
    /// The student said so.
    Entry,
    Name,
    NearName,
    /// It takes the right number of arguments.
    Shape,
    /// It had no global name, and was given one here.
    Lifted,
    /// It has a name from the text, so it may be a mere copy.
    TextsName,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub name: Symbol,
    pub basis: Basis,
}

/// The student's definitions, as they bear on one reading.
pub struct Definitions<'a> {
    exercise: &'a Exercise,
    slots: &'a [Slot],
    /// The text that is being checked, as against what it loads or what stands above it.
    extent: Option<&'a Extent<'a>>,
    /// What is in that text, latest first, but for copies of what is given or predefined.
    own: Vec<Symbol>,
    /// All that is the student's, and is not asked for by its name.
    free: Vec<Symbol>,
    /// Those copies. The student may have changed one into the answer.
    copies: Vec<Symbol>,
}

impl<'a> Definitions<'a> {
    pub fn new(
        session: &mut Session,
        exercise: &'a Exercise,
        reading: &'a Reading,
        extent: Option<&'a Extent<'a>>,
    ) -> Definitions<'a> {
        let mut definitions = Definitions {
            exercise,
            slots: &reading.slots,
            extent,
            own: Vec::new(),
            free: Vec::new(),
            copies: Vec::new(),
        };
        let given = given_names(session, reading);
        let names =
            session.globals.defined_by_user().into_iter().rev().take(400).map(|(name, _)| name);

        definitions.free = names
            .filter(|name| {
                !is_lifted(name) && definitions.slots.iter().all(|slot| slot.name != *name)
            })
            .collect();
        let is_copy = |name: &Symbol| {
            given.contains(name)
                || library::entry(&name.text())
                    .is_some_and(|it| it.is_the_books(Default::default()))
        };
        definitions.copies = definitions.free.extract_if(.., |name| is_copy(name)).collect();
        definitions.own = definitions
            .free
            .iter()
            .copied()
            .filter(|&name| definitions.is_here(session, name))
            .collect();
        definitions
    }

    fn holds(&self, session: &Session, span: Span) -> bool {
        self.extent.is_none_or(|extent| extent.holds(span, &session.sources))
    }

    /// Whether all that the student wrote on the way is plainly their answer to other exercises.
    pub fn is_all_anothers(&self, session: &Session, reach: &Reach) -> bool {
        let is_anothers = |&span: &Span| {
            let path = Path::new(&*session.sources.get(span.source).name);
            let is_above = self.extent.is_some_and(|extent| extent.paths.contains(&path));
            !self.holds(session, span) && (is_above || !file_names::numbers(path).is_empty())
        };
        let places: Vec<Span> =
            reach.names().filter_map(|it| reach::place_of(session, it)).collect();
        self.exercise.is_ambiguous() && !places.is_empty() && places.iter().all(is_anothers)
    }

    /// The top-level forms of the text that is being checked, whether or not they could be run.
    pub fn forms(&self, session: &Session) -> Vec<Syntax> {
        let Some(extent) = self.extent else {
            return session.outlines.all(&session.sources).map(|it| it.form.clone()).collect();
        };
        let sources = &session.sources;
        let mut texts: Vec<SourceId> = sources.written_by_user().collect();
        texts.reverse();
        let forms_of = |source: SourceId| {
            let text = &sources.get(source).text;
            let start = header(text, source).map_or(0, |(_, start)| start);
            Parser::new(text, source, start).all().unwrap_or_default()
        };
        texts
            .into_iter()
            .flat_map(forms_of)
            .filter(|form| extent.holds(form.span, sources))
            .collect()
    }

    fn is_here(&self, session: &Session, name: Symbol) -> bool {
        reach::place_of(session, name).is_some_and(|span| self.holds(session, span))
    }

    /// The likeliest comes first.
    pub fn candidates(&self, session: &mut Session, slot: &Slot) -> Vec<Candidate> {
        let is_defined = reach::is_own(session, slot.name);
        let value = session.value_in(Namespace::USER, slot.name).filter(|_| is_defined);
        if is_defined && value.is_none() {
            return Vec::new();
        }
        let fitting = |names: &[Symbol]| -> Vec<Symbol> {
            names.iter().copied().filter(|&it| fits(session, slot, it)).collect()
        };
        let mut near = fitting(&self.free);
        near.retain(|&name| self.is_near(name, slot));
        let mut others = fitting(&self.own);
        others.retain(|&name| {
            !near.contains(&name) && !similar::is_jumbled(&name.text(), &slot.name.text())
        });
        let (near, others) =
            (self.by_likelihood(session, near, slot), self.by_likelihood(session, others, slot));

        // One that is merely loaded, or takes other arguments, gives way to the file's own.
        let has_better = near
            .iter()
            .chain(others.iter().filter(|_| !slot.is_named))
            .any(|&it| self.is_here(session, it));
        let is_sound = self.is_here(session, slot.name) && fits(session, slot, slot.name);
        let asked = value
            .filter(|&value| !is_predefined(session, slot, value) && (is_sound || !has_better));

        let with = |basis| move |name| Candidate { name, basis };
        let mut found: Vec<Candidate> =
            asked.map(|_| slot.name).map(with(Basis::Name)).into_iter().collect();
        found.extend(near.into_iter().map(with(Basis::NearName)));
        found.extend(others.into_iter().map(with(Basis::Shape)));
        found.truncate(MAX_CANDIDATES);
        let copies: Vec<Symbol> = self
            .copies
            .iter()
            .copied()
            .filter(|&it| !slot.is_named && fits(session, slot, it) && self.is_here(session, it))
            .collect();
        if asked.is_none() {
            let at = found
                .iter()
                .position(|it| it.basis == Basis::Shape && slot.is_named)
                .unwrap_or(found.len());
            found.splice(at..at, self.lifted(session, slot).into_iter().map(with(Basis::Lifted)));
        }
        found.extend(
            self.by_likelihood(session, copies, slot).into_iter().map(with(Basis::TextsName)),
        );
        found
    }

    /// `my-reverse`, `equals?` or `reverse-deep`; but for `reverse`, not the last, which is another exercise's.
    fn is_near(&self, name: Symbol, slot: &Slot) -> bool {
        let (name, wanted) = (name.text(), slot.name.text());
        let is_anothers =
            self.exercise.longer_names.iter().any(|other| similar::is_variant(&name, other));
        let is_a_longer_slots = self
            .slots
            .iter()
            .map(|it| it.name.text())
            .any(|other| other.len() > wanted.len() + 2 && similar::is_variant(&name, &other));
        similar::is_variant(&name, &wanted)
            && !is_a_longer_slots
            && !is_anothers
            && !is_the_texts(&name)
    }

    /// Those of the file itself, then those that no other calls, then those with a like name.
    fn by_likelihood(&self, session: &Session, mut names: Vec<Symbol>, slot: &Slot) -> Vec<Symbol> {
        names.truncate(MAX_CANDIDATES);
        let called = called_by(session, &names);
        names.sort_by_cached_key(|&name| {
            let likeness = similar::likeness(&name.text(), &slot.name.text());
            (!self.is_here(session, name), called.contains(&name), Reverse(likeness))
        });
        names
    }

    /// Gives global names to an inner definition of the slot, or to the file's bare expressions.
    fn lifted(&self, session: &mut Session, slot: &Slot) -> Vec<Symbol> {
        let outlines = || {
            session.outlines.all(&session.sources).filter(|it| self.holds(session, it.form.span))
        };
        let inner = outlines()
            .flat_map(|it| &it.definitions)
            .filter(|it| it.name == slot.name && !it.is_global);
        let mut forms: Vec<(Symbol, Syntax)> = inner
            .last()
            .and_then(|it| session.syntax_at(it.span))
            .map(|it| (slot.name, it))
            .into_iter()
            .collect();
        let takes_a_value = !slot.is_named && slot.header.name().is_some();
        if takes_a_value {
            let bare: Vec<&Syntax> = outlines()
                .filter(|it| it.defined_names().next().is_none())
                .map(|it| &it.form)
                .collect();
            forms.extend(
                bare.into_iter().rev().take(MAX_EXPRESSIONS).map(|form| named(session, form)),
            );
        }
        let mut defines = |form: &Syntax| {
            session
                .within(STEPS_FOR_AN_EXPRESSION, |it| it.evaluate_in(form, Namespace::USER))
                .is_ok()
        };
        let mut names: Vec<Symbol> =
            forms.into_iter().filter(|(_, form)| defines(form)).map(|(name, _)| name).collect();
        if takes_a_value {
            // With those that an earlier reading has named.
            names = session
                .globals
                .defined_by_user()
                .into_iter()
                .map(|(name, _)| name)
                .filter(is_lifted)
                .collect();
        }
        names
    }

    /// The student's other procedures that could be the answer as well as these: they are no
    /// helpers of any, and do not just try these out.
    pub fn rivals(&self, session: &Session, slot: &Slot, chosen: &[Symbol]) -> Vec<Symbol> {
        let is_procedure = |name| {
            session
                .value_in(Namespace::USER, name)
                .is_some_and(|it| session.lambda_of(it).is_some())
        };
        let mut others = self.own.clone();
        others.extend(Some(slot.name).filter(|&name| self.is_here(session, name)));
        others.retain(|&name| {
            is_procedure(name)
                && !chosen.contains(&name)
                && (!slot.is_named || self.is_near(name, slot))
        });
        others.truncate(MAX_CANDIDATES);

        let helpers = called_by(session, &[&others, chosen].concat());
        let tries_out = |name: Symbol| {
            !fits(session, slot, name)
                && called_by(session, &[name]).iter().any(|it| chosen.contains(it))
        };
        others.retain(|&name| !helpers.contains(&name) && !tries_out(name));
        others
    }
}

pub fn called_by(session: &Session, callers: &[Symbol]) -> Vec<Symbol> {
    callers
        .iter()
        .flat_map(|&name| Reach::as_written(session, [name]).names().skip(1).collect::<Vec<_>>())
        .collect()
}

pub fn is_the_texts(name: &str) -> bool {
    library::entry(name).is_some() || sections::defining(name).is_some()
}

fn is_lifted(name: &Symbol) -> bool {
    name.text().contains(' ')
}

/// A definition of what a top-level expression gives, or prints.
fn named(session: &Session, form: &Syntax) -> (Symbol, Syntax) {
    let value = match form.items() {
        Some([head, shown])
            if ["display", "displayln", "print", "write"].iter().any(|it| head.is(it)) =>
        {
            shown
        }
        _ => form,
    };
    let name = Symbol::new(&format!("the value at {}", session.sources.line_of(form.span)));
    let parts = vec![
        Syntax::from_library("define", form.span),
        Syntax::named(name, form.span),
        value.clone(),
    ];
    (name, Syntax::list(parts, form.span))
}

/// As after `(define reverse reverse)`.
pub fn is_predefined(session: &Session, slot: &Slot, value: Value) -> bool {
    session.procedure_name(value) == Some(slot.name)
        && session.lambda_of(value).is_none_or(|it| it.block.in_library)
}

pub fn fits(session: &Session, slot: &Slot, name: Symbol) -> bool {
    let Some(value) = session.value_in(Namespace::USER, name) else { return false };
    let arity = session.lambda_of(value).map(|lambda| Arity::of(lambda));
    match (slot.header.split_tail(), arity) {
        (([], _), _) => slot.is_named || arity.is_none_or(|arity| arity.accepts(0)),
        (_, None) => value.as_primitive().is_some() && (slot.is_named || name == slot.name),
        (([_, parameters @ ..], None), Some(arity)) => arity.accepts(parameters.len()),
        ((_, Some(_)), Some(arity)) => arity.most == usize::MAX,
    }
}
