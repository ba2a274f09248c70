//! The REPL's reading and printing, on a terminal or on piped input.

mod editor;
mod history;

use std::io::IsTerminal;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::arguments::Run;
use super::console;
use super::status::Status;
use super::timer::{Timer, stopwatch};
use crate::interpreter::Session;
use crate::present::repl::entry::is_unfinished;
use crate::present::repl::{Reader, Repl, Response};
use crate::source::{Diagnostic, ErrorKind};
use editor::Editor;

struct Loop {
    repl: Repl,
    timeout: Option<Duration>,
    is_terminal: bool,
    /// The worst that has happened, to exit with at the end of piped input.
    worst: Status,
}

/// `status` is that of the files that ran before.
pub fn run(session: Session, run: &Run, status: Status) -> Status {
    let is_terminal = std::io::stdin().is_terminal();
    let reader = if is_terminal { Reader::Person } else { Reader::Program };
    let repl = Repl::new(session, run.files.clone(), reader, Box::new(stopwatch()));
    let mut this = Loop { repl, timeout: run.timeout, is_terminal, worst: status };
    let ending = if is_terminal { this.on_terminal() } else { this.on_pipe() };
    ending.break_value().unwrap_or(this.final_status())
}

impl Loop {
    fn on_terminal(&mut self) -> ControlFlow<Status> {
        let mut editor = match Editor::new() {
            Ok(editor) => editor,
            Err(error) => {
                return Break(Status::FAILURE.because(format!("cannot use the terminal: {error}")));
            }
        };
        let version = env!("CARGO_PKG_VERSION");
        console::say(&format!("sicp-run {version}. ,help lists the commands; Ctrl-D leaves.\n"));

        loop {
            console::end_line_on_terminal();
            let _ = console::flush();
            let Some(entry) = editor.read(self.repl.session.names()) else { return Continue(()) };
            self.repl.session.runtime.signals().clear_interrupt();
            self.entry(&entry)?;
        }
    }

    fn on_pipe(&mut self) -> ControlFlow<Status> {
        let mut entry = String::new();
        while console::flush().is_ok() {
            let line = self.repl.session.runtime.host.read_line();
            if let Err(error) = self.repl.session.poll() {
                self.failed(&error)?;
            }
            let Some(line) = line else { return self.entry(&entry) };
            entry += &line;
            if !is_unfinished(&entry) {
                self.entry(&std::mem::take(&mut entry))?;
            }
        }
        Continue(())
    }

    /// On piped input, as from a script, the forms after an error still run.
    fn entry(&mut self, entry: &str) -> ControlFlow<Status> {
        let shows_status = self.is_terminal && std::io::stderr().is_terminal();
        let _timer = Timer::start(self.repl.session.runtime.signals(), self.timeout, shows_status);
        let items = match self.repl.items(entry) {
            Ok(items) => items,
            Err(error) => return self.failed(&error),
        };

        for item in &items {
            match self.repl.run(item) {
                Ok(Response::Text(text)) if text.is_empty() => {}
                Ok(Response::Text(text)) => console::say(&text),
                Ok(Response::TextThenError(text, error)) => {
                    console::say(&text);
                    self.failed(&error)?;
                }
                Ok(Response::Quit) => return Break(self.final_status()),
                Err(error) if self.is_terminal => return self.failed(&error),
                Err(error) => self.failed(&error)?,
            }
        }
        Continue(())
    }

    /// Shows an error, and says whether to go on.
    fn failed(&mut self, error: &Diagnostic) -> ControlFlow<Status> {
        let runtime = &mut self.repl.session.runtime;
        if std::mem::take(&mut runtime.ports.ended_by_input) {
            // On a terminal, that Ctrl-D was meant for the program's own prompt.
            return if self.is_terminal { Continue(()) } else { Break(self.worst) };
        }

        let status = Status::of(error, &runtime.sources);
        self.worst = self.worst.max(status);
        match error.kind {
            ErrorKind::Exit(_) => Break(status),
            ErrorKind::Interrupted if !self.is_terminal => Break(status),
            _ => Continue(()),
        }
    }

    fn final_status(&self) -> Status {
        if self.is_terminal { Status::SUCCESS } else { self.worst }
    }
}
