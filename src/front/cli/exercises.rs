//! `exercises`, and what `--exercise` chooses.

use std::path::{Path, PathBuf};

use super::sandbox::Sandbox;
use super::status::{Outcome, Status};
use super::{console, files, watch};
use crate::interpreter::{Options, Session};
use crate::language::read::layout;
use crate::language::source::{Origin, Result, SourceId};
use crate::tools::check::cases;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::supplied::DESCRIPTION_EXTENSION;
use crate::tools::exercises::{self, Exercise, Number, choice};

pub fn list() -> Outcome {
    let checked = Number::all().map(Exercise::of_the_book).filter(|it| it.has_check);
    let lines = checked.map(|exercise| format!("{:5} {}\n", exercise.id, exercise.summary));
    console::say(&lines.collect::<String>());
    Ok(())
}

/// Whether an argument that could be a path is a choice of exercises instead, such as `2.17`.
pub fn is_a_choice(argument: &Path) -> bool {
    !argument.exists() && argument.to_str().is_some_and(|it| choice::numbers(it).is_ok())
}

/// An exercise that a choice names.
pub struct Chosen {
    pub exercise: Exercise,
    /// The teacher's file that describes it.
    pub description: Option<PathBuf>,
}

/// The book's exercises in order, and then a teacher's own, which replace any of the same name.
pub fn all(choice: &str) -> Outcome<Vec<Chosen>> {
    let (files, numbers) = files_and_numbers(choice);
    let numbers = match numbers.is_empty() {
        true => Vec::new(),
        false => {
            choice::numbers(&numbers.join(",")).map_err(|why| Status::WRONG_CALL.because(why))?
        }
    };
    let of_the_book =
        |number| Chosen { exercise: Exercise::of_the_book(number), description: None };
    let mut all: Vec<Chosen> = numbers.into_iter().map(of_the_book).collect();
    for file in files {
        for exercise in from_file(file)? {
            all.retain(|other| other.exercise.id != exercise.id);
            all.push(Chosen { exercise, description: Some(file.into()) });
        }
    }
    Ok(all)
}

fn files_and_numbers(choice: &str) -> (Vec<&str>, Vec<&str>) {
    if Path::new(choice).is_file() {
        return (vec![choice], Vec::new());
    }
    choice.split(',').map(str::trim).partition(|part| Path::new(part).is_file())
}

/// The chosen exercises that the check is to judge. With no choice that is exercise 2.42, unless
/// there are exercises for a person to mark.
pub fn to_check(choice: Option<&str>, by_hand: &[String]) -> Outcome<Vec<Exercise>> {
    let Some(choice) = choice else {
        return Ok(Vec::from_iter(
            by_hand.is_empty().then(|| Exercise::of_the_book(Number::QUEENS)),
        ));
    };
    let is_left = |part: &&str| !by_hand.iter().any(|id| id == part.trim());
    let choice = choice.split(',').filter(is_left).collect::<Vec<_>>().join(",");
    if choice.is_empty() && !by_hand.is_empty() {
        return Ok(Vec::new());
    }

    let mut chosen: Vec<Exercise> = all(&choice)?.into_iter().map(|it| it.exercise).collect();
    chosen.retain(|exercise| !by_hand.contains(&exercise.id));
    let (checked, unchecked): (Vec<_>, Vec<_>) = chosen.into_iter().partition(|it| it.has_check);
    let parts = files_and_numbers(&choice).1;
    let is_in = |exercise: &Exercise, part: &str| {
        exercise.number().is_some_and(|it| choice::numbers(part).is_ok_and(|all| all.contains(&it)))
    };
    let has_none = |part: &&&str| {
        unchecked.iter().any(|it| is_in(it, part)) && !checked.iter().any(|it| is_in(it, part))
    };
    if let Some(part) = parts.iter().find(has_none) {
        return Err(no_check(part));
    }

    let is_named =
        |it: &&Exercise| parts.iter().any(|part| !choice::is_broad(part) && is_in(it, part));
    let left_out: Vec<&str> = unchecked.iter().filter(is_named).map(|it| &*it.id).collect();
    if !left_out.is_empty() {
        let note = format!("note: left out, for want of a check: {}", left_out.join(", "));
        console::to_standard_error(&(layout::wrap(&note, 80) + "\n"));
    }
    Ok(checked)
}

pub fn no_check(id: &str) -> Status {
    Status::WRONG_CALL.because(format!(
        "there is no check for exercise {id}; `sicp-run exercises` lists those that have one"
    ))
}

/// The exercises that a person is to mark: numbers, ranges of them, or names of the teacher's own.
pub fn by_hand(choice: &str) -> Outcome<Vec<String>> {
    let mut all: Vec<String> = Vec::new();
    for part in choice.split(',').map(str::trim) {
        let ids = match choice::numbers(part) {
            Ok(numbers) if part != "all" => numbers.iter().map(ToString::to_string).collect(),
            Err(_) if part.starts_with(char::is_alphabetic) => vec![part.to_owned()],
            _ => {
                let why =
                    format!("`{part}` is not an exercise's number, a range of them, or a name");
                return Err(Status::WRONG_CALL.because(why));
            }
        };
        for id in ids {
            if !all.contains(&id) {
                all.push(id);
            }
        }
    }
    Ok(all)
}

/// What `init` calls the copy of a teacher's description, which it puts beside the stub.
pub fn description_name(exercise: &Exercise) -> String {
    Path::new(&exercise.file_name()).with_extension(DESCRIPTION_EXTENSION).display().to_string()
}

/// The teacher's exercise whose description lies beside a file, if there is one.
pub fn handed_out_with(file: &File) -> Outcome<Option<Exercise>> {
    let path = file.path.with_extension(DESCRIPTION_EXTENSION);
    if !path.is_file() {
        return Ok(None);
    }
    let is_its = |exercise: &Exercise| path.ends_with(description_name(exercise));
    Ok(from_file(&path.to_string_lossy())?.into_iter().find(is_its))
}

fn from_file(name: &str) -> Outcome<Vec<Exercise>> {
    let path = Path::new(name);
    watch::note(path);
    let text = files::read_text(path)?;
    let exercises = in_session(name, &text, |_, source| exercises::read(&text, source))?;
    for exercise in &exercises {
        in_session(name, &text, |session, source| cases::dry_run(session, exercise, source))?;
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
