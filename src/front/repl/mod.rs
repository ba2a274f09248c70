//! The read-eval-print loop, less the reading and the printing.
//!
//! A front end hands over each entry, and is given each thing that there is to show.

pub mod commands;
mod debugger;
mod debugging;
pub mod entry;
mod files;
pub mod journal;
mod keeping;
mod overseer;
pub mod pause;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};
use std::path::PathBuf;
use std::rc::Rc;

use crate::interpreter::{Session, top_level};
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::read::layout;
use crate::language::runtime::Screen;
use crate::language::source::{Diagnostic, Result};
use crate::tools::see::stops::Motion;
use commands::Command;
use overseer::Overseer;
use pause::Ending;
#[cfg(feature = "playground")]
use {crate::language::source::Symbol, debugger::Break};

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

/// What is left to do of one entry: a command, or any number of forms.
#[derive(Default)]
pub struct Entry {
    items: VecDeque<Item>,
    /// A tally of checks says something only if the entry may have run a file.
    has_tally: bool,
}

impl Entry {
    /// What to do when a watched file has changed.
    #[cfg(feature = "cli")]
    pub fn refresh() -> Entry {
        Entry { items: [Item::Refresh].into(), has_tally: true }
    }

    #[cfg(feature = "playground")]
    pub fn of_file(forms: Vec<Syntax>) -> Entry {
        Entry { items: forms.into_iter().map(Item::Form).collect(), has_tally: true }
    }
}

/// What a front end is given to show, as an entry runs.
pub enum Event {
    /// Whole lines, or nothing.
    Text(String),
    Error(Box<Diagnostic>),
    /// How the entry's checks have gone.
    Tally(String),
    /// The user has asked to leave this prompt.
    Quit,
}

/// One thing to do.
enum Item {
    Form(Syntax),
    Command {
        command: &'static Command,
        argument: String,
    },
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    Refresh,
}

enum Response {
    /// Whole lines, or nothing.
    Text(String),
    TextThenError(String, Box<Diagnostic>),
    Quit,
}

impl Response {
    const NOTHING: Response = Response::Text(String::new());
}

/// How the prompt of a pause has ended.
pub enum Parting {
    Chosen(Ending),
    NoMoreInput,
    Exit(u8),
    /// The front end cannot wait. The program is set aside as if for input, until the
    /// front end comes back.
    #[cfg_attr(not(feature = "playground"), allow(dead_code))]
    Later,
}

/// A front end's loop. It runs entries in a REPL, until there is an `Event::Quit`.
pub type Prompt = Box<dyn Fn(&mut Repl) -> Parting>;

/// What a front end gives a REPL. It outlasts a restart.
pub struct Setting {
    pub new_session: Box<dyn Fn() -> Session>,
    pub reader: Reader,
    /// It gives seconds.
    pub clock: Box<dyn Fn() -> f64>,
    /// What `,reload` runs again.
    pub files: RefCell<Vec<PathBuf>>,
    /// What `,check` checks, if not the queens.
    pub exercise: RefCell<String>,
    /// An exercise's number is here once for each hint that has been asked for.
    pub hints_given: RefCell<Vec<String>>,
    pub keeps_journal: bool,
    pub prompt: Option<Prompt>,
    /// The prompt may answer `Parting::Later`, so there is no pause where a program cannot be set aside.
    pub cannot_wait: bool,
    pub pauses_at_errors: bool,
    pub entries: Cell<usize>,
}

impl Setting {
    /// A new setting has a journal, and no prompt to pause at.
    pub fn new(
        new_session: Box<dyn Fn() -> Session>,
        reader: Reader,
        clock: Box<dyn Fn() -> f64>,
    ) -> Setting {
        Setting {
            new_session,
            reader,
            clock,
            files: RefCell::default(),
            exercise: RefCell::default(),
            hints_given: RefCell::default(),
            keeps_journal: true,
            prompt: None,
            cannot_wait: false,
            pauses_at_errors: false,
            entries: Cell::new(0),
        }
    }
}

/// An interpreter, with all that the REPL knows of it.
pub struct Workspace {
    pub session: Session,
    pub overseer: Rc<Overseer>,
}

impl Workspace {
    /// It is for the caller to run the setting's files.
    pub fn new(setting: Setting) -> Workspace {
        let mut session = (setting.new_session)();
        let overseer = Rc::new(Overseer::new(setting));
        session.hooks.supervisor = Some(overseer.clone());
        session.hooks.debugger = Some(overseer.clone());
        Workspace { session, overseer }
    }

    pub fn repl(&mut self) -> Repl<'_> {
        Repl { session: &mut self.session, overseer: &self.overseer }
    }
}

/// A prompt: the workspace's own, or that of a program which has paused.
pub struct Repl<'a> {
    pub session: &'a mut Session,
    pub overseer: &'a Overseer,
}

impl Repl<'_> {
    /// Runs an entry, until it is done, or `show` breaks off, or a form is set aside.
    pub fn run<B>(
        &mut self,
        entry: &mut Entry,
        mut show: impl FnMut(&mut Repl, Event) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while (self.is_in_pause() || !self.session.is_set_aside())
            && let Some(item) = entry.items.pop_front()
        {
            let event = match self.run_item(&item) {
                Ok(Response::Text(text)) => Event::Text(text),
                Ok(Response::TextThenError(text, error)) => {
                    show(self, Event::Text(text))?;
                    Event::Error(error)
                }
                Ok(Response::Quit) => Event::Quit,
                Err(error) => Event::Error(error),
            };
            show(self, event)?;
        }
        match top_level::take_tally(self.session).filter(|_| entry.has_tally) {
            Some(tally) => show(self, Event::Tally(tally)),
            None => Continue(()),
        }
    }

    pub fn is_in_pause(&self) -> bool {
        matches!(self.overseer.state(), overseer::State::Paused(_))
    }

    fn refuse_in_pause(&self, command: &str) -> Result<()> {
        let refusal = || {
            Diagnostic::unplaced(format!("`,{command}` cannot be used while a program is paused"))
        };
        match self.is_in_pause() {
            true => Err(refusal().with_help("use `,continue` or `,leave` first")),
            false => Ok(()),
        }
    }

    fn run_item(&mut self, item: &Item) -> Result<Response> {
        if !self.is_in_pause() {
            // Stepping ends with the entry that it began in.
            let ended = self.overseer.debugger.set_motion(self.session, Motion::Run);
            ended.map_err(|fault| self.session.report(&fault))?;
        }
        match item {
            Item::Command { command, argument } => (command.run)(self, argument),
            Item::Refresh => files::refresh(self),
            Item::Form(form) => {
                let overseer = self.overseer;
                let run = |session: &mut Session| Repl { session, overseer }.value_of(form);
                let value = match overseer.setting.cannot_wait && !self.is_in_pause() {
                    true => self.session.without_waiting(run)?,
                    false => run(self.session)?,
                };
                self.show(value).map(Response::Text)
            }
        }
    }

    /// Has the program pause at the calls of just these procedures.
    #[cfg(feature = "playground")]
    pub fn break_at(&mut self, wanted: &[(Symbol, Option<&str>)]) -> Result<()> {
        let debugger = &self.overseer.debugger;
        let before: Vec<Symbol> = debugger.breaks.borrow().iter().map(|it| it.name).collect();
        for &name in before.iter().filter(|name| wanted.iter().all(|it| it.0 != **name)) {
            debugger.set_break(self.session, name, None)?;
        }
        for &(name, condition) in wanted.iter().filter(|it| !before.contains(&it.0)) {
            let condition = self.forms(condition.unwrap_or_default())?.pop();
            debugger.set_break(self.session, name, Some(Break { name, condition }))?;
        }
        Ok(())
    }

    fn value_of(&mut self, form: &Syntax) -> Result<Value> {
        if let Some(pause) = self.overseer.present_pause() {
            let expression = top_level::as_expression(self.session, form).unwrap_or(form.clone());
            let prepared = pause.stack.prepare(self.session, pause.chosen.get(), &expression)?;
            return self.overseer.run_and_note(self.session, prepared, true);
        }
        self.session.evaluate(form)
    }

    pub fn read(&mut self, text: &str) -> Result<Entry> {
        let items = match text.trim_start().strip_prefix(',') {
            Some(command) => [commands::parse(command)?].into(),
            None if text.trim().is_empty() => VecDeque::new(),
            None => self.forms(text)?.into_iter().map(Item::Form).collect(),
        };
        Ok(Entry { has_tally: matches!(items.front(), Some(Item::Command { .. })), items })
    }

    pub fn forms(&mut self, text: &str) -> Result<Vec<Syntax>> {
        let entries = &self.overseer.setting.entries;
        entries.update(|count| count + 1);
        self.session.read_text(&format!("<entry {}>", entries.get()), text)
    }

    /// Evaluates each form of a command's argument, and joins what `show` makes of the values.
    fn evaluate(
        &mut self,
        text: &str,
        show: fn(&mut Self, Value) -> Result<String>,
    ) -> Result<String> {
        let mut shown = String::new();
        for form in self.forms(text)? {
            let value = self.value_of(&form)?;
            shown += &show(self, value)?;
        }
        Ok(shown)
    }

    pub fn show(&mut self, value: Value) -> Result<String> {
        let mut lines = String::new();
        for value in self.session.results(value) {
            lines += &match self.overseer.setting.reader {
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
        self.session.host.screen()
    }
}
