//! One of a student's files, and what can be told of it without running it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::file_names::{self, Number};
use super::headings::{Heading, headings};
use super::names::words;
use crate::interpreter::outlines_of;
use crate::language::expand::outline::{Outline, Referent};

pub struct File {
    pub path: PathBuf,
    pub text: String,
    /// The exercises that its name, or its folder's, is for.
    pub numbers: Vec<Number>,
    pub chapter: Option<u32>,
    pub topic: Vec<String>,
    pub definitions: Vec<Definition>,
    /// It is text, and its parentheses match.
    pub is_readable: bool,
    headings: Vec<Heading>,
    /// Where each top-level form starts.
    forms: Vec<usize>,
}

#[derive(Default)]
pub struct Definition {
    pub name: String,
    /// The byte at which its form starts.
    pub at: usize,
    /// How many, if its first line shows that.
    pub parameters: Option<usize>,
    /// The global names in its form.
    pub mentions: Vec<String>,
    pub is_global: bool,
}

impl File {
    /// `within` is the part of the path that the student chose. There is no `text` if it cannot be read.
    pub fn new(path: &Path, within: &Path, text: Option<String>) -> File {
        let outlines = text.as_ref().and_then(|text| outlines_of(text).ok());
        let text = text.unwrap_or_default();
        let headings = headings(&text);
        let (definitions, forms) = match &outlines {
            Some(all) => {
                (all.iter().flat_map(definitions).collect(), all.iter().map(start).collect())
            }
            // With nothing to expand, there may be code under any heading.
            None => {
                (apparent_definitions(&text), headings.iter().map(|heading| heading.at).collect())
            }
        };

        let mut numbers = file_names::numbers(within);
        let headed: Vec<Number> = headings.iter().flat_map(|it| it.numbers.clone()).collect();
        numbers.retain(|it| !it.could_be_a_section() || headed.len() < 2 || headed.contains(it));
        File {
            path: path.into(),
            numbers,
            chapter: file_names::chapter(within),
            topic: file_names::topic(within),
            is_readable: outlines.is_some(),
            text,
            definitions,
            headings,
            forms,
        }
    }

    /// The exercise that it is named for, if that is not this one.
    pub fn other_exercise(&self, number: Option<Number>) -> Option<Number> {
        self.numbers
            .first()
            .copied()
            .filter(|_| number.is_none_or(|it| !self.numbers.contains(&it)))
    }

    /// The code under the headings for an exercise, as far as the next for another.
    pub fn passages(&self, number: Number) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        let mut numbered = self.headings.iter().filter(|it| !it.numbers.is_empty()).peekable();
        while let Some(heading) = numbered.next() {
            let end = numbered.peek().map_or(usize::MAX, |next| next.at);
            match found.last_mut() {
                _ if !heading.numbers.contains(&number) => {}
                Some(last) if last.end == heading.at => last.end = end,
                _ => found.push(heading.at..end),
            }
        }
        found.retain(|bytes| self.forms.iter().any(|at| bytes.contains(at)));
        found
    }

    /// The exercises that the heading above a place is for.
    pub fn heading_above(&self, at: usize) -> &[Number] {
        let above = self.headings.iter().rfind(|it| it.at <= at && !it.numbers.is_empty());
        above.map_or(&[], |heading| &heading.numbers)
    }

    /// The headings among some bytes below which a name from above is defined again, last first.
    pub fn overwriting_parts(&self, bytes: &Range<usize>) -> Vec<usize> {
        let names = |bytes: Range<usize>| {
            self.globals().filter(move |it| bytes.contains(&it.at)).map(|it| &it.name)
        };
        let mut end = bytes.end;
        let overwrites = |&at: &usize| {
            let part = at..std::mem::replace(&mut end, at);
            names(part).any(|name| names(bytes.start..at).any(|earlier| earlier == name))
        };
        let starts = self.headings.iter().rev().map(|heading| heading.at);
        starts.filter(|at| bytes.contains(at)).take(20).filter(overwrites).collect()
    }

    pub fn globals(&self) -> impl DoubleEndedIterator<Item = &Definition> {
        self.definitions.iter().filter(|definition| definition.is_global)
    }

    /// Whether it is Scheme by its looks, whatever it is called.
    pub fn has_definitions(&self) -> bool {
        match self.is_readable {
            true => !self.definitions.is_empty(),
            false => self.text.lines().any(|line| line.trim_start().starts_with("(def")),
        }
    }
}

fn start(outline: &Outline) -> usize {
    outline.form.span.range().start
}

fn definitions(outline: &Outline) -> impl Iterator<Item = Definition> {
    let header = outline.form.items().and_then(|items| items.get(1)?.items());
    let header = header.filter(|_| outline.is_one_definition);
    let global = outline.mentions.iter().filter(|it| !matches!(it.means, Referent::Local(_)));
    let mut mentions: Vec<String> = global.map(|it| it.name.to_string()).collect();
    outline.definitions.iter().map(move |it| Definition {
        name: it.name.to_string(),
        at: start(outline),
        parameters: header.filter(|_| it.is_global).and_then(|names| names.len().checked_sub(1)),
        mentions: if it.is_global { std::mem::take(&mut mentions) } else { Vec::new() },
        is_global: it.is_global,
    })
}

fn apparent_definitions(text: &str) -> Vec<Definition> {
    let words: Vec<&str> = words(text).filter(|word| *word != "(").collect();
    let defined = words.windows(2).filter(|pair| pair[0] == "define");
    defined.map(|pair| Definition { name: pair[1].into(), ..Definition::default() }).collect()
}
