//! The safe point: where the machine takes on fuel, and collects garbage.
//!
//! It comes just before an instruction is done the slow way, when every value is in a root.

use super::fast::Halt;
use super::stack::{Stack, clear_dead_registers, keep_only};
use super::{Machine, Outcome};
use crate::fast::compile::code::Op;
use crate::language::heap::{Stop, Value};
use crate::language::runtime::{Fault, Result, Runtime};

/// An instruction done the slow way takes about as long as this many calls.
const SLOW_STEPS: usize = 6;

impl Machine {
    /// Deals with whatever ended the fast way.
    pub(super) fn at_safe_point(
        &mut self,
        runtime: &mut Runtime,
        halt: Halt,
    ) -> Result<Option<Outcome>> {
        if let Op::Compile { .. } | Op::Underflow = self.code.ops[self.pc] {
            // These stand between calls, where nothing says which registers are live.
            return self.slow(runtime);
        }
        // Some calls are made only the slow way, and a loop of them must burn fuel too.
        runtime.take_step()?;
        self.check_depth(runtime)?;
        runtime.signals().report_progress(|| self.progress(&runtime.heap));
        runtime.heap.meter.burn(if halt == Halt::Stuck { SLOW_STEPS } else { 0 });
        self.collect_if_due(runtime)?;
        let result = self.go_on_with_retry(runtime, halt);

        if runtime.heap.stress.is_on() {
            // An empty tank brings the next safe point at once.
            runtime.heap.meter.fill(0);
        }
        result
    }

    fn collect_if_due(&mut self, runtime: &mut Runtime) -> Result<()> {
        if runtime.heap.wants_collection(16) {
            self.collect(runtime)?;
        }
        Ok(())
    }

    /// What fails for want of memory gets a second chance, after a collection.
    fn go_on_with_retry(&mut self, runtime: &mut Runtime, halt: Halt) -> Result<Option<Outcome>> {
        self.is_repeatable = true;
        let result = self.go_on(runtime, halt);

        // Collecting cannot help a stack that has all the memory, and would take long.
        let may_help = self.is_repeatable && runtime.heap.bytes() > self.base / 4;
        if may_help && result.as_ref().is_err_and(Fault::is_out_of_memory) {
            self.collect(runtime)?;
            return self.go_on(runtime, halt);
        }
        result
    }

    fn go_on(&mut self, runtime: &mut Runtime, halt: Halt) -> Result<Option<Outcome>> {
        match halt {
            Halt::Stuck => self.slow(runtime),
            Halt::Empty => {
                self.stack.make_room(&mut runtime.heap, self.base)?;
                Ok(None)
            }
        }
    }

    fn collect(&mut self, runtime: &mut Runtime) -> Result<()> {
        let site = &self.code.sites[self.pc];
        let top = (self.base + usize::from(site.registers).max(1)).min(self.stack.len());
        if self.base > 0 {
            keep_only(site.live, &mut self.stack[self.base..top]);
            let resume = self.stack[self.base].index();
            clear_dead_registers(&self.code, &mut self.stack, self.base, resume);
        }
        self.stack.wipe_above(&mut runtime.heap, top);

        let forwarding = runtime.collect([
            &mut self.stack[..top],
            self.kept_frames.as_deref_mut().unwrap_or_default(),
            std::slice::from_mut(&mut self.scheduler),
        ])?;
        if let Some(observer) = &mut self.observer {
            observer.collected(&forwarding);
        }

        runtime.heap.publish_size();
        if runtime.heap.is_choked() { Err(Stop::Memory.into()) } else { Ok(()) }
    }

    /// Abandons the calls in progress, and returns to the system what only they were using.
    pub fn release_memory(&mut self, runtime: &mut Runtime) {
        self.stack = Stack::new();
        self.restore(Value::NIL);
        // If this fails, so will whatever runs next, and that is the place to say so.
        let _ = self.collect(runtime);
    }
}
