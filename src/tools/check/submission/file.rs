//! One of a student's files, and what can be told of it without running it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::file_names;
use super::headings::{Heading, headings};
use crate::interpreter::outlines_of;
use crate::language::expand::outline::Outline;
use crate::language::read::words;
use crate::tools::check::answer::text::WHOLE;
use crate::tools::exercises::Number;

#[derive(Clone)]
pub struct File {
    pub path: PathBuf,
    /// The student's own folder, and the rest of the path.
    pub root: PathBuf,
    pub name: String,
    pub text: String,
    /// The exercises that its name, or its folder's, is for.
    pub numbers: Vec<Number>,
    pub chapter: Option<u32>,
    pub topic: Vec<String>,
    pub definitions: Vec<Definition>,
    /// The passages, from one heading to the next, whose parentheses do not match.
    unreadable: Vec<Range<usize>>,
    headings: Vec<Heading>,
    /// Where each top-level form starts.
    forms: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Definition {
    pub name: String,
    /// The byte at which its form starts.
    pub at: usize,
    /// How many, if its first line shows that.
    pub parameters: Option<usize>,
    pub is_global: bool,
}

impl File {
    /// `within` is the part of the path that the student chose. There is no `text` if it cannot be read.
    pub fn new(path: &Path, within: &Path, text: Option<String>) -> File {
        let is_text = text.is_some();
        let text = text.unwrap_or_default();
        let headings = headings(&text);
        let (outlines, unreadable) = match outlines_of(&text) {
            Ok(all) if is_text => (all, Vec::new()),
            _ => readable_passages(&text, &headings),
        };
        let mut definitions: Vec<Definition> = outlines.iter().flat_map(definitions).collect();
        definitions
            .extend(unreadable.iter().flat_map(|it| apparent_definitions(&text[it.clone()])));
        let forms =
            outlines.iter().map(start).chain(unreadable.iter().map(|it| it.start)).collect();

        let mut numbers = file_names::numbers(within);
        let headed: Vec<Number> = headings.iter().flat_map(|it| it.numbers.clone()).collect();
        numbers.retain(|it| !it.could_be_a_section() || headed.len() < 2 || headed.contains(it));
        File {
            path: path.into(),
            root: path.ancestors().nth(within.iter().count()).unwrap_or(Path::new("")).into(),
            name: within.display().to_string(),
            numbers,
            chapter: file_names::chapter(within),
            topic: file_names::topic(within),
            unreadable,
            text,
            definitions,
            headings,
            forms,
        }
    }

    /// The exercises that its headings are for, in the order of the book.
    pub fn headed_numbers(&self) -> Vec<Number> {
        let mut all: Vec<Number> = self.headings.iter().flat_map(|it| it.numbers.clone()).collect();
        all.sort();
        all.dedup();
        all
    }

    /// The exercises that another of the student's files is named for.
    pub fn numbers_of_neighbour(&self, path: &Path) -> Vec<Number> {
        file_names::numbers(path.strip_prefix(&self.root).unwrap_or(path))
    }

    /// The code under the headings for an exercise, as far as the next for another.
    pub fn passages(&self, number: Number) -> Vec<Range<usize>> {
        let mut found = self.under_headings(number);
        found.retain(|bytes| self.forms.iter().any(|at| bytes.contains(at)));
        found
    }

    /// The same, with those that have only comments.
    pub fn under_headings(&self, number: Number) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        let mut numbered = self.headings.iter().peekable();
        while let Some(heading) = numbered.next() {
            let end = numbered.peek().map_or(usize::MAX, |next| next.at);
            match found.last_mut() {
                _ if !heading.numbers.contains(&number) => {}
                Some(last) if last.end == heading.at => last.end = end,
                _ => found.push(heading.at..end),
            }
        }
        found
    }

    pub fn has_headings(&self) -> bool {
        !self.headings.is_empty()
    }

    /// The exercises that the heading above a place is for.
    pub fn heading_above(&self, at: usize) -> &[Number] {
        let above = self.headings.iter().rfind(|it| it.at <= at);
        above.map_or(&[], |heading| &heading.numbers)
    }

    /// Whether it is text, and its parentheses match.
    pub fn is_readable(&self) -> bool {
        self.unreadable.is_empty()
    }

    /// The passages that cannot be read, but for any that has some of these bytes.
    pub fn unreadable_beside(&self, bytes: &Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        self.unreadable
            .iter()
            .filter(|it| *bytes != WHOLE && (it.end <= bytes.start || it.start >= bytes.end))
    }

    /// The text without those passages, if there are any.
    pub fn mended_around(&self, bytes: &Range<usize>) -> Option<String> {
        let passages: Vec<Range<usize>> = self.unreadable_beside(bytes).cloned().collect();
        (!passages.is_empty()).then(|| blanked(&self.text, &passages))
    }

    pub fn globals(&self) -> impl DoubleEndedIterator<Item = &Definition> {
        self.definitions.iter().filter(|definition| definition.is_global)
    }

    /// Whether its name is a backup's, such as `2.18.rkt~` or `2.18.bak`.
    pub fn may_be_a_backup(&self) -> bool {
        !file_names::is_scheme(&self.path) && !file_names::is_text(&self.path)
    }

    /// Whether it is Scheme by its looks, whatever it is called.
    pub fn has_definitions(&self) -> bool {
        match self.is_readable() {
            true => !self.definitions.is_empty(),
            false => self.text.lines().any(|line| line.trim_start().starts_with("(def")),
        }
    }
}

/// The outlines of the passages that can be read, and the bytes of the others.
fn readable_passages(text: &str, headings: &[Heading]) -> (Vec<Outline>, Vec<Range<usize>>) {
    let cuts: Vec<usize> =
        [0].into_iter().chain(headings.iter().map(|it| it.at)).chain([text.len()]).collect();
    let passages = cuts.windows(2).map(|two| two[0]..two[1]);
    let unreadable: Vec<_> =
        passages.filter(|it| outlines_of(&text[it.clone()]).is_err()).collect();
    match outlines_of(&blanked(text, &unreadable)) {
        Ok(outlines) if !unreadable.is_empty() => (outlines, unreadable),
        _ => (Vec::new(), Vec::from_iter(Some(0..text.len()))),
    }
}

/// The text with spaces in the place of some passages, so that all else keeps its place.
fn blanked(text: &str, passages: &[Range<usize>]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for passage in passages {
        bytes[passage.clone()].iter_mut().filter(|it| **it != b'\n').for_each(|it| *it = b' ');
    }
    String::from_utf8_lossy(&bytes).into()
}

fn start(outline: &Outline) -> usize {
    outline.form.span.range().start
}

fn definitions(outline: &Outline) -> impl Iterator<Item = Definition> {
    let header = outline.form.items().and_then(|items| items.get(1)?.items());
    let header = header.filter(|_| outline.is_one_definition);
    outline.definitions.iter().map(move |it| Definition {
        name: it.name.to_string(),
        at: start(outline),
        parameters: header.filter(|_| it.is_global).and_then(|names| names.len().checked_sub(1)),
        is_global: it.is_global,
    })
}

fn apparent_definitions(text: &str) -> Vec<Definition> {
    let words: Vec<&str> = words(text).filter(|word| *word != "(").collect();
    let defined = words.windows(2).filter(|pair| pair[0] == "define");
    defined.map(|pair| Definition { name: pair[1].into(), ..Definition::default() }).collect()
}
