//! Watching a program's calls from outside, as a trace and the checker do.

use std::any::Any;

use super::Machine;
use crate::language::expand::core::Lambda;
use crate::language::heap::{Forwarding, Value};
use crate::language::runtime::{Result, Runtime};

/// Watches calls, in every mode but the optimised one. `depth` grows with the stack, and is the
/// same for a call and the tail calls that replace it.
pub trait Observer: Any {
    fn entered(
        &mut self,
        runtime: &mut Runtime,
        lambda: &Lambda,
        arguments: &[Value],
        depth: usize,
    ) -> Result<()>;

    /// Gives the value to return, which need not be the one that was about to be.
    fn leaving(&mut self, runtime: &mut Runtime, value: Value, depth: usize) -> Result<Value>;

    /// The common case of `entered`, for which the machine need not stop. `None` gives up, and
    /// must have changed nothing.
    fn entered_quickly(&mut self, _: &Lambda, _depth: usize) -> Option<()> {
        None
    }

    /// The same for `leaving`.
    fn leaving_quickly(&mut self, _depth: usize) -> Option<()> {
        None
    }

    /// Whether it may ever give an `interruption`.
    fn may_interrupt(&self) -> bool {
        false
    }

    /// A primitive for the call that was just entered to call first, if it is to pause.
    fn interruption(&mut self) -> Option<Value> {
        None
    }

    /// Values that an observer keeps are not roots, and must be forwarded here.
    fn collected(&mut self, _: &Forwarding) {}

    /// A top-level form has ended, one way or another.
    fn finished(&mut self, _: &mut Runtime) {}
}

impl Machine {
    /// Takes the observer away for a moment. `set_observer` must follow, before anything runs.
    pub fn take_observer(&mut self) -> Option<Box<dyn Observer>> {
        self.observer.take()
    }

    pub fn end_form(&mut self, runtime: &mut Runtime) {
        if let Some(observer) = &mut self.observer {
            observer.finished(runtime);
        }
    }

    pub(super) fn report_entry(&mut self, runtime: &mut Runtime) -> Result<()> {
        let depth = self.depth(&runtime.heap);
        let Some(observer) = &mut self.observer else { return Ok(()) };
        let lambda = self.code.lambda_at(self.pc);
        let arguments = &self.stack[self.base + 1..][..lambda.block.parameters];
        observer.entered(runtime, lambda, arguments, depth)
    }

    pub(super) fn report_return(&mut self, runtime: &mut Runtime, value: Value) -> Result<Value> {
        let depth = self.depth(&runtime.heap);
        let Some(observer) = &mut self.observer else { return Ok(value) };
        observer.leaving(runtime, value, depth)
    }
}
