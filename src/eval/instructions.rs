//! What each instruction does in its common cases, and the loop that runs them.

use std::cell::Cell;
use std::cmp::Ordering::{Equal, Greater, Less};
use std::hint::cold_path;

use super::arithmetic::{abs, add, compares, distance, divide, divide_whole, multiply, subtract};
use super::environment::{try_frame, variable};
use super::fast::{Context, Running, call_primitive};
use crate::code::Op;
use crate::heap::{Heap, Kind, Tag, Value};

#[inline(always)]
fn assigned(value: Value) -> Option<Value> {
    (value != Value::UNASSIGNED).then_some(value)
}

/// Each entry is an instruction; those that often follow it, which are quicker to test for than
/// to find through the `match`; its action; and after `else` what to try if that gives up by `?`.
macro_rules! instructions {
    ($m:ident; $(
        $name:ident { $($field:ident),* } $(then $($likely:ident)|+)? =>
            $action:expr $(, else $other:expr)?;
    )*) => {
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
        pub fn run(context: &mut Context, heap: &mut Heap, ops: &[Op], pc: usize) -> usize {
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
    SetLocal { from, environment, depth, index } =>
        *variable(m.heap, m.get(environment), depth, index)? = m.get(from);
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
    JumpIfIs { a, value, when, target } then Car | CdrAndLoop =>
        m.jump_if((m.get(a) == value) == when, target);
    JumpIfMatches { a, pattern, when, target } =>
        m.jump_if(pattern.matches(m.get(a)) == when, target);
    JumpIfNumber { a, when, target } => m.jump_if(m.heap.is_number(m.get(a)) == when, target);
    JumpIfSame { a, b, when, target } =>
        m.jump_if(m.heap.identical(m.get(a), m.get(b)) == when, target);
    JumpIfEqual { a, b, when, target } then CdrAndLoop | LoadAndReturn =>
        m.jump_if(compares::<false>(m.heap, m.get(a), Equal, m.get(b))? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, m.get(b))? == when, target);
    JumpIfLess { a, b, when, target } =>
        m.jump_if(compares::<false>(m.heap, m.get(a), Less, m.get(b))? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, m.get(b))? == when, target);
    JumpIfEqualTo { a, value, when, target } =>
        m.jump_if(compares::<false>(m.heap, m.get(a), Equal, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Equal, value)? == when, target);
    JumpIfLessThan { a, value, when, target } then AddTo | Return =>
        m.jump_if(compares::<false>(m.heap, m.get(a), Less, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Less, value)? == when, target);
    JumpIfGreaterThan { a, value, when, target } =>
        m.jump_if(compares::<false>(m.heap, m.get(a), Greater, value)? == when, target),
        else m.jump_if(compares::<true>(m.heap, m.get(a), Greater, value)? == when, target);

    Call { frame, count, callee } => m.call(m.get(callee), frame, count, |_| false)?,
        else m.call_other(m.get(callee), frame, count, |_| false)?;
    CallGlobal { frame, count, cell } =>
        m.call(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?,
        else m.call_other(*m.context.globals.get(cell as usize)?, frame, count, |_| false)?;
    TailCall { frame, count, callee, by_user } =>
        m.call(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?,
        else m.call_other(m.get(callee), frame, count, |entry| !(by_user && entry.keeps_caller))?;
    CallKnown { frame, routine } then JumpIfIs | JumpIfLessThan => {
        m.tick()?;
        m.enter(frame, m.context.entries.get(routine as usize)?.address)?
    };
    GoTo { routine } then JumpIfIs => m.go_to(m.context.entries.get(routine as usize)?.address)?;
    Return { from } then AddAndReturn => m.leave(m.get(from))?;

    Primitive { frame, count, number } =>
        call_primitive(m.heap, m.context.primitives.get(number as usize)?, m.registers, frame, count)?;
    Add { to, a, b } => compute!(m, to = add::<false>, m.get(a), m.get(b)),
        else compute!(m, to = add::<true>, m.get(a), m.get(b));
    AddTo { to, a, value } then CallKnown | Loop => compute!(m, to = add::<false>, m.get(a), value),
        else compute!(m, to = add::<true>, m.get(a), value);
    Subtract { to, a, b } => compute!(m, to = subtract::<false>, m.get(a), m.get(b)),
        else compute!(m, to = subtract::<true>, m.get(a), m.get(b));
    Multiply { to, a, b } => compute!(m, to = multiply, m.get(a), m.get(b));
    Divide { to, a, b } => compute!(m, to = divide, m.get(a), m.get(b));
    DivideWhole { to, a, b, how } =>
        compute!(m, to = |heap, a, b| divide_whole(heap, a, b, how), m.get(a), m.get(b));
    Abs { to, a } => compute!(m, to = |heap, a, ()| abs(heap, a), m.get(a), ());
    Cons { to, a, b } then ConsAndReturn => compute!(m, to = Heap::try_pair, m.get(a), m.get(b));
    Car { to, a } then Call | Car | JumpIfEqual => m.set(to, m.heap.car(m.get(a))?);
    Cdr { to, a } then CallKnown | Cdr => m.set(to, m.heap.cdr(m.get(a))?);
    VectorRef { to, a, b } =>
        m.set(to, *m.heap.fields_of(m.get(a), Kind::Vector)?.get(m.get(b).as_small()? as usize)?);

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

    // The rest are for `step`, or for nobody if nothing is watching.
    Entered {} => (!m.context.is_observed).then_some(())?;
    Leaving {} => (!m.context.is_observed).then_some(())?;
    MadeFrame {} => (!m.context.is_observed).then_some(())?;
    SetGlobal {} => None?;
    Yield {} => None?;
    Analyze {} => None?;
    Underflow {} => None?;
}
