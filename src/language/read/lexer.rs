//! Text to tokens. Every character belongs to some token, so lexing never fails.
//!
//! The typeset quotes and spaces that come with code pasted from the book count as plain ones.

use std::ops::Range;

use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(subpattern constituent = r#"[^\s\x{200b}\x{feff}()\[\]{}（）";'`,“”‘’]"#)]
pub enum Token {
    #[regex(r"[\s\x{200b}\x{feff}]+")]
    Space,
    #[regex(r";[^\n]*", allow_greedy = true)]
    #[regex(r"#![ /][^\n]*", script_header, allow_greedy = true)]
    #[token("#|", block_comment)]
    Comment,
    #[token("#;")]
    DatumComment,
    #[regex(r"[(\[{（]")]
    Open,
    #[token("#(")]
    OpenVector,
    #[regex(r"[)\]}）]")]
    Close,
    #[regex(r"['‘’`,]|,@")]
    Quote,
    #[regex(r#"["“”]"#, string)]
    String,
    #[regex(r"#\\(?s:.)(?&constituent)*", priority = 5)]
    Char,
    /// A number, a name, a boolean or the dot: the parser tells which.
    #[regex(r"[^\s\x{200b}\x{feff}()\[\]{}（）\x22;'`,“”‘’#|](?&constituent)*")]
    #[regex(r"#([^\s\x{200b}\x{feff}()\[\]{}（）\x22;'`,“”‘’|](?&constituent)*)?", priority = 1)]
    Atom,
    #[regex(r"\|[^|\n]*\|", allow_greedy = true)]
    BarredName,
    /// A string, a block comment or a `|` that nothing ends.
    Unclosed,
}

pub const CHARACTER_NAMES: [(&str, char); 12] = [
    ("space", ' '),
    ("newline", '\n'),
    ("tab", '\t'),
    ("return", '\r'),
    ("null", '\0'),
    ("alarm", '\x07'),
    ("backspace", '\x08'),
    ("delete", '\x7f'),
    ("altmode", '\x1b'),
    ("escape", '\x1b'),
    ("linefeed", '\n'),
    ("nul", '\0'),
];

/// The tokens of `text` from byte `start` on.
pub fn tokens(text: &str, start: usize) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut lexer = Token::lexer(text);
    lexer.bump(start);
    lexer.spanned().map(|(token, range)| (token.unwrap_or(Token::Unclosed), range))
}

fn block_comment(lexer: &mut Lexer<Token>) -> bool {
    let rest = lexer.remainder().as_bytes();
    let mut depth = 1;
    let mut at = 0;
    while depth > 0 && at < rest.len() {
        match &rest[at..] {
            [b'|', b'#', ..] => (depth, at) = (depth - 1, at + 2),
            [b'#', b'|', ..] => (depth, at) = (depth + 1, at + 2),
            _ => at += 1,
        }
    }
    lexer.bump(at);
    depth == 0
}

/// A `#!` line. In Guile's scripts it goes on to a line that starts with `!#`.
fn script_header(lexer: &mut Lexer<Token>) {
    let rest = lexer.remainder();
    let lines = || rest.split_inclusive('\n').take(8);
    let count = lines().position(|line| line.starts_with("!#")).map_or(0, |last| last + 1);
    lexer.bump(lines().take(count).map(str::len).sum());
}

/// Curly quotes end only a string that one of them began: inside `"..."` they are text.
fn string(lexer: &mut Lexer<Token>) -> bool {
    let curly = lexer.slice() != "\"";
    let mut characters = lexer.remainder().char_indices();
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '"' || (curly && matches!(character, '“' | '”')) {
            lexer.bump(at + character.len_utf8());
            return true;
        }
    }
    lexer.bump(lexer.remainder().len());
    false
}

/// A text without its spaces and comments.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = tokens(text, 0).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment));
    code.map(|(_, range)| &text[range])
}
