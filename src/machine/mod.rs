//! The evaluator: a register machine with an explicit stack (section 5.4).
//!
//! `fast` runs the instructions for as long as each meets its common case. Anything else,
//! from a big number to an error, is one `step`, after which `fast` takes over again.
//!
//! Every word on the stack is always a valid value, if perhaps a stale one: return addresses
//! are small integers, and a collection wipes everything above the top.

pub mod arithmetic;
mod call;
mod continuation;
mod environment;
mod fast;
mod fault;
mod host;
mod memory;
mod primitive;
mod step;

use std::any::Any;
use std::sync::Arc;

use rand_core::SeedableRng;
use rand_pcg::Pcg64;

use crate::compile::{self, Assumptions, Mode};
use crate::compile::code::Code;
use crate::expand::core::{Expr, Lambda};
use crate::heap::{Forwarding, Heap, Meter, Names, Printer, Signals, Style, Value};
use crate::read::Dialect;
use crate::source::{Sources, Symbol};
pub use environment::GlobalCells;
pub use fault::{Cause, Fault, Result};
pub use host::{Capture, FileError, Host};
pub use primitive::{Body, Control, Primitive, Request};

/// Watches calls, in every mode but the optimised one. `depth` grows with the stack, and is the
/// same for a call and the tail calls that replace it.
pub trait Observer: Any {
    fn entered(
        &mut self,
        machine: &mut Machine,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()>;
    fn leaving(&mut self, machine: &mut Machine, value: Value, depth: usize) -> Result<()>;
    /// Values that an observer keeps are not roots, and must be forwarded here.
    fn collected(&mut self, _: &Forwarding) {}
    /// A top-level form has ended, one way or another.
    fn finished(&mut self, _: &mut Machine) {}
}

pub enum Outcome {
    Value(Value),
    /// A primitive needs the stages before this one.
    Request(Request, Vec<Value>),
}

pub struct Machine {
    pub heap: Heap,
    pub code: Code,
    pub sources: Sources,
    pub globals: GlobalCells,
    pub constants: Vec<Value>,
    pub primitives: Vec<&'static Primitive>,
    pub host: Box<dyn Host>,
    pub observer: Option<Box<dyn Observer>>,
    pub dialect: Dialect,
    pub random: Pcg64,
    /// Standard input that has been fetched but not yet read.
    pub input: String,
    /// The program ended because `read` found no more input.
    pub input_has_ended: bool,
    /// Standard output is thrown away.
    pub is_muted: bool,
    /// The string port that output goes to, or `#f`.
    pub port: Value,
    /// What `Yield` calls, or `#f`.
    scheduler: Value,
    /// The mode to go back to when there is no scheduler.
    unscheduled_mode: Option<Mode>,
    /// Roots for code outside the machine.
    pub held: Vec<Value>,
    /// Every frame made so far, if a diagram is to show the dead ones.
    pub all_frames: Option<Vec<Value>>,
    /// Collect at every safe point, so that tests find any root that is missed. Counts them.
    pub stress: Option<u64>,
    pub stretches: fast::Stretches,
    mode: Mode,
    assumptions: Vec<Option<Assumptions>>,
    /// Word 0 is the continuation that lies beneath the stack, or `()`.
    stack: Vec<Value>,
    /// Where the current window starts.
    base: usize,
    /// The address of the next instruction; after a fault, of the one that failed.
    pc: usize,
    /// The current step has changed nothing yet, so it can be tried again after a collection.
    repeatable: bool,
}

impl Machine {
    pub fn new(host: Box<dyn Host>, max_memory: usize, signals: Arc<Signals>) -> Machine {
        Machine {
            heap: Heap::new(max_memory, Meter::new(signals)),
            code: Code::new(),
            sources: Sources::new(),
            globals: GlobalCells::default(),
            constants: Vec::new(),
            primitives: Vec::new(),
            host,
            observer: None,
            dialect: Dialect::default(),
            random: Pcg64::seed_from_u64(0),
            input: String::new(),
            input_has_ended: false,
            is_muted: false,
            port: Value::FALSE,
            scheduler: Value::FALSE,
            unscheduled_mode: None,
            held: Vec::new(),
            all_frames: None,
            stress: None,
            mode: Mode::Optimised,
            assumptions: Vec::new(),
            stretches: fast::Stretches::new(),
            stack: memory::new_stack(),
            base: 0,
            pc: 0,
            repeatable: false,
        }
    }

    pub fn seed(&mut self, seed: u64) {
        self.random = Pcg64::seed_from_u64(seed);
    }

    /// Analyses a top-level form into a procedure of no arguments.
    pub fn prepare(&mut self, form: Expr) -> Result<Value> {
        let (heap, constants) = (&mut self.heap, &mut self.constants);
        let routines = self.code.routines.len();
        let routine = compile::prepare(&mut self.code, form, |datum| {
            constants.push(heap.new_datum(datum, constants)?);
            Ok::<u32, Fault>(constants.len() as u32 - 1)
        })?;
        self.account_for_code(4 * (self.code.routines.len() - routines))?;
        Ok(self.heap.new_closure(routine, Value::ZERO)?)
    }

    /// Calls a procedure on an empty stack.
    pub fn call(&mut self, procedure: Value, arguments: &[Value]) -> Result<Outcome> {
        self.clear_stack();
        self.stress = self.stress.and(Some(0));
        self.stack[2..2 + arguments.len()].copy_from_slice(arguments);
        self.invoke(procedure, arguments.len())?.map_or_else(|| self.run(), Ok)
    }

    /// Puts back, beneath an empty stack, the calls that `capture` took off it.
    pub fn restore(&mut self, continuation: Value) {
        self.clear_stack();
        self.stack[0] = continuation;
    }

    /// Answers a request by calling a procedure of no arguments in the primitive's place.
    pub fn answer_by_calling(&mut self, procedure: Value) -> Result<Outcome> {
        self.invoke(procedure, 0)?.map_or_else(|| self.run(), Ok)
    }

    fn run(&mut self) -> Result<Outcome> {
        loop {
            let halt = self.fast();
            if let Some(outcome) = self.step_within_limits(halt)? {
                return Ok(outcome);
            }
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Has every call from now on run in this mode, and returns the mode that there was.
    /// Closures carry over, because they hold the same frames in every mode.
    pub fn set_mode(&mut self, mode: Mode) -> Result<Mode> {
        if mode != self.mode {
            self.stretches.forget_all();
            // An observer should see the calls that optimised code in progress would leave out.
            if self.observer.is_some() {
                (0..self.assumptions.len()).try_for_each(|index| self.retract(index))?;
            }
            self.code
                .entries
                .iter_mut()
                .zip(&self.code.routines)
                .for_each(|(entry, routine)| entry.address = routine.addresses[mode as usize]);
        }
        Ok(std::mem::replace(&mut self.mode, mode))
    }

    /// Lets a procedure switch between processes, or with `#f` ends that.
    pub fn schedule(&mut self, scheduler: Value) -> Result<()> {
        self.scheduler = scheduler;
        if scheduler.is_true() {
            let before = self.set_mode(Mode::Interleaved)?;
            self.unscheduled_mode.get_or_insert(before);
        } else if let Some(mode) = self.unscheduled_mode.take() {
            self.set_mode(mode)?;
        }
        Ok(())
    }

    pub fn lambda_of(&self, procedure: Value) -> Option<&Lambda> {
        self.heap.closure(procedure).map(|(routine, _)| &*self.code.routines[routine].lambda)
    }

    pub fn printer(&self, style: Style, room: usize) -> Printer<'_> {
        Printer { heap: &self.heap, names: self, dialect: self.dialect, style, room }
    }

    /// A value as `write` shows it, cut to about `room` bytes.
    pub fn brief(&self, value: Value, room: usize) -> String {
        self.printer(Style::Write, room).print(value).unwrap_or_else(|_| "...".into())
    }

    /// Writes to the current output port.
    pub fn write(&mut self, text: &str) -> Result<()> {
        self.write_to(self.port, text)
    }

    pub fn write_to(&mut self, port: Value, text: &str) -> Result<()> {
        self.heap.meter.charge(text.len() / 8)?;
        if !port.is_pointer() {
            return Ok(self.host.write(if self.is_muted { "" } else { text })?);
        }
        let string = self.heap.new_string(text)?;
        *self.heap.field(port, 0) = self.heap.cons(string, self.heap.fields(port)[0])?;
        Ok(())
    }

    /// Lends the observer the machine.
    pub fn observe(
        &mut self,
        tell: impl FnOnce(&mut dyn Observer, &mut Machine) -> Result<()>,
    ) -> Result<()> {
        let Some(mut observer) = self.observer.take() else { return Ok(()) };
        let result = tell(&mut *observer, self);
        self.observer = Some(observer);
        result
    }
}

impl Names for Machine {
    fn procedure_name(&self, procedure: Value) -> Option<Symbol> {
        match procedure.as_primitive() {
            Some(number) => Some(Symbol::new(self.primitives[number].name)),
            None => self.lambda_of(procedure)?.name.get(),
        }
    }
}
