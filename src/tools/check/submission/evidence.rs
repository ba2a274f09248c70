//! Why a file, or a passage of it, may be the answer to an exercise.

use std::ops::Range;

use super::file::{Definition, File};
use super::supplied;
use crate::language::source::similar::is_variant;
use crate::tools::check::answer::text::WHOLE;
use crate::tools::exercises::{Exercise, Number, signs};

/// A file may have this many passages for one exercise.
const MAX_PASSAGES: usize = 4;
/// A shorter name is part of too many others to be a sign.
const LEAST_TELLING_LENGTH: usize = 8;

/// Why a file may hold the answer. The strongest reason is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The exercise's number is in the file's name, its folders or a heading.
    Number,
    /// The file defines a name that the book gives to this exercise alone.
    OwnName,
    /// The file has the topic in its name, or defines nearly such a name. This one is a guess.
    Hint,
}

pub struct Lead<'a> {
    pub file: &'a File,
    pub bytes: Range<usize>,
    pub reason: Reason,
}

/// `entry` is the name that the answer has been said to have.
pub fn leads<'a>(file: &'a File, exercise: &Exercise, entry: Option<&str>) -> Vec<Lead<'a>> {
    let is_named = is_named_for(file, exercise);
    if !is_named && supplied::is_the_publishers(&file.text) {
        return Vec::new();
    }
    let mut passages = exercise.number().map_or(Vec::new(), |number| file.passages(number));
    if is_named && (file.numbers.len() == 1 || passages.is_empty()) {
        passages = vec![WHOLE];
    }

    // A heading in a file that is named for another exercise often marks code that was copied there.
    let is_anothers = !is_named && file.numbers.iter().any(|number| !number.could_be_a_section());
    let reason = if is_anothers { Reason::Hint } else { Reason::Number };
    let headed = passages.into_iter().take(MAX_PASSAGES).map(|bytes| Lead { file, bytes, reason });
    let mut found: Vec<Lead> = headed.collect();
    if !is_anothers && !exercise.traits.needs_its_number && found.iter().all(|it| it.bytes != WHOLE)
    {
        let reason = by_own_name(file, exercise, entry)
            .or_else(|| (found.is_empty() && has_a_hint(file, exercise)).then_some(Reason::Hint));
        found.extend(reason.map(|reason| Lead { file, bytes: WHOLE, reason }));
    }
    found
}

pub fn is_named_for(file: &File, exercise: &Exercise) -> bool {
    let name = file.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    match exercise.number() {
        // That is what `init` calls the stub.
        _ if exercise.traits.is_queens && name == "exercise" && file.numbers.is_empty() => true,
        Some(number) => file.numbers.contains(&number),
        None => name.contains(exercise.file_name().to_lowercase().trim_end_matches(".scm")),
    }
}

pub fn defines_own_name(file: &File, exercise: &Exercise) -> bool {
    file.definitions.iter().any(|definition| signs::is_own_name(exercise, &definition.name))
}

/// Whether a file has a definition with nearly an asked name, wherever it says that it belongs.
pub fn has_a_like_name(file: &File, exercise: &Exercise) -> bool {
    let is_like = |definition: &Definition| {
        let mut wanted = exercise.asked.iter().map(|it| &it.0).chain(&exercise.signs);
        wanted.any(|name| is_variant(&definition.name, name))
    };
    !supplied::is_the_publishers(&file.text) && file.definitions.iter().any(is_like)
}

fn by_own_name(file: &File, exercise: &Exercise, entry: Option<&str>) -> Option<Reason> {
    let has_entry = file.globals().any(|definition| Some(&*definition.name) == entry);
    // A name such as `2.2.scm` may be a section's, or another exercise's.
    let reason = if file.numbers.is_empty() { Reason::OwnName } else { Reason::Hint };
    (has_entry || defines_own_name(file, exercise)).then_some(reason)
}

fn has_a_hint(file: &File, exercise: &Exercise) -> bool {
    let chapters = file.chapter.zip(exercise.number().map(|number| number.chapter));
    if !file.numbers.is_empty() || chapters.is_some_and(|(its, ours)| its != ours) {
        return false;
    }
    let is_near = |definition: &Definition| {
        exercise.asked.iter().any(|(name, parameters)| {
            let fits = definition.parameters.zip(*parameters).is_none_or(|(its, ours)| its == ours);
            fits && name.len() >= LEAST_TELLING_LENGTH
                && is_variant(&definition.name, name)
                && signs::is_own_name(exercise, name)
        })
    };
    let mut unclaimed = file.globals().filter(|it| file.heading_above(it.at).is_empty());
    signs::is_topic(exercise, &file.topic) || unclaimed.any(is_near)
}

fn has_all_that_is_asked(file: &File, number: Number) -> bool {
    let asked = Exercise::of_the_book(number).asked;
    asked.iter().all(|(name, _)| file.globals().any(|it| it.name == *name))
}

/// The book's exercises that a file is for. Its name decides, or else its headings, or else what
/// it defines.
pub fn exercises_of(file: &File) -> Vec<Number> {
    let is_for = |number: &Number| {
        let leads = leads(file, &Exercise::of_the_book(*number), None);
        leads.iter().any(|lead| lead.reason < Reason::Hint)
    };
    let is_queens = is_for(&Number::QUEENS);
    // A program for the queens may well mention exercise 2.43 without being an answer to it.
    let answers = |number: &Number| {
        let exercise = Exercise::of_the_book(*number);
        exercise.traits.is_queens || file.globals().any(|it| exercise.asks_for(&it.name))
    };
    let headed: Vec<Number> =
        file.headed_numbers().into_iter().filter(|it| it.is_in_the_book()).collect();
    let has_queens = || is_queens || file.globals().any(|it| it.name == "queens");
    // In `hw2-1.scm`, the queens count for more than the number.
    let is_named = file.numbers.iter().any(|number| !is_queens || !number.could_be_a_section());
    let mut numbers = match () {
        _ if is_named => file.numbers.clone(),
        _ if !headed.is_empty() && (!has_queens() || headed.iter().any(answers)) => headed,
        _ if !headed.is_empty() => vec![Number::QUEENS],
        _ if is_queens => vec![Number::QUEENS],
        _ if file.definitions.is_empty() => Vec::new(),
        _ => Number::all().filter(is_for).filter(|&it| has_all_that_is_asked(file, it)).collect(),
    };
    numbers.retain(|number| number.is_in_the_book());
    numbers
}
