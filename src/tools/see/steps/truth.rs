//! Holds the lines to the value of a real run.
//!
//! Substitution copies: `(f (list 1))` puts a `'(1)` of its own in the place of each `x`. Whether
//! `memq`, or anything else, will later tell the copies apart can be found out only by running.

use super::{Ending, Order, Run};
use crate::interpreter::Session;
use crate::language::heap::{Names, Printer, Style, Value};
use crate::language::read::{Dialect, Namespace};
use crate::language::source::{ErrorKind, Origin, Symbol};

/// All the lines together may take this many.
const MAX_STEPS: u64 = 100_000_000;
/// Copying the heap takes about a step for this many bytes.
const BYTES_PER_STEP: usize = 16;

#[derive(PartialEq)]
enum Outcome {
    Value(String),
    Failure,
}

/// Ends the run before its first line that is false. `start` is the interpreter as it was then.
pub fn hold_to_it(run: &mut Run, start: &mut Session, order: Order) {
    let mut steps_left = MAX_STEPS;
    let mut outcomes =
        run.lines.iter().map_while(|line| outcome(start, &line.whole, &mut steps_left));
    // In normal order an expression may rightly have a value where a run fails.
    let Some(truth) =
        outcomes.next().filter(|it| *it != Outcome::Failure || order == Order::Applicative)
    else {
        return;
    };
    let Some(last_true) = outcomes.position(|outcome| outcome != truth) else { return };

    run.lines.truncate(last_true + 1);
    run.lines[last_true].next = None;
    (run.left_out, run.calls) = (0, Vec::new());
    if !matches!(run.ending, Ending::Changes(_)) {
        run.ending = Ending::Sameness;
    }
}

/// `None` if it takes too long to tell, or depends on chance.
fn outcome(start: &mut Session, text: &str, steps_left: &mut u64) -> Option<Outcome> {
    *steps_left = steps_left.checked_sub((start.heap.bytes() / BYTES_PER_STEP) as u64)?;
    let mut copy = start.copy().ok()?;
    let form = copy.parse("library", text, Origin::Library).ok()?.pop()?;
    let result = copy.within(*steps_left / 4, |it| it.evaluate_in(&form, Namespace::USER));
    *steps_left = steps_left.saturating_sub(copy.steps());

    match result {
        _ if copy.surprises() != start.surprises() => None,
        Ok(value) => {
            let (heap, dialect) = (&copy.heap, Dialect::Book);
            let printer =
                Printer { heap, names: &Nameless, dialect, style: Style::Write, room: 1 << 16 };
            printer.print(value).ok().map(Outcome::Value)
        }
        Err(error) if matches!(error.kind, ErrorKind::Limit | ErrorKind::Interrupted) => None,
        Err(_) => Some(Outcome::Failure),
    }
}

/// A procedure may lose its name, or get another, and still be the same value.
struct Nameless;

impl Names for Nameless {
    fn procedure_name(&self, _: Value) -> Option<Symbol> {
        None
    }
}
