//! Running a file for its definitions alone, whatever else is in it.
//!
//! A form that fails or takes long is skipped, and the names that it would have defined are left
//! with no value, so that nothing older passes in their place.

use std::cell::{Cell, RefCell};

use crate::interpreter::Session;
use crate::interpreter::hooks::Supervisor;
use crate::interpreter::top_level;
use crate::language::expand::outline::{Mention, Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::source::{Diagnostic, ErrorKind, Result, Sources, Span, Symbol};

/// One top-level form gets this many, which is enough for any ordinary definition.
const USUAL_STEPS: u64 = 300_000;
/// A form that the answer has turned out to need gets this many.
const PATIENT_STEPS: u64 = 50_000_000;
/// After this many in all, a form gets only enough to define a procedure.
const TOTAL_STEPS: u64 = 30_000_000;
const LEAST_STEPS: u64 = 2_000;

#[derive(Default)]
pub struct Lenience {
    /// The places of the forms that the answer needs. They are waited for, and get a hint if they fail.
    needed: Vec<String>,
    /// The byte of the file at which to stop.
    end: usize,
    hurried_steps: Cell<u64>,
    pub omissions: RefCell<Omissions>,
}

#[derive(Default)]
pub struct Omissions {
    pub skipped: Vec<Skipped>,
    /// The definitions in other files that would have replaced the file's own.
    pub overruled: Vec<(Symbol, Span)>,
}

/// A top-level form that was not carried out.
pub struct Skipped {
    pub span: Span,
    pub names: Vec<Symbol>,
    pub error: Box<Diagnostic>,
}

impl Supervisor for Lenience {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let is_main_file = session.files_open() == 1;
        if is_main_file && form.span.range().start >= self.end {
            return Ok(Value::UNSPECIFIED);
        }

        let outline = top_level::as_expression(session, form).map(|it| session.outline(&it));
        let names = outline.as_ref().map_or(Vec::new(), assigned_names);
        let is_users = session.namespace() == Namespace::USER;
        if is_main_file {
            // No file that it loads may replace what the file itself has defined.
            session.hooks.protected.extend(&names);
        } else if is_users
            && let Some(&name) = names.iter().find(|name| session.hooks.protected.contains(name))
        {
            self.omissions.borrow_mut().overruled.push((name, form.span));
            return Ok(Value::UNSPECIFIED);
        }

        // A blank makes a definition incomplete, whether or not any case would come to it.
        let result = match outline.as_ref().and_then(|outline| outline.blanks().next()) {
            Some(blank) => Err(Diagnostic::blank(blank.name, Some(blank.span))),
            None => self.in_a_hurry(session, form),
        };
        session.poll()?;
        if let Err(error) = result {
            names.iter().for_each(|&name| session.unbind(name));
            self.omissions.borrow_mut().skipped.push(Skipped { span: form.span, names, error });
        }
        Ok(Value::UNSPECIFIED)
    }
}

impl Lenience {
    pub fn new(needed: Vec<String>, end: usize) -> Lenience {
        Lenience { needed, end, ..Lenience::default() }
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

impl Skipped {
    /// Whether it was only taking long.
    pub fn was_cut_short(&self) -> bool {
        self.error.kind == ErrorKind::Limit
    }

    pub fn is_a_load(&self, sources: &Sources) -> bool {
        sources.text(self.span).starts_with("(load")
    }
}
