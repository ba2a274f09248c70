//! `mark`: a row for each student of a class, and feedback for each.

use std::path::{Path, PathBuf};

use super::arguments::{MarkClass, SheetFormat};
use super::batch::on_all_cores;
use super::examiner::{Examiner, Submission};
use super::status::{Outcome, Status, refuse_missing};
use super::{console, files};
use crate::check::marking::Mark;
use crate::present::marks::{self, FEEDBACK_HEADING};
use crate::runtime::Overwrite;

pub fn mark(arguments: &MarkClass, examiner: &Examiner) -> Outcome {
    let students = students(&arguments.dir)?;
    let names: Vec<String> = students.iter().map(|student| student.name.clone()).collect();
    if let Some(folder) = &arguments.feedback {
        prepare_feedback(folder, &arguments.dir, &names)?;
    }

    let batch = on_all_cores(&names, examiner.signals, |index| examiner.mark(&students[index]));
    console::say(&match arguments.format {
        SheetFormat::Text => marks::as_text(&batch.finished),
        SheetFormat::Json => marks::as_json(&batch.finished),
        SheetFormat::Csv => marks::as_csv(&batch.finished),
    });
    if let Some(folder) = &arguments.feedback {
        batch.finished.iter().try_for_each(|mark| write_feedback(folder, mark))?;
    }
    batch.outcome()
}

fn refuse(message: String) -> Status {
    Status::WRONG_CALL.because(message)
}

fn students(class: &Path) -> Outcome<Vec<Submission>> {
    refuse_missing([&class])?;
    let entries = files::entries(class)
        .map_err(|error| refuse(format!("cannot search {}: {error}", class.display())))?;
    if entries.is_empty() {
        return Err(refuse(format!(
            "{} is empty: it should have an entry for each student",
            class.display()
        )));
    }

    let student = |entry: PathBuf| Submission {
        name: entry.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        paths: vec![entry.clone()],
        root: Some(entry),
    };
    Ok(entries.into_iter().map(student).collect())
}

fn feedback_file(folder: &Path, student: &str) -> PathBuf {
    folder.join(format!("{student}.txt"))
}

/// Makes sure, before any work is done, that feedback will replace only earlier feedback.
fn prepare_feedback(folder: &Path, class: &Path, students: &[String]) -> Outcome {
    let absolute = std::path::absolute(folder).unwrap_or(folder.into());
    let existing = absolute.ancestors().find_map(|path| path.canonicalize().ok());
    if existing
        .zip(class.canonicalize().ok())
        .is_some_and(|(folder, class)| folder.starts_with(class))
    {
        return Err(refuse(format!("the feedback folder must be outside {}", class.display())));
    }

    for path in students.iter().map(|student| feedback_file(folder, student)) {
        let is_feedback = |(_, bytes): (_, Vec<u8>)| bytes.starts_with(FEEDBACK_HEADING.as_bytes());
        if path.exists() && !files::read(&path).is_ok_and(is_feedback) {
            return Err(refuse(format!("{} exists, and is not earlier feedback", path.display())));
        }
    }
    std::fs::create_dir_all(folder).map_err(|error| {
        Status::FAILURE.because(format!("cannot make {}: {error}", folder.display()))
    })
}

fn write_feedback(folder: &Path, mark: &Mark) -> Outcome {
    let path = feedback_file(folder, &mark.name);
    files::write(&path, &marks::feedback(mark), Overwrite::Yes)
        .map_err(|why| Status::FAILURE.because(format!("cannot write {}: {why}", path.display())))
}
