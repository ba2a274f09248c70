//! The Scheme in `scheme/kit/`, which has the helpers that descriptions use.

use rustc_hash::FxHashSet;

use crate::interpreter::sections;
use crate::language::read::words;
use crate::language::source::{embedded, shared};

/// The helpers that the check itself calls.
const ALWAYS_NEEDED: [&str; 5] =
    [shared::SHOW_ANSWER, shared::GENERATE, shared::REPLAY, shared::ALIKE, shared::SAME_VALUE];

/// The definitions that these texts reach, of those that every description may use. To define them
/// all would take longer than the rest of a small check.
pub fn needed_by<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let usual = embedded::in_folder("kit").filter(|(name, _)| !name.contains('/'));
    let all: Vec<(&str, &str)> = usual.flat_map(|(_, text)| definitions(text)).collect();
    let mut waiting: Vec<&str> = texts.flat_map(words).chain(ALWAYS_NEEDED).collect();
    let mut reached = FxHashSet::default();
    while let Some(word) = waiting.pop() {
        if reached.insert(word) {
            waiting.extend(all.iter().filter(|it| it.0 == word).flat_map(|it| words(it.1)));
        }
    }
    let needed = all.iter().filter(|(name, _)| reached.contains(name));
    needed.flat_map(|&(_, definition)| ["\n", definition]).collect()
}

/// Each name, with the text from its definition to the next.
fn definitions(text: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let ends = embedded::index(text).skip(1).map(|(_, start)| start).chain([text.len()]);
    embedded::index(text).zip(ends).map(|((name, start), end)| (name, &text[start..end]))
}

/// The texts that `(with "name")` stands for: a further kit, or a section and those that it loads.
pub fn named(name: &str) -> Vec<&'static str> {
    match embedded::in_folder("kit/on-request").find(|(known, _)| *known == name) {
        Some((_, text)) => vec![text],
        None => sections::texts(name),
    }
}
