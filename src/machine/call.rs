//! Applying any procedure to any arguments: the book's `apply`.

use super::{Body, Cause, Control, Fault, Machine, Outcome, Result};
use crate::compile::code::Op;
use crate::heap::{Kind, Value};

impl Machine {
    /// Where the current call instruction has its callee's window, on the stack.
    pub(super) fn callee_window(&self) -> usize {
        self.base + self.code.frame_before(self.pc + 1)
    }

    /// Applies `callee` to the `count` arguments of the current call instruction.
    pub(super) fn invoke(
        &mut self,
        mut callee: Value,
        mut count: usize,
    ) -> Result<Option<Outcome>> {
        let first = self.callee_window() + 1;
        loop {
            if let Some((routine, environment)) = self.heap.closure(callee) {
                return self.enter(callee, routine, environment, count).map(|()| None);
            }
            if self.heap.kind(callee) == Some(Kind::Continuation) && count == 1 {
                return self.reinstate(callee, self.stack[first]).map(|()| None);
            }
            let number = callee.as_primitive().ok_or(Cause::NotAProcedure(callee))?;
            let primitive = self.primitives[number];
            if !primitive.accepts(count) {
                return Err(Cause::Arity { callee, given: count }.into());
            }
            match primitive.body {
                Body::Control(Control::Apply) => {
                    (callee, count) = self.spread(number, first, count)?
                }
                Body::Control(Control::Capture) => {
                    let receiver = self.stack[first];
                    self.stack[2] = self.capture()?;
                    return self.invoke(receiver, 1);
                }
                Body::Control(Control::Ask(request)) => {
                    return Ok(Some(Outcome::Request(
                        request,
                        self.stack[first..][..count].to_vec(),
                    )));
                }
                Body::Pure(body) => {
                    let arguments = &self.stack[first..][..count];
                    let value = body(&mut self.heap, arguments)
                        .map_err(|fault| fault.in_primitive(number, arguments));
                    (self.stack[first - 1], self.pc) = (value?, self.pc + 1);
                    return Ok(None);
                }
                Body::Effect(_) => {
                    let arguments = self.stack[first..][..count].to_vec();
                    self.stack[first - 1] = self.run_primitive(number, &arguments)?;
                    self.pc += 1;
                    return Ok(None);
                }
            }
        }
    }

    pub(super) fn run_primitive(&mut self, number: usize, arguments: &[Value]) -> Result<Value> {
        let result = match self.primitives[number].body {
            Body::Pure(body) => body(&mut self.heap, arguments),
            Body::Effect(body) => body(self, arguments),
            Body::Control(_) => unreachable!("`invoke` carries these out"),
        };
        result.map_err(|fault| fault.in_primitive(number, arguments))
    }

    fn enter(
        &mut self,
        callee: Value,
        routine: usize,
        environment: Value,
        count: usize,
    ) -> Result<()> {
        let (lambda, entry) = (&self.code.routines[routine].lambda, self.code.entries[routine]);
        let (required, parameters, variadic) =
            (lambda.required(), lambda.block.parameters, lambda.variadic);
        if count < required || (count > required && !variadic) {
            return Err(Cause::Arity { callee, given: count }.into());
        }
        let window = self.callee_window();
        self.make_room(window + parameters)?;
        if variadic {
            let rest = &self.stack[window + 1 + required..][..count - required];
            self.stack[window + 1 + required] = self.heap.list(rest, Value::NIL)?;
        }
        self.stack[window + 1 + parameters] = environment;
        match self.code.ops[self.pc] {
            Op::TailCall { by_user, .. } if entry.replaces_caller(by_user) => {
                self.stack.copy_within(window + 1..=window + 1 + parameters, self.base + 1);
            }
            _ => self.push_window(window - self.base)?,
        }
        self.pc = entry.address as usize;
        Ok(())
    }

    pub(super) fn push_window(&mut self, frame: usize) -> Result<()> {
        self.make_room(self.base + frame)?;
        self.base += frame;
        self.stack[self.base] = Value::from_index(self.pc + 1);
        Ok(())
    }

    /// Turns the arguments of `apply` into those of the procedure that it applies.
    fn spread(&mut self, apply: usize, first: usize, count: usize) -> Result<(Value, usize)> {
        let (callee, list) = (self.stack[first], self.stack[first + count - 1]);
        let not_a_list = || {
            Fault::needs("a list as its last argument", list).in_primitive(apply, &[callee, list])
        };
        let length = self.heap.length(list)?.ok_or_else(not_a_list)?;
        self.make_room(first + count + length)?;
        self.repeatable = false;
        self.stack.copy_within(first + 1..first + count - 1, first);
        let places = self.stack[first + count - 2..].iter_mut();
        places.zip(self.heap.cars(list)).for_each(|(place, item)| *place = item);
        Ok((callee, count - 2 + length))
    }
}
