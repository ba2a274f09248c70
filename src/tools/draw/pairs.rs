//! Box-and-pointer diagrams (sections 2.2 and 3.3).
//!
//! Pairs sit on a grid: cdrs run to the right and cars hang below. A pointer to a pair that
//! is already drawn travels in lanes between the rows and columns, so it meets no box or label.

use unicode_width::UnicodeWidthStr;

use super::figure::{Point, Shape, render};
use super::{Medium, cut};
use crate::language::source::counted;

#[derive(Clone)]
pub enum Link {
    Empty,
    Atom(String),
    /// The number is its place in the list of pairs.
    Pair(usize),
    /// This stands in the place of a car. The cell is then no pair, but a name for its cdr.
    Name(String),
}

/// The diagram starts from the names, which come first, or else from the first pair.
pub struct Diagram {
    pub pairs: Vec<[Link; 2]>,
    /// Whether that is all that there is.
    pub is_complete: bool,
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

/// A pointer to a pair that was placed for another.
struct Detour {
    from: Point,
    to: Point,
    /// The lane below its row by which a car leaves. A cdr leaves to the right.
    departure: Option<usize>,
    /// The lane beside its column, unless it can go straight to the row below.
    side: Option<usize>,
    arrival: usize,
}

/// The grid in characters, once its lanes are known.
struct Page<'a> {
    grid: Grid<'a>,
    column_width: usize,
    /// The lanes above each row, each for the pointers that arrive at a pair, or leave for it.
    above: Vec<Vec<(usize, bool)>>,
    /// The lanes to the right of each column.
    beside: Vec<Vec<usize>>,
}

fn label(link: &Link) -> String {
    match link {
        Link::Atom(text) | Link::Name(text) => cut(text, LABEL_WIDTH),
        Link::Empty | Link::Pair(_) => "...".into(),
    }
}

/// Each half of a box is as wide as its label needs, if both have one.
fn width_needed([car, cdr]: &[Link; 2]) -> usize {
    match cdr {
        Link::Atom(_) => label(car).width().max(3) + label(cdr).width() + 4,
        _ => label(car).width() + 2,
    }
}

pub fn draw(diagram: &Diagram, medium: Medium) -> String {
    let (shapes, note) = shapes(diagram, medium);
    render(shapes, note, medium)
}

/// The shapes come with a note on what has been left out.
pub(super) fn shapes(
    Diagram { pairs, is_complete }: &Diagram,
    medium: Medium,
) -> (Vec<Shape>, Option<String>) {
    let column_width = pairs.iter().take(200).map(width_needed).fold(BOX_WIDTH, usize::max);
    let columns = ((medium.width() + 2) / (column_width + 4)).max(1);
    let mut grid = Grid {
        pairs,
        places: vec![None; pairs.len()],
        placed_by: vec![None; pairs.len()],
        floors: vec![0; columns],
        room: if let Medium::Svg = medium { 200 } else { 60 },
    };
    let names = pairs.iter().take_while(|[car, _]| matches!(car, Link::Name(_))).count();
    for start in 0..names.max(1) {
        if grid.room > 0 {
            grid.place(start, 0);
        }
    }

    let placed: Vec<(usize, Point)> =
        (0..pairs.len()).filter_map(|pair| Some((pair, grid.places[pair]?))).collect();
    let mut page = Page {
        grid,
        column_width,
        above: vec![Vec::new(); placed.len() + 1],
        beside: vec![Vec::new(); columns],
    };
    let halves = || placed.iter().flat_map(|&(pair, place)| [(pair, 0, place), (pair, 1, place)]);
    let detours: Vec<Detour> =
        halves().filter_map(|(pair, half, place)| page.detour(pair, half, place)).collect();

    let mut shapes: Vec<Shape> =
        halves().flat_map(|(pair, half, place)| page.half(pair, half, place)).collect();
    shapes.extend(detours.iter().map(|detour| page.arrow(detour)));
    let left_out = counted(pairs.len() - placed.len(), "more pair");
    let over = if *is_complete { "" } else { "over " };
    (shapes, (placed.len() < pairs.len()).then(|| format!("({over}{left_out} not shown)")))
}

impl Page<'_> {
    /// Finds lanes for the pointer in one half of a pair, if it needs any.
    fn detour(&mut self, pair: usize, half: usize, from: Point) -> Option<Detour> {
        let Link::Pair(target) = self.grid.pairs[pair][half] else { return None };
        let to = self.grid.places[target]
            .filter(|_| self.grid.placed_by[target] != Some((pair, half)))?;
        let is_just_below = to.1 == from.1 + 1;

        let arrival = lane(&mut self.above[to.1], (target, true));
        let departure =
            (half == 0).then(|| lane(&mut self.above[from.1 + 1], (target, is_just_below)));
        let side = (half == 1 || !is_just_below).then(|| lane(&mut self.beside[from.0], target));
        Some(Detour { from, to, departure, side, arrival })
    }

    fn top(&self, row: usize) -> usize {
        let gap = |lanes: &Vec<_>| lanes.len() + usize::from(!lanes.is_empty());
        self.above[..=row].iter().map(gap).sum::<usize>() + row * ROW_HEIGHT
    }

    fn corner(&self, (column, row): Point) -> Point {
        let left =
            self.beside[..column].iter().map(|lanes| self.column_width + 4 + lanes.len()).sum();
        (left, self.top(row))
    }

    /// A car or a cdr, and what hangs from it. The car brings the box.
    fn half(&self, pair: usize, half: usize, place: Point) -> Vec<Shape> {
        let (x, y) = self.corner(place);
        let dot = (x + 2 + 4 * half, y + 1);
        let link = &self.grid.pairs[pair][half];
        let mut shapes = match link {
            Link::Name(_) if label(link).width() > 5 => {
                return vec![Shape::Label((x, y), label(link))];
            }
            Link::Name(_) => {
                return vec![Shape::Label((x + 5 - label(link).width(), y + 1), label(link))];
            }
            Link::Empty => vec![Shape::Slash(dot)],
            _ => vec![Shape::Dot(dot)],
        };
        if half == 0 {
            shapes.extend([
                Shape::Box((x, y), (x + 8, y + 2)),
                Shape::Line(vec![(x + 4, y), (x + 4, y + 2)]),
            ]);
        }

        match *link {
            Link::Empty => {}
            Link::Pair(target) if let Some(end) = self.grid.places[target] => {
                let (end_x, end_y) = self.corner(end);
                let tip = if half == 0 { (dot.0, end_y) } else { (end_x, dot.1) };
                let is_straight = self.grid.placed_by[target] == Some((pair, half));
                shapes.extend(is_straight.then(|| Shape::Arrow(vec![dot, tip])));
            }
            Link::Pair(_) if half == 1 => {
                let tip = (x + 10, dot.1);
                shapes.extend([Shape::Arrow(vec![dot, tip]), Shape::Label(tip, "..".into())]);
            }
            // A cdr's label goes beyond its box if the car's label is in the way.
            _ => {
                let clear = x + 3 + label(&self.grid.pairs[pair][0]).width().max(3);
                let column = if half == 0 || clear == dot.0 { dot.0 } else { clear.max(x + 9) };
                let mut path = vec![dot, (column, dot.1), (column, y + 4)];
                path.dedup();
                shapes.extend([Shape::Arrow(path), Shape::Label((column, y + 4), label(link))]);
            }
        }
        shapes
    }

    fn arrow(&self, detour: &Detour) -> Shape {
        let (x, y) = self.corner(detour.from);
        let (end_x, end_y) = self.corner(detour.to);
        let lane_y = |row: usize, lane: usize| self.top(row) - 2 - lane;
        let arrival_y = lane_y(detour.to.1, detour.arrival);

        let mut path = match detour.departure {
            Some(lane) => vec![(x + 2, y + 1), (x + 2, lane_y(detour.from.1 + 1, lane))],
            None => vec![(x + 6, y + 1)],
        };
        if let Some(lane) = detour.side {
            let lane_x = x + self.column_width + 1 + lane;
            path.extend([(lane_x, path[path.len() - 1].1), (lane_x, arrival_y)]);
        }
        path.extend([(end_x + 6, arrival_y), (end_x + 6, end_y)]);
        Shape::Arrow(path)
    }
}

/// Something with no pairs in it.
pub fn draw_atom(text: &str, medium: Medium) -> String {
    render(vec![Shape::Label((0, 0), cut(text, medium.width()))], None, medium)
}
