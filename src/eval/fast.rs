//! The inner loop. It either carries an instruction out, or stops before it with nothing changed.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::hint::{black_box, cold_path};

use super::environment::{try_frame, variable};
use super::memory::WINDOW;
use super::{Body, Machine, arithmetic};
use crate::code::{Op, Register};
use crate::heap::{Kind, Tag, Value};

/// As many registers as an instruction can name, so that using one needs no bounds check.
#[inline(always)]
fn window(stack: &mut [Value], base: usize) -> Option<&mut [Value; WINDOW]> {
    stack.get_mut(base..)?.first_chunk_mut()
}

impl Machine {
    #[inline(never)]
    pub(super) fn fast(&mut self) {
        let (ops, entries, globals) =
            (&self.code.ops[..], &self.code.entries[..], &self.globals.values[..]);
        let (heap, stack) = (&mut self.heap, &mut self.stack[..]);
        let (mut pc, mut base) = (self.pc, self.base);
        let last_base = stack.len() - WINDOW;
        let mut registers = window(stack, base).expect("the stack has room for the current window");

        macro_rules! r {
            ($register:expr) => {
                registers[usize::from($register as Register)]
            };
        }
        // The value of an `Option`, or else the end of the loop.
        macro_rules! or_stop {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => {
                        cold_path();
                        break;
                    }
                }
            };
        }
        macro_rules! tick {
            () => {
                or_stop!(heap.meter.tick().then_some(()))
            };
        }
        macro_rules! jump_if {
            ($test:expr, $when:expr, $target:expr) => {
                if ($test) == $when {
                    // Keeps this a branch, which the processor predicts, and not a conditional
                    // move, which it waits for.
                    black_box(());
                    pc = $target as usize;
                }
            };
        }
        macro_rules! enter {
            ($frame:expr, $address:expr) => {{
                registers = or_stop!(window(stack, base + usize::from($frame)));
                registers[0] = Value::from_index(pc);
                base += usize::from($frame);
                pc = $address as usize;
            }};
        }
        macro_rules! leave {
            ($value:expr) => {{
                let value = $value;
                pc = std::mem::replace(&mut registers[0], value).index();
                base -=
                    usize::from(ops[pc - 1].frame().expect("a call returns to just after itself"));
                registers = window(stack, base).expect("the caller's window is on the stack");
            }};
        }
        macro_rules! call_primitive {
            ($number:expr, $frame:expr, $count:expr) => {{
                let primitive = self.primitives[$number];
                let Body::Pure(body) = primitive.body else { break };
                let arguments = &registers[usize::from($frame) + 1..][..usize::from($count)];
                or_stop!(primitive.accepts(arguments.len()).then_some(()));
                r![$frame] = or_stop!(body(heap, arguments).ok());
                if heap.collection_due {
                    heap.meter.fill(0);
                }
            }};
        }
        // Goes on to `$start` with the entry of a compound procedure, its environment in place.
        macro_rules! call {
            ($callee:expr, $frame:expr, $count:expr, |$entry:ident| $start:expr) => {{
                let callee = $callee;
                if let Some((routine, environment)) = heap.closure(callee) {
                    let $entry = entries[routine];
                    or_stop!(($entry.parameters == $count).then_some(()));
                    tick!();
                    // The slow way still needs the callee, if the stack turns out to be full.
                    or_stop!((base + usize::from($frame) <= last_base).then_some(()));
                    r![$frame.wrapping_add($count).wrapping_add(1)] = environment;
                    $start
                } else {
                    call_primitive!(or_stop!(callee.as_primitive()), $frame, $count)
                }
            }};
        }

        loop {
            let op = &ops[pc];
            pc += 1;
            match *op {
                Op::Move { to, from } => r![to] = r![from],
                Op::Load { to, value } => r![to] = value,
                Op::Constant { to, index } => r![to] = self.constants[index as usize],
                Op::Global { to, cell } => r![to] = or_stop!(assigned(globals[cell as usize])),
                Op::Local { to, environment, depth, index } => {
                    r![to] = or_stop!(assigned(*variable(heap, r![environment], depth, index)));
                }
                Op::SetLocal { from, environment, depth, index } => {
                    *variable(heap, r![environment], depth, index) = r![from]
                }
                Op::MakeFrame { to, parent, first, count, size, block } => {
                    let values = &registers[usize::from(first)..][..usize::from(count)];
                    r![to] = or_stop!(try_frame(heap, block, r![parent], values, size.into()));
                }
                Op::MakeClosure { to, environment, routine } => {
                    r![to] = or_stop!(heap.try_cell(
                        Tag::Closure,
                        [Value::from_index(routine as usize), r![environment]]
                    ));
                }

                Op::Jump { target } => pc = target as usize,
                Op::Loop { target } => {
                    tick!();
                    pc = target as usize;
                }
                Op::JumpIfIs { a, value, when, target } => jump_if!(r![a] == value, when, target),
                Op::JumpIfMatches { a, pattern, when, target } => {
                    jump_if!(pattern.matches(r![a]), when, target)
                }
                Op::JumpIfNumber { a, when, target } => {
                    jump_if!(heap.is_number(r![a]), when, target)
                }
                Op::JumpIfSame { a, b, when, target } => {
                    jump_if!(heap.identical(r![a], r![b]), when, target)
                }
                Op::JumpIfEqual { a, b, when, target } => jump_if!(
                    or_stop!(arithmetic::compares(heap, r![a], Equal, r![b])),
                    when,
                    target
                ),
                Op::JumpIfLess { a, b, when, target } => {
                    jump_if!(or_stop!(arithmetic::compares(heap, r![a], Less, r![b])), when, target)
                }
                Op::JumpIfEqualTo { a, value, when, target } => jump_if!(
                    or_stop!(arithmetic::compares(heap, r![a], Equal, value)),
                    when,
                    target
                ),
                Op::JumpIfLessThan { a, value, when, target } => {
                    jump_if!(or_stop!(arithmetic::compares(heap, r![a], Less, value)), when, target)
                }
                Op::JumpIfGreaterThan { a, value, when, target } => jump_if!(
                    or_stop!(arithmetic::compares(heap, r![a], Greater, value)),
                    when,
                    target
                ),

                Op::Call { frame, count, callee } => {
                    call!(r![callee], frame, count, |entry| enter!(frame, entry.address))
                }
                Op::CallGlobal { frame, count, cell } => {
                    call!(globals[cell as usize], frame, count, |entry| enter!(
                        frame,
                        entry.address
                    ))
                }
                Op::CallKnown { frame, routine } => {
                    tick!();
                    enter!(frame, entries[routine as usize].address);
                }
                Op::TailCall { frame, count, callee, by_user } => {
                    call!(r![callee], frame, count, |entry| {
                        if by_user && entry.keeps_caller {
                            enter!(frame, entry.address);
                        } else {
                            let mut register: Register = 0;
                            while register <= count {
                                register = black_box(register + 1);
                                r![register] = r![frame.wrapping_add(register)];
                            }
                            pc = entry.address as usize;
                        }
                    })
                }
                Op::GoTo { routine } => {
                    tick!();
                    pc = entries[routine as usize].address as usize;
                }
                Op::Return { from } => leave!(r![from]),

                Op::Primitive { frame, count, number } => {
                    call_primitive!(number as usize, frame, count)
                }
                Op::Add { to, a, b } => r![to] = or_stop!(arithmetic::add(heap, r![a], r![b])),
                Op::AddTo { to, a, value } => {
                    r![to] = or_stop!(arithmetic::add(heap, r![a], value))
                }
                Op::Subtract { to, a, b } => {
                    r![to] = or_stop!(arithmetic::subtract(heap, r![a], r![b]))
                }
                Op::Multiply { to, a, b } => {
                    r![to] = or_stop!(arithmetic::multiply(heap, r![a], r![b]))
                }
                Op::Divide { to, a, b } => {
                    r![to] = or_stop!(arithmetic::divide(heap, r![a], r![b]))
                }
                Op::DivideWhole { to, a, b, how } => {
                    r![to] = or_stop!(arithmetic::divide_whole(heap, r![a], r![b], how))
                }
                Op::Abs { to, a } => r![to] = or_stop!(arithmetic::abs(heap, r![a])),
                Op::Cons { to, a, b } => {
                    r![to] = or_stop!(heap.try_cell(Tag::Pair, [r![a], r![b]]))
                }
                Op::Car { to, a } => r![to] = or_stop!(heap.car(r![a])),
                Op::Cdr { to, a } => r![to] = or_stop!(heap.cdr(r![a])),
                Op::VectorRef { to, a, b } => {
                    let vector = or_stop!(heap.fields_of(r![a], Kind::Vector));
                    r![to] =
                        *or_stop!(r![b].as_small().and_then(|index| vector.get(index as usize)));
                }

                Op::TwoSelectors { to, a, first, second } => {
                    let between = or_stop!(heap.select(r![a], first));
                    r![to] = or_stop!(heap.select(between, second));
                    pc += 1;
                }
                Op::TwoMoves { to, from, then_to, then_from } => {
                    r![to] = r![from];
                    r![then_to] = r![then_from];
                    pc += 1;
                }
                Op::Distance { to, a, b } => {
                    r![to] = or_stop!(arithmetic::distance(heap, r![a], r![b]));
                    pc += 1;
                }
                Op::CdrAndLoop { to, a, target } => {
                    tick!();
                    r![to] = or_stop!(heap.cdr(r![a]));
                    pc = target as usize;
                }
                Op::ConsAndReturn { a, b } => {
                    leave!(or_stop!(heap.try_cell(Tag::Pair, [r![a], r![b]])))
                }
                Op::AddAndReturn { a, b } => leave!(or_stop!(arithmetic::add(heap, r![a], r![b]))),
                Op::LoadAndReturn { value } => leave!(value),

                Op::Entered | Op::Leaving { .. } if self.observer.is_none() => {}
                Op::MadeFrame { .. } if self.all_frames.is_none() => {}
                Op::Entered | Op::Leaving { .. } | Op::MadeFrame { .. } => break,
                Op::SetGlobal { .. } | Op::Yield { .. } | Op::Analyze { .. } | Op::Underflow => {
                    break;
                }
            }
        }
        (self.pc, self.base) = (pc - 1, base);
    }
}

#[inline(always)]
fn assigned(value: Value) -> Option<Value> {
    (value != Value::UNASSIGNED).then_some(value)
}
