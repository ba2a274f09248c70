//! `exercises`, and what `--exercise` chooses.

use std::path::Path;

use super::status::{Outcome, Status};
use super::{console, files};
use crate::check::cases::{self, Exercise};
use crate::source::{Origin, Sources, decode};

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

    let (_, bytes) =
        files::read(path).map_err(|why| refuse(format!("cannot open {choice}: {why}")))?;
    let text = decode(&bytes).map_err(|why| refuse(format!("cannot read {choice}: {why}")))?.text;
    let mut sources = Sources::new();
    let source = sources.add(choice, &text, Origin::File(path.into()));
    cases::read(&text, source).map_err(|error| {
        Status::of(&error, &sources);
        Status::WRONG_CALL
    })
}
