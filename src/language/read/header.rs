//! The `#lang` line, or DrRacket's three-line header, at the top of a file.

use super::lexer::{Token, tokens};
use crate::language::number::FloatStyle;
use crate::language::source::{Diagnostic, Result, SourceId, Span};

/// Chooses between the few behaviours on which students' Schemes disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialect {
    /// No header: the book's own MIT Scheme.
    #[default]
    Book,
    Sicp,
    /// This is like `Sicp`, but a file shows no values.
    R5rs,
    Racket,
    /// Racket under its old name, which shows values without a quote.
    Scheme,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self {
            Dialect::Book => "book",
            Dialect::Sicp => "sicp",
            Dialect::R5rs => "r5rs",
            Dialect::Racket => "racket",
            Dialect::Scheme => "scheme",
        }
    }

    /// The dialect of a language, as `#lang` or `module` spells it.
    pub fn of_language(language: &str) -> Option<Dialect> {
        Some(match language {
            "sicp" => Dialect::Sicp,
            "r5rs" => Dialect::R5rs,
            _ if language.contains("planet") && language.contains("neil/sicp") => Dialect::Sicp,
            "racket" | "racket/base" | "simply-scheme" => Dialect::Racket,
            _ if language.contains("planet") && language.contains("dyoo/simply-scheme") => {
                Dialect::Racket
            }
            "scheme" | "scheme/base" | "mzscheme" => Dialect::Scheme,
            _ => return None,
        })
    }

    /// Whether a file shows the values of its top-level expressions.
    pub fn shows_values(self) -> bool {
        !matches!(self, Dialect::Book | Dialect::R5rs)
    }

    pub fn float_style(self) -> FloatStyle {
        if self == Dialect::Book { FloatStyle::Book } else { FloatStyle::Racket }
    }
}

/// Whether names are read in small letters at a place. `at_first` says whether they are at the start.
pub(super) fn folds_case_at(text: &str, position: usize, at_first: bool) -> bool {
    let before = &text[..position];
    let is_r5rs = || matches!(header(before, SourceId::default()), Ok((Some(Dialect::R5rs), _)));
    let at_first = at_first || (before.contains("r5rs") && is_r5rs());
    if !before.contains("fold-case") {
        return at_first;
    }
    let directives = tokens(before, 0).filter_map(|(_, range)| case_directive(&before[range]));
    directives.last().unwrap_or(at_first)
}

pub(super) fn case_directive(token: &str) -> Option<bool> {
    match token {
        "#!fold-case" => Some(true),
        "#!no-fold-case" => Some(false),
        _ => None,
    }
}

/// The dialect that the text asks for, if any, and the byte at which its program starts.
pub fn header(text: &str, source: SourceId) -> Result<(Option<Dialect>, usize)> {
    let mut code =
        tokens(text, 0).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
    let Some((_, first)) = code.next() else { return Ok((None, 0)) };
    let end_of_line = text[first.end..].find('\n').map_or(text.len(), |at| first.end + at);

    match &text[first.clone()] {
        "#reader" => return Ok((Some(Dialect::Racket), end_of_line)),
        "#lang" => {}
        _ => return Ok((None, 0)),
    }

    let mut words = code.map(|(_, word)| word).take_while(|word| word.end <= end_of_line);
    let mut language = words.next().unwrap_or(first.end..first.end);
    if &text[language.clone()] == "planet" {
        language.end = words.next().map_or(language.end, |package| package.end);
    }

    let name = &text[language.clone()];
    let dialect = Dialect::of_language(name).ok_or_else(|| {
        let span = Span::new(source, first.start..language.end);
        Diagnostic::unsupported(format!("`#lang {name}`"), span)
            .with_help("these are: sicp, planet neil/sicp, r5rs, racket, racket/base, scheme and simply-scheme")
    })?;
    Ok((Some(dialect), language.end))
}
