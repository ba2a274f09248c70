//! The procedures that draw: each in the terminal, or as SVG if it is given a file's name.

use std::path::Path;

use super::{queens, snapshot};
use crate::draw::{Medium, board, frames, pairs, picture};
use crate::eval::Reply;
use crate::heap::{Heap, Value};
use crate::interpreter::Session;
use crate::primitives::{items, string};
use crate::runtime::{Fault, Overwrite, Result, Runtime};

/// Drawing is slow beside a procedure call, and a loop of it must still meet the step limit.
const STEPS_PER_DRAWING: usize = 10_000;

pub(super) fn draw_pairs(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let drawn = pairs_diagram(&session.runtime, arguments[0], medium(session, arguments.get(1)));
    show(&mut session.runtime, arguments.get(1), &drawn)
}

pub(super) fn draw_env(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let diagram = snapshot::environments(session, snapshot::Moment::Running);
    let drawn = frames::draw(&diagram, medium(session, arguments.first()));
    show(&mut session.runtime, arguments.first(), &drawn)
}

pub(super) fn draw_board(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    show_boards(session, &arguments[..1], arguments.get(1))
}

pub(super) fn draw_boards(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let boards = items(&session.runtime.heap, arguments[0])?;
    show_boards(session, &boards, arguments.get(1))
}

pub(super) fn show_picture(session: &mut Session, arguments: &[Value]) -> Result<Reply> {
    let heap = &session.runtime.heap;
    let segments: Result<Vec<_>> =
        heap.cars(arguments[0]).map(|line| segment(heap, line)).collect();
    let drawn = picture::draw(&segments?, medium(session, arguments.get(1)));
    show(&mut session.runtime, arguments.get(1), &drawn)
}

pub fn pairs_diagram(runtime: &Runtime, value: Value, medium: Medium) -> String {
    match snapshot::pairs(runtime, value) {
        (found, _) if found.is_empty() => pairs::draw_atom(&runtime.brief(value, 60), medium),
        (found, is_complete) => pairs::draw(&found, is_complete, medium),
    }
}

fn show_boards(session: &mut Session, boards: &[Value], file: Option<&Value>) -> Result<Reply> {
    let needs = "a board: rows, (row column) positions or a matrix, in a list or a vector";
    let read = queens::decode::for_drawing(&session.runtime.heap, boards);
    let read = read.ok_or_else(|| Fault::needs(needs, boards[0]))?;
    let drawn = board::draw(&read, medium(session, file));
    show(&mut session.runtime, file, &drawn)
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

fn medium(session: &Session, file: Option<&Value>) -> Medium {
    match file {
        Some(_) => Medium::Svg,
        None => Medium::Text(session.runtime.host.screen()),
    }
}

fn show(runtime: &mut Runtime, file: Option<&Value>, drawn: &str) -> Result<Reply> {
    runtime.heap.meter.charge(STEPS_PER_DRAWING)?;
    match file {
        None => runtime.write_lines(drawn)?,
        Some(&file) => {
            let path = string(&runtime.heap, file)?;
            let written = runtime.host.write_file(Path::new(&path), drawn, Overwrite::Yes);
            written.map_err(|why| Fault::complaint(format!("cannot write {path}: {why}")))?;
        }
    }
    Ok(Reply::NOTHING)
}
