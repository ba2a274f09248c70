//! The fast way through instructions. Each is either carried out, or stopped before with
//! nothing changed.
//!
//! Every instruction is a small function that ends by calling the next one's. The compiler
//! makes those calls jumps, and keeps the arguments in the processor's registers, which it
//! fails to do for one large `match`. Rust does not promise that, so a chain of calls is also
//! cut every `CHAIN` instructions, and the native stack stays small whatever the compiler does.

use std::cell::Cell;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::hint::{black_box, cold_path};

use super::arithmetic::{abs, add, compares, distance, divide, divide_whole, multiply, subtract};
use super::environment::{try_frame, variable};
use super::memory::WINDOW;
use super::{Body, Machine};
use crate::code::{Entry, Op, Register};
use crate::heap::{Heap, Kind, Tag, Value};

const CHAIN: u32 = 1000;

/// As many registers as an instruction can name, so that using one needs no bounds check.
type Window<'a> = &'a [Cell<Value>; WINDOW];

/// The parts of the machine that few instructions need.
struct Context<'a> {
    ops: &'a [Op],
    frames: &'a [Register],
    entries: &'a [Entry],
    globals: &'a [Value],
    constants: &'a [Value],
    primitives: &'a [&'static super::Primitive],
    stack: &'a [Cell<Value>],
    base: u32,
    is_observed: bool,
    /// Where a chain ended.
    pc: usize,
}

/// Why a chain ended.
#[derive(PartialEq)]
enum End {
    Cut,
    Stopped,
}

/// Takes the instructions from its own on, and how many more the chain may have.
type Handler = for<'a> fn(&mut Context<'a>, &mut Heap, &'a [Op], Window<'a>, u32) -> End;

impl Machine {
    pub(super) fn fast(&mut self) {
        let mut context = Context {
            ops: &self.code.ops,
            frames: &self.code.frames,
            entries: &self.code.entries,
            globals: &self.globals.values,
            constants: &self.constants,
            primitives: &self.primitives,
            stack: Cell::from_mut(&mut self.stack[..]).as_slice_of_cells(),
            base: self.base as u32,
            is_observed: self.observer.is_some() || self.all_frames.is_some(),
            pc: self.pc,
        };
        loop {
            let registers = context.window(context.base).expect("the current window is on the stack");
            let code = &context.ops[context.pc..];
            if handler(&code[0])(&mut context, &mut self.heap, code, registers, CHAIN) == End::Stopped {
                break;
            }
        }
        (self.pc, self.base) = (context.pc, context.base as usize);
    }
}

impl<'a> Context<'a> {
    #[inline(always)]
    fn window(&self, base: u32) -> Option<Window<'a>> {
        self.stack.get(base as usize..base as usize + WINDOW)?.first_chunk()
    }

    #[inline(always)]
    fn address_of(&self, code: &[Op]) -> usize {
        self.ops.len() - code.len()
    }
}

/// Where an instruction leaves the machine: the code that comes next, and its window.
struct Next<'a, 'b> {
    context: &'b mut Context<'a>,
    heap: &'b mut Heap,
    code: &'a [Op],
    registers: Window<'a>,
}

impl<'a> Next<'a, '_> {
    /// Moves past the next instruction, if `act` can carry it out.
    #[inline(always)]
    fn attempt(&mut self, act: fn(&mut Next, &Op) -> Option<()>) -> bool {
        let (code, registers) = (self.code, self.registers);
        let [op, _, ..] = code else { return false };
        self.code = &code[1..];
        let is_done = act(self, op).is_some();
        if !is_done {
            (self.code, self.registers) = (code, registers);
        }
        is_done
    }

    #[inline(always)]
    fn get(&self, register: Register) -> Value {
        self.registers[usize::from(register)].get()
    }

    #[inline(always)]
    fn set(&self, register: Register, value: Value) {
        self.registers[usize::from(register)].set(value);
    }

    #[inline(always)]
    fn jump(&mut self, address: u32) -> Option<()> {
        self.context.ops.get(address as usize)?;
        self.code = &self.context.ops[address as usize..];
        Some(())
    }

    #[inline(always)]
    fn jump_if(&mut self, taken: bool, address: u32) -> Option<()> {
        if taken {
            // Keeps this a branch, which the processor predicts, and not a conditional move,
            // which it waits for.
            black_box(());
            self.jump(address)?;
        }
        Some(())
    }

    /// Passes over the second of a fused pair of instructions.
    #[inline(always)]
    fn skip(&mut self) {
        self.code = self.code.get(1..).unwrap_or_default();
    }

    #[inline(always)]
    fn tick(&self) -> Option<()> {
        self.heap.meter.tick().then_some(())
    }

    #[inline(always)]
    fn go_to(&mut self, address: u32) -> Option<()> {
        self.tick()?;
        self.jump(address)
    }

    #[inline(always)]
    fn enter(&mut self, frame: Register, address: u32) -> Option<()> {
        let (base, resume) = (self.context.base + u32::from(frame), self.context.address_of(self.code));
        self.registers = self.context.window(base)?;
        self.jump(address)?;
        self.context.base = base;
        self.set(0, Value::from_index(resume));
        Some(())
    }

    #[inline(always)]
    fn leave(&mut self, value: Value) -> Option<()> {
        let resume = self.get(0).index();
        let (base, result) = (self.context.base - u32::from(*self.context.frames.get(resume)?), &self.registers[0]);
        self.registers = self.context.window(base)?;
        self.jump(resume as u32)?;
        self.context.base = base;
        result.set(value);
        Some(())
    }

    /// For a compound procedure that takes just these arguments, puts its environment after them.
    #[inline(always)]
    fn prepare_call(&mut self, callee: Value, frame: Register, count: u16) -> Option<&'a Entry> {
        let (routine, environment) = self.heap.closure(callee)?;
        let entry = self.context.entries.get(routine).filter(|entry| entry.parameters == count && !entry.variadic)?;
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
        self.jump(entry.address)
    }

    #[inline(always)]
    fn call(&mut self, callee: Value, frame: Register, count: u16, is_tail: impl Fn(&Entry) -> bool) -> Option<()> {
        let entry = self.prepare_call(callee, frame, count)?;
        self.start(entry, frame, is_tail(entry))
    }

    /// The rarer calls that can still be fast: of a variadic procedure, or a pure primitive.
    #[inline(always)]
    fn call_other(&mut self, callee: Value, frame: Register, count: u16, is_tail: impl Fn(&Entry) -> bool) -> Option<()> {
        let Some((routine, environment)) = self.heap.closure(callee) else {
            let primitive = self.context.primitives.get(callee.as_primitive()?).filter(|primitive| primitive.accepts(count.into()))?;
            return call_primitive(self.heap, primitive, self.registers, frame, count);
        };
        let entry = self.context.entries.get(routine).filter(|entry| entry.variadic && entry.parameters <= count + 1)?;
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

/// Apart, because a handler that lends out its own locals cannot end in a jump.
#[inline(never)]
fn call_primitive(heap: &mut Heap, primitive: &super::Primitive, registers: Window, frame: Register, count: u16) -> Option<()> {
    let Body::Pure(body) = primitive.body else { return None };
    let arguments: [Value; 6] = std::array::from_fn(|index| registers[usize::from(frame.wrapping_add(1 + index as Register))].get());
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

#[cold]
fn end<'a>(context: &mut Context<'a>, code: &'a [Op], why: End) -> End {
    context.pc = context.address_of(code);
    why
}

trait Instruction {
    /// Does the work in the commonest case, if `op` is this instruction.
    fn act(next: &mut Next, op: &Op) -> Option<()>;

    /// Does it in other cases that can still be fast.
    fn act_otherwise(next: &mut Next, op: &Op) -> Option<()>;

    /// Also does the next instruction, if it is one that often follows this one. That is
    /// cheaper than going to its handler.
    fn follow(next: &mut Next);
}

/// The handler of one instruction. The less common cases have a copy of their own, so that
/// their needs do not slow the commonest.
#[inline(never)]
fn run<'a, I: Instruction, const COMMONEST: bool>(context: &mut Context<'a>, heap: &mut Heap, code: &'a [Op], registers: Window<'a>, chain: u32) -> End {
    let mut next = Next { context, heap, code, registers };
    if COMMONEST && next.attempt(I::act) {
        I::follow(&mut next);
    } else if COMMONEST {
        cold_path();
        return run::<I, false>(context, heap, code, registers, chain);
    } else if !next.attempt(I::act_otherwise) {
        return end(context, code, End::Stopped);
    }
    let (Next { code, registers, .. }, chain) = (next, chain - 1);
    match code.first() {
        Some(op) if chain != 0 => handler(op)(context, heap, code, registers, chain),
        _ => end(context, code, End::Cut),
    }
}

/// Each entry is an instruction, those that often follow it (which affects only speed), its
/// action, and after `else` what to try if that gives up by `?`.
macro_rules! instructions {
    ($m:ident; $($name:ident $fields:tt $(then $($likely:ident)|+)? => $action:expr $(, else $other:expr)?;)*) => {
        #[inline(always)]
        fn handler(op: &Op) -> Handler {
            match op { $(Op::$name { .. } => run::<$name, true>,)* }
        }
        $(
            struct $name;

            #[allow(unused_variables)]
            impl Instruction for $name {
                instructions!(@method act $m $name $fields $action);
                instructions!(@method act_otherwise $m $name $fields $($other)?);

                #[inline(always)]
                fn follow(next: &mut Next) {
                    $(let _ = $(next.attempt($likely::act))||+;)?
                }
            }
        )*
    };
    (@method $method:ident $m:ident $name:ident $fields:tt) => {
        instructions!(@method $method $m $name $fields None?);
    };
    (@method $method:ident $m:ident $name:ident { $($field:ident),* } $action:expr) => {
        #[inline(always)]
        fn $method($m: &mut Next, op: &Op) -> Option<()> {
            let Op::$name { $($field,)* .. } = *op else { return None };
            let () = $action;
            Some(())
        }
    };
}

/// Sets a register to `operation` of two values.
macro_rules! arithmetic {
    ($m:ident, $to:ident = $operation:expr, $a:expr, $b:expr) => {{
        let (a, b) = ($a, $b);
        let value = $operation($m.heap, a, b)?;
        $m.set($to, value)
    }};
}

instructions! { m;
    Move { to, from } then Cdr | AddTo => m.set(to, m.get(from));
    Load { to, value } => m.set(to, value);
    Constant { to, index } => m.set(to, *m.context.constants.get(index as usize)?);
    Global { to, cell } => m.set(to, assigned(*m.context.globals.get(cell as usize)?)?);
    Local { to, environment, depth, index } => {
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

    Jump { target } => m.jump(target)?;
    Loop { target } then JumpIfIs => m.go_to(target)?;
    JumpIfIs { a, value, when, target } then Car => m.jump_if((m.get(a) == value) == when, target)?;
    JumpIfMatches { a, pattern, when, target } => m.jump_if(pattern.matches(m.get(a)) == when, target)?;
    JumpIfNumber { a, when, target } => m.jump_if(m.heap.is_number(m.get(a)) == when, target)?;
    JumpIfSame { a, b, when, target } => m.jump_if(m.heap.identical(m.get(a), m.get(b)) == when, target)?;
    JumpIfEqual { a, b, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Equal, m.get(b))? == when, target)?,
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, m.get(b))? == when, target)?;
    JumpIfLess { a, b, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Less, m.get(b))? == when, target)?,
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, m.get(b))? == when, target)?;
    JumpIfEqualTo { a, value, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Equal, value)? == when, target)?,
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, value)? == when, target)?;
    JumpIfLessThan { a, value, when, target } then Return => m.jump_if(compares::<false>(m.heap, m.get(a), Less, value)? == when, target)?,
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, value)? == when, target)?;
    JumpIfGreaterThan { a, value, when, target } => m.jump_if(compares::<false>(m.heap, m.get(a), Greater, value)? == when, target)?,
        else m.jump_if(compares::<true>(m.heap, m.get(a), Greater, value)? == when, target)?;

    Call { frame, count, callee } => m.call(m.get(callee), frame, count, |_| false)?,
        else m.call_other(m.get(callee), frame, count, |_| false)?;
    CallGlobal { frame, count, cell } => m.call(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?,
        else m.call_other(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?;
    TailCall { frame, count, callee, by_user } => m.call(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?,
        else m.call_other(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?;
    CallKnown { frame, routine } then JumpIfIs => {
        m.tick()?;
        m.enter(frame, m.context.entries.get(routine as usize)?.address)?
    };
    GoTo { routine } then JumpIfIs => m.go_to(m.context.entries.get(routine as usize)?.address)?;
    Return { from } => m.leave(m.get(from))?;

    Primitive { frame, count, number } => call_primitive(m.heap, m.context.primitives.get(number as usize)?, m.registers, frame, count)?;
    Add { to, a, b } => arithmetic!(m, to = add::<false>, m.get(a), m.get(b)), else arithmetic!(m, to = add::<true>, m.get(a), m.get(b));
    AddTo { to, a, value } then CallKnown => arithmetic!(m, to = add::<false>, m.get(a), value), else arithmetic!(m, to = add::<true>, m.get(a), value);
    Subtract { to, a, b } => arithmetic!(m, to = subtract::<false>, m.get(a), m.get(b)), else arithmetic!(m, to = subtract::<true>, m.get(a), m.get(b));
    Multiply { to, a, b } => arithmetic!(m, to = multiply, m.get(a), m.get(b));
    Divide { to, a, b } => arithmetic!(m, to = divide, m.get(a), m.get(b));
    DivideWhole { to, a, b, how } => arithmetic!(m, to = |heap, a, b| divide_whole(heap, a, b, how), m.get(a), m.get(b));
    Abs { to, a } => arithmetic!(m, to = |heap, a, ()| abs(heap, a), m.get(a), ());
    Cons { to, a, b } => arithmetic!(m, to = Heap::try_pair, m.get(a), m.get(b));
    Car { to, a } then Car | JumpIfEqual => m.set(to, m.heap.car(m.get(a))?);
    Cdr { to, a } then Cdr | CallKnown => m.set(to, m.heap.cdr(m.get(a))?);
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
        arithmetic!(m, to = distance::<false>, m.get(a), m.get(b));
        m.skip()
    }, else {
        arithmetic!(m, to = distance::<true>, m.get(a), m.get(b));
        m.skip()
    };
    CdrAndLoop { to, a, target } then JumpIfIs => {
        let rest = m.heap.cdr(m.get(a))?;
        m.go_to(target)?;
        m.set(to, rest)
    };
    ConsAndReturn { a, b } => {
        let pair = m.heap.try_pair(m.get(a), m.get(b))?;
        m.leave(pair)?
    };
    AddAndReturn { a, b } => {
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
