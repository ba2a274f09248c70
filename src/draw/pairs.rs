//! Box-and-pointer diagrams (sections 2.2 and 3.3).
//!
//! Pairs sit on a grid: cdrs run to the right and cars hang below. A pointer to a pair that
//! is already drawn travels in lanes between the rows and columns, so it meets no box or label.

use unicode_width::UnicodeWidthStr;

use super::figure::{Point, Shape, render};
use super::{Medium, cut};

#[derive(Clone)]
pub enum Link {
    Empty,
    Atom(String),
    /// By its place in the list of pairs.
    Pair(usize),
}

const BOX_WIDTH: usize = 9;
/// A box, an arrow and a label.
const ROW_HEIGHT: usize = 5;
const LABEL_WIDTH: usize = 20;

struct Grid<'a> {
    pairs: &'a [[Link; 2]],
    places: Vec<Option<Point>>,
    /// The pointer, as a pair and 0 or 1, that each pair was placed for.
    placed_by: Vec<Option<(usize, usize)>>,
    /// The first free row in each column.
    floors: Vec<usize>,
    room: usize,
}

impl Grid<'_> {
    fn unplaced(&self, link: &Link) -> Option<usize> {
        if let Link::Pair(pair) = *link
            && self.places[pair].is_none()
            && self.room > 0
        {
            Some(pair)
        } else {
            None
        }
    }

    /// Places a chain of cdrs, and then its cars from right to left, each beneath the last.
    fn place(&mut self, first: usize, column: usize) {
        let mut chain = Vec::new();
        let mut next = Some(first);
        while let Some(pair) = next.filter(|_| column + chain.len() < self.floors.len()) {
            self.places[pair] = Some((column + chain.len(), 0));
            self.placed_by[pair] =
                chain.last().map(|&previous| (previous, 1)).or(self.placed_by[pair]);
            self.room -= 1;
            chain.push(pair);
            next = self.unplaced(&self.pairs[pair][1]);
        }

        let floors = &mut self.floors[column..column + chain.len()];
        let row = floors.iter().copied().max().unwrap_or(0);
        floors.fill(row + 1);
        chain
            .iter()
            .enumerate()
            .for_each(|(offset, &pair)| self.places[pair] = Some((column + offset, row)));

        for (offset, &pair) in chain.iter().enumerate().rev() {
            if let Some(car) = self.unplaced(&self.pairs[pair][0]) {
                self.placed_by[car] = Some((pair, 0));
                self.place(car, column + offset);
            }
        }
    }
}

/// The number of a lane in one gap; `user` has it to itself.
fn lane<T: PartialEq>(gap: &mut Vec<T>, user: T) -> usize {
    gap.iter().position(|other| *other == user).unwrap_or_else(|| {
        gap.push(user);
        gap.len() - 1
    })
}

/// Draws `pairs[0]` and what it leads to. `is_complete` says whether `pairs` is all there is.
pub fn draw(pairs: &[[Link; 2]], is_complete: bool, medium: Medium) -> String {
    let label = |link: &Link| {
        if let Link::Atom(text) = link { cut(text, LABEL_WIDTH) } else { "...".into() }
    };
    let width_of = |link: &Link| if let Link::Atom(_) = link { label(link).width() } else { 3 };
    // Each half of a box is as wide as its label needs, if both have one.
    let needs = |[car, cdr]: &[Link; 2]| {
        if let Link::Atom(_) = cdr {
            width_of(car).max(3) + width_of(cdr) + 4
        } else {
            width_of(car) + 2
        }
    };
    let column_width = pairs.iter().take(200).map(needs).fold(BOX_WIDTH, usize::max);
    let columns = ((medium.width() + 2) / (column_width + 4)).max(1);
    let room = if let Medium::Svg = medium { 200 } else { 60 };
    let mut grid = Grid {
        pairs,
        places: vec![None; pairs.len()],
        placed_by: vec![None; pairs.len()],
        floors: vec![0; columns],
        room,
    };
    grid.place(0, 0);
    let placed: Vec<(usize, Point)> = grid
        .places
        .iter()
        .enumerate()
        .filter_map(|(pair, place)| Some((pair, (*place)?)))
        .collect();

    // Lanes above each row, and to the right of each column.
    let (mut above, mut beside) = (vec![Vec::new(); placed.len() + 1], vec![Vec::new(); columns]);
    let mut detours = Vec::new();
    for &(pair, (column, row)) in &placed {
        for (half, link) in pairs[pair].iter().enumerate() {
            if let Link::Pair(target) = *link
                && let Some(end) =
                    grid.places[target].filter(|_| grid.placed_by[target] != Some((pair, half)))
            {
                let arrival = lane(&mut above[end.1], (target, "arrives"));
                let departure = (half == 0).then(|| {
                    lane(
                        &mut above[row + 1],
                        (target, if end.1 == row + 1 { "arrives" } else { "leaves" }),
                    )
                });
                let is_direct = half == 0 && end.1 == row + 1;
                let side = (!is_direct).then(|| lane(&mut beside[column], target));
                detours.push(((column, row), departure, side, arrival, end));
            }
        }
    }
    let left = |column: usize| {
        beside[..column].iter().map(|lanes| column_width + 4 + lanes.len()).sum::<usize>()
    };
    let gap = |lanes: &Vec<(usize, &str)>| lanes.len() + usize::from(!lanes.is_empty());
    let top = |row: usize| above[..=row].iter().map(gap).sum::<usize>() + row * ROW_HEIGHT;
    let corner = |(column, row): Point| (left(column), top(row));
    let lane_y = |row: usize, lane: usize| top(row) - 2 - lane;

    let mut shapes = Vec::new();
    for &(pair, place) in &placed {
        let (x, y) = corner(place);
        shapes.extend([
            Shape::Box((x, y), (x + 8, y + 2)),
            Shape::Line(vec![(x + 4, y), (x + 4, y + 2)]),
        ]);
        for (half, link) in pairs[pair].iter().enumerate() {
            let dot = (x + 2 + 4 * half, y + 1);
            shapes.push(if let Link::Empty = link { Shape::Slash(dot) } else { Shape::Dot(dot) });
            match *link {
                Link::Empty => {}
                Link::Pair(target) if let Some(end) = grid.places[target] => {
                    let (end_x, end_y) = corner(end);
                    if grid.placed_by[target] == Some((pair, half)) {
                        shapes.push(Shape::Arrow(vec![
                            dot,
                            if half == 0 { (dot.0, end_y) } else { (end_x, dot.1) },
                        ]));
                    }
                }
                Link::Pair(_) if half == 1 => shapes.extend([
                    Shape::Arrow(vec![dot, (x + 10, dot.1)]),
                    Shape::Label((x + 10, dot.1), "..".into()),
                ]),
                _ => {
                    let at = (
                        if half == 0 { dot.0 } else { x + 3 + width_of(&pairs[pair][0]).max(3) },
                        y + 4,
                    );
                    let path = if at.0 == dot.0 {
                        vec![dot, at]
                    } else {
                        vec![dot, (at.0.max(x + 9), dot.1), (at.0.max(x + 9), at.1)]
                    };
                    let at = path[path.len() - 1];
                    shapes.extend([Shape::Arrow(path), Shape::Label(at, label(link))]);
                }
            }
        }
    }
    for (start, departure, side, arrival, end) in detours {
        let (x, y) = corner(start);
        let (end_x, end_y) = corner(end);
        let mut path = departure.map_or(vec![(x + 6, y + 1)], |lane| {
            vec![(x + 2, y + 1), (x + 2, lane_y(start.1 + 1, lane))]
        });
        if let Some(lane) = side {
            let lane_x = x + column_width + 1 + lane;
            path.extend([(lane_x, path[path.len() - 1].1), (lane_x, lane_y(end.1, arrival))]);
        }
        path.extend([(end_x + 6, lane_y(end.1, arrival)), (end_x + 6, end_y)]);
        shapes.push(Shape::Arrow(path));
    }
    let left_out = crate::source::counted(pairs.len() - placed.len(), "more pair");
    let note = (placed.len() < pairs.len())
        .then(|| format!("({}{left_out} not shown)", if is_complete { "" } else { "over " }));
    render(shapes, note, medium)
}

/// Something with no pairs in it.
pub fn draw_atom(text: &str, medium: Medium) -> String {
    render(vec![Shape::Label((0, 0), cut(text, medium.width()))], None, medium)
}
