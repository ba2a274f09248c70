//! What an answer costs. Counts come from running it as written; the time, from running it optimised.

use super::answer::Answer;
use super::boards::{Comparison, compare};
use crate::interpreter::Session;
use crate::source::Result;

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

pub fn measure(session: &mut Session, size: usize, clock: impl Fn() -> f64) -> Result<Measurement> {
    let mut answer = Answer::find(session, "queens")?;
    // Each size sets the step limit of the next.
    (1..size).try_for_each(|smaller| answer.solve(smaller).map(drop))?;
    let start = clock();
    let boards = answer.solve(size)?;
    let seconds = clock() - start;
    let (solutions, comparison) = compare(&mut answer, boards, size)?;
    let pairs_before = answer.session.machine.heap.pairs_made;
    let (boards, findings) = answer.watch(size, None);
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
        pairs: answer.session.machine.heap.pairs_made - pairs_before,
        seconds,
    })
}
