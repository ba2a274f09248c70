//! The read-eval-print loop, on a terminal or on piped input.

mod commands;
mod editor;
mod history;
mod layout;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::arguments::Run;
use super::watch::Watch;
use super::{FAILURE, INTERRUPTED, complain, console, status_of};
use crate::heap::Value;
use crate::interpreter::{Echo, Session};
use crate::source::{ErrorKind, Origin, Result};
use editor::{Editor, is_unfinished};

/// About how many characters of one value are shown on a terminal.
const VALUE_ROOM: usize = 1500;

struct Repl<'a> {
    session: &'a mut Session,
    /// What `,reload` runs again.
    files: Vec<PathBuf>,
    timeout: Option<Duration>,
    is_terminal: bool,
    entries: usize,
    /// What to exit with at the end of piped input.
    status: u8,
}

/// `status` is that of the files that ran before.
pub fn run(session: &mut Session, run: &Run, status: u8) -> u8 {
    let is_terminal = std::io::stdin().is_terminal();
    let mut repl = Repl {
        session,
        files: run.files.clone(),
        timeout: run.timeout,
        is_terminal,
        entries: 0,
        status,
    };
    if is_terminal { repl.on_terminal() } else { repl.on_pipe() }
}

impl Repl<'_> {
    fn on_terminal(&mut self) -> u8 {
        let mut editor = match Editor::new() {
            Ok(editor) => editor,
            Err(error) => return complain(format!("cannot use the terminal: {error}"), FAILURE),
        };
        console::say(&format!(
            "sicp-run {}. ,help lists the commands; Ctrl-D leaves.\n",
            env!("CARGO_PKG_VERSION")
        ));
        loop {
            console::end_line_on_terminal();
            let _ = console::flush();
            let Some(entry) = editor.read(self.session.names()) else { return 0 };
            self.session.machine.heap.meter.signals.interrupt.store(false, Relaxed);
            self.session.machine.input_has_ended = false;
            match self.entry(&entry) {
                // Ctrl-D was meant for the program's own prompt.
                Err(_) if self.session.machine.input_has_ended => {}
                Err(error) if let ErrorKind::Exit(status) = error.kind => return status,
                result => self.note(result),
            }
        }
    }

    fn on_pipe(&mut self) -> u8 {
        let mut entry = String::new();
        while self.status != INTERRUPTED && console::flush().is_ok() {
            let line = self.session.machine.host.read_line();
            entry += line.as_deref().unwrap_or_default();
            if line.is_some() && is_unfinished(&entry) {
                continue;
            }
            let polled = self
                .session
                .machine
                .heap
                .meter
                .poll()
                .map_err(|stop| self.session.report(&stop.into()));
            match polled.and_then(|()| self.entry(&std::mem::take(&mut entry))) {
                Err(_) if self.session.machine.input_has_ended => break,
                Err(error) if let ErrorKind::Exit(status) = error.kind => return status,
                result => self.note(result),
            }
            if line.is_none() {
                break;
            }
        }
        self.status
    }

    /// Shows an error, and remembers that there was one.
    fn note(&mut self, result: Result<()>) {
        self.status = self.status.max(status_of(result, &self.session.machine.sources));
    }

    fn entry(&mut self, entry: &str) -> Result<()> {
        if entry.trim().is_empty() {
            return Ok(());
        }
        let _watch = Watch::start(
            self.session,
            self.timeout,
            self.is_terminal && std::io::stderr().is_terminal(),
        );
        match entry.trim_start().strip_prefix(',') {
            Some(command) => self.command(command),
            None => self.evaluate(entry, Repl::show),
        }
    }

    /// Evaluates each form of the text, and passes on its value. On piped input, as from a
    /// script, the forms after an error still run.
    fn evaluate(&mut self, text: &str, then: fn(&mut Self, Value) -> Result<()>) -> Result<()> {
        self.entries += 1;
        let source = self.session.machine.sources.add(
            &format!("<entry {}>", self.entries),
            text,
            Origin::Typed,
        );
        let (dialect, forms) = self.session.read(source, false)?;
        self.session.machine.dialect = dialect.unwrap_or(self.session.machine.dialect);
        for form in &forms {
            match self.session.evaluate(form).and_then(|value| then(self, value)) {
                Err(error)
                    if !self.is_terminal
                        && !matches!(error.kind, ErrorKind::Exit(_) | ErrorKind::Interrupted) =>
                {
                    self.note(Err(error));
                }
                result => result?,
            }
        }
        Ok(())
    }

    fn show(&mut self, value: Value) -> Result<()> {
        if !self.is_terminal {
            return self.session.echo(value, Echo::OnItsOwnLine);
        }
        for value in self.session.results(value) {
            let text = self
                .session
                .machine
                .printer(self.session.top_level_style(), VALUE_ROOM)
                .print(value);
            let text = text.map_err(|stop| self.session.report(&stop.into()))?;
            console::say(&(layout::fill(&text, console::screen().width) + "\n"));
        }
        Ok(())
    }
}
