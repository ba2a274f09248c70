//! Which of a student's definitions may be what an exercise asks for.

use super::description::Slot;
use crate::heap::Value;
use crate::interpreter::{Session, library, sections};
use crate::read::Namespace;
use crate::runtime::Arity;
use crate::source::Symbol;
use crate::teach::check::names::{self, Reach};

const MAX_CANDIDATES: usize = 24;

/// The likeliest comes first.
pub fn candidates(session: &Session, slot: &Slot) -> Vec<Symbol> {
    let is_defined = names::is_own(session, slot.name);
    if is_defined && session.value_in(Namespace::USER, slot.name).is_none() {
        return Vec::new();
    }
    let mut found: Vec<Symbol> = is_defined.then_some(slot.name).into_iter().collect();
    // Where the text has a procedure of that name, a file may have both that and the answer.
    if is_defined && slot.is_named && sections::defining(&slot.name.text()).next().is_none() {
        return found;
    }

    let own = session.runtime.globals.defined_by_user();
    let fitting =
        own.iter().filter(|(name, value)| *name != slot.name && fits(session, slot, *value));
    let others = fitting.map(|(name, _)| *name).filter(|name| !is_the_books(*name, slot));
    match slot.is_named {
        true => found.extend(others.filter(|name| is_variant(*name, slot.name))),
        false => found.extend(by_likelihood(session, others.rev().take(200).collect(), slot)),
    }
    found.truncate(MAX_CANDIDATES);
    found
}

fn fits(session: &Session, slot: &Slot, value: Value) -> bool {
    let arity = session.runtime.lambda_of(value).map(|lambda| Arity::of(lambda));
    match slot.header.split_tail() {
        ([], _) => slot.is_named || arity.is_none_or(|arity| arity.accepts(0)),
        ([_, parameters @ ..], None) => arity.is_some_and(|arity| arity.accepts(parameters.len())),
        (_, Some(_)) => arity.is_some_and(|arity| arity.most == usize::MAX),
    }
}

/// A helper of the book's, such as `square`, is no answer to an exercise about something else.
fn is_the_books(name: Symbol, slot: &Slot) -> bool {
    let name = name.text();
    let is_helper =
        library::entry(&name).is_some_and(|entry| entry.is_the_books(Default::default()));
    is_helper || (slot.is_named && name.starts_with("deep-"))
}

/// `my-reverse`, `reverse2`, `product-iter` or `rotate-180`; but `carmichael` is no `car`.
fn is_variant(name: Symbol, wanted: Symbol) -> bool {
    let tidy = |name: Symbol| {
        name.text().to_lowercase().replace(['_', '.', '/'], "-").replace(['?', '!'], "")
    };
    let name = tidy(name);
    let wanted = tidy(wanted);
    let stands_apart = |at: usize| {
        !name[..at].ends_with(char::is_alphabetic)
            && !name[at + wanted.len()..].starts_with(char::is_alphabetic)
    };
    name.replace('-', "") == wanted.replace('-', "")
        || name.match_indices(&wanted).any(|(at, _)| stands_apart(at))
}

/// Those of the file itself, then those that no other calls, then those with a like name.
fn by_likelihood(session: &Session, mut others: Vec<Symbol>, slot: &Slot) -> Vec<Symbol> {
    let main = session.runtime.sources.written_by_user().last();
    let is_elsewhere = |name| names::place_of(session, name).map(|span| span.source) != main;
    others.sort_by_cached_key(|&name| is_elsewhere(name));
    others.truncate(MAX_CANDIDATES);

    let called_by = |&name: &Symbol| Reach::from(session, [name]).names.split_off(1);
    let helpers: Vec<Symbol> = others.iter().flat_map(called_by).collect();
    let likeness =
        |name: Symbol| (100.0 * strsim::sorensen_dice(&name.text(), &slot.name.text())) as i32;
    others.sort_by_cached_key(|&name| {
        (is_elsewhere(name), -likeness(name) / 30, helpers.contains(&name))
    });
    others
}
