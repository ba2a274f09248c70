//! Whether a top-level form may come to draw its calls in progress.
//!
//! Such a diagram needs frames that the optimiser leaves out, and by the time that it is drawn it
//! is too late to make them. So we look ahead, through everything that the form's names lead to.

use rustc_hash::FxHashSet;

use super::Session;
use crate::expand::core::{Expr, Kind};
use crate::heap::Value;
use crate::read::Namespace;
use crate::source::Symbol;

/// Beyond this many values we stop looking, and assume that it may.
const MAX_VALUES: usize = 100_000;

impl Session {
    pub(super) fn may_draw_frames(&self, form: &Expr) -> bool {
        let drawing = self.services.iter().filter(|service| service.draws_frames);
        let mut mentioned = drawing.filter_map(|service| {
            self.value_in(Namespace::LIBRARY, Symbol::existing(service.primitive.name)?)
        });
        mentioned.any(|service| self.leads_to(form, service))
    }

    fn leads_to(&self, form: &Expr, target: Value) -> bool {
        let runtime = &self.runtime;
        let globals_in = |expr: &Expr| -> Vec<Value> {
            let value = |part: &Expr| match part.kind {
                Kind::Global(cell) => runtime.globals.get(cell),
                _ => None,
            };
            expr.parts().filter_map(value).collect()
        };

        let mut pending = globals_in(form);
        let mut seen = FxHashSet::default();
        while let Some(value) = pending.pop() {
            if value == target || seen.len() > MAX_VALUES {
                return true;
            }
            if value.is_pointer() && seen.insert(value) {
                pending.extend(runtime.heap.parts(value));
                let body = runtime.lambda_of(value).map(|lambda| &lambda.block.statements);
                pending.extend(body.into_iter().flatten().flat_map(globals_in));
            }
        }
        false
    }
}
