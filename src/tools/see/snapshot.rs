//! Copies parts of a running machine into the plain data that `draw` takes.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::interpreter::View;
use crate::language::expand::core::{Block, Lambda};
use crate::language::expand::outline::Referent;
use crate::language::heap::{Kind, Value};
use crate::language::source::{Span, Symbol};
use crate::tools::draw::frames::{Bound, Diagram, Frame, Procedure};
use crate::tools::draw::pairs::{self, Link};

const MAX_PAIRS: usize = 100_000;
const MAX_SHARERS: usize = 8;
const MAX_FRAMES: usize = 40;

/// The pairs that one value leads to, or several that have names.
pub fn pairs(view: &View, roots: &[(Option<String>, Value)]) -> pairs::Diagram {
    let mut found: Vec<Value> = Vec::new();
    let mut numbers: FxHashMap<Value, usize> = FxHashMap::default();
    let names = roots.iter().filter(|(name, _)| name.is_some()).count();
    let mut link = |found: &mut Vec<Value>, part: Value| match view.heap.pair(part) {
        None if part == Value::NIL => Link::Empty,
        None => Link::Atom(view.brief(part, 20)),
        Some(_) if found.len() == MAX_PAIRS && !numbers.contains_key(&part) => {
            Link::Atom("...".into())
        }
        Some(_) => Link::Pair(*numbers.entry(part).or_insert_with(|| {
            found.push(part);
            names + found.len() - 1
        })),
    };

    let mut links = Vec::new();
    for (name, value) in roots {
        let target =
            if *value == Value::NIL { Link::Atom("()".into()) } else { link(&mut found, *value) };
        links.extend(name.clone().map(|name| [Link::Name(name), target]));
    }
    while let Some(pair) = found.get(links.len() - names).and_then(|&pair| view.heap.pair(pair)) {
        links.push(pair.map(|part| link(&mut found, part)));
    }
    pairs::Diagram { pairs: links, is_complete: found.len() < MAX_PAIRS }
}

/// A diagram of those variables that have a pair in common with another.
fn sharing(view: &View, variables: &[(Symbol, Value)]) -> Option<pairs::Diagram> {
    let mut first_holder: FxHashMap<Value, usize> = FxHashMap::default();
    let mut shares = vec![false; variables.len()];
    for (holder, &(_, value)) in variables.iter().enumerate() {
        let mut pending = vec![value];
        while let Some(part) = pending.pop().filter(|_| first_holder.len() < MAX_PAIRS) {
            match (view.heap.pair(part), first_holder.get(&part)) {
                (Some(pair), None) => {
                    first_holder.insert(part, holder);
                    pending.extend(pair);
                }
                (Some(_), Some(&other)) if other != holder => {
                    (shares[holder], shares[other]) = (true, true)
                }
                _ => {}
            }
        }
    }

    let sharers = variables.iter().zip(shares).filter(|(_, shares)| *shares).take(MAX_SHARERS);
    let roots: Vec<_> =
        sharers.map(|((name, value), _)| (Some(name.to_string()), *value)).collect();
    (!roots.is_empty()).then(|| pairs(view, &roots))
}

/// The block of one of the user's own frames.
fn block_of(view: &View, frame: Value) -> Option<&Block> {
    view.block_of(frame).map(|block| &**block).filter(|block| !block.in_library)
}

/// The user's globals and the frames that they lead to, along with the `active` frames of the calls in
/// progress, the current one first, and all the dead ones if the machine has kept them.
pub fn environments(view: &View, active: Vec<Value>) -> Diagram {
    let globals = view.globals.defined_by_user();

    let is_users = |frame: &Value| block_of(view, *frame).is_some();
    let current = active.iter().copied().find(is_users);
    let alive =
        reachable_frames(view, globals.iter().map(|(_, value)| *value).chain(active).collect());
    let mut all = alive.clone();
    let made = view.kept_frames().iter().copied().filter(is_users);
    all.extend(made.map(|frame| (frame.address(), frame)));

    // Addresses are in order of age, so the oldest frames include their parents.
    let shown: &[Value] = &all.values().copied().take(MAX_FRAMES).collect::<Vec<Value>>();
    let mut parts = Parts { view, shown, closures: Vec::new(), procedures: Vec::new() };
    let sharing = sharing(view, &globals);
    let bindings = parts.bindings(globals);
    let mut frames = vec![Frame { title: "global".into(), parent: None, bindings }];
    for (number, &frame) in (1..).zip(shown) {
        let state = match alive.contains_key(&frame.address()) {
            _ if current == Some(frame) => " (current)",
            true => "",
            false => " (dead)",
        };
        let values = view.heap.variables(frame).iter().copied();
        let variables = block_of(view, frame).into_iter().flat_map(|block| &block.variables);
        let bindings = parts.bindings(variables.map(|variable| variable.name).zip(values));
        frames.push(Frame {
            title: format!("E{number}{state}"),
            parent: parts.number_of(view.heap.enclosing_frame(frame)),
            bindings,
        });
    }
    Diagram {
        frames,
        procedures: parts.procedures,
        frames_left_out: all.len() - shown.len(),
        sharing,
    }
}

/// The frames and the procedure objects in a diagram, which refer to each other by number.
struct Parts<'a> {
    view: &'a View,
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
            None => Bound::Text(self.view.brief(value, 30)),
        };
        let assigned = variables.into_iter().filter(|(_, value)| *value != Value::UNASSIGNED);
        assigned.map(|(name, value)| (name.to_string(), bound(value))).collect()
    }

    /// The number of the procedure object for `value`, if it gets one.
    fn procedure(&mut self, value: Value) -> Option<usize> {
        if let Some(number) = self.closures.iter().position(|&closure| closure == value) {
            return Some(number);
        }
        let lambda = self.view.lambda_of(value)?;
        let environment = self.number_of(self.view.heap.closure(value)?.environment)?;
        if lambda.block.in_library || self.closures.len() == MAX_FRAMES {
            return None;
        }
        let parameters = lambda.parameter_list();
        let body = body_of(self.view, lambda);
        self.procedures.push(Procedure { parameters, body, environment });
        self.closures.push(value);
        Some(self.closures.len() - 1)
    }
}

/// The user's frames that these values lead to, by address.
fn reachable_frames(view: &View, mut pending: Vec<Value>) -> BTreeMap<usize, Value> {
    let heap = &view.heap;
    let mut seen = rustc_hash::FxHashSet::default();
    let mut frames = BTreeMap::new();
    while let Some(value) = pending.pop().filter(|_| seen.len() < 10 * MAX_PAIRS) {
        if !value.is_pointer() || !seen.insert(value) {
            continue;
        }
        frames.extend(block_of(view, value).map(|_| (value.address(), value)));
        if heap.kind(value) != Some(Kind::Continuation) {
            pending.extend(heap.parts(value));
        }
    }
    frames
}

/// The lines of a procedure's body as they were written, without their common indentation.
fn body_of(view: &View, lambda: &Lambda) -> Vec<String> {
    let text = &view.sources.get(lambda.span.source).text;
    let form = view.syntax_at(lambda.span);
    let items = form.as_ref().and_then(|form| form.items()).unwrap_or_default();
    let outline = view.outlines.around(lambda.span);
    let keyword = outline.zip(items.first()).and_then(|(outline, head)| outline.referent(head));
    let span: Span = match (keyword, items) {
        (Some(Referent::Special("let")), [_, _, _, body, ..]) => body.span,
        (Some(Referent::Special("define" | "lambda" | "λ")), [_, _, body, ..]) => body.span,
        _ => return vec![view.sources.text(lambda.span).into()],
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
    view.sources.text(span).lines().map(outdent).collect()
}
