//! What a top-level form may change, worked out before it runs.
//!
//! It goes by the declared effects of the primitives that the form leads to, and by the assignments
//! in the code on the way. It never looks at what the form then does.

use super::reach::Reach;
use super::{Prepared, View, effects};
use crate::language::expand::core::{Expr, GlobalId, Kind};
use crate::language::heap::{self, Value};
use crate::language::runtime::Effect;

/// A small entry must not wait for a walk over a long list.
const MAX_LEADS: usize = 10_000;

pub struct Changes {
    /// The global variables that it may define, and those that it may assign.
    pub defined: Vec<GlobalId>,
    pub assigned: Vec<GlobalId>,
    /// It may change something that was there before, in place.
    pub is_in_place: bool,
    /// It may run code that is not known, as `eval` does.
    pub runs_other_code: bool,
    /// It leads to more than was looked at, so the other fields may leave something out.
    pub is_cut_short: bool,
}

impl Changes {
    /// Also gives all that the form leads to.
    pub fn of(view: &View, Prepared { expr, outline, .. }: &Prepared) -> (Changes, Reach) {
        // The body of a procedure does not run when the procedure is defined.
        let code = if outline.is_inert() { &[] } else { std::slice::from_ref(expr) };
        let reach = Reach::as_held(view, code, MAX_LEADS);
        let cell = |name| view.cell_in(outline.namespace, name);
        let mut changes = Changes {
            defined: outline.defined_names().filter_map(cell).collect(),
            assigned: Vec::new(),
            is_in_place: false,
            runs_other_code: reach.runs_other_code(),
            is_cut_short: !reach.is_complete(),
        };
        changes.add_code(view, code, 0);
        reach.values().for_each(|value| changes.add_value(view, value));
        (changes, reach)
    }

    pub fn is_only_of_variables(&self) -> bool {
        !(self.is_in_place || self.runs_other_code || self.is_cut_short)
    }

    pub fn is_none(&self) -> bool {
        self.is_only_of_variables() && self.variables().next().is_none()
    }

    pub fn variables(&self) -> impl Iterator<Item = GlobalId> {
        let others = self.assigned.iter().filter(|cell| !self.defined.contains(cell));
        others.chain(&self.defined).copied()
    }

    fn add_value(&mut self, view: &View, value: Value) {
        if let Some(lambda) = view.lambda_of(value) {
            return self.add_code(view, &lambda.block.statements, lambda.block.level);
        }
        let effect = value.as_primitive().and_then(|number| view.primitives[number].effect);
        // A promise that is forced later may find other values in its variables.
        let is_unforced =
            matches!(view.heap.fields_of(value, heap::Kind::Promise), Some([Value::FALSE, _]));
        let is_port = view.heap.kind(value) == Some(heap::Kind::Port);
        self.is_in_place |= effect == Some(Effect::ChangesData) || is_unforced || is_port;
    }

    /// The frames of `level` and deeper are made when the code runs, so they were not there before.
    fn add_code(&mut self, view: &View, statements: &[Expr], level: usize) {
        for part in statements.iter().flat_map(Expr::parts) {
            match &part.kind {
                Kind::SetLocal(variable, _) => self.is_in_place |= variable.level < level,
                Kind::SetGlobal(cell, _)
                    if !self.assigned.contains(cell) && !effects::is_bookkeeping(view, *cell) =>
                {
                    self.assigned.push(*cell)
                }
                _ => {}
            }
        }
    }
}
