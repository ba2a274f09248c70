//! Joins the stages: text in, values and diagnostics out.
//!
//! This file, `namespaces.rs`, `library.rs` and `engine.rs` are all that a program needs to run.

pub mod absent;
mod access;
pub mod catalogue;
pub mod changes;
pub mod decode;
mod drracket;
pub mod effects;
mod engine;
#[cfg(any(feature = "internals", feature = "playground"))]
pub mod expectations;
pub mod hooks;
pub mod library;
mod load;
mod modules;
mod namespaces;
pub mod neighbours;
mod on_machine;
mod outlines;
pub mod reach;
mod recovering;
pub mod sections;
mod services;
pub mod top_level;
mod view;

use std::rc::Rc;
use std::sync::Arc;

use crate::language::expand::core::Expr;
use crate::language::expand::outline::Outline;
use crate::language::expand::{Meaning, expand_among};
use crate::language::heap::{Signals, Stress, Value};
use crate::language::primitives::TOPICS;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::{Capture, Cause, Fault, Host, MAX_DEPTH, Runtime};
use crate::language::source::{Diagnostic, Result, Symbol};
use engine::Engine;
pub use engine::Evaluator;
use hooks::Hooks;
pub use load::Echo;
use load::Files;
use namespaces::Namespaces;
use outlines::Outlines;
pub use outlines::outlines_of;
pub use services::Service;
pub use view::View;

/// One interpreter: a program's state, with the means to read and run more of it.
pub struct Session {
    view: View,
    files: Files,
    pub hooks: Hooks,
    diagnose: Diagnose,
}

impl std::ops::Deref for Session {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

/// A form that has been expanded and linked.
pub struct Prepared {
    pub expr: Expr,
    pub outline: Rc<Outline>,
    /// Its first entry among the names that are displaced.
    first_displaced: usize,
}

impl Session {
    /// Runs text that is in no file, and gives the last value.
    pub fn run_text(&mut self, name: &str, text: &str, echo: Echo) -> Result<Value> {
        let forms = self.read_text(name, text)?;
        self.run_forms(&forms, echo)
    }

    /// Evaluates a top-level form of the program. Its value is good until something else runs.
    pub fn evaluate(&mut self, form: &Syntax) -> Result<Value> {
        if let Some(forms) = top_level::forms_despite_errors(self, form) {
            return top_level::evaluate_despite_errors(self, forms);
        }
        match self.hooks.supervisor.clone() {
            Some(supervisor) => supervisor.evaluate(self, form),
            None => top_level::evaluate(self, form)
                .or_else(|error| top_level::survive_if_check(self, form, error)),
        }
    }

    /// The whole way of a form. Its value is good until something else runs.
    pub fn evaluate_in(&mut self, form: &Syntax, namespace: Namespace) -> Result<Value> {
        let prepared = self.prepare(form, namespace)?;
        self.run(prepared)
    }

    /// Expands a form, and fetches from the library what it names.
    pub fn prepare(&mut self, form: &Syntax, namespace: Namespace) -> Result<Prepared> {
        self.prepare_among(Vec::new(), form, namespace)
    }

    /// Prepares a form as if it stood where these names have these meanings.
    pub fn prepare_among(
        &mut self,
        locals: Vec<(Symbol, Meaning)>,
        form: &Syntax,
        namespace: Namespace,
    ) -> Result<Prepared> {
        let first_displaced = self.view.namespaces.displaced.len();
        let (expr, outline) = expand_among(locals, form, namespace, self)
            .inspect_err(|_| self.restore_meanings(first_displaced, false))?;
        let outline = self.view.outlines.keep(outline);
        self.link().map_err(|error| error.under(form.span, &self.sources))?;
        Ok(Prepared { expr, outline, first_displaced })
    }

    pub fn run(&mut self, Prepared { expr, outline, first_displaced }: Prepared) -> Result<Value> {
        let result = top_level::as_a_problem(self, &outline, |session| session.execute(expr));
        let result = self.restarting(result);
        match result {
            Ok(_) => self.view.outlines.note_as_run(&outline, &self.view.runtime.sources),
            Err(_) => self.restore_meanings(first_displaced, true),
        }
        self.view.namespaces.displaced.truncate(first_displaced);
        result.map_err(|error| error.under(outline.form.span, &self.sources))
    }

    /// Puts a fault into words. That must be done at once, while its calls are on the stack.
    pub fn report(&mut self, fault: &Fault) -> Box<Diagnostic> {
        let takes_them_swapped = self.view.runtime.takes_them_swapped(fault);
        let inquiry = Inquiry { fault, wants_hint: !self.hooks.omits_hints, takes_them_swapped };
        let mut error = (self.diagnose)(self, inquiry);
        error.is_end_of_input |= matches!(fault.cause, Cause::EndOfInput);
        error.is_too_deep |= fault.is_too_deep();
        if fault.is_out_of_memory() || fault.is_too_deep() {
            self.view.engine.release_memory(&mut self.view.runtime);
        }
        error
    }
}

/// What an interpreter is made with.
#[derive(Clone)]
pub struct Options {
    pub evaluator: Evaluator,
    pub max_memory: usize,
    pub max_depth: usize,
    /// Leave out the names that the book itself defines.
    pub bare: bool,
    pub seed: u64,
    /// No frame is garbage, so that a diagram can show the dead ones too.
    pub keeps_frames: bool,
    /// The tests set this, to collect garbage as often as possible.
    pub stresses_collector: bool,
    pub signals: Arc<Signals>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            evaluator: Evaluator::USUAL,
            max_memory: 2 << 30,
            max_depth: MAX_DEPTH,
            bare: false,
            seed: 0,
            keeps_frames: false,
            stresses_collector: false,
            signals: Arc::default(),
        }
    }
}

/// What the folders after this one add to an interpreter.
#[derive(Clone, Copy)]
pub struct Tools {
    pub services: &'static [Service],
    pub diagnose: Diagnose,
}

type Diagnose = fn(&View, Inquiry) -> Box<Diagnostic>;

/// A fault that is to be put into words.
pub struct Inquiry<'a> {
    pub fault: &'a Fault,
    pub wants_hint: bool,
    /// The primitive that failed accepts its first two arguments in the other order.
    pub takes_them_swapped: bool,
}

impl Tools {
    /// No more procedures, and only the cause of an error.
    const NONE: Tools = Tools {
        services: &[],
        diagnose: |view, Inquiry { fault, .. }| {
            Diagnostic::new(fault.kind(), view.describe(fault, None), None)
        },
    };
}

impl Session {
    pub fn new(host: Box<dyn Host>, options: Options, tools: Tools) -> Session {
        let mut runtime = Runtime::new(host, options.max_memory, options.signals);
        runtime.seed(options.seed);
        runtime.max_depth = options.max_depth;
        runtime.heap.stress = Stress::new(options.stresses_collector);
        let services: Vec<&Service> = services::SERVICES.iter().chain(tools.services).collect();
        runtime.primitives.extend(services.iter().map(|service| &service.primitive));
        runtime.primitives.extend(TOPICS.iter().flat_map(|topic| topic.primitives));
        let view = View {
            runtime,
            engine: Engine::new(options.evaluator, options.keeps_frames),
            namespaces: Namespaces::new(options.bare),
            outlines: Outlines::default(),
            services,
        };
        Session { view, files: Files::default(), hooks: Hooks::default(), diagnose: tools.diagnose }
    }

    /// An interpreter with the same definitions and data. Nothing that is done in it changes this
    /// one, and it cannot print, or touch a file.
    pub fn copy(&mut self) -> Result<Session> {
        let view = View {
            engine: self.view.engine.copy().map_err(|fault| self.report(&fault))?,
            runtime: self.view.runtime.copy(),
            namespaces: self.view.namespaces.clone(),
            outlines: self.outlines.clone(),
            services: self.services.clone(),
        };
        let mut copy = Session {
            view,
            files: Files::default(),
            hooks: Hooks::default(),
            diagnose: self.diagnose,
        };
        copy.recover();
        Ok(copy)
    }

    /// Does some work on a copy. The texts that the work reads are kept, since its errors may point
    /// into them. A program that ends in the copy has not ended here.
    pub fn on_a_copy<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let mut copy = self.copy()?;
        let result = work(&mut copy).map_err(Diagnostic::contained);
        self.view.runtime.sources = copy.view.runtime.sources;
        result
    }

    /// An interpreter that is only to read programs, and so is quick to make.
    pub fn for_reading() -> Session {
        let options = Options { evaluator: Evaluator::Plain, ..Options::default() };
        Session::new(Box::new(Capture::default()), options, Tools::NONE)
    }
}
