//! Judges a prediction by running the program. The student is never told the value.

use super::harness::Harness;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Symbol, shared};
use crate::tools::check::outcome::{Ending, Outcome};
use crate::tools::exercises::description::Prediction;

pub fn failure(harness: &mut Harness, prediction: &Prediction) -> Option<Outcome> {
    let Prediction { name, expression, watch, comparison, .. } = prediction;
    let place = harness.candidate_for(*name)?.place;
    let definition = place.and_then(|span| harness.session.syntax_at(span));
    if !definition.as_ref().and_then(|it| it.items()?.get(2)).is_some_and(is_constant) {
        let message = format!(
            "`{name}` is computed, so it is no prediction: write the value itself, \
             such as 12, #f or '(a b)"
        );
        return Some(Outcome::new(Ending::Unfinished, message));
    }

    let got = harness.session.value_in(Namespace::USER, *name)?;
    let predicted = harness.session.brief(got, 150);
    let usual = Syntax::named(Symbol::new(shared::SAME_VALUE), expression.span);
    match harness.mismatch(got, expression, comparison.as_ref().unwrap_or(&usual), 1) {
        Err(error) => Some(*harness.undecided(&error)),
        Ok(None) => None,
        Ok(Some(_)) => {
            let message =
                format!("for `{name}` you predict {predicted}, but that is not what happens");
            let mut outcome = Outcome::new(Ending::Differed, message);
            outcome.remarks.push(format!("to watch what happens, type this at the REPL: {watch}"));
            Some(outcome)
        }
    }
}

fn is_constant(form: &Syntax) -> bool {
    match form.items() {
        Some(items) => items.is_empty() || form.starts_with("quote"),
        None => form.name().is_none() || ["true", "false", "nil"].iter().any(|it| form.is(it)),
    }
}
