//! Copies parts of a running machine into the plain data that `draw` takes.

use std::collections::{BTreeMap, BTreeSet};

use crate::draw::frames::{Bound, Diagram, Frame, Procedure};
use crate::draw::pairs::Link;
use crate::eval::Machine;
use crate::expand::core::{Block, Lambda};
use crate::heap::{Kind, Value};
use crate::read::Parser;
use crate::source::Span;

const MAX_PAIRS: usize = 100_000;
const MAX_FRAMES: usize = 40;

/// The pairs that `root` leads to, and whether that is all of them.
pub fn pairs(machine: &Machine, root: Value) -> (Vec<[Link; 2]>, bool) {
    let mut found: Vec<Value> = machine.heap.pair(root).map(|_| root).into_iter().collect();
    let mut numbers: rustc_hash::FxHashMap<Value, usize> = [(root, 0)].into_iter().collect();
    let mut links = Vec::new();
    while let Some(pair) = found.get(links.len()).and_then(|&pair| machine.heap.pair(pair)) {
        links.push(pair.map(|part| match machine.heap.pair(part) {
            None if part == Value::NIL => Link::Empty,
            None => Link::Atom(machine.brief(part, 20)),
            Some(_) if found.len() == MAX_PAIRS && !numbers.contains_key(&part) => {
                Link::Atom("...".into())
            }
            Some(_) => Link::Pair(*numbers.entry(part).or_insert_with(|| {
                found.push(part);
                found.len() - 1
            })),
        }));
    }
    (links, found.len() < MAX_PAIRS)
}

fn block_of(machine: &Machine, frame: Value) -> Option<&Block> {
    machine.heap.fields_of(frame, Kind::Frame)?;
    let block = machine.code.blocks.get(machine.heap.detail(frame))?;
    Some(&**block).filter(|block| !block.in_library)
}

/// The user's globals and the frames that they lead to, along with those of the calls in
/// progress if `is_running`, and all the dead ones if the machine has kept them.
pub fn environments(machine: &Machine, is_running: bool) -> Diagram {
    let heap = &machine.heap;
    let mut cells: Vec<_> = machine
        .globals
        .users
        .values()
        .filter(|cell| machine.globals.cells[cell.0 as usize].defined)
        .collect();
    cells.sort_by_key(|cell| cell.0);
    let globals: Vec<(String, Value)> = cells
        .iter()
        .map(|cell| {
            (
                machine.globals.cells[cell.0 as usize].name.to_string(),
                machine.globals.values[cell.0 as usize],
            )
        })
        .collect();
    let calls = machine.activations().take(if is_running { 100_000 } else { 0 });
    let active: Vec<Value> = calls
        .map(|call| call.registers[usize::from(machine.code.sites[call.address].environment)])
        .collect();
    let current = active.iter().copied().find(|&frame| block_of(machine, frame).is_some());

    let mut live =
        reachable_frames(machine, globals.iter().map(|(_, value)| *value).chain(active).collect());
    let alive: BTreeSet<usize> = live.keys().copied().collect();
    live.extend(
        machine
            .all_frames
            .iter()
            .flatten()
            .filter(|&&frame| block_of(machine, frame).is_some())
            .map(|&frame| (frame.address(), frame)),
    );
    // Addresses are in order of age, so the oldest frames include their parents.
    let shown: Vec<Value> = live.values().copied().take(MAX_FRAMES).collect();
    let number_of = |frame: Value| {
        if frame.is_pointer() {
            shown.iter().position(|&other| other == frame).map(|at| at + 1)
        } else {
            Some(0)
        }
    };

    let (mut closures, mut procedures) = (Vec::new(), Vec::new());
    let mut bound = |value: Value| match (
        machine.lambda_of(value),
        heap.closure(value).and_then(|(_, environment)| number_of(environment)),
    ) {
        (Some(lambda), Some(environment))
            if !lambda.block.in_library && closures.len() < MAX_FRAMES =>
        {
            Bound::Procedure(closures.iter().position(|&other| other == value).unwrap_or_else(
                || {
                    closures.push(value);
                    procedures.push(Procedure {
                        parameters: lambda.parameter_list(),
                        body: body_of(machine, lambda),
                        environment,
                    });
                    closures.len() - 1
                },
            ))
        }
        _ => Bound::Text(machine.brief(value, 30)),
    };
    let bindings = globals.into_iter().map(|(name, value)| (name, bound(value))).collect();
    let mut frames = vec![Frame { title: "global".into(), parent: None, bindings }];
    for (index, &frame) in shown.iter().enumerate() {
        let (fields, variables) = (
            heap.fields(frame),
            block_of(machine, frame).into_iter().flat_map(|block| &block.variables),
        );
        let assigned =
            variables.zip(&fields[1..]).filter(|(_, value)| **value != Value::UNASSIGNED);
        let state = if current == Some(frame) {
            " (current)"
        } else if alive.contains(&frame.address()) {
            ""
        } else {
            " (dead)"
        };
        let bindings =
            assigned.map(|(variable, &value)| (variable.name.to_string(), bound(value))).collect();
        frames.push(Frame {
            title: format!("E{}{state}", index + 1),
            parent: number_of(fields[0]),
            bindings,
        });
    }
    Diagram { frames, procedures, frames_left_out: live.len() - shown.len() }
}

/// The user's frames that these values lead to, by address.
fn reachable_frames(machine: &Machine, mut pending: Vec<Value>) -> BTreeMap<usize, Value> {
    let (heap, mut seen, mut frames) =
        (&machine.heap, rustc_hash::FxHashSet::default(), BTreeMap::new());
    while let Some(value) = pending.pop().filter(|_| seen.len() < 10 * MAX_PAIRS) {
        if !value.is_pointer() || !seen.insert(value) {
            continue;
        }
        frames.extend(block_of(machine, value).map(|_| (value.address(), value)));
        pending.extend(
            heap.pair(value)
                .into_iter()
                .flatten()
                .chain(heap.closure(value).map(|(_, environment)| environment)),
        );
        if let Some(Kind::Frame | Kind::Vector | Kind::Record | Kind::Promise | Kind::Table) =
            heap.kind(value)
        {
            pending.extend(heap.fields(value));
        }
    }
    frames
}

/// The lines of a procedure's body as they were written, without their common indentation.
fn body_of(machine: &Machine, lambda: &Lambda) -> Vec<String> {
    let text = &machine.sources.get(lambda.span.source).text;
    let form =
        Parser::new(text, lambda.span.source, lambda.span.range().start).form().ok().flatten();
    let items = form.as_ref().and_then(|form| form.items()).unwrap_or_default();
    let span: Span = match items {
        [keyword, _, _, body, ..] if keyword.is("let") => body.span,
        [keyword, _, body, ..] if ["define", "lambda", "λ"].iter().any(|word| keyword.is(word)) => {
            body.span
        }
        _ => return vec![machine.sources.text(lambda.span).into()],
    };
    let span = span.through(items[items.len() - 1].span);
    let column =
        text[..span.range().start].chars().rev().take_while(|&character| character != '\n').count();
    let outdent = |line: &str| {
        line.replace('\t', "        ")
            .char_indices()
            .skip_while(|&(at, c)| at < column && c == ' ')
            .map(|(_, c)| c)
            .collect()
    };
    machine.sources.text(span).lines().map(outdent).collect()
}
