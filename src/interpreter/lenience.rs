//! Running a file for its definitions alone, whatever else is in it.
//!
//! A form that fails or takes long is skipped, and the names that it would have defined are left
//! with no value, so that nothing older passes in their place.

use rustc_hash::FxHashSet;

use super::Session;
use crate::heap::Value;
use crate::read::Syntax;
use crate::source::{Diagnostic, ErrorKind, Result, Span, Symbol};

/// For one top-level form: enough for any ordinary definition.
const USUAL_STEPS: u64 = 300_000;
/// For a form that the answer has turned out to need.
const PATIENT_STEPS: u64 = 50_000_000;
/// After this many in all, a form gets only enough to define a procedure.
const TOTAL_STEPS: u64 = 30_000_000;
const LEAST_STEPS: u64 = 2_000;

#[derive(Default)]
pub struct Lenience {
    /// The places of the forms that are worth waiting for.
    patient: Vec<String>,
    /// What the file itself has defined. No file that it loads may replace these.
    own: FxHashSet<Symbol>,
    is_unhurried: bool,
    /// The byte of the file at which to stop.
    end: Option<usize>,
    hurried_steps: u64,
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

impl Lenience {
    pub fn new(patient: Vec<String>, end: Option<usize>) -> Lenience {
        Lenience { patient, end, ..Lenience::default() }
    }

    /// For a file that is loaded only once, and so cannot say which of its forms are needed.
    pub fn unhurried() -> Lenience {
        Lenience { is_unhurried: true, ..Lenience::default() }
    }

    pub(super) fn protects(&self, name: Symbol) -> bool {
        self.own.contains(&name)
    }
}

impl Session {
    pub(super) fn evaluate_leniently(&mut self, form: &Syntax) -> Result<()> {
        let names = form.assigned_names();
        let is_main_file = self.loading.len() == 1;
        let is_users = self.namespace == crate::read::Namespace::USER;
        let Some(lenience) = &mut self.lenience else { return Ok(()) };
        if is_main_file && lenience.end.is_some_and(|end| form.span.range().start >= end) {
            return Ok(());
        } else if is_main_file {
            lenience.own.extend(&names);
        } else if is_users && let Some(&name) = names.iter().find(|name| lenience.protects(**name))
        {
            lenience.overruled.push((name, form.span));
            return Ok(());
        }

        let is_patient = !lenience.patient.is_empty()
            && lenience.patient.contains(&self.runtime.sources.place_of(form.span));
        let heap = &self.runtime.heap;
        let is_spent = lenience.hurried_steps > TOTAL_STEPS || heap.bytes_in_use() > heap.limit / 4;
        let steps = match () {
            _ if is_patient => PATIENT_STEPS,
            _ if is_spent => LEAST_STEPS,
            _ if lenience.is_unhurried && !names.is_empty() => PATIENT_STEPS / 10,
            _ => USUAL_STEPS,
        };

        let before = self.runtime.steps();
        self.runtime.allow_steps(Some(steps));
        let result = self.evaluate(form);
        // What is left of a form that loaded this file should not pay for this one.
        self.runtime.allow_steps(Some(USUAL_STEPS));
        self.poll()?;

        let taken = (self.runtime.steps() - before).min(USUAL_STEPS);
        if result.is_err() {
            self.spoil(&names);
        }
        if let Some(lenience) = &mut self.lenience {
            lenience.hurried_steps += taken;
            let skipped = result.err().map(|error| Skipped { span: form.span, names, error });
            lenience.skipped.extend(skipped);
        }
        Ok(())
    }

    fn spoil(&mut self, names: &[Symbol]) {
        for &name in names {
            let cell = crate::expand::Globals::define(self, self.namespace, name);
            self.runtime.globals.define(cell, Value::UNASSIGNED);
        }
    }
}

impl Skipped {
    /// Whether it was only taking long.
    pub fn was_cut_short(&self) -> bool {
        self.error.kind == ErrorKind::Limit
    }
}
