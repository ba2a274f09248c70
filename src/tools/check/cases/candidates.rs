//! Which of a student's definitions may be what an exercise asks for.

use std::cmp::Reverse;
use std::path::Path;

use super::harness::given_names;
use super::reading::{Reading, Role, Slot};
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library, sections};
use crate::language::expand::outline::Referent;
use crate::language::read::{Namespace, Parser, Syntax, header};
use crate::language::runtime::Arity;
use crate::language::source::similar::{self, Likeness};
use crate::language::source::{SourceId, Span, Symbol, listed};
use crate::tools::check::answer::load::Extent;
use crate::tools::check::answer::names;
use crate::tools::check::certainty::{Basis, Certainty};
use crate::tools::check::submission::file_names;
use crate::tools::check::{Report, Verdict};

const MAX_CANDIDATES: usize = 24;
const MAX_EXPRESSIONS: usize = 8;
const STEPS_FOR_AN_EXPRESSION: u64 = 300_000;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub name: Symbol,
    pub basis: Basis,
}

/// The student's definitions, as they bear on one reading.
pub struct Definitions<'a> {
    slots: &'a [Slot],
    /// The text that is being checked, as against what it loads or what stands above it.
    extent: Option<&'a Extent<'a>>,
    /// The student's global names, latest first, but for those of the slots.
    names: Vec<Symbol>,
    /// Those names that are given, or that the book defines.
    copies: Vec<Symbol>,
    /// The book's text has a version of what is asked for.
    is_to_change_the_text: bool,
}

impl<'a> Definitions<'a> {
    pub fn new(
        session: &mut Session,
        reading: &'a Reading,
        extent: Option<&'a Extent<'a>>,
    ) -> Definitions<'a> {
        let slots = &reading.slots;
        let given = given_names(session, reading);
        let all = session.globals.defined_by_user().into_iter().rev().take(400).map(|it| it.0);
        let names: Vec<Symbol> =
            all.filter(|&it| !is_lifted(&it) && slots.iter().all(|slot| slot.name != it)).collect();
        let is_copy = |name: &Symbol| {
            given.contains(name)
                || library::entry(&name.text())
                    .is_some_and(|it| it.is_the_books(Default::default()))
        };
        Definitions {
            is_to_change_the_text: reading.cases.iter().any(|it| it.role == Role::BeyondTheText),
            slots,
            extent,
            copies: names.iter().copied().filter(is_copy).collect(),
            names,
        }
    }

    fn holds(&self, session: &Session, span: Span) -> bool {
        self.extent.is_none_or(|extent| extent.holds(span, &session.sources))
    }

    fn is_here(&self, session: &Session, name: Symbol) -> bool {
        reach::place_of(session, name).is_some_and(|span| self.holds(session, span))
    }

    /// The names that the text that is being checked defines.
    pub fn own(&self, session: &Session) -> Vec<Symbol> {
        let all = self.slots.iter().map(|slot| slot.name).chain(self.names.iter().copied());
        all.filter(|&name| self.is_here(session, name)).collect()
    }

    pub fn has_copies(&self) -> bool {
        !self.copies.is_empty()
    }

    /// Whether all that the student wrote on the way is plainly their answer to other exercises.
    pub fn are_anothers(&self, session: &Session, reach: &Reach) -> bool {
        let is_anothers = |&span: &Span| {
            let path = Path::new(&*session.sources.get(span.source).name);
            let is_above = self.extent.is_some_and(|extent| extent.paths.contains(&path));
            let within = self.extent.and_then(|it| path.strip_prefix(it.root).ok()).unwrap_or(path);
            !self.holds(session, span) && (is_above || !file_names::numbers(within).is_empty())
        };
        let places: Vec<Span> =
            reach.names().filter_map(|it| reach::place_of(session, it)).collect();
        !places.is_empty() && places.iter().all(is_anothers)
    }

    /// The top-level forms of the answer, whether or not they could be run. First come those that
    /// the student has changed in a copy of a section.
    pub fn forms(&self, session: &Session) -> Vec<Syntax> {
        let sources = &session.sources;
        let Some(extent) = self.extent else {
            return session.outlines.all(sources).map(|it| it.form.clone()).collect();
        };
        let forms_of = |source: SourceId| {
            let text = &sources.get(source).text;
            let start = header(text, source).map_or(0, |(_, start)| start);
            Parser::new(text, source, start).all().unwrap_or_default()
        };
        let is_a_change = |form: &Syntax| {
            let section = sections::copied_in(Path::new(&*sources.get(form.span.source).name));
            section.is_some_and(|text| !text.contains(sources.text(form.span)))
        };
        let mut forms: Vec<Syntax> = sources.written_by_user().flat_map(forms_of).collect();
        forms.retain(|form| extent.holds(form.span, sources) || is_a_change(form));
        forms.sort_by_key(|form| (extent.holds(form.span, sources), form.span.source));
        forms
    }

    /// The candidates for each slot. It fails if some slot has none.
    pub fn choices(
        &self,
        session: &mut Session,
        entry: Option<&str>,
    ) -> Result<Vec<Vec<Candidate>>, Box<Report>> {
        let mut choices: Vec<Vec<Candidate>> =
            self.slots.iter().map(|slot| self.candidates(session, slot)).collect();
        if let Some(entry) = entry.filter(|_| !choices.is_empty()) {
            if session.value_of(entry).is_none() || !reach::is_own(session, Symbol::new(entry)) {
                return Err(names::lacking(session, &[entry]).into());
            }
            let is_open = |&at: &usize| {
                !self.slots[at].is_named
                    || choices[at].first().is_none_or(|it| it.basis > Basis::Name)
            };
            let at = (0..choices.len()).find(is_open).unwrap_or(0);
            choices[at].insert(0, Candidate { name: Symbol::new(entry), basis: Basis::Entry });
        }
        if choices.iter().any(Vec::is_empty) {
            self.lack(session, &choices)?;
        }
        Ok(choices)
    }

    /// The likeliest comes first.
    fn candidates(&self, session: &mut Session, slot: &Slot) -> Vec<Candidate> {
        let is_defined = reach::is_own(session, slot.name);
        if is_defined && session.value_in(Namespace::USER, slot.name).is_none() {
            return Vec::new();
        }
        let candidate = |&name| Some(Candidate { name, basis: self.basis(session, name, slot)? });
        let mut found: Vec<Candidate> = self.names.iter().filter_map(candidate).collect();
        found.sort_by_key(|it| it.basis);
        found.truncate(MAX_CANDIDATES);

        // A name that is merely loaded, or takes other arguments, gives way to the file's own.
        let is_better = |it: &Candidate| {
            self.is_here(session, it.name) && it.basis.certainty(slot.is_named) == Certainty::Unsure
        };
        let is_sound = self.is_here(session, slot.name) && fits(session, slot, slot.name);
        if is_defined && (is_sound || !found.iter().any(is_better)) {
            found.push(Candidate { name: slot.name, basis: Basis::Name });
        } else {
            found.extend(self.lifted(session, slot));
        }

        let called = called_by(session, &found.iter().map(|it| it.name).collect::<Vec<_>>());
        found.sort_by_cached_key(|&Candidate { name, basis }| {
            let likeness = similar::likeness(&name.text(), &slot.name.text());
            (basis, !self.is_here(session, name), called.contains(&name), Reverse(likeness))
        });
        found
    }

    fn basis(&self, session: &Session, name: Symbol, slot: &Slot) -> Option<Basis> {
        let is_here = self.is_here(session, name);
        if !fits(session, slot, name) || similar::is_jumbled(&name.text(), &slot.name.text()) {
            None
        } else if self.copies.contains(&name) {
            // The student may have changed the copy into the answer.
            let basis = if self.is_to_change_the_text { Basis::Shape } else { Basis::TextsName };
            (is_here && !slot.is_named).then_some(basis)
        } else if self.is_near(name, slot) {
            Some(Basis::NearName)
        } else {
            is_here.then_some(Basis::Shape)
        }
    }

    /// Whether a name is near the slot's, as `my-reverse` is near `reverse`, and is not nearer to
    /// another slot's longer name.
    fn is_near(&self, name: Symbol, slot: &Slot) -> bool {
        let (name, wanted) = (name.text(), slot.name.text());
        let mut others = self.slots.iter().map(|it| it.name.text());
        similar::is_variant(&name, &wanted)
            && !others.any(|it| it.len() > wanted.len() + 2 && similar::is_variant(&name, &it))
            && !is_the_texts(&name)
    }

    /// Gives global names to an inner definition of the slot, or to the file's bare expressions.
    fn lifted(&self, session: &mut Session, slot: &Slot) -> Vec<Candidate> {
        let outlines = || {
            session.outlines.all(&session.sources).filter(|it| self.holds(session, it.form.span))
        };
        let inner = outlines()
            .flat_map(|it| &it.definitions)
            .filter(|it| it.name == slot.name && !it.is_global);
        let inner = inner.last().and_then(|it| session.syntax_at(it.span));
        let mut forms = Vec::from_iter(inner.map(|form| (slot.name, form)));
        let takes_a_value = !slot.is_named && slot.header.name().is_some();
        if takes_a_value {
            let bare: Vec<_> =
                outlines().filter(|it| it.defined_names().next().is_none()).collect();
            let named = bare.iter().rev().take(MAX_EXPRESSIONS).map(|it| named(session, &it.form));
            forms.extend(named);
        }
        let mut defines = |form: &Syntax| {
            session
                .within(STEPS_FOR_AN_EXPRESSION, |it| it.evaluate_in(form, Namespace::USER))
                .is_ok()
        };
        forms.retain(|(_, form)| defines(form));
        let inner = forms.iter().filter(|it| it.0 == slot.name);
        // An earlier reading may have named some of the expressions.
        let all = session.globals.defined_by_user().into_iter().map(|it| it.0);
        let expressions = all.filter(|it| takes_a_value && is_lifted(it));
        let found = expressions.map(|name| Candidate { name, basis: Basis::Expression });
        found.chain(inner.map(|_| Candidate { name: slot.name, basis: Basis::Inner })).collect()
    }

    /// Another procedure of the student's that could be the answer as well as these. It is not a
    /// helper of any, and does not just try these out.
    pub fn rival(&self, session: &Session, slot: &Slot, chosen: &[Symbol]) -> Option<Symbol> {
        let mut others = self.own(session);
        others.retain(|&name| {
            is_procedure(session, name)
                && !chosen.contains(&name)
                && !self.copies.contains(&name)
                && (!slot.is_named || self.is_near(name, slot))
        });
        others.truncate(MAX_CANDIDATES);

        let helpers = called_by(session, &[&others, chosen].concat());
        let tries_out = |name: Symbol| {
            !fits(session, slot, name)
                && called_by(session, &[name]).iter().any(|it| chosen.contains(it))
        };
        others.into_iter().find(|&name| !helpers.contains(&name) && !tries_out(name))
    }

    /// Fails, with the report that says so, if some slot has no likely candidate.
    pub fn lack(&self, session: &Session, choices: &[Vec<Candidate>]) -> Result<(), Box<Report>> {
        let is_open = |(slot, found): &(&Slot, &Vec<Candidate>)| {
            found.first().is_none_or(|it| it.basis.certainty(slot.is_named) == Certainty::Unlikely)
        };
        let open: Vec<&Slot> =
            self.slots.iter().zip(choices).filter(is_open).map(|it| it.0).collect();
        let Some(first) = open.first() else { return Ok(()) };
        let asked: Vec<Symbol> = self.slots.iter().map(|slot| slot.name).collect();
        let lacking: Vec<Symbol> = open.iter().map(|slot| slot.name).collect();
        let mut report = names::lacking_among(session, &lacking, &asked);
        if lacking.iter().any(|&name| reach::is_own(session, name)) {
            return Err(report.into());
        }

        // The answer may be there in a form that the check cannot use.
        let is_kindred = |name: &Symbol| {
            !first.is_named
                || similar::likeness(&name.text(), &first.name.text()) >= Likeness::Kindred
        };
        let failed = names::failed(session).into_iter().find(is_kindred);
        let rival =
            self.rival(session, first, &asked).filter(|_| !first.is_named && asked.len() == 1);
        if !first.is_named && open.len() == 1 {
            report.message = format!("nothing in the file has the shape of `{}`", first.header);
        }
        if let Some(other) = failed.or(rival) {
            report.lacking.push(other.to_string());
            report.verdict = Verdict::Unclear;
            report
                .notes
                .push(format!("if `{other}` is the answer, write it as `{}`", first.header));
        } else if self.has_as_message(session, first.name) {
            let message = format!(
                "the file has `{}`, but only as a message or inside a definition",
                first.name
            );
            report = Report::new(Verdict::Unclear, message);
            report.notes.push(format!("to settle it, define {} at top level", listed(&lacking)));
        }
        Err(report.into())
    }

    /// Whether the answer has a name in it, though not as a global variable.
    fn has_as_message(&self, session: &Session, name: Symbol) -> bool {
        let mut outlines =
            session.outlines.all(&session.sources).filter(|it| self.holds(session, it.form.span));
        outlines.any(|it| {
            it.defined_names().next().is_some()
                && it.form.parts().any(|part| part.symbol() == Some(name))
                && !it.mentions.iter().any(|it| it.name == name && it.means == Referent::Global)
        })
    }
}

pub fn is_procedure(session: &Session, name: Symbol) -> bool {
    session.value_in(Namespace::USER, name).is_some_and(|it| session.lambda_of(it).is_some())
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
