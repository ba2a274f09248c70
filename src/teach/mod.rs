//! What lets a student see a program at work, and the workbench for exercise 2.42.

pub mod queens;
pub mod snapshot;
pub mod trace;

use std::path::Path;
use std::sync::Arc;

use crate::draw::{Medium, board, frames, pairs, picture};
use crate::machine::{Fault, Host, Machine, Primitive as P, Result};
use crate::heap::{Signals, Value};
use crate::interpreter::Session;
use crate::primitives::{items, string};

/// An interpreter with everything in it.
pub fn session(host: Box<dyn Host>, max_memory: usize, signals: Arc<Signals>) -> Session {
    Session::new(host, max_memory, signals, &[("Seeing", PRIMITIVES)])
}

#[rustfmt::skip]
static PRIMITIVES: &[P] = &[
    P::effect("draw-pairs", "x [file]", "Draws a box-and-pointer diagram, in the terminal or in an SVG file.", |m, a| show(m, a.get(1), |m, medium| Ok(draw_pairs(m, a[0], medium)))),
    P::effect("draw-env", "[file]", "Draws the environments as they are at this moment.", |m, a| show(m, a.first(), |m, medium| Ok(frames::draw(&snapshot::environments(m, true), medium)))),
    P::effect("draw-board", "board [file]", "Draws a board of queens, however it is represented.", |m, a| show(m, a.get(1), |m, medium| draw_boards(m, &a[..1], medium))),
    P::effect("draw-boards", "boards [file]", "Draws a list of boards side by side.", |m, a| show(m, a.get(1), |m, medium| draw_boards(m, &items(&m.heap, a[0])?, medium))),
    P::effect("%show-picture", "lines [file]", "", |m, a| show(m, a.get(1), |m, medium| draw_picture(m, a[0], medium))),
    P::effect("%trace", "name on?", "", |m, a| trace::set(m, a[0].as_symbol().ok_or_else(|| Fault::needs("a name", a[0]))?, a[1].is_true()).map(|()| Value::UNSPECIFIED)),
    P::effect("%users", "name default", "", |m, a| Ok(a[0].as_symbol().and_then(|name| m.globals.get(*m.globals.users.get(&name)?)).unwrap_or(a[1]))),
];

/// Prints a drawing, or writes it as SVG if there is a file name.
fn show(
    machine: &mut Machine,
    file: Option<&Value>,
    draw: impl Fn(&Machine, Medium) -> Result<String>,
) -> Result<Value> {
    // Drawing is slow beside a procedure call, and a loop of it must still meet the step limit.
    machine.heap.meter.charge(10_000)?;
    if let Some(&file) = file {
        let (path, svg) = (string(&machine.heap, file)?, draw(machine, Medium::Svg)?);
        machine
            .host
            .write_file(Path::new(&path), &svg)
            .map_err(|why| Fault::complaint(format!("cannot write {path}: {why}")))?;
    } else {
        let start = if machine.host.is_mid_line() { "\n" } else { "" };
        machine
            .write(&format!("{start}{}", draw(machine, Medium::Text(machine.host.screen()))?))?;
    }
    Ok(Value::UNSPECIFIED)
}

pub fn draw_pairs(machine: &Machine, value: Value, medium: Medium) -> String {
    match snapshot::pairs(machine, value) {
        (found, _) if found.is_empty() => pairs::draw_atom(&machine.brief(value, 60), medium),
        (found, is_complete) => pairs::draw(&found, is_complete, medium),
    }
}

fn draw_boards(machine: &Machine, boards: &[Value], medium: Medium) -> Result<String> {
    let needs = "a board: rows, (row column) positions or a matrix, in a list or a vector";
    let read = queens::decode::for_drawing(&machine.heap, boards)
        .ok_or_else(|| Fault::needs(needs, boards[0]))?;
    Ok(board::draw(&read, medium))
}

fn draw_picture(machine: &Machine, lines: Value, medium: Medium) -> Result<String> {
    let heap = &machine.heap;
    let segment = |line: Value| {
        let mut segment = picture::Segment::default();
        for (place, value) in segment.iter_mut().zip(heap.cars(line)) {
            *place = heap
                .number(value)
                .ok_or_else(|| Fault::needs("numbers as coordinates", value))?
                .to_f64();
        }
        Ok(segment)
    };
    Ok(picture::draw(&heap.cars(lines).map(segment).collect::<Result<Vec<_>>>()?, medium))
}
