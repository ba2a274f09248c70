//! Breaks a printed value into lines, keeping each sublist on one line if it can.

use unicode_width::UnicodeWidthStr;

use super::lexer::{Token, tokens};

pub fn fill(text: &str, width: usize) -> String {
    let mut filled = String::new();
    let mut column = 0;
    let mut indents = Vec::new();

    for (token, range) in tokens(text, 0) {
        let indent = indents.last().copied().unwrap_or(0).min(width / 2);
        if token == Token::Space
            && column + 1 + next_item(&text[range.end..], width).width() > width
        {
            filled += &format!("\n{}", " ".repeat(indent));
            column = indent;
            continue;
        }
        filled += &text[range.clone()];
        column += text[range].width();
        match token {
            Token::Open | Token::OpenVector => indents.push(column),
            Token::Close => drop(indents.pop()),
            _ => {}
        }
    }
    filled
}

/// Up to the first space that is not inside the item, or as much as shows that it cannot fit.
fn next_item(text: &str, width: usize) -> &str {
    let text = &text[..text.floor_char_boundary(4 * width + 4)];
    let mut depth = 0;
    let end = tokens(text, 0).find(|(token, _)| {
        depth += i32::from(matches!(token, Token::Open | Token::OpenVector))
            - i32::from(*token == Token::Close);
        *token == Token::Space && depth <= 0
    });
    &text[..end.map_or(text.len(), |(_, range)| range.start)]
}

/// Breaks prose at its spaces, but not inside a short expression.
pub fn wrap(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in unbreakable(text, width / 2) {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

/// The words of a text. Those between two parentheses are one, if that is at most `room` wide.
fn unbreakable(text: &str, room: usize) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_closed = |group: &String| group.matches('(').count() <= group.matches(')').count();
    let mut groups = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let longer = (at + 1..=words.len()).map(|end| words[at..end].join(" "));
        let group = longer.take_while(|group| group.width() <= room).find(is_closed);
        let group = group.unwrap_or(words[at].into());
        at += group.split(' ').count();
        groups.push(group);
    }
    groups
}
