//! The one walk of what names lead to.
//!
//! As written, a name leads to the names that its definition mentions. As held, a variable leads
//! to its value, a value to its parts, and a procedure to the variables in its code.

use rustc_hash::FxHashSet;

use super::{Session, View};
use crate::language::expand::core::{Expr, GlobalId, Kind};
use crate::language::expand::outline::{Outline, Referent};
use crate::language::heap::{self, Value};
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::runtime::Effect;
use crate::language::source::{Result, Span, Symbol};

/// Beyond this many, we stop looking, as a rule.
pub const MAX_LEADS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lead {
    /// One of the user's global names.
    Name(Symbol),
    Variable(GlobalId),
    /// The place of a quotation among the constants.
    Constant(u32),
    /// Code that may use any variable, as that of `eval` or of a continuation may.
    Anything,
    Value(Value),
}

/// Its values are good until something next runs.
pub struct Reach {
    /// The nearest first.
    leads: Vec<Lead>,
    is_complete: bool,
}

impl Reach {
    pub fn as_written(view: &View, names: impl IntoIterator<Item = Symbol>) -> Reach {
        Reach::walk(view, names.into_iter().map(Lead::Name).collect(), MAX_LEADS)
    }

    pub fn as_held(view: &View, form: &Expr, limit: usize) -> Reach {
        Reach::walk(view, variables_in(form).collect(), limit)
    }

    fn walk(view: &View, mut leads: Vec<Lead>, limit: usize) -> Reach {
        let mut seen = FxHashSet::default();
        leads.retain(|&lead| seen.insert(lead));
        let mut next = 0;
        while next < leads.len() && leads.len() < limit {
            let further = follow(view, leads[next]);
            leads.extend(further.into_iter().filter(|&lead| seen.insert(lead)));
            next += 1;
        }
        Reach { is_complete: next == leads.len(), leads }
    }

    pub fn names(&self) -> impl Iterator<Item = Symbol> {
        self.leads
            .iter()
            .filter_map(|lead| if let Lead::Name(name) = lead { Some(*name) } else { None })
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.leads.contains(&Lead::Name(Symbol::new(name)))
    }

    pub fn size(&self) -> usize {
        self.leads.len()
    }

    /// The variables on the way, and the constants. `None` if there may be more.
    pub fn places(&self, view: &View) -> Option<(Vec<GlobalId>, Vec<Value>)> {
        let (mut variables, mut constants) = (Vec::new(), Vec::new());
        for lead in &self.leads {
            match *lead {
                Lead::Variable(cell) => variables.push(cell),
                Lead::Constant(index) => {
                    constants.push(view.runtime.program.constants()[index as usize])
                }
                _ => {}
            }
        }
        self.is_complete.then_some((variables, constants))
    }

    pub fn may_have(&self, value: Value) -> bool {
        !self.is_complete || self.leads.contains(&Lead::Value(value))
    }
}

fn follow(view: &View, lead: Lead) -> Vec<Lead> {
    match lead {
        Lead::Name(name) => place_of(view, name).map_or(Vec::new(), |span| {
            names_within(view, span).into_iter().map(Lead::Name).collect()
        }),
        Lead::Variable(cell) => {
            view.runtime.globals.get(cell).map(Lead::Value).into_iter().collect()
        }
        Lead::Constant(index) => {
            vec![Lead::Value(view.runtime.program.constants()[index as usize])]
        }
        Lead::Anything => view.runtime.globals.ids().map(Lead::Variable).collect(),
        Lead::Value(value) => {
            let parts = view.heap.parts(value).iter().copied();
            let parts = parts.filter(|part| part.is_pointer() || part.as_primitive().is_some());
            let body = view.lambda_of(value).into_iter().flat_map(|it| &it.block.statements);
            let anything = runs_other_code(view, value).then_some(Lead::Anything);
            parts.map(Lead::Value).chain(body.flat_map(variables_in)).chain(anything).collect()
        }
    }
}

fn runs_other_code(view: &View, value: Value) -> bool {
    let effect = value.as_primitive().and_then(|number| view.primitives[number].effect);
    effect == Some(Effect::RunsCode) || view.heap.kind(value) == Some(heap::Kind::Continuation)
}

fn variables_in(expr: &Expr) -> impl Iterator<Item = Lead> {
    expr.parts().filter_map(|part| match &part.kind {
        Kind::Global(cell) | Kind::SetGlobal(cell, _) | Kind::DefineGlobal(cell, _) => {
            Some(Lead::Variable(*cell))
        }
        // A form that has yet to run has no constants, but it may have an object in it.
        Kind::Quote(Syntax { datum: Datum::Embedded(index), .. }, _) => {
            Some(Lead::Constant(*index))
        }
        Kind::Quote(_, place) => place.get().map(Lead::Constant),
        _ => None,
    })
}

/// The global names and keywords that some part of the user's text mentions, in order.
pub fn names_within(view: &View, part: Span) -> Vec<Symbol> {
    view.outlines.around(part).map_or(Vec::new(), |outline| mentioned(outline, part))
}

fn mentioned(outline: &Outline, part: Span) -> Vec<Symbol> {
    let mentions = outline.mentions.iter().filter(|it| {
        // What a macro brings is written elsewhere.
        let is_within = part.contains(it.span) || !outline.form.span.contains(it.span);
        is_within && it.namespace != Namespace::LIBRARY && !matches!(it.means, Referent::Local(_))
    });
    mentions.map(|mention| mention.name).collect()
}

/// Whether the user's files gave the name a value, or tried to.
pub fn is_own(view: &View, name: Symbol) -> bool {
    view.defines(Namespace::USER, name) || view.is_from_module(name)
}

/// Where one of the user's names got its value. One from a module is found by its procedure.
pub fn place_of(view: &View, name: Symbol) -> Option<Span> {
    let by_value = || Some(view.lambda_of(view.value_in(Namespace::USER, name)?)?.span);
    let span = view.outlines.definitions_of(name).last().copied().or_else(by_value)?;
    (!view.sources.is_library(span.source)).then_some(span)
}

/// A copy of an interpreter in which the user has only these names, and what they lead to. It may
/// be kept for long, so it lets go of their other data.
pub fn snapshot(session: &mut Session, names: impl IntoIterator<Item = Symbol>) -> Result<Session> {
    let cells = names.into_iter().filter_map(|name| session.cell_in(Namespace::USER, name));
    let reach = Reach::walk(session, cells.map(Lead::Variable).collect(), MAX_LEADS);
    let mut copy = session.copy()?;
    for (name, _) in session.globals.defined_by_user().into_iter().filter(|_| reach.is_complete) {
        let cell = session.cell_in(Namespace::USER, name);
        if cell.is_some_and(|cell| !reach.leads.contains(&Lead::Variable(cell))) {
            copy.replace(Namespace::USER, name, Value::UNASSIGNED);
        }
    }
    copy.view.engine.release_memory(&mut copy.view.runtime);
    Ok(copy)
}
