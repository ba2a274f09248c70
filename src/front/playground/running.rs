//! The REPL's loop, for a host that cannot wait. Where a program needs input, or comes to a
//! breakpoint, the loop returns, and what is left to do stays in a queue until the page has answered.

use std::cell::Cell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::desk::{self, Desk};
use super::protocol::{self, Event};
use super::{outside, replies};
use crate::front::present::table::uncoloured;
use crate::front::repl::{Item, Parting, Reader, Repl, Response, Setting};
use crate::interpreter::top_level::take_tally;
use crate::language::read::Dialect;
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};

pub struct Loop {
    pub repl: Repl,
    desk: Rc<Desk>,
    queue: VecDeque<Item>,
    /// How many of the journal's forms the page has been sent.
    sent: usize,
    /// An entry for the prompt of the pause.
    for_pause: Rc<Cell<Option<String>>>,
    /// Since the page was last told.
    pub has_changed: bool,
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
        let repl = Repl::new(setting);

        let mut this = Loop {
            repl,
            desk: desk.clone(),
            queue: VecDeque::new(),
            sent: 0,
            for_pause,
            has_changed: true,
        };
        this.send_journal();
        this
    }

    pub fn with_breaks(
        &mut self,
        names: &[Symbol],
        run: impl FnOnce(&mut Loop) -> Result<()>,
    ) -> Result<()> {
        self.repl.break_at(names)?;
        run(self)
    }

    pub fn pause(&self) -> Option<protocol::Pause> {
        let put_off = self.repl.overseer.put_off.borrow();
        put_off
            .as_ref()
            .or(self.repl.pause.as_ref())
            .map(|pause| replies::pause(pause, &self.repl.session))
    }

    pub fn run_file(&mut self, path: &Path) -> Result<()> {
        let forms = self.repl.session.forms_of_file(path)?;
        self.queue = forms.into_iter().map(Item::Form).collect();
        self.go_on()?;
        take_tally(&mut self.repl.session).inspect(|tally| self.say(tally));
        Ok(())
    }

    pub fn enter(&mut self, entry: &str) -> Result<()> {
        if self.repl.overseer.put_off.borrow().is_some() {
            self.for_pause.set(Some(entry.into()));
            return self.resume(true);
        }
        self.queue = self.repl.items(entry)?.into();
        self.go_on()?;
        // A tally of one entry's checks says something only if the entry ran a file.
        let tally = take_tally(&mut self.repl.session);
        tally.filter(|_| entry.starts_with(',')).inspect(|tally| self.say(tally));
        Ok(())
    }

    /// Quietly evaluates forms that `kept` events gave. One that fails is passed over, so that the
    /// others are not lost with it.
    pub fn restore(&mut self, texts: &[String]) -> Result<()> {
        self.repl.session.ports().is_muted = true;
        for text in texts {
            for form in self.repl.forms(text).unwrap_or_default() {
                let _ = self.repl.session.evaluate(&form);
            }
        }
        self.repl.session.ports().is_muted = false;
        self.send_journal();
        self.repl.session.poll()
    }

    /// A line for the program that is waiting for one, or the end of its input.
    pub fn input(&mut self, line: Option<&str>) -> Result<()> {
        self.repl.session.ports().input.extend(line.map(|line| format!("{line}\n")));
        self.resume(line.is_some())
    }

    fn resume(&mut self, may_wait_again: bool) -> Result<()> {
        self.has_changed = true;
        self.repl.session.ports().pauses_for_input = may_wait_again;
        let result = self.repl.resume();
        let ports = self.repl.session.ports();
        ports.pauses_for_input = false;
        if std::mem::take(&mut ports.ended_by_input) {
            return Ok(());
        }
        self.send_journal();

        let shown = self.repl.show(result?)?;
        self.say(&shown);
        self.go_on()
    }

    /// Works through the queue, until it is empty, something fails, or a form pauses.
    fn go_on(&mut self) -> Result<()> {
        while !self.repl.session.is_paused()
            && let Some(item) = self.queue.pop_front()
        {
            self.repl.session.ports().pauses_for_input = matches!(item, Item::Form(_));
            let overseer = self.repl.overseer.clone();
            let response = self.repl.run(&item);
            self.repl.session.ports().pauses_for_input = false;
            // A command may have started a new environment, with a new journal.
            if !Rc::ptr_eq(&overseer, &self.repl.overseer) {
                (self.sent, self.has_changed) = (0, true);
            }
            self.send_journal();

            match response.map_err(|error| self.reworded(error))? {
                Response::Text(text) => self.say(&text),
                Response::TextThenError(text, error) => {
                    self.say(&text);
                    return Err(error);
                }
                Response::Quit if let Some(pause) = self.repl.pause.take() => {
                    self.repl.overseer.debugger.put_back(pause.stack);
                }
                Response::Quit => {
                    self.say("There is nothing to leave: your work stays in this browser.\n")
                }
            }
        }
        Ok(())
    }

    /// The page keeps a copy, from which to make the definitions again if this worker is lost.
    fn send_journal(&mut self) {
        let session = &self.repl.session;
        let forms = self.repl.overseer.journal.noted_from(self.sent);
        if self.sent == 0 || !forms.is_empty() {
            let header = match session.dialect() {
                Dialect::Book => String::new(),
                other => format!("#lang {}\n", other.name()),
            };
            outside::emit(Event::Kept { header, from: self.sent, forms: forms.clone() });
        }
        self.sent += forms.len();
        self.has_changed |= !forms.is_empty();
    }

    fn reworded(&mut self, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
        if std::mem::take(&mut self.repl.session.ports().ended_by_input) {
            error.kind = ErrorKind::Runtime;
            error.message = "the page cannot wait for input during a `load` or a command".into();
            error.help = Some("make this call from your program, or at the REPL".into());
        }
        error
    }

    fn say(&self, text: &str) {
        say(&self.desk, text);
    }
}

fn say(desk: &Desk, text: &str) {
    if !text.is_empty() {
        desk.is_mid_line.set(false);
        outside::emit(Event::Value { text: uncoloured(text) });
    }
}

/// The prompt of a pause. It runs the entry that the page has sent, if any, and then returns.
fn in_pause(repl: &mut Repl, entry: Option<String>, desk: &Desk) -> Parting {
    let run = |repl: &mut Repl| {
        repl.pause.as_mut().and_then(|pause| pause.complaint.take()).map_or(Ok(()), Err)?;
        for item in repl.items(&entry.unwrap_or_default())? {
            match repl.run(&item)? {
                Response::Text(text) => say(desk, &text),
                Response::TextThenError(_, error) => return Err(error),
                Response::Quit => return Ok(Parting::Leave),
            }
        }
        Result::Ok(Parting::Later)
    };
    repl.session.ports().pauses_for_input = false;
    let parting = run(repl).unwrap_or_else(|error| {
        outside::emit(Event::Warning { problem: replies::failure(&error, &repl.session) });
        Parting::Later
    });
    repl.session.ports().pauses_for_input = true;
    parting
}
