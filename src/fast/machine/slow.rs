//! The slow way through one instruction, for the cases that `fast` leaves.

use super::stack::{BENEATH, OLDEST_WINDOW};
use super::{Machine, Outcome};
use crate::fast::compile::code::{Delivery, Fallback, Op, Operand, Register};
use crate::language::expand::core::GlobalId;
use crate::language::heap::Value;
use crate::language::runtime::{Cause, Fault, Location, Result, Runtime};

impl Machine {
    fn get(&self, register: Register) -> Value {
        self.stack[self.base + usize::from(register)]
    }

    fn set(&mut self, register: Register, value: Value) {
        self.stack[self.base + usize::from(register)] = value;
    }

    /// `count` registers in a row.
    fn registers(&self, first: Register, count: u16) -> &[Value] {
        &self.stack[self.base + usize::from(first)..][..count.into()]
    }

    pub(super) fn slow(&mut self, runtime: &mut Runtime) -> Result<Option<Outcome>> {
        match self.code.ops[self.pc] {
            Op::Global { to, cell } => self.set(to, runtime.globals.look_up(GlobalId(cell))?),
            Op::SetLocal { from, environment, depth, index, .. } => {
                let frame = frame_at(runtime, self.get(environment), depth);
                let index = index as usize;
                runtime.note_assignment(Location::Local { frame, index })?;
                runtime.heap.variables_mut(frame)[index] = self.get(from);
            }
            Op::SetGlobal { from, cell, define, is_undoable } => {
                if is_undoable && runtime.trail.is_recording {
                    runtime.note_assignment(Location::Global(GlobalId(cell)))?;
                }
                match define {
                    true => runtime.globals.define(GlobalId(cell), self.get(from)),
                    false => runtime.globals.assign(GlobalId(cell), self.get(from))?,
                }
                self.retract_invalidated(runtime)?;
            }
            Op::Local { environment, depth, index, .. } => {
                return Err(unassigned(runtime, self.get(environment), depth, index));
            }

            Op::MakeFrame { to, parent, first, count, size, block } => {
                let values = self.registers(first, count);
                self.set(to, runtime.heap.new_frame(block, self.get(parent), size.into(), values)?);
            }
            Op::MakeClosure { to, environment, routine } => {
                self.set(to, runtime.heap.new_closure(routine, self.get(environment))?);
            }

            Op::Call { count, callee, .. } | Op::TailCall { count, callee, .. } => {
                return self.invoke(runtime, self.get(callee), count.into());
            }
            Op::CallGlobal { count, cell, .. } => {
                let callee = runtime.globals.look_up(GlobalId(cell))?;
                return self.invoke(runtime, callee, count.into());
            }
            Op::Primitive { window, count, number } => {
                let arguments = self.registers(window + 1, count);
                self.set(window, runtime.run_primitive(number as usize, arguments)?);
            }
            Op::Yield { .. } if self.scheduler.is_true() => {
                return self.invoke(runtime, self.scheduler, 0);
            }
            Op::Pause { .. }
                if let Some(callee) = self.observer.as_mut().and_then(|it| it.interruption()) =>
            {
                return self.invoke(runtime, callee, 0);
            }
            Op::Yield { .. } | Op::Pause { .. } => {}

            Op::Entered => self.report_entry(runtime)?,
            Op::Leaving { from } => {
                let value = self.report_return(runtime, self.get(from))?;
                self.set(from, value);
            }
            Op::MadeFrame { frame } => {
                let frame = self.get(frame);
                if let Some(kept) = &mut self.kept_frames {
                    kept.push(frame);
                }
            }

            Op::Compile { routine } => {
                self.compile(runtime, routine)?;
                return self.go_to(self.code.entries[routine as usize].address as usize);
            }
            Op::Underflow => return self.underflow(runtime),
            _ => return self.fall_back(runtime),
        }
        self.go_to(self.pc + 1)
    }

    fn go_to(&mut self, address: usize) -> Result<Option<Outcome>> {
        self.pc = address;
        Ok(None)
    }

    /// The oldest call on the stack has returned: to older ones in the heap, or for good.
    fn underflow(&mut self, runtime: &mut Runtime) -> Result<Option<Outcome>> {
        let value = self.stack[OLDEST_WINDOW];
        match self.stack[BENEATH] {
            Value::NIL => Ok(Some(Outcome::Value(value))),
            older => self.reinstate(&mut runtime.heap, older, value).map(|()| None),
        }
    }

    /// Calls the primitive that the instruction stands for.
    fn fall_back(&mut self, runtime: &mut Runtime) -> Result<Option<Outcome>> {
        let site = &self.code.sites[self.pc];
        let fallback = site.fallback.as_ref().expect("only these instructions can get stuck");
        let mut arguments = [Value::ZERO; Fallback::MOST_OPERANDS];
        for (argument, &operand) in arguments.iter_mut().zip(&fallback.operands) {
            *argument = match operand {
                Operand::In(register) => self.get(register),
                Operand::Is(value) => value,
            };
        }
        let value =
            runtime.run_primitive(fallback.primitive, &arguments[..fallback.operands.len()])?;

        match (fallback.result, self.code.ops[self.pc]) {
            (Delivery::Into(to), _) => self.set(to, value),
            (Delivery::JumpWhen(truth), Op::JumpIf { target, .. }) if truth == value.is_true() => {
                return self.go_to(target as usize);
            }
            (Delivery::JumpWhen(_), _) => {}
        }
        self.go_to(self.pc + 1)
    }
}

fn frame_at(runtime: &Runtime, frame: Value, depth: u32) -> Value {
    (0..depth).fold(frame, |frame, _| runtime.heap.enclosing_frame(frame))
}

/// Reading a local variable can fail in only one way.
fn unassigned(runtime: &Runtime, frame: Value, depth: u32, index: u32) -> Fault {
    let block =
        runtime.block_of(frame_at(runtime, frame, depth)).expect("the address is of a frame");
    Cause::Unassigned(block.variables[index as usize].name).into()
}
