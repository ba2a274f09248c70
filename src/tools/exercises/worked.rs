//! Tells whether a text has the sentences of a worked answer. Code is not compared, since short
//! answers often agree by chance.

use super::exercise::texts_of;
use super::number::Number;

/// A shorter sentence could be anyone's.
const LEAST_WORDS: usize = 10;

pub fn is_quoted_in(number: Number, text: &str) -> bool {
    let (description, answer) = texts_of(number);
    let comments = answer.lines().map(|line| line.trim_start().strip_prefix(";; ").unwrap_or("."));
    let prose = comments.collect::<Vec<_>>().join(" ") + " ";
    let text = in_words(text);
    let mut sentences = prose.split(". ").map(in_words);
    sentences.any(|sentence| {
        let is_long = sentence.split_whitespace().count() >= LEAST_WORDS;
        is_long && text.contains(&sentence) && !in_words(description).contains(&sentence)
    })
}

/// Layout, capitals and punctuation make no difference.
fn in_words(text: &str) -> String {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(|word| word.to_lowercase() + " ").collect()
}
