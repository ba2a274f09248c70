//! The search for queens as a tree in SVG: a row for each column, and under each board that is
//! kept, the candidates that are made from it.

use super::board::Board;
use super::board_svg::{self, RED, SIDE};
use super::svg;
use crate::source::thousands;

pub struct Candidate {
    pub board: Board,
    pub is_kept: bool,
    pub is_mistake: bool,
    /// How often `safe?` was asked about this board.
    pub times: usize,
}

const GREEN: &str = "#1a7f37";
const PURPLE: &str = "#8250df";
const AMBER: &str = "#e08a00";
/// Between boards, between families of them, and between rows.
const GAP: f64 = 18.0;
const FAMILY_GAP: f64 = 60.0;
/// The height of the count under a board.
const LABEL: f64 = 60.0;
const ROW_GAP: f64 = 250.0;
const MARGIN: f64 = 60.0;
const HEADING: f64 = 150.0;

/// The queens that a candidate was made from.
fn parent(candidate: &Candidate) -> &[(usize, usize)] {
    candidate.board.queens.split_last().map_or(&[], |(_, earlier)| earlier)
}

pub fn draw(candidates: &[Candidate], size: usize) -> String {
    let side = (size * SIDE) as f64;
    let rows: Vec<Vec<(f64, &Candidate)>> =
        (1..=size).map(|column| row(candidates, column, side)).collect();
    let width_of = |row: &[(f64, &Candidate)]| row.last().map_or(0.0, |(x, _)| x + side);
    let width = rows.iter().map(|row| width_of(row)).fold(1700.0, f64::max) + 2.0 * MARGIN;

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
            body += &svg::moved(x, y, &framed(candidate, side));
        }
        body += &repeats(&placed, y, side);
        above = placed;
    }

    body += &legend(candidates);
    svg::document(width, HEADING + size as f64 * (side + ROW_GAP) - ROW_GAP + MARGIN, &body)
}

/// The candidates for one column, with how far along the row it is.
fn row(candidates: &[Candidate], column: usize, side: f64) -> Vec<(f64, &Candidate)> {
    let mut here: Vec<&Candidate> =
        candidates.iter().filter(|it| it.board.queens.len() == column).collect();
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

/// Under each board that was made more than once, how often.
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
        _ if candidate.is_mistake => (AMBER, 14),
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

fn legend(candidates: &[Candidate]) -> String {
    let asked: usize = candidates.iter().map(|candidate| candidate.times).sum();
    let again = format!(
        "made again: {} calls of safe? for {} boards",
        thousands(asked as u64),
        thousands(candidates.len() as u64)
    );
    let mut entries = vec![(GREEN, "kept"), (RED, "line of attack")];
    entries.extend((asked > candidates.len()).then_some((PURPLE, &*again)));
    entries.extend(candidates.iter().any(|it| it.is_mistake).then_some((AMBER, "safe? is wrong")));
    let mut x = MARGIN;
    let mut body = String::new();
    for (colour, words) in entries {
        body += &format!("<path d=\"M{x},60h50\" stroke=\"{colour}\" stroke-width=\"14\"/>\n");
        body += &format!("<g font-size=\"48\">{}</g>\n", svg::text(x + 80.0, 70.0, words));
        x += 160.0 + 29.0 * words.len() as f64;
    }
    body
}
