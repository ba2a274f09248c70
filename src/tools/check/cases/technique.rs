//! Whether an answer is written with the tool that the exercise is about.

use super::harness::Harness;
use crate::interpreter::reach::{self, Reach};
use crate::language::expand::outline::Defined;
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::Symbol;
use crate::language::source::similar::{Likeness, likeness};
use crate::tools::check::answer::candidates::is_procedure;
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::description::Technique;

pub fn failure(harness: &mut Harness, technique: &Technique) -> Option<Outcome> {
    let Technique { slot, tool, recogniser } = technique;
    let user = harness.candidate_for(slot.symbol()?)?.clone();
    let is_called_so = |name: &Symbol| likeness(&name.text(), &tool.text()) >= Likeness::Extended;

    // A later definition may have taken the name of this one, and is no part of it.
    let mentioned = user.place.map_or(Vec::new(), |it| reach::names_within(harness.session, it));
    let others = mentioned.into_iter().filter(|&name| name != user.name);
    let reached = Reach::as_written(harness.session, others);
    let places = reached.names().filter_map(|name| reach::place_of(harness.session, name));
    let inner = reach::defined_in(harness.session, places.chain(user.place));
    let inner = inner.into_iter().filter(|it| !it.is_global && it.gives != Defined::Value);
    let inner: Vec<Symbol> = inner.map(|it| it.name).collect();

    let is_the_tool = |name: Symbol| match recogniser {
        Some(recogniser) => is_recognised(harness, recogniser, name),
        None => is_called_so(&name) && is_procedure(harness.session, name),
    };
    if reached.names().any(is_the_tool) || inner.iter().any(is_called_so) {
        return None;
    }

    let message = format!(
        "{} gives the right values, but the exercise is to write it with `{tool}`",
        user.words
    );
    // An inner procedure has no value that could be tried.
    let Some(name) = inner.first() else { return Some(Outcome::new(Ending::Differed, message)) };
    let message = format!("{message}, and it is not clear whether `{name}` is your own `{tool}`");
    let mut outcome = Outcome::new(Ending::Undecided, message);
    outcome.remarks.push(format!("to settle it, call `{tool}` by that name"));
    Some(outcome)
}

fn is_recognised(harness: &mut Harness, recogniser: &Syntax, name: Symbol) -> bool {
    let Ok(recogniser) = harness.evaluate(recogniser) else { return false };
    let value = harness.session.value_in(Namespace::USER, name);
    value.is_some_and(|value| harness.session.apply(recogniser, &[value]).is_ok_and(Value::is_true))
}
