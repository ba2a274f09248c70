//! Joins the stages: text in, values and diagnostics out.

mod checks;
mod definitions;
mod engine;
#[cfg(any(test, feature = "playground"))]
pub mod expectations;
mod hints;
mod journal;
mod lenience;
pub mod library;
mod load;
mod modules;
mod namespaces;
mod reach;
mod report;
pub mod sections;
mod services;

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::expand::core::Expr;
use crate::expand::expand;
use crate::heap::{Kind, Signals, Style, Value};
use crate::primitives::TOPICS;
use crate::read::{Dialect, Namespace, Parser, Syntax};
use crate::runtime::{Host, Runtime};
use crate::source::{Diagnostic, Result, SourceId, Span, Symbol};
use engine::Engine;
pub use engine::Evaluator;
use journal::Journal;
pub use lenience::{Lenience, Skipped};
pub use modules::MODULE_FORMS;
use namespaces::Bindings;
pub use services::Service;

/// What an interpreter is made with.
#[derive(Clone)]
pub struct Options {
    pub evaluator: Evaluator,
    pub max_memory: usize,
    /// Leave out the names that the book itself defines.
    pub bare: bool,
    pub seed: u64,
    pub signals: Arc<Signals>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            evaluator: Evaluator::USUAL,
            max_memory: 2 << 30,
            bare: false,
            seed: 0,
            signals: Arc::default(),
        }
    }
}

/// What to do with the value of each top-level expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    Never,
    /// As a module with a `#lang` line does.
    InPlace,
    OnItsOwnLine,
}

/// One interpreter: its names, its files, and an evaluator.
pub struct Session {
    pub runtime: Runtime,
    engine: Engine,
    services: Vec<&'static Service>,
    bare: bool,

    namespaces: Vec<Bindings>,
    /// The namespace of the top-level form that is running.
    namespace: Namespace,
    definitions: Vec<(Symbol, Span)>,
    journal: Option<Journal>,
    /// The primitive in which the machine stands, waiting for input.
    paused_in: Option<Value>,
    /// Library definitions that code refers to, but that have not been run yet.
    unlinked: Vec<&'static library::Entry>,
    library_sources: FxHashMap<usize, SourceId>,

    modules: FxHashMap<PathBuf, Namespace>,
    /// The files that are being run, outermost first.
    loading: Vec<PathBuf>,
    /// Carry on past top-level forms that fail.
    pub lenience: Option<Lenience>,
    has_continuations: bool,
    has_warned_of_typesetting: bool,
    has_hidden_a_value: bool,
}

impl Session {
    /// `more_services` come from the folders after this one.
    pub fn new(
        host: Box<dyn Host>,
        options: Options,
        more_services: &'static [Service],
    ) -> Session {
        let services: Vec<&Service> = services::SERVICES.iter().chain(more_services).collect();
        let mut runtime = Runtime::new(host, options.max_memory, options.signals);
        runtime.seed(options.seed);
        // Services come first, so that one has the same number in both lists.
        runtime.primitives.extend(services.iter().map(|service| &service.primitive));
        runtime.primitives.extend(TOPICS.iter().flat_map(|topic| topic.primitives));

        Session {
            runtime,
            engine: Engine::new(options.evaluator),
            services,
            bare: options.bare,
            namespaces: vec![Bindings::default(), Bindings::default()],
            namespace: Namespace::USER,
            definitions: Vec::new(),
            journal: None,
            paused_in: None,
            unlinked: Vec::new(),
            library_sources: FxHashMap::default(),
            modules: FxHashMap::default(),
            loading: Vec::new(),
            lenience: None,
            has_continuations: false,
            has_warned_of_typesetting: false,
            has_hidden_a_value: false,
        }
    }

    /// Evaluates a top-level form. Its value is good until something else runs.
    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        let is_users = self.namespace == Namespace::USER;
        if self.module_form(form)? {
            if is_users {
                self.note_module_form(form);
            }
            return Ok(Value::UNSPECIFIED);
        }

        let result = match self.retry_for(form) {
            Some(retry) => self.evaluate_in(&retry, Namespace::LIBRARY),
            None if is_users && self.journal.is_some() => self.evaluate_noting(form),
            None => self.evaluate_in(form, self.namespace),
        };
        let value = result.or_else(|error| self.survive_if_check(form, error))?;
        self.definitions
            .extend(form.defined_name().filter(|_| is_users).map(|name| (name, form.span)));
        Ok(value)
    }

    /// The whole way of a form: expand it, fetch what it names from the library, and run it.
    pub fn evaluate_in(&mut self, form: &Syntax, namespace: Namespace) -> Result<Value> {
        let expr = self.prepare(form, namespace)?;
        self.run_prepared(expr, form.span)
    }

    fn prepare(&mut self, form: &Syntax, namespace: Namespace) -> Result<Expr> {
        let expr = expand(form, namespace, self)?;
        self.link().map_err(|error| self.called_from_top_level(error, form.span))?;
        Ok(expr)
    }

    fn run_prepared(&mut self, expr: Expr, span: Span) -> Result<Value> {
        let result = match self.may_draw_frames(&expr) {
            true => self.with_frames(|session| session.execute(expr)),
            false => self.execute(expr),
        };
        result.map_err(|error| self.called_from_top_level(error, span))
    }

    /// At top level `try-again` is `(amb)`, as in section 4.3.
    fn retry_for(&self, form: &Syntax) -> Option<Syntax> {
        let is_retry = form.is("try-again") && !self.defines(self.namespace, form.symbol()?);
        is_retry
            .then(|| Syntax::list(vec![Syntax::named(Symbol::new("amb"), form.span)], form.span))
    }

    /// The values to show for an expression's result: none if it is unspecified.
    pub fn results(&self, value: Value) -> Vec<Value> {
        let several = self.runtime.heap.fields_of(value, Kind::Values);
        let mut values = several.map_or(vec![value], Vec::from);
        values.retain(|&value| value != Value::UNSPECIFIED);
        values
    }

    /// A value as the top level shows it, cut to about `room` bytes.
    pub fn shown(&mut self, value: Value, room: usize) -> Result<String> {
        let style = match self.runtime.dialect {
            Dialect::Racket => Style::Expression,
            _ => Style::Write,
        };
        let printed = self.runtime.printer(style, room).print(value);
        printed.map_err(|stop| self.report(&stop.into()))
    }

    fn echo(&mut self, value: Value, echo: Echo) -> Result<()> {
        for value in self.results(value) {
            if echo == Echo::Never {
                self.has_hidden_a_value = true;
                break;
            }
            let line = self.shown(value, usize::MAX)? + "\n";
            let written = match echo {
                Echo::OnItsOwnLine => self.runtime.write_lines(&line),
                _ => self.runtime.write(&line),
            };
            written.map_err(|fault| self.report(&fault))?;
        }
        Ok(())
    }

    /// Whether a top-level expression has had a value that nobody saw.
    pub fn has_hidden_a_value(&self) -> bool {
        self.has_hidden_a_value
    }

    pub fn warn(&mut self, warning: &Diagnostic) {
        self.runtime.host.warn(warning, &self.runtime.sources);
    }

    /// Fails if the program has been told to stop.
    pub fn poll(&mut self) -> Result<()> {
        self.runtime.signals().poll().map_err(|stop| self.report(&stop.into()))
    }

    /// Keeps a value through whatever `run` does, and gives it back as it is afterwards.
    pub fn holding<T>(&mut self, value: Value, run: impl FnOnce(&mut Session) -> T) -> (T, Value) {
        let root = self.runtime.hold(value);
        let result = run(self);
        (result, self.runtime.release(root))
    }

    /// Parses again the form at `span`.
    pub fn syntax_at(&self, span: Span) -> Option<Syntax> {
        let text = &self.runtime.sources.get(span.source).text;
        Parser::new(text, span.source, span.range().start).form().ok()?
    }
}
