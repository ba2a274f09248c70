//! Joins the stages of a check, for one answer.
//!
//! There are two ways, and nothing between them. If the file loads, binds the stub's names and
//! lacks nothing that they use, the judge gets those values. Otherwise the file is loaded again,
//! with the programs of the book's text under it.

use std::cmp::Reverse;

use super::answer::load::{Loaded, fingerprint, load};
use super::answer::text::{Extent, WHOLE};
use super::answer::{limits, names, supply};
use super::assumption::Assumption;
use super::outcome::{Ending, Outcome, Rules};
use super::verdict::{Attempt, Authorship};
use super::{cases, queens};
use crate::interpreter::Session;
use crate::interpreter::reach::Reach;
use crate::language::read::words;
use crate::language::source::{Span, Symbol};
use crate::tools::exercises::Exercise;

const MAX_EARLIER_TEXTS: usize = 12;

/// All that is needed to judge files for one exercise.
pub struct Examination<'a> {
    pub exercise: &'a Exercise,
    pub rules: Rules<'a>,
    /// Each loading of a file gets an interpreter of its own.
    pub new_session: &'a dyn Fn() -> Session,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    AsItIs,
    WithHelp,
}

/// Checks the definitions that a session has now. The check changes the session.
pub fn check_session(session: &mut Session, exercise: &Exercise, rules: Rules) -> Attempt {
    let ready = supply::watch(session, exercise).and_then(|()| {
        let is_whole = supply::is_whole(session, exercise, None);
        if is_whole {
            Ok(Way::AsItIs)
        } else {
            supply::lend(session, exercise).map(|()| Way::WithHelp)
        }
    });
    let mut attempt = match ready {
        Ok(way) => judge(session, exercise, None, rules, way),
        Err(error) => Attempt::new(Outcome::of_error("", &error, &session.sources), Vec::new()),
    };
    limits::allow_for(&mut attempt, session, &[]);
    Attempt { exercise: exercise.id.clone(), ..attempt }
}

fn judge(
    session: &mut Session,
    exercise: &Exercise,
    extent: Option<&Extent>,
    rules: Rules,
    way: Way,
) -> Attempt {
    if exercise.traits.is_queens {
        return queens::judge(session, rules, extent.map(|it| it.paths[0]));
    }
    let supplied = (way == Way::WithHelp).then(|| supply::assumption(session, exercise, extent));
    let mut attempt = cases::judge(session, exercise, extent, rules);
    attempt.assumptions.extend(supplied.flatten());
    attempt
}

impl Examination<'_> {
    pub fn attempt(&self, extent: &Extent) -> Attempt {
        let (mut attempt, mut session) = self.judged(extent);
        if self.exercise.traits.is_queens {
            if queens::authorship::is_unrelated(&session, self.rules.entry, &attempt.outcome) {
                attempt.authorship = Authorship::Unrelated;
            }
        } else if !attempt.outcome.has_passed() {
            attempt = self.beside_earlier_texts(attempt, &session, extent);
            if self.is_in_another_design(&mut session) {
                attempt.assumptions.insert(0, Assumption::OwnDesign);
            } else if self.shows_no_trace(&attempt, &session) {
                attempt.authorship = Authorship::Unrelated;
            }
        }
        let file = extent.paths[0].display().to_string();
        Attempt { exercise: self.exercise.id.clone(), file, ..attempt }
    }

    fn judged(&self, extent: &Extent) -> (Attempt, Session) {
        let as_it_is = self.loaded(extent, Way::AsItIs);
        let Loaded { session, result, skipped } = match as_it_is.result {
            Ok(None) => self.loaded(extent, Way::WithHelp),
            _ => as_it_is,
        };

        let sources = &session.sources;
        let mut attempt = match result {
            Ok(attempt) => attempt.expect("with help there is always a judging"),
            Err(error) => {
                let limit = error.unsupported.clone().map(Assumption::OurLimit);
                Attempt::new(Outcome::of_error("", &error, sources), Vec::from_iter(limit))
            }
        };
        skipped.account_for(&mut attempt, extent, sources);
        limits::allow_for(&mut attempt, &session, &skipped.errors());
        let texts = sources.written_by_user().map(|it| fingerprint(&sources.get(it).text));
        (Attempt { texts_run: texts.collect(), ..attempt }, session)
    }

    /// The result is `None` if the file cannot be judged in this way.
    fn loaded(&self, extent: &Extent, way: Way) -> Loaded<Option<Attempt>> {
        let exercise = self.exercise;
        // The description has been tried out, so only a limit can stop these, and that will show.
        let prepared = || {
            let mut session = (self.new_session)();
            let _ = supply::watch(&mut session, exercise);
            if way == Way::WithHelp {
                let _ = supply::lend(&mut session, exercise);
            }
            session
        };
        let work = |session: &mut Session, has_loaded: bool| {
            let is_ready = way == Way::WithHelp
                || !supply::has_any(session, exercise)
                || has_loaded && supply::is_whole(session, exercise, Some(extent));
            Ok(is_ready.then(|| judge(session, exercise, Some(extent), self.rules, way)))
        };
        let lacking = |attempt: &Option<Attempt>| {
            attempt.as_ref().map_or(Vec::new(), |it| it.outcome.lacking_names())
        };
        load(&prepared, extent, &work, lacking)
    }

    /// A file may define the answer again, for a later part or for another exercise. If it fails as
    /// a whole, the text is tried as it stood before each such definition.
    fn beside_earlier_texts(
        &self,
        mut whole: Attempt,
        session: &Session,
        extent: &Extent,
    ) -> Attempt {
        let exercise = self.exercise;
        let is_one_file = extent.bytes == WHOLE && extent.paths.len() == 1;
        let is_shared = is_one_file && extent.numbers != Vec::from_iter(exercise.number());
        let asked = exercise.asked.iter().map(|(name, _)| Symbol::new(name));
        let names: Vec<Symbol> = match () {
            _ if exercise.traits.has_parts => {
                session.globals.defined_by_user().into_iter().map(|it| it.0).collect()
            }
            _ if is_shared && extent.numbers.len() > 1 => {
                Reach::as_written(session, asked).names().collect()
            }
            _ => Vec::new(),
        };

        for (earlier, place) in before_redefinitions(session, extent, &names) {
            let (mut attempt, _) = self.judged(&earlier);
            if !attempt.outcome.has_passed() {
                continue;
            }
            // From version 5 on, a stub gives each part names of its own, so the last definition
            // may well be meant as the answer.
            if is_shared || exercise.version < 5 {
                attempt.assumptions.insert(0, Assumption::RestLeftOut(place));
                return attempt;
            }
            whole.assumptions.insert(0, Assumption::RestMayBeAnotherPart(place));
            break;
        }
        whole
    }

    /// Where the book leaves the design open, only an answer that keeps to the stub can be wrong.
    fn is_in_another_design(&self, session: &mut Session) -> bool {
        // A file that is empty, or cannot be read, has no forms and so no design.
        let has_forms = session.outlines.all(&session.sources).next().is_some();
        self.exercise.traits.is_open && has_forms && !names::is_from_stub(session, self.exercise)
    }

    fn shows_no_trace(&self, attempt: &Attempt, session: &Session) -> bool {
        let has_sign = |text: &str| {
            text.contains(&self.exercise.summary)
                || words(text).any(|it| self.exercise.asks_for(it))
        };
        attempt.outcome.ending == Ending::Unfinished
            && attempt.outcome.remarks.is_empty()
            && attempt.assumptions.is_empty()
            && names::main_text(session).is_some_and(|text| !has_sign(text))
    }
}

/// The answer's text as it stood before each time that one of these names was defined again, latest
/// first, with the place where it ends. An answer in several files is cut between them.
fn before_redefinitions<'a>(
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
    places.sort_by_key(|span| Reverse((span.source, span.range().start)));

    let before = |place: Span| {
        let name = &*sources.get(place.source).name;
        let mut earlier = extent.clone();
        match extent.paths.iter().position(|path| path.to_string_lossy() == name) {
            Some(at @ 1..) => earlier.paths = &extent.paths[..at],
            _ => (earlier.paths, earlier.bytes.end) = (&extent.paths[..1], place.range().start),
        }
        (earlier, sources.line_of(place))
    };
    let mut all: Vec<(Extent, String)> = places.into_iter().map(before).collect();
    all.dedup_by_key(|(extent, _)| (extent.paths.len(), extent.bytes.end));
    all.truncate(MAX_EARLIER_TEXTS);
    all
}
