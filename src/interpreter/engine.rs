//! The two ways to run core forms, behind one face: the plain evaluator, and the machine.

use std::any::Any;

use super::Session;
use crate::eval::{self, Calls, Reply, World};
use crate::expand::core::Expr;
use crate::heap::Value;
use crate::machine::{Machine, Observer, Outcome, Tuning};
use crate::read::Namespace;
use crate::runtime::{self, Call, Cause, Fault, Runtime};
use crate::source::{Result, Symbol};

#[derive(Clone, Copy, Debug)]
pub enum Evaluator {
    Plain,
    Machine(Tuning),
}

impl Evaluator {
    pub const USUAL: Evaluator = Evaluator::Machine(Tuning::USUAL);
}

pub(super) enum Engine {
    Plain {
        calls: Calls,
        /// Other code waits for this to finish, and holds values that a collection would miss.
        is_aside: bool,
    },
    Machine(Box<Machine>),
}

impl Engine {
    pub fn new(evaluator: Evaluator) -> Engine {
        match evaluator {
            Evaluator::Plain => Engine::Plain { calls: Calls::default(), is_aside: false },
            Evaluator::Machine(tuning) => Engine::Machine(Box::new(Machine::new(tuning))),
        }
    }
}

/// The library's record of what a program is in the middle of.
const IN_PROGRESS: [&str; 3] = ["%handlers", "%winds", "%ready"];

impl Session {
    /// Runs a top-level form whose names have been linked.
    pub(super) fn execute(&mut self, form: Expr) -> Result<Value> {
        self.at_top_level(|session| match &mut session.engine {
            Engine::Plain { is_aside, .. } => {
                if !*is_aside && session.runtime.heap.collection_due {
                    session.runtime.collect([])?;
                }
                eval::run(session, &form)
            }
            Engine::Machine(machine) => {
                let thunk = machine.prepare(&mut session.runtime, form)?;
                session.drive(thunk, &[])
            }
        })
    }

    /// Calls a procedure. Its value is good until something else runs.
    pub fn apply(&mut self, procedure: Value, arguments: &[Value]) -> Result<Value> {
        self.at_top_level(|session| match session.engine {
            Engine::Plain { .. } => eval::apply(session, procedure, arguments.into()),
            Engine::Machine(_) => session.drive(procedure, arguments),
        })
    }

    /// Runs something from an empty stack. If it fails, reports that and clears up.
    fn at_top_level(
        &mut self,
        run: impl FnOnce(&mut Session) -> runtime::Result<Value>,
    ) -> Result<Value> {
        let stack_bytes = self.runtime.heap.stack_bytes;
        let result = run(self).map_err(|fault| self.report(&fault));
        match &mut self.engine {
            Engine::Plain { calls, .. } => {
                calls.return_to(0);
                self.runtime.heap.stack_bytes = stack_bytes;
            }
            Engine::Machine(machine) => machine.end_form(&mut self.runtime),
        }
        if result.is_err() {
            self.recover();
        }
        result
    }

    fn drive(&mut self, procedure: Value, arguments: &[Value]) -> runtime::Result<Value> {
        let (machine, runtime) = self.machine("the machine")?;
        let outcome = machine.call(runtime, procedure, arguments);
        self.follow(outcome)
    }

    /// Whether the last form has not ended, but has paused for input.
    #[cfg(feature = "playground")]
    pub fn is_paused(&self) -> bool {
        self.paused_in.is_some()
    }

    /// Lets that form go on, by calling again the primitive that it paused in.
    #[cfg(feature = "playground")]
    pub fn resume(&mut self) -> Result<Value> {
        let Some(reader) = self.paused_in else { return Ok(Value::UNSPECIFIED) };
        self.at_top_level(|session| {
            let (machine, runtime) = session.machine("the machine")?;
            let outcome = machine.answer_by_calling(runtime, reader);
            session.follow(outcome)
        })
    }

    /// Answers whatever the machine asks, until it has a value.
    fn follow(&mut self, mut outcome: runtime::Result<Outcome>) -> runtime::Result<Value> {
        self.paused_in = None;
        loop {
            outcome = match outcome {
                Ok(Outcome::Value(value)) => return Ok(value),
                Ok(Outcome::Request { primitive, arguments }) => self.answer(primitive, &arguments),
                Err(ref fault)
                    if let (Cause::NoInputYet, Some(call)) = (&fault.cause, &fault.primitive) =>
                {
                    self.paused_in = Some(Value::primitive(call.number));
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
        let (machine, runtime) = self.machine("the machine")?;
        match reply {
            Reply::Value(value) => machine.answer(runtime, value),
            Reply::Evaluate(form) => {
                let thunk = machine.prepare(runtime, form)?;
                machine.answer_by_calling(runtime, thunk)
            }
        }
    }

    /// Whether the program is inside a `guard` or the like.
    pub(super) fn has_handler(&self) -> bool {
        let handlers = self.value_in(Namespace::LIBRARY, Symbol::new("%handlers"));
        handlers.is_some_and(|handlers| handlers != Value::NIL)
    }

    fn may_catch(&self, fault: &Fault) -> bool {
        fault.is_catchable() && self.has_handler()
    }

    /// The library's way to hand a fault to the program's handler, and the message to give it.
    fn signal_for(&mut self, fault: &Fault) -> runtime::Result<(Value, Value)> {
        let message = self.runtime.describe(fault, None);
        let signal = self.library_value("%signal")?;
        Ok((signal, self.runtime.heap.new_string(&message)?))
    }

    /// Leaves whatever the failed program was in the middle of.
    fn recover(&mut self) {
        for state in IN_PROGRESS {
            if let Some(cell) = self.cell_in(Namespace::LIBRARY, Symbol::new(state)) {
                self.runtime.globals.store(cell, Value::NIL);
            }
        }
        self.runtime.ports.output = Value::FALSE;
        if let Engine::Machine(machine) = &mut self.engine {
            let _ = machine.schedule(Value::FALSE);
        }
    }

    /// Runs other code while a service keeps a program waiting, and then puts its calls back.
    pub fn aside<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> runtime::Result<T> {
        let Engine::Machine(machine) = &mut self.engine else {
            let aside = Engine::Plain { calls: Calls::default(), is_aside: true };
            let waiting = std::mem::replace(&mut self.engine, aside);
            let result = run(self);
            self.engine = waiting;
            return Ok(result);
        };
        let waiting = machine.capture(&mut self.runtime.heap)?;
        let (result, waiting) = self.holding(waiting, run);
        self.machine("the machine")?.0.restore(waiting);
        Ok(result)
    }

    /// The machine, for something that cannot be done without it. `what` names that.
    pub fn machine(&mut self, what: &'static str) -> runtime::Result<(&mut Machine, &mut Runtime)> {
        match &mut self.engine {
            Engine::Plain { .. } => Err(Cause::NeedsMachine(what).into()),
            Engine::Machine(machine) => Ok((machine, &mut self.runtime)),
        }
    }

    /// Runs with every call making its frame, as on the plain evaluator it always does.
    pub fn with_frames<T>(&mut self, run: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let before = self.set_needs_frames(true)?;
        let result = run(self);
        self.set_needs_frames(before)?;
        result
    }

    fn set_needs_frames(&mut self, needs_frames: bool) -> Result<bool> {
        let Engine::Machine(machine) = &mut self.engine else { return Ok(true) };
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

    fn set_observer(
        &mut self,
        new: Option<Box<dyn Observer>>,
    ) -> Result<Option<Box<dyn Observer>>> {
        let machine = self.machine("watching calls, which checks and traces need");
        machine
            .and_then(|(machine, _)| machine.set_observer(new))
            .map_err(|fault| self.report(&fault))
    }

    /// The calls in progress, innermost first, with those at one place counted together.
    pub(super) fn calls_by_place(&self) -> Vec<Call> {
        match &self.engine {
            Engine::Plain { calls, .. } => calls.by_place(),
            Engine::Machine(machine) => machine.calls_by_place(&self.runtime.heap),
        }
    }

    /// The innermost call in progress that passes the test.
    pub(super) fn find_call(&self, test: impl FnMut(&Call) -> bool) -> Option<Call> {
        match &self.engine {
            Engine::Plain { calls, .. } => calls.each().find(test),
            Engine::Machine(machine) => machine.calls(&self.runtime.heap).find(test),
        }
    }

    /// The first frame of each call in progress, innermost first, as far as there is room.
    pub fn frames_in_progress(&self, room: usize) -> Vec<Value> {
        match &self.engine {
            Engine::Plain { calls, .. } => calls.frames().take(room).collect(),
            Engine::Machine(machine) => machine.frames(&self.runtime.heap).take(room).collect(),
        }
    }

    /// The frames that the machine has been asked to keep.
    pub fn kept_frames(&self) -> &[Value] {
        match &self.engine {
            Engine::Plain { .. } => &[],
            Engine::Machine(machine) => machine.kept_frames(),
        }
    }

    /// What the calls in progress take.
    pub(super) fn stack_bytes(&self) -> usize {
        match &self.engine {
            Engine::Plain { .. } => self.runtime.heap.stack_bytes,
            Engine::Machine(machine) => machine.depth(&self.runtime.heap) * size_of::<Value>(),
        }
    }

    /// After a program has run out of memory, frees what only it was using.
    pub(super) fn release_memory(&mut self) {
        match &mut self.engine {
            Engine::Plain { .. } => self.runtime.heap.collection_due = true,
            Engine::Machine(machine) => machine.release_memory(&mut self.runtime),
        }
    }
}

impl World for Session {
    fn runtime(&mut self) -> &mut Runtime {
        &mut self.runtime
    }

    fn calls(&mut self) -> &mut Calls {
        match &mut self.engine {
            Engine::Plain { calls, .. } => calls,
            Engine::Machine(_) => unreachable!("only the plain evaluator asks"),
        }
    }

    fn serve(&mut self, primitive: usize, arguments: &[Value]) -> runtime::Result<Reply> {
        let reply = (self.services[primitive].answer)(self, arguments);
        reply.map_err(|fault| fault.in_primitive(primitive, arguments))
    }

    /// A handler never returns: it leaves by a continuation, or fails in its turn.
    fn signal(&mut self, fault: Fault) -> Fault {
        if !self.may_catch(&fault) {
            return fault;
        }
        let handled = self
            .aside(|session| session.signal_for(&fault))
            .flatten()
            .and_then(|(signal, message)| eval::apply(self, signal, vec![message]));
        handled.err().unwrap_or(fault)
    }
}
