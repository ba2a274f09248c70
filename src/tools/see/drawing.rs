//! The procedures that draw: each where the output goes, or as SVG if it is given a file's name.

use std::path::Path;

use super::boards;
use super::snapshot;
use crate::interpreter::{Echo, Session, View};
use crate::language::eval::Reply;
use crate::language::heap::{Heap, Value};
use crate::language::primitives::{items, string};
use crate::language::runtime::{Fault, Overwrite, Result};
use crate::language::source::counted;
use crate::tools::draw::{self, Medium, board, frames, pairs, picture};

/// Drawing is slow beside a procedure call, and a loop of it must still meet the step limit.
const STEPS_PER_DRAWING: usize = 10_000;

pub enum Drawing {
    Text(String),
    /// The description is for someone who cannot see it.
    Picture {
        svg: String,
        description: String,
    },
}

impl Drawing {
    fn new(
        medium: Medium,
        draw: impl FnOnce(Medium) -> String,
        describe: impl FnOnce() -> String,
    ) -> Drawing {
        match medium {
            Medium::Text(_) => Drawing::Text(draw(medium)),
            Medium::Svg => Drawing::Picture { svg: draw(medium), description: describe() },
        }
    }

    pub fn content(&self) -> &str {
        let (Drawing::Text(content) | Drawing::Picture { svg: content, .. }) = self;
        content
    }
}

pub(super) fn draw_pairs(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let medium = medium(session, arguments.get(1))?;
    let drawn = pairs_diagram(session, &[(None, arguments[0])], medium);
    show(session, arguments.get(1), &drawn)
}

/// Takes the operands of `draw-shared`, and their values. A string at the end names a file.
pub(super) fn draw_shared(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let mut values = items(&session.heap, arguments[1])?;
    let file = values.pop_if(|last| session.heap.string(*last).is_some());
    let names = session.heap.cars(arguments[0]).map(|name| Some(session.brief(name, 40)));
    let roots: Vec<_> = names.zip(values).collect();
    if roots.is_empty() {
        return Err(Fault::complaint("needs something to draw"));
    }

    let drawn = pairs_diagram(session, &roots, medium(session, file.as_ref())?);
    show(session, file.as_ref(), &drawn)
}

pub(super) fn draw_env(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let drawn = environment_diagram(
        session,
        session.frames_in_progress(100_000),
        medium(session, arguments.first())?,
    );
    show(session, arguments.first(), &drawn)
}

pub(super) fn draw_board(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    show_boards(session, &arguments[..1], &arguments[1..])
}

/// Whether the user's boards are lists of rows with the last column first. It is tried on a copy,
/// since their `adjoin-position` may print or count.
pub(super) fn adjoins_at_the_front(session: &mut Session, _: &[Value]) -> Result<Reply> {
    const TRIAL: &str = "(adjoin-position 5 2 (adjoin-position 3 1 empty-board))";
    let mut copy = session.copy()?;
    let board = copy.within(STEPS_PER_DRAWING as u64, |it| it.run_text("", TRIAL, Echo::Never));
    Ok(Reply::Value(board.is_ok_and(|board| copy.brief(board, 20) == "(5 3)").into()))
}

pub(super) fn draw_boards(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let boards = items(&session.heap, arguments[0])?;
    show_boards(session, &boards, &arguments[1..])
}

pub(super) fn show_picture(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let heap = &session.heap;
    let segments: Result<Vec<_>> =
        heap.cars(arguments[0]).map(|line| segment(heap, line)).collect();
    let segments = segments?;
    let drawn = Drawing::new(
        medium(session, arguments.get(1))?,
        |medium| picture::draw(&segments, medium),
        || format!("A painting of {}", counted(segments.len(), "line")),
    );
    show(session, arguments.get(1), &drawn)
}

/// Draws one value, or several that have names.
pub fn pairs_diagram(view: &View, roots: &[(Option<String>, Value)], medium: Medium) -> Drawing {
    let draw = |medium| match snapshot::pairs(view, roots) {
        diagram if diagram.pairs.is_empty() => {
            pairs::draw_atom(&view.brief(roots[0].1, 60), medium)
        }
        diagram => pairs::draw(&diagram, medium),
    };
    let describe = || {
        let values: Vec<String> = roots.iter().map(|root| view.brief(root.1, 200)).collect();
        format!("A box-and-pointer diagram of {}", values.join(" and "))
    };
    Drawing::new(medium, draw, describe)
}

pub fn environment_diagram(view: &View, active: Vec<Value>, medium: Medium) -> Drawing {
    let diagram = snapshot::environments(view, active);
    Drawing::new(
        medium,
        |medium| frames::draw(&diagram, medium),
        || "An environment diagram".into(),
    )
}

/// `options` are a size, a file, or both.
fn show_boards(session: &mut Session, boards: &[Value], options: &[Value]) -> Result<Reply> {
    let needs = "a board: rows, (row column) positions or a matrix, in a list or a vector";
    let read = boards::for_drawing(&session.heap, boards);
    let mut read = read.ok_or_else(|| Fault::needs(needs, boards[0]))?;

    let size = options.first().and_then(|size| size.as_small());
    for board in &mut read {
        let fitting =
            |size: i32| (board.size as i32..=200).contains(&size).then_some(size as usize);
        let given = size.map_or(Some(board.size), fitting);
        board.size = given.ok_or_else(|| {
            Fault::needs("a size that holds the queens, and is at most 200", options[0])
        })?;
        board.attack = board::attack(&board.queens);
    }

    let file = options.get(usize::from(size.is_some()));
    let medium = medium(session, file)?;
    let drawn =
        Drawing::new(medium, |medium| draw::boards(&read, medium), || board::describe(&read));
    show(session, file, &drawn)
}

fn segment(heap: &Heap, line: Value) -> Result<picture::Segment> {
    let mut segment = picture::Segment::default();
    for (place, value) in segment.iter_mut().zip(heap.cars(line)) {
        let number =
            heap.number(value).ok_or_else(|| Fault::needs("numbers as coordinates", value));
        *place = number?.to_f64();
    }
    Ok(segment)
}

fn medium(view: &View, file: Option<&Value>) -> Result<Medium> {
    match file {
        Some(&file) => {
            Medium::for_file(string(&view.heap, file)?.as_ref()).map_err(Fault::complaint)
        }
        None => Ok(medium_of_output(view)),
    }
}

pub fn medium_of_output(view: &View) -> Medium {
    match view.is_heard() && view.host.shows_pictures() {
        true => Medium::Svg,
        false => Medium::Text(view.host.screen()),
    }
}

fn show(session: &mut Session, file: Option<&Value>, drawn: &Drawing) -> Result<Reply> {
    session.heap.meter.charge(STEPS_PER_DRAWING)?;
    match (file, drawn) {
        (None, Drawing::Text(text)) => session.write_lines(text)?,
        (None, Drawing::Picture { svg, description }) => {
            session.host_mut().show_picture(svg, description)
        }
        (Some(&file), _) => {
            let path = string(&session.heap, file)?;
            let written =
                session.host_mut().write_file(Path::new(&path), drawn.content(), Overwrite::Yes);
            written.map_err(|why| Fault::complaint(format!("cannot write {path}: {why}")))?;
        }
    }
    Ok(Reply::NOTHING)
}
