//! How a form that has run is to be kept, so that a saved file does what the form did.

use rustc_hash::FxHashSet;

use crate::interpreter::Session;
use crate::interpreter::changes::Changes;
use crate::interpreter::top_level::DESPITE_ERRORS;
use crate::language::expand::outline::Outline;
use crate::language::heap::Value;
use crate::language::read::{Namespace, written_name};

/// Why running a form again would not make the state that it made. Each ends a sentence.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error("it used random numbers, the clock or input, so it would not do the same again")]
    Chance,
    #[error("it was typed in a pause, and depends on how far the paused program had come")]
    TypedInPause,
    #[error("what was typed while it was paused changed its course")]
    Disturbed,
    #[error("it is paused, and may have changed something already")]
    StillRunning,
    #[error("it was stopped, and may have changed something by then")]
    Stopped,
    #[error("only what it loaded is kept")]
    Loaded,
}

/// What to write for a form, or why nothing can be written.
pub type Text = Result<String, Obstacle>;

/// Forms that run as far as an error, and then let the file go on.
pub fn despite_errors(text: &str) -> String {
    format!("({DESPITE_ERRORS}\n {text})")
}

/// Gives `(define x '4)` for `(define x (random 9))`, which would not do the same again. That is
/// enough only if the form did nothing but give the user's variables new and simple data.
/// `first_new` is a pair that was made just before the form ran.
pub fn by_its_values(
    session: &Session,
    outline: &Outline,
    changes: &Changes,
    first_new: Value,
) -> Option<String> {
    let defines_only_variables =
        outline.defined_names().all(|name| session.cell_in(Namespace::USER, name).is_some());
    if !changes.is_only_of_variables() || !defines_only_variables {
        return None;
    }
    let heap = &session.heap;
    let is_atom = |value: &Value| {
        let is_simple = [Value::TRUE, Value::FALSE].contains(value) || value.as_symbol().is_some();
        is_simple || heap.is_number(*value) || heap.string(*value).is_some()
    };
    let is_data = |value: &Value| {
        is_atom(value) || heap.items(*value).ok().flatten().is_some_and(|it| it.iter().all(is_atom))
    };

    let mut last_pairs = FxHashSet::default();
    let mut forms = Vec::new();
    for id in changes.variables() {
        let name = session.globals.cell(id).name;
        let is_users = session.cell_in(Namespace::USER, name) == Some(id);
        let value = session.globals.get(id).filter(|value| is_users && is_data(value))?;

        // Written out, a list would no longer share its end with any other.
        let pairs = std::iter::successors(Some(value), |&rest| heap.cdr(rest));
        let last_pair = pairs.filter(|&rest| heap.pair(rest).is_some()).last();
        if last_pair.is_some_and(|pair| heap.is_older(pair, first_new) || !last_pairs.insert(pair))
        {
            return None;
        }
        let keyword = if changes.defined.contains(&id) { "define" } else { "set!" };
        let name = written_name(&name.text());
        forms.push(format!("({keyword} {name} '{})", session.brief(value, usize::MAX / 2)));
    }
    Some(forms.join("\n"))
}
