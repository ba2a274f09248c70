//! Finds out what a form has changed, by looking at what it can reach before and after it runs.

use crate::interpreter::reach::Reach;
use crate::interpreter::{Prepared, Session};
use crate::language::expand::core::{Expr, GlobalId, Kind};
use crate::language::expand::outline::{Mention, Referent};
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::runtime::{Body, Root};
use crate::language::source::{Symbol, shared};

/// What a form can reach, as it was.
pub struct Before {
    /// Each variable, whether a `define` had given it its value, and that value.
    variables: Vec<(GlobalId, bool, Root)>,
    /// The values whose insides may change, and a fingerprint of those.
    data: Vec<Root>,
    sum: u64,
    first_root: Root,
    /// The variables that are made after these are new.
    variable_count: usize,
    macros_defined: usize,
}

pub struct Changes {
    pub variables: Vec<GlobalId>,
    /// Something that was there before has been changed in place, or has been given to a variable.
    pub involves_old_data: bool,
    is_any_in_place: bool,
}

impl Changes {
    /// Leaves out the choices that `amb` has left, and says whether those had changed.
    pub fn forget_choices(&mut self, session: &Session) -> bool {
        let choices = session.cell_in(Namespace::LIBRARY, Symbol::new(shared::BACKTRACK));
        self.variables.extract_if(.., |id| Some(*id) == choices).count() > 0
    }

    pub fn is_any(&self) -> bool {
        self.is_any_in_place || !self.variables.is_empty()
    }
}

/// Whether a mention cannot lead to code that runs, or to a change in place.
pub fn is_harmless(session: &Session, mention: &Mention) -> bool {
    match session
        .value_in(mention.namespace, mention.name)
        .filter(|_| mention.means == Referent::Global)
    {
        Some(value) if let Some(number) = value.as_primitive() => {
            let primitive = session.primitives[number];
            matches!(primitive.body, Body::OnHeap(_)) && !primitive.changes_data()
        }
        value => value.is_none_or(|value| !value.is_pointer() || session.heap.is_number(value)),
    }
}

impl Before {
    /// Each thing that is looked at takes one from the budget. `None` if that runs out.
    pub fn take(session: &mut Session, form: &Prepared, budget: &mut usize) -> Option<Before> {
        let (cells, data) = match only_reads(session, form) {
            true => (Vec::new(), Vec::new()),
            false => reachable(session, form, budget)?,
        };
        let sum = session.heap.fingerprint(data.clone()).sum;
        let first_root = session.hold(Value::FALSE);
        let variable = |id| {
            let (cell, value) = (session.globals.cell(id), session.globals.get(id));
            (id, cell.is_defined, session.hold(value.unwrap_or(Value::UNASSIGNED)))
        };
        let variables = cells.into_iter().map(variable).collect();
        let data = data.into_iter().map(|value| session.hold(value)).collect();
        let variable_count = session.globals.ids().len();
        let macros_defined = session.macros_defined();
        Some(Before { variables, data, sum, first_root, variable_count, macros_defined })
    }

    pub fn release(self, session: &mut Session) {
        session.release(self.first_root);
    }

    pub fn changes(&self, session: &Session) -> Changes {
        let heap = &session.heap;
        let now = heap.fingerprint(self.data.iter().map(|&root| session.held(root)).collect());
        let has_changed = |&&(id, was_defined, root): &&(GlobalId, bool, Root)| {
            let (cell, value) = (session.globals.cell(id), session.globals.get(id));
            cell.is_defined != was_defined
                || !heap.eqv(value.unwrap_or(Value::UNASSIGNED), session.held(root))
        };
        let is_filled = |&id: &GlobalId| {
            let cell = session.globals.cell(id);
            cell.is_defined || cell.is_lent
        };
        let new = session.globals.ids().skip(self.variable_count).filter(is_filled);
        let variables: Vec<GlobalId> =
            self.variables.iter().filter(has_changed).map(|it| it.0).chain(new).collect();

        let has_old_pair = |&id: &GlobalId| {
            let pairs = std::iter::successors(session.globals.get(id), |&it| heap.cdr(it));
            pairs.take(1 << 20).any(|part| heap.pair(part).is_some() && now.covers(part))
        };
        let is_any_in_place =
            now.sum != self.sum || session.macros_defined() != self.macros_defined;
        let involves_old_data = is_any_in_place || variables.iter().any(has_old_pair);
        Changes { variables, involves_old_data, is_any_in_place }
    }
}

/// Whether a form only reads data, as `(length big)` does. It calls only primitives, so none of its
/// data can run as code.
fn only_reads(session: &Session, form: &Prepared) -> bool {
    let calls_a_primitive = |part: &Expr| match &part.kind {
        Kind::Call(operator, _) => {
            let Kind::Global(cell) = operator.kind else { return false };
            let primitive = session
                .globals
                .get(cell)
                .and_then(Value::as_primitive)
                .map(|it| session.primitives[it]);
            primitive.is_some_and(|it| {
                matches!(it.body, Body::OnHeap(_) | Body::OnRuntime(_)) && !it.changes_data()
            })
        }
        Kind::SetGlobal(..) | Kind::DefineGlobal(..) => false,
        _ => true,
    };
    form.expr.parts().all(calls_a_primitive)
}

/// The variables that a form can reach, and the values from which it can reach all else.
fn reachable(
    session: &Session,
    form: &Prepared,
    budget: &mut usize,
) -> Option<(Vec<GlobalId>, Vec<Value>)> {
    let reach = Reach::as_held(session, &form.expr, *budget);
    *budget = budget.saturating_sub(reach.size());
    let (mut cells, constants) = reach.places(session)?;

    let cell = |name: &&str| session.cell_in(Namespace::LIBRARY, Symbol::new(name));
    // These variables of the library's are no part of a program's state.
    let no_state: Vec<GlobalId> = shared::TALLY
        .iter()
        .chain(&[shared::PROBLEM, shared::IS_NEW_FORM, shared::STACK])
        .filter_map(cell)
        .collect();
    cells.retain(|cell| !no_state.contains(cell));
    let values = cells.iter().filter_map(|&id| session.globals.get(id)).chain(constants).collect();
    Some((cells, values))
}
