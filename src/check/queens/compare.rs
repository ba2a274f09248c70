//! What an answer costs. Counts come from running it as written; the time, from running it optimised.

use super::answer::Answer;
use super::boards::{Comparison, compare};
use crate::interpreter::Session;
use crate::read::Namespace;
use crate::source::{Diagnostic, ErrorKind, Result, Sources, Symbol};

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

impl Row {
    /// Only an interrupt is an error.
    pub fn new(name: String, measured: Result<Measurement>, sources: &Sources) -> Result<Row> {
        let outcome = match measured {
            Ok(measurement) => Outcome::Measured(measurement),
            Err(error) if error.kind == ErrorKind::Interrupted => return Err(error),
            Err(error) => {
                let help = error.help.iter().filter(|_| error.kind == ErrorKind::Limit);
                Outcome::Failed(
                    help.fold(error.headline(sources), |text, help| format!("{text}; {help}")),
                )
            }
        };
        Ok(Row { name, outcome })
    }
}

/// A row for each `safe?` that the user has defined. The current one stays.
pub fn each_safe(session: &mut Session, size: usize, clock: &dyn Fn() -> f64) -> Result<Vec<Row>> {
    let name = Symbol::new("safe?");
    let Some(current) = session.value_of("safe?") else {
        return Err(Diagnostic::unplaced("`safe?` is not defined"));
    };
    let definitions: Vec<_> = session
        .outlines()
        .definitions_of(name)
        .iter()
        .copied()
        .filter_map(|span| session.syntax_at(span))
        .collect();

    let (rows, current) = session.holding(current, |session| {
        let row = |definition: &crate::read::Syntax| {
            let place = session.sources().line_of(definition.span);
            let measured = session
                .evaluate_in(definition, Namespace::USER)
                .and_then(|_| measure(session, size, clock));
            Row::new(place, measured, session.sources())
        };
        definitions.iter().map(row).collect()
    });
    session.replace(Namespace::USER, name, current);
    rows
}

pub fn measure(session: &mut Session, size: usize, clock: &dyn Fn() -> f64) -> Result<Measurement> {
    let mut answer = Answer::find(session, "queens")?;
    // Each size sets the step limit of the next.
    (1..size).try_for_each(|smaller| answer.solve(smaller).map(drop))?;

    let start = clock();
    let boards = answer.solve(size)?;
    let seconds = clock() - start;
    let (solutions, comparison) = compare(&mut answer, boards, size)?;

    let pairs_before = answer.session.heap().pairs_made;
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
        pairs: answer.session.heap().pairs_made - pairs_before,
        seconds,
    })
}
