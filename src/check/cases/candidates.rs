//! Which of a student's definitions may be what an exercise asks for.

use std::cmp::Reverse;

use super::description::Slot;

use crate::heap::Value;
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library, sections};
use crate::read::Namespace;
use crate::runtime::Arity;
use crate::source::{Symbol, similar};

const MAX_CANDIDATES: usize = 24;

/// The likeliest comes first.
pub fn candidates(session: &Session, slot: &Slot, all: &[Slot]) -> Vec<Symbol> {
    let is_defined = reach::is_own(session, slot.name);
    let value = session.value_in(Namespace::USER, slot.name);
    let mut found: Vec<Symbol> = is_defined.then_some(slot.name).into_iter().collect();
    match value {
        None if is_defined => return Vec::new(),
        Some(value) if is_defined && slot.is_named && is_final(session, slot, value) => {
            return found;
        }
        _ => {}
    }

    let own = session.defined_by_user();
    let is_free = |name: Symbol| all.iter().all(|slot| slot.name != name);
    let fitting = own.iter().filter(|(name, value)| is_free(*name) && fits(session, slot, *value));
    let others = fitting.map(|(name, _)| *name);
    match slot.is_named {
        true => found.extend(others.filter(|name| is_variant(*name, slot.name))),
        false => found.extend(by_likelihood(session, others.rev().take(200).collect(), slot)),
    }
    found.truncate(MAX_CANDIDATES);
    found
}

/// Whether the definition under the very name is surely the answer. It may instead be a copy
/// from the text, or something of that name from another file.
fn is_final(session: &Session, slot: &Slot, value: Value) -> bool {
    let is_in_the_text = sections::defining(&slot.name.text()).next().is_some();
    let is_alias = session.lambda_of(value).is_none();
    !is_in_the_text
        && (is_alias || (fits(session, slot, value) && !is_elsewhere(session, slot.name)))
}

fn is_elsewhere(session: &Session, name: Symbol) -> bool {
    let main = session.sources().written_by_user().last();
    reach::place_of(session, name).map(|span| span.source) != main
}

fn fits(session: &Session, slot: &Slot, value: Value) -> bool {
    let arity = session.lambda_of(value).map(|lambda| Arity::of(lambda));
    match slot.header.split_tail() {
        ([], _) => slot.is_named || arity.is_none_or(|arity| arity.accepts(0)),
        ([_, parameters @ ..], None) => arity.is_some_and(|arity| arity.accepts(parameters.len())),
        (_, Some(_)) => arity.is_some_and(|arity| arity.most == usize::MAX),
    }
}

/// `my-reverse`, `reverse2` or `product-iter`; but `deep-reverse` is another exercise.
fn is_variant(name: Symbol, wanted: Symbol) -> bool {
    let is_deep =
        |name: Symbol| name.text().to_lowercase().trim_start_matches("my").starts_with("deep");
    similar::extends(&name.text(), &wanted.text()) && is_deep(name) == is_deep(wanted)
}

/// Those of the file itself, then those with a like name, then those that no other calls.
fn by_likelihood(session: &Session, mut others: Vec<Symbol>, slot: &Slot) -> Vec<Symbol> {
    let is_helper = |name: Symbol| library::entry(&name.text()).is_some();
    others.sort_by_cached_key(|&name| (is_elsewhere(session, name), is_helper(name)));
    others.truncate(MAX_CANDIDATES);

    let called_by =
        |&name: &Symbol| Reach::as_written(session, [name]).names().skip(1).collect::<Vec<_>>();
    let called: Vec<Symbol> = others.iter().flat_map(called_by).collect();
    others.sort_by_cached_key(|&name| {
        (
            is_elsewhere(session, name),
            Reverse(similar::likeness(&name.text(), &slot.name.text())),
            called.contains(&name),
        )
    });
    others
}
