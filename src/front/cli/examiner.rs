//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::sync::Arc;

use super::arguments::{Rules, Settings};
use super::exercises;
use super::sandbox::Sandbox;
use super::status::Outcome;
use super::submission::Submission;
use super::timer::Timer;
use crate::interpreter::Options;
use crate::language::heap::Signals;
use crate::tools::check::Report;
use crate::tools::check::cases::{self, Exercise};
use crate::tools::check::finding::Answer;
use crate::tools::check::marking::{self, Mark, Student};
use crate::tools::check::submission::account::Account;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::file_names::Number;

/// This holds unless --max-memory or a larger --max-size asks for more. Gradescope allows a run 768
/// MB, and the collector may need half as much again as the heap.
const MAX_MEMORY: usize = 400 << 20;

pub struct Examiner<'a> {
    pub exercises: Vec<Exercise>,
    /// A person marks these exercises.
    by_hand: Vec<String>,
    pub signals: &'a Arc<Signals>,
    rules: &'a Rules,
    settings: Settings,
}

impl<'a> Examiner<'a> {
    pub fn new(
        rules: &'a Rules,
        settings: Settings,
        signals: &'a Arc<Signals>,
    ) -> Outcome<Examiner<'a>> {
        Examiner::beside(None, rules, settings, signals)
    }

    /// One that leaves some exercises to a person.
    pub fn beside(
        by_hand: Option<&str>,
        rules: &'a Rules,
        settings: Settings,
        signals: &'a Arc<Signals>,
    ) -> Outcome<Examiner<'a>> {
        let by_hand = by_hand.map_or(Ok(Vec::new()), exercises::by_hand)?;
        let exercises = match &rules.exercise {
            Some(choice) => exercises::chosen(choice, &by_hand)?,
            None => Vec::from_iter(by_hand.is_empty().then(cases::queens)),
        };
        Ok(Examiner { exercises, by_hand, signals, rules, settings })
    }

    /// All the exercises, whoever marks them, in the order of the book.
    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<String> =
            self.exercises.iter().map(|it| it.id.clone()).chain(self.by_hand.clone()).collect();
        ids.sort_by_key(|id| (Number::parse(id).is_none(), Number::parse(id)));
        ids
    }

    pub fn max_memory(&self) -> usize {
        let usual =
            if self.rules.max_size <= 8 { MAX_MEMORY } else { Options::default().max_memory };
        self.settings.max_memory.unwrap_or(usual)
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    fn check(&self, answer: &Answer, exercise: &Exercise, sandbox: Sandbox) -> Report {
        let signals = Signals::under(self.signals);
        let _timer = Timer::start(&signals, self.rules.timeout, false);
        let options = Options { max_memory: self.max_memory(), ..self.settings.options(&signals) };
        let new_session = || sandbox.clone().session(options.clone());
        let rules = cases::Rules {
            entry: self.rules.entry.as_deref(),
            max_size: self.rules.max_size,
            seed: self.seed(),
        };
        marking::check(&new_session, answer, exercise, rules)
    }

    /// With `is_to_be_read`, the mark has the texts that a person must read.
    pub fn mark(&self, student: &Student, submission: &Submission, is_to_be_read: bool) -> Mark {
        let (contents, exercises) = (&submission.contents, &self.exercises[..]);
        let mut reports: Vec<Report> =
            exercises.iter().map(|it| self.answer(submission, it)).collect();
        for at in 0..reports.len() {
            let check = |answer: &Answer| {
                self.check(answer, &exercises[at], submission.sandbox(answer.files[0]))
            };
            let look = Account { contents, exercises, reports: &reports }.look(at, &check);
            let known = reports[at].needs_a_look.take().or(reports[at].doubt().map(String::from));
            reports[at].needs_a_look = match (known, look) {
                (Some(known), Some(look)) if reports[at].is_attempt() => {
                    Some(format!("{known}; {look}"))
                }
                (known, look) => look.or(known),
            };
        }

        let account = Account { contents, exercises, reports: &reports };
        let doubted = reports.iter().filter(|it| it.doubt().is_some()).map(|it| &it.exercise);
        let ids = self.by_hand.iter().chain(doubted).filter(|_| is_to_be_read);
        let to_read = ids.map(|id| (id.clone(), account.readings(id))).collect();
        Mark {
            student: student.clone(),
            reports,
            by_hand: self.by_hand.clone(),
            to_read,
            teachers: None,
        }
    }

    pub fn answer(&self, submission: &Submission, exercise: &Exercise) -> Report {
        let check =
            |answer: &Answer| self.check(answer, exercise, submission.sandbox(answer.files[0]));
        submission.contents.answer(exercise, self.rules.entry.as_deref(), &check)
    }

    /// Checks a file that has been said to hold the answer.
    pub fn check_file(&self, file: &File, exercise: &Exercise, sandbox: &Sandbox) -> Report {
        let check = |answer: &Answer| self.check(answer, exercise, sandbox.clone());
        let mut report = marking::in_named_file(file, exercise, &check);
        let is_unasked = self.rules.exercise.is_none() && exercise.is_queens;
        if let Some(number) = file.other_exercise(exercise.number()).filter(|_| is_unasked) {
            let note = format!(
                "this checked exercise 2.42; the file is named for {number} (see --exercise)"
            );
            report.notes.insert(0, note);
        }
        report
    }
}
