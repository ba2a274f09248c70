//! Checks files and whole submissions. Each answer is untrusted, and gets an interpreter of its own.

use std::sync::Arc;

use super::arguments::{self, Settings};
use super::sandbox::Sandbox;
use super::submission::Submission;
use super::timer::Timer;
use crate::interpreter::Options;
use crate::language::heap::Signals;
use crate::tools::check::answer::text::Extent;
use crate::tools::check::submission::account::{Account, checksum_of_answer};
use crate::tools::check::submission::contents::Contents;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::search::Search;
use crate::tools::check::{Attempt, Examination, Report, Rules};
use crate::tools::class::mark::{Mark, Part, Student};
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

/// What a class is marked on.
#[derive(Clone, Copy, Default)]
pub struct Assignment<'a> {
    pub exercises: &'a [Exercise],
    pub by_hand: &'a [String],
    /// An exercise that is not here is worth 1.
    pub weights: &'a [(String, f64)],
    pub is_read_by_a_person: bool,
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

    /// The report on the one of several files that holds the answer.
    pub fn check_files(&self, files: &[File], exercise: &Exercise, sandbox: &Sandbox) -> Report {
        let in_all = |search: &Search| search.in_all(&Contents::default()).report();
        self.searching(files, exercise, &|_| sandbox.clone(), in_all)
    }

    /// The attempt that is the submission's answer to an exercise.
    pub fn answer(&self, submission: &Submission, exercise: &Exercise) -> Attempt {
        self.in_submission(submission, exercise, |search| search.in_all(&submission.contents))
    }

    pub fn mark(&self, student: &Student, submission: &Submission, assignment: Assignment) -> Mark {
        let Assignment { exercises, by_hand, .. } = assignment;
        let attempts: Vec<Attempt> =
            exercises.iter().map(|it| self.answer(submission, it)).collect();
        let account = Account { contents: &submission.contents, attempts: &attempts, by_hand };

        let checked = attempts.iter().zip(exercises).map(|(attempt, exercise)| {
            let look =
                self.in_submission(submission, exercise, |search| account.look(attempt, search));
            let report = attempt.report();
            let doubt = match (report.needs_a_look.clone(), look) {
                (Some(known), Some(look)) if attempt.is_an_answer() => {
                    Some(format!("{known}; {look}"))
                }
                (known, look) => look.or(known),
            };
            let is_unread = account.may_be_unread(attempt);
            Part {
                id: exercise.id.clone(),
                report: Some(report),
                is_unread,
                doubt,
                ..Part::default()
            }
        });
        let unchecked = by_hand.iter().map(|id| Part { id: id.clone(), ..Part::default() });

        let all_work = if assignment.is_read_by_a_person { account.all_work() } else { Vec::new() };
        let complete = |mut part: Part| {
            let weight = assignment.weights.iter().rfind(|it| it.0 == part.id);
            part.weight = weight.map_or(1.0, |it| it.1);
            let doubts =
                part.doubt.take().into_iter().chain(account.quotes_worked_answer(&part.id));
            part.doubt = doubts.reduce(|a, b| format!("{a}; {b}"));
            if assignment.is_read_by_a_person {
                part.work = account.work_for(&part.id);
                part.checksum = checksum_of_answer(&part.work, &all_work, part.report.is_none());
            }
            part
        };
        let parts = checked.chain(unchecked).map(complete).collect();
        Mark { student: student.clone(), parts, comment: String::new(), all_work }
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
