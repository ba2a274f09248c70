//! What an answer costs. Counts come from running it as written; the time, from running it optimised.

use super::answer::Answer;
use super::boards::{Comparison, compare};
use crate::interpreter::Session;
use crate::read::Namespace;
use crate::source::{Diagnostic, ErrorKind, Result, Symbol};

pub struct Row {
    pub name: String,
    pub outcome: Outcome,
}

pub enum Outcome {
    Measured(Measurement),
    /// In one line, why there is no measurement.
    Failed(String),
}

pub struct Measurement {
    pub solutions: Option<usize>,
    /// `None` if the boards cannot be read.
    pub agrees: Option<bool>,
    pub safe_calls: u64,
    pub procedure_calls: u64,
    pub pairs: u64,
    pub deepest_recursion: usize,
    pub seconds: f64,
}

/// Measures the answer that `prepare` defines. Only an interrupt is an error.
pub fn row(
    session: &mut Session,
    name: String,
    prepare: impl FnOnce(&mut Session) -> Result<()>,
    size: usize,
    clock: &dyn Fn() -> f64,
) -> Result<Row> {
    let outcome = match prepare(session).and_then(|()| measure(session, size, clock)) {
        Ok(measurement) => Outcome::Measured(measurement),
        Err(error) if error.kind == ErrorKind::Interrupted => return Err(error),
        Err(error) => Outcome::Failed(error.headline(&session.runtime.sources)),
    };
    Ok(Row { name, outcome })
}

/// A row for each `safe?` that the user has defined. The current one stays.
pub fn each_safe(session: &mut Session, size: usize, clock: &dyn Fn() -> f64) -> Result<Vec<Row>> {
    let name = Symbol::new("safe?");
    let (Some(cell), Some(current)) =
        (session.cell_in(Namespace::USER, name), session.value_of("safe?"))
    else {
        return Err(Diagnostic::unplaced("`safe?` is not defined"));
    };
    let definitions: Vec<_> =
        session.definitions_of(name).filter_map(|span| session.syntax_at(span)).collect();

    let (rows, current) = session.holding(current, |session| {
        let measure = |definition: &crate::read::Syntax| {
            let place = session.runtime.sources.line_of(definition.span);
            let define =
                |session: &mut Session| session.evaluate_in(definition, Namespace::USER).map(drop);
            row(session, place, define, size, clock)
        };
        definitions.iter().map(measure).collect()
    });
    session.runtime.globals.store(cell, current);
    rows
}

fn measure(session: &mut Session, size: usize, clock: &dyn Fn() -> f64) -> Result<Measurement> {
    let mut answer = Answer::find(session, "queens")?;
    // Each size sets the step limit of the next.
    (1..size).try_for_each(|smaller| answer.solve(smaller).map(drop))?;

    let start = clock();
    let boards = answer.solve(size)?;
    let seconds = clock() - start;
    let (solutions, comparison) = compare(&mut answer, boards, size)?;

    let pairs_before = answer.session.runtime.heap.pairs_made;
    let (boards, findings) = answer.count(size);
    boards?;

    Ok(Measurement {
        solutions,
        agrees: match comparison {
            Comparison::Same => Some(true),
            Comparison::Different(..) => Some(false),
            Comparison::Unreadable(_) => None,
        },
        safe_calls: findings.safe_calls,
        // Less the two library calls that fetch the result, of which one is beneath all the others.
        procedure_calls: findings.calls - 2,
        deepest_recursion: findings.deepest - 1,
        pairs: answer.session.runtime.heap.pairs_made - pairs_before,
        seconds,
    })
}
