//! The fast way through instructions. Each is either carried out, or stopped before with
//! nothing changed. The table at the end says what each one does.

use std::cell::Cell;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::hint::{black_box, cold_path};

use super::arithmetic::{abs, add, compares, distance, divide, divide_whole, multiply, subtract};
use super::environment::{try_frame, variable};
use super::memory::WINDOW;
use super::{Body, Machine};
use crate::code::{Entry, Op, Register};
use crate::heap::{Heap, Kind, Tag, Value};

/// As many registers as an instruction can name, so that using one needs no bounds check.
type Window<'a> = &'a [Cell<Value>; WINDOW];

/// The parts of the machine that few instructions need. They stay in memory, which leaves the
/// processor's registers for `Running`.
struct Context<'a> {
    frames: &'a [Register],
    entries: &'a [Entry],
    globals: &'a [Value],
    constants: &'a [Value],
    primitives: &'a [&'static super::Primitive],
    stack: &'a [Cell<Value>],
    base: u32,
    is_observed: bool,
}

impl<'a> Context<'a> {
    #[inline(always)]
    fn window(&self, base: u32) -> Option<Window<'a>> {
        self.stack.get(base as usize..base as usize + WINDOW)?.first_chunk()
    }
}

struct Running<'a, 'b> {
    context: &'b mut Context<'a>,
    heap: &'b mut Heap,
    pc: usize,
    registers: Window<'a>,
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
    fn get(&self, register: Register) -> Value {
        self.registers[usize::from(register)].get()
    }

    #[inline(always)]
    fn set(&self, register: Register, value: Value) {
        self.registers[usize::from(register)].set(value);
    }

    #[inline(always)]
    fn jump(&mut self, address: u32) {
        self.pc = address as usize;
    }

    #[inline(always)]
    fn jump_if(&mut self, taken: bool, address: u32) {
        if taken {
            // Keeps this a branch, which the processor predicts, and not a conditional move,
            // which it waits for.
            black_box(());
            self.jump(address);
        }
    }

    /// Passes over the second of a fused pair of instructions.
    #[inline(always)]
    fn skip(&mut self) {
        self.pc += 1;
    }

    #[inline(always)]
    fn tick(&self) -> Option<()> {
        self.heap.meter.tick().then_some(())
    }

    #[inline(always)]
    fn go_to(&mut self, address: u32) -> Option<()> {
        self.tick().map(|()| self.jump(address))
    }

    #[inline(always)]
    fn enter(&mut self, frame: Register, address: u32) -> Option<()> {
        let (base, resume) = (self.context.base + u32::from(frame), self.pc);
        self.registers = self.context.window(base)?;
        self.jump(address);
        self.context.base = base;
        self.set(0, Value::from_index(resume));
        Some(())
    }

    #[inline(always)]
    fn leave(&mut self, value: Value) -> Option<()> {
        let resume = self.get(0).index();
        let (base, result) =
            (self.context.base - u32::from(*self.context.frames.get(resume)?), &self.registers[0]);
        self.registers = self.context.window(base)?;
        self.jump(resume as u32);
        self.context.base = base;
        result.set(value);
        Some(())
    }

    /// For a compound procedure that takes just these arguments, puts its environment after them.
    #[inline(always)]
    fn prepare_call(&mut self, callee: Value, frame: Register, count: u16) -> Option<&'a Entry> {
        let (routine, environment) = self.heap.closure(callee)?;
        let entry = self
            .context
            .entries
            .get(routine)
            .filter(|entry| entry.parameters == count && !entry.variadic)?;
        self.tick()?;
        // The slow way would still need the callee, which may be in the register about to be set.
        self.context.window(self.context.base + u32::from(frame))?;
        self.set(frame.wrapping_add(count).wrapping_add(1), environment);
        Some(entry)
    }

    /// Starts a routine whose window is ready at `frame`, in place of this one if `is_tail`.
    #[inline(always)]
    fn start(&mut self, entry: &Entry, frame: Register, is_tail: bool) -> Option<()> {
        if !is_tail {
            return self.enter(frame, entry.address);
        }
        for register in 1..entry.parameters + 2 {
            // Too few to be worth the vector instructions that this would become.
            black_box(());
            self.set(register, self.get(frame.wrapping_add(register)));
        }
        self.jump(entry.address);
        Some(())
    }

    #[inline(always)]
    fn call(
        &mut self,
        callee: Value,
        frame: Register,
        count: u16,
        is_tail: impl Fn(&Entry) -> bool,
    ) -> Option<()> {
        let entry = self.prepare_call(callee, frame, count)?;
        self.start(entry, frame, is_tail(entry))
    }

    /// The rarer calls that can still be fast: of a variadic procedure, or a pure primitive.
    #[inline(always)]
    fn call_other(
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
        self.context.window(self.context.base + u32::from(frame))?;
        let mut rest = Value::NIL;
        for argument in (entry.parameters..count + 1).rev() {
            rest = self.heap.try_cell(Tag::Pair, [self.get(frame + argument), rest])?;
        }
        self.set(frame + entry.parameters, rest);
        self.set(frame + entry.parameters + 1, environment);
        self.start(entry, frame, is_tail(entry))
    }
}

#[inline(never)]
fn call_primitive(
    heap: &mut Heap,
    primitive: &super::Primitive,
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

#[inline(always)]
fn assigned(value: Value) -> Option<Value> {
    (value != Value::UNASSIGNED).then_some(value)
}

/// Each entry is an instruction; those that often follow it, which are quicker to test for than
/// to find through the `match`; its action; and after `else` what to try if that gives up by `?`.
macro_rules! instructions {
    ($m:ident; $($name:ident { $($field:ident),* } $(then $($likely:ident)|+)? => $action:expr $(, else $other:expr)?;)*) => {
        $(
            #[inline(always)]
            #[allow(non_snake_case, unused_variables)]
            fn $name($m: &mut Running, op: &Op) -> Option<()> {
                let Op::$name { $($field,)* .. } = *op else { return None };
                let () = $action;
                Some(())
            }
        )*

        /// Gives the address of the instruction that it stopped before.
        #[inline(never)]
        fn run(context: &mut Context, heap: &mut Heap, ops: &[Op], pc: usize) -> usize {
            let registers = context.window(context.base).expect("the current window is on the stack");
            let mut running = Running { context, heap, pc, registers };
            // There is a power of two of instructions, so masking an address does for checking it.
            let mask = ops.len() - 1;
            let ops = &ops[..=mask];
            loop {
                let op = &ops[running.pc & mask];
                running.pc += 1;
                match op {
                    $(Op::$name { .. } => if $name(&mut running, op).is_some() {
                        $(
                            let op = &ops[running.pc & mask];
                            running.pc += 1;
                            $(if $likely(&mut running, op).is_some() { continue; })+
                            running.pc -= 1;
                        )?
                    } else {
                        cold_path();
                        #[inline(always)]
                        #[allow(unused_variables, clippy::unit_arg)]
                        fn otherwise($m: &mut Running, op: &Op) -> Option<()> {
                            let Op::$name { $($field,)* .. } = *op else { return None };
                            None$(.or(Some($other)))?
                        }
                        if otherwise(&mut running, op).is_none() {
                            return running.pc - 1;
                        }
                    },)*
                }
            }
        }
    };
}

/// Sets a register to `operation` of two values, which may allocate.
macro_rules! compute {
    ($m:ident, $to:ident = $operation:expr, $a:expr, $b:expr) => {{
        let (a, b) = ($a, $b);
        let value = $operation($m.heap, a, b)?;
        $m.set($to, value)
    }};
}

instructions! { m;
    Move { to, from } then Cdr | AddTo | Local => m.set(to, m.get(from));
    Load { to, value } => m.set(to, value);
    Constant { to, index } => m.set(to, *m.context.constants.get(index as usize)?);
    Global { to, cell } => m.set(to, assigned(*m.context.globals.get(cell as usize)?)?);
    Local { to, environment, depth, index } then Local | GoTo => {
        let value = *variable(m.heap, m.get(environment), (depth == 0).then_some(0)?, index)?;
        m.set(to, assigned(value)?)
    }, else {
        let value = *variable(m.heap, m.get(environment), depth, index)?;
        m.set(to, assigned(value)?)
    };
    SetLocal { from, environment, depth, index } => *variable(m.heap, m.get(environment), depth, index)? = m.get(from);
    MakeFrame { to, parent, first, count, size, block } => {
        let values = &m.registers[usize::from(first)..][..usize::from(count)];
        let frame = try_frame(m.heap, block, m.get(parent), size.into(), |index| values.get(index).map(Cell::get))?;
        m.set(to, frame)
    };
    MakeClosure { to, environment, routine } => {
        let closure = m.heap.try_cell(Tag::Closure, [Value::from_index(routine as usize), m.get(environment)])?;
        m.set(to, closure)
    };

    Jump { target } => m.jump(target);
    Loop { target } then JumpIfIs => m.go_to(target)?;
    JumpIfIs { a, value, when, target } then Car | CdrAndLoop => m.jump_if((m.get(a) == value) == when, target);
    JumpIfMatches { a, pattern, when, target } => m.jump_if(pattern.matches(m.get(a)) == when, target);
    JumpIfNumber { a, when, target } => m.jump_if(m.heap.is_number(m.get(a)) == when, target);
    JumpIfSame { a, b, when, target } => m.jump_if(m.heap.identical(m.get(a), m.get(b)) == when, target);
    JumpIfEqual { a, b, when, target } then CdrAndLoop | LoadAndReturn => m.jump_if(compares::<false>(m.heap, m.get(a), Equal, m.get(b))? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, m.get(b))? == when, target);
    JumpIfLess { a, b, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Less, m.get(b))? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, m.get(b))? == when, target);
    JumpIfEqualTo { a, value, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Equal, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, value)? == when, target);
    JumpIfLessThan { a, value, when, target } then AddTo | Return => m.jump_if(compares::<false>(m.heap, m.get(a), Less, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, value)? == when, target);
    JumpIfGreaterThan { a, value, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Greater, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Greater, value)? == when, target);

    Call { frame, count, callee } => m.call(m.get(callee), frame, count, |_| false)?,
        else m.call_other(m.get(callee), frame, count, |_| false)?;
    CallGlobal { frame, count, cell } => m.call(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?,
        else m.call_other(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?;
    TailCall { frame, count, callee, by_user } => m.call(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?,
        else m.call_other(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?;
    CallKnown { frame, routine } then JumpIfIs | JumpIfLessThan => {
        m.tick()?;
        m.enter(frame, m.context.entries.get(routine as usize)?.address)?
    };
    GoTo { routine } then JumpIfIs => m.go_to(m.context.entries.get(routine as usize)?.address)?;
    Return { from } then AddAndReturn => m.leave(m.get(from))?;

    Primitive { frame, count, number } => call_primitive(m.heap, m.context.primitives.get(number as usize)?, m.registers, frame, count)?;
    Add { to, a, b } => compute!(m, to = add::<false>, m.get(a), m.get(b)), else compute!(m, to = add::<true>, m.get(a), m.get(b));
    AddTo { to, a, value } then CallKnown | Loop => compute!(m, to = add::<false>, m.get(a), value), else compute!(m, to = add::<true>, m.get(a), value);
    Subtract { to, a, b } => compute!(m, to = subtract::<false>, m.get(a), m.get(b)), else compute!(m, to = subtract::<true>, m.get(a), m.get(b));
    Multiply { to, a, b } => compute!(m, to = multiply, m.get(a), m.get(b));
    Divide { to, a, b } => compute!(m, to = divide, m.get(a), m.get(b));
    DivideWhole { to, a, b, how } => compute!(m, to = |heap, a, b| divide_whole(heap, a, b, how), m.get(a), m.get(b));
    Abs { to, a } => compute!(m, to = |heap, a, ()| abs(heap, a), m.get(a), ());
    Cons { to, a, b } then ConsAndReturn => compute!(m, to = Heap::try_pair, m.get(a), m.get(b));
    Car { to, a } then Call | Car | JumpIfEqual => m.set(to, m.heap.car(m.get(a))?);
    Cdr { to, a } then CallKnown | Cdr => m.set(to, m.heap.cdr(m.get(a))?);
    VectorRef { to, a, b } => m.set(to, *m.heap.fields_of(m.get(a), Kind::Vector)?.get(m.get(b).as_small()? as usize)?);

    TwoSelectors { to, a, first, second } then JumpIfEqual | Distance | Subtract => {
        m.set(to, m.heap.select(m.heap.select(m.get(a), first)?, second)?);
        m.skip()
    };
    TwoMoves { to, from, then_to, then_from } then Cdr => {
        m.set(to, m.get(from));
        m.set(then_to, m.get(then_from));
        m.skip()
    };
    Distance { to, a, b } then JumpIfEqual => {
        compute!(m, to = distance::<false>, m.get(a), m.get(b));
        m.skip()
    }, else {
        compute!(m, to = distance::<true>, m.get(a), m.get(b));
        m.skip()
    };
    CdrAndLoop { to, a, target } then JumpIfIs => {
        let rest = m.heap.cdr(m.get(a))?;
        m.go_to(target)?;
        m.set(to, rest)
    };
    ConsAndReturn { a, b } then ConsAndReturn => {
        let pair = m.heap.try_pair(m.get(a), m.get(b))?;
        m.leave(pair)?
    };
    AddAndReturn { a, b } then AddAndReturn | AddTo => {
        let sum = add::<false>(m.heap, m.get(a), m.get(b))?;
        m.leave(sum)?
    }, else {
        let sum = add::<true>(m.heap, m.get(a), m.get(b))?;
        m.leave(sum)?
    };
    LoadAndReturn { value } then JumpIfIs => m.leave(value)?;

    Entered {} => (!m.context.is_observed).then_some(())?;
    Leaving {} => (!m.context.is_observed).then_some(())?;
    MadeFrame {} => (!m.context.is_observed).then_some(())?;
    SetGlobal {} => None?;
    Yield {} => None?;
    Analyze {} => None?;
    Underflow {} => None?;
}
