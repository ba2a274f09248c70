//! An entry while it is being typed: whether it is complete, and how it is indented.

use std::ops::Range;

use super::commands;
use crate::language::read::{Nesting, Token, parse, tokens};
use crate::language::source::{ErrorKind, SourceId};

/// The part of an entry that is Scheme, unless it is a command that takes none.
fn code_in(entry: &str) -> Option<&str> {
    match entry.trim_start().strip_prefix(',') {
        Some(command) => commands::all()
            .filter(|known| known.argument == "EXPR" || known.name == "break")
            .find_map(|known| command.strip_prefix(known.name)),
        None => Some(entry),
    }
}

pub fn is_unfinished(entry: &str) -> bool {
    code_in(entry).is_some_and(|code| {
        parse(code, SourceId::default()).is_err_and(|error| error.kind == ErrorKind::Unfinished)
    })
}

/// An entry that arrives a line at a time.
#[derive(Default)]
pub struct Gathered {
    pub text: String,
    nesting: Nesting,
}

impl Gathered {
    /// Whether the entry is now complete.
    pub fn add(&mut self, line: &str) -> bool {
        self.text += line;
        let is_inside = code_in(&self.text).is_some_and(|code| self.nesting.is_inside(code));
        !(is_inside || is_unfinished(&self.text))
    }
}

#[rustfmt::skip]
const FORMS_WITH_A_BODY: [&str; 23] = [
    "define", "define-syntax", "define-syntax-rule", "define-values", "define-record-type", "define-struct",
    "lambda", "λ", "named-lambda", "let", "let*", "letrec", "letrec*", "let-values", "let*-values", "let-syntax",
    "letrec-syntax", "fluid-let", "when", "unless", "do", "case", "guard",
];

/// A list that has been opened and not yet closed.
struct OpenList {
    start: usize,
    /// Where the first token of each item is.
    items: Vec<Range<usize>>,
}

/// The column for a new line after the text `before`, whose first line starts at `margin`.
/// Bodies go two in from their form; operands go under the first operand.
pub fn indentation(before: &str, margin: usize) -> usize {
    let Some(OpenList { start, items }) = innermost_open_list(before) else { return 0 };
    let column = |at: usize| match before[..at].rfind('\n') {
        Some(newline) => before[newline + 1..at].chars().count(),
        None => margin + before[..at].chars().count(),
    };

    let head = items.first().map_or("(", |head| &before[head.clone()]);
    match items.get(1) {
        _ if FORMS_WITH_A_BODY.contains(&head) => column(start) + 2,
        Some(operand) if !["(", "[", "'"].contains(&head) => column(operand.start),
        _ => column(start) + 1,
    }
}

/// `None` too if the text ends inside a string or a comment.
fn innermost_open_list(text: &str) -> Option<OpenList> {
    let mut open: Vec<OpenList> = Vec::new();
    for (token, range) in tokens(text, 0) {
        match token {
            Token::Unclosed => return None,
            Token::Space | Token::Comment => {}
            Token::Close => drop(open.pop()),
            _ => {
                if let Some(list) = open.last_mut() {
                    list.items.push(range.clone());
                }
                if let Token::Open | Token::OpenVector = token {
                    open.push(OpenList { start: range.start, items: Vec::new() });
                }
            }
        }
    }
    open.pop()
}

/// The parenthesis that matches the one at the cursor, or just before it.
pub fn partner(line: &str, cursor: usize) -> Option<usize> {
    let mut open = Vec::new();
    let mut pairs = Vec::new();
    for (token, range) in tokens(line, 0) {
        match token {
            Token::Open | Token::OpenVector => open.push(range.start),
            Token::Close => pairs.extend(open.pop().map(|start| (start, range))),
            _ => {}
        }
    }

    let closed = pairs
        .iter()
        .find(|(_, end)| end.end == cursor || end.start == cursor)
        .map(|(start, _)| *start);
    closed.or_else(|| pairs.iter().find(|(start, _)| *start == cursor).map(|(_, end)| end.start))
}
