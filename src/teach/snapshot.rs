//! Copies parts of a running machine into the plain data that `draw` takes.

use std::collections::BTreeMap;

use crate::draw::frames::{Bound, Diagram, Frame, Procedure};
use crate::draw::pairs::Link;
use crate::machine::Machine;
use crate::expand::core::{Block, Lambda};
use crate::heap::{Kind, Value};
use crate::read::Parser;
use crate::source::{Span, Symbol};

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
    let globals = users_globals(machine);
    let calls = machine.activations().take(if is_running { 100_000 } else { 0 });
    let active: Vec<Value> = calls
        .map(|call| call.registers[usize::from(machine.code.sites[call.address].environment)])
        .collect();
    let is_users = |frame: &Value| block_of(machine, *frame).is_some();
    let current = active.iter().copied().find(is_users);
    let alive =
        reachable_frames(machine, globals.iter().map(|(_, value)| *value).chain(active).collect());
    let mut all = alive.clone();
    let made = machine.all_frames.iter().flatten().copied().filter(is_users);
    all.extend(made.map(|frame| (frame.address(), frame)));

    // Addresses are in order of age, so the oldest frames include their parents.
    let shown: &[Value] = &all.values().copied().take(MAX_FRAMES).collect::<Vec<Value>>();
    let mut parts = Parts { machine, shown, closures: Vec::new(), procedures: Vec::new() };
    let bindings = parts.bindings(globals);
    let mut frames = vec![Frame { title: "global".into(), parent: None, bindings }];
    for (number, &frame) in (1..).zip(shown) {
        let state = match alive.contains_key(&frame.address()) {
            _ if current == Some(frame) => " (current)",
            true => "",
            false => " (dead)",
        };
        let fields = machine.heap.fields(frame);
        let variables = block_of(machine, frame).into_iter().flat_map(|block| &block.variables);
        let bindings = parts
            .bindings(variables.map(|variable| variable.name).zip(fields[1..].iter().copied()));
        frames.push(Frame {
            title: format!("E{number}{state}"),
            parent: parts.number_of(fields[0]),
            bindings,
        });
    }
    Diagram { frames, procedures: parts.procedures, frames_left_out: all.len() - shown.len() }
}

/// In the order of their first mention.
fn users_globals(machine: &Machine) -> Vec<(Symbol, Value)> {
    let globals = &machine.globals;
    let mut cells: Vec<usize> = globals.users.values().map(|cell| cell.0 as usize).collect();
    cells.retain(|&cell| globals.cells[cell].defined);
    cells.sort_unstable();
    cells.into_iter().map(|cell| (globals.cells[cell].name, globals.values[cell])).collect()
}

/// The frames and the procedure objects in a diagram, which refer to each other by number.
struct Parts<'a> {
    machine: &'a Machine,
    shown: &'a [Value],
    closures: Vec<Value>,
    procedures: Vec<Procedure>,
}

impl Parts<'_> {
    /// The global environment is number 0.
    fn number_of(&self, environment: Value) -> Option<usize> {
        let place = self.shown.iter().position(|&frame| frame == environment);
        if environment.is_pointer() { place.map(|at| at + 1) } else { Some(0) }
    }

    fn bindings(
        &mut self,
        variables: impl IntoIterator<Item = (Symbol, Value)>,
    ) -> Vec<(String, Bound)> {
        let mut bound = |value: Value| match self.procedure(value) {
            Some(number) => Bound::Procedure(number),
            None => Bound::Text(self.machine.brief(value, 30)),
        };
        let assigned = variables.into_iter().filter(|(_, value)| *value != Value::UNASSIGNED);
        assigned.map(|(name, value)| (name.to_string(), bound(value))).collect()
    }

    /// The number of the procedure object for `value`, if it gets one.
    fn procedure(&mut self, value: Value) -> Option<usize> {
        if let Some(number) = self.closures.iter().position(|&closure| closure == value) {
            return Some(number);
        }
        let lambda = self.machine.lambda_of(value)?;
        let environment = self.number_of(self.machine.heap.closure(value)?.1)?;
        if lambda.block.in_library || self.closures.len() == MAX_FRAMES {
            return None;
        }
        let (parameters, body) = (lambda.parameter_list(), body_of(self.machine, lambda));
        self.procedures.push(Procedure { parameters, body, environment });
        self.closures.push(value);
        Some(self.closures.len() - 1)
    }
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
