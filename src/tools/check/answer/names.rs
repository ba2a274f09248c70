//! The names in an answer: which are the student's, which it uses, and which are nearly right.

use crate::interpreter::Session;
use crate::interpreter::reach::{Reach, is_own, names_within, place_of};
use crate::language::expand::outline::Defined;
use crate::language::read::{Namespace, words};
use crate::language::source::similar::near_miss;
use crate::language::source::{Symbol, listed};
use crate::tools::check::{Report, Verdict};

/// The text of the file that was checked, if it is text.
pub fn main_text(session: &Session) -> Option<&str> {
    let sources = &session.sources;
    sources.written_by_user().last().map(|source| &*sources.get(source).text)
}

/// The names whose last definitions failed.
pub fn failed(session: &Session) -> Vec<Symbol> {
    let mut written: Vec<Symbol> =
        session.outlines.all(&session.sources).flat_map(|it| it.defined_names()).collect();
    written
        .retain(|&name| session.provenance(Namespace::USER, name).is_some_and(|it| it.is_defined));
    written.retain(|&name| session.value_in(Namespace::USER, name).is_none());
    written
}

/// Gives the `failed` names, but not those that failed in computing a value, as a student's own
/// trial may.
pub fn miswritten(session: &Session) -> Vec<Symbol> {
    let definitions = session.outlines.all(&session.sources).flat_map(|it| &it.definitions);
    let computed: Vec<Symbol> = definitions
        .filter(|it| it.is_global && it.gives == Defined::Value)
        .map(|it| it.name)
        .collect();
    failed(session).into_iter().filter(|name| !computed.contains(name)).collect()
}

/// What the check has supplied on the way, from the text or from an earlier exercise.
pub fn lent(session: &Session, reach: &Reach) -> Vec<Symbol> {
    let is_lent =
        |name: Symbol| session.provenance(Namespace::USER, name).is_some_and(|it| it.is_lent);
    reach.names().filter(|&name| is_lent(name) && !is_own(session, name)).collect()
}

/// A note for each definition on the way that replaced a different one.
pub fn replacements(session: &Session, reach: &Reach) -> Vec<String> {
    let sources = &session.sources;
    let note = |name: Symbol| {
        let (&last, others) = session.outlines.definitions_of(name).split_last()?;
        let &earlier =
            others.iter().rfind(|&&it| !words(sources.text(it)).eq(words(sources.text(last))))?;
        Some(format!(
            "the definition of `{name}` at {} replaces the earlier one at {}",
            sources.line_of(last),
            sources.line_of(earlier)
        ))
    };
    reach.names().filter_map(note).collect()
}

pub fn supplied_note(names: &[Symbol]) -> Option<String> {
    (!names.is_empty()).then(|| format!("not in the file, so supplied: {}", listed(names)))
}

/// The report on a file that does not define these names.
pub fn lacking(session: &Session, names: &[&str]) -> Report {
    lacking_among(session, &names.iter().map(|name| Symbol::new(name)).collect::<Vec<_>>(), &[])
}

/// The other names that are `asked` for are no misspellings of these.
pub fn lacking_among(session: &Session, names: &[Symbol], asked: &[Symbol]) -> Report {
    let verb = if names.len() == 1 { "is" } else { "are" };
    let mut own = session.globals.defined_by_user();
    own.retain(|(name, _)| !names.contains(name) && !asked.contains(name));
    let note = |wanted: &Symbol| {
        let near = near_miss(&wanted.text(), own.iter().map(|(name, _)| *name))?;
        Some(format!("the file defines `{near}`: is that meant to be `{wanted}`?"))
    };
    Report {
        lacking: names.iter().map(|name| name.to_string()).collect(),
        notes: names.iter().filter_map(note).collect(),
        ..Report::new(Verdict::Incomplete, format!("{} {verb} not defined", listed(names)))
    }
}

/// The report on an answer that has a blank in it, as one that was defined at the REPL may.
pub fn unfinished(session: &Session, reach: &Reach) -> Option<Report> {
    let has_blank = |&name: &Symbol| {
        // One that was skipped in loading is accounted for there.
        let place =
            place_of(session, name).filter(|_| session.value_in(Namespace::USER, name).is_some());
        place.is_some_and(|span| names_within(session, span).into_iter().any(Symbol::is_blank))
    };
    let names: Vec<Symbol> = reach.names().filter(has_blank).collect();
    (!names.is_empty()).then(|| Report::new(Verdict::Incomplete, still_to_fill_in(&names)))
}

pub fn still_to_fill_in(names: &[Symbol]) -> String {
    format!(
        "{} {} still to be filled in",
        listed(names),
        if names.len() == 1 { "is" } else { "are" }
    )
}
