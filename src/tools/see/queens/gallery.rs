//! An answer's boards and its search, as data for a page to draw.

use super::answer::Answer;
use super::comparison::{self, Turn};
use super::explain::nothing_to_explain;
use super::oracle::Search;
use super::spy::Question;
use crate::interpreter::Session;
use crate::language::heap::Value;
use crate::language::source::{Diagnostic, Result};
use crate::tools::draw::board::{Board, Square, attack};
use crate::tools::see::boards::readings;

/// More than the solutions at size 12, and than the book's candidates at size 8.
const MAX_BOARDS: usize = 20_000;

pub struct Solutions {
    pub count: usize,
    /// How many there should be.
    pub expected: usize,
    /// The first of them, or none if they cannot be read.
    pub boards: Vec<Board>,
}

/// It takes as long as the answer does: whoever is watching can stop it.
pub fn solutions(session: &mut Session, size: usize) -> Result<Solutions> {
    let mut answer = Answer::find(session, "queens")?;
    let result = answer.solve_aloud(size)?;
    let session = &*answer.session;
    let Ok(Some(values)) = session.heap.items(result) else {
        let given = if result == Value::UNSPECIFIED {
            "no value".into()
        } else {
            session.brief(result, 40)
        };
        return Err(Diagnostic::unplaced(format!(
            "(queens {size}) gives {given}, not a list of boards"
        )));
    };

    let count = values.len();
    let shown = count.min(MAX_BOARDS);
    let read = match readings(&session.heap, &values[..shown], size).into_iter().next() {
        Some(read) => as_numbered(&mut answer, read, size)?,
        None => comparison::as_built(&mut answer, size, count, shown)?.0.unwrap_or_default(),
    };
    let board =
        |queens: Vec<Square>| Board { size, attack: attack(&queens), queens, ..Board::default() };
    Ok(Solutions {
        count,
        expected: Search::new(size).solutions.len(),
        boards: read.into_iter().map(board).collect(),
    })
}

/// A list of rows may be read from either end. How a few small boards are built says which
/// column is the program's first.
fn as_numbered(
    answer: &mut Answer,
    mut read: Vec<Vec<Square>>,
    size: usize,
) -> Result<Vec<Vec<Square>>> {
    let small = size.min(5);
    let values = answer.trial(small).unwrap_or_default();
    let sample = readings(&answer.session.heap, &values, small).into_iter().next();
    let (built, _) = comparison::as_built(answer, small, values.len(), values.len())?;
    if let Some(turn) =
        built.zip(sample).and_then(|(built, sample)| Turn::between(&built, &sample, small))
    {
        for queens in &mut read {
            queens.iter_mut().for_each(|queen| *queen = turn.of(*queen, size));
            queens.sort_by_key(|&(row, column)| (column, row));
        }
    }
    Ok(read)
}

pub struct Watched {
    pub size: usize,
    pub questions: Vec<Question>,
    /// There would have been more.
    pub is_cut: bool,
    /// What ended the search before its end.
    pub failure: Option<Box<Diagnostic>>,
}

pub fn search(session: &mut Session, size: usize) -> Result<Watched> {
    let (result, findings) = Answer::find(session, "queens")?.sample(size, MAX_BOARDS);
    session.poll()?;
    if findings.questions.is_empty() {
        return Err(result.err().unwrap_or_else(nothing_to_explain));
    }

    let is_cut = findings.questions.len() == MAX_BOARDS;
    Ok(Watched {
        size,
        questions: findings.questions,
        is_cut,
        failure: result.err().filter(|_| !is_cut),
    })
}
