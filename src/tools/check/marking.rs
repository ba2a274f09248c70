//! Checks one student's work. Where the files are, and how they are run, is the front end's business.

use std::path::Path;

use crate::interpreter::Session;
use crate::tools::check::answer::load::{Extent, WHOLE};
use crate::tools::check::cases::{self, Exercise, Rules};
use crate::tools::check::certainty::Evidence;
use crate::tools::check::finding::{Answer, Search};
use crate::tools::check::submission::account::Reading;
use crate::tools::check::submission::contents::Contents;
use crate::tools::check::submission::evidence::leads;
use crate::tools::check::submission::file::File;
use crate::tools::check::{Authorship, Report, Verdict};

#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What the course's site knows them by.
    pub id: Option<String>,
    /// `None` if the download does not say.
    pub is_late: Option<bool>,
}

#[derive(Default)]
pub struct Mark {
    pub student: Student,
    /// One for each exercise that has been checked.
    pub reports: Vec<Report>,
    /// The exercises that a person marks.
    pub by_hand: Vec<String>,
    /// What that person is to read, for those and for any that needs a look.
    pub to_read: Vec<(String, Vec<Reading>)>,
    pub teachers: Option<TeachersMarks>,
}

/// One student's row of the sheet that the teacher has filled in.
#[derive(Clone)]
pub struct TeachersMarks {
    /// Each exercise, with its point unless the cell is empty.
    pub points: Vec<(String, Option<f64>)>,
    pub comment: String,
}

impl Mark {
    pub fn exercises(&self) -> impl Iterator<Item = &str> {
        self.reports.iter().map(|it| &*it.exercise).chain(self.by_hand.iter().map(|it| &**it))
    }

    /// The point that the check gives.
    pub fn checked(&self, exercise: &str) -> Option<f64> {
        self.reports.iter().find(|it| it.exercise == exercise).map(|it| it.points().into())
    }

    /// The teacher's word is the last. `None` if the exercise is still to be marked.
    pub fn point(&self, exercise: &str) -> Option<f64> {
        match &self.teachers {
            Some(teachers) => teachers.points.iter().find(|it| it.0 == exercise)?.1,
            None => self.checked(exercise),
        }
    }

    /// The sum is rounded to two decimals.
    pub fn points(&self) -> f64 {
        let sum = self.exercises().filter_map(|it| self.point(it)).fold(0.0, |sum, it| sum + it);
        (sum * 100.0).round() / 100.0
    }

    pub fn most_points(&self) -> f64 {
        self.exercises().count() as f64
    }

    pub fn unmarked(&self) -> Vec<&str> {
        self.exercises().filter(|it| self.point(it).is_none()).collect()
    }

    /// Each reason why a person should read this student's work, with the exercises that it is about.
    /// A point that the teacher has changed is settled.
    pub fn doubts(&self) -> Vec<(&str, Vec<&str>)> {
        let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
        let is_open = |it: &&Report| self.point(&it.exercise) == self.checked(&it.exercise);
        for report in self.reports.iter().filter(is_open) {
            let Some(doubt) = report.doubt() else { continue };
            match found.iter_mut().find(|(known, _)| *known == doubt) {
                Some((_, exercises)) => exercises.push(&report.exercise),
                None => found.push((doubt, vec![&report.exercise])),
            }
        }
        found
    }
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
    let File { numbers, root, .. } = answer.files[0];
    let bytes = answer.bytes.clone();
    let extent = Extent { paths: &paths, bytes, mended: text.as_deref(), numbers, root };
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
        found.unwrap_or_else(|hope| Report {
            file: self.name.clone(),
            exercise: exercise.id.clone(),
            authorship: Authorship::Unrelated,
            needs_a_look: hope,
            ..Report::new(Verdict::Incomplete, format!("no answer was found: {}", self.summary))
        })
    }
}
