//! Runs the user's top-level forms for the REPL. It has the journal note them and the debugger
//! pause them, and it knows which state the REPL is in.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::debugger::Debugger;
use super::journal::{Journal, TypedDefinition};
use super::pause::{Ending, Pause};
use super::{Parting, Repl, Setting};
use crate::interpreter::changes::Changes;
use crate::interpreter::hooks::{self, Supervisor};
use crate::interpreter::{Prepared, Session, top_level};
use crate::language::heap::Value;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::{self, Cause, Fault};
use crate::language::source::{Diagnostic, ErrorKind, Origin, Result, SourceId};
use crate::tools::see::queens::attempts::Attempts;
use crate::tools::see::stack::Stack;

#[derive(Clone, Default)]
pub enum State {
    /// No form of the user's is running, though a command may be.
    #[default]
    AtPrompt,
    /// A form of the user's is running, and may pause.
    Running,
    /// Entries are evaluated in the calls of this pause.
    Paused(Rc<Pause>),
    /// The front end could not wait at the prompt of this pause, and will come back to it.
    SetAside(Rc<Pause>),
    /// Nobody can answer at a prompt, so nothing pauses. The input has ended, or is the program's.
    Unattended,
}

pub struct Overseer {
    pub setting: Setting,
    pub journal: Journal,
    pub debugger: Debugger,
    pub attempts: RefCell<Attempts>,
    /// The text that the latest of the outermost forms came from.
    latest_text: Cell<SourceId>,
    /// Typed definitions that are to be made again when a watched file next changes.
    pub carried: RefCell<Vec<TypedDefinition>>,
    /// The files that were loaded before a restart.
    pub loaded_earlier: RefCell<FxHashSet<PathBuf>>,
    /// Some top-level expression has had a value to show.
    pub has_had_a_value: Cell<bool>,
    state: RefCell<State>,
}

impl Overseer {
    pub fn new(setting: Setting) -> Overseer {
        let state = if setting.prompt.is_some() { State::AtPrompt } else { State::Unattended };
        Overseer {
            setting,
            journal: Journal::default(),
            debugger: Debugger::default(),
            attempts: RefCell::default(),
            latest_text: Cell::default(),
            carried: RefCell::default(),
            loaded_earlier: RefCell::default(),
            has_had_a_value: Cell::new(false),
            state: state.into(),
        }
    }

    pub fn state(&self) -> State {
        self.state.borrow().clone()
    }

    /// The pause that is at its prompt, or that has been set aside.
    pub fn present_pause(&self) -> Option<Rc<Pause>> {
        match self.state() {
            State::Paused(pause) | State::SetAside(pause) => Some(pause),
            State::AtPrompt | State::Running | State::Unattended => None,
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.state(), State::Running)
    }

    fn evaluate_and_note(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        if session.namespace() != Namespace::USER {
            return top_level::evaluate(session, form);
        }
        let Some(expression) = top_level::as_expression(session, form) else {
            let result = top_level::evaluate(session, form);
            return result.inspect(|_| self.journal.note_module_form(session, form));
        };
        let prepared = session.prepare(&expression, Namespace::USER)?;
        self.run_and_note(session, prepared, false)
    }

    /// Runs a form of the user's, and tells the journal and the attempts what it may change.
    pub fn run_and_note(
        &self,
        session: &mut Session,
        prepared: Prepared,
        is_in_pause: bool,
    ) -> Result<Value> {
        let source = prepared.outline.form.span.source;
        let is_typed = session.sources.get(source).origin == Origin::Typed;
        let is_outermost = session.files_open() <= 1;
        if is_typed || (is_outermost && self.latest_text.replace(source) != source) {
            self.attempts.borrow_mut().end_run();
        }

        let foreseen = Changes::of(session, &prepared);
        let step = self.attempts.borrow().before(session, &prepared.outline, &foreseen);
        let entries = self.journal.len();
        let result = self.journal.run(session, prepared, foreseen, is_in_pause);
        if let Some(step) = step.filter(|_| result.is_ok() || self.journal.len() > entries) {
            self.attempts.borrow_mut().after(session, step);
        }
        result
    }

    /// Has the front end take entries in a pause, until the user says how to go on.
    fn converse(&self, session: &mut Session, pause: Rc<Pause>) -> Parting {
        let Some(prompt) = &self.setting.prompt else { return Parting::NoMoreInput };
        let before = self.state.replace(State::Paused(pause.clone()));
        let parting = prompt(&mut Repl { session, overseer: self });
        let parting = pause.ending.take().map_or(parting, Parting::Chosen);
        self.state.replace(match parting {
            Parting::NoMoreInput => State::Unattended,
            Parting::Later => State::SetAside(pause),
            Parting::Chosen(_) | Parting::Exit(_) => before,
        });
        parting
    }

    /// Pauses in the calls of an error. No program is waiting, so none goes on afterwards.
    pub fn look_at(&self, session: &mut Session, failure: Rc<Pause>) -> Result<()> {
        match self.converse(session, failure) {
            Parting::Exit(status) => Err(Diagnostic::new(ErrorKind::Exit(status), "exited", None)),
            _ => Ok(()),
        }
    }

    /// Comes back to a pause that was set aside, or gives input to a form that waits for it.
    #[cfg(feature = "playground")]
    pub fn resume(&self, session: &mut Session, input: Option<&str>) -> Result<Value> {
        let result = match self.state() {
            State::SetAside(pause) if pause.is_at_an_error() => {
                self.state.replace(State::AtPrompt);
                return self.look_at(session, pause).and(Ok(Value::UNSPECIFIED));
            }
            State::SetAside(_) => self.running(|| session.with_frames(|it| it.resume(input))),
            _ => self.running(|| session.resume(input)),
        };
        self.journal.finish(session, &result);
        result.map_err(|error| self.failed(session, error, None))
    }

    /// Runs a form of the user's. One that is started from the prompt comes back to the prompt.
    fn running<T>(&self, run: impl FnOnce() -> T) -> T {
        self.debugger.begin_form();
        let before = self.state();
        if let State::AtPrompt = before {
            self.state.replace(State::Running);
        }
        let result = run();
        if self.is_running() && !matches!(before, State::Running) {
            self.state.replace(State::AtPrompt);
        }
        result
    }

    /// Remembers an error's calls for `,debug`, and under `--debug` pauses in them.
    fn failed(
        &self,
        session: &mut Session,
        mut error: Box<Diagnostic>,
        harmless: Option<(Syntax, usize)>,
    ) -> Box<Diagnostic> {
        if !matches!(self.state(), State::AtPrompt | State::Running) {
            return error;
        }
        if self.debugger.note_failure(harmless.filter(|_| error.is_a_mistake()))
            && self.setting.pauses_at_errors
            && error.kind != ErrorKind::Interrupted
            && let Some(pause) = self.debugger.after_failure(session, usize::MAX)
        {
            pause.complaint.set(Some(error.clone()));
            error.is_shown = true;
            error.kind = self.look_at(session, pause).err().map_or(error.kind, |exit| exit.kind);
        }
        error
    }

    /// The pause that a breakpoint or a watched call comes to, unless its condition is false.
    fn stop(
        &self,
        session: &mut Session,
        stack: Stack,
        at_call: bool,
    ) -> runtime::Result<Option<Rc<Pause>>> {
        let Some(pause) = self.debugger.pause_in(session, stack, at_call)? else { return Ok(None) };
        // The condition is evaluated as if it had been typed in the pause.
        self.state.replace(State::Paused(pause.clone()));
        let is_wanted = self.debugger.is_wanted(session, &pause);
        self.state.replace(State::Running);
        Ok(is_wanted?.then_some(pause))
    }

    /// Converses in a pause, and then has the program do what the user has said.
    fn wait_in(&self, session: &mut Session, pause: Rc<Pause>) -> runtime::Result<()> {
        match self.converse(session, pause) {
            Parting::Chosen(Ending::GoOn(motion)) => {
                self.debugger.set_motion(session, motion).map(drop)
            }
            Parting::Chosen(Ending::Leave) => {
                let mut left = Diagnostic::new(ErrorKind::Interrupted, "left at a pause", None);
                left.is_shown = true;
                Err(left.into())
            }
            Parting::Exit(status) => Err(Cause::Exit(status).into()),
            Parting::Later => Err(Cause::NoInputYet.into()),
            Parting::NoMoreInput => Ok(()),
        }
    }
}

impl Supervisor for Overseer {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let Setting { keeps_journal, pauses_at_errors, .. } = self.setting;
        let run = |session: &mut Session| match keeps_journal {
            true => self.evaluate_and_note(session, form),
            false => top_level::evaluate(session, form),
        };
        let before = (self.journal.len(), session.surprises());
        let result =
            self.running(|| if pauses_at_errors { session.with_frames(run) } else { run(session) });

        let value = result.or_else(|error| {
            let is_harmless = keeps_journal && before == (self.journal.len(), session.surprises());
            let error = self.failed(session, error, is_harmless.then(|| (form.clone(), before.0)));
            top_level::survive_if_check(session, form, error)
        })?;
        self.has_had_a_value.update(|any| any || !session.results(value).is_empty());
        Ok(value)
    }
}

impl hooks::Debugger for Overseer {
    fn failing(&self, session: &mut Session, fault: &Fault) {
        if self.is_running() {
            self.debugger.note_fault(session, fault);
        }
    }

    fn surviving(&self, session: &mut Session, error: Box<Diagnostic>) -> Box<Diagnostic> {
        self.failed(session, error, None)
    }

    fn may_pause(&self) -> bool {
        self.is_running()
    }

    fn pause(&self, session: &mut Session, at_call: bool) -> runtime::Result<()> {
        match self.state() {
            State::SetAside(pause) => {
                self.state.replace(State::Running);
                session.suspended(|session| self.wait_in(session, pause))?
            }
            State::Running if !self.setting.cannot_wait || session.ports.pauses_for_input => {
                let stack = Stack::take(session)?;
                session.suspended(|session| match self.stop(session, stack, at_call)? {
                    Some(pause) => self.wait_in(session, pause),
                    None => Ok(()),
                })?
            }
            _ => Ok(()),
        }
    }
}
