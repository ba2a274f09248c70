//! Applying any procedure to any arguments: the machine's `apply`.

use super::stack::OLDEST_WINDOW;
use super::{Machine, Outcome};
use crate::fast::compile::code::Op;
use crate::language::heap::{Closure, Heap, Kind, Value};
use crate::language::runtime::{Arity, Body, Cause, Fault, Result, Runtime};

impl Machine {
    /// Where the current call instruction has its callee's window, on the stack.
    pub(super) fn callee_window(&self) -> usize {
        self.base + self.code.window_before(self.pc + 1)
    }

    /// Applies `callee` to the `count` arguments of the current call instruction.
    pub(super) fn invoke(
        &mut self,
        runtime: &mut Runtime,
        mut callee: Value,
        mut count: usize,
    ) -> Result<Option<Outcome>> {
        // Only a promise, `apply` and `%capture` go round again, with another procedure.
        loop {
            let first = self.callee_window() + 1;
            if let Some(closure) = runtime.heap.closure(callee) {
                self.enter(&mut runtime.heap, callee, closure, count)?;
                return Ok(None);
            }
            if runtime.heap.kind(callee) == Some(Kind::Continuation) && count == 1 {
                self.reinstate(&mut runtime.heap, callee, self.stack[first])?;
                return Ok(None);
            }

            if let Some(force) = runtime.forcing(callee, count) {
                (self.stack[first], callee, count) = (callee, force, 1);
                continue;
            }

            let number = callee.as_primitive().ok_or(Cause::NotAProcedure(callee))?;
            let primitive = runtime.primitives[number];
            if !primitive.arity.accepts(count) {
                return Err(Cause::Arity { callee, given: count }.into());
            }

            let arguments = &self.stack[first..][..count];
            match primitive.body {
                Body::OnHeap(_) | Body::OnRuntime(_) => {
                    let value = runtime.run_primitive(number, arguments)?;
                    self.finish_primitive(value);
                    return Ok(None);
                }
                Body::Service => {
                    let arguments = arguments.to_vec();
                    return Ok(Some(Outcome::Request { primitive: number, arguments }));
                }
                Body::Apply => {
                    callee = arguments[0];
                    count = self.spread(&mut runtime.heap, number, count)?;
                }
                Body::Capture => {
                    callee = arguments[0];
                    self.stack[OLDEST_WINDOW + 1] = self.capture(&mut runtime.heap)?;
                }
            }
        }
    }

    /// Completes the current call instruction, whose callee gave `value` without being entered.
    pub(super) fn finish_primitive(&mut self, value: Value) {
        let window = self.callee_window();
        self.stack[window] = value;
        self.pc += 1;
    }

    fn enter(
        &mut self,
        heap: &mut Heap,
        callee: Value,
        closure: Closure,
        count: usize,
    ) -> Result<()> {
        let lambda = &self.code.routines[closure.code].lambda;
        if !Arity::of(lambda).accepts(count) {
            return Err(Cause::Arity { callee, given: count }.into());
        }

        // The window holds the return address, the parameters, and then the environment.
        let window = self.callee_window();
        let environment = window + 1 + lambda.block.parameters;
        self.stack.make_room(heap, environment)?;
        if lambda.variadic {
            let rest = environment - 1;
            self.stack[rest] = heap.list(&self.stack[rest..window + 1 + count], Value::NIL)?;
        }
        self.stack[environment] = closure.environment;

        let entry = self.code.entries[closure.code];
        match self.code.ops[self.pc] {
            Op::TailCall { by_user, .. } if entry.replaces_caller(by_user) => {
                self.stack.copy_within(window + 1..=environment, self.base + 1);
            }
            _ => {
                self.stack[window] = Value::from_index(self.pc + 1);
                self.base = window;
            }
        }
        self.pc = entry.address as usize;
        Ok(())
    }

    /// Turns the `count` arguments of `apply`, `f a b (c d)`, into `a b c d`, and counts those.
    fn spread(&mut self, heap: &mut Heap, apply: usize, count: usize) -> Result<usize> {
        let first = self.callee_window() + 1;
        let last = first + count - 1;
        let list = self.stack[last];
        let Some(length) = heap.length(list)? else {
            let fault = Fault::needs("a list as its last argument", list);
            return Err(fault.in_primitive(apply, &self.stack[first..=last]));
        };
        self.stack.make_room(heap, last + length + 1)?;

        self.is_repeatable = false;
        self.stack.copy_within(first + 1..last, first);
        for (place, item) in self.stack[last - 1..].iter_mut().zip(heap.cars(list)) {
            *place = item;
        }
        Ok(count - 2 + length)
    }
}
