//! `init`: writes the files to start from.

use std::path::Path;

use super::exercises::{self, Chosen};
use super::status::{Outcome, Status, cannot_write};
use super::{console, files};
use crate::language::runtime::{FileError, Overwrite};
use crate::language::source::{counted, printable};
use crate::tools::exercises::stub::Place;
use crate::tools::exercises::{Exercise, Number};
use crate::tools::see::queens::starter::starter_files;

/// A place that is an exercise's number, and no folder, stands for that exercise, here.
pub fn init(place: &Path, choice: Option<&str>) -> Outcome {
    match choice {
        Some(choice) => stubs(place, choice),
        None if exercises::is_a_choice(place) => stubs(".".as_ref(), &place.to_string_lossy()),
        None => queens(place),
    }
}

fn queens(folder: &Path) -> Outcome {
    write_all(folder, &starter_files())?;
    let [queens, exercise] = ["queens.scm", "exercise.scm"].map(|name| folder.join(name));
    let [queens, exercise] = [queens.display(), exercise.display()];
    console::say(&format!(
        "\nYour file is {exercise}. Fill it in, and then:\n\
         \x20   sicp-run {exercise}\n\
         \x20   sicp-run check {exercise}\n\
         \nThe other files are worked answers, so open them only if you want to see one:\n\
         \x20   sicp-run {queens}\n"
    ));
    Ok(())
}

fn stubs(folder: &Path, choice: &str) -> Outcome {
    let chosen = exercises::all(choice)?;
    let mut all: Vec<(String, String)> = Vec::new();
    for Chosen { exercise, description } in &chosen {
        all.push((exercise.file_name(), exercise.stub(Place::Terminal)));
        if let Some(path) = description {
            if path.canonicalize().ok() == folder.join(exercise.file_name()).canonicalize().ok() {
                return Err(Status::WRONG_CALL.because(format!(
                    "the stub would have the name of {} itself, so name another folder for it",
                    path.display()
                )));
            }
            all.push((exercises::description_name(exercise), files::read_text(path)?));
        }
    }
    let mut earlier = Vec::new();
    for Chosen { exercise, .. } in &chosen {
        for number in missing_before(folder, exercise) {
            if all.iter().all(|(name, _)| *name != number.file_name()) {
                all.push((number.file_name(), Exercise::of_the_book(number).stub(Place::Terminal)));
                earlier.push(continuation(exercise, number));
            }
        }
    }
    write_all(folder, &all)?;
    console::say(&earlier.concat());

    let first = &chosen[0].exercise;
    let target = if chosen.len() == 1 { folder.join(first.file_name()) } else { folder.into() };
    let target = target.strip_prefix(".").ok().filter(|it| *it != Path::new("")).unwrap_or(&target);
    console::say(&match chosen.iter().any(|it| it.exercise.has_check) {
        true => format!("Then:  sicp-run check {}\n", target.display()),
        false => format!("Then:  sicp-run -i {}\n", folder.join(first.file_name()).display()),
    });
    Ok(())
}

/// Writes the stub of one of the book's exercises, and those that it loads, where they are missing.
/// Gives what there is to say about the others.
pub fn start(folder: &Path, exercise: &Exercise) -> Outcome<String> {
    let mut said = String::new();
    for number in missing_before(folder, exercise) {
        write_new(
            folder,
            &number.file_name(),
            &Exercise::of_the_book(number).stub(Place::Terminal),
        )?;
        said += &continuation(exercise, number);
    }
    if !folder.join(exercise.file_name()).exists() {
        write_new(folder, &exercise.file_name(), &exercise.stub(Place::Terminal))?;
    }
    Ok(said)
}

/// The earlier exercises whose files a new stub would load, and that have none yet.
fn missing_before(folder: &Path, exercise: &Exercise) -> Vec<Number> {
    let is_missing = |name: String| !folder.join(name).exists();
    let mut numbers = exercise.all_continued();
    numbers.retain(|number| is_missing(number.file_name()) && is_missing(exercise.file_name()));
    numbers
}

fn continuation(exercise: &Exercise, earlier: Number) -> String {
    let id = printable(&exercise.id);
    format!("Exercise {id} builds on {earlier}, so {} was written too.\n", earlier.file_name())
}

/// Writes those of the files that are not there, and says which were.
fn write_all(folder: &Path, names_and_texts: &[(String, impl AsRef<str>)]) -> Outcome {
    let mut kept = Vec::new();
    for (name, text) in names_and_texts {
        if !write_new(folder, name, text.as_ref())? {
            kept.push(name.as_str());
        }
    }

    let written = counted(names_and_texts.len() - kept.len(), "file");
    console::say(&format!("Wrote {written} to {}\n", folder.display()));
    if !kept.is_empty() {
        console::say(&format!("Already there, and left alone: {}\n", kept.join(", ")));
    }
    Ok(())
}

/// Whether the file was written. One that is there is never replaced.
fn write_new(folder: &Path, name: &str, text: &str) -> Outcome<bool> {
    let path = folder.join(name);
    let made = std::fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(files::file_error);
    match made.map(|()| files::write(&path, text, Overwrite::No)) {
        Ok(Ok(())) => Ok(true),
        Ok(Err(FileError::Exists)) => Ok(false),
        Ok(Err(why)) | Err(why) => Err(cannot_write(&path, why)),
    }
}
