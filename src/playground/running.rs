//! The REPL's loop, for a host that cannot wait. Where a program needs input, the loop returns, and
//! what is left to do stays in a queue until the input comes.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::desk::{self, Desk};
use super::outside;
use super::protocol::Event;
use crate::interpreter::top_level::take_tally;
use crate::present::table::uncoloured;
use crate::read::Dialect;
use crate::repl::{Item, Reader, Repl, Response, Setting};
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
        let new_session = move || desk::session(&shared);
        let setting =
            Setting::new(Box::new(new_session), Reader::Person, Box::new(outside::seconds));
        setting.files.borrow_mut().extend(file.map(PathBuf::from));
        let repl = Repl::new(setting);

        let mut this = Loop { repl, desk: desk.clone(), queue: VecDeque::new(), sent: 0 };
        this.send_journal();
        this
    }

    pub fn run_file(&mut self, path: &Path) -> Result<()> {
        let forms = self.repl.session.forms_of_file(path)?;
        self.queue = forms.into_iter().map(Item::Form).collect();
        self.go_on()?;
        take_tally(&mut self.repl.session).inspect(|tally| self.say(tally));
        Ok(())
    }

    pub fn enter(&mut self, entry: &str) -> Result<()> {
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
        let session = &mut self.repl.session;
        session.ports().pauses_for_input = line.is_some();
        session.ports().input.extend(line.map(|line| format!("{line}\n")));
        let result = session.resume();
        session.ports().pauses_for_input = false;
        if std::mem::take(&mut session.ports().ended_by_input) {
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
            self.repl.session.ports().pauses_for_input = matches!(item, Item::Form(_));
            let response = self.repl.run(&item);
            self.repl.session.ports().pauses_for_input = false;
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
            Item::Form(form) => {
                let outline = self.repl.session.outlines().around(form.span);
                for name in outline.into_iter().flat_map(|it| it.defined_names()) {
                    outside::emit(Event::Defined { name: name.to_string() });
                }
            }
            // A command may have started a new environment, with a new journal.
            Item::Command { .. } => self.sent = 0,
        }
        self.send_journal();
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
        if !text.is_empty() {
            self.desk.is_mid_line.set(false);
            outside::emit(Event::Value { text: uncoloured(text) });
        }
    }
}
