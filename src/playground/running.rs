//! The REPL's loop, for a host that cannot wait. Where a program needs input, the loop returns, and
//! what is left to do stays in a queue until the input comes.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::json;

use super::desk::{self, Desk};
use super::outside;
use crate::present::table::uncoloured;
use crate::read::Dialect;
use crate::repl::{Item, Reader, Repl, Response};
use crate::source::{Diagnostic, ErrorKind, Result};

pub struct Loop {
    pub repl: Repl,
    desk: Rc<Desk>,
    queue: VecDeque<Item>,
    /// How many of the journal's forms the page has been sent.
    sent: usize,
}

impl Loop {
    /// `file` is what `,reload` runs.
    pub fn new(desk: &Rc<Desk>, file: Option<&str>) -> Loop {
        let shared = desk.clone();
        let new_session = move || {
            let mut session = desk::session(&shared);
            session.keep_journal();
            session
        };
        let files = file.into_iter().map(PathBuf::from).collect();
        let clock = Box::new(outside::seconds);
        let repl = Repl::new(new_session(), Box::new(new_session), files, Reader::Person, clock);

        let mut this = Loop { repl, desk: desk.clone(), queue: VecDeque::new(), sent: 0 };
        this.send_journal();
        this
    }

    pub fn run_file(&mut self, path: &Path) -> Result<()> {
        let forms = self.repl.session.forms_of_file(path)?;
        self.queue = forms.into_iter().map(Item::Form).collect();
        self.go_on()?;
        self.repl.session.take_tally().inspect(|tally| self.say(tally));
        Ok(())
    }

    pub fn enter(&mut self, entry: &str) -> Result<()> {
        self.queue = self.repl.items(entry)?.into();
        self.go_on()?;
        // A tally of one entry's checks says something only if the entry ran a file.
        let tally = self.repl.session.take_tally();
        tally.filter(|_| entry.starts_with(',')).inspect(|tally| self.say(tally));
        Ok(())
    }

    /// Quietly evaluates forms that `kept` events gave. One that fails is passed over, so that the
    /// others are not lost with it.
    pub fn restore<'a>(&mut self, texts: impl Iterator<Item = &'a str>) -> Result<()> {
        self.repl.session.runtime.ports.is_muted = true;
        for text in texts {
            for form in self.repl.forms(text).unwrap_or_default() {
                let _ = self.repl.session.evaluate(&form);
            }
        }
        self.repl.session.runtime.ports.is_muted = false;
        self.send_journal();
        self.repl.session.poll()
    }

    /// A line for the program that is waiting for one, or the end of its input.
    pub fn input(&mut self, line: Option<&str>) -> Result<()> {
        let session = &mut self.repl.session;
        session.runtime.ports.pauses_for_input = line.is_some();
        session.runtime.ports.input.extend(line.map(|line| format!("{line}\n")));
        let result = session.resume();
        session.runtime.ports.pauses_for_input = false;
        if std::mem::take(&mut session.runtime.ports.ended_by_input) {
            return Ok(());
        }

        let shown = self.repl.show(result?)?;
        self.say(&shown);
        self.go_on()
    }

    /// Works through the queue, until it is empty, something fails, or a form pauses.
    fn go_on(&mut self) -> Result<()> {
        while !self.repl.session.is_paused()
            && let Some(item) = self.queue.pop_front()
        {
            self.repl.session.runtime.ports.pauses_for_input = matches!(item, Item::Form(_));
            let response = self.repl.run(&item);
            self.repl.session.runtime.ports.pauses_for_input = false;
            self.note(&item);

            match response.map_err(|error| self.reworded(error))? {
                Response::Text(text) => self.say(&text),
                Response::TextThenError(text, error) => {
                    self.say(&text);
                    return Err(error);
                }
                Response::Quit => {
                    self.say("There is nothing to leave: your work stays in this browser.\n")
                }
            }
        }
        Ok(())
    }

    /// Tells the page what an item has done to the definitions.
    fn note(&mut self, item: &Item) {
        match item {
            Item::Form(form) if let Some(name) = form.defined_name() => {
                outside::emit(json!({"kind": "defined", "name": name.to_string()}));
            }
            Item::Form(_) => {}
            // A command may have started a new environment, with a new journal.
            Item::Command { .. } => self.sent = 0,
        }
        self.send_journal();
    }

    /// The page keeps a copy, from which to make the definitions again if this worker is lost.
    fn send_journal(&mut self) {
        let session = &self.repl.session;
        let forms: Vec<Option<&str>> = session.noted().skip(self.sent).collect();
        if self.sent == 0 || !forms.is_empty() {
            let header = match session.runtime.dialect {
                Dialect::Book => String::new(),
                other => format!("#lang {}\n", other.name()),
            };
            outside::emit(
                json!({"kind": "kept", "header": header, "from": self.sent, "forms": forms}),
            );
        }
        self.sent += forms.len();
    }

    fn reworded(&mut self, mut error: Box<Diagnostic>) -> Box<Diagnostic> {
        if std::mem::take(&mut self.repl.session.runtime.ports.ended_by_input) {
            error.kind = ErrorKind::Runtime;
            error.message = "the page cannot wait for input during a `load` or a command".into();
            error.help = Some("make this call from your program, or at the REPL".into());
        }
        error
    }

    fn say(&self, text: &str) {
        if !text.is_empty() {
            self.desk.is_mid_line.set(false);
            outside::emit(json!({"kind": "value", "text": uncoloured(text)}));
        }
    }
}
