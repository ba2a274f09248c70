//! The files that a student is given, and so has not written.

use std::path::Path;

use crate::interpreter::sections;
use crate::language::read::words;
use crate::tools::see::queens::starter::{starter_files, worked_programs};

/// What `load` finds in the page under a name that the student has not used.
pub fn text_of(path: &Path) -> Option<String> {
    let starters = starter_files().into_iter().map(|(name, text)| (name, text.to_owned()));
    let found = worked_programs().into_iter().chain(starters).find(|it| Path::new(&it.0) == path);
    found.map(|it| it.1).or_else(|| sections::copied_in(path).map(String::from))
}

/// Whether a file is one that `init` writes, under its own name and with its own code.
pub fn is_untouched(path: &Path, text: &str) -> bool {
    let namesakes =
        starter_files().into_iter().filter(|it| Path::new(&it.0).file_name() == path.file_name());
    namesakes.map(|it| it.1).chain(sections::copied_in(path)).any(|it| words(it).eq(words(text)))
}

/// The first lines of a file of code that the book's publisher hands out, if this is one.
pub fn publishers_title(text: &str) -> Option<&str> {
    let top = &text[..text.floor_char_boundary(400)];
    let (title, _) = top.split_once("STRUCTURE AND INTERPRETATION OF COMPUTER PROGRAMS")?;
    title.contains(";;;;").then_some(title)
}
