//! What each instruction does in its common cases. An action that meets any other case gives up,
//! by `?`, before it has changed anything.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::profile::Numbers;
use super::running::Linkage::{Returning, Tail};
use super::running::{Flow, Place, Running};
use crate::fast::compile::code::{Op, Test};
use crate::language::heap::Kind;
use crate::language::runtime::arithmetic::{
    abs, add, compares, distance, divide, divide_whole, multiply, small, subtract,
};
use crate::language::runtime::fractions;

pub trait Action: Fn(&mut Running) -> Option<Flow> + 'static {}
impl<F: Fn(&mut Running) -> Option<Flow> + 'static> Action for F {}

/// Something to do with an instruction's action. Every action has a type of its own, so Rust
/// compiles each method once for each, with the action inside.
pub trait Receiver: Sized {
    type Result;
    /// An action of a few machine instructions, so that getting to it is much of its cost.
    fn light(self, action: impl Action) -> Self::Result;
    fn heavy(self, action: impl Action) -> Self::Result;
}

/// Returns from the function if an entry matches. An entry is
/// `Name(registers) { other fields } => action`, where the action comes to a `Flow`. So
/// `Move(to, from) => m[to] = m[from];` is short for
///
/// ```text
/// if let Op::Move { to, from, .. } = op {
///     let to = to + here.shift;
///     let from = from + here.shift;
///     return receiver.light(move |m| Some(Flow::from(m[to] = m[from])));
/// }
/// ```
macro_rules! table {
    ($receiver:ident.$weight:ident($m:ident, $here:ident), $subject:ident: $kind:ident; $(
        $name:ident($($register:ident),*) $({ $($field:tt)* })? => $action:expr;
    )*) => {
        $(if let $kind::$name { $($register,)* $($($field)*,)? .. } = $subject {
            $(let $register = $register + $here.shift;)*
            return $receiver.$weight(#[inline(always)] move |$m: &mut Running| Some(Flow::from($action)));
        })*
    };
}

/// Gives `receiver` the action of `op`, which may be for these `numbers` only.
#[inline]
pub fn with_action<R: Receiver>(op: Op, here: Place, numbers: Numbers, receiver: R) -> R::Result {
    if let Op::JumpIf { test, .. } = op {
        return with_test(test, here, numbers, receiver);
    }

    if numbers == Numbers::Small {
        table! { receiver.light(m, here), op: Op;
            Add(to, a, b) => m[to] = small(m[a], i32::checked_add, m[b])?;
            AddTo(to, a) { value } => m[to] = small(m[a], i32::checked_add, value)?;
            Subtract(to, a, b) => m[to] = small(m[a], i32::checked_sub, m[b])?;
            Distance(to, a, b) =>
                m[to] = small(m[a], |x, y| x.abs_diff(y).try_into().ok(), m[b])?;
        }
    }

    if numbers == Numbers::Fractions {
        table! { receiver.heavy(m, here), op: Op;
            Add(to, a, b) => m[to] = fractions::add(m.heap, m[a], m[b])?;
            AddTo(to, a) { value } => m[to] = fractions::add(m.heap, m[a], value)?;
            Subtract(to, a, b) => m[to] = fractions::subtract(m.heap, m[a], m[b])?;
            Multiply(to, a, b) => m[to] = fractions::multiply(m.heap, m[a], m[b])?;
            Divide(to, a, b) => m[to] = fractions::divide(m.heap, m[a], m[b])?;
        }
    }

    table! { receiver.light(m, here), op: Op;
        Move(to, from) => m[to] = m[from];
        Load(to) { value } => m[to] = value;
        Local(to, environment) { depth: 0, index } =>
            m[to] = m.local(environment, 0, index)?;
        Cons(to, a, b) => m[to] = m.heap.try_pair(m[a], m[b])?;
        Car(to, a) => m[to] = m.heap.car(m[a])?;
        Cdr(to, a) => m[to] = m.heap.cdr(m[a])?;
        TwoSelectors(to, a) { first, second } =>
            m[to] = m.heap.select(m.heap.select(m[a], first)?, second)?;
        Expect(to, callee) { routine } => match m.heap.closure(m[callee]) {
            Some(closure) if closure.code == routine as usize => {
                m[to] = closure.environment;
                Flow::Next
            }
            _ => Flow::Branch,
        };
        Jump() { target } => m.exit(target, here.shift, here.calls);
        Return(from) => m.leave(here, m[from])?;
    }

    table! { receiver.heavy(m, here), op: Op;
        Constant(to) { index } => m[to] = *m.context.constants.get(index as usize)?;
        Global(to) { cell } => m[to] = m.global(cell)?.if_assigned()?;
        SetGlobal(from) { cell, define: false, is_undoable } => {
            (!(is_undoable && m.context.is_trailing)).then_some(())?;
            m.set_global(cell, m[from])?
        };
        Local(to, environment) { depth, index } =>
            m[to] = m.local(environment, depth, index)?;
        SetLocal(from, environment) { depth, index, is_undoable } => {
            (!(is_undoable && m.context.is_trailing)).then_some(())?;
            *m.heap.try_variable(m[environment], depth, index)? = m[from]
        };
        // Most frames are small, and with the size written out Rust needs no loop to fill one.
        MakeFrame(to, parent, first) { count: 1, size: 1, block } =>
            m[to] = m.frame(block, parent, first, 1, 1)?;
        MakeFrame(to, parent, first) { count: 2, size: 2, block } =>
            m[to] = m.frame(block, parent, first, 2, 2)?;
        MakeFrame(to, parent, first) { count, size, block } =>
            m[to] = m.frame(block, parent, first, count, size)?;
        MakeClosure(to, environment) { routine } =>
            m[to] = m.heap.try_closure(routine, m[environment])?;

        Primitive(window) { count, number } => m.call_primitive(number as usize, window, count)?;
        Add(to, a, b) => m[to] = add(m.heap, m[a], m[b])?;
        AddTo(to, a) { value } => m[to] = add(m.heap, m[a], value)?;
        Subtract(to, a, b) => m[to] = subtract(m.heap, m[a], m[b])?;
        Distance(to, a, b) => m[to] = distance(m.heap, m[a], m[b])?;
        Multiply(to, a, b) => m[to] = multiply(m.heap, m[a], m[b])?;
        Divide(to, a, b) => m[to] = divide(m.heap, m[a], m[b])?;
        DivideWhole(to, a, b) { how } => m[to] = divide_whole(m.heap, m[a], m[b], how)?;
        Abs(to, a) => m[to] = abs(m.heap, m[a])?;
        VectorRef(to, a, b) => {
            let elements = m.heap.fields_of(m[a], Kind::Vector)?;
            m[to] = *elements.get(m[b].as_small()? as usize)?
        };

        Loop() { target } => m.exit(target, here.shift, here.calls + 1);
        GoTo() { routine } => m.exit(m.entry(routine as usize)?.address, here.shift, here.calls + 1);
        CallKnown(window) { routine } => m.enter(here, window, m.entry(routine as usize)?.address);
        Call(window, callee) { count } => m.call(here, m[callee], window, count, Returning)?;
        CallGlobal(window) { count, cell } => m.call(here, m.global(cell)?, window, count, Returning)?;
        TailCall(window, callee) { count, by_user } =>
            m.call(here, m[callee], window, count, Tail { by_user })?;

        Entered() => m.report_entry(here)?;
        Leaving() => m.report_return(here)?;
        MadeFrame() => (!m.context.keeps_frames).then_some(())?;
    }

    receiver.heavy(|_| None)
}

#[inline]
fn with_test<R: Receiver>(test: Test, here: Place, numbers: Numbers, receiver: R) -> R::Result {
    if numbers == Numbers::Small {
        table! { receiver.light(m, here), test: Test;
            Number(a) => m[a].is_plainly_a_number()?;
            Equal(a, b) => m[a].both_scaled(m[b]).map(|(x, y)| x == y)?;
            Less(a, b) => m[a].both_scaled(m[b]).map(|(x, y)| x < y)?;
            EqualTo(a) { value } => m[a].both_scaled(value).map(|(x, y)| x == y)?;
            LessThan(a) { value } => m[a].both_scaled(value).map(|(x, y)| x < y)?;
            GreaterThan(a) { value } => m[a].both_scaled(value).map(|(x, y)| x > y)?;
        }
    }

    if numbers == Numbers::Fractions {
        table! { receiver.heavy(m, here), test: Test;
            Equal(a, b) => fractions::compares(m.heap, m[a], Equal, m[b])?;
            Less(a, b) => fractions::compares(m.heap, m[a], Less, m[b])?;
            EqualTo(a) { value } => fractions::compares(m.heap, m[a], Equal, value)?;
            LessThan(a) { value } => fractions::compares(m.heap, m[a], Less, value)?;
            GreaterThan(a) { value } => fractions::compares(m.heap, m[a], Greater, value)?;
        }
    }

    table! { receiver.light(m, here), test: Test;
        Is(a) { value } => m[a] == value;
        Matches(a) { pattern } => pattern.matches(m[a]);
    }

    table! { receiver.heavy(m, here), test: Test;
        Number(a) => m.heap.is_number(m[a]);
        Same(a, b) => m.heap.identical(m[a], m[b]);
        Equivalent(a, b) => m.heap.eqv(m[a], m[b]);
        Equal(a, b) => compares(m.heap, m[a], Equal, m[b])?;
        Less(a, b) => compares(m.heap, m[a], Less, m[b])?;
        EqualTo(a) { value } => compares(m.heap, m[a], Equal, value)?;
        LessThan(a) { value } => compares(m.heap, m[a], Less, value)?;
        GreaterThan(a) { value } => compares(m.heap, m[a], Greater, value)?;
    }
    unreachable!("every test has an action")
}

/// Whether `op` is arithmetic that has a fraction to work on, or to make.
pub fn meets_fraction(op: Op, m: &Running) -> bool {
    use Test::{EqualTo, GreaterThan, LessThan};
    let is_fraction = |register| m.heap.kind(m[register]) == Some(Kind::Ratio);
    match op {
        Op::Divide { a, b, .. } if m[a].both_scaled(m[b]).is_some() => true,
        Op::Add { a, b, .. }
        | Op::Subtract { a, b, .. }
        | Op::Multiply { a, b, .. }
        | Op::Divide { a, b, .. }
        | Op::JumpIf { test: Test::Equal { a, b } | Test::Less { a, b }, .. } => {
            is_fraction(a) || is_fraction(b)
        }
        Op::AddTo { a, .. }
        | Op::JumpIf {
            test: EqualTo { a, .. } | LessThan { a, .. } | GreaterThan { a, .. }, ..
        } => is_fraction(a),
        _ => false,
    }
}
