//! Loads a file for its definitions, has them judged, and accounts for the forms that were skipped.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::{Report, Verdict};
use crate::interpreter::{Echo, Lenience, Session, Skipped};
use crate::source::{ErrorKind, Result, Sources, Symbol, counted, listed};

/// How many slow definitions an answer may turn out to need.
const MAX_PATIENT_FORMS: usize = 4;
const MAX_SKIPPED_NOTES: usize = 8;

pub fn load(session: &mut Session, paths: &[&Path], lenience: Lenience) -> Result<Lenience> {
    session.lenience = Some(lenience);
    let result = paths.iter().try_for_each(|path| session.run_file(path, Echo::Never));
    session.runtime.allow_steps(None);
    let lenience = session.lenience.take().unwrap_or_default();
    result.map(|()| lenience)
}

/// The report on a file, and the interpreter that it was last loaded into. If the answer needs a
/// definition that was cut short, the file is loaded again, with more patience for that one.
/// With `end`, only the forms before that byte are loaded.
pub fn judge_files(
    new_session: &dyn Fn() -> Session,
    paths: &[&Path],
    end: Option<usize>,
    judge: &dyn Fn(&mut Session) -> Report,
) -> (Report, Session) {
    let mut patient: Vec<String> = Vec::new();
    loop {
        let mut session = new_session();
        let lenience = match load(&mut session, paths, Lenience::new(patient.clone(), end)) {
            Ok(lenience) => lenience,
            Err(error) => return (Report::of_error("", &error, &session.runtime.sources), session),
        };
        let report = judge(&mut session);

        let sources = &session.runtime.sources;
        let blamed = blamed(&report, &lenience.skipped);
        let slow = blamed.iter().filter(|form| form.was_cut_short());
        let more = slow.map(|form| sources.place_of(form.span)).find(|it| !patient.contains(it));
        match more {
            Some(place) if patient.len() < MAX_PATIENT_FORMS => patient.push(place),
            _ => {
                let mut report = with_blame(report, &blamed, sources);
                report.notes.extend(overruled_note(&lenience, sources));
                report.notes.extend(skipped_notes(&lenience.skipped, &blamed, sources));
                return (report, session);
            }
        }
    }
}

/// The last of these forms that would have defined the name.
fn definer(forms: &[Skipped], name: Symbol) -> Option<usize> {
    forms.iter().rposition(|form| form.names.contains(&name))
}

/// The earlier form for want of which this one failed, if there is one.
fn predecessor(skipped: &[Skipped], at: usize) -> Option<usize> {
    skipped[at].error.undefined.iter().find_map(|&name| definer(&skipped[..at], name))
}

/// The skipped forms that are the reason why the answer lacks names.
fn blamed<'a>(report: &Report, skipped: &'a [Skipped]) -> Vec<&'a Skipped> {
    let first_cause = |name: &String| {
        let at = definer(skipped, Symbol::new(name));
        std::iter::successors(at, |&at| predecessor(skipped, at)).last()
    };
    let mut seen = FxHashSet::default();
    let causes = report.lacking.iter().filter_map(first_cause).filter(|&at| seen.insert(at));
    causes.map(|at| &skipped[at]).collect()
}

fn with_blame(report: Report, blamed: &[&Skipped], sources: &Sources) -> Report {
    let broken = blamed.iter().find(|form| form.error.kind != ErrorKind::Placeholder);
    let Some(form) = broken.or(blamed.first()) else { return report };
    let mut failure = Report::of_error("", &form.error, sources);

    if failure.verdict == Verdict::Incomplete {
        let blanks: Vec<Symbol> = blamed.iter().flat_map(|form| form.names.clone()).collect();
        let verb = if blanks.len() == 1 { "is" } else { "are" };
        failure.message = format!("{} {verb} still to be filled in", listed(blanks));
    }
    Report { counts: report.counts, standing: report.standing, ..failure }
}

fn overruled_note(lenience: &Lenience, sources: &Sources) -> Option<String> {
    let (_, first) = lenience.overruled.first()?;
    let mut names: Vec<Symbol> = lenience.overruled.iter().map(|(name, _)| *name).collect();
    names.dedup();
    Some(format!(
        "what the file loads would replace its own {} ({}), so that was left out",
        listed(names.iter().take(6)),
        sources.line_of(*first)
    ))
}

/// One for each form that failed by itself, and not because an earlier one had.
fn skipped_notes(skipped: &[Skipped], blamed: &[&Skipped], sources: &Sources) -> Vec<String> {
    let is_news = |&at: &usize| {
        predecessor(skipped, at).is_none() && blamed.iter().all(|it| it.span != skipped[at].span)
    };
    let note = |at: usize| match &skipped[at] {
        form if form.was_cut_short() => {
            format!("{} takes long, so it was passed over", sources.line_of(form.span))
        }
        form => format!("skipped {}", form.error.headline(sources)),
    };

    let mut news = (0..skipped.len()).filter(is_news);
    let mut notes: Vec<String> = news.by_ref().take(MAX_SKIPPED_NOTES).map(note).collect();
    if let more @ 1.. = news.count() {
        notes.push(format!("skipped {}", counted(more, "more form")));
    }
    notes
}
