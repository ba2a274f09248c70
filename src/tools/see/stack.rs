//! The user's calls in progress, kept so that a debugger can look at them while other code runs.

use std::rc::Rc;

use crate::interpreter::{Prepared, Session, View};
use crate::language::expand::Meaning;
use crate::language::expand::core::{Kind, Lambda, Variable};
use crate::language::expand::outline::Binding;
use crate::language::heap::{VARIABLES, Value};
use crate::language::number::Number;
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::runtime::{self, Call};
use crate::language::source::{Result, Span, Symbol, shared};

const MAX_CALLS: usize = 1000;

/// The values are in one vector: each call's frame, and then its arguments. So a new stack takes
/// the place of the last.
pub struct Stack {
    /// Innermost first, each with where its values start in the vector. Those in it are stale.
    calls: Vec<(Call, usize)>,
    /// There are older calls than these.
    pub is_cut: bool,
}

/// A variable that can be seen from a call.
pub struct Local {
    pub name: Symbol,
    /// The object that has its value, and in which field. `None` if that was not kept.
    place: Option<(Value, usize)>,
}

impl Local {
    pub fn value(&self, view: &View) -> Option<Value> {
        self.place.and_then(|(object, field)| view.heap.fields(object)[field].if_assigned())
    }
}

impl Stack {
    pub fn take(session: &mut Session) -> runtime::Result<Stack> {
        let mut all = session.users_calls(MAX_CALLS + 1);
        let is_cut = all.drain(all.len().min(MAX_CALLS)..).len() > 0;
        let mut values = Vec::new();
        let mut calls = Vec::new();
        for call in all {
            let start = values.len();
            values.push(call.frame.unwrap_or(Value::FALSE));
            values.extend(&call.arguments);
            calls.push((call, start));
        }
        session.keep(shared::STACK, &values)?;
        Ok(Stack { calls, is_cut })
    }

    pub fn len(&self) -> usize {
        self.calls.len()
    }

    pub fn has_all_frames(&self) -> bool {
        self.calls.iter().all(|(call, _)| call.frame.is_some())
    }

    pub fn call(&self, view: &View, index: usize) -> Call {
        let (call, start) = &self.calls[index];
        let values = &view.heap.fields(vector(view))[*start..];
        let arguments = values[1..=call.arguments.len()].into();
        Call { frame: call.frame.and(Some(values[0])), arguments, ..call.clone() }
    }

    /// The innermost frame of each call, starting with that of this one.
    pub fn frames(&self, view: &View, first: usize) -> Vec<Value> {
        let order = std::iter::once(first).chain(0..self.len());
        order.filter_map(|index| self.call(view, index).frame).collect()
    }

    /// Innermost first, and without those that are hidden. They are good until something next runs.
    pub fn locals(&self, view: &View, index: usize) -> Vec<Local> {
        let call = self.call(view, index);
        let all = match call.frame {
            Some(frame) => in_frames(view, frame),
            None => in_arguments(view, &call, self.calls[index].1 + 1),
        };
        let mut visible: Vec<Local> = Vec::new();
        for local in all {
            if visible.iter().all(|inner| inner.name != local.name) {
                visible.push(local);
            }
        }
        visible
    }

    /// Expands and links a form as if it stood where a call is.
    pub fn prepare(&self, session: &mut Session, index: usize, form: &Syntax) -> Result<Prepared> {
        let span = form.span;
        let mut meanings = Vec::new();
        let is_wanted = |local: &Local| form.parts().any(|part| part.symbol() == Some(local.name));
        for Local { name, place } in self.locals(session, index).into_iter().filter(is_wanted) {
            let (object, field) = place.unwrap_or((Value::FALSE, 0));
            let field = Syntax::new(Datum::Number(Rc::new(Number::Int(field as i64))), span);
            let quoted = Syntax::list(
                vec![Syntax::from_library("quote", span), Syntax::named(name, span)],
                span,
            );
            meanings.push((
                name,
                Meaning::Paused([session.embedded(object, span), field, quoted].into()),
            ));
        }
        session.prepare_among(meanings, form, self.namespace(session, index))
    }

    /// A module's procedure has that module's globals.
    pub fn namespace(&self, view: &View, index: usize) -> Namespace {
        let outline = view.outlines.around(self.calls[index].0.span);
        outline.map_or(Namespace::USER, |outline| outline.namespace)
    }
}

fn vector(view: &View) -> Value {
    view.value_in(Namespace::LIBRARY, Symbol::new(shared::STACK)).expect("a stack has been taken")
}

fn in_frames(view: &View, mut frame: Value) -> Vec<Local> {
    // The expander and macros make variables of their own, which the user cannot name.
    let is_written = |variable: &Variable| {
        let written = view.syntax_at(variable.span);
        let is_from_eval = || {
            view.outlines
                .around(variable.span)
                .is_none_or(|it| it.bindings.iter().all(|it| it.span != variable.span))
        };
        written.is_some_and(|it| it.symbol() == Some(variable.name))
            || (is_from_eval() && !variable.name.text().contains(' '))
    };
    let mut locals = Vec::new();
    while let Some(block) = view.block_of(frame) {
        // A definition hides a parameter of the same name.
        let is_hidden = |it: &Variable| {
            block.variables[it.index + 1..].iter().any(|later| later.name == it.name)
        };
        let variables = block.variables.iter().filter(|it| is_written(it) && !is_hidden(it));
        locals.extend(
            variables.map(|it| Local { name: it.name, place: Some((frame, VARIABLES + it.index)) }),
        );
        frame = view.heap.enclosing_frame(frame);
    }
    locals
}

/// Without frames only some arguments are known. The other variables still hide the globals.
fn in_arguments(view: &View, call: &Call, first_field: usize) -> Vec<Local> {
    let parameters = call.lambda.iter().flat_map(|it| &it.block.variables).zip(&call.arguments);
    let known =
        parameters.filter(|(_, argument)| **argument != Value::UNASSIGNED).map(|(it, _)| it);
    let known: Vec<&Rc<Variable>> = known.collect();

    // The text of a macro's template is elsewhere, so then any variable of the procedure may be in scope.
    let is_in_place = call.within.contains(call.span);
    let place = if is_in_place { call.span } else { call.within };
    let may_be_seen = |binding: &&Binding| {
        binding.scope.contains(place) || (!is_in_place && place.contains(binding.scope))
    };
    let outline = view.outlines.around(place);
    let mut written: Vec<_> =
        outline.iter().flat_map(|it| &it.bindings).filter(may_be_seen).collect();
    written.sort_by_key(|binding| (binding.scope.range().len(), !binding.is_defined));

    // A procedure that `eval` or a macro has made has variables that no outline lists.
    let is_listed =
        |span: Span| outline.is_some_and(|it| it.bindings.iter().any(|it| it.span == span));
    let made = call.lambda.iter().flat_map(|lambda| variables_of(lambda));
    let unlisted = made.filter(|it| !is_listed(it.span));

    let local = |name: Symbol, parameter: Option<&&Rc<Variable>>| Local {
        name,
        place: parameter.map(|it| (vector(view), first_field + it.index)),
    };
    let unlisted =
        unlisted.map(|made| local(made.name, known.iter().find(|it| Rc::ptr_eq(it, made))));
    let written = written
        .iter()
        .map(|binding| local(binding.name, known.iter().find(|it| it.span == binding.span)));
    match known.iter().all(|it| is_listed(it.span)) {
        true => written.chain(unlisted).collect(),
        false => unlisted.chain(written).collect(),
    }
}

/// The variables that a procedure makes or uses. Those of its `let`s come before its own.
fn variables_of(lambda: &Lambda) -> impl Iterator<Item = &Rc<Variable>> {
    let parts = || lambda.block.statements.iter().flat_map(|statement| statement.parts());
    let inner = parts()
        .filter_map(|it| if let Kind::Let(_, block) = &it.kind { Some(block) } else { None });
    let used =
        parts().filter_map(|it| if let Kind::Local(used) = &it.kind { Some(used) } else { None });
    let outer = used.filter(|it| it.level < lambda.block.level);
    inner.chain([&lambda.block]).flat_map(|block| block.variables.iter().rev()).chain(outer)
}
