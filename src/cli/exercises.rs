//! `exercises`, and what `--exercise` chooses.

use std::path::Path;

use super::sandbox::Sandbox;
use super::status::{Outcome, Status};
use super::{console, files, watch};
use crate::check::cases::{self, Exercise};
use crate::interpreter::{Options, Session};
use crate::source::{Origin, Result, SourceId};

pub fn list() -> Outcome {
    let line = |exercise: &Exercise| format!("{:5} {}\n", exercise.id, exercise.summary);
    console::say(&cases::built_in().iter().map(line).collect::<String>());
    Ok(())
}

/// Exercises of the book's by number, or a teacher's own from a file.
pub fn chosen(choice: &str) -> Outcome<Vec<Exercise>> {
    let refuse = |why: String| Status::WRONG_CALL.because(why);
    let path = Path::new(choice);
    if !path.is_file() {
        return cases::select(choice).map_err(refuse);
    }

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
        Status::of(&error, session.sources());
        Status::WRONG_CALL
    })
}
