//! Finds a student's answer to an exercise among their files: by name, or else by what they define.

use std::path::{Path, PathBuf};

use super::choosing::{Naming, choose};
use super::file_names::{Number, numbers};
use super::names::words;
use super::{Report, Standing, Verdict};
use crate::check::cases::Exercise;
use crate::interpreter::outlines_of;

/// With more files than this, one that is named for nothing is not presumed to be an answer.
const FEW_FILES: usize = 3;

/// A source file, and what can be told without running it.
pub struct File {
    pub path: PathBuf,
    numbers: Vec<Number>,
    defined: Vec<String>,
}

impl File {
    /// `within` is the part of the path that the student chose.
    pub fn new(path: &Path, within: &Path, text: &str) -> File {
        let defined = match outlines_of(text) {
            Ok(all) => {
                all.iter().flat_map(|it| &it.definitions).map(|it| it.name.to_string()).collect()
            }
            // With nothing to expand, it may define any name that is in it.
            Err(_) => words(text).map(String::from).collect(),
        };
        File { path: path.into(), numbers: numbers(within), defined }
    }

    pub fn naming(&self, exercise: &Exercise) -> Naming {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let has_word = match exercise.is_queens {
            true => name == "exercise" || name.contains("queens"),
            false => exercise.number().is_none() && name.contains(&exercise.id.to_lowercase()),
        };
        match () {
            _ if exercise.number().is_some_and(|it| self.numbers.contains(&it)) => Naming::ByNumber,
            _ if self.numbers.iter().any(|number| !number.could_be_a_section()) => {
                Naming::ForAnother
            }
            _ if has_word => Naming::ByWord,
            _ => Naming::Neutral,
        }
    }

    /// The exercise that it is named for, if that is not this one.
    pub fn other_exercise(&self, exercise: &Exercise) -> Option<Number> {
        self.numbers.first().copied().filter(|_| self.naming(exercise) != Naming::ByNumber)
    }

    fn defines_any_of(&self, exercise: &Exercise) -> bool {
        exercise.names.iter().any(|name| self.defined.contains(name))
    }

    fn defines_all_of(&self, exercise: &Exercise) -> bool {
        exercise.names.iter().all(|name| self.defined.contains(name))
    }
}

/// `is_sole` if no other exercise is being looked for.
pub fn answer(
    files: &[File],
    exercise: &Exercise,
    is_sole: bool,
    check: &dyn Fn(&[&File]) -> Report,
) -> Option<Report> {
    let with = |naming: Naming| files.iter().filter(move |file| file.naming(exercise) == naming);
    let checked = |file: &File| (file.naming(exercise), check(&[file]));
    let mut reports: Vec<_> =
        with(Naming::ByNumber).chain(with(Naming::ByWord)).map(checked).collect();

    let parts: Vec<&File> = with(Naming::ByNumber).collect();
    if parts.len() > 1 && reports.iter().all(|(_, report)| report.verdict != Verdict::Correct) {
        let mut whole = check(&parts);
        whole.notes.insert(
            0,
            format!("the {} files named for the exercise were loaded together", parts.len()),
        );
        if whole.verdict == Verdict::Correct
            || !reports.iter().any(|(_, report)| report.is_attempt())
        {
            reports = vec![(Naming::ByNumber, whole)];
        }
    }

    let is_presumed = exercise.is_queens || (is_sole && files.len() <= FEW_FILES);
    if is_presumed {
        reports.extend(with(Naming::Neutral).map(checked));
    } else if !reports.iter().any(|(_, report)| report.is_attempt()) {
        let defining =
            with(Naming::Neutral).filter(|file| file.defines_all_of(exercise)).map(checked);
        let counts = |report: &Report| {
            report.verdict == Verdict::Correct || (report.is_attempt() && !exercise.is_ambiguous())
        };
        reports.extend(defining.filter(|(_, report)| counts(report)));
    }
    if is_presumed && reports.iter().all(|(_, report)| report.standing == Standing::Unrelated) {
        reports
            .extend(with(Naming::ForAnother).filter(|it| it.defines_any_of(exercise)).map(checked));
    }
    choose(reports)
}
