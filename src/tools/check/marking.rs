//! Checks one student's work. Where the files are, and how they are run, is the front end's business.

use std::path::Path;

use super::cases::{self, Exercise, Rules};
use super::certainty::Evidence;
use super::evidence::leads;
use super::file::File;
use super::finding::{Answer, Search};
use super::loading::{Extent, WHOLE};
use super::{Authorship, Report, Verdict};
use crate::interpreter::Session;

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What the course's site knows them by.
    pub id: Option<String>,
    /// `None` if the download does not say.
    pub is_late: Option<bool>,
}

pub struct Mark {
    pub student: Student,
    /// One for each exercise.
    pub reports: Vec<Report>,
}

impl Mark {
    pub fn points(&self) -> u32 {
        self.reports.iter().map(Report::points).sum()
    }

    /// Each reason why a person should read this student's work, with the exercises that it is about.
    pub fn doubts(&self) -> Vec<(&str, Vec<&str>)> {
        let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
        for report in &self.reports {
            let unclear = (report.verdict == Verdict::Unclear).then_some(&report.message);
            let Some(doubt) = report.needs_a_look.as_ref().or(unclear) else { continue };
            match found.iter_mut().find(|(known, _)| known == doubt) {
                Some((_, exercises)) => exercises.push(&report.exercise),
                None => found.push((doubt, vec![&report.exercise])),
            }
        }
        found
    }
}

/// What is in a submission.
#[derive(Default)]
pub struct Contents {
    /// The student's.
    pub name: String,
    pub sources: Vec<File>,
    /// In words, for when there is no answer.
    pub summary: String,
    /// What could not be read, in words, if an answer may be in it.
    pub unread: Option<String>,
}

pub fn check(
    new_session: &dyn Fn() -> Session,
    answer: &Answer,
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let paths: Vec<&Path> = answer.files.iter().map(|file| &*file.path).collect();
    let with_loans = || {
        let mut session = new_session();
        answer.loans.iter().for_each(|loan| loan.lend(&mut session));
        session
    };
    let text = answer.files[0].mended_around(&answer.bytes);
    let extent = Extent { paths: &paths, bytes: answer.bytes.clone(), mended: text.as_deref() };
    cases::check_files(&with_loans, &extent, exercise, rules)
}

/// The report on a file that has been said to hold the answer.
pub fn in_named_file(
    file: &File,
    exercise: &Exercise,
    check: &dyn Fn(&Answer) -> Report,
) -> Report {
    let search = Search { files: std::slice::from_ref(file), exercise, entry: None, check };
    let is_numbered = leads(file, exercise, None).iter().any(|it| it.evidence == Evidence::Number);
    let by_number = is_numbered.then(|| search.answer().ok()).flatten();
    by_number.unwrap_or_else(|| search.in_file(file, WHOLE))
}

impl Contents {
    pub fn answer(
        &self,
        exercise: &Exercise,
        entry: Option<&str>,
        check: &dyn Fn(&Answer) -> Report,
    ) -> Report {
        let found = Search { files: &self.sources, exercise, entry, check }.answer();
        let mut report = found.unwrap_or_else(|hope| Report {
            file: self.name.clone(),
            exercise: exercise.id.clone(),
            authorship: Authorship::Unrelated,
            needs_a_look: hope,
            ..Report::new(Verdict::Incomplete, format!("no answer was found: {}", self.summary))
        });
        if !report.is_attempt() {
            report.needs_a_look = self.unread.clone().or(report.needs_a_look);
        }
        report
    }
}
