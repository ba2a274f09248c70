//! Chooses the instructions of a stretch: the tree of those that can follow from one address,
//! both ways at each test, round loops, and into calls and back.
//!
//! Following a call changes nothing that the rest of the machine can see. The callee's window and
//! return address are where they would have been, so a stretch can be left at any instruction.

use super::knowledge::Knowledge;
use super::link::{GiveUp, Instruction, Nowhere, Procedure, Run, link, link_two};
use super::profile::Numbers;
use super::profile::Profile;
use super::running::Place;
use crate::fast::compile::code::{Code, Op, Register, Test, WINDOW_SIZE};
use crate::language::heap::Value;

/// About how many instructions a stretch holds. The two ways from a test share what is left, by
/// how likely they are, and a path that has run out takes the first chance to leave.
const ROOM: i32 = 100;
/// How long it may look for that chance. With `ROOM`, this bounds the use of the native stack.
const OVERRUN: i32 = 12;

/// An instruction on small integers or pairs is 1 of work, and one that has met floats is more.
const WORK_PER_STEP: u16 = 16;
const GENERAL_WORK: u16 = 6;

/// The execution procedure of the stretch from `address`, and how many instructions it holds.
pub fn assemble(code: &Code, profiles: &[Profile], address: u32) -> (Procedure, usize) {
    let path = Path { here: Place::at(address), room: ROOM, ..Path::default() };
    let mut assembler = Assembler { code, profiles, size: 0 };
    (assembler.procedure(path), assembler.size)
}

/// One way through a stretch, as far as it has been followed.
#[derive(Clone, Default)]
struct Path {
    here: Place,
    room: i32,
    /// The calls that it has followed and that have not returned.
    callers: Vec<Place>,
    /// What is still to be done of the call just followed, last thing first.
    unfinished: Vec<(Op, Place)>,
    /// How many of the guesses at this instruction's callee have been ruled out.
    wrong_guesses: usize,
    /// This is the work that has been done since the last call.
    unpaid_work: u16,
    known: Knowledge,
}

struct Assembler<'a> {
    code: &'a Code,
    profiles: &'a [Profile],
    size: usize,
}

impl Assembler<'_> {
    fn procedure(&mut self, mut path: Path) -> Procedure {
        let first = self.take(&mut path);
        if first.op.leaves() {
            return link(first, Nowhere.boxed());
        }
        if !first.is_light() {
            // It cannot share its machine code, but the next two may.
            return link(first, self.procedure(path));
        }
        let second = self.take(&mut path);
        let next = if second.op.leaves() { Nowhere.boxed() } else { self.procedure(path) };
        link_two(first, second, next)
    }

    fn take(&mut self, path: &mut Path) -> Instruction {
        let instruction = self.advance(path);
        path.known.note_effect(instruction.op, instruction.here.shift);
        instruction
    }

    /// Moves along the path, past the next instruction that does anything.
    fn advance(&mut self, path: &mut Path) -> Instruction {
        loop {
            (self.size, path.room) = (self.size + 1, path.room - 1);
            if let Some((op, here)) = path.unfinished.pop() {
                return Instruction { op, here, numbers: Numbers::Small, branch: Nowhere.boxed() };
            }

            let here = path.here;
            let op = self.op_at(path.here.address);
            path.here.address += op.length();
            let numbers = self.profiles[here.address as usize].numbers;
            path.charge(if numbers == Numbers::Small { 1 } else { GENERAL_WORK });
            let plain = |op: Op| Instruction { op, here, numbers, branch: Nowhere.boxed() };

            match op {
                _ if path.room < -OVERRUN && !op.leaves() => {
                    return plain(Op::Jump { target: here.address });
                }
                _ if path.known.repeats(op, here.shift) => {}
                Op::JumpIf { test, when, target }
                    if let Some(truth) = path.known.outcome(test, here.shift) =>
                {
                    if truth == when {
                        path.here.address = target;
                    }
                }
                Op::Jump { target } => path.here.address = target,
                Op::Loop { target } if path.room > 0 => path.jump(target),
                Op::GoTo { routine } if let Some(start) = self.start(path, routine, 0) => {
                    path.jump(start);
                }
                Op::CallKnown { window, routine }
                    if let Some(start) = self.start(path, routine, window) =>
                {
                    path.call(window, start);
                }
                Op::Call { .. } | Op::TailCall { .. } => {
                    return self.guess(path, op, here).unwrap_or_else(|| plain(op));
                }
                Op::JumpIf { test, when, target } => {
                    return Instruction {
                        branch: self.fork(path, here, test, when, target),
                        ..plain(op)
                    };
                }
                Op::Return { from } if path.finish_call() => {
                    return plain(Op::Move { to: 0, from });
                }
                _ => return plain(self.aim_at_caller(path, op)),
            }
        }
    }

    /// Assembles the way from a test that is true. The path goes on where it is false.
    fn fork(
        &mut self,
        path: &mut Path,
        here: Place,
        test: Test,
        when: bool,
        target: u32,
    ) -> Procedure {
        let mut if_true = path.clone();
        let jumping = if when { &mut if_true } else { &mut *path };
        jumping.here.address = target;
        if_true.known.note_outcome(test, here.shift, true);
        path.known.note_outcome(test, here.shift, false);

        let chance = self.profiles[here.address as usize].chance_of_true();
        (if_true.room, path.room) = match path.room {
            room @ 1.. => ((room as f32 * chance) as i32, (room as f32 * (1.0 - chance)) as i32),
            room if chance > 0.5 => (room, -OVERRUN),
            room => (-OVERRUN, room),
        };
        self.procedure(if_true)
    }

    /// Follows a call into a callee that it has had before, behind a test that it has it again.
    fn guess(&mut self, path: &mut Path, op: Op, here: Place) -> Option<Instruction> {
        let (Op::Call { window, count, callee } | Op::TailCall { window, count, callee, .. }) = op
        else {
            return None;
        };

        let profile = &self.profiles[here.address as usize];
        let wrong_guesses = std::mem::take(&mut path.wrong_guesses);
        let mut guesses = profile.callees().skip(wrong_guesses);
        let routine = guesses.next()?;
        let entry = self.code.entries[routine as usize];
        let start = self.start(path, routine, window)?;
        if entry.parameters != count || i32::from(count) > OVERRUN {
            return None;
        }

        let branch = if guesses.next().is_some() || profile.has_other_callees {
            path.room /= 2;
            self.procedure(Path { here, wrong_guesses: wrong_guesses + 1, ..path.clone() })
        } else {
            GiveUp(here).boxed()
        };

        match op {
            Op::TailCall { by_user, .. } if entry.replaces_caller(by_user) => {
                let moves = (1..=count + 1).map(|to| (Op::Move { to, from: window + to }, here));
                path.unfinished.extend(moves.rev());
                path.jump(start);
            }
            _ => path.call(window, start),
        }
        let op = Op::Expect { to: window + count + 1, callee, routine };
        Some(Instruction { op, here, numbers: Numbers::Small, branch })
    }

    /// A result that is returned at once can go straight to where the caller wants it.
    fn aim_at_caller(&self, path: &mut Path, mut op: Op) -> Op {
        if let Some(to) = op.destination()
            && self.op_at(path.here.address) == (Op::Return { from: *to })
            && path.finish_call()
        {
            *to = 0;
        }
        op
    }

    fn op_at(&self, address: u32) -> Op {
        self.code.ops[address as usize]
    }

    /// Where a routine starts, if the path can follow it into a window at `window`.
    fn start(&self, path: &Path, routine: u32, window: Register) -> Option<u32> {
        let address = self.code.entries[routine as usize].address;
        let registers = [path.here.shift, window, self.code.sites[address as usize].registers];
        let fits = registers.into_iter().map(usize::from).sum::<usize>() < WINDOW_SIZE;
        let is_compiled = !matches!(self.op_at(address), Op::Compile { .. });
        (path.room > 0 && fits && is_compiled).then_some(address)
    }
}

impl Path {
    /// A long body costs what several calls do.
    fn charge(&mut self, work: u16) {
        self.unpaid_work += work;
        self.here.calls += self.unpaid_work / WORK_PER_STEP;
        self.unpaid_work %= WORK_PER_STEP;
    }

    fn jump(&mut self, address: u32) {
        self.unpaid_work = 0;
        self.here = Place { address, calls: self.here.calls + 1, ..self.here };
    }

    fn call(&mut self, window: Register, address: u32) {
        let value = Value::from_index(self.here.address as usize);
        self.unfinished.push((Op::Load { to: window, value }, self.here));
        self.callers.push(self.here);
        self.here.shift += window;
        self.jump(address);
    }

    /// Goes back to the caller, and says whether it is known.
    fn finish_call(&mut self) -> bool {
        let Some(caller) = self.callers.pop() else { return false };
        self.here = Place { calls: self.here.calls, ..caller };
        true
    }
}
