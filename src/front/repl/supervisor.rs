//! Runs the user's top-level forms for the REPL: it has the journal note them, and the debugger
//! pause them.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::debugger::Debugger;
use super::journal::Journal;
use super::pause::{Ending, Pause};
use super::{Parting, Repl, Setting};
use crate::interpreter::Session;
use crate::interpreter::top_level::{self, Supervisor};
use crate::language::heap::Value;
use crate::language::read::Syntax;
use crate::language::runtime::{self, Cause, Fault};
use crate::language::source::{Diagnostic, ErrorKind, Result};
use crate::tools::check::queens::attempts::Attempts;
use crate::tools::see::stack::Stack;

/// What a REPL knows of one interpreter. The prompt of a pause shares it.
pub struct Overseer {
    pub setting: Rc<Setting>,
    pub journal: Journal,
    pub debugger: Debugger,
    pub attempts: RefCell<Attempts>,
    /// Some top-level expression has had a value to show.
    pub has_had_a_value: Cell<bool>,
    is_paused: Cell<bool>,
    /// Piped input has ended, so nobody is left to answer at a prompt.
    is_deserted: Cell<bool>,
    /// The pause that the front end is to come back to.
    pub put_off: RefCell<Option<Pause>>,
    this: Weak<Overseer>,
}

impl Overseer {
    /// A new interpreter, under a new overseer.
    pub fn start(setting: Rc<Setting>) -> (Session, Rc<Overseer>) {
        let mut session = (setting.new_session)();
        let overseer = Rc::new_cyclic(|this| Overseer {
            setting,
            journal: Journal::default(),
            debugger: Debugger::default(),
            attempts: RefCell::default(),
            has_had_a_value: Cell::new(false),
            is_paused: Cell::new(false),
            is_deserted: Cell::new(false),
            put_off: RefCell::default(),
            this: this.clone(),
        });
        session.supervise(overseer.clone());
        (session, overseer)
    }

    /// Lends the interpreter to a REPL of its own, until the user says how to go on. Gives also the
    /// status, if they want to exit.
    pub fn converse(&self, session: &mut Session, pause: Pause) -> (Pause, Option<u8>) {
        let Some((prompt, overseer)) = self.setting.prompt.as_ref().zip(self.this.upgrade()) else {
            return (pause, None);
        };
        let lent = std::mem::replace(session, Session::for_reading());
        let mut repl = Repl { session: lent, overseer, pause: Some(pause) };
        let was_armed = self.debugger.is_armed.replace(false);
        self.is_paused.set(true);
        let parting = prompt(&mut repl);
        self.is_paused.set(false);
        self.debugger.is_armed.set(was_armed);
        *session = repl.session;

        let mut pause = repl.pause.expect("nothing takes it away");
        match parting {
            _ if pause.ending.is_some() => {}
            Parting::Exit(status) => return (pause, Some(status)),
            Parting::Leave => pause.ending = Some(Ending::Leave),
            Parting::NoMoreInput => self.is_deserted.set(true),
            Parting::Later => {}
        }
        (pause, None)
    }

    #[cfg(feature = "playground")]
    pub fn resume(&self, session: &mut Session) -> Result<Value> {
        let was_armed = self.debugger.is_armed.replace(true);
        let is_in_debugger = self.put_off.borrow().is_some();
        let result =
            if is_in_debugger { session.with_frames(Session::resume) } else { session.resume() };
        self.debugger.is_armed.set(was_armed);
        result.map_err(|mut error| {
            self.failed(session, &mut error, None);
            error
        })
    }

    fn run(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let run = |session: &mut Session| match self.setting.keeps_journal {
            true => self.journal.evaluate(session, form),
            false => top_level::evaluate(session, form),
        };
        if self.setting.pauses_at_errors { session.with_frames(run) } else { run(session) }
    }

    /// Remembers an error's calls for `,debug`, and under `--debug` pauses in them.
    fn failed(
        &self,
        session: &mut Session,
        error: &mut Diagnostic,
        harmless: Option<(Syntax, usize)>,
    ) {
        let is_a_mistake = matches!(error.kind, ErrorKind::Runtime | ErrorKind::Placeholder);
        if !self.debugger.note_failure(harmless.filter(|_| is_a_mistake)) {
            // An error in a file that was loaded has been here already.
            if error.notes.is_empty() {
                self.debugger.forget_failure();
            }
            return;
        }
        if self.setting.pauses_at_errors
            && error.kind != ErrorKind::Interrupted
            && let Some(mut pause) = self.debugger.after_failure(session, usize::MAX)
        {
            pause.complaint = Some(Box::new(error.clone()));
            let (pause, exit) = self.converse(session, pause);
            self.debugger.put_back(pause.stack);
            error.is_shown = true;
            error.kind = exit.map_or(error.kind, ErrorKind::Exit);
        }
    }
}

impl Supervisor for Overseer {
    fn evaluate(&self, session: &mut Session, form: &Syntax) -> Result<Value> {
        let before = (self.journal.len(), session.surprises());
        let may_pause =
            self.setting.prompt.is_some() && !self.is_paused.get() && !self.is_deserted.get();
        let was_armed = self.debugger.is_armed.replace(may_pause);
        let result = self.run(session, form);
        self.debugger.is_armed.set(was_armed);

        let value = result.or_else(|mut error| {
            let is_harmless =
                self.setting.keeps_journal && before == (self.journal.len(), session.surprises());
            if may_pause {
                self.failed(session, &mut error, is_harmless.then(|| (form.clone(), before.0)));
            }
            top_level::survive_if_check(session, form, error)
        })?;
        if self.setting.keeps_journal {
            self.attempts.borrow_mut().note(session, Some(form.span))?;
        }
        self.has_had_a_value.update(|any| any || !session.results(value).is_empty());
        Ok(value)
    }

    fn may_pause(&self) -> bool {
        self.debugger.is_armed.get() && !self.is_deserted.get()
    }

    fn pause(&self, session: &mut Session, at_call: bool) -> runtime::Result<()> {
        let put_off = self.put_off.take();
        let can_stop = !self.setting.cannot_wait || session.ports().pauses_for_input;
        if put_off.is_none() && !(self.may_pause() && can_stop) {
            return Ok(());
        }
        let stack = put_off.is_none().then(|| Stack::take(session)).transpose()?;
        session.suspended(|session| {
            self.debugger.is_armed.set(false);
            let pause =
                stack.map_or(Ok(put_off), |stack| self.debugger.stop(session, stack, at_call));
            self.debugger.is_armed.set(true);
            let Some(pause) = pause? else { return Ok(()) };

            match self.converse(session, pause) {
                (_, Some(status)) => Err(Cause::Exit(status).into()),
                (Pause { ending: Some(Ending::GoOn(motion)), .. }, _) => {
                    self.debugger.set_motion(session, motion).map(drop)
                }
                (Pause { ending: Some(Ending::Leave), .. }, _) => {
                    let mut left = Diagnostic::new(ErrorKind::Interrupted, "left at a pause", None);
                    left.is_shown = true;
                    Err(left.into())
                }
                (pause, _) if self.setting.cannot_wait => {
                    self.put_off.replace(Some(pause));
                    Err(Cause::NoInputYet.into())
                }
                _ => Ok(()),
            }
        })?
    }

    fn failing(&self, session: &mut Session, fault: &Fault) {
        self.debugger.note_fault(session, fault);
    }
}
