//! The two ways to run core forms, behind one face: the plain evaluator, and the machine.

use super::Session;
use crate::fast::machine::{Machine, Tuning};
use crate::language::eval::{self, Calls, Reply, World};
use crate::language::expand::core::Expr;
use crate::language::heap::Value;
use crate::language::read::Namespace;
use crate::language::runtime::{self, Fault, Runtime};
use crate::language::source::{ErrorKind, Result, Symbol, deeper, shared};

#[derive(Clone, Copy, Debug)]
pub enum Evaluator {
    Plain,
    Machine(Tuning),
}

impl Evaluator {
    pub const USUAL: Evaluator = Evaluator::Machine(Tuning::USUAL);
}

pub(super) enum Engine {
    Plain(Calls),
    Machine(Box<Machine>),
}

impl Engine {
    pub fn new(evaluator: Evaluator, keeps_frames: bool) -> Engine {
        match evaluator {
            Evaluator::Plain => Engine::Plain(Calls::default()),
            Evaluator::Machine(tuning) => {
                let mut machine = Machine::new(tuning);
                if keeps_frames {
                    machine.keep_frames();
                }
                Engine::Machine(Box::new(machine))
            }
        }
    }

    pub fn copy(&self) -> runtime::Result<Engine> {
        Ok(match self {
            Engine::Plain(_) => Engine::Plain(Calls::default()),
            Engine::Machine(machine) => Engine::Machine(Box::new(machine.copy()?)),
        })
    }

    /// After a program has run out of memory, frees what only it was using.
    pub fn release_memory(&mut self, runtime: &mut Runtime) {
        match self {
            Engine::Plain(_) => runtime.heap.collection_due = true,
            Engine::Machine(machine) => machine.release_memory(runtime),
        }
    }
}

impl Session {
    /// Runs a top-level form whose names have been linked.
    pub(super) fn execute(&mut self, form: Expr) -> Result<Value> {
        if self.lacks_room_for(&form) {
            self.collect_garbage();
        }
        match self.view.engine {
            Engine::Plain(_) => self.at_top_level(|session| eval::run(session, &form)),
            Engine::Machine(_) => self.compile_and_run(form),
        }
    }

    /// Code takes memory where there is no safe point, so garbage is collected beforehand if it is in
    /// the way. No call may be in progress, unless it has been put aside.
    pub(super) fn collect_garbage(&mut self) {
        match &mut self.view.engine {
            // If this fails, so will whatever needs the room, and that is the place to say so.
            Engine::Plain(_) => drop(self.view.runtime.collect([])),
            Engine::Machine(machine) => machine.release_memory(&mut self.view.runtime),
        }
    }

    /// Calls a procedure. Its value is good until something else runs.
    pub fn apply(&mut self, procedure: Value, arguments: &[Value]) -> Result<Value> {
        self.at_top_level(|session| match session.view.engine {
            Engine::Plain(_) => eval::apply(session, procedure, arguments.into()),
            Engine::Machine(_) => session.drive(procedure, arguments),
        })
    }

    /// Runs something from an empty stack. If it fails, reports that and clears up.
    pub(super) fn at_top_level(
        &mut self,
        run: impl FnOnce(&mut Session) -> runtime::Result<Value>,
    ) -> Result<Value> {
        let stack_bytes = self.view.runtime.heap.stack_bytes;
        let roots = self.view.runtime.next_root();
        self.view.runtime.heap.stress.restart();
        let mut result = run(self).map_err(|fault| {
            if let Some(debugger) = self.hooks.debugger.clone() {
                debugger.failing(self, &fault);
            }
            self.report(&fault)
        });
        match &mut self.view.engine {
            Engine::Plain(calls) => {
                calls.return_to(0, &mut self.view.runtime);
                drop(self.view.runtime.release_from(roots));
                self.view.runtime.heap.stack_bytes = stack_bytes;
            }
            Engine::Machine(machine) => machine.end_form(&mut self.view.runtime),
        }
        if let Err(error) = &mut result {
            let winds = self.value_in(Namespace::LIBRARY, Symbol::new(shared::WINDS));
            let winds = self.hold(winds.unwrap_or(Value::NIL));
            self.recover();
            self.add_context(error);
            let winds = self.release(winds);
            if winds != Value::NIL && !matches!(error.kind, ErrorKind::Exit(_)) {
                self.unwind(winds);
            }
        }
        result
    }

    /// Leaves each `dynamic-wind` that a failed program was in, which also ends each `fluid-let`.
    fn unwind(&mut self, winds: Value) {
        self.replace(Namespace::LIBRARY, Symbol::new(shared::WINDS), winds);
        // A program that has been told to stop still gets one tank of fuel for this.
        self.heap.meter.fill_up();
        let Some(wind_to) = self.value_in(Namespace::LIBRARY, Symbol::new(shared::WIND_TO)) else {
            return;
        };
        let debugger = self.hooks.debugger.take();
        // The first error is the one to report. After another, the unwinding goes on from there.
        let _ = deeper(|| self.apply(wind_to, &[Value::NIL]));
        self.hooks.debugger = debugger;
    }

    /// Whether the program is inside a `guard` or the like, that may deal with this fault.
    pub(super) fn may_catch(&self, fault: &Fault) -> bool {
        let handlers = self.value_in(Namespace::LIBRARY, Symbol::new(shared::HANDLERS));
        fault.is_catchable() && handlers.is_some_and(|handlers| handlers != Value::NIL)
    }

    /// The library's way to hand a fault to the program's handler, and the message to give it.
    pub(super) fn signal_for(&mut self, fault: &Fault) -> runtime::Result<(Value, Value)> {
        let message = self.view.runtime.describe(fault, None);
        let signal = self.library_value(shared::SIGNAL)?;
        Ok((signal, self.view.runtime.heap.new_string(&message)?))
    }

    /// Leaves whatever the failed program was in the middle of.
    pub(super) fn recover(&mut self) {
        for state in shared::IN_PROGRESS {
            if let Some(cell) = self.cell_in(Namespace::LIBRARY, Symbol::new(state)) {
                self.view.runtime.globals.store(cell, Value::NIL);
            }
        }
        self.view.runtime.ports.output = Value::FALSE;
        if let Engine::Machine(machine) = &mut self.view.engine {
            let _ = machine.schedule(Value::FALSE);
        }
    }

    /// Runs other code while a service keeps a program waiting, and then puts its calls back.
    pub fn aside<T>(&mut self, run: impl FnOnce(&mut Session) -> T) -> runtime::Result<T> {
        let Engine::Machine(machine) = &mut self.view.engine else {
            let aside = Engine::Plain(Calls::default());
            let waiting = std::mem::replace(&mut self.view.engine, aside);
            let result = run(self);
            self.view.engine = waiting;
            return Ok(result);
        };
        let waiting = machine.capture(&mut self.view.runtime.heap)?;
        let waiting = self.hold(waiting);
        let result = run(self);
        let waiting = self.release(waiting);
        self.machine("the machine")?.0.restore(waiting);
        Ok(result)
    }
}

impl World for Session {
    fn parts(&mut self) -> (&mut Calls, &mut Runtime) {
        match &mut self.view.engine {
            Engine::Plain(calls) => (calls, &mut self.view.runtime),
            Engine::Machine(_) => unreachable!("only the plain evaluator asks"),
        }
    }

    fn serve(&mut self, primitive: usize, arguments: &[Value]) -> runtime::Result<Reply> {
        let service = self.services[primitive];
        let reply = (service.answer)(self, arguments);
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
