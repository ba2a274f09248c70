//! Explains unbalanced text. Counting finds that a parenthesis is missing, but only
//! indentation shows where the author meant it to be.

use std::ops::Range;

use super::lexer::{Token, tokens};
use crate::language::source::{Diagnostic, ErrorKind, Result, Span, line_number};

/// A token that is neither space nor comment.
struct Placed {
    token: Token,
    range: Range<usize>,
    column: usize,
    starts_line: bool,
}

fn placed(text: &str) -> impl Iterator<Item = Placed> {
    let mut column = 0;
    let mut starts_line = true;
    tokens(text, 0).filter_map(move |(token, range)| {
        let here = Placed { token, range: range.clone(), column, starts_line };
        for character in text[range].chars() {
            match character {
                '\n' => (column, starts_line) = (0, true),
                '\t' => column += 8 - column % 8,
                _ => column += 1,
            }
        }
        let is_code = !matches!(token, Token::Space | Token::Comment);
        starts_line &= !is_code;
        is_code.then_some(here)
    })
}

/// "the definition of `f`", if the form that starts at this byte is one.
fn describe(text: &str, start: usize) -> String {
    let mut words =
        tokens(text, start).filter(|(token, _)| *token == Token::Atom).map(|(_, at)| &text[at]);
    match (words.next(), words.next()) {
        (Some(keyword), Some(name)) if keyword.starts_with("define") => {
            format!("the definition of `{name}`")
        }
        _ => "this form".into(),
    }
}

/// The text ended inside the top-level form that begins at `outermost`.
pub fn unclosed(text: &str, outermost: Span) -> Box<Diagnostic> {
    let start = outermost.range().start;
    let mut open: Vec<Placed> = Vec::new();
    let mut suspect: Option<(Range<usize>, usize)> = None;
    let mut previous_end = start;

    for next in placed(text).skip_while(|next| next.range.start < start) {
        let outdented = |opener: &&Placed| {
            next.starts_line && next.token != Token::Close && next.column <= opener.column
        };
        if let Some(opener) = open.last().filter(outdented) {
            suspect.get_or_insert((opener.range.clone(), previous_end));
        }
        if open.first().filter(outdented).is_some() && next.token == Token::Open {
            break;
        }
        previous_end = next.range.end;
        match next.token {
            Token::Open | Token::OpenVector => open.push(next),
            Token::Close => drop(open.pop()),
            _ => {}
        }
    }

    let (opener, end) = suspect.unwrap_or((outermost.range(), previous_end));
    let message = format!("a `)` is missing in {}", describe(text, start));
    Diagnostic::new(ErrorKind::Unfinished, message, Some(Span::new(outermost.source, opener)))
        .with_help(format!(
            "going by the indentation, this `(` should be closed at the end of line {}",
            line_number(text, end)
        ))
}

/// A closing parenthesis came when nothing was open.
pub fn unexpected(text: &str, closer: Span) -> Box<Diagnostic> {
    let mut depth = 0usize;
    let mut form = None::<Placed>;
    let mut previous = 0..0;
    let mut ended_early = None;

    for next in placed(text).take_while(|next| next.range.start < closer.range().start) {
        let token = next.token;
        let range = next.range.clone();
        if depth == 0 && next.starts_line {
            if form.as_ref().is_some_and(|form| next.column > form.column) {
                ended_early.get_or_insert(line_number(text, previous.start));
            } else {
                (form, ended_early) = (Some(next), None);
            }
        }
        match token {
            Token::Open | Token::OpenVector => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = range;
    }

    let error =
        Diagnostic::syntax(format!("this `{}` closes nothing", &text[closer.range()]), closer);
    let Some(form) = form.map(|form| describe(text, form.range.start)) else { return error };
    error.with_help(match ended_early {
        Some(line) => format!(
            "{form} ends on line {line}, but is indented as if it went on: \
             look for an extra `)` up to there"
        ),
        None => format!("{form} has an extra `)`, or lacks a `(`"),
    })
}

pub fn check_kinds(text: &str, opener: Span, closer: Span) -> Result<()> {
    let open = &text[opener.range()];
    let close = &text[closer.range()];
    if (open == "[") == (close == "]") && (open == "{") == (close == "}") {
        return Ok(());
    }
    let line = line_number(text, opener.range().start);
    Err(Diagnostic::syntax(
        format!("this `{close}` does not match the `{open}` on line {line}"),
        closer,
    ))
}

/// A string, a block comment or a barred name that starts at `span` has no end.
pub fn unterminated(text: &str, span: Span) -> Box<Diagnostic> {
    let mut start = span.range().start;
    let (kind, what, ending) = match text.as_bytes()[start] {
        b'#' => (ErrorKind::Unfinished, "comment", "|#"),
        b'|' => (ErrorKind::Syntax, "name", "|"),
        _ => (ErrorKind::Unfinished, "string", "\""),
    };

    if what == "string" {
        // One missing quote turns every later string inside out, so blame the first that
        // swallowed the end of a line of code.
        let swallows = |(token, range): &(Token, Range<usize>)| {
            *token == Token::String && text[range.clone()].contains(")\n")
        };
        start = tokens(text, 0).find(swallows).map_or(start, |(_, range)| range.start);
    }

    let mark = Span::new(span.source, start..text.ceil_char_boundary(start + ending.len()));
    Diagnostic::new(kind, format!("this {what} is never closed"), Some(mark))
        .with_help(format!("end it with `{ending}`"))
}

/// Follows the parentheses of a text that grows a line at a time, looking at each line once.
#[derive(Default)]
pub struct Nesting {
    scanned: usize,
    depth: usize,
    has_closed_a_form: bool,
}

impl Nesting {
    /// Whether the text ends inside a list.
    pub fn is_inside(&mut self, text: &str) -> bool {
        for (token, range) in tokens(text, self.scanned) {
            match token {
                Token::Unclosed => break,
                Token::Open | Token::OpenVector => self.depth += 1,
                Token::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.has_closed_a_form |=
                self.depth == 0 && !matches!(token, Token::Space | Token::Comment | Token::Quote);
            self.scanned = range.end;
        }
        self.depth > 0
    }

    pub fn is_inside_first_form(&mut self, text: &str) -> bool {
        self.is_inside(text) && !self.has_closed_a_form
    }
}
