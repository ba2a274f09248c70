//! Judges a student's definitions in three steps: it chooses the candidates, runs the cases on them,
//! and explains what came of that.

use std::cell::RefCell;

use super::attempt::{best_attempt, names_of};
use super::candidates::{Candidate, Definitions};
use super::explaining::Finding;
use super::harness::{Harness, Kit};
use super::reading::{Reading, Slot};
use super::versions::Tally;
use super::{Exercise, Rules};
use crate::interpreter::Session;
use crate::tools::check::answer::load::Extent;
use crate::tools::check::answer::names;
use crate::tools::check::{Report, Verdict};

pub struct Judge<'a> {
    pub exercise: &'a Exercise,
    pub rules: Rules<'a>,
    /// The text that is being checked. At the REPL, everything is the answer's.
    pub extent: Option<&'a Extent<'a>>,
    /// The versions that have been seen, where two are asked for.
    pub tally: RefCell<Tally>,
}

impl Judge<'_> {
    /// The report is that of the reading that gets furthest through its cases.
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
            let mut best: Option<(Option<usize>, Report)> = None;
            for reading in &readings {
                let (progress, report) = match self.try_reading(session, &kit, reading) {
                    Ok((progress, report)) => (Some(progress), report),
                    Err(no_answer) => (None, *no_answer),
                };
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

    /// Gives the number of cases that passed, and the report. It fails if there is no answer to judge.
    fn try_reading(
        &self,
        session: &mut Session,
        kit: &Kit,
        reading: &Reading,
    ) -> Result<(usize, Report), Box<Report>> {
        let definitions = Definitions::new(session, reading, self.extent);
        let choices = definitions.choices(session, self.rules.entry)?;

        let first: Vec<Candidate> = choices.iter().map(|candidates| candidates[0]).collect();
        let mut harness = Harness::new(session, kit, reading, &names_of(&first), self.rules.seed);
        harness.set_up(&|session| definitions.forms(session))?;
        let attempt = best_attempt(&mut harness, &choices, first);
        harness.choose(&names_of(&attempt.chosen));

        let exercise = self.exercise;
        let finding = Finding { exercise, definitions, choices: &choices, attempt: &attempt };
        let report = finding.explain(&mut harness)?;
        if attempt.failure.is_none() {
            self.tally.borrow_mut().count(&mut harness, choices.first().map_or(&[], Vec::as_slice));
        }
        Ok((attempt.progress(), report))
    }
}
