//! What an answer costs. Counts come from running it as written; the time, from running it optimised.

use super::answer::Answer;
use super::attempts::{Attempts, Label};
use super::comparison::{Comparison, compare};
use super::oracle::Search;
use super::starter;
use crate::interpreter::Session;
use crate::language::source::{Diagnostic, ErrorKind, Result, Sources};

/// Counting the calls that make more boards than this takes seconds, and tells nothing new.
const MAX_EXTRA_BOARDS: usize = 200_000;

pub struct Row {
    pub name: String,
    pub outcome: Outcome,
}

#[derive(PartialEq)]
pub enum Outcome {
    Measured(Measurement),
    /// At a smaller size it keeps so many more boards than the queens have that it was stopped.
    TooMany {
        size: usize,
        boards: usize,
    },
    /// This says in one line why there is no measurement.
    Failed(String),
}

#[derive(PartialEq)]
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
    pub fn new(name: String, measured: Result<Outcome>, sources: &Sources) -> Result<Row> {
        let outcome = match measured {
            Ok(outcome) => outcome,
            Err(error) if error.kind == ErrorKind::Interrupted => return Err(error),
            Err(error) => {
                let error = error.contained();
                let help = error.help.iter().filter(|_| error.kind == ErrorKind::Limit);
                Outcome::Failed(
                    help.fold(error.headline(sources), |text, help| format!("{text}; {help}")),
                )
            }
        };
        Ok(Row { name, outcome })
    }
}

impl Outcome {
    /// Whether two outcomes differ in nothing but their time.
    fn is_like(&self, other: &Outcome) -> bool {
        match (self, other) {
            (Outcome::Measured(a), Outcome::Measured(b)) => {
                *a == Measurement { seconds: a.seconds, ..*b }
            }
            _ => self == other,
        }
    }
}

/// A row for each attempt, and last for the session as it is now. Each is measured in a copy, so
/// that its row is the same next time. A row that would say nothing new is left out.
pub fn each_attempt(
    session: &mut Session,
    attempts: &mut Attempts,
    size: usize,
    clock: &dyn Fn() -> f64,
) -> Result<Vec<Row>> {
    if attempts.earlier.is_empty() && session.value_of("safe?").is_none() {
        return Err(Diagnostic::unplaced("`safe?` is not defined"));
    }
    let present = attempts.present.clone().unwrap_or_else(Label::of_the_present);
    let earlier = attempts.earlier.iter_mut().map(|(label, snapshot)| (&*label, snapshot));

    let mut rows: Vec<Row> = Vec::new();
    for (label, session) in earlier.chain([(&present, session)]) {
        let mut copy = session.copy()?;
        let measured =
            starter::supply_board(&mut copy).and_then(|()| measure(&mut copy, size, clock));
        let mut row = Row::new(label.text.clone(), measured, &copy.sources)?;
        let is_unchanged =
            |last: &mut Row| !label.is_deliberate && last.outcome.is_like(&row.outcome);
        if let Some(last) = rows.pop_if(is_unchanged) {
            row.name = last.name;
        }
        rows.retain(|other| other.name != row.name || !other.outcome.is_like(&row.outcome));
        rows.push(row);
    }
    Ok(rows)
}

pub fn measure(session: &mut Session, size: usize, clock: &dyn Fn() -> f64) -> Result<Outcome> {
    let mut answer = Answer::find(session, "queens")?;
    // Each size sets the step limit of the next, and shows how fast the boards multiply.
    let mut fewer = 0;
    for smaller in 1..size {
        let boards = answer.solve(smaller)?;
        let count = answer.session.heap.cars(boards).count();
        let next = count.saturating_mul(count).checked_div(fewer).unwrap_or(0);
        if next > MAX_EXTRA_BOARDS && count > 2 * Search::new(smaller).solutions.len() {
            return Ok(Outcome::TooMany { size: smaller, boards: count });
        }
        fewer = count;
    }

    let start = clock();
    let boards = answer.solve(size)?;
    let seconds = clock() - start;
    let (solutions, comparison) = compare(&mut answer, boards, size)?;

    let pairs_before = answer.session.heap.pairs_made;
    let (boards, findings) = answer.count(size);
    boards?;

    Ok(Outcome::Measured(Measurement {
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
        pairs: answer.session.heap.pairs_made - pairs_before,
        seconds,
    }))
}
