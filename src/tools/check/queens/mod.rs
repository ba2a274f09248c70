//! The judge of exercise 2.42: an answer's boards, size by size, against the solver's.

pub mod authorship;
mod cause;

use std::path::Path;

use super::answer::names;
use super::assumption::Assumption;
use super::outcome::{Ending, Outcome, Rules};
use super::verdict::Attempt;
use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::source::similar::near_miss;
use crate::language::source::{Result, Symbol, counted, thousands};
use crate::tools::see::queens::answer::{Answer, missing};
use crate::tools::see::queens::comparison::{Comparison, compare};
use crate::tools::see::queens::oracle::Search;
use crate::tools::see::queens::spy::Findings;
use crate::tools::see::queens::{PARTS, starter};

/// The calls of a right answer are counted at this size.
const WATCHED_SIZE: usize = 6;

struct Settings<'a> {
    entry: &'a str,
    max_size: usize,
    file: Option<&'a Path>,
}

/// `file` holds the answer. An answer at the REPL has none, and is taken to be the student's own.
pub fn judge(session: &mut Session, rules: Rules, file: Option<&Path>) -> Attempt {
    let entry = rules.entry.unwrap_or("queens");
    let settings = Settings { entry, max_size: rules.max_size, file };
    match file {
        Some(_) => authorship::attributed(session, entry, |session| attempt(session, &settings)),
        None => attempt(session, &settings),
    }
}

fn attempt(session: &mut Session, settings: &Settings) -> Attempt {
    let missing = missing(session, settings.entry);
    let driver = other_driver(session, settings.entry);
    if !missing.is_empty() {
        let mut outcome = not_defined(session, &missing);
        outcome.remarks.extend(driver);
        if missing == PARTS[..2]
            && !missing.iter().any(|it| reach::is_own(session, Symbol::new(it)))
        {
            outcome.remarks.extend(on_supplied_boards(session, settings));
        }
        return Attempt::new(outcome, Vec::new());
    }
    let mut answer = match Answer::find(session, settings.entry) {
        Ok(answer) => answer,
        Err(error) => {
            return Attempt::new(Outcome::of_error("", &error, &session.sources), Vec::new());
        }
    };

    let reach = answer.reach();
    let unfinished = names::unfinished(answer.session, &reach);
    let mut outcome = unfinished.unwrap_or_else(|| outcome_of(&mut answer, settings, &reach));
    if !matches!(outcome.ending, Ending::Passed | Ending::Unfinished) {
        outcome.remarks.extend(names::replacements(answer.session, &reach));
    }
    outcome.remarks.extend(driver);
    let supplied = Assumption::Supplied { names: vec![settings.entry.into()], line: None };
    Attempt::new(outcome, Vec::from_iter((!answer.has_own_entry()).then_some(supplied)))
}

fn not_defined(session: &Session, names: &[&str]) -> Outcome {
    let names: Vec<Symbol> = names.iter().map(|name| Symbol::new(name)).collect();
    names::not_defined(session, &names, &[])
}

/// How a `safe?` that has no boards of its own fares on those of the worked program.
fn on_supplied_boards(session: &mut Session, settings: &Settings) -> Option<String> {
    let mut copy = session.copy().ok()?;
    starter::supply_board(&mut copy).ok()?;
    let mut answer = Answer::find(&mut copy, settings.entry).ok()?;
    let outcome = at_each_size(&mut answer, settings, &mut Vec::new());
    let boards = "on the boards of board.scm, which are lists of (row . column), the newest first";
    Some(match outcome {
        Ok(outcome) if outcome.has_passed() => format!("`safe?` is right {boards}"),
        Ok(outcome) => format!("`safe?` is not right {boards}: {}", outcome.message),
        Err(error) => format!("`safe?` fails {boards}: {}", error.headline(&copy.sources)),
    })
}

/// A note on a procedure that looks like the student's `queens`, under another name.
fn other_driver(session: &Session, entry: &str) -> Option<String> {
    let takes_a_size =
        |value| session.lambda_of(value).is_some_and(|lambda| lambda.required() == 1);
    let is_driver = |name: Symbol| {
        let reach = Reach::as_written(session, [name]);
        (reach.mentions(PARTS[1]) && reach.mentions(PARTS[2])) || near_miss(entry, [name]).is_some()
    };
    let mut own = session.globals.defined_by_user().into_iter().rev().take(100);
    if session.value_of(entry).is_some() {
        return None;
    }
    let (name, _) = own.find(|&(name, value)| takes_a_size(value) && is_driver(name))?;
    let flag = if session.host.has_flags() { format!(" or use --entry {name}") } else { "".into() };
    Some(format!("`{name}` was not checked; if it is meant as `{entry}`, rename it{flag}"))
}

fn outcome_of(answer: &mut Answer, settings: &Settings, reach: &Reach) -> Outcome {
    let mut counts = Vec::new();
    let mut outcome = at_each_size(answer, settings, &mut counts).unwrap_or_else(|error| {
        let when = format!("at size {}: ", counts.len() + 1);
        let mut outcome = Outcome::of_error(&when, &error, &answer.session.sources);
        let is_missing =
            |name: &&str| reach.mentions(name) && answer.session.value_of(name).is_none();
        let lacking: Vec<&str> = PARTS.into_iter().filter(is_missing).collect();
        if lacking.iter().any(|name| outcome.lacking == [*name]) {
            return not_defined(answer.session, &lacking);
        }
        if outcome.ending == Ending::Failed {
            outcome.evidence.gist = cause::swapped_operands(answer).map(likely);
        }
        outcome
    });

    if !outcome.has_passed() && counts.len() <= 2 && reach.mentions("amb") {
        let message = "this chooses one board with `amb`, as in exercise 4.44; here `queens` must \
                       give the list of all the boards";
        outcome = Outcome::new(Ending::Unfinished, message);
    }
    outcome.evidence.counts = counts;
    outcome
}

fn likely(cause: &str) -> String {
    format!("likely cause: {cause}")
}

fn at_each_size(
    answer: &mut Answer,
    settings: &Settings,
    counts: &mut Vec<usize>,
) -> Result<Outcome> {
    let mut unreadable = None;
    for size in 1..=settings.max_size {
        let boards = answer.solve(size)?;
        let (count, comparison) = compare(answer, boards, size)?;
        counts.extend(count);
        match comparison {
            Comparison::Same => {}
            Comparison::Unreadable(why) => unreadable = Some(why),
            Comparison::Different(why, counterexample) => {
                let board = counterexample.as_ref().map(|it| &it.board);
                let diagnosis = cause::diagnose(answer, size, board);
                let pause = |name| how_to_pause(answer.session, settings.file, name);
                let mut outcome = Outcome::new(Ending::Differed, format!("at size {size}, {why}"));
                outcome.remarks =
                    diagnosis.call.into_iter().chain(diagnosis.repeatable.map(pause)).collect();
                outcome.evidence.gist = diagnosis.cause.map(likely);
                outcome.evidence.counterexample = counterexample;
                return Ok(outcome);
            }
        }
    }
    if let Some(why) = unreadable {
        return Ok(Outcome::new(Ending::Undecided, why));
    }

    let size = settings.max_size;
    let solutions = counted(counts.last().copied().unwrap_or(0), "solution");
    let message =
        format!("the right boards at every size up to {size}, where it finds {solutions}");
    let findings = answer.count(size.min(WATCHED_SIZE)).1;
    let mut outcome = Outcome::new(Ending::Passed, message);
    outcome.look = idle_safe(answer.session, &findings, size, settings.entry);
    outcome.remarks.extend(outcome.look.clone());
    outcome.evidence.gist = extra_work(findings.safe_calls, size);
    Ok(outcome)
}

fn how_to_pause(session: &Session, file: Option<&Path>, safe: Symbol) -> String {
    let start = match file.map(Path::to_string_lossy) {
        Some(_) if !session.host.has_flags() => "press Run, go to the REPL, ".into(),
        Some(file) if file.contains(' ') => format!("run `sicp-run -i \"{file}\"`, "),
        Some(file) => format!("run `sicp-run -i {file}`, "),
        None => String::new(),
    };
    let comma = if start.is_empty() { "" } else { "," };
    format!("to pause in that call, {start}enter `,break {safe}`{comma} and then enter the call")
}

/// A note on a `safe?` that had no part in finding the right boards.
fn idle_safe(session: &Session, findings: &Findings, size: usize, entry: &str) -> Option<String> {
    session.value_of("safe?")?;
    let why = match (findings.safe_calls, findings.refusals) {
        (0, _) => format!("`{entry}` never calls `safe?`"),
        (_, 0) if size > 1 => "`safe?` never gave #f".into(),
        _ => return None,
    };
    Some(format!("the boards are right, but {why}, so they do not show that `safe?` is right"))
}

/// A note on an answer that asks `safe?` far more often than the book's.
fn extra_work(calls: u64, max_size: usize) -> Option<String> {
    let size = max_size.min(WATCHED_SIZE);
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
