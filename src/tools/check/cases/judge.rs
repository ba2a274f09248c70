//! The verdict on a student's definitions.
//!
//! `wrong` needs two things to be known: which procedure is the answer, and how it is to be
//! called. Where either is a guess, a pass is `correct`, and a failure is `unclear`.

use std::cell::RefCell;

use super::candidates::{Basis, Candidate, Definitions, fits, is_predefined, is_the_texts};
use super::harness::{Harness, Kit};
use super::reading::{Reading, Role, Slot, Test};
use super::trying::{self, Failure};
use super::versions::Tally;
use super::{Exercise, Rules};
use crate::interpreter::Session;
use crate::interpreter::reach::{self, Reach};
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Symbol, counted, listed, shared};
use crate::tools::check::loading::Extent;
use crate::tools::check::{Report, Verdict, names};

pub struct Judge<'a> {
    pub exercise: &'a Exercise,
    pub rules: Rules<'a>,
    /// The text that is being checked. At the REPL, everything is the answer's.
    pub extent: Option<&'a Extent<'a>>,
    /// The versions that have been seen, where two are asked for.
    pub tally: RefCell<Tally>,
}

/// One choice of a definition for each slot, and how it fared.
struct Attempt {
    chosen: Vec<Candidate>,
    failure: Option<Failure>,
}

/// How far a reading got: not at all, or through some cases, and whether each choice fits its header.
type Progress = Option<(usize, bool)>;

fn names_of(chosen: &[Candidate]) -> Vec<Symbol> {
    chosen.iter().map(|it| it.name).collect()
}

impl Attempt {
    fn make(harness: &mut Harness, chosen: Vec<Candidate>) -> Attempt {
        harness.choose(&names_of(&chosen));
        Attempt { chosen, failure: trying::first_failure(harness) }
    }

    fn progress(&self) -> usize {
        self.failure.as_ref().map_or(usize::MAX, |failure| failure.case)
    }

    fn may_be_the_texts(&self, reading: &Reading) -> bool {
        reading.cases.get(self.progress()).is_some_and(|case| case.role == Role::BeyondTheText)
    }
}

impl Judge<'_> {
    /// The report is that of the reading that gets furthest.
    pub fn judge(&self, session: &mut Session) -> Report {
        session.allow_steps(None);
        let mut readings = self.exercise.readings(session);
        // A stub is written for the first reading, and while it has a blank there is nothing to guess.
        let is_blank = |slot: &Slot| names::failed(session).contains(&slot.name);
        if readings[0].slots.iter().any(is_blank) {
            readings.truncate(1);
        }
        let report = session.quietly(|session| {
            let kit = Kit::new(session)?;
            let mut best: Option<(Progress, Report)> = None;
            for reading in &readings {
                let (progress, report) = self.try_reading(session, &kit, reading);
                if report.verdict == Verdict::Correct {
                    return Ok(report);
                }
                best =
                    best.filter(|(furthest, _)| *furthest >= progress).or(Some((progress, report)));
            }
            crate::language::source::Result::Ok(best.expect("there is at least one reading").1)
        });
        session.allow_steps(None);
        report.unwrap_or_else(|error| Report::of_error("", &error, &session.sources))
    }

    fn try_reading(
        &self,
        session: &mut Session,
        kit: &Kit,
        reading: &Reading,
    ) -> (Progress, Report) {
        let definitions = Definitions::new(session, self.exercise, reading, self.extent);
        let mut choices: Vec<Vec<Candidate>> =
            reading.slots.iter().map(|slot| definitions.candidates(session, slot)).collect();
        if let Some(entry) = self.rules.entry.filter(|_| !choices.is_empty()) {
            if session.value_of(entry).is_none() || !reach::is_own(session, Symbol::new(entry)) {
                return (None, names::lacking(session, &[entry]));
            }
            let is_open = |at: &usize| !reading.slots[*at].is_named || !is_by_name(&choices[*at]);
            let at = (0..choices.len()).find(is_open).unwrap_or(0);
            choices[at].insert(0, Candidate { name: Symbol::new(entry), basis: Basis::Entry });
        }
        let is_unnamed = |(slot, names): &(&Slot, &Vec<Candidate>)| {
            names.first().is_none_or(|it| slot.is_named && it.basis == Basis::Shape)
        };
        let unnamed: Vec<&Slot> =
            reading.slots.iter().zip(&choices).filter(is_unnamed).map(|it| it.0).collect();
        if choices.iter().any(Vec::is_empty) {
            return (None, incomplete(session, &definitions, reading, &unnamed));
        }

        let first: Vec<Candidate> = choices.iter().map(|names| names[0]).collect();
        let mut harness = Harness::new(session, kit, reading, &names_of(&first), self.rules.seed);
        if let Err(error) =
            reading.setup.iter().try_for_each(|form| harness.evaluate(form).map(drop))
        {
            return (
                Some((0, false)),
                Report::of_error("before the first case: ", &error, &harness.session.sources),
            );
        }
        if reading.reads.is_some() {
            let forms = definitions.forms(harness.session);
            if forms.iter().flat_map(Syntax::parts).filter_map(Syntax::symbol).any(Symbol::is_blank)
            {
                return (
                    None,
                    Report::new(Verdict::Incomplete, "a `<??>` is still to be filled in".into()),
                );
            } else if let Err(error) = harness.show_answer(forms) {
                return (None, Report::of_error("", &error, &harness.session.sources));
            }
        }
        let attempt = best_attempt(&mut harness, &definitions, &choices, first);
        harness.choose(&names_of(&attempt.chosen));

        let reach = Reach::as_written(harness.session, names_of(&attempt.chosen));
        if let Some(unfinished) = names::unfinished(harness.session, &reach) {
            return (None, unfinished);
        }
        if definitions.is_all_anothers(harness.session, &reach) {
            let message = format!(
                "there is only what belongs to another exercise: {}",
                listed(&harness.chosen)
            );
            let report = Report::new(Verdict::Incomplete, message.clone());
            return (None, Report { needs_a_look: Some(message), ..report });
        }
        let mut notes = taken(reading, &attempt.chosen);
        notes.extend(
            harness.take(shared::REMARKS).iter().flat_map(|it| it.lines()).map(String::from),
        );
        let doubt = harness.take(shared::DOUBT);
        let Some(failure) = &attempt.failure else {
            let mut report = passed(&harness, self.exercise);
            report.notes.splice(0..0, notes);
            self.tally.borrow_mut().count(&mut harness, choices.first().map_or(&[], Vec::as_slice));
            return (None, report);
        };
        if !unnamed.is_empty() {
            return (None, incomplete(harness.session, &definitions, reading, &unnamed));
        }

        if failure.report.verdict == Verdict::Incomplete && reading.reads.is_some() {
            // What it looked for may be a definition that failed.
            let lacking =
                names::miswritten(harness.session).iter().map(Symbol::to_string).collect();
            return (None, Report { lacking, ..failure.report.clone() });
        }

        notes.extend(names::replacements(harness.session, &reach));
        let mut report = failure.report.clone();
        if report.verdict == Verdict::Wrong {
            report.gist = trying::cause(&mut harness, failure.case);
        } else {
            // The error may be in what was supplied, if that does not suit the answer.
            notes.extend(names::supplied_note(&names::lent(harness.session, &reach)));
        }
        report.notes.extend(notes);
        let first = concerned(reading, failure.case).first().map(|&at| attempt.chosen[at].name);
        let defined = first.and_then(|name| reach::place_of(harness.session, name));
        report.place = report.place.or(defined.map(|span| harness.session.sources.place_of(span)));
        let report = match doubt.as_ref().and_then(|it| it.split_once('\n')) {
            Some((doubt, how)) => report.in_doubt(&format!("{doubt}. As it was tried"), how),
            None => self.with_doubts(&mut harness, &definitions, &choices, &attempt, report),
        };
        let all_fit = reading
            .slots
            .iter()
            .zip(&attempt.chosen)
            .all(|(slot, it)| fits(harness.session, slot, it.name));
        (Some((failure.case, all_fit)), report)
    }

    /// A failure is only `unclear`, unless it is surely the answer's.
    fn with_doubts(
        &self,
        harness: &mut Harness,
        definitions: &Definitions,
        choices: &[Vec<Candidate>],
        attempt: &Attempt,
        mut report: Report,
    ) -> Report {
        let reading = harness.reading;
        let case = &reading.cases[attempt.progress()];
        for at in concerned(reading, attempt.progress()) {
            let (slot, name) = (&reading.slots[at], attempt.chosen[at].name);
            let mut is_sure =
                is_surely_the_answer(harness.session, definitions, reading, attempt, at);
            if attempt.chosen[at].basis == Basis::Name
                && reading.versions.is_none()
                && let Some(other) = passing_variant(harness, attempt, at, &choices[at])
            {
                report
                    .notes
                    .push(format!("`{other}` passes; if that is your answer, use --entry {other}"));
                is_sure &= !self.exercise.shared_names.iter().any(|it| name.is(it));
            }
            if !is_sure {
                let how = format!("write the answer as `{}`, or name it with --entry", slot.header);
                return report.in_doubt(
                    &format!("it is not clear which is the answer. If it is `{name}`"),
                    &how,
                );
            }
        }
        match &case.role {
            // A name that is not defined is no matter of how the answer is called.
            Role::Guess(how) if report.lacking.is_empty() => report
                .in_doubt("it is not clear how the answer is to be used. As it was tried", how),
            _ => report,
        }
    }
}

/// The slots that a case names, or all if it names none.
fn concerned(reading: &Reading, case: usize) -> Vec<usize> {
    let mentions = |slot: &Slot| {
        reading.cases[case].test.call().parts().any(|part| part.symbol() == Some(slot.name))
    };
    let has_any = reading.slots.iter().any(mentions);
    (0..reading.slots.len()).filter(|&at| !has_any || mentions(&reading.slots[at])).collect()
}

fn is_by_name(candidates: &[Candidate]) -> bool {
    candidates.first().is_some_and(|it| it.basis <= Basis::Name)
}

/// Tries the other candidates for one slot after another, and keeps those that get further.
fn best_attempt(
    harness: &mut Harness,
    definitions: &Definitions,
    choices: &[Vec<Candidate>],
    first: Vec<Candidate>,
) -> Attempt {
    let reading = harness.reading;
    let mut best = Attempt::make(harness, first);
    let mut beside_a_copy = None;
    for (at, candidates) in choices.iter().enumerate() {
        let slot = &reading.slots[at];
        let is_settled = match candidates[0].basis {
            Basis::Entry => true,
            Basis::Name => slot.is_named && !best.may_be_the_texts(reading),
            _ => false,
        };
        let mut tried = Vec::new();
        for &candidate in candidates.iter().skip(1).filter(|_| !is_settled) {
            if best.failure.is_none() {
                return best;
            }
            let mut chosen = best.chosen.clone();
            chosen[at] = candidate;
            let attempt = Attempt::make(harness, chosen);
            // What has no like name takes the place of what has only by passing.
            let is_wild = match candidate.basis {
                Basis::Shape => slot.is_named && best.chosen[at].basis < Basis::Shape,
                basis => {
                    basis == Basis::TextsName
                        && best.chosen[at].basis < basis
                        && best.progress() > 0
                }
            };
            let is_better =
                attempt.failure.is_none() || (attempt.progress() > best.progress() && !is_wild);
            tried.push(if is_better { std::mem::replace(&mut best, attempt) } else { attempt });
        }

        if best.may_be_the_texts(reading) {
            let rivals = definitions.rivals(harness.session, slot, &names_of(&best.chosen));
            tried
                .retain(|it| rivals.contains(&it.chosen[at].name) && !it.may_be_the_texts(reading));
            beside_a_copy = beside_a_copy.or(tried.into_iter().max_by_key(Attempt::progress));
        }
    }
    beside_a_copy.filter(|_| best.may_be_the_texts(reading)).unwrap_or(best)
}

fn passing_variant(
    harness: &mut Harness,
    attempt: &Attempt,
    at: usize,
    candidates: &[Candidate],
) -> Option<Symbol> {
    let passes = |candidate: &&Candidate| {
        let mut chosen = attempt.chosen.clone();
        chosen[at] = **candidate;
        Attempt::make(harness, chosen).failure.is_none()
    };
    candidates.iter().filter(|it| it.basis == Basis::NearName).find(passes).map(|it| it.name)
}

fn is_surely_the_answer(
    session: &Session,
    definitions: &Definitions,
    reading: &Reading,
    attempt: &Attempt,
    at: usize,
) -> bool {
    let slot = &reading.slots[at];
    let is_alone = || definitions.rivals(session, slot, &names_of(&attempt.chosen)).is_empty();
    let has_asked_name = || {
        session.value_in(Namespace::USER, slot.name).is_some() && reach::is_own(session, slot.name)
    };
    let takes_other_arguments = || {
        let value = session.value_in(Namespace::USER, slot.name);
        let has_no_value =
            attempt.failure.as_ref().is_some_and(|it| it.report.verdict == Verdict::Error);
        has_no_value
            && !fits(session, slot, slot.name)
            && value.is_some_and(|it| !slot.is_named || session.lambda_of(it).is_some())
    };
    let is_procedure = slot.header.name().is_none();
    // Of several free names, it is a further guess which is meant for which.
    let is_only_free_name = reading.slots.iter().filter(|it| !it.is_named).count() == 1;
    match attempt.chosen[at].basis {
        Basis::Entry => true,
        Basis::Name if takes_other_arguments() => false,
        Basis::Name => !attempt.may_be_the_texts(reading) || is_alone(),
        Basis::NearName => is_procedure && is_alone() && !has_asked_name(),
        // Where not a single case passes, it may be a mere helper.
        Basis::Shape => is_procedure && is_alone() && attempt.progress() > 0 && is_only_free_name,
        Basis::Lifted | Basis::TextsName => false,
    }
}

fn passed(harness: &Harness, exercise: &Exercise) -> Report {
    let cases = &harness.reading.cases;
    let trials = |test: &Test| if let Test::Generated(it) = test { it.trials } else { 1 };
    let count = counted(cases.iter().map(|case| trials(&case.test)).sum(), "case");
    let subject = match harness.chosen.len() {
        0 => "the answer is".into(),
        1 => format!("{} is", listed(&harness.chosen)),
        _ => format!("{} are", listed(&harness.chosen)),
    };
    let guessed = cases.iter().find(|case| {
        exercise.has_readings
            && matches!((&case.role, &case.test), (Role::Guess(_), Test::Expect(_)))
    });
    Report {
        may_be_a_copy: harness.chosen.iter().all(|name| is_the_texts(&name.text())),
        notes: guessed
            .iter()
            .map(|case| format!("it was used as in {}", harness.shown(case.test.call())))
            .collect(),
        ..Report::new(Verdict::Correct, format!("{subject} right in {count}"))
    }
}

fn taken(reading: &Reading, chosen: &[Candidate]) -> Vec<String> {
    let note = |(slot, candidate): (&Slot, &Candidate)| match candidate.basis {
        Basis::Entry | Basis::Name => None,
        Basis::Lifted if candidate.name == slot.name => {
            Some(format!("`{}` was taken from inside another definition", slot.name))
        }
        _ => Some(format!("`{}` was taken for `{}`", candidate.name, slot.header)),
    };
    reading.slots.iter().zip(chosen).filter_map(note).collect()
}

fn incomplete(
    session: &Session,
    definitions: &Definitions,
    reading: &Reading,
    slots: &[&Slot],
) -> Report {
    let spellings: Vec<String> = slots.iter().map(|slot| slot.name.to_string()).collect();
    let others: Vec<Symbol> = reading.slots.iter().map(|slot| slot.name).collect();
    let mut report = names::lacking_among(
        session,
        &spellings.iter().map(String::as_str).collect::<Vec<_>>(),
        &others,
    );
    let [only] = slots else { return report };

    let value =
        session.value_in(Namespace::USER, only.name).filter(|_| reach::is_own(session, only.name));
    if value.is_some_and(|value| is_predefined(session, only, value)) {
        report.message =
            format!("`{}` is only the predefined one; the exercise is to write it", only.name);
    } else if !only.is_named {
        report.message = format!("nothing in the file has the shape of `{}`", only.header);
        report.lacking.extend(names::failed(session).iter().map(Symbol::to_string));
        if let Some(other) =
            definitions.rivals(session, only, &others).first().filter(|_| reading.slots.len() == 1)
        {
            report.verdict = Verdict::Unclear;
            report
                .notes
                .push(format!("if `{other}` is the answer, define `{}` to call it", only.header));
        }
    }
    report
}
