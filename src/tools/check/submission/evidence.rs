//! Why a file, or a passage of it, may be the answer to an exercise.

use std::ops::Range;

use crate::language::source::similar::is_variant;
use crate::tools::check::answer::load::WHOLE;
use crate::tools::check::cases::Exercise;
use crate::tools::check::certainty::Evidence;
use crate::tools::check::submission::file::{Definition, File};
use crate::tools::check::submission::supplied;

pub struct Lead<'a> {
    pub file: &'a File,
    pub bytes: Range<usize>,
    pub evidence: Evidence,
}

/// `entry` is the name that the answer has been said to have.
pub fn leads<'a>(file: &'a File, exercise: &Exercise, entry: Option<&str>) -> Vec<Lead<'a>> {
    let lead = |bytes, evidence| Lead { file, bytes, evidence };
    let is_named = is_named_for(file, exercise);
    if !is_named && let Some(title) = supplied::publishers_title(&file.text) {
        // A student may change an evaluator in its own file, but not a whole chapter's code.
        let may_be_changed = !title.contains("CODE FROM") && defines_own_name(file, exercise);
        return Vec::from_iter(may_be_changed.then(|| lead(WHOLE, Evidence::Shape)));
    }
    let is_anothers = !is_named && is_named_for_another(file);
    let mut passages = exercise.number().map_or(Vec::new(), |number| file.passages(number));
    if is_named && (file.numbers.len() == 1 || passages.is_empty()) {
        passages = vec![WHOLE];
    }

    // In another's file, a heading often marks a copy.
    let by_heading = if is_anothers { Evidence::Hint } else { Evidence::Number };
    let mut found: Vec<Lead> =
        passages.into_iter().take(4).map(|it| lead(it, by_heading)).collect();
    if !is_anothers && !found.iter().any(|lead| lead.bytes == WHOLE) {
        found
            .extend(by_contents(file, exercise, entry, found.is_empty()).map(|it| lead(WHOLE, it)));
    }
    found
}

pub fn is_named_for(file: &File, exercise: &Exercise) -> bool {
    let name = file.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    match exercise.number() {
        // That is what `init` calls the stub.
        _ if exercise.is_queens && name == "exercise" && file.numbers.is_empty() => true,
        Some(number) => file.numbers.contains(&number),
        None => name.contains(&exercise.id.to_lowercase().replace(' ', "-")),
    }
}

fn is_named_for_another(file: &File) -> bool {
    file.numbers.iter().any(|number| !number.could_be_a_section())
}

pub fn defines_own_name(file: &File, exercise: &Exercise) -> bool {
    file.definitions.iter().any(|it| exercise.signs.own_names.contains(&it.name))
}

/// Whether a file has a definition that could be the answer, wherever the file says that it belongs.
/// If it `is_taken` for another exercise, that must have nearly the right name.
pub fn has_the_shape(file: &File, exercise: &Exercise, is_taken: bool) -> bool {
    let is_like = |it: &Definition| exercise.names.iter().any(|name| is_variant(&it.name, name));
    let fits = |it: &Definition| {
        it.parameters.is_none() || exercise.signs.parameters.contains(&it.parameters)
    };
    let is_students =
        supplied::publishers_title(&file.text).is_none_or(|it| !it.contains("CODE FROM"));
    is_students
        && (exercise.names.is_empty()
            || file.definitions.iter().any(is_like)
            || (!is_taken && file.globals().any(fits)))
}

fn by_contents(
    file: &File,
    exercise: &Exercise,
    entry: Option<&str>,
    may_guess: bool,
) -> Option<Evidence> {
    let signs = &exercise.signs;
    if exercise.is_like_the_text {
        return None;
    } else if defines_own_name(file, exercise) || file.globals().any(|it| Some(&*it.name) == entry)
    {
        // A name such as `2.2.scm` may be a section's, or another exercise's.
        return Some(if file.numbers.is_empty() { Evidence::OwnName } else { Evidence::Hint });
    }
    let chapters = file.chapter.zip(exercise.number().map(|number| number.chapter));
    if !may_guess || !file.numbers.is_empty() || chapters.is_some_and(|(its, ours)| its != ours) {
        return None;
    }

    let unclaimed = || file.globals().filter(|it| file.heading_above(it.at).is_empty());
    let fits = |it: &Definition, wanted: Option<usize>| {
        it.parameters.zip(wanted).is_none_or(|(a, b)| a == b)
    };
    let like = |it: &Definition| {
        let mut slots = exercise.names.iter().zip(&signs.parameters);
        slots.find(|&(name, &wanted)| fits(it, wanted) && is_variant(&it.name, name)).map(|it| it.0)
    };
    let has_topic = file.topic.iter().all(|word| signs.words.contains(word))
        && file.topic.iter().any(|word| signs.own_words.contains(word));
    let has_shape = |it: &Definition| {
        exercise.has_free_names
            && it.parameters.is_some()
            && signs.parameters.contains(&it.parameters)
    };
    // A short name is part of many others.
    let is_telling = |name: &String| name.len() > 7 && signs.own_names.contains(name);
    if has_topic || unclaimed().filter_map(like).any(is_telling) {
        Some(Evidence::Hint)
    } else {
        unclaimed().any(|it| like(it).is_some() || has_shape(it)).then_some(Evidence::Shape)
    }
}
