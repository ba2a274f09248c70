//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::sync::Arc;

use super::arguments::{self, Settings};
use super::sandbox::Sandbox;
use super::submission::Submission;
use super::timer::Timer;
use crate::interpreter::Options;
use crate::language::heap::Signals;
use crate::tools::check::answer::text::Extent;
use crate::tools::check::submission::account::Account;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::search::Search;
use crate::tools::check::{Attempt, Examination, Report, Rules};
use crate::tools::class::mark::{Mark, Student};
use crate::tools::exercises::Exercise;

/// This holds unless --max-memory or a larger --max-size asks for more. Gradescope allows a run 768
/// MB, and the collector may need half as much again as the heap.
const MAX_MEMORY: usize = 400 << 20;

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub rules: &'a arguments::Rules,
    pub settings: Settings,
    pub signals: &'a Arc<Signals>,
}

impl Examiner<'_> {
    pub fn max_memory(&self) -> usize {
        let usual =
            if self.rules.max_size <= 8 { MAX_MEMORY } else { Options::default().max_memory };
        self.settings.max_memory.unwrap_or(usual)
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    /// The report on a file that has been said to hold the answer.
    pub fn check_file(&self, file: &File, exercise: &Exercise, sandbox: &Sandbox) -> Report {
        let in_named = |search: &Search| search.in_named(file).report();
        self.searching(&[], exercise, &|_| sandbox.clone(), in_named)
    }

    /// The attempt that is the submission's answer to an exercise.
    pub fn answer(&self, submission: &Submission, exercise: &Exercise) -> Attempt {
        self.in_submission(submission, exercise, |search| search.in_all(&submission.contents))
    }

    pub fn mark(
        &self,
        student: &Student,
        submission: &Submission,
        exercises: &[Exercise],
        by_hand: &[String],
    ) -> Mark {
        let attempts: Vec<Attempt> =
            exercises.iter().map(|it| self.answer(submission, it)).collect();
        let account = Account { contents: &submission.contents, attempts: &attempts, by_hand };
        let report = |(attempt, exercise): (&Attempt, &Exercise)| {
            let look =
                self.in_submission(submission, exercise, |search| account.look(attempt, search));
            let mut report = attempt.report();
            report.needs_a_look = match (report.needs_a_look, look) {
                (Some(known), Some(look)) if attempt.is_an_answer() => {
                    Some(format!("{known}; {look}"))
                }
                (known, look) => look.or(known),
            };
            report
        };
        let reports: Vec<Report> = attempts.iter().zip(exercises).map(report).collect();
        let doubted = reports.iter().filter(|it| it.needs_a_look.is_some()).map(|it| &it.exercise);
        let to_read =
            by_hand.iter().chain(doubted).map(|id| (id.clone(), account.work_for(id))).collect();
        Mark { student: student.clone(), reports, by_hand: by_hand.into(), to_read, teachers: None }
    }

    fn in_submission<T>(
        &self,
        submission: &Submission,
        exercise: &Exercise,
        work: impl FnOnce(&Search) -> T,
    ) -> T {
        self.searching(
            &submission.contents.sources,
            exercise,
            &|file| submission.sandbox(file),
            work,
        )
    }

    fn searching<T>(
        &self,
        files: &[File],
        exercise: &Exercise,
        sandbox: &dyn Fn(&File) -> Sandbox,
        work: impl FnOnce(&Search) -> T,
    ) -> T {
        let entry = self.rules.entry.as_deref();
        let rules = Rules { entry, max_size: self.rules.max_size, seed: self.seed() };
        let examine = |file: &File, extent: &Extent| {
            let signals = Signals::under(self.signals);
            let _timer = Timer::start(&signals, self.rules.timeout, false);
            let options =
                Options { max_memory: self.max_memory(), ..self.settings.options(&signals) };
            let new_session = || sandbox(file).session(options.clone());
            Examination { exercise, rules, new_session: &new_session }.attempt(extent)
        };
        work(&Search { files, exercise, entry, examine: &examine })
    }
}
