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

/// The exercises that a person is to mark: numbers, ranges of them, or names of the teacher's own.
pub fn by_hand(choice: &str) -> Outcome<Vec<String>> {
    let mut all: Vec<String> = Vec::new();
    for part in choice.split(',').map(str::trim) {
        let numbers = cases::unchecked(part, &[]);
        if numbers.is_empty() && !part.starts_with(char::is_alphabetic) || part == "all" {
            let why = format!("`{part}` is not an exercise's number, a range of them, or a name");
            return Err(Status::WRONG_CALL.because(why));
        }
        let ids =
            numbers.iter().map(ToString::to_string).chain(numbers.is_empty().then(|| part.into()));
        all.extend(ids.filter(|id| !all.contains(id)).collect::<Vec<_>>());
    }
    Ok(all)
}

/// The exercises that `init` is to write, whether they have a check or not.
pub fn to_start(choice: &str) -> Outcome<Vec<Exercise>> {
    let numbers: Vec<&str> =
        choice.split(',').filter(|it| !Path::new(it.trim()).is_file()).collect();
    let numbers = cases::unchecked(&numbers.join(","), &[]);
    let mut starters = cases::starters();
    starters.retain(|it| it.number().is_some_and(|number| numbers.contains(&number)));
    let mut all = chosen(choice, &starters.iter().map(|it| it.id.clone()).collect::<Vec<_>>())?;
    starters.retain(|starter| all.iter().all(|it| it.id != starter.id));
    all.extend(starters);
    Ok(all)
}

/// Exercises of the book's by number, and then a teacher's own from files, but for those `by_hand`.
pub fn chosen(choice: &str, by_hand: &[String]) -> Outcome<Vec<Exercise>> {
    if Path::new(choice).is_file() {
        return from_file(choice);
    }
    let is_by_hand = |part: &&str| {
        let numbers = cases::unchecked(part, &[]);
        let is_all =
            !numbers.is_empty() && numbers.iter().all(|it| by_hand.contains(&it.to_string()));
        is_all || by_hand.iter().any(|it| it == part.trim())
    };
    let parts = choice.split(',').filter(|part| !is_by_hand(part));
    let (files, numbers): (Vec<&str>, Vec<&str>) =
        parts.partition(|it| Path::new(it.trim()).is_file());
    let mut all = Vec::new();
    if !numbers.is_empty() {
        all = cases::select(&numbers.join(",")).map_err(|why| Status::WRONG_CALL.because(why))?;
    }
    for file in files {
        let own = from_file(file.trim())?;
        all.retain(|other| own.iter().all(|it| it.id != other.id));
        all.extend(own);
    }

    let mut unchecked: Vec<String> =
        cases::unchecked(&numbers.join(","), &all).iter().map(ToString::to_string).collect();
    unchecked.retain(|id| !by_hand.contains(id));
    all.retain(|exercise| !by_hand.contains(&exercise.id));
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
