//! The register machine (sections 5.2 and 5.4) that runs the compiler's instructions.
//!
//! `fast` runs them for as long as each meets its common case. Anything else, from a big number
//! to an error, is one instruction done the `slow` way, after which `fast` takes over again.

mod call;
mod compiling;
mod continuation;
mod depth;
mod fast;
mod inspect;
mod memory;
mod mode;
mod observer;
mod slow;
mod stack;

use crate::fast::compile::code::Code;
use crate::fast::compile::{Assumptions, Mode};
use crate::language::heap::Value;
use crate::language::runtime::{Result, Runtime};
use fast::Stretches;

pub use observer::Observer;
use stack::Stack;

/// Why the machine has come to rest.
pub enum Outcome {
    Value(Value),
    /// It has come to a call of a primitive that is a service, and waits for the answer.
    Request {
        primitive: usize,
        arguments: Vec<Value>,
    },
}

/// Choices that must not change what any program does. The tests try others than the usual.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub mode: Mode,
    /// The visits to an address before a stretch is made from it. With 0, none ever is.
    pub visits: u8,
}

impl Tuning {
    /// By 200 visits, an address has cost about as much as making a stretch does.
    pub const USUAL: Tuning = Tuning { mode: Mode::Optimised, visits: 200 };
}

pub struct Machine {
    code: Code,
    stack: Stack,
    /// Where the current window starts.
    base: usize,
    /// The address of the next instruction; after a fault, of the one that failed.
    pc: usize,
    /// The calls in progress are counted when the stack has more words than this.
    depth_mark: usize,
    /// The current instruction has changed nothing yet, so it can be tried again after a collection.
    is_repeatable: bool,

    mode: Mode,
    /// The mode when nothing asks for more.
    least_mode: Mode,
    /// What each piece of optimised code takes for granted, until that is retracted.
    assumptions: Vec<Option<Assumptions>>,
    stretches: Stretches,

    /// What `Yield` calls, or `#f`.
    scheduler: Value,
    observer: Option<Box<dyn Observer>>,
    /// A diagram may be drawn of the calls in progress.
    needs_frames: bool,
    /// Every frame made so far, if a diagram is to show the dead ones.
    kept_frames: Option<Vec<Value>>,
    /// The program can come back to a continuation at any time.
    has_continuations: bool,
    /// The primitive in which it stands, waiting for input.
    pub paused_in: Option<Value>,
}

impl Machine {
    pub fn new(tuning: Tuning) -> Machine {
        Machine {
            code: Code::new(),
            stack: Stack::new(),
            base: 0,
            pc: 0,
            depth_mark: 0,
            is_repeatable: false,
            mode: tuning.mode,
            least_mode: tuning.mode,
            assumptions: Vec::new(),
            stretches: Stretches::new(tuning.visits),
            scheduler: Value::FALSE,
            observer: None,
            needs_frames: false,
            kept_frames: None,
            has_continuations: false,
            paused_in: None,
        }
    }

    /// One with the same code, that nobody is watching and that is in the middle of nothing.
    pub fn copy(&self) -> Result<Machine> {
        let mut copy = Machine {
            code: self.code.clone(),
            assumptions: self.assumptions.clone(),
            mode: self.mode,
            has_continuations: self.has_continuations,
            ..Machine::new(Tuning { mode: self.least_mode, visits: self.stretches.visits_needed })
        };
        copy.set_observer(None)?;
        Ok(copy)
    }

    /// Calls a procedure on an empty stack.
    pub fn call(
        &mut self,
        runtime: &mut Runtime,
        procedure: Value,
        arguments: &[Value],
    ) -> Result<Outcome> {
        self.restore(Value::NIL);
        self.depth_mark = 0;
        self.stack.make_room(&mut runtime.heap, arguments.len())?;
        self.stack[stack::OLDEST_WINDOW + 1..][..arguments.len()].copy_from_slice(arguments);

        self.resume_by_calling(runtime, procedure, arguments.len())
    }

    /// Answers a request with a value.
    pub fn answer(&mut self, runtime: &mut Runtime, value: Value) -> Result<Outcome> {
        self.finish_primitive(value);
        self.run(runtime)
    }

    /// Answers a request by calling a procedure of no arguments in the primitive's place.
    pub fn answer_by_calling(&mut self, runtime: &mut Runtime, thunk: Value) -> Result<Outcome> {
        self.resume_by_calling(runtime, thunk, 0)
    }

    fn resume_by_calling(
        &mut self,
        runtime: &mut Runtime,
        callee: Value,
        count: usize,
    ) -> Result<Outcome> {
        self.retract_invalidated(runtime)?;
        match self.invoke(runtime, callee, count)? {
            Some(outcome) => Ok(outcome),
            None => self.run(runtime),
        }
    }

    fn run(&mut self, runtime: &mut Runtime) -> Result<Outcome> {
        self.retract_invalidated(runtime)?;
        loop {
            let halt = self.fast(runtime);
            if let Some(outcome) = self.at_safe_point(runtime, halt)? {
                return Ok(outcome);
            }
        }
    }
}
