//! The files that a student is given, and so has not written.

use std::path::Path;

use super::file::File;
use super::file_names::has_extension;
use crate::interpreter::sections;
use crate::language::read::words;
use crate::tools::exercises::Exercise;
use crate::tools::see::queens::starter::{starter_files, worked_programs};

/// A teacher's description is handed out beside its stub, under the stub's name with this ending.
pub const DESCRIPTION_EXTENSION: &str = "check";

/// Whether a file was handed out, and is not one to fill in.
pub fn is_given(path: &Path, text: &str) -> bool {
    let is_description =
        has_extension(path, &[DESCRIPTION_EXTENSION]) && text.contains("(exercise ");
    is_description || is_untouched(path, text) && !path.ends_with("exercise.scm")
}

/// What `load` finds in the page under a name that the student has not used.
pub fn text_of(path: &Path) -> Option<String> {
    let starters = starter_files().into_iter().map(|(name, text)| (name, text.to_owned()));
    let found = worked_programs().into_iter().chain(starters).find(|it| Path::new(&it.0) == path);
    found.map(|it| it.1).or_else(|| sections::copied_in(path).map(String::from))
}

/// Whether a file is one that plain `init` writes, under its own name and with its own code.
pub fn is_untouched(path: &Path, text: &str) -> bool {
    let namesakes =
        starter_files().into_iter().filter(|it| Path::new(&it.0).file_name() == path.file_name());
    namesakes.map(|it| it.1).chain(sections::copied_in(path)).any(|it| words(it).eq(words(text)))
}

/// Whether a file is a stub in which nothing has been written, not even a comment.
pub fn is_as_handed_out(file: &File) -> bool {
    if is_untouched(&file.path, &file.text) {
        return true;
    }
    let is_its_stub = |&number| Exercise::of_the_book(number).is_untouched_stub(&file.text);
    let may_be_a_stub = file.text.trim_start().starts_with(";;; Exercise");
    may_be_a_stub && file.numbers.iter().filter(|it| it.is_in_the_book()).any(is_its_stub)
}

/// Whether a text is one of the files of code that the book's publisher hands out.
pub fn is_the_publishers(text: &str) -> bool {
    let top = &text[..text.floor_char_boundary(400)];
    let title = top.split_once("STRUCTURE AND INTERPRETATION OF COMPUTER PROGRAMS");
    title.is_some_and(|(title, _)| title.contains(";;;;"))
}
