//! The verdict on an answer: its boards, size by size, against the solver's.

mod cause;

use std::path::Path;

use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::source::{Result, Symbol, counted, listed, thousands};
use crate::tools::check::answer::load;
use crate::tools::check::answer::load::Extent;
use crate::tools::check::answer::names;
use crate::tools::check::{Authorship, Report, Verdict};
use crate::tools::see::queens::answer::{Answer, missing};
use crate::tools::see::queens::comparison::{Comparison, compare};
use crate::tools::see::queens::oracle::Search;
use crate::tools::see::queens::spy::Findings;
use crate::tools::see::queens::{PARTS, starter};

/// The calls of a right answer are counted at this size.
const WATCHED_SIZE: usize = 6;

pub struct Settings<'a> {
    pub entry: &'a str,
    pub max_size: usize,
    /// The file that holds the answer. An answer at the REPL has none.
    pub file: Option<&'a Path>,
}

pub fn check_file(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    settings: &Settings,
) -> Report {
    let (mut report, session) =
        load::judge_files(new_session, extent, &|session| check_own(session, settings));
    let Some(text) = names::main_text(&session) else { return report };

    let is_sign = |word: &str| {
        let word = word.to_lowercase();
        word == settings.entry || word.contains("queen") || PARTS.contains(&&*word)
    };
    let has_run = !matches!(report.verdict, Verdict::Incomplete | Verdict::Error);
    if starter::is_worked_file(text) {
        report.authorship = Authorship::Supplied;
        report.notes.insert(
            0,
            "this file is a worked answer that sicp-run supplies, so it earns no point".into(),
        );
    } else if !has_run && !crate::language::read::words(text).any(is_sign) {
        report.authorship = Authorship::Unrelated;
    }
    report
}

/// This is like `check`, but what a file loads from the worked program is not its author's.
fn check_own(session: &mut Session, settings: &Settings) -> Report {
    let main_is_worked = names::main_text(session).is_some_and(starter::is_worked_file);
    let entry = Symbol::new(settings.entry);
    let reach = match session.value_of(settings.entry) {
        Some(_) => Reach::as_written(session, [entry]),
        None => Reach::as_written(session, PARTS.map(Symbol::new)),
    };
    let is_lent = |name: &Symbol| {
        let place = reach::place_of(session, *name);
        place.is_some_and(|span| starter::is_in_worked_file(session, span))
    };
    let main_names = [entry].into_iter().chain(PARTS.map(Symbol::new));
    let lent: Vec<Symbol> =
        main_names.filter(|it| reach.mentions(&it.text())).filter(is_lent).collect();
    let is_copied = reach.mentions("safe?") && starter::has_worked_safe(session);
    if main_is_worked || lent.is_empty() {
        let mut report = check(session, settings);
        if is_copied && !main_is_worked {
            report.authorship = Authorship::Supplied;
            report.notes.insert(
                0,
                "this `safe?` is a worked one that sicp-run supplies, so it earns no point".into(),
            );
        }
        return report;
    }

    let note = format!("loaded from the files that sicp-run supplies: {}", listed(&lent));
    let has_own_entry = session.value_of(settings.entry).is_some() && !lent.contains(&entry);
    let is_heart_lent =
        lent.contains(&Symbol::new("safe?")) || !(has_own_entry || reach.mentions("safe?"));
    let mut report = match is_heart_lent && !has_own_entry {
        true => Report::new(Verdict::Incomplete, "the file has no `safe?` of its own".into()),
        false => check(session, settings),
    };
    if is_heart_lent || is_copied {
        report.authorship = Authorship::Supplied;
    }
    report.notes.push(note);
    report
}

/// Checks the definitions that a session has now.
pub fn check(session: &mut Session, settings: &Settings) -> Report {
    let missing = missing(session, settings.entry);
    let driver = other_driver(session, settings.entry);
    if !missing.is_empty() {
        let mut report = names::lacking(session, &missing);
        report.notes.extend(driver);
        if missing == PARTS[..2]
            && !missing.iter().any(|it| reach::is_own(session, Symbol::new(it)))
        {
            report.notes.extend(on_supplied_boards(session, settings));
        }
        return report;
    }
    let mut answer = match Answer::find(session, settings.entry) {
        Ok(answer) => answer,
        Err(error) => return Report::of_error("", &error, &session.sources),
    };

    let reach = answer.reach();
    let unfinished = names::unfinished(answer.session, &reach);
    let mut report = unfinished.unwrap_or_else(|| verdict(&mut answer, settings, &reach));
    if !matches!(report.verdict, Verdict::Correct | Verdict::Incomplete) {
        report.notes.extend(names::replacements(answer.session, &reach));
    }

    let bears_on_verdict = report.verdict != Verdict::Correct || driver.is_some();
    report.notes.extend(driver);
    if !answer.has_own_entry() && bears_on_verdict {
        report.notes.extend(names::supplied_note(&[Symbol::new(settings.entry)]));
    }
    report
}

/// How a `safe?` that has no boards of its own fares on those of the worked program.
fn on_supplied_boards(session: &mut Session, settings: &Settings) -> Option<String> {
    let mut copy = session.copy().ok()?;
    starter::supply_board(&mut copy).ok()?;
    let mut answer = Answer::find(&mut copy, settings.entry).ok()?;
    let report = judge(&mut answer, settings, &mut Vec::new());
    let boards = "on the boards of board.scm, which are lists of (row . column), the newest first";
    Some(match report {
        Ok(report) if report.verdict == Verdict::Correct => format!("`safe?` is right {boards}"),
        Ok(report) => format!("`safe?` is not right {boards}: {}", report.message),
        Err(error) => format!("`safe?` fails {boards}: {}", error.headline(&copy.sources)),
    })
}

/// A note on a procedure that looks like the student's `queens`, under another name.
fn other_driver(session: &Session, entry: &str) -> Option<String> {
    let takes_a_size =
        |value| session.lambda_of(value).is_some_and(|lambda| lambda.required() == 1);
    let is_driver = |name: Symbol| {
        let reach = Reach::as_written(session, [name]);
        (reach.mentions(PARTS[1]) && reach.mentions(PARTS[2]))
            || crate::language::source::similar::near_miss(entry, [name]).is_some()
    };
    let mut own = session.globals.defined_by_user().into_iter().rev().take(100);
    if session.value_of(entry).is_some() {
        return None;
    }
    let (name, _) = own.find(|&(name, value)| takes_a_size(value) && is_driver(name))?;
    let flag = if session.host.has_flags() { format!(" or use --entry {name}") } else { "".into() };
    Some(format!("`{name}` was not checked; if it is meant as `{entry}`, rename it{flag}"))
}

fn verdict(answer: &mut Answer, settings: &Settings, reach: &Reach) -> Report {
    let mut counts = Vec::new();
    let mut report = judge(answer, settings, &mut counts).unwrap_or_else(|error| {
        let when = format!("at size {}: ", counts.len() + 1);
        let mut report = Report::of_error(&when, &error, &answer.session.sources);
        let is_missing =
            |name: &&str| reach.mentions(name) && answer.session.value_of(name).is_none();
        let lacking: Vec<&str> = PARTS.into_iter().filter(is_missing).collect();
        if lacking.iter().any(|name| report.lacking == [*name]) {
            return names::lacking(answer.session, &lacking);
        }
        if report.verdict == Verdict::Error {
            report.gist = cause::swapped_operands(answer).map(likely);
        }
        report
    });

    if report.verdict != Verdict::Correct && counts.len() <= 2 && reach.mentions("amb") {
        let message = "this chooses one board with `amb`, as in exercise 4.44; here `queens` must \
                       give the list of all the boards";
        report = Report::new(Verdict::Incomplete, message.into());
    }
    Report { counts, ..report }
}

fn likely(cause: &str) -> String {
    format!("likely cause: {cause}")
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
                let diagnosis =
                    cause::diagnose(answer, size, counterexample.as_ref().map(|it| &it.board));
                let pause = diagnosis
                    .repeatable
                    .map(|name| how_to_pause(answer.session, settings.file, name));
                return Ok(Report {
                    counterexample,
                    gist: diagnosis.cause.map(likely),
                    notes: diagnosis.call.into_iter().chain(pause).collect(),
                    ..Report::new(Verdict::Wrong, format!("at size {size}, {why}"))
                });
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
    let findings = answer.count(size.min(WATCHED_SIZE)).1;
    let idle_safe = idle_safe(answer.session, &findings, size, settings.entry);
    Ok(Report {
        gist: extra_work(findings.safe_calls, size),
        notes: idle_safe.iter().cloned().collect(),
        needs_a_look: idle_safe,
        ..Report::new(Verdict::Correct, message)
    })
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
