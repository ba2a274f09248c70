//! What is stored of a reader's way through the book: only what their files cannot show.

use std::collections::BTreeSet;
use std::fmt;

use super::Number;

pub const FILE_NAME: &str = ".sicp-study";
const HEADING: &str = "sicp-run study ";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub place: Number,
    /// The exercises with no check that the reader has said are done.
    pub done: BTreeSet<Number>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("a later sicp-run wrote it")]
    Newer,
    #[error("line {0} is not one that sicp-run writes")]
    Line(usize),
}

impl Default for Bookmark {
    fn default() -> Bookmark {
        Bookmark { place: Number::FIRST, done: BTreeSet::new() }
    }
}

impl Bookmark {
    pub fn read(text: &str) -> Result<Bookmark, Unreadable> {
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty());
        match lines.next().and_then(|(_, line)| line.strip_prefix(HEADING)?.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Line(1)),
        }

        let mut bookmark = Bookmark::default();
        for (at, line) in lines {
            let (word, number) = line.split_once(' ').unwrap_or_default();
            match (word, Number::in_the_book(number)) {
                ("at", Some(number)) => bookmark.place = number,
                ("done", Some(number)) => bookmark.done.extend([number]),
                _ => return Err(Unreadable::Line(at)),
            }
        }
        Ok(bookmark)
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{HEADING}{VERSION}\nat {}", self.place)?;
        self.done.iter().try_for_each(|number| writeln!(formatter, "done {number}"))
    }
}
