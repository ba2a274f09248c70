//! The lexer cuts text into tokens: `(+ x 1)` becomes `Open`, `Name`, `Name`, `Integer`, `Close`.
//!
//! `logos` writes the code from these patterns. The longest match wins, so `1+` is one name.

use logos::Logos;

#[derive(Logos, Clone, Copy, PartialEq)]
// Spaces are skipped. So are comments, and the mark with which some editors start a file.
#[logos(skip r"[\s\u{feff}]+")]
#[logos(skip(r";[^\r\n]*", allow_greedy = true))]
pub enum Token {
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[token("'")]
    Quote,

    /// The parser sees the whole word, so that `#true` is not misread as `#t` and then `rue`.
    #[regex(r"#\w+")]
    Boolean,

    #[regex("[+-]?[0-9]+", priority = 3)]
    Integer,

    #[regex(r#""[^"\\]*""#)]
    String,

    /// A name has no dot in it, so that `1.5` and `(a . b)` are refused and not misread.
    #[regex(r"[\w!$%&*/:<=>?^~+-]+")]
    Name,
}
