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
    let in_session = |work: &dyn Fn(&mut Session, SourceId) -> Result<Vec<Exercise>>| {
        let mut session = Sandbox::open(path).session(Options::default());
        let source = session.add_source(choice, &text, Origin::File(path.into()));
        work(&mut session, source).map_err(|error| {
            Status::of(&error, session.sources());
            Status::WRONG_CALL
        })
    };
    let exercises = in_session(&|_, source| cases::read(&text, source))?;
    for exercise in &exercises {
        in_session(&|session, source| cases::vet(session, exercise, source).map(|()| Vec::new()))?;
    }
    Ok(exercises)
}
