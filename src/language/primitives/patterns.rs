//! Racket's regular expressions, as far as telling whether one matches.

use regex_lite::RegexBuilder;

use super::{string, truth};
use crate::language::heap::{Heap, Value};
use crate::language::runtime::{Fault, Primitive as P, Result};

#[rustfmt::skip]
pub static PRIMITIVES: &[P] = &[
    P::heap("%matches?", "pattern perl? text", "", matches),
];

/// A compiled pattern may take this many bytes.
const MAX_SIZE: usize = 1 << 16;

fn matches(heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
    let (pattern, text) = (string(heap, arguments[0])?, string(heap, arguments[2])?);
    let pattern = translated(&pattern, arguments[1].is_true());
    let compiled =
        RegexBuilder::new(&pattern).dot_matches_new_line(true).size_limit(MAX_SIZE).build();
    let compiled =
        compiled.map_err(|why| Fault::complaint(format!("cannot use its pattern: {why}")))?;
    heap.meter.charge(pattern.len().saturating_mul(text.len() + 20))?;
    truth(compiled.is_match(&text))
}

/// In `#rx`, braces stand for themselves, and so does whatever follows a backslash.
fn translated(pattern: &str, is_perls: bool) -> String {
    let mut characters = pattern.chars();
    let mut translated = String::new();
    while let Some(character) = characters.next() {
        let literal = match character {
            '\\' => match characters.next() {
                Some(class) if is_perls && class.is_ascii_alphanumeric() => {
                    translated.extend(['\\', class]);
                    continue;
                }
                escaped => escaped.unwrap_or('\0'),
            },
            '{' | '}' if !is_perls => character,
            _ => {
                translated.push(character);
                continue;
            }
        };
        translated += &regex_lite::escape(&literal.to_string());
    }
    translated
}
