//! The verdict on an answer to a described exercise: that of the reading, and of the choice among
//! the student's definitions, that gets furthest through the cases.

use std::path::Path;

use super::Exercise;
use super::bench::{Bench, Failure, Kit};
use super::candidates::candidates;
use super::description::{Reading, Slot, text_of};
use crate::check::names;
use crate::check::queens;
use crate::check::{Report, Standing, Verdict, file_names, loading};
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library, sections};
use crate::source::similar::{Likeness, likeness};
use crate::source::{Result, Symbol, counted, listed};

const MAX_EARLIER_VERSIONS: usize = 6;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// The student's name for the procedure to check.
    pub entry: Option<&'a str>,
    /// For the queens.
    pub max_size: usize,
}

impl<'a> Rules<'a> {
    pub const USUAL: Rules<'a> = Rules { entry: None, max_size: 8 };

    fn for_queens(self) -> queens::check::Settings<'a> {
        queens::check::Settings { entry: self.entry.unwrap_or("queens"), max_size: self.max_size }
    }
}

/// There is more than one path if the parts of an answer have a file each.
pub fn check_files(
    new_session: &dyn Fn() -> Session,
    paths: &[&Path],
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let report = match exercise.is_queens {
        true => queens::check::check_file(new_session, paths, &rules.for_queens()),
        false => judge_files(new_session, paths, exercise, rules),
    };
    Report { exercise: exercise.id.clone(), file: paths[0].display().to_string(), ..report }
}

/// Checks the definitions that a session has now.
pub fn check(session: &mut Session, exercise: &Exercise, rules: Rules) -> Report {
    let report = if exercise.is_queens {
        queens::check::check(session, &rules.for_queens())
    } else {
        match lend(session, exercise) {
            Ok(()) => judge(session, exercise, rules.entry),
            Err(error) => Report::of_error("", &error, session.sources()),
        }
    };
    Report { exercise: exercise.id.clone(), ..report }
}

/// Gives the user what the exercise takes from the text, but nothing that it asks for.
fn lend(session: &mut Session, exercise: &Exercise) -> Result<()> {
    let asked: Vec<Symbol> = exercise.names.iter().map(|name| Symbol::new(name)).collect();
    for name in &exercise.names {
        if library::entry(name).is_some_and(|entry| entry.is_the_books(Default::default())) {
            session.withhold(Symbol::new(name));
        }
    }
    for given in &exercise.readings(session)[0].given {
        match text_of(given) {
            Some(number) => sections::lend(session, &number, &asked)?,
            None if given.name().is_none() => sections::lend_form(session, given, &[])?,
            None => {}
        }
    }
    Ok(())
}

fn judge_files(
    new_session: &dyn Fn() -> Session,
    paths: &[&Path],
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let mut trial = new_session();
    trial.allow_steps(Some(10_000_000));
    if let Err(error) = lend(&mut trial, exercise) {
        return Report::new(Verdict::Error, format!("what the exercise gives fails: {error}"));
    }
    let prepared = || {
        let mut session = new_session();
        // It has just worked.
        let _ = lend(&mut session, exercise);
        session
    };
    let judged_up_to =
        |end| loading::judge_files(&prepared, paths, end, &|it| judge(it, exercise, rules.entry));

    let (mut report, session) = judged_up_to(None);
    let is_sign = |word: &str| exercise.names.iter().any(|name| name == word);
    if report.verdict == Verdict::Incomplete && report.notes.is_empty() {
        let has_sign =
            names::main_text(&session).is_none_or(|text| names::words(text).any(is_sign));
        report.standing = if has_sign { Standing::Own } else { Standing::Unrelated };
    }
    let is_only_for_this = file_names::numbers(paths[0]) == Vec::from_iter(exercise.number());
    if report.verdict == Verdict::Correct || is_only_for_this || paths.len() > 1 {
        return report;
    }

    // The book gives some names to several exercises, and a file may answer one after another.
    let sources = session.sources();
    let main = sources.written_by_user().last();
    let again = |name: &String| {
        session.outlines().definitions_of(Symbol::new(name)).iter().copied().skip(1)
    };
    let mut ends: Vec<_> =
        exercise.shared_names.iter().flat_map(again).filter(|it| Some(it.source) == main).collect();
    ends.sort_by_key(|span| span.range().start);
    let earlier = ends.iter().rev().take(MAX_EARLIER_VERSIONS).find_map(|end| {
        let (mut earlier, _) = judged_up_to(Some(end.range().start));
        let note = format!(
            "only what stands before {} was checked: a name is used again there",
            sources.line_of(*end)
        );
        earlier.notes.insert(0, note);
        (earlier.verdict == Verdict::Correct).then_some(earlier)
    });
    earlier.unwrap_or(report)
}

fn judge(session: &mut Session, exercise: &Exercise, entry: Option<&str>) -> Report {
    session.allow_steps(None);
    let readings = exercise.readings(session);
    let report = session.quietly(|session| {
        Kit::new(session).map(|kit| best_reading(session, &kit, &readings, entry))
    });
    session.allow_steps(None);
    report.unwrap_or_else(|error| Report::of_error("", &error, session.sources()))
}

fn best_reading(
    session: &mut Session,
    kit: &Kit,
    readings: &[Reading],
    entry: Option<&str>,
) -> Report {
    let mut best: Option<(Progress, Report)> = None;
    for reading in readings {
        let (progress, report) = try_reading(session, kit, reading, entry);
        if report.verdict == Verdict::Correct {
            return report;
        }
        if best.as_ref().is_none_or(|(furthest, _)| progress > *furthest) {
            best = Some((progress, report));
        }
    }
    best.expect("there is at least one reading").1
}

/// The number of cases passed, or `None` if there was nothing to run.
type Progress = Option<usize>;

fn try_reading(
    session: &mut Session,
    kit: &Kit,
    reading: &Reading,
    entry: Option<&str>,
) -> (Progress, Report) {
    let mut choices: Vec<Vec<Symbol>> =
        reading.slots.iter().map(|slot| candidates(session, slot, &reading.slots)).collect();
    if let Some(entry) = entry {
        if session.value_of(entry).is_none() || !reach::is_own(session, Symbol::new(entry)) {
            return (None, names::lacking(session, &[entry]));
        }
        let is_open = |at: &usize| !reading.slots[*at].is_named || choices[*at].is_empty();
        let at = (0..choices.len()).find(is_open).unwrap_or(0);
        choices[at] = vec![Symbol::new(entry)];
    }
    let lacking = reading.slots.iter().zip(&choices).filter(|(_, names)| names.is_empty());
    let lacking: Vec<&Slot> = lacking.map(|(slot, _)| slot).collect();
    if !lacking.is_empty() {
        return (None, incomplete(session, &lacking));
    }

    let mut chosen: Vec<Symbol> = choices.iter().map(|names| names[0]).collect();
    let mut bench = match Bench::new(session, kit, reading, &chosen) {
        Ok(bench) => bench,
        Err(error) => {
            return (
                Some(0),
                Report::of_error("before the first case: ", &error, session.sources()),
            );
        }
    };
    let failure = improve(&mut bench, &choices, &mut chosen);

    let progress = failure.as_ref().map_or(reading.cases.len(), |failure| failure.case);
    let mut report = match failure {
        Some(Failure { case, report }) if report.verdict == Verdict::Wrong => Report {
            gist: bench.cause(case).map(|cause| format!("likely cause: {cause}")),
            ..report
        },
        Some(failure) => failure.report,
        None => {
            let verb = if chosen.len() == 1 { "is" } else { "are" };
            let cases = counted(reading.cases.len(), "case");
            Report::new(Verdict::Correct, format!("{} {verb} right in {cases}", listed(&chosen)))
        }
    };

    // Where nothing passes a single case, the one that was tried may be a mere helper.
    let first = &reading.slots[0];
    let is_a_guess = !first.is_named
        && entry.is_none()
        && likeness(&chosen[0].text(), &first.name.text()) == Likeness::None;
    if progress == 0 && is_a_guess && report.verdict != Verdict::Incomplete {
        let message = format!("nothing in the file was recognised as `{}`", first.header);
        let note = format!("if `{}` is meant (--entry says so): {}", chosen[0], report.message);
        return (None, Report { notes: vec![note], ..Report::new(Verdict::Incomplete, message) });
    }
    if let Some(unfinished) =
        names::unfinished(session, &Reach::as_written(session, chosen.clone()))
    {
        return (None, unfinished);
    }
    add_notes(&mut report, session, &reading.slots, &chosen, entry);
    (Some(progress), report)
}

/// Tries the other candidates for one slot after another, and keeps those that get further.
fn improve(bench: &mut Bench, choices: &[Vec<Symbol>], chosen: &mut [Symbol]) -> Option<Failure> {
    let mut furthest = bench.first_failure()?;
    for (at, names) in choices.iter().enumerate() {
        for &name in &names[1..] {
            let before = std::mem::replace(&mut chosen[at], name);
            bench.choose(chosen);
            match bench.first_failure()? {
                failure if failure.case > furthest.case => furthest = failure,
                _ => chosen[at] = before,
            }
        }
    }
    bench.choose(chosen);
    Some(furthest)
}

fn incomplete(session: &Session, slots: &[&Slot]) -> Report {
    let spellings: Vec<String> = slots.iter().map(|slot| slot.name.to_string()).collect();
    let mut report =
        names::lacking(session, &spellings.iter().map(String::as_str).collect::<Vec<_>>());
    if let [only] = slots
        && !only.is_named
    {
        report.message = format!("nothing in the file has the shape of `{}`", only.header);
        report.lacking.extend(names::spoiled(session).iter().map(Symbol::to_string));
    }
    report
}

fn add_notes(
    report: &mut Report,
    session: &Session,
    slots: &[Slot],
    chosen: &[Symbol],
    entry: Option<&str>,
) {
    for (slot, name) in slots.iter().zip(chosen) {
        if *name != slot.name && entry != Some(&name.text()) {
            let advice = if report.verdict == Verdict::Correct {
                ""
            } else {
                "; --entry NAME chooses another"
            };
            report.notes.push(format!("`{name}` was taken for `{}`{advice}", slot.header));
        }
    }
    let reach = Reach::as_written(session, chosen.iter().copied());
    if report.verdict != Verdict::Correct {
        report.notes.extend(names::replacements(session, &reach));
    }
    report.notes.extend(names::supplied_note(&names::borrowed(session, &reach)));
}
