//! The read-eval-print loop, less the reading and the printing.
//!
//! A front end hands over each entry, runs the items in it one by one, and shows the responses.

pub mod commands;
pub mod entry;
pub mod journal;

use std::path::PathBuf;
use std::rc::Rc;

use crate::draw::Screen;
use crate::heap::Value;
use crate::interpreter::{Echo, Session};
use crate::present::layout;
use crate::read::Syntax;
use crate::source::{Diagnostic, Result};
use commands::Command;
use journal::Journal;

/// About how many characters of one value are shown to a person.
const VALUE_ROOM: usize = 1500;

/// Who reads the values.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// They are cut if they are long, and broken into lines.
    Person,
    /// Each is whole, and on one line.
    Program,
}

/// One thing to do.
pub enum Item {
    Form(Syntax),
    Command { command: &'static Command, argument: String },
}

pub enum Response {
    /// Whole lines, or nothing.
    Text(String),
    TextThenError(String, Box<Diagnostic>),
    Quit,
}

pub struct Repl {
    pub session: Session,
    pub journal: Rc<Journal>,
    reader: Reader,
    /// What `,reload` runs again.
    files: Vec<PathBuf>,
    entries: usize,
    clock: Box<dyn Fn() -> f64>,
    new_session: Box<dyn Fn() -> Session>,
}

fn with_journal(mut session: Session) -> (Session, Rc<Journal>) {
    let journal = Rc::new(Journal::default());
    session.supervise(journal.clone());
    (session, journal)
}

impl Repl {
    /// `files` are those that the caller is going to run in it. `clock` gives seconds.
    pub fn new(
        new_session: Box<dyn Fn() -> Session>,
        files: Vec<PathBuf>,
        reader: Reader,
        clock: Box<dyn Fn() -> f64>,
    ) -> Repl {
        let (session, journal) = with_journal(new_session());
        Repl { session, journal, reader, files, entries: 0, clock, new_session }
    }

    pub fn restart(&mut self) -> Result<()> {
        (self.session, self.journal) = with_journal((self.new_session)());
        self.files.iter().try_for_each(|file| self.session.run_file(file, Echo::Never))
    }

    /// A command, or any number of forms.
    pub fn items(&mut self, entry: &str) -> Result<Vec<Item>> {
        match entry.trim_start().strip_prefix(',') {
            Some(command) => Ok(vec![commands::parse(command)?]),
            None if entry.trim().is_empty() => Ok(Vec::new()),
            None => Ok(self.forms(entry)?.into_iter().map(Item::Form).collect()),
        }
    }

    pub fn run(&mut self, item: &Item) -> Result<Response> {
        match item {
            Item::Command { command, argument } => (command.run)(self, argument),
            Item::Form(form) => {
                let value = self.session.evaluate(form)?;
                self.show(value).map(Response::Text)
            }
        }
    }

    pub fn forms(&mut self, text: &str) -> Result<Vec<Syntax>> {
        self.entries += 1;
        self.session.read_text(&format!("<entry {}>", self.entries), text)
    }

    /// Evaluates each form of a command's argument, and joins what `show` makes of the values.
    fn evaluate(
        &mut self,
        text: &str,
        show: fn(&mut Repl, Value) -> Result<String>,
    ) -> Result<String> {
        let mut shown = String::new();
        for form in self.forms(text)? {
            let value = self.session.evaluate(&form)?;
            shown += &show(self, value)?;
        }
        Ok(shown)
    }

    pub fn show(&mut self, value: Value) -> Result<String> {
        let mut lines = String::new();
        for value in self.session.results(value) {
            lines += &match self.reader {
                Reader::Program => self.session.shown(value, usize::MAX)?,
                Reader::Person => {
                    layout::fill(&self.session.shown(value, VALUE_ROOM)?, self.screen().width)
                }
            };
            lines += "\n";
        }
        Ok(lines)
    }

    fn screen(&self) -> Screen {
        self.session.host().screen()
    }
}
