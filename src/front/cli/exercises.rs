//! `exercises`, and what `--exercise` chooses.

use std::path::Path;

use super::sandbox::Sandbox;
use super::status::{Outcome, Status};
use super::{console, files, watch};
use crate::interpreter::{Options, Session};
use crate::language::read::layout;
use crate::language::source::{Origin, Result, SourceId};
use crate::tools::check::cases::{self, Exercise};

pub fn list() -> Outcome {
    let line = |exercise: &Exercise| format!("{:5} {}\n", exercise.id, exercise.summary);
    console::say(&cases::built_in().iter().map(line).collect::<String>());
    Ok(())
}

/// Exercises of the book's by number, and then a teacher's own from files.
pub fn chosen(choice: &str) -> Outcome<Vec<Exercise>> {
    if Path::new(choice).is_file() {
        return from_file(choice);
    }
    let (files, numbers): (Vec<&str>, Vec<&str>) =
        choice.split(',').partition(|it| Path::new(it.trim()).is_file());
    let mut all = Vec::new();
    if !numbers.is_empty() {
        all = cases::select(&numbers.join(",")).map_err(|why| Status::WRONG_CALL.because(why))?;
    }
    for file in files {
        let own = from_file(file.trim())?;
        all.retain(|other| own.iter().all(|it| it.id != other.id));
        all.extend(own);
    }

    let unchecked: Vec<String> =
        cases::unchecked(&numbers.join(","), &all).iter().map(ToString::to_string).collect();
    if !unchecked.is_empty() {
        let note = format!("note: left out, for want of a check: {}", unchecked.join(", "));
        console::to_standard_error(&(layout::fill(&note, 80) + "\n"));
    }
    Ok(all)
}

fn from_file(choice: &str) -> Outcome<Vec<Exercise>> {
    let path = Path::new(choice);
    watch::note(path);
    let text = files::read_text(path)?;
    let exercises = in_session(choice, &text, |_, source| cases::read(&text, source))?;
    for exercise in &exercises {
        in_session(choice, &text, |session, source| cases::vet(session, exercise, source))?;
    }
    Ok(exercises)
}

/// Works on a description in a new interpreter. Any error is a wrong call.
fn in_session<T>(
    name: &str,
    text: &str,
    work: impl FnOnce(&mut Session, SourceId) -> Result<T>,
) -> Outcome<T> {
    let mut session = Sandbox::open(Path::new(name)).session(Options::default());
    let source = session.add_source(name, text, Origin::File(name.into()));
    work(&mut session, source).map_err(|error| {
        Status::of(&error, &session.sources);
        Status::WRONG_CALL
    })
}
