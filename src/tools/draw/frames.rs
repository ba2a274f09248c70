//! Environment diagrams (section 3.2).
//!
//! Each frame is followed, one step in, by the procedures and frames whose environment it is;
//! their pointers run up the left. Pointers from variables to procedures run down the right.
//! A terminal has one such column. On a page, the global frame spans several, as in the book.

use unicode_width::UnicodeWidthStr;

use super::figure::{Point, Shape, render};
use super::{Medium, cut, pairs};
use crate::language::source::counted;

pub struct Frame {
    pub title: String,
    pub parent: Option<usize>,
    pub bindings: Vec<(String, Bound)>,
}

pub enum Bound {
    Text(String),
    Procedure(usize),
}

pub struct Procedure {
    pub parameters: String,
    pub body: Vec<String>,
    pub environment: usize,
}

/// `frames[0]` is the global frame, and each frame comes after its parent.
pub struct Diagram {
    pub frames: Vec<Frame>,
    pub procedures: Vec<Procedure>,
    pub frames_left_out: usize,
    /// The variables whose values have pairs in common, which their text cannot show.
    pub sharing: Option<pairs::Diagram>,
}

const MAX_LANES: usize = 8;
const MAX_BINDINGS: usize = 30;
const MAX_BODY_LINES: usize = 8;

/// The most characters in a line of a column on a page.
const COLUMN_WIDTH: usize = 66;

/// What hangs from a frame.
#[derive(Clone, Copy)]
enum Child {
    Procedure(usize),
    Frame(usize),
}

/// A procedure object, and the variables that are bound to it.
#[derive(Clone, Default)]
struct Object {
    at: Option<Point>,
    variables: Vec<Point>,
}

/// Where a column's boxes and text end, and how many lanes follow.
struct Column {
    left: usize,
    right: usize,
    lanes: usize,
}

struct Layout<'a> {
    diagram: &'a Diagram,
    shapes: Vec<Shape>,
    /// The last place across that boxes and text may use, and the last that they have.
    edge: usize,
    rightmost: usize,
    next_line: usize,
    objects: Vec<Object>,
}

impl<'a> Layout<'a> {
    fn new(diagram: &'a Diagram, edge: usize) -> Layout<'a> {
        let objects = vec![Object::default(); diagram.procedures.len()];
        Layout { diagram, shapes: Vec::new(), edge, rightmost: 0, next_line: 0, objects }
    }

    fn label(&mut self, x: usize, text: &str, margin: usize) -> usize {
        let text = cut(text, self.edge.saturating_sub(x + margin).max(8));
        let end = x + text.width();
        self.rightmost = self.rightmost.max(end + margin);
        self.shapes.push(Shape::Label((x, self.next_line), text));
        self.next_line += 1;
        end
    }

    /// What is written in a frame. Gives the far corner of the box that it needs.
    fn bindings(&mut self, frame: &Frame, x: usize) -> Point {
        self.next_line += 1;
        let mut right = self.label(x + 2, &frame.title, 2);
        for (name, bound) in frame.bindings.iter().take(MAX_BINDINGS) {
            right = right.max(match *bound {
                Bound::Text(ref text) => self.label(x + 2, &format!("{name}: {text}"), 2),
                Bound::Procedure(procedure) => {
                    let end = self.label(x + 2, &format!("{name}:"), 6);
                    self.objects[procedure].variables.push((end + 1, self.next_line - 1));
                    end + 4
                }
            });
        }
        if let more @ 1.. = frame.bindings.len().saturating_sub(MAX_BINDINGS) {
            right = right.max(self.label(
                x + 2,
                &format!("({} not shown)", counted(more, "more variable")),
                2,
            ));
        }

        self.next_line += 2;
        (right + 1, self.next_line - 2)
    }

    /// `link` is where its pointer meets the frame that it hangs from.
    fn child(&mut self, child: Child, link: Point) {
        let x = link.0 + 3;
        let top = self.next_line;
        match child {
            Child::Procedure(number) => self.procedure(number, link),
            Child::Frame(index) => {
                self.shapes.push(Shape::Arrow(vec![(x, top + 1), (link.0, top + 1), link]));
                let corner = self.bindings(&self.diagram.frames[index], x);
                self.shapes.push(Shape::Box((x, top), corner));
                for child in self.diagram.children(index) {
                    self.child(child, (x + 2, corner.1));
                }
            }
        }
    }

    fn procedure(&mut self, number: usize, link: Point) {
        let procedure = &self.diagram.procedures[number];
        let top = self.next_line;
        let code = (link.0 + 4, top + 1);
        let environment = (link.0 + 7, top + 1);
        self.shapes.extend([
            Shape::Arrow(vec![environment, (environment.0, top), (link.0, top), link]),
            Shape::Arrow(vec![code, (code.0, code.1 + 2)]),
            Shape::Circle(code),
            Shape::Circle(environment),
        ]);
        self.objects[number].at = Some((environment.0 + 2, environment.1));

        self.next_line += 3;
        self.label(code.0, &format!("parameters: {}", procedure.parameters), 0);
        for (count, line) in procedure.body.iter().take(MAX_BODY_LINES).enumerate() {
            let start = if count == 0 { "body: " } else { "      " };
            let is_cut = count + 1 == MAX_BODY_LINES && procedure.body.len() > MAX_BODY_LINES;
            self.label(code.0, &format!("{start}{line}{}", if is_cut { " ..." } else { "" }), 0);
        }
    }

    /// The pointers to the procedures in a column. Where one cannot have a lane, a name stands for it.
    fn pointers(&mut self, column: &Column, global_bottom: usize) {
        let is_inside = |at: &Point| (column.left..=column.right).contains(&at.0);
        let objects = self.objects.iter().enumerate();
        let mut objects: Vec<(usize, Point, &[Point])> = objects
            .filter_map(|(number, it)| Some((number, it.at.filter(is_inside)?, &it.variables[..])))
            .collect();
        let reach = |&(_, end, variables): &(usize, Point, &[Point])| {
            variables
                .iter()
                .fold((end.1, end.1), |(top, bottom), at| (top.min(at.1), bottom.max(at.1)))
        };
        // Short pointers take the inner lanes, and so cross fewer others.
        objects.sort_by_key(|object| reach(object).1 - reach(object).0);

        let mut taken: Vec<Vec<(usize, usize)>> = vec![Vec::new(); column.lanes];
        for object @ &(number, end, variables) in &objects {
            let (top, bottom) = reach(object);
            let lane = taken
                .iter()
                .position(|used| used.iter().all(|other| other.1 < top || bottom < other.0));
            let mut named = Vec::new();
            for &at in variables {
                match lane.map(|lane| column.right + 2 + 2 * lane) {
                    Some(x) if is_inside(&at) || (at.1 < global_bottom && at.0 < x) => {
                        self.shapes.extend([
                            Shape::Dot(at),
                            Shape::Arrow(vec![at, (x, at.1), (x, end.1), end]),
                        ]);
                    }
                    _ => named.push(at),
                }
            }
            lane.into_iter().for_each(|lane| taken[lane].push((top, bottom)));
            named.extend((!named.is_empty()).then_some((end.0 + 2, end.1)));
            self.shapes
                .extend(named.into_iter().map(|at| Shape::Label(at, format!("P{}", number + 1))));
        }
    }
}

impl Diagram {
    fn children(&self, frame: usize) -> Vec<Child> {
        let procedures =
            (0..self.procedures.len()).filter(|&it| self.procedures[it].environment == frame);
        let frames = (0..self.frames.len()).filter(|&it| self.frames[it].parent == Some(frame));
        procedures.map(Child::Procedure).chain(frames.map(Child::Frame)).collect()
    }

    /// The global frame's children, in columns that make the whole about as wide as a slide.
    fn columns(&self) -> Vec<Vec<Child>> {
        let height = |&child: &Child| {
            let mut trial = Layout::new(self, COLUMN_WIDTH);
            trial.child(child, (0, 0));
            trial.next_line
        };
        let children = self.children(0);
        let heights: Vec<usize> = children.iter().map(height).collect();
        let room =
            heights.iter().copied().fold((8 * heights.iter().sum::<usize>()).isqrt(), usize::max);

        let mut columns: Vec<Vec<Child>> = vec![Vec::new()];
        let mut used = 0;
        for (child, height) in children.into_iter().zip(heights) {
            if used + height > room {
                columns.push(Vec::new());
                used = 0;
            }
            used += height;
            columns.last_mut().into_iter().for_each(|column| column.push(child));
        }
        columns
    }
}

pub fn draw(diagram: &Diagram, medium: Medium) -> String {
    let most_lanes = diagram.procedures.len().min(MAX_LANES).min(medium.width() / 10);
    let (groups, width) = match medium {
        Medium::Text(_) => {
            (vec![diagram.children(0)], (medium.width() - 2 * most_lanes - 2).min(80))
        }
        Medium::Svg => (diagram.columns(), COLUMN_WIDTH),
    };
    let mut layout = Layout::new(diagram, width);
    let (mut global_right, global_bottom) = layout.bindings(&diagram.frames[0], 0);

    let mut left = 0;
    let mut bottom = 0;
    let mut columns = Vec::new();
    for group in groups {
        let unplaced = |layout: &Layout| layout.objects.iter().filter(|it| it.at.is_none()).count();
        let before = unplaced(&layout);
        layout.edge = left + width;
        layout.next_line = global_bottom + 2;
        group.into_iter().for_each(|child| layout.child(child, (left + 2, global_bottom)));

        let column = Column {
            left,
            right: layout.rightmost,
            lanes: most_lanes.min(before - unplaced(&layout)),
        };
        bottom = bottom.max(layout.next_line);
        left = column.right + 2 * column.lanes + 3;
        columns.push(column);
    }
    if let Medium::Svg = medium {
        global_right = global_right.max(left - 1);
    }
    for column in columns {
        layout.pointers(&column, global_bottom);
    }
    let mut shapes = layout.shapes;
    shapes.push(Shape::Box((0, 0), (global_right, global_bottom)));

    let frames = diagram.frames_left_out;
    let mut note = (frames > 0).then(|| format!("({} not shown)", counted(frames, "more frame")));
    if let Some((mut more, its_note)) = diagram.sharing.as_ref().map(|it| pairs::shapes(it, medium))
    {
        more.iter_mut().for_each(|shape| shape.move_down(bottom + 1));
        shapes.extend(more);
        note = note.or(its_note);
    }
    render(shapes, note, medium)
}
