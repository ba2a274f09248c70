//! Loads a file for its definitions, has them judged or measured, and accounts for the forms that were skipped.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::interpreter::hooks::Hooks;
use crate::interpreter::{Echo, Session};
use crate::language::source::{ErrorKind, Result, Sources, Span, Symbol, counted, listed};
use crate::tools::check::answer::names;
use crate::tools::check::answer::supervisor::{Lenience, Omissions, Skipped};
use crate::tools::check::submission::file_names::Number;
use crate::tools::check::{Report, Verdict};

/// How many skipped definitions an answer may turn out to need.
const MAX_NEEDED_FORMS: usize = 4;
const MAX_SKIPPED_NOTES: usize = 8;

pub const WHOLE: Range<usize> = 0..usize::MAX;

/// The text of an answer.
#[derive(Clone)]
pub struct Extent<'a> {
    /// More than one if its parts have a file each.
    pub paths: &'a [&'a Path],
    /// What stands before these is loaded too, but is not the answer. What stands after is not loaded.
    pub bytes: Range<usize>,
    /// What to run in the place of the file, if some other passage of it cannot be read.
    pub mended: Option<&'a str>,
    /// The exercises that the first file is named for.
    pub numbers: &'a [Number],
    /// The student's own folder. What a path says above that is no evidence.
    pub root: &'a Path,
}

impl<'a> Extent<'a> {
    pub fn whole(paths: &'a [&'a Path]) -> Extent<'a> {
        Extent { paths, bytes: WHOLE, mended: None, numbers: &[], root: Path::new("") }
    }

    pub fn holds(&self, span: Span, sources: &Sources) -> bool {
        let name = &*sources.get(span.source).name;
        self.bytes.contains(&span.range().start)
            && self.paths.iter().any(|it| it.to_string_lossy() == name)
    }
}

/// What came of some work on an answer, and the interpreter that it was last loaded into.
pub struct Loaded<T> {
    pub session: Session,
    /// An error if the file could not be read.
    pub result: Result<T>,
    omissions: Omissions,
}

/// Loads files and works on their definitions. If the work lacks a name whose definition was
/// skipped, they are loaded again, with more care for that form.
pub fn load<T>(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    work: &dyn Fn(&mut Session) -> Result<T>,
    lacking: fn(&T) -> Vec<Symbol>,
) -> Loaded<T> {
    let mut needed: Vec<String> = Vec::new();
    loop {
        let mut session = new_session();
        let lenience = Rc::new(Lenience::new(needed.clone(), extent.bytes.end));
        session.hooks.supervisor = Some(lenience.clone());
        let read = extent.paths.iter().try_for_each(|path| match extent.mended {
            Some(text) => session.run_in_place_of(path, text),
            None => session.run_file(path, Echo::Never),
        });
        session.hooks = Hooks::default();
        session.allow_steps(None);

        let result = read.and_then(|()| work(&mut session));
        let omissions = lenience.omissions.take();
        let lacking = result.as_ref().map_or_else(|error| error.undefined.clone(), lacking);
        let has_run =
            |form: &&Skipped| matches!(form.error.kind, ErrorKind::Limit | ErrorKind::Runtime);
        let blamed = blamed(&lacking, &omissions.skipped).into_iter().filter(has_run);
        let more =
            blamed.map(|form| session.sources.place_of(form.span)).find(|it| !needed.contains(it));
        match more {
            Some(place) if needed.len() < MAX_NEEDED_FORMS => needed.push(place),
            _ => return Loaded { session, result, omissions },
        }
    }
}

/// The report on a file, with an account of the forms that were skipped.
pub fn judge_files(
    new_session: &dyn Fn() -> Session,
    extent: &Extent,
    judge: &dyn Fn(&mut Session) -> Report,
) -> (Report, Session) {
    let lacking = |report: &Report| report.lacking.iter().map(|name| Symbol::new(name)).collect();
    let Loaded { session, result, omissions } =
        load(new_session, extent, &|it| Ok(judge(it)), lacking);
    let sources = &session.sources;
    let texts_run =
        sources.written_by_user().map(|it| fingerprint(&sources.get(it).text)).collect();
    let report = match result {
        Ok(report) => report,
        Err(error) => return (Report::of_error("", &error, sources), session),
    };

    let blamed = blamed(&lacking(&report), &omissions.skipped);
    let mut report = with_blame(report, &blamed, sources);
    report.notes.extend(overruled_note(&omissions, sources));
    // A form that tries the answer meets the error that the report has already.
    let is_reported = |form: &Skipped| {
        let place = form.error.span.map(|span| sources.place_of(span));
        // A rule or a controller is not Scheme, so it fails when it is run.
        let is_data = report.is_from_text && form.names.is_empty() && !form.is_a_load(sources);
        is_data
            || blamed.iter().any(|it| it.span == form.span)
            || (place.is_some() && place == report.place)
    };
    let notes = skipped_notes(&omissions.skipped, &is_reported, sources);
    report.notes.extend(notes);
    (Report { texts_run, ..report }, session)
}

/// A text is recognised by this, under whatever name it was loaded.
pub fn fingerprint(text: &str) -> u64 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, text)
}

/// Gives two things: for each form, the earlier one whose failure made it fail, if there is one;
/// and for each name, the last form that would have defined it.
fn causes(skipped: &[Skipped]) -> (Vec<Option<usize>>, FxHashMap<Symbol, usize>) {
    let mut definers = FxHashMap::default();
    let mut predecessors = Vec::new();
    for (at, form) in skipped.iter().enumerate() {
        predecessors.push(form.error.undefined.iter().find_map(|name| definers.get(name).copied()));
        definers.extend(form.names.iter().map(|&name| (name, at)));
    }
    (predecessors, definers)
}

/// The skipped forms that are the reason why the answer lacks names.
fn blamed<'a>(lacking: &[Symbol], skipped: &'a [Skipped]) -> Vec<&'a Skipped> {
    let (predecessors, definers) = causes(skipped);
    let first_cause = |name: &Symbol| {
        std::iter::successors(definers.get(name).copied(), |&at| predecessors[at]).last()
    };
    let mut seen = FxHashSet::default();
    let causes = lacking.iter().filter_map(first_cause).filter(|&at| seen.insert(at));
    causes.map(|at| &skipped[at]).collect()
}

fn with_blame(report: Report, blamed: &[&Skipped], sources: &Sources) -> Report {
    let broken = blamed.iter().find(|form| form.error.kind != ErrorKind::Placeholder);
    let Some(form) = broken.or(blamed.first()) else { return report };
    let mut failure = Report::of_error("", &form.error, sources);

    if failure.verdict == Verdict::Incomplete {
        let blanks: Vec<Symbol> = blamed.iter().flat_map(|form| form.names.clone()).collect();
        failure.message = names::still_to_fill_in(&blanks);
    }
    if report.verdict == Verdict::Unclear && failure.verdict != Verdict::Incomplete {
        failure = failure.in_doubt("what may be the answer cannot be run", "mend that definition");
    }
    let Report { counts, authorship, is_from_text, .. } = report;
    Report { counts, authorship, is_from_text, ..failure }
}

fn overruled_note(omissions: &Omissions, sources: &Sources) -> Option<String> {
    let (_, first) = omissions.overruled.first()?;
    let mut names: Vec<Symbol> = omissions.overruled.iter().map(|(name, _)| *name).collect();
    names.dedup();
    Some(format!(
        "what the file loads would replace its own {} ({}), so that was left out",
        listed(names.iter().take(6)),
        sources.line_of(*first)
    ))
}

/// One for each form that failed by itself, and not because an earlier one had.
fn skipped_notes(
    skipped: &[Skipped],
    is_reported: &dyn Fn(&Skipped) -> bool,
    sources: &Sources,
) -> Vec<String> {
    let (predecessors, _) = causes(skipped);
    let is_news = |&at: &usize| {
        // A form that takes long, as `(queens 8)` may, or waits for input, has done no harm.
        let form = &skipped[at];
        let is_a_trial =
            (form.was_cut_short() || form.error.is_end_of_input) && form.names.is_empty();
        !is_a_trial && predecessors[at].is_none() && !is_reported(&skipped[at])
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
