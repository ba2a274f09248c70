//! The read-eval-print loop, less the reading and the printing.
//!
//! A front end hands over each entry, runs the items in it one by one, and shows the responses.

mod changes;
pub mod commands;
mod debugger;
mod debugging;
pub mod entry;
pub mod journal;
pub mod pause;
mod supervisor;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use crate::interpreter::{Echo, Session, top_level};
use crate::language::expand::outline::{Outline, Referent};
use crate::language::heap::Value;
use crate::language::read::layout;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::Screen;
use crate::language::source::{Diagnostic, Origin, Result, Symbol};
use crate::tools::see::stops::Motion;
use commands::Command;
use debugger::Break;
use pause::Pause;
use supervisor::Overseer;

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

/// How a front end's loop at the prompt of a pause has ended, if no command said how to go on.
pub enum Parting {
    Leave,
    NoMoreInput,
    Exit(u8),
    /// The front end cannot wait. The program is set aside as if for input, until `Repl::resume`.
    #[cfg_attr(not(feature = "playground"), expect(dead_code))]
    Later,
}

/// A front end's loop. It runs entries in a REPL, until one gives `Response::Quit`.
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
    pub keeps_journal: bool,
    pub prompt: Option<Prompt>,
    /// The prompt may answer `Parting::Later`, so there is no pause where a program cannot be set aside.
    pub cannot_wait: bool,
    pub pauses_at_errors: bool,
    pub entries: Cell<usize>,
}

impl Setting {
    /// With a journal, and with no prompt to pause at.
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
            keeps_journal: true,
            prompt: None,
            cannot_wait: false,
            pauses_at_errors: false,
            entries: Cell::new(0),
        }
    }
}

pub struct Repl {
    pub session: Session,
    pub overseer: Rc<Overseer>,
    /// The program that is waiting for this prompt, if one is.
    pub pause: Option<Pause>,
}

impl Repl {
    /// It is for the caller to run the setting's files.
    pub fn new(setting: Setting) -> Repl {
        let (session, overseer) = Overseer::start(Rc::new(setting));
        Repl { session, overseer, pause: None }
    }

    fn restart(&mut self) -> Result<()> {
        self.refuse_in_pause("restart")?;
        let breaks = self.overseer.debugger.breaks.take();
        (self.session, self.overseer) = Overseer::start(self.overseer.setting.clone());
        // A condition's text belongs to the old interpreter, so it is read again.
        for Break { name, condition } in breaks {
            let condition = condition
                .map(|it| self.forms(&it.to_string()))
                .transpose()?
                .and_then(|mut it| it.pop());
            self.overseer.debugger.set_break(
                &mut self.session,
                name,
                Some(Break { name, condition }),
            )?;
        }
        self.run_files()
    }

    fn run_files(&mut self) -> Result<()> {
        let files = self.overseer.setting.files.borrow().clone();
        files.iter().try_for_each(|file| self.session.run_file(file, Echo::Never))
    }

    fn refuse_in_pause(&self, command: &str) -> Result<()> {
        let refusal = || {
            Diagnostic::unplaced(format!("`,{command}` cannot be used while a program is paused"))
        };
        self.pause
            .as_ref()
            .map_or(Ok(()), |_| Err(refusal().with_help("use `,continue` or `,leave` first")))
    }

    pub fn run(&mut self, item: &Item) -> Result<Response> {
        if self.pause.is_none() {
            // Stepping ends with the entry that it began in.
            let ended = self.overseer.debugger.set_motion(&mut self.session, Motion::Run);
            ended.map_err(|fault| self.session.report(&fault))?;
        }
        match item {
            Item::Command { command, argument } => (command.run)(self, argument),
            Item::Form(form) => {
                let value = self.value_of(form)?;
                self.show(value).map(Response::Text)
            }
        }
    }

    /// Lets a program that was set aside go on, or come to its prompt again.
    #[cfg(feature = "playground")]
    pub fn resume(&mut self) -> Result<Value> {
        self.overseer.resume(&mut self.session)
    }

    /// Has the program pause at the calls of just these procedures.
    #[cfg(feature = "playground")]
    pub fn break_at(&mut self, names: &[Symbol]) -> Result<()> {
        let debugger = &self.overseer.debugger;
        let before: Vec<Symbol> = debugger.breaks.borrow().iter().map(|it| it.name).collect();
        for &name in
            before.iter().chain(names).filter(|it| before.contains(it) != names.contains(it))
        {
            let new = names.contains(&name).then_some(Break { name, condition: None });
            debugger.set_break(&mut self.session, name, new)?;
        }
        Ok(())
    }

    fn value_of(&mut self, form: &Syntax) -> Result<Value> {
        if let Some(pause) = &self.pause {
            let prepared = pause.stack.prepare(&mut self.session, pause.chosen, form)?;
            return self.overseer.journal.run_in_pause(&mut self.session, prepared);
        }
        if self.session.sources().get(form.span.source).origin != Origin::Typed {
            return self.session.evaluate(form);
        }

        // As in section 4.3.3, a search starts a new problem, unless it asks for more of the last.
        let outline =
            top_level::as_expression(&self.session, form).map(|it| self.session.outline(&it));
        let problem = if outline.is_some_and(|it| goes_back(&it)) { "old" } else { "new" };
        self.session.library_value("%problem")?;
        self.session.replace(
            Namespace::LIBRARY,
            Symbol::new("%problem"),
            Symbol::new(problem).into(),
        );
        let result = self.session.evaluate(form);
        self.session.replace(Namespace::LIBRARY, Symbol::new("%problem"), Value::FALSE);
        result
    }

    /// A command, or any number of forms.
    pub fn items(&mut self, entry: &str) -> Result<Vec<Item>> {
        self.overseer.attempts.borrow_mut().end_entry();
        match entry.trim_start().strip_prefix(',') {
            Some(command) => Ok(vec![commands::parse(command)?]),
            None if entry.trim().is_empty() => Ok(Vec::new()),
            None => Ok(self.forms(entry)?.into_iter().map(Item::Form).collect()),
        }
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
        show: fn(&mut Repl, Value) -> Result<String>,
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
        self.session.host().screen()
    }
}

/// Whether a form is `(amb)` alone, as `try-again` is, or a `require`.
fn goes_back(outline: &Outline) -> bool {
    match outline.form.items().unwrap_or_default() {
        [head] => head.is("amb") && outline.referent(head) == Some(Referent::Macro),
        [head, _] => head.is("require") && outline.referent(head) == Some(Referent::Global),
        _ => false,
    }
}
