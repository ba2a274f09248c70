//! Driving the register machine, and what only it can do: pause, and be watched.

use std::any::Any;

use super::Session;
use super::engine::Engine;
use super::reach::{MAX_LEADS, Reach};
use crate::fast::machine::{Machine, Observer, Outcome};
use crate::language::eval::{Reply, World};
use crate::language::expand::core::Expr;
use crate::language::heap::{Closure, Value};
use crate::language::read::Namespace;
use crate::language::runtime::{self, Cause, Root, Runtime, Trail};
use crate::language::source::{Result, Symbol, shared};

type Watching = Option<Box<dyn Observer>>;

impl Session {
    pub(super) fn compile_and_run(&mut self, form: Expr) -> Result<Value> {
        let needs_frames = self.may_draw_frames(&form);
        let run = |session: &mut Session| {
            session.at_top_level(|session| {
                let thunk = session.compile(form)?;
                session.drive(thunk, &[])
            })
        };
        if needs_frames { self.with_frames(run) } else { run(self) }
    }

    /// Makes a procedure of no arguments out of a top-level form.
    fn compile(&mut self, form: Expr) -> runtime::Result<Value> {
        let call_cc = Symbol::new("call-with-current-continuation");
        let has_continuations = self.cell_in(Namespace::LIBRARY, call_cc).is_some();
        let (machine, runtime) = self.machine("the machine")?;
        if has_continuations {
            machine.expect_continuations();
        }
        machine.prepare(runtime, form)
    }

    /// A diagram of the calls in progress needs frames that the optimiser leaves out, and by the
    /// time that it is drawn it is too late to make them. So we look ahead.
    fn may_draw_frames(&self, form: &Expr) -> bool {
        let drawing = self.services.iter().filter(|service| (service.shows_frames)(self));
        let mut mentioned = drawing.filter_map(|service| {
            self.value_in(Namespace::LIBRARY, Symbol::existing(service.primitive.name)?)
        });
        let code = std::slice::from_ref(form);
        mentioned.any(|service| Reach::as_held(self, code, MAX_LEADS).may_have(service))
    }

    pub(super) fn drive(
        &mut self,
        procedure: Value,
        arguments: &[Value],
    ) -> runtime::Result<Value> {
        let (machine, runtime) = self.machine("the machine")?;
        let outcome = machine.call(runtime, procedure, arguments);
        self.follow(outcome)
    }

    /// Runs a form that is to be set aside if it needs input, since the host cannot wait.
    pub fn without_waiting<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> T {
        let before = std::mem::replace(&mut self.view.runtime.ports.pauses_for_input, true);
        let result = run(self);
        self.view.runtime.ports.pauses_for_input = before;
        result
    }

    /// Lets a form that was set aside go on, with more input or at the end of it. The primitive that
    /// the form waited in is called again.
    #[cfg(feature = "playground")]
    pub fn resume(&mut self, input: Option<&str>) -> Result<Value> {
        use crate::language::source::ErrorKind;

        self.view.runtime.ports.input.extend(input);
        let go_on = |session: &mut Session| {
            session.at_top_level(|session| {
                let (machine, runtime) = session.machine("the machine")?;
                let Some(reader) = machine.paused_in else { return Ok(Value::UNSPECIFIED) };
                let outcome = machine.answer_by_calling(runtime, reader);
                session.follow(outcome)
            })
        };
        let result = if input.is_some() { self.without_waiting(go_on) } else { go_on(self) };
        if result.as_ref().is_err_and(|error| error.kind == ErrorKind::Interrupted) {
            self.view.runtime.ports.input.clear();
        }
        let result = self.without_waiting(|session| session.restarting(result));
        if result.is_err() {
            // What the program has left unread would be given to the next one.
            self.view.runtime.ports.input.clear();
        }
        result
    }

    /// Answers whatever the machine asks, until it has a value.
    fn follow(&mut self, mut outcome: runtime::Result<Outcome>) -> runtime::Result<Value> {
        self.machine("the machine")?.0.paused_in = None;
        loop {
            outcome = match outcome {
                Ok(Outcome::Value(value)) => return Ok(value),
                Ok(Outcome::Request { primitive, arguments }) => self.answer(primitive, &arguments),
                Err(ref fault)
                    if let (Cause::NoInputYet, Some(call)) = (&fault.cause, &fault.primitive) =>
                {
                    self.machine("the machine")?.0.paused_in = Some(Value::primitive(call.number));
                    return Ok(Value::UNSPECIFIED);
                }
                Err(fault) if self.may_catch(&fault) => {
                    let (signal, message) = self.signal_for(&fault)?;
                    let (machine, runtime) = self.machine("the machine")?;
                    machine.call(runtime, signal, &[message])
                }
                Err(fault) => return Err(fault),
            };
        }
    }

    fn answer(&mut self, primitive: usize, arguments: &[Value]) -> runtime::Result<Outcome> {
        let reply = self.serve(primitive, arguments)?;
        match reply {
            Reply::Value(value) => {
                let (machine, runtime) = self.machine("the machine")?;
                machine.answer(runtime, value)
            }
            Reply::Evaluate(form) => {
                let thunk = self.compile(form)?;
                let (machine, runtime) = self.machine("the machine")?;
                machine.answer_by_calling(runtime, thunk)
            }
        }
    }

    /// The machine, for something that cannot be done without it. `what` names that.
    pub(super) fn machine(
        &mut self,
        what: &'static str,
    ) -> runtime::Result<(&mut Machine, &mut Runtime)> {
        match &mut self.view.engine {
            Engine::Plain(_) => Err(Cause::NeedsMachine(what).into()),
            Engine::Machine(machine) => Ok((machine, &mut self.view.runtime)),
        }
    }

    /// This is like `aside`, but the other code knows nothing of the waiting program's handlers,
    /// processes, search or output port, and if it fails it leaves them as they were.
    pub fn suspended<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> runtime::Result<T> {
        self.aside(|session| {
            let idle = shared::IN_PROGRESS.map(|name| (name, Value::NIL)).into_iter();
            let idle = idle.chain(shared::SET_ASIDE.map(|name| (name, Value::FALSE)));
            let mut put_by = |(name, idle): (&str, Value)| {
                let value = session.replace(Namespace::LIBRARY, Symbol::new(name), idle);
                (Symbol::new(name), session.hold(value.unwrap_or(idle)))
            };
            let state: Vec<(Symbol, Root)> = idle.map(&mut put_by).collect();
            let output = std::mem::replace(&mut session.view.runtime.ports.output, Value::FALSE);
            let scheduler = session.schedule(Value::FALSE)?;
            let [output, scheduler] = [output, scheduler].map(|value| session.hold(value));
            let trail = std::mem::replace(&mut session.view.runtime.trail, Trail::EMPTY);
            let trail_roots = trail.roots.map(|value| session.hold(value));
            let namespace =
                std::mem::replace(&mut session.view.namespaces.current, Namespace::USER);
            let pauses = std::mem::take(&mut session.view.runtime.ports.pauses_for_input);

            let result = run(session);

            session.view.runtime.ports.pauses_for_input = pauses;
            session.view.namespaces.current = namespace;
            let roots = trail_roots.map(|root| session.held(root));
            session.view.runtime.trail = Trail { roots, ..trail };
            session.schedule(session.held(scheduler))?;
            session.view.runtime.ports.output = session.held(output);
            for &(name, root) in &state {
                session.replace(Namespace::LIBRARY, name, session.held(root));
            }
            session.release(state[0].1);
            Ok(result)
        })?
    }

    fn schedule(&mut self, scheduler: Value) -> runtime::Result<Value> {
        let Engine::Machine(machine) = &mut self.view.engine else { return Ok(Value::FALSE) };
        machine.schedule(scheduler)
    }

    /// Runs with every call making its frame, as on the plain evaluator it always does.
    pub fn with_frames<T>(&mut self, run: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let before = self.set_needs_frames(true)?;
        let result = run(self);
        self.set_needs_frames(before)?;
        result
    }

    fn set_needs_frames(&mut self, needs_frames: bool) -> Result<bool> {
        let Engine::Machine(machine) = &mut self.view.engine else { return Ok(true) };
        machine.set_needs_frames(needs_frames).map_err(|fault| self.report(&fault))
    }

    /// Runs with this observer in the place of any other, and gives it back.
    pub fn observing<O: Observer, T>(
        &mut self,
        observer: O,
        run: impl FnOnce(&mut Session) -> T,
    ) -> Result<(T, O)> {
        let outer = self.set_observer(Some(Box::new(observer)))?;
        let result = run(self);
        let ours: Box<dyn Any> = self.set_observer(outer)?.expect("it was set above");
        Ok((result, *ours.downcast().expect("nothing else replaces an observer that is there")))
    }

    /// Runs at full speed, whoever is watching.
    pub fn unobserved<T>(&mut self, run: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let outer = self.set_observer(None)?;
        let result = run(self);
        self.set_observer(outer)?;
        result
    }

    fn set_observer(&mut self, mut observer: Watching) -> Result<Watching> {
        let what = "watching calls, which checks and traces need";
        self.change_observer(what, |old| std::mem::swap(old, &mut observer))
            .map_err(|fault| self.report(&fault))?;
        Ok(observer)
    }

    /// Adds, changes or removes the observer. `what` names the purpose, in case there is no machine.
    pub fn change_observer<T>(
        &mut self,
        what: &'static str,
        change: impl FnOnce(&mut Watching) -> T,
    ) -> runtime::Result<T> {
        let (machine, _) = self.machine(what)?;
        let mut observer = machine.take_observer();
        let result = change(&mut observer);
        machine.set_observer(observer).and(Ok(result))
    }

    /// The instructions of a compound procedure, one a line.
    pub fn disassemble(&mut self, closure: Closure) -> Result<String> {
        let listing = self.machine("the compiler");
        let listing =
            listing.and_then(|(machine, runtime)| machine.disassemble(runtime, closure.code));
        listing.map_err(|fault| self.report(&fault))
    }
}
