//! The verdict on an answer: its boards, size by size, against the solver's.

use std::path::Path;

use super::answer::{Answer, PARTS, Skipped, load_leniently, missing};
use super::boards::{Comparison, Counterexample, compare};
use super::cause;
use super::oracle::Search;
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
    /// The likely cause of a wrong answer, or the extra work that a correct one does.
    pub gist: Option<String>,
    pub notes: Vec<String>,
}

impl Report {
    fn new(verdict: Verdict, message: String) -> Report {
        let (counts, counterexample, gist, notes) = Default::default();
        Report { verdict, message, counts, counterexample, gist, notes }
    }
}

pub struct Settings<'a> {
    pub entry: &'a str,
    pub max_size: usize,
}

pub fn check_file(new_session: impl Fn() -> Session, path: &Path, settings: &Settings) -> Report {
    let attempt = |steps: u64| {
        let mut session = new_session();
        let skipped = match load_leniently(&mut session, path, steps) {
            Ok(skipped) => skipped,
            Err(error) => return (failure(&session, &error), false),
        };
        let (mut report, blamed) = check_after(&mut session, settings, &skipped);
        if !matches!(report.verdict, Verdict::Correct | Verdict::Incomplete) {
            report.notes.extend(cause::replaced_definitions(&session, settings.entry));
        }
        report.notes.extend(skipped_notes(&session, &skipped, blamed));
        (report, skipped.iter().any(|(_, error)| error.kind == ErrorKind::Limit))
    };

    match attempt(STEPS_PER_FORM[0]) {
        (report, true) if report.verdict != Verdict::Correct => attempt(STEPS_PER_FORM[1]).0,
        (report, _) => report,
    }
}

/// Checks the definitions that a session has now.
pub fn check(session: &mut Session, settings: &Settings) -> Report {
    check_after(session, settings, &Skipped::new()).0
}

/// Also says which of the skipped forms is to blame, if one is.
fn check_after(
    session: &mut Session,
    settings: &Settings,
    skipped: &Skipped,
) -> (Report, Option<usize>) {
    let mut counts = Vec::new();
    let outcome = Answer::find(session, settings.entry)
        .and_then(|mut answer| judge(&mut answer, settings, &mut counts));
    let (report, blamed) = match outcome {
        Ok(report) => (report, None),
        Err(error) => diagnose(session, settings, skipped, &error, counts.len() + 1),
    };
    (Report { counts, ..report }, blamed)
}

/// A name may be missing because its definition was skipped, and then that is what to report.
fn diagnose(
    session: &Session,
    settings: &Settings,
    skipped: &Skipped,
    error: &Diagnostic,
    size: usize,
) -> (Report, Option<usize>) {
    let is_needed = |name: Symbol| {
        error.undefined.contains(&name)
            || (name.is(settings.entry) && !missing(session, settings.entry).is_empty())
    };

    let needed = || (0..skipped.len()).filter(|&at| skipped[at].0.is_some_and(is_needed));
    if let Some(at) = needed().find(|&at| skipped[at].1.kind != ErrorKind::Placeholder) {
        return (failure(session, &skipped[at].1), Some(at));
    }
    let mut report = failure(session, error);

    if needed().next().is_some() {
        report.verdict = Verdict::Incomplete;
        report.message = report.message.replace("not defined", "still to be filled in");
    } else if PARTS.iter().any(|part| error.undefined.contains(&Symbol::new(part))) {
        report.verdict = Verdict::Incomplete;
    } else if report.verdict != Verdict::Incomplete {
        report.message = format!("at size {size}: {}", report.message);
    }
    (report, None)
}

fn failure(session: &Session, error: &Diagnostic) -> Report {
    let verdict = match error.kind {
        ErrorKind::Placeholder => Verdict::Incomplete,
        ErrorKind::Limit => Verdict::Limit,
        _ => Verdict::Error,
    };
    // Advice on raising limits is for someone who is running the program, not checking it.
    let notes = error.help.iter().filter(|_| verdict == Verdict::Error).cloned().collect();
    Report { notes, ..Report::new(verdict, error.headline(&session.runtime.sources)) }
}

fn skipped_notes(session: &Session, skipped: &Skipped, blamed: Option<usize>) -> Vec<String> {
    let mut others = (0..skipped.len()).filter(|&at| Some(at) != blamed);
    let note = |at: usize| format!("skipped {}", skipped[at].1.headline(&session.runtime.sources));
    let mut notes: Vec<String> = others.by_ref().take(MAX_SKIPPED_NOTES).map(note).collect();
    if let more @ 1.. = others.count() {
        notes.push(format!("skipped {}", counted(more, "more form")));
    }
    notes
}

fn judge(answer: &mut Answer, settings: &Settings, counts: &mut Vec<usize>) -> Result<Report> {
    let mut unreadable = None;
    for size in 1..=settings.max_size {
        let boards = answer.solve(size)?;
        let (count, comparison) = compare(answer, boards, size)?;
        counts.extend(count);
        match comparison {
            Comparison::Same => {}
            Comparison::Unreadable(why) => unreadable = Some(why),
            Comparison::Different(why, counterexample) => {
                let cause = [size.max(SIZE_FOR_CAUSES), size]
                    .into_iter()
                    .find_map(|size| cause::from_questions(&answer.follow(size).1.questions));
                let gist = cause.map(|cause| format!("likely cause: {cause}"));
                let message = format!("at size {size}, {why}");
                return Ok(Report { counterexample, gist, ..Report::new(Verdict::Wrong, message) });
            }
        }
    }

    if let Some(why) = unreadable {
        return Ok(Report::new(Verdict::Unclear, why));
    }
    let size = settings.max_size;
    let solutions = counted(counts.last().copied().unwrap_or(0), "solution");
    let message =
        format!("the right boards at every size up to {size}, where it finds {solutions}");
    Ok(Report { gist: extra_work(answer, size), ..Report::new(Verdict::Correct, message) })
}

/// A note on an answer that asks `safe?` far more often than the book's.
fn extra_work(answer: &mut Answer, max_size: usize) -> Option<String> {
    let size = max_size.min(6);
    let calls = answer.watch(size, None).1.safe_calls;
    let (book, interchanged) = Search::new(size).safe_calls();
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
