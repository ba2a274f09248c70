//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::sync::Arc;

use super::arguments::{Rules, Settings};
use super::exercises;
use super::sandbox::Sandbox;
use super::status::Outcome;
use super::submission::Submission;
use super::timer::Timer;
use crate::language::heap::Signals;
use crate::tools::check::Report;
use crate::tools::check::cases::{self, Exercise};
use crate::tools::check::file::File;
use crate::tools::check::finding::Answer;
use crate::tools::check::marking::{self, Mark, Student};

/// Unless --max-memory or a larger --max-size asks for more. Gradescope allows a run 768 MB, and
/// the collector may need half as much again as the heap.
const MAX_MEMORY: usize = 400 << 20;

pub struct Examiner<'a> {
    pub exercises: Vec<Exercise>,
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
        let exercises = match &rules.exercise {
            Some(choice) => exercises::chosen(choice)?,
            None => vec![cases::queens()],
        };
        Ok(Examiner { exercises, signals, rules, settings })
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    fn check(&self, answer: &Answer, exercise: &Exercise, sandbox: Sandbox) -> Report {
        let signals = Signals::under(self.signals);
        let _timer = Timer::start(&signals, self.rules.timeout, false);
        let mut options = self.settings.options(&signals);
        if self.settings.max_memory.is_none() && self.rules.max_size <= 8 {
            options.max_memory = MAX_MEMORY;
        }

        let new_session = || sandbox.clone().session(options.clone());
        let rules = cases::Rules {
            entry: self.rules.entry.as_deref(),
            max_size: self.rules.max_size,
            seed: self.seed(),
        };
        marking::check(&new_session, answer, exercise, rules)
    }

    pub fn mark(&self, student: &Student, submission: &Submission) -> Mark {
        let answer = |exercise| self.answer(submission, exercise);
        Mark { student: student.clone(), reports: self.exercises.iter().map(answer).collect() }
    }

    pub fn answer(&self, submission: &Submission, exercise: &Exercise) -> Report {
        let check =
            |answer: &Answer| self.check(answer, exercise, submission.sandbox(answer.files[0]));
        submission.contents.answer(exercise, self.rules.entry.as_deref(), &check)
    }

    /// For a file that has been said to hold the answer.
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
