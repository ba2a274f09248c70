//! The search for queens as a tree in SVG: a row for each column, and under each board that is
//! kept, the candidates that are made from it. Where that would be too wide, a refused candidate
//! is only a cross on the board that it was made from.

use super::board::Board;
use super::board_svg::{self, RED, SIDE};
use super::svg;
use crate::language::source::thousands;

pub struct Candidate {
    pub board: Board,
    pub is_kept: bool,
    /// The queens' rule would have given the other answer.
    pub differs: bool,
    /// How often `safe?` was asked about this board.
    pub times: usize,
}

const GREEN: &str = "#1a7f37";
const PURPLE: &str = "#8250df";
const AMBER: &str = "#e08a00";
/// These are the gaps between boards, between families of them, and between rows.
const GAP: f64 = 18.0;
const FAMILY_GAP: f64 = 60.0;
/// The height of the count under a board.
const LABEL: f64 = 60.0;
const ROW_GAP: f64 = 250.0;
const MARGIN: f64 = 60.0;
const HEADING: f64 = 150.0;

/// The picture is scaled to fit a slide. Its boards cannot be read if it was wider than `WIDEST`.
const SLIDE: (f64, f64) = (1920.0, 1080.0);
const WIDEST: f64 = 5000.0;

/// The candidates for one column, each with how far along the row it is.
type Row<'a> = Vec<(f64, &'a Candidate)>;

/// The queens that a candidate was made from.
fn parent(candidate: &Candidate) -> &[(usize, usize)] {
    candidate.board.queens.split_last().map_or(&[], |(_, earlier)| earlier)
}

/// The picture, or the reason why it cannot be drawn.
pub fn draw(candidates: &[Candidate], size: usize) -> Result<String, String> {
    let side = (size * SIDE) as f64;
    let width_of = |row: &Row| row.last().map_or(0.0, |(x, _)| x + side);
    let rows_of =
        |boards: &[_]| -> Vec<Row> { (1..=size).map(|column| row(boards, column, side)).collect() };

    let mut boards: Vec<&Candidate> = candidates.iter().collect();
    let mut crosses = Vec::new();
    if rows_of(&boards).iter().any(|row| width_of(row) > WIDEST) {
        (boards, crosses) = candidates.iter().partition(|it| it.is_kept || parent(it).is_empty());
    }
    let rows = rows_of(&boards);
    if let Some(at) = rows.iter().rposition(|row| width_of(row) > WIDEST) {
        return Err(format!(
            "this `safe?` keeps {} boards in column {}, which is too many to read in one picture; \
             try a smaller --size",
            thousands(rows[at].len() as u64),
            at + 1
        ));
    }

    let (legend, legend_width) = legend(candidates, !crosses.is_empty());
    let width = rows.iter().map(width_of).fold(legend_width, f64::max) + 2.0 * MARGIN;
    let height = HEADING + size as f64 * (side + ROW_GAP) - ROW_GAP + MARGIN + LABEL;
    let mut body = String::new();
    let mut above: Vec<(f64, &Candidate)> = Vec::new();
    for (level, row) in rows.iter().enumerate() {
        let y = HEADING + level as f64 * (side + ROW_GAP);
        let placed: Vec<_> =
            row.iter().map(|&(x, it)| (x + (width - width_of(row)) / 2.0, it)).collect();
        for &(x, candidate) in &placed {
            if let Some((from, parent)) =
                above.iter().find(|(_, it)| it.board.queens == parent(candidate))
            {
                let label = if parent.times > 1 { LABEL } else { 0.0 };
                body += &branch((from + side / 2.0, y - ROW_GAP + label), (x + side / 2.0, y));
            }
            body += &svg::moved(x, y, &(framed(candidate, side) + &refusals(candidate, &crosses)));
        }
        body += &repeats(&placed, y, side);
        above = placed;
    }

    let scale = (SLIDE.0 / width).min(SLIDE.1 / height).min(1.0);
    let body = format!("<g transform=\"scale({scale:.4})\">\n{body}{legend}</g>\n");
    Ok(svg::document((width * scale).round(), (height * scale).round(), &body))
}

/// A cross on each square of a board's next column where a queen was refused.
fn refusals(candidate: &Candidate, refused: &[&Candidate]) -> String {
    let cross = |refused: &&Candidate| {
        let &(row, column) = refused.board.queens.last()?;
        let (x, y) = ((column - 1) * SIDE + 8, (row - 1) * SIDE + 8);
        let colour = if refused.differs { AMBER } else { RED };
        Some(format!(
            "<path class=\"refused\" d=\"M{x},{y}l16,16m0,-16l-16,16\" stroke=\"{colour}\" stroke-width=\"5\"/>\n"
        ))
    };
    refused.iter().filter(|it| parent(it) == candidate.board.queens).filter_map(cross).collect()
}

fn row<'a>(candidates: &[&'a Candidate], column: usize, side: f64) -> Row<'a> {
    let mut here: Vec<&Candidate> =
        candidates.iter().copied().filter(|it| it.board.queens.len() == column).collect();
    here.sort_by_key(|candidate| &candidate.board.queens);

    let mut placed: Vec<(f64, &Candidate)> = Vec::new();
    for candidate in here {
        let after = |&(x, last): &(f64, &Candidate)| {
            x + side + if parent(last) == parent(candidate) { GAP } else { FAMILY_GAP }
        };
        placed.push((placed.last().map_or(0.0, after), candidate));
    }
    placed
}

/// Writes a count under each board that was made more than once.
fn repeats(row: &[(f64, &Candidate)], y: f64, side: f64) -> String {
    let badge = |&(x, candidate): &(f64, &Candidate)| {
        let label =
            svg::centred(x + side / 2.0, y + side + LABEL - 14.0, &format!("×{}", candidate.times));
        format!("<g class=\"repeated\" font-size=\"44\" font-weight=\"bold\">{label}</g>\n")
    };
    row.iter().filter(|(_, candidate)| candidate.times > 1).map(badge).collect()
}

fn branch((x, y): (f64, f64), (end_x, end_y): (f64, f64)) -> String {
    let middle = (y + end_y) / 2.0;
    format!(
        "<path d=\"M{x},{y}C{x},{middle} {end_x},{middle} {end_x},{end_y}\" stroke=\"#777\" stroke-width=\"3\"/>\n"
    )
}

fn framed(candidate: &Candidate, side: f64) -> String {
    let (colour, thickness) = match candidate.is_kept {
        _ if candidate.differs => (AMBER, 14),
        true => (GREEN, 14),
        false => ("#999", 2),
    };
    let frame = format!(
        "<rect width=\"{side}\" height=\"{side}\" stroke=\"{colour}\" stroke-width=\"{thickness}\"/>\n"
    );
    let opacity = if candidate.is_kept { 1.0 } else { 0.75 };
    // It lies on a pile of its copies, with one more for each doubling.
    let copy = |below: u32| {
        let offset = 3 * below;
        format!(
            "<rect x=\"{offset}\" y=\"-{offset}\" width=\"{side}\" height=\"{side}\" fill=\"white\" stroke=\"{PURPLE}\" stroke-width=\"2\"/>\n"
        )
    };
    let pile: String =
        (1..=candidate.times.next_power_of_two().ilog2().min(10)).rev().map(copy).collect();
    format!("{pile}{frame}<g opacity=\"{opacity}\">\n{}</g>\n", board_svg::board(&candidate.board))
}

/// The legend, and its width.
fn legend(candidates: &[Candidate], has_crosses: bool) -> (String, f64) {
    let asked: usize = candidates.iter().map(|candidate| candidate.times).sum();
    let again = format!(
        "made again: {} calls of safe? for {} boards",
        thousands(asked as u64),
        thousands(candidates.len() as u64)
    );
    let mut entries =
        vec![(GREEN, "kept"), (RED, if has_crosses { "× refused" } else { "line of attack" })];
    entries.extend((asked > candidates.len()).then_some((PURPLE, &*again)));
    entries.extend(
        candidates.iter().any(|it| it.differs).then_some((AMBER, "unlike the queens' rule")),
    );
    let mut x = MARGIN;
    let mut body = String::new();
    for (colour, words) in entries {
        body += &format!("<path d=\"M{x},60h50\" stroke=\"{colour}\" stroke-width=\"14\"/>\n");
        body += &format!("<g font-size=\"48\">{}</g>\n", svg::text(x + 80.0, 70.0, words));
        x += 160.0 + 29.0 * words.len() as f64;
    }
    (body, x - MARGIN)
}
