//! Checks one student's work. Where the files are, and how they are run, is the front end's business.

use std::path::Path;

use super::cases::{self, Exercise, Rules};
use super::choosing::Naming;
use super::finding::{self, File};
use super::{Report, Standing, Verdict, queens};
use crate::interpreter::{Session, outlines_of};

pub struct Mark {
    pub name: String,
    /// One for each exercise.
    pub reports: Vec<Report>,
}

impl Mark {
    pub fn points(&self) -> u32 {
        self.reports.iter().map(Report::points).sum()
    }
}

/// What is in a submission.
pub struct Contents {
    /// The student's.
    pub name: String,
    pub sources: Vec<File>,
    /// In words, for when there is no answer.
    pub summary: String,
}

/// Whether a file may hold an answer of the student's own.
pub fn may_be_an_answer(text: &str, is_named_as_scheme: bool) -> bool {
    let has_definitions = || match outlines_of(text) {
        Ok(outlines) => outlines.iter().any(|outline| outline.definition().is_some()),
        // Unbalanced text has nothing to expand.
        Err(_) => text.lines().any(|line| line.trim_start().starts_with("(def")),
    };
    (is_named_as_scheme || has_definitions()) && !queens::is_worked_file(text)
}

/// There is more than one part if they have a file each.
pub fn check(
    new_session: &dyn Fn() -> Session,
    parts: &[&File],
    exercise: &Exercise,
    rules: Rules,
) -> Report {
    let paths: Vec<&Path> = parts.iter().map(|part| &*part.path).collect();
    let mut report = cases::check_files(new_session, &paths, exercise, rules);
    if report.standing == Standing::Unrelated && parts[0].naming(exercise) <= Naming::ByWord {
        report.standing = Standing::Own;
    }
    report
}

impl Contents {
    /// `is_sole` if no other exercise is being looked for.
    pub fn answer(
        &self,
        exercise: &Exercise,
        is_sole: bool,
        check: &dyn Fn(&[&File]) -> Report,
    ) -> Report {
        finding::answer(&self.sources, exercise, is_sole, check).unwrap_or_else(|| Report {
            file: self.name.clone(),
            exercise: exercise.id.clone(),
            standing: Standing::Unrelated,
            ..Report::new(Verdict::Incomplete, format!("no answer was found: {}", self.summary))
        })
    }
}
