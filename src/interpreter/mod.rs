//! Joins the stages: text in, values and diagnostics out.

mod definitions;
mod hints;
pub mod library;
mod load;
mod modules;
mod namespaces;
mod report;

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::machine::{Cause, Fault, Host, Machine, Outcome, Request};
use crate::expand::expand;
use crate::heap::{Kind, Signals, Style, Value};
use crate::primitives::{TOPICS, Topic};
use crate::read::{Dialect, Namespace, Syntax};
use crate::source::{Diagnostic, Result, SourceId, Span, Symbol};
use definitions::Definition;
pub use load::Lenience;
pub use modules::MODULE_FORMS;
use namespaces::Bindings;

pub const DEFAULT_MAX_MEMORY: usize = 2 << 30;

/// What to do with the value of each top-level expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Never,
    /// As a module with a `#lang` line does.
    InPlace,
    OnItsOwnLine,
}

pub struct Session {
    pub machine: Machine,
    /// Leave out the names that the book itself defines.
    pub bare: bool,
    /// Carry on past top-level forms that fail.
    pub lenience: Option<Lenience>,
    /// A top-level expression has had a value that nobody saw.
    pub value_went_unseen: bool,
    definitions: Vec<Definition>,
    topics: Vec<Topic>,
    namespaces: Vec<Bindings>,
    /// The namespace of the top-level form that is running.
    namespace: Namespace,
    /// Library definitions that code refers to, but that have not been run yet.
    unlinked: Vec<&'static library::Entry>,
    library_sources: FxHashMap<usize, SourceId>,
    modules: FxHashMap<PathBuf, Namespace>,
    /// The files that are being run, outermost first.
    loading: Vec<PathBuf>,
    has_warned_of_typesetting: bool,
}

impl Session {
    /// `more_topics` are primitives from the folders after this one.
    pub fn new(
        host: Box<dyn Host>,
        max_memory: usize,
        signals: Arc<Signals>,
        more_topics: &[Topic],
    ) -> Session {
        let topics = [TOPICS, more_topics].concat();
        let mut machine = Machine::new(host, max_memory, signals);
        machine.primitives = topics.iter().flat_map(|(_, table)| *table).collect();
        Session {
            machine,
            bare: false,
            definitions: Vec::new(),
            lenience: None,
            value_went_unseen: false,
            topics,
            namespaces: vec![Bindings::default(), Bindings::default()],
            namespace: Namespace::USER,
            unlinked: Vec::new(),
            library_sources: FxHashMap::default(),
            modules: FxHashMap::default(),
            loading: Vec::new(),
            has_warned_of_typesetting: false,
        }
    }

    /// Evaluates a top-level form. Its value is good until something else runs.
    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        let is_module_form = self.module_form(form)?;
        let value = if is_module_form {
            Value::UNSPECIFIED
        } else {
            self.evaluate_in(form, self.namespace)?
        };
        if self.namespace == Namespace::USER {
            self.definitions.extend(Definition::of(form, is_module_form));
        }
        Ok(value)
    }

    pub fn evaluate_in(&mut self, form: &Syntax, namespace: Namespace) -> Result<Value> {
        let expr = expand(form, namespace, self)?;
        let result = self
            .link()
            .and_then(|()| self.machine.prepare(expr).map_err(|fault| self.report(&fault)));
        result.and_then(|thunk| self.apply(thunk, &[])).map_err(|mut error| {
            // If the form was a tail call, nothing on the stack remembers it.
            let is_elsewhere = !form.span.contains(*error.span.get_or_insert(form.span));
            if is_elsewhere && std::mem::take(&mut error.lacks_caller) {
                let place = self.machine.sources.line_of(form.span);
                error.notes.push(format!("called from the top level ({place})"));
            }
            error
        })
    }

    /// Calls a procedure, and answers whatever the machine asks meanwhile.
    pub fn apply(&mut self, procedure: Value, arguments: &[Value]) -> Result<Value> {
        let held = self.machine.held.len();
        let outcome = self.machine.call(procedure, arguments);
        let result = self.drive(outcome);
        self.machine.held.truncate(held);
        let _ = self.machine.observe(|observer, machine| {
            observer.finished(machine);
            Ok(())
        });
        if result.is_err() {
            self.recover();
        }
        result
    }

    fn drive(&mut self, mut outcome: crate::machine::Result<Outcome>) -> Result<Value> {
        loop {
            outcome = match outcome {
                Ok(Outcome::Value(value)) => return Ok(value),
                Ok(Outcome::Request(Request::Eval, arguments)) => self.answer_eval(arguments[0])?,
                Ok(Outcome::Request(Request::Load, arguments)) => self.answer_load(arguments[0])?,
                Err(fault) => match self.handler_for(&fault) {
                    Some(message) => {
                        let signal = self.library_value("%signal")?;
                        self.machine
                            .heap
                            .new_string(&message)
                            .map_err(Fault::from)
                            .and_then(|text| self.machine.call(signal, &[text]))
                    }
                    None => return Err(self.report(&fault)),
                },
            };
        }
    }

    /// The fault's message, if the program has a handler that may catch it.
    fn handler_for(&self, fault: &Fault) -> Option<String> {
        let handlers = self.value_in(Namespace::LIBRARY, Symbol::new("%handlers"))?;
        let is_mistake = !matches!(fault.cause, Cause::Stop(_) | Cause::Exit(_) | Cause::Output(_));
        (is_mistake && handlers != Value::NIL).then(|| fault.describe(&self.machine))
    }

    /// Leaves whatever the failed program was in the middle of.
    fn recover(&mut self) {
        for state in ["%handlers", "%winds", "%waiting", "%wanted"] {
            if let Some(cell) = self.cell_in(Namespace::LIBRARY, Symbol::new(state)) {
                self.machine.globals.values[cell.0 as usize] = Value::NIL;
            }
        }
        self.machine.port = Value::FALSE;
        let _ = self.machine.schedule(Value::FALSE);
    }

    /// Runs other code while the machine waits for an answer, and then puts its stack back.
    fn aside<T>(&mut self, run: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let waiting = self.machine.capture().map_err(|fault| self.report(&fault))?;
        let place = self.machine.held.len();
        self.machine.held.push(waiting);
        let result = run(self);
        self.machine.restore(self.machine.held[place]);
        self.machine.held.truncate(place);
        result
    }

    fn answer_eval(&mut self, datum: Value) -> Result<crate::machine::Result<Outcome>> {
        let span = self.users_place().unwrap_or_default();
        let Some(form) = self.machine.heap.to_syntax(datum, span, &mut self.machine.constants)
        else {
            return Ok(Err(Cause::Raised(
                "`eval` got an expression that is circular, or too large".into(),
            )
            .into()));
        };
        let expr = match expand(&form, self.namespace, self) {
            Ok(expr) => expr,
            Err(error) if self.handler_for(&Cause::TooLarge.into()).is_some() => {
                return Ok(Err(Cause::Raised(error.message).into()));
            }
            Err(error) => return Err(self.with_calls(error)),
        };
        if !self.unlinked.is_empty() {
            self.aside(Session::link)?;
        }
        Ok(self.machine.prepare(expr).and_then(|thunk| self.machine.answer_by_calling(thunk)))
    }

    /// The values to show for an expression's result: none if it is unspecified.
    pub fn results(&self, value: Value) -> Vec<Value> {
        let several = self.machine.heap.fields_of(value, Kind::Values);
        several
            .unwrap_or(&[value])
            .iter()
            .copied()
            .filter(|&value| value != Value::UNSPECIFIED)
            .collect()
    }

    pub fn top_level_style(&self) -> Style {
        if self.machine.dialect == Dialect::Racket { Style::Expression } else { Style::Write }
    }

    pub fn echo(&mut self, value: Value, echo: Echo) -> Result<()> {
        let style = self.top_level_style();
        for value in self.results(value) {
            if echo == Echo::Never {
                self.value_went_unseen = true;
                break;
            }
            let start = if echo == Echo::OnItsOwnLine && self.machine.host.is_mid_line() {
                "\n"
            } else {
                ""
            };
            let text = self.machine.printer(style, usize::MAX).print(value).map_err(Fault::from);
            text.and_then(|text| self.machine.write(&format!("{start}{text}\n")))
                .map_err(|fault| self.report(&fault))?;
        }
        Ok(())
    }

    pub fn warn(&mut self, warning: &Diagnostic) {
        self.machine.host.warn(warning, &self.machine.sources);
    }

    fn is_procedure(&self, namespace: Namespace, name: Symbol) -> bool {
        self.value_in(namespace, name).is_some_and(|value| self.machine.heap.is_procedure(value))
    }

    /// Parses again the form at `span`.
    pub fn syntax_at(&self, span: Span) -> Option<Syntax> {
        let text = &self.machine.sources.get(span.source).text;
        crate::read::Parser::new(text, span.source, span.range().start).form().ok()?
    }
}
