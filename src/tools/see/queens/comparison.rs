//! The boards that an answer gives at one size, against the solver's.

use rustc_hash::FxHashSet;

use super::answer::Answer;
use super::oracle::{Search, squares};
use super::spy::Findings;
use crate::interpreter::Session;
use crate::language::heap::Value;
use crate::language::source::{Result, counted, thousands};
use crate::tools::draw::board::{Board, Square, attack, line_name};
use crate::tools::see::boards::readings;

/// Finding fault takes no more extra boards than this, and a wrong answer may have millions.
const MAX_EXTRA_BOARDS: usize = 10_000;

/// The queens of each board.
type Boards = Vec<Vec<Square>>;

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// `attack`, `duplicate` or `lost`.
    pub kind: &'static str,
    pub board: Board,
    /// The column at which `safe?` refused a lost solution.
    pub refused_at: Option<usize>,
}

pub enum Comparison {
    Same,
    Unreadable(String),
    Different(String, Option<Counterexample>),
}

/// The number of boards in `result`, and how they compare with the solver's.
pub fn compare(
    answer: &mut Answer,
    result: Value,
    size: usize,
) -> Result<(Option<usize>, Comparison)> {
    let solutions: Boards = Search::new(size).solutions.iter().map(|rows| squares(rows)).collect();
    let session = &*answer.session;
    if let Ok(Some(boards)) = session.heap.items(result) {
        return Ok((Some(boards.len()), compare_boards(answer, &boards, &solutions, size)?));
    }

    let count = result.as_small().and_then(|count| usize::try_from(count).ok());
    let result = match result {
        Value::UNSPECIFIED => "no value".into(),
        _ => session.brief(result, 40),
    };
    let not_a_list = format!("it gives {result}, not a list of boards");
    let comparison = match count {
        Some(count) if count == solutions.len() => {
            Comparison::Unreadable(format!("at size {size} {not_a_list}"))
        }
        Some(count) => Comparison::Different(wrong_count(count, &solutions), None),
        None => Comparison::Different(not_a_list, None),
    };
    Ok((count, comparison))
}

/// How a list of boards compares with the solver's, where there is no knowing how they were built.
pub fn compare_as_read(session: &Session, result: Value, size: usize) -> Comparison {
    let solutions: Boards = Search::new(size).solutions.iter().map(|rows| squares(rows)).collect();
    let boards: Vec<Value> = session.heap.cars(result).collect();
    let faults = readings(&session.heap, &boards, size)
        .into_iter()
        .map(|it| fault_in(&it, &solutions, size));
    let Some(faults) = faults.collect::<Option<Vec<_>>>() else { return Comparison::Same };
    match (faults.into_iter().next(), boards.first()) {
        (Some(mut example), _) => {
            let why = describe(&mut example, &Findings::default());
            Comparison::Different(why, Some(example))
        }
        (None, Some(&board)) => {
            let sample = session.brief(board, 60);
            Comparison::Unreadable(format!("{sample} cannot be read as a board of size {size}"))
        }
        (None, None) => Comparison::Same,
    }
}

fn compare_boards(
    answer: &mut Answer,
    boards: &[Value],
    solutions: &Boards,
    size: usize,
) -> Result<Comparison> {
    let session = &*answer.session;
    let count = boards.len();
    let examined = count.min(solutions.len() + MAX_EXTRA_BOARDS);
    let sample = boards.first().map(|&board| session.brief(board, 60)).unwrap_or_default();
    let readings = readings(&session.heap, &boards[..examined], size);
    if readings.iter().any(|reading| fault_in(reading, solutions, size).is_none()) {
        return Ok(Comparison::Same);
    }

    let (as_built, findings) = as_built(answer, size, count, examined)?;

    // What can be read is judged as it stands. How it was built tells only which way round it is.
    let reading = match (readings.first(), &as_built) {
        (Some(read), Some(built)) if Turn::between(read, built, size).is_none() => Some(read),
        (read, built) => built.as_ref().or(read),
    };
    Ok(match reading.map(|reading| fault_in(reading, solutions, size)) {
        Some(None) => Comparison::Same,
        Some(Some(mut example)) => {
            Comparison::Different(describe(&mut example, &findings), Some(example))
        }
        None if count == solutions.len() => Comparison::Unreadable(format!(
            "the counts are right, but {sample} cannot be read as a board of size {size}"
        )),
        None => {
            let one = if count > 0 { "; one is " } else { "" };
            Comparison::Different(format!("{}{one}{sample}", wrong_count(count, solutions)), None)
        }
    })
}

/// Runs a size again, to learn from how they are built what is on the first `examined` of its
/// `count` boards.
pub(super) fn as_built(
    answer: &mut Answer,
    size: usize,
    count: usize,
    examined: usize,
) -> Result<(Option<Boards>, Findings)> {
    let (again, findings) = answer.follow(size);
    answer.session.poll()?;
    let session = &*answer.session;
    let history = |&board: &Value| {
        let rows = findings.rows_of(session, board)?;
        let fits = rows.len() == size && rows.iter().all(|row| (1..=size).contains(row));
        fits.then(|| squares(&rows))
    };
    let again = again.ok().and_then(|boards| session.heap.items(boards).ok()?);
    let boards = again
        .filter(|boards| boards.len() == count)
        .and_then(|boards| boards[..examined].iter().map(history).collect());
    Ok((boards, findings))
}

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy)]
pub(super) struct Turn(u8);

impl Turn {
    /// The one that makes every board of `a` from that of `b`, if any does.
    pub fn between(a: &Boards, b: &Boards, size: usize) -> Option<Turn> {
        (0..8).map(Turn).find(|turn| {
            a.iter().zip(b).all(|(a, b)| b.iter().all(|&queen| a.contains(&turn.of(queen, size))))
        })
    }

    pub fn of(self, (row, column): Square, size: usize) -> Square {
        let flip = |bit: u8, at: usize| if self.0 & bit != 0 { size + 1 - at } else { at };
        let square = (flip(1, row), flip(2, column));
        if self.0 & 4 != 0 { (square.1, square.0) } else { square }
    }
}

fn wrong_count(count: usize, solutions: &Boards) -> String {
    let wanted = thousands(solutions.len() as u64);
    format!("it finds {}, but there should be {wanted}", counted(count, "board"))
}

fn fault_in(boards: &Boards, solutions: &Boards, size: usize) -> Option<Counterexample> {
    let mut seen = FxHashSet::default();
    let (kind, queens) = if let Some(queens) = boards.iter().find(|queens| attack(queens).is_some())
    {
        ("attack", queens)
    } else if let Some(queens) = boards.iter().find(|&queens| !seen.insert(queens)) {
        ("duplicate", queens)
    } else {
        ("lost", solutions.iter().find(|queens| !seen.contains(queens))?)
    };
    let board = Board { size, queens: queens.clone(), attack: attack(queens), ..Board::default() };
    Some(Counterexample { kind, board, refused_at: None })
}

fn describe(example: &mut Counterexample, findings: &Findings) -> String {
    if let Some((a, b)) = example.board.attack {
        let line = line_name((a, b));
        return format!(
            "it accepts a board on which the queens at row {}, column {} \
                 and row {}, column {} share a {line}",
            a.0, a.1, b.0, b.1
        );
    }

    let rows: Vec<usize> = example.board.queens.iter().map(|queen| queen.0).collect();
    let listed = rows.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    if example.kind == "duplicate" {
        return format!("it gives the solution with rows {listed} more than once");
    }

    example.refused_at = findings
        .questions
        .iter()
        .find(|question| !question.accepted && rows.starts_with(&question.rows))
        .map(|question| question.rows.len());

    let refusal = example
        .refused_at
        .map_or(String::new(), |column| format!(": safe? refused the queen in column {column}"));
    format!("it loses the solution with rows {listed}{refusal}")
}
