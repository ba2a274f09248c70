//! Environment diagrams (section 3.2).
//!
//! Each frame is followed, one step in, by the procedures and frames whose environment it is;
//! their pointers run up the left. Pointers from variables to procedures run down the right.

use unicode_width::UnicodeWidthStr;

use super::figure::{Point, Shape, render};
use super::{Medium, cut};
use crate::source::counted;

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
}

const MAX_LANES: usize = 8;
const MAX_BINDINGS: usize = 30;
const MAX_BODY_LINES: usize = 8;

struct Layout<'a> {
    diagram: &'a Diagram,
    shapes: Vec<Shape>,
    /// The last column that boxes and text may use.
    edge: usize,
    rightmost: usize,
    next_line: usize,
    /// For each procedure, where its object is, and where the variables bound to it are.
    objects: Vec<(Option<Point>, Vec<Point>)>,
}

impl Layout<'_> {
    fn label(&mut self, x: usize, text: &str, margin: usize) -> usize {
        let text = cut(text, self.edge.saturating_sub(x + margin).max(8));
        let end = x + text.width();
        self.rightmost = self.rightmost.max(end + margin);
        self.shapes.push(Shape::Label((x, self.next_line), text));
        self.next_line += 1;
        end
    }

    fn frame(&mut self, index: usize, x: usize) {
        let frame = &self.diagram.frames[index];
        let top = self.next_line;
        self.next_line += 1;
        let mut right = self.label(x + 2, &frame.title, 2);
        for (name, bound) in frame.bindings.iter().take(MAX_BINDINGS) {
            right = right.max(match *bound {
                Bound::Text(ref text) => self.label(x + 2, &format!("{name}: {text}"), 2),
                Bound::Procedure(procedure) => {
                    let end = self.label(x + 2, &format!("{name}:"), 6);
                    self.objects[procedure].1.push((end + 1, self.next_line - 1));
                    end + 4
                }
            });
        }
        if frame.bindings.len() > MAX_BINDINGS {
            right = right.max(self.label(
                x + 2,
                &format!(
                    "({} not shown)",
                    counted(frame.bindings.len() - MAX_BINDINGS, "more variable")
                ),
                2,
            ));
        }
        let link = (x + 2, self.next_line);
        self.shapes.push(Shape::Box((x, top), (right + 1, link.1)));
        self.next_line += 2;

        for (number, procedure) in
            self.diagram.procedures.iter().enumerate().filter(|(_, p)| p.environment == index)
        {
            let code = (x + 6, self.next_line + 1);
            let environment = (x + 9, self.next_line + 1);
            self.shapes.extend([
                Shape::Arrow(vec![
                    environment,
                    (environment.0, self.next_line),
                    (link.0, self.next_line),
                    link,
                ]),
                Shape::Arrow(vec![code, (code.0, code.1 + 2)]),
                Shape::Circle(code),
                Shape::Circle(environment),
            ]);
            self.objects[number].0 = Some((environment.0 + 2, environment.1));
            self.next_line += 3;
            self.label(code.0, &format!("parameters: {}", procedure.parameters), 0);
            for (count, line) in procedure.body.iter().take(MAX_BODY_LINES).enumerate() {
                let more = if count + 1 == MAX_BODY_LINES && procedure.body.len() > MAX_BODY_LINES {
                    " ..."
                } else {
                    ""
                };
                self.label(
                    code.0,
                    &format!("{}{line}{more}", if count == 0 { "body: " } else { "      " }),
                    0,
                );
            }
        }
        for child in (0..self.diagram.frames.len())
            .filter(|&child| self.diagram.frames[child].parent == Some(index))
        {
            let y = self.next_line + 1;
            self.shapes.push(Shape::Arrow(vec![(x + 5, y), (link.0, y), link]));
            self.frame(child, x + 5);
        }
    }
}

pub fn draw(diagram: &Diagram, medium: Medium) -> String {
    let lanes = diagram.procedures.len().min(MAX_LANES).min(medium.width() / 10);
    let edge = (medium.width() - 2 * lanes - 2).min(80);
    let objects = vec![(None, Vec::new()); diagram.procedures.len()];
    let mut layout =
        Layout { diagram, shapes: Vec::new(), edge, rightmost: 0, next_line: 0, objects };
    layout.frame(0, 0);

    let Layout { mut shapes, rightmost, objects, .. } = layout;
    let mut objects: Vec<(Point, Vec<Point>)> =
        objects.into_iter().filter_map(|(object, variables)| Some((object?, variables))).collect();
    let reach = |(object, variables): &(Point, Vec<Point>)| {
        variables
            .iter()
            .fold((object.1, object.1), |(top, bottom), at| (top.min(at.1), bottom.max(at.1)))
    };
    // Short pointers take the inner lanes, and so cross fewer others.
    objects.sort_by_key(|object| reach(object).1 - reach(object).0);
    let (mut taken, mut numbered) = (vec![Vec::<(usize, usize)>::new(); lanes], 0);
    for object in &objects {
        let (top, bottom) = reach(object);
        let (end, variables) = object;
        if let Some(lane) =
            taken.iter().position(|used| used.iter().all(|other| other.1 < top || bottom < other.0))
        {
            taken[lane].push((top, bottom));
            let x = rightmost + 2 + 2 * lane;
            shapes.extend(variables.iter().flat_map(|&at| {
                [Shape::Dot(at), Shape::Arrow(vec![at, (x, at.1), (x, end.1), *end])]
            }));
        } else {
            // No lane is left, so a name stands for the pointer.
            numbered += 1;
            shapes.extend(
                variables
                    .iter()
                    .chain([&(end.0 + 2, end.1)])
                    .map(|&at| Shape::Label(at, format!("P{numbered}"))),
            );
        }
    }
    let note = (diagram.frames_left_out > 0)
        .then(|| format!("({} not shown)", counted(diagram.frames_left_out, "more frame")));
    render(shapes, note, medium)
}
