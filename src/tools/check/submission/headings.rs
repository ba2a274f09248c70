//! The comments with which a student divides a file, such as `;; Exercise 2.39`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::file_names::{EXERCISE, in_full, pattern};
use crate::language::read::{Token, tokens};
use crate::tools::exercises::Number;

#[derive(Clone)]
pub struct Heading {
    /// The byte at which its comment starts.
    pub at: usize,
    pub numbers: Vec<Number>,
}

/// What is on the line above a comment.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Nothing,
    Prose,
    Code,
}

pub fn headings(text: &str) -> Vec<Heading> {
    let mut found = Vec::new();
    let mut above = Above::Nothing;
    let mut is_after_code = false;
    for (token, range) in tokens(text, 0) {
        let piece = &text[range.clone()];
        match token {
            Token::Space => {
                is_after_code &= !piece.contains('\n');
                if piece.matches('\n').count() > 1 {
                    above = Above::Nothing;
                }
            }
            Token::Comment if is_after_code => {}
            Token::Comment => {
                let words = piece.trim_start_matches(|c: char| !c.is_alphanumeric());
                let line = words.lines().next().unwrap_or_default();
                found.extend(
                    numbers(line, above).map(|numbers| Heading { at: range.start, numbers }),
                );
                above = if words.is_empty() { Above::Nothing } else { Above::Prose };
            }
            _ => (above, is_after_code) = (Above::Code, true),
        }
    }
    found
}

fn numbers(line: &str, above: Above) -> Option<Vec<Number>> {
    static NUMBERED: LazyLock<Regex> = pattern!(
        r"(?i)^((?:solutions? (?:for|to) )?{EXERCISE}|sicp|[^ -~]+)?[\W_]*([1-5][._-]\d+(?:(?:[._,&~–-]|, | [&–-] | to | and )\d+)*)[a-f]?(.*)"
    );
    let parts = NUMBERED.captures(line)?;
    let numbers = in_full(&parts[2]);
    let has_word = parts.get(1).is_some();
    let says_more = parts[3].contains(char::is_alphanumeric);
    let is_heading = match above {
        // The book's own sentences are often quoted, and a line of them may start in this way.
        Above::Prose => has_word && !says_more && !line.starts_with('e'),
        // A bare number may be the value of the code above, or a section's.
        Above::Code => has_word,
        Above::Nothing => has_word || !(says_more && numbers.first()?.could_be_a_section()),
    };
    Some(numbers).filter(|numbers| is_heading && !numbers.is_empty())
}
