//! Program text, places in it, and what we say about those places.

mod diagnostic;
pub mod embedded;
pub mod shared;
pub mod similar;
mod symbol;

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

pub use diagnostic::{Diagnostic, ErrorKind, Result, counted, listed, printable, thousands};
pub use symbol::Symbol;

/// How deeply parentheses, macro uses and their like may nest. A browser's stack cannot grow.
pub const MAX_NESTING: usize = if cfg!(target_family = "wasm") { 250 } else { 20_000 };

/// Runs one level of a recursive pass over code, on a new native stack if this one is low.
pub fn deeper<T>(pass: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, pass)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceId(u32);

/// A range of bytes in one source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub source: SourceId,
    start: u32,
    end: u32,
}

impl Span {
    pub const NOWHERE: Span = Span { source: SourceId(0), start: 0, end: 0 };

    pub fn new(source: SourceId, range: std::ops::Range<usize>) -> Span {
        Span { source, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Gives the span from the start of this one to the end of `last`.
    pub fn through(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }

    pub fn contains(self, inner: Span) -> bool {
        self.source == inner.source && self.start <= inner.start && inner.end <= self.end
    }
}

/// Where a text came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    /// A REPL entry, or an expression on the command line.
    Typed,
    /// Embedded in the binary. Errors are never shown there, but at the user's call.
    Library,
}

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: Rc<str>,
    pub origin: Origin,
    /// Its names are read in small letters, from its very start.
    pub starts_folded: bool,
    /// Where each line ends, once that has been asked.
    newlines: OnceCell<Vec<usize>>,
}

impl Source {
    fn line_number(&self, offset: usize) -> usize {
        let find = || self.text.match_indices('\n').map(|(at, _)| at).collect();
        self.newlines.get_or_init(find).partition_point(|&newline| newline < offset) + 1
    }
}

/// The line on which a span starts. Unlike the span, it can outlive its interpreter.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub name: String,
    pub line_number: usize,
    pub line: String,
    pub marked: std::ops::Range<usize>,
}

/// Every text that an interpreter has read.
#[derive(Clone)]
pub struct Sources(Vec<Source>);

impl Sources {
    /// Starts with an empty text, for the default span to lie in.
    pub fn new() -> Sources {
        let mut sources = Sources(Vec::new());
        sources.add("", "", Origin::Library);
        sources
    }

    pub fn add(&mut self, name: &str, text: &str, origin: Origin) -> SourceId {
        self.0.push(Source {
            name: name.into(),
            text: text.into(),
            origin,
            starts_folded: false,
            newlines: OnceCell::new(),
        });
        SourceId(self.0.len() as u32 - 1)
    }

    pub fn set_starts_folded(&mut self, id: SourceId, is_folded: bool) {
        self.0[id.0 as usize].starts_folded = is_folded;
    }

    pub fn get(&self, id: SourceId) -> &Source {
        &self.0[id.0 as usize]
    }

    /// The user's own texts, newest first.
    pub fn written_by_user(&self) -> impl Iterator<Item = SourceId> {
        (0..self.0.len() as u32).rev().map(SourceId).filter(|&id| !self.is_library(id))
    }

    pub fn is_library(&self, id: SourceId) -> bool {
        self.get(id).origin == Origin::Library
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span.source).text[span.range()]
    }

    pub fn excerpt(&self, span: Span) -> Option<Excerpt> {
        let source = self.get(span.source);
        let range = span.range();
        let start = source.text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = source.text[start..].lines().next().unwrap_or_default();
        (source.origin != Origin::Library).then(|| Excerpt {
            name: source.name.clone(),
            line_number: source.line_number(start),
            line: line.into(),
            marked: range.start - start..(range.end - start).min(line.len()),
        })
    }

    /// `file:line`.
    pub fn line_of(&self, span: Span) -> String {
        let source = self.get(span.source);
        format!("{}:{}", source.name, source.line_number(span.range().start))
    }

    /// `file:line:column`, with the column counted in characters.
    pub fn place_of(&self, span: Span) -> String {
        let before = &self.get(span.source).text[..span.range().start];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("{}:{column}", self.line_of(span))
    }
}

/// The one spelling of a path among files that are held in memory. There is nothing above the top folder.
#[cfg(feature = "present")]
pub fn plain_path(path: &std::path::Path) -> PathBuf {
    use std::path::Component;

    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => drop(plain.pop()),
            _ => {}
        }
    }
    plain
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
