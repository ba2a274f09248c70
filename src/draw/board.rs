//! Chess boards, side by side. Row 1 is at the top and column 1 at the left.

use super::{Medium, Screen, cut, svg};
use crate::source::counted;

/// A row and a column, from 1.
pub type Square = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub size: usize,
    pub queens: Vec<Square>,
    /// Two queens, to be drawn with the line between them.
    pub attack: Option<(Square, Square)>,
    pub caption: String,
}

const MAX_BOARDS: usize = 100;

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

    fn lines(&self, screen: Screen) -> Vec<String> {
        let is_joined = |(row, column): Square| {
            self.attack.is_some_and(|(a, b)| {
                a.0 == row && b.0 == row && (a.1.min(b.1)..a.1.max(b.1)).contains(&column)
            })
        };

        let shown = self.size.min(screen.width / 2);
        let row = |row: usize| {
            let gap = |column: usize| {
                if !is_joined((row, column)) {
                    ' '
                } else if screen.unicode {
                    '─'
                } else {
                    '-'
                }
            };
            (1..=shown)
                .flat_map(|column| [self.mark((row, column), screen.unicode), gap(column)])
                .collect()
        };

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

pub fn draw(boards: &[Board], medium: Medium) -> String {
    let (shown, rest) = boards.split_at(boards.len().min(MAX_BOARDS));
    let note =
        (!rest.is_empty()).then(|| format!("({} not shown)", counted(rest.len(), "more board")));
    let Medium::Text(screen) = medium else { return as_svg(shown, note) };
    let drawn: Vec<Vec<String>> = shown.iter().map(|board| board.lines(screen)).collect();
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

fn as_svg(boards: &[Board], note: Option<String>) -> String {
    const SIDE: usize = 32;
    const CROWN: &str = "M7,25 L4,10 L10,18 L12,7 L16,17 L20,7 L22,18 L28,10 L25,25 z M7,28 h18";
    let pitch = (boards.iter().map(|board| board.size).max().unwrap_or(0) + 1) * SIDE;
    let across = (1200 / pitch).clamp(1, boards.len().max(1));
    let mut body = String::new();

    for (index, board) in boards.iter().enumerate() {
        let corner = |(row, column): Square| {
            (
                index % across * pitch + column * SIDE - SIDE / 2,
                index / across * pitch + row * SIDE - SIDE / 2,
            )
        };
        let (x, y) = corner((1, 1));
        let side = board.size * SIDE;
        let squares =
            (1..=board.size).flat_map(|row| (1..=board.size).map(move |column| (row, column)));
        let dark: String = squares
            .filter(|(row, column)| (row + column) % 2 == 1)
            .map(corner)
            .map(|(x, y)| format!("M{x},{y}h{SIDE}v{SIDE}h-{SIDE}z"))
            .collect();
        body += &format!(
            "<path d=\"{dark}\" fill=\"#d9c7a3\" stroke=\"none\"/>\n<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\"/>\n"
        );
        for (x, y) in board.queens.iter().copied().map(corner) {
            body += &format!(
                "<path d=\"{CROWN}\" fill=\"black\" stroke-linejoin=\"round\" transform=\"translate({x},{y})\"/>\n"
            );
        }
    }

    let height = (boards.len().div_ceil(across) * pitch) as f64;
    body += &note.as_ref().map_or(String::new(), |note| svg::text(16.0, height, note));
    svg::document((across * pitch) as f64, height + if note.is_some() { 20.0 } else { 0.0 }, &body)
}
