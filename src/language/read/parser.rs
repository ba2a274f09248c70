//! Tokens to syntax, with an explicit stack of the forms that are still open.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use super::balance;
use super::header::{case_directive, folds_case_at};
use super::lexer::{CHARACTER_NAMES, Token, tokens};
use super::syntax::{Datum, Name, Syntax};
use crate::language::number::Number;
use crate::language::source::{
    Diagnostic, ErrorKind, MAX_NESTING, Result, SourceId, Span, Symbol, thousands,
};

/// About the most memory that reading a text takes, with its syntax and its outlines.
pub fn bytes_to_read(text: &str) -> usize {
    super::lexer::tokens(text, 0)
        .count()
        .saturating_mul(128)
        .saturating_add(text.len().saturating_mul(4))
}

/// Every form in `text`.
pub fn parse(text: &str, source: SourceId) -> Result<Vec<Syntax>> {
    Parser::new(text, source, 0).all()
}

pub struct Parser<'a> {
    text: &'a str,
    source: SourceId,
    /// The first byte that has not been read.
    pub position: usize,
    /// The first typeset character that was read as the plain one that it stands for.
    pub typeset: Option<Span>,
    /// Names are read in small letters.
    pub folds_case: bool,
}

enum Open {
    List {
        items: Vec<Syntax>,
        dot: Option<(usize, Span)>,
        vector: bool,
    },
    Quotation(&'static str),
    /// Racket's `#rx"..."` is read as a call of this procedure of the library's.
    Pattern(&'static str),
    DatumComment,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, source: SourceId, position: usize) -> Parser<'a> {
        Parser::folding(text, source, position, false)
    }

    /// `starts_folded` if the text is to be read as though `#!fold-case` stood before it.
    pub fn folding(
        text: &'a str,
        source: SourceId,
        position: usize,
        starts_folded: bool,
    ) -> Parser<'a> {
        let folds_case = folds_case_at(text, position, starts_folded);
        Parser { text, source, position, typeset: None, folds_case }
    }

    pub fn all(&mut self) -> Result<Vec<Syntax>> {
        std::iter::from_fn(|| self.form().transpose()).collect()
    }

    /// The next form, or `None` at the end of the text.
    pub fn form(&mut self) -> Result<Option<Syntax>> {
        let mut open: Vec<(Open, Span)> = Vec::new();
        for (token, range) in tokens(self.text, self.position) {
            self.position = range.end;
            let mut finished = self.step(token, range, &mut open)?;
            while let Some(form) = finished.take() {
                match open.last_mut() {
                    None => return Ok(Some(form)),
                    Some((Open::List { items, .. }, _)) => items.push(form),
                    Some((Open::DatumComment, _)) => drop(open.pop()),
                    Some(&mut (Open::Pattern(maker), mark)) => {
                        open.pop();
                        let span = mark.through(form.span);
                        finished =
                            Some(Syntax::list(vec![Syntax::from_library(maker, mark), form], span));
                    }
                    Some(&mut (Open::Quotation(keyword), mark)) => {
                        open.pop();
                        let span = mark.through(form.span);
                        finished =
                            Some(Syntax::list(vec![Syntax::new(name(keyword), mark), form], span));
                    }
                }
            }
        }

        match (open.iter().find(|(form, _)| matches!(form, Open::List { .. })), open.last()) {
            (Some(&(_, outermost)), _) => Err(balance::unclosed(self.text, outermost)),
            (None, Some(&(_, mark))) => Err(self.nothing_follows(ErrorKind::Unfinished, mark)),
            (None, None) => Ok(None),
        }
    }

    /// Takes one token, and returns the form that it completes, if any.
    fn step(
        &mut self,
        token: Token,
        range: Range<usize>,
        open: &mut Vec<(Open, Span)>,
    ) -> Result<Option<Syntax>> {
        let span = Span::new(self.source, range.clone());
        let text = self.plain(token, &self.text[range], span);
        let opened = match (token, &*text) {
            (Token::Space | Token::Comment, _) => return Ok(None),
            (Token::Unclosed, _) => return Err(balance::unterminated(self.text, span)),
            (Token::Atom, word) if let Some(folds_case) = case_directive(word) => {
                self.folds_case = folds_case;
                return Ok(None);
            }
            _ if text.contains(char::REPLACEMENT_CHARACTER)
                && !open.iter().any(|(form, _)| matches!(form, Open::DatumComment)) =>
            {
                return Err(Diagnostic::syntax(
                    "a character here is not in UTF-8, so it cannot be read",
                    span,
                )
                .with_help(
                    "save the file as UTF-8, and type again any character that shows as \u{fffd}",
                ));
            }
            (Token::Close, _) => return self.close(open.pop(), span).map(Some),
            (Token::Atom, ".") => match open.last_mut() {
                Some((Open::List { items, dot: dot @ None, vector: false }, _))
                    if !items.is_empty() =>
                {
                    *dot = Some((items.len(), span));
                    return Ok(None);
                }
                _ => return Err(misplaced_dot(span)),
            },
            (Token::Open | Token::OpenVector, _) => {
                Open::List { items: Vec::new(), dot: None, vector: token == Token::OpenVector }
            }
            (Token::DatumComment, _) => Open::DatumComment,
            (Token::Atom, "#rx") if self.text[self.position..].starts_with('"') => {
                Open::Pattern("regexp")
            }
            (Token::Atom, "#px") if self.text[self.position..].starts_with('"') => {
                Open::Pattern("pregexp")
            }
            (Token::Quote, "`") => Open::Quotation("quasiquote"),
            (Token::Quote, ",") => Open::Quotation("unquote"),
            (Token::Quote, ",@") => Open::Quotation("unquote-splicing"),
            (Token::Quote, _) => Open::Quotation("quote"),
            _ => {
                let is_folded = self.folds_case && token == Token::Atom;
                let text = if is_folded { text.to_lowercase().into() } else { text };
                let datum = literal(token, &text).map_err(|why| Diagnostic::syntax(why, span))?;
                return Ok(Some(Syntax::new(datum, span)));
            }
        };

        if open.len() == MAX_NESTING {
            let message =
                format!("this is nested more than {} deep", thousands(MAX_NESTING as u64));
            return Err(Diagnostic::syntax(message, span));
        }
        open.push((opened, span));
        Ok(None)
    }

    fn close(&self, innermost: Option<(Open, Span)>, closer: Span) -> Result<Syntax> {
        let (mut items, dot, vector, opener) = match innermost {
            Some((Open::List { items, dot, vector }, opener)) => (items, dot, vector, opener),
            Some((_, mark)) => return Err(self.nothing_follows(ErrorKind::Syntax, mark)),
            None => return Err(balance::unexpected(self.text, closer)),
        };

        balance::check_kinds(self.text, opener, closer)?;
        let span = opener.through(closer);
        match dot {
            None if vector => Ok(Syntax::new(Datum::Vector(items.into()), span)),
            None => Ok(Syntax::list(items, span)),
            Some((before, dot)) => match items.pop() {
                Some(tail) if items.len() == before => Ok(Syntax::dotted(items, tail, span)),
                _ => Err(misplaced_dot(dot)),
            },
        }
    }

    fn nothing_follows(&self, kind: ErrorKind, mark: Span) -> Box<Diagnostic> {
        let message = format!("an expression must follow this `{}`", &self.text[mark.range()]);
        Diagnostic::new(kind, message, Some(mark))
    }

    /// The token's text, with typeset characters in names and numbers replaced.
    fn plain(&mut self, token: Token, text: &'a str, span: Span) -> Cow<'a, str> {
        if text.is_ascii() || token == Token::Comment {
            return text.into();
        }
        let (plain, typeset) = match token {
            Token::Atom => {
                let plain =
                    TYPESET.iter().fold(text.to_owned(), |t, (from, to)| t.replace(*from, to));
                let changed = plain != text;
                (plain.into(), changed)
            }
            Token::String => (text.into(), !text.starts_with('"')),
            Token::Space | Token::Quote | Token::Open | Token::Close => (text.into(), true),
            _ => (text.into(), false),
        };

        if typeset {
            self.typeset.get_or_insert(span);
        }
        plain
    }
}

const TYPESET: [(char, &str); 11] = [
    ('\u{2212}', "-"),
    ('\u{2013}', "-"),
    ('\u{2010}', "-"),
    ('\u{2011}', "-"),
    ('\u{2217}', "*"),
    ('\u{ad}', ""),
    ('ﬀ', "ff"),
    ('ﬁ', "fi"),
    ('ﬂ', "fl"),
    ('ﬃ', "ffi"),
    ('ﬄ', "ffl"),
];

fn misplaced_dot(span: Span) -> Box<Diagnostic> {
    Diagnostic::syntax("this dot is out of place", span)
        .with_help("a dot stands before the last item of a list, as in (a . b) or (a b . rest)")
}

fn name(spelling: &str) -> Datum {
    Datum::Name(Name::plain(Symbol::new(spelling)))
}

fn literal(token: Token, text: &str) -> std::result::Result<Datum, String> {
    Ok(match (token, text) {
        (Token::String, _) => Datum::String(unescape(text)?.into()),
        (Token::BarredName, _) => name(&unescape(text)?),
        (Token::Char, _) => {
            Datum::Char(character(&text[2..]).ok_or(format!("there is no character `{text}`"))?)
        }
        (_, "#t" | "#T" | "#true") => Datum::Boolean(true),
        (_, "#f" | "#F" | "#false") => Datum::Boolean(false),
        (_, "#lang") => return Err("`#lang` may only stand at the top of a file".into()),
        _ => match Number::parse(text, 10) {
            Some(number) => Datum::Number(Rc::new(number)),
            None if !text.starts_with('#') || text[1..].starts_with(['%', ':', '!']) => name(text),
            None => return Err(format!("`{text}` is not something that `#` can begin")),
        },
    })
}

fn character(name: &str) -> Option<char> {
    let named = || CHARACTER_NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let coded = || from_hex(name.strip_prefix(['x', 'u', 'U'])?);
    name.parse().ok().or_else(|| named().map(|&(_, character)| character)).or_else(coded)
}

fn from_hex(digits: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// What stands between the first and last characters of `quoted`.
fn unescape(quoted: &str) -> std::result::Result<String, String> {
    let mut inside = quoted.chars();
    inside.next();
    inside.next_back();
    let mut rest = inside.as_str();
    let mut text = String::new();

    while let Some((before, after)) = rest.split_once('\\') {
        text.push_str(before);
        let mut following = after.chars();
        let escape = following.next().unwrap_or('\\');
        rest = following.as_str();
        match escape {
            'n' => text.push('\n'),
            't' => text.push('\t'),
            'r' => text.push('\r'),
            'a' => text.push('\x07'),
            'b' => text.push('\x08'),
            'e' => text.push('\x1b'),
            '\n' => rest = rest.trim_start_matches([' ', '\t']),
            'x' | 'u' => {
                let digits = rest.bytes().take_while(u8::is_ascii_hexdigit).count();
                let (code, after) =
                    rest.split_at(if escape == 'u' { digits.min(4) } else { digits });
                let fault = || {
                    format!(
                        "the escape `\\{escape}{code}` is no character; a backslash itself is written `\\\\`"
                    )
                };
                text.push(from_hex(code).ok_or_else(fault)?);
                rest = after.strip_prefix(';').filter(|_| escape == 'x').unwrap_or(after);
            }
            // Kept as it is, so that a Windows path reaches `load`.
            other if other.is_alphanumeric() || other == '.' => text.extend(['\\', other]),
            other => text.push(other),
        }
    }
    Ok(text + rest)
}
