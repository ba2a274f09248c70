//! Syntax back to text, on one line.

use std::fmt::{Display, Formatter, Result};

use super::{CHARACTER_NAMES, Datum, Syntax, Token, tokens};
use crate::language::number::{FloatStyle, Number};
use crate::language::source::deeper;

const ABBREVIATIONS: [(&str, &str); 4] =
    [("quote", "'"), ("quasiquote", "`"), ("unquote", ","), ("unquote-splicing", ",@")];

impl Display for Syntax {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        deeper(|| match &self.datum {
            Datum::Boolean(truth) => out.write_str(if *truth { "#t" } else { "#f" }),
            Datum::Number(number) => out.write_str(&number.to_text(10, FloatStyle::Book)),
            Datum::Char(character) => match CHARACTER_NAMES.iter().find(|it| it.1 == *character) {
                Some((name, _)) => write!(out, "#\\{name}"),
                None => write!(out, "#\\{character}"),
            },
            Datum::String(text) => out.write_str(&quoted(text, '"')),
            Datum::Name(name) => out.write_str(&written_name(&name.symbol.text())),
            Datum::Embedded(_) => out.write_str("#[object]"),
            Datum::Vector(items) => write_items(out, "#(", items, None),
            Datum::List(_) | Datum::Dotted(_) => match self.split_tail() {
                ([head, datum], None)
                    if let Some((_, mark)) = ABBREVIATIONS.iter().find(|it| head.is(it.0)) =>
                {
                    write!(out, "{mark}{datum}")
                }
                (items, tail) => write_items(out, "(", items, tail),
            },
        })
    }
}

fn write_items(
    out: &mut Formatter<'_>,
    opener: &str,
    items: &[Syntax],
    tail: Option<&Syntax>,
) -> Result {
    out.write_str(opener)?;
    for (index, item) in items.iter().enumerate() {
        write!(out, "{}{item}", if index == 0 { "" } else { " " })?;
    }
    match tail {
        Some(tail) => write!(out, " . {tail})"),
        None => out.write_str(")"),
    }
}

/// A name, in bars if it would not read back without them.
pub fn written_name(name: &str) -> String {
    if reads_as_name(name) { name.into() } else { quoted(name, '|') }
}

fn reads_as_name(name: &str) -> bool {
    let is_one_atom = tokens(name, 0).next() == Some((Token::Atom, 0..name.len()));
    let is_typeset =
        name.contains(|c: char| !c.is_ascii() && !c.is_alphabetic() || ('ﬀ'..='ﬄ').contains(&c));
    is_one_atom
        && !is_typeset
        && name != "."
        && !name.starts_with('#')
        && Number::parse(name, 10).is_none()
}

pub fn quoted(text: &str, quote: char) -> String {
    let mut quoted = String::from(quote);
    for character in text.chars() {
        match character {
            '\n' => quoted += "\\n",
            '\t' => quoted += "\\t",
            '\r' => quoted += "\\r",
            '\\' => quoted += "\\\\",
            '"' if quote == '"' => quoted += "\\\"",
            _ if character == quote || is_written_as_a_code(character) => {
                quoted += &format!("\\x{:x};", u32::from(character))
            }
            _ => quoted.push(character),
        }
    }
    quoted.push(quote);
    quoted
}

/// The parser refuses the replacement character, which is what is left of bytes that are no UTF-8.
pub fn is_written_as_a_code(character: char) -> bool {
    character.is_control() || character == char::REPLACEMENT_CHARACTER
}
