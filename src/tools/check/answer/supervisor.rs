//! Runs a file for its definitions alone, whatever else is in it.
//!
//! A form that fails or takes long is skipped, and the names that it would have defined are left
//! with no value, so that nothing older passes in their place.

use std::cell::{Cell, RefCell};

use super::skipped::Skipped;
use crate::interpreter::hooks::Supervisor;
use crate::interpreter::{Session, catalogue, top_level};
use crate::language::expand::outline::{Defined, Mention, Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::source::{Diagnostic, Result, Symbol};

/// One top-level form gets this many steps, which is enough for any ordinary definition.
const USUAL_STEPS: u64 = 300_000;
/// A form that the answer has turned out to need gets this many.
const PATIENT_STEPS: u64 = 50_000_000;
/// After this many in all, a form gets only enough to define a procedure.
const TOTAL_STEPS: u64 = 30_000_000;
const LEAST_STEPS: u64 = 2_000;

#[derive(Default)]
pub struct Lenient {
    /// The places of the forms that the answer needs. They are waited for, and get a hint if they fail.
    needed: Vec<String>,
    /// The byte of the file at which the answer ends.
    end: usize,
    hurried_steps: Cell<u64>,
    pub skipped: RefCell<Skipped>,
}

impl Supervisor for Lenient {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let outline = top_level::as_expression(session, form).map(|it| session.outline(&it));
        let is_past_the_end = session.files_open() == 1 && form.span.range().start >= self.end;
        if is_past_the_end && !outline.as_ref().is_some_and(|it| is_new_procedure(session, it)) {
            return Ok(Value::UNSPECIFIED);
        }

        // A blank makes a form incomplete, whether or not any case would come to it.
        let blank =
            form.parts().find_map(|it| Some((it.symbol().filter(|it| it.is_blank())?, it.span)));
        let result = match blank {
            Some((name, span)) => Err(Diagnostic::blank(name, Some(span))),
            None => self.in_a_hurry(session, form),
        };
        session.poll()?;
        if let (Err(error), false) = (result, is_past_the_end) {
            let names = outline.as_ref().map_or(Vec::new(), assigned_names);
            names.iter().for_each(|&name| session.unbind(name));
            self.skipped.borrow_mut().add(form.span, names, error);
        }
        Ok(Value::UNSPECIFIED)
    }
}

impl Lenient {
    pub fn new(needed: Vec<String>, end: usize) -> Lenient {
        Lenient { needed, end, ..Lenient::default() }
    }

    fn in_a_hurry(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let is_needed =
            !self.needed.is_empty() && self.needed.contains(&session.sources.place_of(form.span));
        let heap = &session.heap;
        let is_spent =
            self.hurried_steps.get() > TOTAL_STEPS || heap.bytes_in_use() > heap.limit / 4;
        let steps = match () {
            _ if is_needed => PATIENT_STEPS,
            _ if is_spent => LEAST_STEPS,
            _ => USUAL_STEPS,
        };

        let before = session.steps();
        let outer = std::mem::replace(&mut session.hooks.omits_hints, !is_needed);
        session.allow_steps(Some(steps));
        let result = top_level::evaluate(session, form);
        // What is left of a form that loaded this file should not pay for this one.
        session.allow_steps(Some(USUAL_STEPS));
        session.hooks.omits_hints = outer;
        self.hurried_steps.update(|sum| sum + (session.steps() - before).min(USUAL_STEPS));
        result
    }
}

/// The globals that a form defines or sets as it runs.
fn assigned_names(outline: &Outline) -> Vec<Symbol> {
    let is_set = |it: &&Mention| {
        it.is_assigned
            && !it.is_deferred
            && it.means == Referent::Global
            && it.namespace == outline.namespace
    };
    outline
        .defined_names()
        .chain(outline.mentions.iter().filter(is_set).map(|it| it.name))
        .collect()
}

/// A procedure further down a file cannot change the answer above it, unless that lacks it.
fn is_new_procedure(session: &Session, outline: &Outline) -> bool {
    outline.definition().is_some_and(|definition| {
        definition.gives == Defined::Procedure
            && session
                .provenance(session.namespace(), definition.name)
                .is_none_or(|it| !it.is_defined && !it.is_lent && it.imported_from.is_none())
            && !catalogue::has(session, definition.name)
    })
}
