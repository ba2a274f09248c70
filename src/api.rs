//! The public interface: small, because it is promised to last.

use std::sync::Arc;

use crate::interpreter::{Echo, Options, Session};
use crate::language::heap::{Signals, Style};
use crate::language::runtime::Capture;
use crate::language::source::ErrorKind;
use crate::tools::see;

/// How much a program may use. By default, 2 GiB of memory and any number of steps.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    memory: usize,
    steps: Option<u64>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { memory: Options::default().max_memory, steps: None }
    }
}

impl Limits {
    /// Bytes of stack, heap and code together.
    pub fn with_memory(self, memory: usize) -> Limits {
        Limits { memory, ..self }
    }

    /// Steps for each [`Interpreter::run`]. A step is about one procedure call.
    pub fn with_steps(self, steps: u64) -> Limits {
        Limits { steps: Some(steps), ..self }
    }
}

/// Why a program stopped. It displays as `name:line:column: cause`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{headline}")]
pub struct Error {
    kind: ErrorKind,
    headline: String,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// One global environment. Its programs cannot reach files, standard input or the clock.
pub struct Interpreter {
    session: Session,
    output: Capture,
    steps: Option<u64>,
}

impl Interpreter {
    /// An interpreter with only the predefined names.
    pub fn new(limits: Limits) -> Interpreter {
        let output = Capture::default();
        let options = Options { max_memory: limits.memory, ..Options::default() };
        let session = see::session(Box::new(output.clone()), options);
        Interpreter { session, output, steps: limits.steps }
    }

    /// Runs `text`, which errors will call `name`, and gives the last value as `write` prints
    /// it, or `None` if it is unspecified. Definitions last, even when there is an error.
    pub fn run(&mut self, name: &str, text: &str) -> Result<Option<String>, Error> {
        self.session.allow_steps(self.steps);
        let result = self.session.run_text(name, text, Echo::Never).and_then(|value| {
            let Some(&value) = self.session.results(value).last() else { return Ok(None) };
            self.session.printed(value, Style::Write, usize::MAX).map(Some)
        });
        self.session.signals().clear_interrupt();
        result.map_err(|error| Error {
            kind: error.kind,
            headline: error.headline(&self.session.sources),
        })
    }

    /// What programs have printed since this was last called.
    pub fn take_output(&mut self) -> String {
        self.output.take()
    }

    /// A way for another thread to stop a program.
    pub fn interrupter(&self) -> Interrupter {
        Interrupter(self.session.signals().clone())
    }
}

/// Stops an [`Interpreter`]'s program from any thread.
#[derive(Clone)]
pub struct Interrupter(Arc<Signals>);

impl Interrupter {
    /// Makes the current run, or else the next, end with [`ErrorKind::Interrupted`].
    pub fn interrupt(&self) {
        self.0.interrupt();
    }
}
