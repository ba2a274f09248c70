//! The one walk of what names lead to.
//!
//! As written, a name leads to the names that its definition mentions. As held, a variable leads
//! to its value, a value to its parts, and a procedure to the variables in its code.

use rustc_hash::FxHashSet;

use super::{Session, View};
use crate::language::expand::core::{Expr, GlobalId, Kind};
use crate::language::expand::outline::{Definition, Outline, Referent};
use crate::language::heap::{self, Value};
use crate::language::read::{Datum, Namespace, Syntax};
use crate::language::runtime::Effect;
use crate::language::source::{Span, Symbol};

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

    pub fn as_held(view: &View, code: &[Expr], limit: usize) -> Reach {
        Reach::walk(view, code.iter().flat_map(variables_in).collect(), limit)
    }

    /// What the values of some of the user's variables lead to.
    pub fn of_variables(view: &View, names: &[Symbol], limit: usize) -> Reach {
        let cells = names.iter().filter_map(|&name| view.cell_in(Namespace::USER, name));
        Reach::walk(view, cells.map(Lead::Variable).collect(), limit)
    }

    fn walk(view: &View, mut leads: Vec<Lead>, limit: usize) -> Reach {
        let mut seen = FxHashSet::default();
        leads.retain(|&lead| seen.insert(lead));
        let (mut next, mut is_cut) = (0, false);
        while next < leads.len() && leads.len() < limit {
            let further = follow(view, leads[next], limit);
            is_cut |= further.len() >= limit;
            leads.extend(further.into_iter().filter(|&lead| seen.insert(lead)));
            next += 1;
        }
        Reach { is_complete: next == leads.len() && !is_cut, leads }
    }

    pub fn names(&self) -> impl Iterator<Item = Symbol> {
        self.leads
            .iter()
            .filter_map(|lead| if let Lead::Name(name) = lead { Some(*name) } else { None })
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.leads.contains(&Lead::Name(Symbol::new(name)))
    }

    pub fn variables(&self) -> impl Iterator<Item = GlobalId> {
        self.leads
            .iter()
            .filter_map(|lead| if let Lead::Variable(cell) = lead { Some(*cell) } else { None })
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.leads
            .iter()
            .filter_map(|lead| if let Lead::Value(value) = lead { Some(*value) } else { None })
    }

    pub fn runs_other_code(&self) -> bool {
        self.leads.contains(&Lead::Anything)
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn may_have(&self, value: Value) -> bool {
        !self.is_complete || self.leads.contains(&Lead::Value(value))
    }
}

/// Gives at most `limit` of a value's parts.
fn follow(view: &View, lead: Lead, limit: usize) -> Vec<Lead> {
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
            let parts = parts.take(limit);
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
        Kind::Global(cell) | Kind::SetGlobal(cell, _) => Some(Lead::Variable(*cell)),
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
/// `None` if there is no room to make it.
pub fn snapshot(session: &mut Session, names: &[Symbol]) -> Option<Session> {
    if session.heap.afford(session.heap.bytes()).is_err() {
        session.collect_garbage();
        session.heap.afford(session.heap.bytes()).ok()?;
    }
    let reach = Reach::of_variables(session, names, MAX_LEADS);
    let needed: FxHashSet<GlobalId> = reach.variables().collect();
    let mut copy = session.copy().ok()?;
    for (name, _) in session.globals.defined_by_user().into_iter().filter(|_| reach.is_complete) {
        let cell = session.cell_in(Namespace::USER, name);
        if cell.is_some_and(|cell| !needed.contains(&cell)) {
            copy.replace(Namespace::USER, name, Value::UNASSIGNED);
        }
    }
    copy.view.engine.release_memory(&mut copy.view.runtime);
    copy.view.runtime.heap.shrink();
    Some(copy)
}

/// What the definitions on the way define, inner names too.
pub fn defined_along<'a>(session: &'a Session, reach: &Reach) -> Vec<&'a Definition> {
    defined_in(session, reach.names().filter_map(|name| place_of(session, name)))
}

/// What is defined in some parts of the user's text.
pub fn defined_in(session: &Session, places: impl Iterator<Item = Span>) -> Vec<&Definition> {
    let inside = |span: Span| {
        let all = session.outlines.around(span).into_iter().flat_map(|it| &it.definitions);
        all.filter(move |definition| span.contains(definition.span))
    };
    places.flat_map(inside).collect()
}
