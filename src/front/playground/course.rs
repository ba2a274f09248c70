//! What the page asks about a student's files and their way through the book. The answers come from
//! the code that `check` and `study` use, and none of them runs a program.

use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use super::outside::json;
use super::protocol::{self, Progress};
use crate::front::present::course::{self, Standing};
use crate::tools::check::Verdict;
use crate::tools::check::submission::file::File;
use crate::tools::check::submission::{evidence, file_names, supplied};
use crate::tools::exercises::bookmark::Bookmark;
use crate::tools::exercises::stub::Place;
use crate::tools::exercises::{Exercise, Number};
use crate::tools::see::queens::starter;

pub fn exercise(id: &str) -> Option<Exercise> {
    Number::in_the_book(id).map(Exercise::of_the_book)
}

fn with_stub_called(file: &str) -> Option<Exercise> {
    exercise(file.strip_prefix("ex")?.strip_suffix(".scm")?).filter(|it| it.file_name() == file)
}

/// The text of a stub or of a worked program.
#[wasm_bindgen]
pub fn supplied(file: &str) -> Option<String> {
    let stub = with_stub_called(file).map(|it| it.stub(Place::Page));
    stub.or_else(|| supplied::text_of(file.as_ref()))
}

/// Whether a file is a stub, of the page's or the command's, that has not been written in.
#[wasm_bindgen]
pub fn is_untouched_stub(file: &str, text: &str) -> bool {
    with_stub_called(file).is_some_and(|it| it.is_untouched_stub(text))
}

#[wasm_bindgen]
pub fn exercises_of(file: &str, text: &str) -> Vec<String> {
    let file = File::new(file.as_ref(), file.as_ref(), Some(text.into()));
    evidence::exercises_of(&file).iter().map(Number::to_string).collect()
}

/// Whether a path is hidden, or is something that a system or a tool has left.
#[wasm_bindgen]
pub fn is_nobodys_work(path: &str) -> bool {
    let path = Path::new(path);
    file_names::is_hidden(path) || path.iter().any(file_names::is_debris)
}

#[wasm_bindgen]
pub fn can_name_a_program(file: &str) -> bool {
    file_names::is_scheme(file.as_ref()) || file_names::is_text(file.as_ref())
}

#[wasm_bindgen]
pub fn resembles_worked_program(text: &str) -> bool {
    starter::resembles_worked_program(text)
}

#[wasm_bindgen]
pub fn worked_answer(id: &str) -> Option<String> {
    exercise(id)?.worked_answer()
}

/// Each list has exercises: those that have a tick, have any work, are said to be done, and are still
/// to be checked.
#[wasm_bindgen]
pub fn progress(
    ticked: Vec<String>,
    written: Vec<String>,
    said_done: Vec<String>,
    unchecked: Vec<String>,
) -> String {
    let with_standing = |number: Number| {
        let id = number.to_string();
        let verdict = ticked.contains(&id).then_some(Verdict::Correct);
        let is_said_done = said_done.contains(&id) && !Exercise::of_the_book(number).has_check;
        match Standing::of(written.contains(&id), verdict, is_said_done) {
            Standing::Written if unchecked.contains(&id) => (number, Standing::NotLookedAt),
            standing => (number, standing),
        }
    };
    let standings: Vec<(Number, Standing)> = Number::all().map(with_standing).collect();
    let finished = standings.iter().filter(|it| it.1.is_finished()).map(|it| it.0.to_string());
    let chapters = standings.chunk_by(|a, b| a.0.chapter == b.0.chapter);
    json(&Progress {
        finished: finished.collect(),
        chapters: chapters.map(|it| course::progress(it).trim_end().into()).collect(),
    })
}

/// From the text of `.sicp-study` to JSON.
#[wasm_bindgen]
pub fn read_bookmark(text: &str) -> Result<String, String> {
    let Bookmark { place, done } = Bookmark::read(text).map_err(|why| why.to_string())?;
    let done = done.iter().map(Number::to_string).collect();
    Ok(json(&protocol::Bookmark { place: place.to_string(), done }))
}

#[wasm_bindgen]
pub fn write_bookmark(place: &str, done: Vec<String>) -> String {
    let done = done.iter().filter_map(|id| Number::in_the_book(id)).collect();
    Bookmark { place: Number::in_the_book(place).unwrap_or(Number::FIRST), done }.to_string()
}
