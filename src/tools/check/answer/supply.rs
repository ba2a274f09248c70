//! The programs of the book's text that an exercise builds on: whether a file lacks any, and the
//! lending of them if it does.

use super::names::sections_loaded;
use super::text::{Extent, is_in};
use crate::interpreter::reach::{Reach, is_own};
use crate::interpreter::{Session, catalogue, library, sections};
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Result, Symbol};
use crate::tools::check::assumption::Assumption;
use crate::tools::exercises::Exercise;
use crate::tools::exercises::description::{SlotKind, Variant, header_of, name_in, text_of};

/// The most names that a note lists.
const MAX_LISTED: usize = 6;

/// Has each predefined procedure that the exercise is to write note when it is called.
pub fn watch(session: &mut Session, exercise: &Exercise) -> Result<()> {
    let variant = &exercise.variants(session)[0];
    variant.in_stub().try_for_each(|(name, _)| session.watch_predefined(name))
}

pub fn has_any(session: &mut Session, exercise: &Exercise) -> bool {
    let variant = &exercise.variants(session)[0];
    !variant.given.is_empty() || !variant.program.is_empty()
}

/// Gives the user what the exercise takes from the text, but nothing that it asks for.
pub fn lend(session: &mut Session, exercise: &Exercise) -> Result<()> {
    let variant = &exercise.variants(session)[0];
    let asked = variant.slots.iter().filter(|slot| slot.kind != SlotKind::Extra);
    let asked: Vec<Symbol> = asked.map(|slot| slot.name).collect();
    for given in variant.provided() {
        match text_of(given) {
            Some(number) => sections::lend(session, &number, &asked)?,
            None if given.name().is_none() => sections::lend_form(session, given, &[])?,
            None => {}
        }
    }
    Ok(())
}

/// The names that some `given` clauses stand for.
pub fn names_in<'a>(given: impl IntoIterator<Item = &'a Syntax>) -> Vec<Symbol> {
    let names = |given: &Syntax| match text_of(given) {
        Some(number) => sections::names(&number),
        None => Vec::from_iter(name_in(header_of(given).unwrap_or(given))),
    };
    given.into_iter().flat_map(names).collect()
}

/// Whether the student's program has all that it uses, and all that the cases will use of it.
pub fn is_whole(session: &mut Session, exercise: &Exercise, extent: Option<&Extent>) -> bool {
    let variant = &exercise.variants(session)[0];
    let has_value = |session: &Session, name: Symbol| {
        session.value_in(Namespace::USER, name).is_some() || catalogue::has(session, name)
    };
    let wanted = wanted(session, variant, extent);
    wanted.into_iter().all(|name| has_value(session, name) || is_own(session, name))
}

/// What has been lent that the file would lack if it were run, and how the student can get that.
pub fn assumption(
    session: &mut Session,
    exercise: &Exercise,
    extent: Option<&Extent>,
) -> Option<Assumption> {
    let variant = &exercise.variants(session)[0];
    let loaded: Vec<Symbol> =
        sections_loaded(session).iter().flat_map(|it| sections::names(it)).collect();
    let mut lent = wanted(session, variant, extent);
    lent.retain(|&name| {
        let is_lent = session.provenance(Namespace::USER, name).is_some_and(|it| it.is_lent);
        let is_there = is_own(session, name) || loaded.contains(&name);
        is_lent && !is_there && library::entry(&name.text()).is_none()
    });

    let has_one = |number: &String| sections::names(number).iter().any(|it| lent.contains(it));
    let line = variant.sections().find(has_one).map(|it| format!("(load-section \"{it}\")"));
    let names: Vec<String> = lent.iter().take(MAX_LISTED).map(Symbol::to_string).collect();
    (!names.is_empty()).then_some(Assumption::Supplied { names, line })
}

/// The given names that the answer leads to, and then those that the cases mention.
fn wanted(session: &mut Session, variant: &Variant, extent: Option<&Extent>) -> Vec<Symbol> {
    let preparation = variant.preparation(session).unwrap_or_default();
    let sources = &session.sources;
    let outlines = session.outlines.all(sources).filter(|it| is_in(extent, it.form.span, sources));
    let mentioned = outlines.flat_map(|it| &it.mentions).map(|mention| mention.name);
    let mut names: Vec<Symbol> = Reach::as_written(session, mentioned).names().collect();
    let offered = names_in(variant.provided());
    names.retain(|name| offered.contains(name));

    let shared = names_in(&variant.given);
    let calls = variant.cases.iter().filter_map(|case| case.test.call());
    for name in calls.chain(&preparation).flat_map(Syntax::parts).filter_map(Syntax::symbol) {
        if shared.contains(&name) && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
