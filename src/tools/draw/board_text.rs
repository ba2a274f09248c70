//! Chess boards in text.

use std::cmp::Ordering;

use super::board::{Board, Square};
use super::cut;
use crate::language::runtime::Screen;

impl Board {
    /// What to draw on a square: a queen, part of the line of attack, or nothing.
    fn mark(&self, square: Square, unicode: bool) -> char {
        let pick = |fancy: char, plain: char| if unicode { fancy } else { plain };
        let is_between = |(a, b): (Square, Square)| {
            let spans = |a: usize, here: usize, b: usize| {
                a.abs_diff(here) + here.abs_diff(b) == a.abs_diff(b)
            };
            let is_in_line =
                a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(square.0) == a.1.abs_diff(square.1);
            is_in_line && spans(a.0, square.0, b.0) && spans(a.1, square.1, b.1)
        };

        match self.attack {
            Some((a, b)) if square == a || square == b => pick('♛', 'X'),
            Some(_) if self.queens.contains(&square) => pick('♕', 'Q'),
            None if self.queens.contains(&square) => pick('♛', 'Q'),
            Some((a, b)) if is_between((a, b)) => match () {
                _ if a.0 == b.0 => pick('─', '-'),
                _ if a.1 == b.1 => pick('│', '|'),
                _ if (a.0 < b.0) == (a.1 < b.1) => pick('╲', '\\'),
                _ => pick('╱', '/'),
            },
            _ => pick('·', '.'),
        }
    }

    /// The line of attack goes on between the squares, so that even neighbours have one.
    fn gap_after(&self, (row, column): Square, unicode: bool) -> char {
        let Some((a, b)) = self.attack else { return ' ' };
        let (left, right) = if a.1 < b.1 { (a, b) } else { (b, a) };
        let (fancy, plain) = match left.0.cmp(&right.0) {
            _ if !(left.1..right.1).contains(&column) => return ' ',
            Ordering::Equal if row == left.0 => ('─', '-'),
            Ordering::Less if row + left.1 == left.0 + column => ('╲', '\\'),
            Ordering::Greater if row + column == left.0 + left.1 => ('╱', '/'),
            _ => return ' ',
        };
        if unicode { fancy } else { plain }
    }

    fn lines(&self, screen: Screen) -> Vec<String> {
        let shown = self.size.min(screen.width / 2);
        let cell =
            |square| [self.mark(square, screen.unicode), self.gap_after(square, screen.unicode)];
        let row = |row: usize| (1..=shown).flat_map(|column| cell((row, column))).collect();
        let note = (shown < self.size).then(|| {
            cut(&format!("(cut to {shown} of {} rows and columns)", self.size), screen.width)
        });
        (1..=shown)
            .map(row)
            .chain(note)
            .chain(self.caption.lines().map(|line| cut(line, screen.width)))
            .collect()
    }
}

/// Side by side, in as many rows as it takes.
pub fn shelves(boards: &[Board], note: Option<String>, screen: Screen) -> String {
    let drawn: Vec<Vec<String>> = boards.iter().map(|board| board.lines(screen)).collect();
    let pitch = drawn.iter().flatten().map(|line| line.chars().count()).max().unwrap_or(0) + 3;

    let shelf = |boards: &[Vec<String>]| -> String {
        let line = |y: usize| {
            boards
                .iter()
                .map(|lines| format!("{:pitch$}", lines.get(y).map_or("", String::as_str)))
                .collect::<String>()
        };
        (0..boards.iter().map(Vec::len).max().unwrap_or(0))
            .map(|y| line(y).trim_end().to_owned() + "\n")
            .collect()
    };

    let shelves: Vec<String> = drawn
        .chunks(((screen.width + 3) / pitch).max(1))
        .map(shelf)
        .chain(note.map(|note| note + "\n"))
        .collect();
    shelves.join("\n")
}
