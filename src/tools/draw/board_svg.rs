//! Chess boards in SVG.

use super::board::{Board, Square};
use super::svg;

/// A square's side is this many pixels.
pub const SIDE: usize = 32;
const CROWN: &str = "M7,25 L4,10 L10,18 L12,7 L16,17 L20,7 L22,18 L28,10 L25,25 z M7,28 h18";
pub const RED: &str = "#d1242f";

fn corner((row, column): Square) -> (usize, usize) {
    ((column - 1) * SIDE, (row - 1) * SIDE)
}

/// One board, with its top left corner at the origin.
pub fn board(board: &Board) -> String {
    let lines = || 1..=board.size;
    let squares = lines().flat_map(|row| lines().map(move |column| (row, column)));
    let dark: String = squares
        .filter(|(row, column)| (row + column) % 2 == 1)
        .map(corner)
        .map(|(x, y)| format!("M{x},{y}h{SIDE}v{SIDE}h-{SIDE}z"))
        .collect();
    let side = board.size * SIDE;
    let mut body = format!(
        "<rect width=\"{side}\" height=\"{side}\" fill=\"white\"/>\n<path d=\"{dark}\" fill=\"#d9c7a3\" stroke=\"none\"/>\n"
    );

    for (x, y) in board.queens.iter().copied().map(corner) {
        body += &format!(
            "<path class=\"queen\" d=\"{CROWN}\" fill=\"black\" stroke-linejoin=\"round\" transform=\"translate({x},{y})\"/>\n"
        );
    }
    if let Some((a, b)) = board.attack {
        let [(x, y), (end_x, end_y)] =
            [a, b].map(corner).map(|(x, y)| (x + SIDE / 2, y + SIDE / 2));
        body += &format!(
            "<path class=\"attack\" d=\"M{x},{y}L{end_x},{end_y}\" stroke=\"{RED}\" stroke-width=\"6\"/>\n"
        );
    }
    body
}

/// The numbers of the rows to the left of a board, and those of the columns above it.
fn coordinates(size: usize) -> String {
    let label = |line: usize| {
        let middle = (line * SIDE - SIDE / 2) as f64;
        svg::centred(-12.0, middle, &line.to_string())
            + &svg::centred(middle, -11.0, &line.to_string())
    };
    (1..=size).map(label).collect()
}

/// Side by side, in as many rows as it takes.
pub fn shelves(boards: &[Board], note: Option<String>) -> String {
    let note = note.or(boards.is_empty().then(|| "(no boards)".into()));
    let pitch = (boards.iter().map(|board| board.size).max().unwrap_or(0) + 1) * SIDE + SIDE / 2;
    let across = (1200 / pitch).clamp(1, boards.len().max(1));

    let mut body = String::new();
    for (index, one) in boards.iter().enumerate() {
        let corner = [index % across, index / across].map(|place| (place * pitch + SIDE) as f64);
        body += &svg::moved(corner[0], corner[1], &(board(one) + &coordinates(one.size)));
    }

    let mut width = (across * pitch) as f64;
    let mut height = (boards.len().div_ceil(across) * pitch) as f64;
    if let Some(note) = note {
        body += &svg::text(16.0, height + 16.0, &note);
        width = width.max(32.0 + 9.0 * note.len() as f64);
        height += 32.0;
    }
    svg::document(width, height, &body)
}
