//! Boxes, arrows and labels on a grid of character cells. One layout serves both the terminal
//! and SVG, so what does not overlap in one does not in the other.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Medium, svg};

/// A column and a line.
pub type Point = (usize, usize);

pub enum Shape {
    /// Opposite corners.
    Box(Point, Point),
    /// Straight runs, across or down, from point to point.
    Line(Vec<Point>),
    /// A line whose head touches whatever is at its last point.
    Arrow(Vec<Point>),
    Dot(Point),
    /// A dot in a circle: half of a procedure object.
    Circle(Point),
    /// The stroke across half a pair that means the empty list.
    Slash(Point),
    Label(Point, String),
}

const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 8;

/// The pixels in a cell.
const CELL: (f64, f64) = (9.0, 17.0);

fn heading(from: Point, to: Point) -> usize {
    match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (std::cmp::Ordering::Greater, _) => RIGHT,
        (std::cmp::Ordering::Less, _) => LEFT,
        (_, std::cmp::Ordering::Less) => UP,
        _ => DOWN,
    }
}

fn opposite(heading: usize) -> usize {
    (heading << 2 | heading >> 2) & 15
}

fn step((x, y): Point, heading: usize) -> Point {
    match heading {
        UP => (x, y - 1),
        DOWN => (x, y + 1),
        LEFT => (x - 1, y),
        _ => (x + 1, y),
    }
}

impl Shape {
    pub fn move_down(&mut self, lines: usize) {
        match self {
            Shape::Box(a, b) => [a, b].into_iter().for_each(|corner| corner.1 += lines),
            Shape::Line(points) | Shape::Arrow(points) => {
                points.iter_mut().for_each(|point| point.1 += lines)
            }
            Shape::Dot(at) | Shape::Circle(at) | Shape::Slash(at) | Shape::Label(at, _) => {
                at.1 += lines
            }
        }
    }

    fn points(&self) -> Vec<Point> {
        match self {
            &Shape::Box(a, b) => vec![a, (b.0, a.1), b, (a.0, b.1), a],
            Shape::Line(points) | Shape::Arrow(points) => points.clone(),
            Shape::Dot(at) | Shape::Slash(at) => vec![*at],
            Shape::Circle((x, y)) => vec![(x + 1, *y)],
            Shape::Label((x, y), text) => vec![(x + text.width().saturating_sub(1), *y)],
        }
    }
}

/// The shapes, and under them a note on what has been left out.
pub fn render(mut shapes: Vec<Shape>, note: Option<String>, medium: Medium) -> String {
    let extent = |shapes: &[Shape]| {
        shapes
            .iter()
            .flat_map(Shape::points)
            .fold((0, 0), |(w, h), (x, y)| (w.max(x + 1), h.max(y + 1)))
    };

    let too_wide = matches!(medium, Medium::Text(_)) && extent(&shapes).0 > medium.width();
    for note in note.into_iter().chain(too_wide.then(|| "(cut at the right)".into())) {
        shapes.push(Shape::Label((0, extent(&shapes).1), super::cut(&note, medium.width())));
    }
    match medium {
        Medium::Text(screen) => as_text(&shapes, extent(&shapes), medium.width(), screen.unicode),
        Medium::Svg => as_svg(&shapes, extent(&shapes)),
    }
}

fn as_text(shapes: &[Shape], (width, height): Point, room: usize, unicode: bool) -> String {
    let glyphs = |fancy: &str, plain: &str| {
        if unicode { fancy } else { plain }.chars().collect::<Vec<char>>()
    };
    let joints = glyphs(" │─└││┌├─┘─┴┐┤┬┼", " |-+||++-+-+++++");
    let heads = glyphs("▲▶▼◀", "^>v<");
    let marks = glyphs("●╱", "*/");
    // For each cell, the directions in which lines leave it, and anything written over them.
    let mut cells = vec![vec![(0, None::<String>); width + 1]; height];

    for shape in shapes {
        let mut points = shape.points();
        let mut write = |(x, y): Point, text: &str| cells[y][x].1 = Some(text.into());
        match shape {
            &Shape::Dot(at) => write(at, &marks[0].to_string()),
            &Shape::Slash(at) => write(at, &marks[1].to_string()),
            &Shape::Circle((x, y)) => ['(', marks[0], ')']
                .iter()
                .zip(x - 1..)
                .for_each(|(mark, x)| write((x, y), &mark.to_string())),
            &Shape::Label((x, y), ref text) => {
                (x..x + text.width()).for_each(|x| write((x, y), ""));
                let fits = text.chars().scan(x, |end, character| {
                    *end += character.width().unwrap_or(0);
                    (*end <= room).then_some(character)
                });
                write((x, y), &fits.collect::<String>());
            }
            Shape::Arrow(_) if let [.., before, last] = &mut points[..] => {
                let heading = heading(*before, *last);
                *last = step(*last, opposite(heading));
                write(*last, &heads[heading.trailing_zeros() as usize].to_string());
            }
            _ => {}
        }
        for run in points.windows(2) {
            let mut at = run[0];
            let heading = heading(run[0], run[1]);
            while at != run[1] {
                cells[at.1][at.0].0 |= heading;
                at = step(at, heading);
                cells[at.1][at.0].0 |= opposite(heading);
            }
        }
    }

    let line = |cells: Vec<(usize, Option<String>)>| {
        let line: String = cells
            .into_iter()
            .take(room)
            .map(|(lines, text)| text.unwrap_or(joints[lines].into()))
            .collect();
        line.trim_end().to_owned() + "\n"
    };
    cells.into_iter().map(line).collect()
}

fn as_svg(shapes: &[Shape], (width, height): Point) -> String {
    let centre = |(x, y): Point| ((x as f64 + 1.5) * CELL.0, (y as f64 + 1.0) * CELL.1);
    let dot =
        |(x, y): (f64, f64)| format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"3\" fill=\"black\"/>\n");
    let mut body = String::new();

    for shape in shapes {
        let points = shape.points();
        match shape {
            &Shape::Dot(at) => body += &dot(centre(at)),
            &Shape::Circle(at) => {
                let (x, y) = centre(at);
                body += &(format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>\n", 1.5 * CELL.0)
                    + &dot((x, y)));
            }
            &Shape::Slash((x, y)) => {
                let from = centre((x - 2, y + 1));
                let to = centre((x + 2, y - 1));
                body += &format!("<path d=\"M{},{} L{},{}\"/>\n", from.0, from.1, to.0, to.1);
            }
            Shape::Label(at, text) => {
                body += &svg::text(centre(*at).0 - CELL.0 / 2.0, centre(*at).1, text)
            }
            Shape::Box(..) | Shape::Line(_) | Shape::Arrow(_) => {
                let mut pixels: Vec<(f64, f64)> =
                    points.iter().map(|&point| centre(point)).collect();
                if let (Shape::Arrow(_), [.., before, last], Some(tip)) =
                    (shape, &points[..], pixels.last_mut())
                {
                    let heading = heading(*before, *last);
                    let is_text =
                        |other: &Shape| matches!(other, Shape::Label(at, _) if at == last);
                    // A box's edge runs through the middle of its cell, but text fills the cell.
                    if shapes.iter().any(is_text) {
                        *tip = if heading == DOWN {
                            (tip.0, tip.1 - 9.0)
                        } else {
                            (tip.0 - 7.0, tip.1)
                        };
                    }
                    let turn = 90 * heading.trailing_zeros();
                    body += &format!(
                        "<path d=\"M0,1 l-3.5,8 h7 z\" fill=\"black\" transform=\"translate({},{}) rotate({turn})\"/>\n",
                        tip.0, tip.1
                    );
                }
                let pixels: Vec<String> = pixels.iter().map(|(x, y)| format!("{x},{y}")).collect();
                body += &format!("<polyline points=\"{}\"/>\n", pixels.join(" "));
            }
        }
    }
    svg::document((width + 2) as f64 * CELL.0, (height + 1) as f64 * CELL.1, &body)
}
