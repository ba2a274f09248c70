//! The fast way through instructions. Each is either carried out, or stopped before with
//! nothing changed. `instructions.rs` says what each one does with the means here.

use std::cell::Cell;
use std::hint::black_box;

use super::instructions::run;
use super::memory::WINDOW;
use super::{Body, Machine, Primitive};
use crate::code::{Entry, Register};
use crate::heap::{Heap, Value};

/// As many registers as an instruction can name, so that using one needs no bounds check.
pub type Window<'a> = &'a [Cell<Value>; WINDOW];

/// The parts of the machine that few instructions need. They stay in memory, which leaves the
/// processor's registers for `Running`.
pub struct Context<'a> {
    frames: &'a [Register],
    pub entries: &'a [Entry],
    pub globals: &'a [Value],
    pub constants: &'a [Value],
    pub primitives: &'a [&'static Primitive],
    stack: &'a [Cell<Value>],
    pub base: u32,
    pub is_observed: bool,
}

impl<'a> Context<'a> {
    #[inline(always)]
    pub fn window(&self, base: u32) -> Option<Window<'a>> {
        self.stack.get(base as usize..base as usize + WINDOW)?.first_chunk()
    }
}

pub struct Running<'a, 'b> {
    pub context: &'b mut Context<'a>,
    pub heap: &'b mut Heap,
    pub pc: usize,
    pub registers: Window<'a>,
}

impl Machine {
    pub(super) fn fast(&mut self) {
        let mut context = Context {
            frames: &self.code.frames,
            entries: &self.code.entries,
            globals: &self.globals.values,
            constants: &self.constants,
            primitives: &self.primitives,
            stack: Cell::from_mut(&mut self.stack[..]).as_slice_of_cells(),
            base: self.base as u32,
            is_observed: self.observer.is_some() || self.all_frames.is_some(),
        };
        self.pc = run(&mut context, &mut self.heap, &self.code.ops, self.pc);
        self.base = context.base as usize;
    }
}

impl<'a> Running<'a, '_> {
    #[inline(always)]
    pub fn get(&self, register: Register) -> Value {
        self.registers[usize::from(register)].get()
    }

    #[inline(always)]
    pub fn set(&self, register: Register, value: Value) {
        self.registers[usize::from(register)].set(value);
    }

    #[inline(always)]
    pub fn jump(&mut self, address: u32) {
        self.pc = address as usize;
    }

    #[inline(always)]
    pub fn jump_if(&mut self, taken: bool, address: u32) {
        if taken {
            // Keeps this a branch, which the processor predicts, and not a conditional move,
            // which it waits for.
            black_box(());
            self.jump(address);
        }
    }

    /// Passes over the second of a fused pair of instructions.
    #[inline(always)]
    pub fn skip(&mut self) {
        self.pc += 1;
    }

    #[inline(always)]
    pub fn tick(&self) -> Option<()> {
        self.heap.meter.tick().then_some(())
    }

    #[inline(always)]
    pub fn go_to(&mut self, address: u32) -> Option<()> {
        self.tick().map(|()| self.jump(address))
    }

    #[inline(always)]
    pub fn enter(&mut self, frame: Register, address: u32) -> Option<()> {
        let (base, resume) = (self.context.base + u32::from(frame), self.pc);
        self.registers = self.context.window(base)?;
        self.jump(address);
        self.context.base = base;
        self.set(0, Value::from_index(resume));
        Some(())
    }

    #[inline(always)]
    pub fn leave(&mut self, value: Value) -> Option<()> {
        let resume = self.get(0).index();
        let (base, result) =
            (self.context.base - u32::from(*self.context.frames.get(resume)?), &self.registers[0]);
        self.registers = self.context.window(base)?;
        self.jump(resume as u32);
        self.context.base = base;
        result.set(value);
        Some(())
    }

    /// Starts a closure whose arguments are ready after `frame`, in place of this call if `is_tail`.
    #[inline(always)]
    fn start(
        &mut self,
        entry: &Entry,
        environment: Value,
        frame: Register,
        is_tail: bool,
    ) -> Option<()> {
        let after_arguments = entry.parameters.wrapping_add(1);
        if is_tail {
            for register in 1..after_arguments {
                // Too few to be worth the vector instructions that this would become.
                black_box(());
                self.set(register, self.get(frame.wrapping_add(register)));
            }
            self.jump(entry.address);
        } else {
            self.enter(frame, entry.address)?;
        }
        self.set(after_arguments, environment);
        Some(())
    }

    /// Calls a compound procedure that takes just `count` arguments.
    #[inline(always)]
    pub fn call(
        &mut self,
        callee: Value,
        frame: Register,
        count: u16,
        is_tail: impl Fn(&Entry) -> bool,
    ) -> Option<()> {
        let (routine, environment) = self.heap.closure(callee)?;
        let entry = self
            .context
            .entries
            .get(routine)
            .filter(|entry| entry.parameters == count && !entry.variadic)?;
        self.tick()?;
        self.start(entry, environment, frame, is_tail(entry))
    }

    /// The rarer calls that can still be fast: of a variadic procedure, or a pure primitive.
    #[inline(always)]
    pub fn call_other(
        &mut self,
        callee: Value,
        frame: Register,
        count: u16,
        is_tail: impl Fn(&Entry) -> bool,
    ) -> Option<()> {
        let Some((routine, environment)) = self.heap.closure(callee) else {
            let primitive = self
                .context
                .primitives
                .get(callee.as_primitive()?)
                .filter(|primitive| primitive.accepts(count.into()))?;
            return call_primitive(self.heap, primitive, self.registers, frame, count);
        };
        let entry = self
            .context
            .entries
            .get(routine)
            .filter(|entry| entry.variadic && entry.parameters <= count + 1)?;
        self.tick()?;
        // Gathering the rest changes the arguments, so from there on nothing may give up.
        self.context.window(self.context.base + u32::from(frame))?;
        let mut rest = Value::NIL;
        for argument in (entry.parameters..count + 1).rev() {
            rest = self.heap.try_pair(self.get(frame + argument), rest)?;
        }
        self.set(frame + entry.parameters, rest);
        self.start(entry, environment, frame, is_tail(entry))
    }
}

#[inline(never)]
pub fn call_primitive(
    heap: &mut Heap,
    primitive: &Primitive,
    registers: Window,
    frame: Register,
    count: u16,
) -> Option<()> {
    let Body::Pure(body) = primitive.body else { return None };
    let arguments: [Value; 6] = std::array::from_fn(|index| {
        registers[usize::from(frame.wrapping_add(1 + index as Register))].get()
    });
    registers[usize::from(frame)].set(body(heap, arguments.get(..count.into())?).ok()?);
    if heap.collection_due {
        heap.meter.fill(0);
    }
    Some(())
}
