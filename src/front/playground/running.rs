//! The REPL's loop, for a host that cannot wait. Where a program needs input, or comes to a
//! breakpoint, the loop returns, and what is left to do stays in a queue until the page has answered.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::desk::{self, Desk};
use super::protocol::{self, Event};
use super::{outside, replies};
use crate::front::present::table::uncoloured;
use crate::front::repl::pause::Ending;
use crate::front::repl::{self, Entry, Parting, Reader, Repl, Setting, Workspace};
use crate::language::read::Dialect;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};
use crate::tools::see::queens;

/// Each procedure to pause at, with the text of its condition if it has one.
pub type Breaks<'a> = [(Symbol, Option<&'a str>)];

pub struct Loop {
    pub workspace: Workspace,
    desk: Rc<Desk>,
    queue: Entry,
    /// An entry for the prompt of the pause.
    for_pause: Rc<Cell<Option<String>>>,
    /// Since the page was last told, anything may have changed, and a form is known to have.
    pub has_changed: bool,
    pub has_kept: bool,
}

impl Loop {
    /// `file` is what `,reload` runs.
    pub fn new(desk: &Rc<Desk>, file: Option<&str>) -> Loop {
        let shared = desk.clone();
        let new_session = move || desk::session(&shared);
        let for_pause: Rc<Cell<Option<String>>> = Rc::default();
        let (shared, entry) = (desk.clone(), for_pause.clone());
        let setting = Setting {
            prompt: Some(Box::new(move |repl| in_pause(repl, entry.take(), &shared))),
            cannot_wait: true,
            ..Setting::new(Box::new(new_session), Reader::Person, Box::new(outside::seconds))
        };
        setting.files.borrow_mut().extend(file.map(PathBuf::from));
        let workspace = Workspace::new(setting);
        let queue = Entry::default();
        let desk = desk.clone();
        let mut this =
            Loop { workspace, desk, queue, for_pause, has_changed: true, has_kept: false };
        send_journal(&this.workspace.repl());
        this
    }

    pub fn with_breaks(
        &mut self,
        breaks: &Breaks,
        run: impl FnOnce(&mut Loop) -> Result<()>,
    ) -> Result<()> {
        self.workspace.repl().break_at(breaks)?;
        run(self)
    }

    pub fn pause(&self) -> Option<protocol::Pause> {
        let Workspace { session, overseer } = &self.workspace;
        overseer.present_pause().map(|pause| replies::pause(&pause, session))
    }

    pub fn run_file(&mut self, path: &Path) -> Result<()> {
        self.queue = Entry::of_file(self.workspace.session.forms_of_file(path)?);
        self.go_on()
    }

    pub fn enter(&mut self, entry: &str) -> Result<()> {
        if self.workspace.overseer.present_pause().is_some() {
            self.for_pause.set(Some(entry.into()));
            return self.resume(Some(""));
        }
        self.queue = self.workspace.repl().read(entry)?;
        self.go_on()
    }

    /// An answer that has no `queens` is lent the exercise's, for this one call.
    pub fn call_queens(&mut self, size: usize) -> Result<()> {
        let session = &mut self.workspace.session;
        queens::starter::supply_board(session)?;
        let lent =
            if session.value_of("queens").is_some() { "" } else { queens::starter::driver() };
        self.enter(&format!("(let () {lent} (length (queens {size})))"))
    }

    /// Quietly evaluates forms that `kept` events gave. One that fails is passed over, so that the
    /// others are not lost with it.
    pub fn restore(&mut self, forms: &[(String, Option<String>)]) -> Result<()> {
        let mut repl = self.workspace.repl();
        for (text, cause) in forms {
            let first = repl.overseer.journal.len();
            for form in repl.forms(text).unwrap_or_default() {
                let _ = repl.session.quietly(|it| it.evaluate(&form));
            }
            repl.session.poll()?;
            repl.overseer.journal.attribute(first, cause);

            let mut files = repl.overseer.setting.files.borrow_mut();
            let file = cause.as_ref().map(PathBuf::from).filter(|it| !files.contains(it));
            files.extend(file);
        }
        send_journal(&repl);
        Ok(())
    }

    /// A line for the program that is waiting for one, or the end of its input.
    pub fn input(&mut self, line: Option<&str>) -> Result<()> {
        self.resume(line.map(|line| format!("{line}\n")).as_deref())
    }

    fn resume(&mut self, input: Option<&str>) -> Result<()> {
        let mut repl = self.workspace.repl();
        self.has_changed |= repl.session.is_set_aside();
        let result = repl.overseer.resume(repl.session, input);
        self.has_kept |= send_journal(&repl);
        if result.as_ref().is_err_and(|error| error.is_end_of_input) {
            return Ok(());
        }
        say(&self.desk, &repl.show(result?)?);
        self.go_on()
    }

    /// Works through the queue, until it is empty, something fails, or a form is set aside.
    fn go_on(&mut self) -> Result<()> {
        let ended = self.workspace.repl().run(&mut self.queue, |repl, event| {
            self.has_kept |= send_journal(repl);
            match event {
                repl::Event::Text(text) | repl::Event::Tally(text) => say(&self.desk, &text),
                repl::Event::Error(error) => return Break(reworded(error)),
                repl::Event::Quit => {
                    say(&self.desk, "There is nothing to leave: your work stays in this browser.\n")
                }
            }
            Continue(())
        });
        let Break(error) = ended else { return Ok(()) };
        self.queue = Entry::default();
        Err(error)
    }
}

/// The page keeps a copy, from which to make the definitions again if this worker is lost. Says
/// whether there was anything new.
fn send_journal(repl: &Repl) -> bool {
    let Some((from, forms)) = repl.overseer.journal.news() else {
        return false;
    };
    let header = match repl.session.dialect {
        Dialect::Book => String::new(),
        other => format!("#lang {}\n", other.name()),
    };
    outside::emit(Event::Kept { header, from, forms });
    true
}

fn reworded(mut error: Box<Diagnostic>) -> Box<Diagnostic> {
    if error.is_end_of_input {
        error.kind = ErrorKind::Runtime;
        error.message = "the page cannot wait for input during a `load` or a command".into();
        error.help = Some("make this call from your program, or at the REPL".into());
    }
    error
}

fn say(desk: &Desk, text: &str) {
    if !text.is_empty() {
        desk.is_mid_line.set(false);
        outside::emit(Event::Value { text: uncoloured(text) });
    }
}

/// The prompt of a pause. It runs the entry that the page has sent, if any, and then returns.
fn in_pause(repl: &mut Repl, entry: Option<String>, desk: &Desk) -> Parting {
    let complain = |repl: &Repl, error: Box<Diagnostic>| {
        outside::emit(Event::Warning { problem: replies::failure(&reworded(error), repl.session) });
        Parting::Later
    };
    let complaint = repl.overseer.present_pause().and_then(|pause| pause.complaint.take());
    let mut entry = match complaint.map_or_else(|| repl.read(&entry.unwrap_or_default()), Err) {
        Ok(entry) => entry,
        Err(error) => return complain(repl, error),
    };
    let ended = repl.run(&mut entry, |repl, event| match event {
        repl::Event::Text(text) | repl::Event::Tally(text) => {
            say(desk, &text);
            Continue(())
        }
        repl::Event::Error(error) => Break(complain(repl, error)),
        repl::Event::Quit => Break(Parting::Chosen(Ending::Leave)),
    });
    ended.break_value().unwrap_or(Parting::Later)
}
