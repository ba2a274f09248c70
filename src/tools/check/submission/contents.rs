//! What one student has handed in, sorted into Scheme and other things.

use std::path::PathBuf;

use super::file::File;
use super::file_names::{self, is_hidden, is_scheme, is_text};
use super::supplied;
use crate::language::read::bytes_to_read;
use crate::tools::exercises::Number;

/// The most that is kept of a text that only a person can mark.
const MAX_PROSE: usize = 200_000;

#[derive(Default)]
pub struct Contents {
    /// The student's.
    pub name: String,
    pub sources: Vec<File>,
    pub others: Vec<Other>,
    /// This says in words what was handed in, and is shown when there is no answer.
    pub summary: String,
    /// Why a part of it could not be opened.
    pub trouble: Option<String>,
}

/// A file that the checks cannot read.
pub struct Other {
    /// Its path in the student's own folder.
    pub name: String,
    pub numbers: Vec<Number>,
    /// `None` if it is not text, or is too long to show.
    pub text: Option<String>,
    pub may_be_scheme: bool,
    /// It would take more memory to read than a check may have, whatever it holds.
    pub is_too_large: bool,
    pub checksum: u32,
}

/// One file, as it was found.
pub struct Item {
    pub path: PathBuf,
    /// The part of the path that the student chose.
    pub within: PathBuf,
    /// `None` if it is not text.
    pub text: Option<String>,
    /// The CRC-32 of its bytes, if it is not text.
    pub checksum: u32,
    /// The exercise with which an earlier release of the page has tagged it.
    pub exercise: Option<Number>,
}

impl Contents {
    pub fn add(
        &mut self,
        Item { path, within, text, checksum, exercise }: Item,
        max_memory: usize,
    ) {
        let code = text.as_deref().unwrap_or_default();
        if supplied::is_given(&path, code) {
            return;
        }
        let may_be_scheme = is_scheme(&path) || code.contains("(def") || exercise.is_some();
        let is_too_large =
            (may_be_scheme || code.len() > MAX_PROSE) && bytes_to_read(code) > max_memory;
        if is_hidden(&within) {
            // An editor's old version is no answer, but a person may want to know of it.
            if !may_be_scheme || text.is_none() {
                return;
            }
        } else if may_be_scheme && !is_too_large {
            let mut file = File::new(&path, &within, text.clone());
            file.numbers.extend(exercise.filter(|_| file.numbers.is_empty()));
            let is_code = file.has_definitions() && (file.is_readable() || is_text(&path));
            if is_code || is_scheme(&path) || (exercise.is_some() && file.is_readable()) {
                return self.sources.push(file);
            }
        }
        self.others.push(Other {
            name: within.display().to_string(),
            numbers: file_names::numbers(&within),
            text: text.filter(|it| it.len() <= MAX_PROSE),
            may_be_scheme,
            is_too_large,
            checksum,
        });
    }
}
