//! The slow way through one instruction, for the cases that `fast` leaves.

use super::environment::{enclosing, try_frame};
use super::{Cause, Machine, Outcome, Result};
use crate::compile::code::{Delivery, Op, Operand, Register};
use crate::expand::core::GlobalId;
use crate::heap::Value;

impl Machine {
    pub(super) fn register(&mut self, register: Register) -> &mut Value {
        &mut self.stack[self.base + usize::from(register)]
    }

    fn global(&self, cell: u32) -> Result<Value> {
        Ok(self
            .globals
            .get(GlobalId(cell))
            .ok_or(Cause::Unbound(self.globals.cells[cell as usize].name))?)
    }

    pub(super) fn step(&mut self) -> Result<Option<Outcome>> {
        match self.code.ops[self.pc] {
            Op::Global { to, cell } => *self.register(to) = self.global(cell)?,
            Op::SetGlobal { from, cell, define } => {
                if define {
                    self.globals.cell(GlobalId(cell)).defined = true;
                } else {
                    self.global(cell)?;
                }
                let value = *self.register(from);
                self.set_global(GlobalId(cell), value)?;
            }
            Op::Local { environment, depth, index, .. } => {
                let frame = *self.register(environment);
                let frame =
                    enclosing(&mut self.heap, frame, depth).expect("the address is of a frame");
                let block = &self.code.blocks[self.heap.detail(frame)];
                return Err(Cause::Unassigned(block.variables[index as usize].name).into());
            }
            Op::MakeFrame { to, parent, first, count, size, block } => {
                self.heap.reserve(usize::from(size) / 2 + 2)?;
                let (parent, first) = (*self.register(parent), self.base + usize::from(first));
                let values = &self.stack[first..][..count.into()];
                *self.register(to) = try_frame(&mut self.heap, block, parent, size.into(), values)
                    .expect("room was reserved");
            }
            Op::MakeClosure { to, environment, routine } => {
                let environment = *self.register(environment);
                *self.register(to) = self.heap.new_closure(routine, environment)?;
            }
            Op::Call { count, callee, .. } | Op::TailCall { count, callee, .. } => {
                let callee = *self.register(callee);
                return self.invoke(callee, count.into());
            }
            Op::CallGlobal { count, cell, .. } => {
                return self.invoke(self.global(cell)?, count.into());
            }
            Op::Primitive { frame, count, number } => {
                let arguments =
                    self.stack[self.base + usize::from(frame) + 1..][..count.into()].to_vec();
                *self.register(frame) = self.run_primitive(number as usize, &arguments)?;
            }
            Op::Yield { .. } if self.scheduler.is_true() => return self.invoke(self.scheduler, 0),
            Op::Yield { .. } => {}
            Op::Entered => {
                let lambda =
                    self.code.routines[self.code.sites[self.pc].routine as usize].lambda.clone();
                let arguments = self.stack[self.base + 1..][..lambda.block.parameters].to_vec();
                self.observe(|observer, machine| {
                    observer.entered(machine, &lambda, &arguments, machine.depth())
                })?;
            }
            Op::Leaving { from } => {
                let value = *self.register(from);
                self.observe(|observer, machine| {
                    observer.leaving(machine, value, machine.depth())
                })?;
            }
            Op::MadeFrame { frame } => {
                let frame = *self.register(frame);
                self.all_frames.iter_mut().for_each(|frames| frames.push(frame));
            }
            Op::Analyze { routine } => {
                self.analyze(routine)?;
                return self.go_to(self.code.entries[routine as usize].address);
            }
            Op::Underflow if self.stack[0] == Value::NIL => {
                return Ok(Some(Outcome::Value(self.stack[1])));
            }
            Op::Underflow => return self.reinstate(self.stack[0], self.stack[1]).map(|()| None),
            _ => return self.fall_back(),
        }
        self.pc += 1;
        Ok(None)
    }

    fn go_to(&mut self, address: u32) -> Result<Option<Outcome>> {
        self.pc = address as usize;
        Ok(None)
    }

    /// Calls the primitive that the instruction stands for.
    fn fall_back(&mut self) -> Result<Option<Outcome>> {
        let fallback = self.code.sites[self.pc]
            .fallback
            .as_ref()
            .expect("only these instructions can get stuck");
        let mut arguments = [Value::ZERO; 2];
        for (argument, operand) in arguments.iter_mut().zip(&fallback.operands) {
            *argument = match *operand {
                Operand::In(register) => self.stack[self.base + usize::from(register)],
                Operand::Is(value) => value,
            };
        }
        let (count, result) = (fallback.operands.len(), fallback.result);
        let value = self.run_primitive(fallback.primitive, &arguments[..count])?;
        match (result, self.code.ops[self.pc].target().copied()) {
            (Delivery::Into(to), _) => *self.register(to) = value,
            (Delivery::JumpWhen(truth), Some(target)) if truth == value.is_true() => {
                return self.go_to(target);
            }
            (Delivery::JumpWhen(_), _) => {}
        }
        self.go_to(self.pc as u32 + 1)
    }
}
