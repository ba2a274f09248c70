//! Joins the stages: text in, values and diagnostics out.
//!
//! This file, `namespaces.rs`, `library.rs` and `engine.rs` are all that a program needs to run.

mod access;
pub mod catalogue;
mod engine;
#[cfg(any(test, feature = "playground"))]
pub mod expectations;
pub mod library;
mod load;
mod modules;
mod namespaces;
mod on_machine;
mod outlines;
pub mod reach;
pub mod sections;
mod services;
pub mod top_level;

use std::rc::Rc;
use std::sync::Arc;

use crate::language::expand::core::Expr;
use crate::language::expand::expand;
use crate::language::expand::outline::Outline;
use crate::language::heap::{Signals, Stress, Value};
use crate::language::primitives::TOPICS;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::{Capture, Fault, Host, Runtime};
use crate::language::source::{Diagnostic, Result};
use engine::Engine;
pub use engine::Evaluator;
pub use load::Echo;
use load::Files;
use namespaces::Namespaces;
use outlines::Outlines;
pub use outlines::outlines_of;
pub use services::Service;
use top_level::{Supervisor, Unsupervised};

/// One interpreter: its names, its files, and an evaluator.
pub struct Session {
    runtime: Runtime,
    engine: Engine,
    namespaces: Namespaces,
    files: Files,
    outlines: Outlines,
    supervisor: Rc<dyn Supervisor>,
    tools: Tools,
}

/// A form that has been expanded and linked.
pub struct Prepared {
    pub expr: Expr,
    pub outline: Rc<Outline>,
}

impl Session {
    /// Runs text that is in no file, and gives the last value.
    pub fn run_text(&mut self, name: &str, text: &str, echo: Echo) -> Result<Value> {
        let forms = self.read_text(name, text)?;
        self.run_forms(&forms, echo)
    }

    /// The whole way of a form. Its value is good until something else runs.
    pub fn evaluate_in(&mut self, form: &Syntax, namespace: Namespace) -> Result<Value> {
        let prepared = self.prepare(form, namespace)?;
        self.run(prepared)
    }

    /// Expands a form, and fetches from the library what it names.
    pub fn prepare(&mut self, form: &Syntax, namespace: Namespace) -> Result<Prepared> {
        let expanded = expand(form, namespace, self)?;
        self.linked(expanded)
    }

    pub fn linked(&mut self, (expr, outline): (Expr, Outline)) -> Result<Prepared> {
        let outline = self.outlines.keep(outline);
        self.link().map_err(|error| error.under(outline.form.span, &self.runtime.sources))?;
        Ok(Prepared { expr, outline })
    }

    pub fn run(&mut self, Prepared { expr, outline }: Prepared) -> Result<Value> {
        let result = self.execute(expr);
        let value =
            result.map_err(|error| error.under(outline.form.span, &self.runtime.sources))?;
        self.outlines.note_as_run(&outline, &self.runtime.sources);
        Ok(value)
    }

    /// Puts a fault into words. That must be done at once, while its calls are on the stack.
    pub fn report(&mut self, fault: &Fault) -> Box<Diagnostic> {
        let error = (self.tools.diagnose)(self, fault);
        if fault.is_out_of_memory() {
            self.engine.release_memory(&mut self.runtime);
        }
        error
    }
}

/// What an interpreter is made with.
#[derive(Clone)]
pub struct Options {
    pub evaluator: Evaluator,
    pub max_memory: usize,
    /// Leave out the names that the book itself defines.
    pub bare: bool,
    pub seed: u64,
    /// For tests: collect garbage as often as can be.
    pub stresses_collector: bool,
    pub signals: Arc<Signals>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            evaluator: Evaluator::USUAL,
            max_memory: 2 << 30,
            bare: false,
            seed: 0,
            stresses_collector: false,
            signals: Arc::default(),
        }
    }
}

/// What the folders after this one add to an interpreter.
#[derive(Clone, Copy)]
pub struct Tools {
    pub services: &'static [Service],
    pub diagnose: fn(&mut Session, &Fault) -> Box<Diagnostic>,
}

impl Tools {
    /// No more procedures, and only the cause of an error.
    const NONE: Tools = Tools {
        services: &[],
        diagnose: |session, fault| {
            Diagnostic::new(fault.kind(), session.describe(fault, None), None)
        },
    };

    fn all_services(&self) -> impl Iterator<Item = &'static Service> + use<> {
        services::SERVICES.iter().chain(self.services)
    }
}

impl Session {
    pub fn new(host: Box<dyn Host>, options: Options, tools: Tools) -> Session {
        let mut runtime = Runtime::new(host, options.max_memory, options.signals);
        runtime.seed(options.seed);
        runtime.heap.stress = Stress::new(options.stresses_collector);
        // Services come first, so that one has the same number in both lists.
        runtime.primitives.extend(tools.all_services().map(|service| &service.primitive));
        runtime.primitives.extend(TOPICS.iter().flat_map(|topic| topic.primitives));
        Session {
            runtime,
            engine: Engine::new(options.evaluator),
            namespaces: Namespaces::new(options.bare),
            files: Files::default(),
            outlines: Outlines::default(),
            supervisor: Rc::new(Unsupervised),
            tools,
        }
    }

    /// One with the same definitions and data. Nothing that is done in it is felt here, or outside.
    pub fn copy(&mut self) -> Result<Session> {
        let mut copy = Session {
            engine: self.engine.copy().map_err(|fault| self.report(&fault))?,
            runtime: self.runtime.copy(),
            namespaces: self.namespaces.clone(),
            files: Files::default(),
            outlines: self.outlines.clone(),
            supervisor: Rc::new(Unsupervised),
            tools: self.tools,
        };
        copy.recover();
        Ok(copy)
    }

    /// One that is only to read programs, and so is quick to make.
    pub fn for_reading() -> Session {
        let options = Options { evaluator: Evaluator::Plain, ..Options::default() };
        Session::new(Box::new(Capture::default()), options, Tools::NONE)
    }
}
