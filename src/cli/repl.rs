//! The REPL's reading and printing, on a terminal or on piped input.

use std::io::IsTerminal;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::arguments::Run;
use super::editor::{PROMPT, Typed};
use super::status::Status;
use super::timer::{Timer, stopwatch};
use super::{console, input, watch};
use crate::interpreter::top_level::take_tally;
use crate::interpreter::{Session, catalogue};
use crate::repl::entry::Gathered;
use crate::repl::{Reader, Repl, Response};
use crate::source::{Diagnostic, ErrorKind};

struct Loop {
    repl: Repl,
    timeout: Option<Duration>,
    is_terminal: bool,
    /// The worst that has happened, to exit with at the end of piped input.
    worst: Status,
}

pub fn new(new_session: Box<dyn Fn() -> Session>, run: &Run) -> Repl {
    let reader = if std::io::stdin().is_terminal() { Reader::Person } else { Reader::Program };
    Repl::new(new_session, run.files.clone(), reader, Box::new(stopwatch()))
}

/// `status` is that of the files that ran before.
pub fn run(repl: Repl, run: &Run, status: Status) -> Status {
    let is_terminal = std::io::stdin().is_terminal();
    if is_terminal {
        let version = env!("CARGO_PKG_VERSION");
        console::to_standard_error(&format!(
            "sicp-run {version}. ,help lists the commands; Ctrl-D leaves.\n"
        ));
    }

    let mut this = Loop { repl, timeout: run.timeout, is_terminal, worst: status };
    let ending = if input::edit(|_| ()).is_some() { this.with_editor() } else { this.by_lines() };
    ending.break_value().unwrap_or(this.final_status())
}

impl Loop {
    fn with_editor(&mut self) -> ControlFlow<Status> {
        let mut draft = String::new();
        loop {
            self.restart_if_changed()?;
            console::end_line_on_terminal();
            let _ = console::flush();
            let names = catalogue::usable_names(&self.repl.session);
            let typed = input::edit(|editor| {
                console::with_prompt(|_| editor.entry(names, &std::mem::take(&mut draft)))
            });

            match typed.unwrap_or(Typed::End) {
                Typed::End => return Continue(()),
                Typed::Interrupt if self.restart_if_changed()? => {
                    draft = input::edit(|it| it.draft()).unwrap_or_default()
                }
                Typed::Interrupt => {}
                Typed::Text(entry) => {
                    self.repl.session.signals().clear_interrupt();
                    self.entry(&entry)?;
                }
            }
        }
    }

    /// For piped input, and for a terminal that can have no editor.
    fn by_lines(&mut self) -> ControlFlow<Status> {
        let mut entry = Gathered::default();
        loop {
            if self.is_terminal && entry.text.is_empty() {
                self.repl.session.signals().clear_interrupt();
                console::say(PROMPT);
            }
            if console::flush().is_err() {
                return Continue(());
            }

            let line = self.repl.session.host_mut().read_line();
            match (line, self.repl.session.poll()) {
                (Some(line), _) if entry.add(&line) => {
                    self.entry(&std::mem::take(&mut entry).text)?
                }
                (Some(_), _) => {}
                (None, Ok(())) => return self.entry(&entry.text),
                (None, Err(_)) if self.restart_if_changed()? => {}
                (None, Err(error)) => {
                    entry = Gathered::default();
                    self.failed(&error)?;
                }
            }
        }
    }

    /// For --watch. Says whether it did.
    fn restart_if_changed(&mut self) -> ControlFlow<Status, bool> {
        let mut has_restarted = false;
        while watch::take_change(self.repl.session.signals()) {
            has_restarted = true;
            self.entry(",restart")?;
        }
        Continue(has_restarted)
    }

    /// On piped input, as from a script, the forms after an error still run.
    fn entry(&mut self, entry: &str) -> ControlFlow<Status> {
        let shows_status = self.is_terminal && console::can_show_status();
        let _timer = Timer::start(self.repl.session.signals(), self.timeout, shows_status);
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
        // A tally of one entry's checks says something only if the entry ran a file.
        let tally = take_tally(&mut self.repl.session);
        tally.filter(|_| entry.starts_with(',')).inspect(|tally| console::to_standard_error(tally));
        Continue(())
    }

    /// Shows an error, and says whether to go on.
    fn failed(&mut self, error: &Diagnostic) -> ControlFlow<Status> {
        if std::mem::take(&mut self.repl.session.ports().ended_by_input) {
            // On a terminal, that Ctrl-D was meant for the program's own prompt.
            return if self.is_terminal { Continue(()) } else { Break(self.worst) };
        }

        let status = Status::of(error, self.repl.session.sources());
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
