//! Puts what came of the cases into a report.
//!
//! Under the stub's name and arguments a failure is `wrong` or `error`. Under any other name or
//! interface it is `unclear`.

use super::Exercise;
use super::attempt::{Attempt, names_of};
use super::candidates::{Candidate, Definitions, fits, is_the_texts};
use super::description::text_of;
use super::harness::{Harness, given_names};
use super::reading::{Role, Slot, Test};
use super::trying::{self, Failure};
use crate::interpreter::reach::{self, Reach};
use crate::interpreter::{Session, library, sections};
use crate::language::read::Syntax;
use crate::language::source::{Symbol, counted, listed, shared};
use crate::tools::check::answer::names;
use crate::tools::check::certainty::{Basis, Certainty};
use crate::tools::check::{Report, Verdict};

pub struct Finding<'a> {
    pub exercise: &'a Exercise,
    pub definitions: Definitions<'a>,
    /// The candidates for each slot.
    pub choices: &'a [Vec<Candidate>],
    pub attempt: &'a Attempt,
}

/// Why a failure may not be the student's, and how they can settle that.
type Doubt = (String, String);

impl Finding<'_> {
    /// It fails if what was tried turns out to be no answer.
    pub fn explain(&self, harness: &mut Harness) -> Result<Report, Box<Report>> {
        let reach = Reach::as_written(harness.session, harness.chosen.clone());
        names::unfinished(harness.session, &reach).map_or(Ok(()), Err)?;
        if self.exercise.is_ambiguous() && self.definitions.are_anothers(harness.session, &reach) {
            let names = listed(&harness.chosen);
            let message = format!("there is only what belongs to another exercise: {names}");
            let report = Report::new(Verdict::Incomplete, message.clone());
            return Err(Report { needs_a_look: Some(message), ..report }.into());
        }

        let slots = harness.reading.slots.iter().zip(&self.attempt.chosen);
        let mut notes: Vec<String> = slots.filter_map(taken_note).collect();
        let remarks = harness.take(shared::REMARKS).unwrap_or_default();
        notes.extend(remarks.lines().map(String::from));
        let doubt = harness.take(shared::DOUBT);
        let mut report = match &self.attempt.failure {
            None => passed(harness),
            Some(failure) => self.failed(harness, failure, doubt)?,
        };
        if report.verdict != Verdict::Correct {
            notes.extend(names::replacements(harness.session, &reach));
        }
        notes.extend(self.supplied_note(harness));
        report.notes.splice(0..0, notes);
        Ok(report)
    }

    /// `raised` is a doubt that the cases themselves have raised.
    fn failed(
        &self,
        harness: &mut Harness,
        failure: &Failure,
        raised: Option<String>,
    ) -> Result<Report, Box<Report>> {
        let mut report = failure.report.clone();
        self.definitions.lack(harness.session, self.choices)?;
        if report.verdict == Verdict::Incomplete && harness.reading.reads.is_some() {
            // What the cases looked for may be a definition that failed.
            report.lacking.extend(names::miswritten(harness.session).iter().map(Symbol::to_string));
            return Err(report.into());
        }

        if report.verdict == Verdict::Wrong {
            report.gist = trying::cause(harness, failure.case);
        }
        let concerned = harness.reading.concerned(&harness.reading.cases[failure.case].test);
        let defined =
            concerned.first().and_then(|&at| reach::place_of(harness.session, harness.chosen[at]));
        report.place = report.place.or(defined.map(|span| harness.session.sources.place_of(span)));

        let raised = raised.as_ref().and_then(|it| it.split_once('\n'));
        let doubt = raised
            .map(|(why, how)| (format!("{why}. As it was tried"), how.into()))
            .or_else(|| concerned.iter().find_map(|&at| self.which(harness, at, &mut report)))
            .or_else(|| self.how_to_call(harness, &concerned, failure));
        Ok(match doubt {
            Some((why, how)) => report.in_doubt(&why, &how),
            None => report,
        })
    }

    /// A doubt about which definition is the answer for one slot.
    fn which(&self, harness: &mut Harness, at: usize, report: &mut Report) -> Option<Doubt> {
        let (reading, Candidate { name, basis }) = (harness.reading, self.attempt.chosen[at]);
        let slot = &reading.slots[at];
        let mut is_sure = basis.certainty(slot.is_named) == Certainty::Sure;
        if basis == Basis::Name {
            let mut variants = self.choices[at].iter().filter(|it| it.basis == Basis::NearName);
            let passes = |it: &&Candidate| self.attempt.with(harness, at, **it).failure.is_none();
            let other = reading.versions.is_none().then(|| variants.find(passes)).flatten();
            report.notes.extend(other.map(|Candidate { name: other, .. }| {
                format!("`{other}` passes; if that is your answer, give it the name `{name}`")
            }));
            // The book uses some names more than once, so the one that failed may be a copy.
            let is_reused = self.exercise.shared_names.iter().any(|it| name.is(it));
            let rival = match self.attempt.may_be_the_texts(reading) {
                true => {
                    self.definitions.rival(harness.session, slot, &names_of(&self.attempt.chosen))
                }
                false => other.filter(|_| is_reused).map(|it| it.name),
            };
            if let Some(rival) = rival {
                report.message = format!("`{name}` fails, but it may be a copy from the book");
                let how = format!("remove `{name}`, and give your answer that name");
                return Some((
                    format!("it is not clear whether `{name}` or `{rival}` is the answer"),
                    how,
                ));
            }
            is_sure = fits(harness.session, slot, name);
        }
        let why = format!("it is not clear which is the answer. If it is `{name}`");
        (!is_sure).then(|| (why, format!("write the answer as `{}`", slot.header)))
    }

    /// A doubt about how the answer is to be called. There is none if it has the stub's parameters.
    fn how_to_call(
        &self,
        harness: &Harness,
        concerned: &[usize],
        failure: &Failure,
    ) -> Option<Doubt> {
        let (reading, session) = (harness.reading, &*harness.session);
        let case = &reading.cases[failure.case];
        let mut headers: Vec<(Symbol, &Syntax)> = concerned
            .iter()
            .map(|&at| (self.attempt.chosen[at].name, &reading.slots[at].header))
            .collect();
        if headers.is_empty() {
            headers = reading.in_stub().collect();
        }
        let how = match &case.role {
            Role::Guess(how) => how.clone(),
            _ if reading.is_alternative => format!("write the answer as `{}`", headers.first()?.1),
            _ => return None,
        };

        // A case that names no slot may have failed in the student's copy of something that is given.
        let is_about_the_answer = reading.slots.iter().any(|slot| case.test.mentions(slot))
            || !reading.edited.is_empty()
            || !self.definitions.has_copies();
        let is_as_in_stub = headers.iter().all(|&(name, header)| has_header(session, name, header));
        // A name that is not defined is no matter of how the answer is called.
        let is_sure = (is_about_the_answer && is_as_in_stub) || !failure.report.lacking.is_empty();
        (!is_sure)
            .then(|| ("it is not clear how the answer is to be used. As it was tried".into(), how))
    }

    /// Says what the check has supplied that the file would lack if it were run, and how to get that.
    fn supplied_note(&self, harness: &mut Harness) -> Option<String> {
        let (reading, session) = (harness.reading, &mut *harness.session);
        let given = given_names(session, reading);
        let forms = session.outlines.all(&session.sources).map(|it| &it.form);
        let loaded = forms.filter(|form| form.starts_with("load-section"));
        let loaded: Vec<Symbol> = loaded
            .filter_map(|it| text_of(it.items()?.get(1)?))
            .flat_map(|it| sections::names(&it))
            .collect();

        let roots = match reading.reads {
            Some(_) => self.definitions.own(session),
            None => harness.chosen.clone(),
        };
        let mut lent = names::lent(session, &Reach::as_written(session, roots));
        lent.retain(|it| {
            given.contains(it) && !loaded.contains(it) && library::entry(&it.text()).is_none()
        });
        let mut numbers = reading.given.iter().filter_map(text_of);
        let how =
            match numbers.find(|it| sections::names(it).iter().any(|name| lent.contains(name))) {
                Some(number) => format!("start it with (load-section \"{number}\")"),
                None => "copy that from the stub".into(),
            };
        lent.truncate(6);
        names::supplied_note(&lent).map(|note| format!("{note}. To run the file, {how}"))
    }
}

/// Whether the student's definition of a name has the parameters of this header, by the same names.
fn has_header(session: &Session, name: Symbol, header: &Syntax) -> bool {
    let parameters = |header: &Syntax| Some(header.to_string().split_once(' ')?.1.to_lowercase());
    let form = reach::place_of(session, name).and_then(|span| session.syntax_at(span));
    let theirs = form.and_then(|form| parameters(form.items()?.get(1)?));
    theirs.is_some() && theirs == parameters(header)
}

fn passed(harness: &Harness) -> Report {
    let reading = harness.reading;
    let trials = |test: &Test| if let Test::Generated(it) = test { it.trials } else { 1 };
    let count = counted(reading.cases.iter().map(|case| trials(&case.test)).sum(), "case");
    let subject = match harness.chosen.len() {
        0 => "the answer is".into(),
        1 => format!("{} is", listed(&harness.chosen)),
        _ => format!("{} are", listed(&harness.chosen)),
    };
    let example = reading.example.iter().filter(|_| reading.is_alternative);
    Report {
        may_be_a_copy: harness.chosen.iter().all(|name| is_the_texts(&name.text())),
        notes: example
            .map(|it| {
                format!(
                    "it passed when it was tried in another way than the stub's: {}",
                    harness.shown(&it.call)
                )
            })
            .collect(),
        ..Report::new(Verdict::Correct, format!("{subject} right in {count}"))
    }
}

fn taken_note((slot, candidate): (&Slot, &Candidate)) -> Option<String> {
    match candidate.basis {
        Basis::Entry | Basis::Name => None,
        Basis::Inner => Some(format!("`{}` was taken from inside another definition", slot.name)),
        _ => Some(format!("`{}` was taken for `{}`", candidate.name, slot.header)),
    }
}
