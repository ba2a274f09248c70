//! A chess board with queens on it. Row 1 is at the top and column 1 at the left.

use crate::language::source::counted;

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

/// The boards in words.
pub fn describe(boards: &[Board]) -> String {
    let Some(first) = boards.first() else { return "No boards".into() };
    let square = |(row, column): Square| format!("row {row}, column {column}");
    let queens: Vec<String> = first.queens.iter().copied().map(square).collect();
    let attack = first.attack.map_or(String::new(), |(a, b)| {
        format!(" The queen at {} attacks the one at {}.", square(a), square(b))
    });
    let which = match boards.len() {
        1 => "A board".into(),
        count => format!("{}. The first is a board", counted(count, "board")),
    };
    match queens.is_empty() {
        true => format!("{which} of size {}, with no queens.", first.size),
        false => {
            format!("{which} of size {}, with queens at {}.{attack}", first.size, queens.join("; "))
        }
    }
}

/// Two queens that attack each other, the later as early as possible.
pub fn attack(queens: &[Square]) -> Option<(Square, Square)> {
    let attacks =
        |a: Square, b: Square| a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1);
    queens.iter().enumerate().find_map(|(index, &later)| {
        queens[..index]
            .iter()
            .rev()
            .find(|&&earlier| attacks(earlier, later))
            .map(|&earlier| (earlier, later))
    })
}

pub fn line_name((a, b): (Square, Square)) -> &'static str {
    match () {
        _ if a.0 == b.0 => "row",
        _ if a.1 == b.1 => "column",
        _ => "diagonal",
    }
}
