//! Safe points, and the one limit that stack, heap and code share.
//!
//! The only safe point is just before a slow step, when every value is in a root.

use std::sync::atomic::Ordering::Relaxed;

use super::fast::{Halt, Profile};
use super::{Cause, Machine, Outcome, Result};
use crate::compile::code::{Code, Op, Registers, Site, UNDERFLOW};
use crate::heap::{Stop, Value, try_grow};

/// How many registers an instruction can name.
pub const WINDOW: usize = 1 << 16;

/// In words.
const SMALLEST_STACK: usize = WINDOW + (1 << 12);

/// An instruction, its site, its profile, and a share of the expression that they came from.
const BYTES_PER_INSTRUCTION: usize =
    size_of::<Op>() + size_of::<Site>() + size_of::<Profile>() + 144;

pub fn new_stack() -> Vec<Value> {
    vec![Value::ZERO; SMALLEST_STACK]
}

/// Forgets what the calls in `stack` will not use again, given the last one's callee.
pub fn clear_dead_registers(
    code: &Code,
    stack: &mut [Value],
    mut window: usize,
    mut resume: usize,
) {
    while resume != UNDERFLOW {
        let base = window - code.frame_before(resume);
        keep_only(code.sites[resume].live, &mut stack[base..window]);
        (window, resume) = (base, stack[base].index());
    }
}

fn keep_only(live: Registers, registers: &mut [Value]) {
    for (index, register) in registers.iter_mut().take(64).enumerate() {
        *register = if live >> index & 1 == 0 { Value::ZERO } else { *register };
    }
}

impl Machine {
    pub(super) fn step_within_limits(&mut self, halt: Halt) -> Result<Option<Outcome>> {
        if let Op::Analyze { .. } | Op::Underflow = self.code.ops[self.pc] {
            return self.step();
        }
        // Some calls are made only here, and a loop of them must burn fuel too.
        self.heap.meter.burn(1);
        if self.heap.meter.is_empty() {
            self.heap.meter.refuel()?;
            self.host.flush()?;
        }
        let is_stressed = self.stress.as_mut().is_some_and(|safe_points| {
            *safe_points += 1;
            // A long run is collected ever less often, or large tests would never end.
            *safe_points < 512 || safe_points.trailing_zeros() + 6 > safe_points.ilog2()
        });
        if is_stressed || self.heap.collection_due || !self.heap.has_room(16) {
            self.collect()?;
        }
        self.repeatable = true;
        let step = |machine: &mut Machine| match halt {
            Halt::Stuck => machine.step(),
            Halt::Empty => machine.make_room(machine.base).map(|()| None),
        };
        let mut result = step(self);
        // Collecting cannot help a stack that has all the memory, and would take long.
        let may_help = self.heap.bytes() > self.base / 4;
        if self.repeatable
            && may_help
            && result.as_ref().is_err_and(|fault| matches!(fault.cause, Cause::Stop(Stop::Memory)))
        {
            self.collect()?;
            result = step(self);
        }
        if self.stress.is_some() {
            self.heap.meter.fill(0);
        }
        result
    }

    fn collect(&mut self) -> Result<()> {
        let site = &self.code.sites[self.pc];
        let top = self.base + usize::from(site.registers).max(1);
        let top = top.min(self.stack.len());
        if self.base > 0 {
            keep_only(site.live, &mut self.stack[self.base..top]);
            let resume = self.stack[self.base].index();
            clear_dead_registers(&self.code, &mut self.stack, self.base, resume);
        }
        self.stack.truncate(top + SMALLEST_STACK);
        self.stack[top..].fill(Value::ZERO);
        if self.stack.capacity() > 4 * self.stack.len()
            && self.heap.stack_bytes > self.heap.limit / 64
        {
            self.stack.shrink_to_fit();
        }
        self.heap.stack_bytes = self.stack.capacity() * size_of::<Value>();

        let forwarding = self.heap.collect(&mut [
            &mut self.stack[..top],
            &mut self.globals.values,
            &mut self.constants,
            &mut self.held,
            self.all_frames.as_deref_mut().unwrap_or_default(),
            std::slice::from_mut(&mut self.port),
            std::slice::from_mut(&mut self.scheduler),
        ])?;
        self.observer.iter_mut().for_each(|observer| observer.collected(&forwarding));
        self.publish_size();
        if self.heap.is_choked() { Err(Stop::Memory.into()) } else { Ok(()) }
    }

    fn publish_size(&self) {
        let bytes = self.heap.limit.saturating_sub(self.heap.spare_bytes());
        self.heap.meter.signals.bytes_in_use.store(bytes, Relaxed);
    }

    /// Makes sure that a window fits at `base`.
    pub(super) fn make_room(&mut self, base: usize) -> Result<()> {
        let length = base + SMALLEST_STACK;
        if base + WINDOW < self.stack.len() {
            return Ok(());
        }
        if length > self.stack.capacity() {
            // Leaving the heap a little saves a pointless collection, with a vast stack to scan.
            let spare = self.heap.spare_bytes().saturating_sub(1 << 18) / size_of::<Value>();
            let wanted = (length + length / 4).min(self.stack.capacity() + spare).min(1 << 30);
            let more = wanted.saturating_sub(self.stack.len());
            if wanted < length || !try_grow(&mut self.stack, more) {
                return Err(Stop::Memory.into());
            }
            self.heap.stack_bytes = self.stack.capacity() * size_of::<Value>();
            self.heap.fit();
            self.publish_size();
        }
        // In large steps, since each is a slow one.
        self.stack.resize((length + base / 32).min(self.stack.capacity()), Value::ZERO);
        Ok(())
    }

    /// Code is never collected, so a loop around `eval` must meet the limit too.
    pub(super) fn account_for_code(&mut self, instructions: usize) -> Result<()> {
        self.heap.meter.charge(instructions)?;
        Ok(self.heap.count_elsewhere(instructions * BYTES_PER_INSTRUCTION)?)
    }

    pub(super) fn clear_stack(&mut self) {
        (self.stack[0], self.base, self.pc) = (Value::NIL, 0, 0);
    }

    /// Abandons the calls in progress, and returns to the system what only they were using.
    pub fn release_memory(&mut self) {
        self.clear_stack();
        self.stack = new_stack();
        // If this fails, so will whatever runs next, and that is the place to say so.
        let _ = self.collect();
    }
}
