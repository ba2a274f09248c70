//! Checks files, or a REPL's definitions, against an exercise: lends what it gives, loads the
//! answer, and where a name is defined more than once, looks at the earlier definitions too.

use std::path::Path;

use super::description::text_of;
use super::judge::Judge;
use super::{Exercise, Rules};
use crate::interpreter::reach::Reach;
use crate::interpreter::{Session, sections};
use crate::language::source::{Result, Span, Symbol};
use crate::tools::check::answer::load;
use crate::tools::check::answer::load::{Extent, WHOLE};
use crate::tools::check::answer::names;
use crate::tools::check::queens;
use crate::tools::check::{Authorship, Report, Verdict};

const MAX_EARLIER_VERSIONS: usize = 12;

fn for_queens<'a>(rules: Rules<'a>, file: Option<&'a Path>) -> queens::Settings<'a> {
    queens::Settings { entry: rules.entry.unwrap_or("queens"), max_size: rules.max_size, file }
}

pub fn check_files(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let report = match exercise.is_queens {
        true => queens::check_file(new_session, extent, &for_queens(rules, Some(extent.paths[0]))),
        false => {
            let judge = Judge { exercise, rules, extent: Some(extent), tally: Default::default() };
            let report = judge_files(new_session, extent, &judge);
            judge.tally.take().conclude(report)
        }
    };
    Report { exercise: exercise.id.clone(), file: extent.paths[0].display().to_string(), ..report }
}

/// Checks the definitions that a session has now.
pub fn check(session: &mut Session, exercise: &Exercise, rules: Rules) -> Report {
    let report = if exercise.is_queens {
        queens::check(session, &for_queens(rules, None))
    } else if let Err(error) = lend(session, exercise) {
        Report::of_error("", &error, &session.sources)
    } else {
        let judge = Judge { exercise, rules, extent: None, tally: Default::default() };
        let report = judge.judge(session);
        let report = exercise.allow_for_other_designs(session, report);
        judge.tally.take().conclude(report)
    };
    Report { exercise: exercise.id.clone(), ..report }
}

/// Gives the user what the exercise takes from the text, but nothing that it asks for.
pub fn lend(session: &mut Session, exercise: &Exercise) -> Result<()> {
    let reading = &exercise.readings(session)[0];
    let asked: Vec<Symbol> = reading.slots.iter().map(|slot| slot.name).collect();
    reading.in_stub().try_for_each(|(name, _)| session.watch_predefined(name))?;
    for given in &reading.given {
        match text_of(given) {
            Some(number) => sections::lend(session, &number, &asked)?,
            None if given.name().is_none() => sections::lend_form(session, given, &[])?,
            None => {}
        }
    }
    Ok(())
}

fn judge_files(new_session: &dyn Fn() -> Session, extent: &Extent, judge: &Judge) -> Report {
    let exercise = judge.exercise;
    let prepared = || {
        let mut session = new_session();
        // This worked when the description was read, so only a limit can stop it, which will show.
        let _ = lend(&mut session, exercise);
        session
    };
    let judged = |extent: &Extent| {
        let judge =
            |it: &mut Session| Report { is_from_text: exercise.reads_text, ..judge.judge(it) };
        load::judge_files(&prepared, extent, &judge)
    };

    let (mut report, mut session) = judged(extent);
    let is_sign = |word: &str| exercise.names.iter().any(|name| name == word);
    if report.verdict == Verdict::Incomplete && report.notes.is_empty() {
        let has_sign = names::main_text(&session)
            .is_none_or(|text| crate::language::read::words(text).any(is_sign));
        report.authorship = if has_sign { Authorship::Own } else { Authorship::Unrelated };
    }

    let own: Vec<Symbol> = session.globals.defined_by_user().iter().map(|it| it.0).collect();
    if report.verdict != Verdict::Correct {
        let reused =
            if exercise.has_parts { own.clone() } else { reused(&session, extent, exercise) };
        let passing = earlier(&session, extent, &reused).into_iter().find_map(|(extent, rest)| {
            let (mut report, _) = judged(&extent);
            report
                .notes
                .insert(0, format!("{rest} was not checked: it changes what stands before it"));
            (report.verdict == Verdict::Correct).then_some(report)
        });
        report = passing.unwrap_or(report);
    }

    // One version often takes the name of the other.
    if judge.tally.borrow().lacks_one() {
        let versions = earlier(&session, extent, &own).into_iter().map(|it| judged(&it.0).0);
        for version in versions.filter(|it| it.verdict == Verdict::Wrong) {
            judge.tally.borrow_mut().failed.get_or_insert(version);
        }
    }
    exercise.allow_for_other_designs(&mut session, report)
}

/// The names that a file may define again for another exercise, since the book gives them to both.
fn reused(session: &Session, extent: &Extent, exercise: &Exercise) -> Vec<Symbol> {
    let numbers = extent.numbers;
    let mut names: Vec<Symbol> = exercise.names.iter().map(|name| Symbol::new(name)).collect();
    if extent.bytes != WHOLE
        || extent.paths.len() > 1
        || numbers == Vec::from_iter(exercise.number())
    {
        return Vec::new();
    } else if numbers.len() > 1 {
        names = Reach::as_written(session, names).names().collect();
    }
    names.retain(|name| !exercise.signs.own_names.iter().any(|own| name.is(own)));
    names
}

/// The answer as it stood before each time that one of these names was defined again, latest first.
/// Each comes with words for what is left out. An answer in several files is cut between them.
fn earlier<'a>(
    session: &Session,
    extent: &Extent<'a>,
    names: &[Symbol],
) -> Vec<(Extent<'a>, String)> {
    let sources = &session.sources;
    let again = |&name: &Symbol| {
        let all = session.outlines.definitions_of(name).iter().copied();
        all.filter(|&it| extent.holds(it, sources)).skip(1)
    };
    let mut places: Vec<Span> = names.iter().flat_map(again).collect();
    places.sort_by_key(|span| std::cmp::Reverse((span.source, span.range().start)));

    let before = |place: Span| {
        let mut earlier = extent.clone();
        match extent
            .paths
            .iter()
            .position(|it| it.to_string_lossy() == *sources.get(place.source).name)
        {
            Some(at @ 1..) => earlier.paths = &extent.paths[..at],
            _ => (earlier.paths, earlier.bytes.end) = (&extent.paths[..1], place.range().start),
        }
        (earlier, format!("the text from {} on", sources.line_of(place)))
    };
    let mut all: Vec<(Extent, String)> = places.into_iter().map(before).collect();
    all.dedup_by_key(|(extent, _)| (extent.paths.len(), extent.bytes.end));
    all.truncate(MAX_EARLIER_VERSIONS);
    all
}
