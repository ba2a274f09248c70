//! The verdict on an answer: its boards, size by size, against the solver's.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::answer::{Answer, PARTS, Skipped, load_leniently, missing};
use super::oracle::{Search, attack, line_name, squares};
use super::spy::Findings;
use super::{cause, decode};
use crate::draw::board::{Board, Square};
use crate::heap::Value;
use crate::interpreter::Session;
use crate::source::{Diagnostic, ErrorKind, Result, Symbol, counted, thousands};

/// For each top-level form: first enough for any ordinary definition, and then, if the answer
/// is not correct and something was cut short, enough for a slow one.
const STEPS_PER_FORM: [u64; 2] = [300_000, 50_000_000];

/// Large enough for the usual mistakes to differ, and small enough if `safe?` is always true.
const SIZE_FOR_CAUSES: usize = 5;

const MAX_SKIPPED_NOTES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Correct,
    Wrong,
    Error,
    Limit,
    Incomplete,
    Unclear,
}

impl Verdict {
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Debug)]
pub struct Report {
    pub verdict: Verdict,
    pub message: String,
    /// The number of boards at each size from 1, as far as the check went.
    pub counts: Vec<usize>,
    pub counterexample: Option<Counterexample>,
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Counterexample {
    /// `attack`, `duplicate` or `lost`.
    pub kind: &'static str,
    pub board: Board,
    /// The column at which `safe?` refused a lost solution.
    pub refused_at: Option<usize>,
}

pub struct Settings<'a> {
    pub entry: &'a str,
    pub max_size: usize,
}

/// How the boards of one size compare with the solver's.
pub(super) enum Comparison {
    Same,
    Unreadable(String),
    Different(String, Option<Counterexample>),
}

pub fn check_file(new_session: impl Fn() -> Session, path: &Path, settings: &Settings) -> Report {
    let attempt = |steps: u64| {
        let mut session = new_session();
        match load_leniently(&mut session, path, steps) {
            Ok(skipped) => (
                check(&mut session, settings, &skipped),
                skipped.iter().any(|(_, error)| error.kind == ErrorKind::Limit),
            ),
            Err(error) => (failure(&session, &error, Vec::new()), false),
        }
    };
    match attempt(STEPS_PER_FORM[0]) {
        (report, true) if report.verdict != Verdict::Correct => attempt(STEPS_PER_FORM[1]).0,
        (report, _) => report,
    }
}

fn failure(session: &Session, error: &Diagnostic, counts: Vec<usize>) -> Report {
    let verdict = match error.kind {
        ErrorKind::Placeholder => Verdict::Incomplete,
        ErrorKind::Limit => Verdict::Limit,
        _ => Verdict::Error,
    };
    // Advice on raising limits is for someone who is running the program, not checking it.
    let notes = error.help.iter().filter(|_| verdict == Verdict::Error).cloned().collect();
    Report {
        verdict,
        message: error.headline(&session.machine.sources),
        counts,
        counterexample: None,
        notes,
    }
}

/// Checks the definitions that a session has now.
pub fn check(session: &mut Session, settings: &Settings, skipped: &Skipped) -> Report {
    let mut counts = Vec::new();
    let outcome = Answer::find(session, settings.entry)
        .and_then(|mut answer| judge(&mut answer, settings, &mut counts));
    let mut blamed = None;
    let mut report = outcome.unwrap_or_else(|error| {
        // A name may be missing because its definition failed, and then that is what to report.
        let lacks = |name: Symbol| {
            session.value_of(&name.text()).is_none()
                && (error.message.contains(&format!("`{name}`"))
                    || (name.is(settings.entry) && !missing(session, settings.entry).is_empty()))
        };
        let undefined: Vec<_> =
            skipped.iter().filter(|(name, _)| name.is_some_and(lacks)).collect();
        blamed = undefined
            .iter()
            .find(|(_, error)| error.kind != ErrorKind::Placeholder)
            .map(|(_, error)| error);
        let mut report = failure(session, blamed.unwrap_or(&error), std::mem::take(&mut counts));
        let lacks_part =
            PARTS.iter().any(|part| error.message == format!("`{part}` is not defined"));
        if blamed.is_none() && (lacks_part || !undefined.is_empty()) {
            report.verdict = Verdict::Incomplete;
            if !undefined.is_empty() {
                report.message = report.message.replace("not defined", "still to be filled in");
            }
        } else if blamed.is_none() && report.verdict != Verdict::Incomplete {
            report.message = format!("at size {}: {}", report.counts.len() + 1, report.message);
        }
        report
    });
    if !matches!(report.verdict, Verdict::Correct | Verdict::Incomplete) {
        report.notes.extend(cause::replaced_definitions(session, settings.entry));
    }
    let others = skipped
        .iter()
        .filter(|(_, error)| blamed.is_none_or(|blamed| !std::ptr::eq(blamed, error)));
    report.notes.extend(
        others
            .take(MAX_SKIPPED_NOTES)
            .map(|(_, error)| format!("skipped {}", error.headline(&session.machine.sources))),
    );
    report.notes.extend(
        skipped
            .len()
            .checked_sub(MAX_SKIPPED_NOTES + 1)
            .map(|more| format!("skipped {}", counted(more + 1, "more form"))),
    );
    report
}

fn judge(answer: &mut Answer, settings: &Settings, counts: &mut Vec<usize>) -> Result<Report> {
    let mut report = Report {
        verdict: Verdict::Correct,
        message: String::new(),
        counts: Vec::new(),
        counterexample: None,
        notes: Vec::new(),
    };
    for size in 1..=settings.max_size {
        let boards = answer.solve(size)?;
        let (count, comparison) = compare(answer, boards, size)?;
        counts.extend(count);
        match comparison {
            Comparison::Same => {}
            Comparison::Unreadable(why) => {
                (report.verdict, report.message) = (Verdict::Unclear, why)
            }
            Comparison::Different(why, counterexample) => {
                (report.verdict, report.message, report.counterexample) =
                    (Verdict::Wrong, format!("at size {size}, {why}"), counterexample);
                let causes = [size.max(SIZE_FOR_CAUSES), size]
                    .into_iter()
                    .find_map(|size| cause::from_questions(&answer.follow(size).1.questions));
                report.notes.extend(causes.map(|cause| format!("likely cause: {cause}")));
                break;
            }
        }
    }
    if report.verdict == Verdict::Correct {
        let solutions = counted(counts.last().copied().unwrap_or(0), "solution");
        report.message = format!(
            "the right boards at every size up to {}, where it finds {solutions}",
            settings.max_size
        );
        report.notes.extend(extra_work(answer, settings.max_size));
    }
    report.counts = std::mem::take(counts);
    Ok(report)
}

/// The number of boards in `result`, and how they compare with the solver's.
pub(super) fn compare(
    answer: &mut Answer,
    result: Value,
    size: usize,
) -> Result<(Option<usize>, Comparison)> {
    let (solutions, machine) = (Search::new(size).solutions, &answer.session.machine);
    let wrong_count = |count: usize| {
        format!(
            "it finds {}, but there should be {}",
            counted(count, "board"),
            thousands(solutions.len() as u64)
        )
    };
    let Ok(Some(boards)) = machine.heap.items(result) else {
        return Ok(match result.as_small().and_then(|count| usize::try_from(count).ok()) {
            Some(count) if count != solutions.len() => {
                (Some(count), Comparison::Different(wrong_count(count), None))
            }
            count => (
                count,
                Comparison::Unreadable(format!(
                    "at size {size} it gives {}, not a list of boards",
                    machine.brief(result, 40)
                )),
            ),
        });
    };
    let (count, solutions): (usize, Vec<Vec<Square>>) =
        (boards.len(), solutions.iter().map(|rows| squares(rows)).collect());
    let sample = boards.first().map(|&board| machine.brief(board, 60)).unwrap_or_default();
    // Finding fault takes no more boards than this, and a wrong answer may have millions.
    let boards = &boards[..count.min(solutions.len() + 10_000)];
    let mut readings = decode::readings(&machine.heap, boards, size);
    let is_right = |reading: &Vec<Vec<Square>>| fault_in(reading, &solutions, size).is_none();
    if readings.iter().any(is_right) {
        return Ok((Some(count), Comparison::Same));
    }

    let (again, findings) = answer.follow(size);
    if let Some(error) = again.as_ref().err().filter(|error| error.kind == ErrorKind::Interrupted) {
        return Err(error.clone());
    }
    let history = |board: &Value| {
        findings
            .history(*board)
            .filter(|rows| rows.len() == size && rows.iter().all(|row| (1..=size).contains(row)))
            .map(|rows| squares(&rows))
    };
    let again = again
        .ok()
        .and_then(|boards| answer.session.machine.heap.items(boards).ok()?)
        .filter(|boards| boards.len() == count);
    readings.splice(
        ..0,
        again
            .and_then(|boards| boards.iter().take(solutions.len() + 10_000).map(history).collect()),
    );
    Ok((
        Some(count),
        match readings.first().map(|reading| fault_in(reading, &solutions, size)) {
            Some(None) => Comparison::Same,
            Some(Some(mut counterexample)) => Comparison::Different(
                describe(&mut counterexample, &findings),
                Some(counterexample),
            ),
            None if count != solutions.len() => Comparison::Different(
                wrong_count(count) + &if count > 0 { format!("; one is {sample}") } else { sample },
                None,
            ),
            None => Comparison::Unreadable(format!(
                "the counts are right, but {sample} cannot be read as a board of size {size}"
            )),
        },
    ))
}

fn fault_in(
    boards: &[Vec<Square>],
    solutions: &[Vec<Square>],
    size: usize,
) -> Option<Counterexample> {
    let example = |kind: &'static str, queens: &Vec<Square>| {
        let board =
            Board { size, queens: queens.clone(), attack: attack(queens), caption: String::new() };
        Counterexample { kind, board, refused_at: None }
    };
    let mut seen = FxHashSet::default();
    (boards.iter().find(|queens| attack(queens).is_some()).map(|queens| example("attack", queens)))
        .or_else(|| {
            boards
                .iter()
                .find(|queens| !seen.insert(*queens))
                .map(|queens| example("duplicate", queens))
        })
        .or_else(|| {
            solutions
                .iter()
                .find(|queens| !seen.contains(queens))
                .map(|queens| example("lost", queens))
        })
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

/// A note on an answer that asks `safe?` far more often than the book's.
fn extra_work(answer: &mut Answer, max_size: usize) -> Option<String> {
    let size = max_size.min(6);
    let (calls, (book, interchanged)) =
        (answer.watch(size, None).1.safe_calls, Search::new(size).safe_calls());
    let measured = format!(
        "at size {size} it calls safe? {} times, {} times as often as the book's layout",
        thousands(calls),
        thousands(calls / book)
    );
    let (book_at_most, interchanged_at_most) = Search::new(max_size).safe_calls();
    (calls >= 2 * book).then(|| match calls == interchanged {
        true => format!(
            "the mappings are interchanged, as in exercise 2.43: \
             {measured}; at size {max_size}, {} times as often",
            thousands(interchanged_at_most / book_at_most)
        ),
        false => measured,
    })
}
