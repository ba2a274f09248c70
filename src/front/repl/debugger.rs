//! When a program pauses, and what is remembered of its last error.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::pause::{Pause, Reason};
use crate::interpreter::Session;
use crate::interpreter::hooks::{self, Hooks};
use crate::interpreter::top_level;
use crate::language::read::{Namespace, Syntax};
use crate::language::runtime::{self, Cause, Fault};
use crate::language::source::{Diagnostic, ErrorKind, Result, Symbol};
use crate::tools::see::stack::{Local, Stack};
use crate::tools::see::stops::{Entry, Motion};
use crate::tools::see::watch;

#[derive(Default)]
pub struct Debugger {
    pub breaks: RefCell<Vec<Break>>,
    /// The calls that were in progress at a fault, until the form that met it has ended.
    at_fault: RefCell<Option<Stack>>,
    failure: RefCell<Option<Failure>>,
    is_failure_of_this_form: Cell<bool>,
    is_stepping: Cell<bool>,
}

pub struct Break {
    pub name: Symbol,
    pub condition: Option<Syntax>,
}

struct Failure {
    stack: Rc<Stack>,
    /// The form and the length of the journal, if running it had changed nothing.
    harmless: Option<(Syntax, usize)>,
}

impl Debugger {
    /// Replaces the break at a name, or with `None` removes it.
    pub fn set_break(&self, session: &mut Session, name: Symbol, new: Option<Break>) -> Result<()> {
        let mut breaks = self.breaks.borrow_mut();
        let others = breaks.iter().map(|it| it.name).filter(|&other| other != name);
        let names = others.chain(new.as_ref().map(|it| it.name)).collect();
        watch::adjust(session, |it| it.stops.names = names)
            .map_err(|fault| session.report(&fault))?;
        breaks.retain(|it| it.name != name);
        breaks.extend(new);
        Ok(())
    }

    /// Says how far the program may go, and gives what was said before.
    pub fn set_motion(&self, session: &mut Session, motion: Motion) -> runtime::Result<Motion> {
        let is_stepping = !matches!(motion, Motion::Run);
        if !is_stepping && !self.is_stepping.get() {
            return Ok(motion);
        }
        let before = watch::adjust(session, |it| std::mem::replace(&mut it.stops.motion, motion))?;
        self.is_stepping.set(is_stepping);
        Ok(before.unwrap_or_default())
    }

    /// The pause that a breakpoint or a watched call comes to, if there is a call to pause in.
    pub fn pause_in(
        &self,
        session: &mut Session,
        stack: Stack,
        at_call: bool,
    ) -> runtime::Result<Option<Rc<Pause>>> {
        // The new stack has taken the place of the failure's.
        self.failure.take();
        let entry = match at_call {
            true => watch::adjust(session, |it| it.stops.latest)?.flatten(),
            false => None,
        };
        let reason = entry.map_or(Reason::Breakpoint, Reason::Call);
        Ok((stack.len() > 0).then(|| Pause::new(stack.into(), reason)))
    }

    /// A pause is wanted unless its break has a condition, and that is false.
    pub fn is_wanted(&self, session: &mut Session, pause: &Pause) -> runtime::Result<bool> {
        let motion = self.set_motion(session, Motion::Run)?;
        let name = match pause.reason {
            Reason::Call(Entry { name: Some(name), .. }) if !matches!(motion, Motion::Step) => name,
            _ => return Ok(true),
        };
        match self.is_met(session, &pause.stack, name) {
            Ok(true) => {}
            Ok(false) => return self.set_motion(session, motion).and(Ok(false)),
            Err(error) if error.kind == ErrorKind::Interrupted => return Err(error.into()),
            Err(error) => pause.complaint.set(Some(error)),
        }
        Ok(true)
    }

    /// The condition is made into a procedure of the variables that it mentions, once for each
    /// `lambda` of that name, since code is never collected.
    fn is_met(&self, session: &mut Session, stack: &Stack, name: Symbol) -> Result<bool> {
        let breaks = self.breaks.borrow();
        let condition =
            breaks.iter().find(|it| it.name == name).and_then(|it| it.condition.as_ref());
        let Some(condition) = condition else { return Ok(true) };
        let mentioned = |session: &Session| {
            let mut locals = stack.locals(session, 0);
            locals.retain(|local| condition.parts().any(|part| part.symbol() == Some(local.name)));
            locals
        };

        let span = condition.span;
        let key = format!("%condition {span:?} {:?}", stack.call(session, 0).span);
        let kept = |session: &Session| session.value_in(Namespace::LIBRARY, Symbol::new(&key));
        if kept(session).is_none() {
            let parameters =
                mentioned(session).iter().map(|it| Syntax::named(it.name, span)).collect();
            let lambda = [
                Syntax::from_library("lambda", span),
                Syntax::list(parameters, span),
                condition.clone(),
            ];
            let procedure = session
                .evaluate_in(&Syntax::list(lambda.into(), span), stack.namespace(session, 0))?;
            session.keep(&key, &[procedure]).map_err(|fault| session.report(&fault))?;
        }

        let value = |local: &Local| {
            let unassigned = || {
                Diagnostic::unplaced(format!(
                    "`{}` has no value yet at the start of the call",
                    local.name
                ))
            };
            local.value(session).ok_or_else(unassigned)
        };
        let arguments = mentioned(session).iter().map(value).collect::<Result<Vec<_>>>()?;
        let procedure = session.heap.fields(kept(session).expect("it was just made"))[0];
        Ok(session.apply(procedure, &arguments)?.is_true())
    }

    pub fn note_fault(&self, session: &mut Session, fault: &Fault) {
        let is_news =
            !matches!(fault.cause, Cause::Reported(_) | Cause::Exit(_) | Cause::EndOfInput);
        // With no memory left, keeping the calls would also keep what has filled it.
        if is_news && !fault.is_out_of_memory() {
            self.failure.take();
            self.at_fault.replace(Stack::take(session).ok());
        }
    }

    /// Call this before each top-level form.
    pub fn begin_form(&self) {
        self.is_failure_of_this_form.set(false);
    }

    /// A form has failed. Says whether it has new calls to look at.
    pub fn note_failure(&self, harmless: Option<(Syntax, usize)>) -> bool {
        let stack = self.at_fault.take().filter(|stack| stack.len() > 0);
        let has_calls = stack.is_some();
        // An error in a file that was loaded comes here again, for the form that loaded it.
        if has_calls || !self.is_failure_of_this_form.get() {
            self.failure.replace(stack.map(|stack| Failure { stack: stack.into(), harmless }));
            self.is_failure_of_this_form.set(true);
        }
        has_calls
    }

    /// A pause in the calls of the last failure. An optimised run has left out most frames, so if
    /// nothing can tell, the form is run again with them. `journal_length` says whether anything
    /// has changed.
    pub fn after_failure(&self, session: &mut Session, journal_length: usize) -> Option<Rc<Pause>> {
        let Failure { mut stack, harmless } = self.failure.take()?;
        let again =
            harmless.filter(|(_, length)| *length == journal_length && !stack.has_all_frames());
        if let Some((form, _)) = again {
            let rerun = Rc::new(Rerun::default());
            let watching = Hooks { debugger: Some(rerun.clone()), ..Hooks::default() };
            let hooks = std::mem::replace(&mut session.hooks, watching);
            let _ = session.quietly(|it| it.with_frames(|it| top_level::evaluate(it, &form)));
            session.hooks = hooks;
            stack = rerun.0.take().map_or(stack, Rc::new);
        }
        self.failure.replace(Some(Failure { stack: stack.clone(), harmless: None }));
        Some(Pause::new(stack, Reason::Error))
    }

    /// Forgets all that belongs to an interpreter, and gives the breaks that there were.
    pub fn clear(&self) -> Vec<Break> {
        self.failure.take();
        self.is_stepping.set(false);
        self.breaks.take()
    }
}

/// Watches a form that is run again, only to have its calls when it fails.
#[derive(Default)]
struct Rerun(RefCell<Option<Stack>>);

impl hooks::Debugger for Rerun {
    fn failing(&self, session: &mut Session, fault: &Fault) {
        if matches!(fault.kind(), ErrorKind::Runtime | ErrorKind::Placeholder) {
            self.0.replace(Stack::take(session).ok());
        }
    }
}
