//! The REPL's reading and printing, on a terminal or on piped input.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::arguments::Run;
use super::editor::Typed;
use super::status::{self, Status};
use super::timer::{Timer, stopwatch};
use super::{console, input, watch};
use crate::front::present::diagnostic::Severity;
use crate::front::repl::entry::Gathered;
use crate::front::repl::pause::Ending;
use crate::front::repl::{Entry, Event, Parting, Prompt, Reader, Repl, Setting, Workspace};
use crate::interpreter::{Session, catalogue};
use crate::language::source::{Diagnostic, ErrorKind, Sources};

const PROMPT: &str = "> ";
const PROMPT_IN_PAUSE: &str = "paused> ";

struct Loop<'a> {
    repl: Repl<'a>,
    timeout: Option<Duration>,
    is_attended: bool,
    failures: Failures,
}

struct Failures {
    is_attended: bool,
    /// The worst that has happened, to exit with at the end of piped input.
    worst: Status,
}

/// `is_interactive` if the REPL is to be entered, and not only to run files.
pub fn new(new_session: Box<dyn Fn() -> Session>, run: &Run, is_interactive: bool) -> Workspace {
    let is_attended = input::is_attended();
    let reader = if is_attended { Reader::Person } else { Reader::Program };
    let timeout = run.timeout;
    // Otherwise the input is the program's own.
    let has_prompt = is_interactive || run.debug || is_attended;
    Workspace::new(Setting {
        files: run.files.clone().into(),
        keeps_journal: is_interactive,
        prompt: has_prompt
            .then(|| Box::new(move |repl: &mut Repl| in_pause(repl, timeout)) as Prompt),
        pauses_at_errors: run.debug,
        ..Setting::new(new_session, reader, Box::new(stopwatch()))
    })
}

fn in_pause(repl: &mut Repl, timeout: Option<Duration>) -> Parting {
    static HAS_BEEN_TOLD: AtomicBool = AtomicBool::new(false);
    if let Some(pause) = repl.overseer.present_pause() {
        if let Some(error) = pause.complaint.take() {
            status::show(Severity::Error, &error, &repl.session.sources);
        }
        console::say(&pause.position(repl.session));
    }
    let repl = Repl { session: repl.session, overseer: repl.overseer };
    let mut this = Loop::new(repl, timeout, Status::SUCCESS);
    if this.is_attended && !HAS_BEEN_TOLD.swap(true, Relaxed) {
        console::say(
            "Evaluate anything here, or use ,calls ,up ,down ,env ,step ,next ,continue ,leave\n",
        );
    }
    match this.run() {
        Break(Status(status)) => Parting::Exit(status),
        Continue(()) if this.is_attended => Parting::Chosen(Ending::Leave),
        Continue(()) => Parting::NoMoreInput,
    }
}

/// `status` is that of the files that ran before.
pub fn run(repl: Repl, run: &Run, status: Status) -> Status {
    let mut this = Loop::new(repl, run.timeout, status);
    // An editor takes what is on standard error for a mistake.
    if this.is_attended && !run.prompt {
        let version = env!("CARGO_PKG_VERSION");
        console::to_standard_error(&format!(
            "sicp-run {version}. ,help lists the commands; Ctrl-D leaves.\n"
        ));
    }

    this.run().break_value().unwrap_or(this.failures.final_status())
}

impl Loop<'_> {
    fn new(repl: Repl<'_>, timeout: Option<Duration>, worst: Status) -> Loop<'_> {
        let is_attended = input::is_attended();
        Loop { repl, timeout, is_attended, failures: Failures { is_attended, worst } }
    }

    /// It continues if it has come to the end of the input.
    fn run(&mut self) -> ControlFlow<Status> {
        if input::edit(|_| ()).is_some() { self.with_editor() } else { self.by_lines() }
    }

    fn prompt(&self) -> &'static str {
        if self.repl.is_in_pause() { PROMPT_IN_PAUSE } else { PROMPT }
    }

    fn with_editor(&mut self) -> ControlFlow<Status> {
        let mut draft = String::new();
        loop {
            self.restart_if_changed()?;
            console::end_line_on_terminal();
            let _ = console::flush();
            let names = catalogue::usable_names(self.repl.session);
            let typed = input::edit(|editor| {
                console::with_prompt(|_| {
                    editor.entry(self.prompt(), names, &std::mem::take(&mut draft))
                })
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

    /// This loop serves piped input, and a terminal that can have no editor.
    fn by_lines(&mut self) -> ControlFlow<Status> {
        let mut entry = Gathered::default();
        loop {
            if self.is_attended && entry.text.is_empty() {
                self.repl.session.signals().clear_interrupt();
                console::say(self.prompt());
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

    /// Restarts if a file under --watch has changed, and says whether it did.
    fn restart_if_changed(&mut self) -> ControlFlow<Status, bool> {
        if self.repl.is_in_pause() && watch::has_changed() {
            // The program is left, and whoever started it runs it again.
            return self.entry(",leave").map_continue(|()| false);
        }
        let mut has_restarted = false;
        while watch::take_change(self.repl.session.signals()) {
            has_restarted = true;
            self.run_entry(Entry::refresh())?;
        }
        Continue(has_restarted)
    }

    fn entry(&mut self, text: &str) -> ControlFlow<Status> {
        match self.repl.read(text) {
            Ok(entry) => self.run_entry(entry),
            Err(error) => self.failed(&error),
        }
    }

    /// On piped input, as from a script, the forms after an error still run.
    fn run_entry(&mut self, mut entry: Entry) -> ControlFlow<Status> {
        let shows_status = self.is_attended && console::can_show_status();
        let _timer = Timer::start(self.repl.session.signals(), self.timeout, shows_status);
        let mut repl = Repl { session: self.repl.session, overseer: self.repl.overseer };
        let ended = repl.run(&mut entry, |repl, event| {
            match event {
                Event::Text(text) if text.is_empty() => {}
                Event::Text(text) => console::say(&text),
                Event::Tally(tally) => console::to_standard_error(&tally),
                Event::Quit => return Break(Break(self.failures.final_status())),
                Event::Error(error) => {
                    let next = self.failures.show(&error, &repl.session.sources);
                    if next.is_break() || self.is_attended {
                        return Break(next);
                    }
                }
            }
            Continue(())
        });
        ended.break_value().unwrap_or(Continue(()))
    }

    fn failed(&mut self, error: &Diagnostic) -> ControlFlow<Status> {
        self.failures.show(error, &self.repl.session.sources)
    }
}

impl Failures {
    /// Shows an error, and says whether to go on.
    fn show(&mut self, error: &Diagnostic, sources: &Sources) -> ControlFlow<Status> {
        if error.is_end_of_input {
            // On a terminal, that Ctrl-D was meant for the program's own prompt.
            return if self.is_attended { Continue(()) } else { Break(self.worst) };
        }

        if error.is_shown && error.kind == ErrorKind::Interrupted {
            // It was left at a pause.
            return Continue(());
        }
        let status = Status::of(error, sources);
        self.worst = self.worst.max(status);
        match error.kind {
            ErrorKind::Exit(_) => Break(status),
            ErrorKind::Interrupted if !self.is_attended => Break(status),
            _ => Continue(()),
        }
    }

    fn final_status(&self) -> Status {
        if self.is_attended { Status::SUCCESS } else { self.worst }
    }
}
