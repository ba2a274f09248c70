//! What marks a file as an answer to an exercise, where nothing gives the number.
//!
//! A sign must be one exercise's alone, so the first question here reads all the descriptions.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::exercise::Exercise;
use super::number::Number;
use crate::interpreter::{library, sections};

/// How many of the book's exercises have each name, and each word.
struct Counts {
    names: FxHashMap<String, usize>,
    words: FxHashMap<String, usize>,
}

static COUNTS: LazyLock<Counts> = LazyLock::new(|| {
    let mut counts = Counts { names: FxHashMap::default(), words: FxHashMap::default() };
    let checked = Number::all().map(Exercise::of_the_book).filter(|it| it.has_check);
    for exercise in checked.filter(|it| !it.traits.needs_its_number) {
        for word in words(&exercise) {
            *counts.words.entry(word).or_default() += 1;
        }
        for (name, _) in exercise.asked {
            *counts.names.entry(name).or_default() += 1;
        }
    }
    counts
});

/// Whether the book's text has a program of this name, of which a file may have a copy.
pub fn is_in_the_text(name: &str) -> bool {
    sections::defining(name).is_some()
        || library::entry(name).is_some_and(|it| it.is_the_books(Default::default()))
}

/// Whether the book gives a name to this exercise, and to nothing else.
pub fn is_own_name(exercise: &Exercise, name: &str) -> bool {
    let is_alone = || !is_in_the_text(name) && COUNTS.names.get(name).is_none_or(|&it| it == 1);
    let is_teachers = exercise.number().is_none();
    exercise.signs.iter().any(|it| it == name)
        || exercise.books_names.iter().any(|it| it == name) && (is_teachers || is_alone())
}

/// Whether the words of a file's name are all this exercise's, and one of them is no other's.
pub fn is_topic(exercise: &Exercise, topic: &[String]) -> bool {
    let words = words(exercise);
    topic.iter().all(|word| words.contains(word))
        && topic.iter().any(|word| word.len() > 3 && COUNTS.words.get(word) == Some(&1))
}

/// The words of an exercise's summary and names, each once.
fn words(exercise: &Exercise) -> Vec<String> {
    let texts = exercise.asked.iter().map(|(name, _)| name).chain([&exercise.summary]);
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let mut words: Vec<String> = words.map(str::to_lowercase).collect();
    words.sort();
    words.dedup();
    words
}
