//! Checks files, or a REPL's definitions, against an exercise: lends what it gives, loads the
//! answer, and where a name is defined more than once, looks at the earlier definitions too.

use std::path::Path;

use super::description::text_of;
use super::judge::Judge;
use super::{Exercise, Rules};
use crate::interpreter::reach::Reach;
use crate::interpreter::{Session, library, sections};
use crate::language::source::{Result, Span, Symbol};
use crate::tools::check::loading::{Extent, WHOLE};
use crate::tools::check::{Authorship, Report, Verdict, file_names, loading, names, queens};

const MAX_EARLIER_VERSIONS: usize = 6;

fn for_queens<'a>(rules: Rules<'a>, file: Option<&'a Path>) -> queens::check::Settings<'a> {
    queens::check::Settings {
        entry: rules.entry.unwrap_or("queens"),
        max_size: rules.max_size,
        file,
    }
}

pub fn check_files(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let report = match exercise.is_queens {
        true => queens::check::check_file(
            new_session,
            extent,
            &for_queens(rules, Some(extent.paths[0])),
        ),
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
        queens::check::check(session, &for_queens(rules, None))
    } else if let Err(error) = lend(session, exercise) {
        Report::of_error("", &error, &session.sources)
    } else {
        let judge = Judge { exercise, rules, extent: None, tally: Default::default() };
        let report = judge.judge(session);
        judge.tally.take().conclude(report)
    };
    Report { exercise: exercise.id.clone(), ..report }
}

/// Gives the user what the exercise takes from the text, but nothing that it asks for.
pub fn lend(session: &mut Session, exercise: &Exercise) -> Result<()> {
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

fn judge_files(new_session: &dyn Fn() -> Session, extent: &Extent, judge: &Judge) -> Report {
    let (exercise, paths) = (judge.exercise, extent.paths);
    let prepared = || {
        let mut session = new_session();
        // This worked when the description was read, so only a limit can stop it, which will show.
        let _ = lend(&mut session, exercise);
        session
    };
    let judged = |paths: &[&Path], end: Option<Span>| {
        let end = end.map_or(extent.bytes.end, |it| it.range().start);
        loading::judge_files(&prepared, &Extent { paths, bytes: extent.bytes.start..end }, &|it| {
            judge.judge(it)
        })
    };

    let (mut report, session) = judged(paths, None);
    let is_sign = |word: &str| exercise.names.iter().any(|name| name == word);
    if report.verdict == Verdict::Incomplete && report.notes.is_empty() {
        let has_sign =
            names::main_text(&session).is_none_or(|text| names::words(text).any(is_sign));
        report.authorship = if has_sign { Authorship::Own } else { Authorship::Unrelated };
    }

    // The book gives some names to several exercises, and a file may answer one after another.
    let numbers = file_names::numbers(paths[0]);
    let is_only_for_this = extent.bytes != WHOLE || numbers == Vec::from_iter(exercise.number());
    let mut reused = exercise.names.clone();
    if numbers.len() > 1 {
        let asked = exercise.names.iter().map(|name| Symbol::new(name));
        reused = Reach::as_written(&session, asked).names().map(|name| name.to_string()).collect();
    }
    reused.retain(|name| !exercise.signs.own_names.contains(name));
    if report.verdict != Verdict::Correct && !is_only_for_this && paths.len() == 1 {
        let earlier = redefinitions(&session, extent, &reused).into_iter().find_map(|end| {
            let (mut earlier, _) = judged(paths, Some(end));
            let place = session.sources.line_of(end);
            earlier.notes.insert(
                0,
                format!("only what stands before {place} was checked: a name is used again there"),
            );
            (earlier.verdict == Verdict::Correct).then_some(earlier)
        });
        report = earlier.unwrap_or(report);
    }

    // One version often takes the name of the other.
    let own: Vec<String> =
        session.globals.defined_by_user().iter().map(|(name, _)| name.to_string()).collect();
    let earlier: Vec<(&[&Path], Option<Span>)> = match paths {
        _ if !judge.tally.borrow().lacks_one() => Vec::new(),
        [_] => redefinitions(&session, extent, &own)
            .into_iter()
            .map(|end| (paths, Some(end)))
            .collect(),
        _ => paths.chunks(1).map(|part| (part, None)).collect(),
    };
    for (paths, end) in earlier {
        let (version, _) = judged(paths, end);
        if version.verdict == Verdict::Wrong {
            judge.tally.borrow_mut().failed.get_or_insert(version);
        }
    }
    report
}

/// Where the answer defines one of these names again, latest first.
fn redefinitions(session: &Session, extent: &Extent, names: &[String]) -> Vec<Span> {
    let again = |name: &String| {
        let all = session.outlines.definitions_of(Symbol::new(name)).iter().copied();
        all.filter(|&it| extent.holds(it, &session.sources)).skip(1)
    };
    let mut places: Vec<Span> = names.iter().flat_map(again).collect();
    places.sort_by_key(|span| std::cmp::Reverse(span.range().start));
    places.truncate(MAX_EARLIER_VERSIONS);
    places
}
