//! Chooses the instructions of a stretch: the tree of those that can follow from one address,
//! both ways at each test, round loops, and into calls and back.
//!
//! Following a call changes nothing that the rest of the machine can see. The callee's window and
//! return address are where they would have been, so a stretch can be left at any instruction.

use super::link::{Instruction, Nowhere, Procedure, Run, link, link_two};
use super::memory::WINDOW;
use super::profile::Profile;
use super::running::Place;
use crate::code::{Code, Op, Register};
use crate::heap::Value;

/// About how many instructions a stretch holds. The two ways from a test share what is left, by
/// how likely they are, and a path that has run out takes the first chance to leave.
const ROOM: i32 = 200;
/// How long it may look for that chance. With `ROOM`, this bounds the use of the native stack.
const OVERRUN: i32 = 12;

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
}

struct Assembler<'a> {
    code: &'a Code,
    profiles: &'a [Profile],
    size: usize,
}

impl Assembler<'_> {
    fn procedure(&mut self, mut path: Path) -> Procedure {
        let first = self.advance(&mut path);
        if first.op.leaves() {
            return link(first, Nowhere.boxed());
        }
        let second = self.advance(&mut path);
        let next = if second.op.leaves() { Nowhere.boxed() } else { self.procedure(path) };
        link_two(first, second, next)
    }

    /// Moves along the path, past the next instruction that does anything. If that is a test,
    /// the path goes on where it is false.
    fn advance(&mut self, path: &mut Path) -> Instruction {
        (self.size, path.room) = (self.size + 1, path.room - 1);
        if let Some((op, here)) = path.unfinished.pop() {
            return Instruction { op, here, is_general: false, branch: Nowhere.boxed() };
        }
        let here = path.here;
        let (mut op, profile) = (self.op_at(here.address), self.profiles[here.address as usize]);
        let mut branch: Procedure = Nowhere.boxed();
        let wrong_guesses = std::mem::take(&mut path.wrong_guesses);
        path.here.address += op.length();
        match op {
            _ if path.room < -OVERRUN && wrong_guesses == 0 && !op.leaves() => {
                op = Op::Jump { target: here.address }
            }
            Op::Jump { target } if path.room >= -OVERRUN => {
                path.here.address = target;
                return self.advance(path);
            }
            Op::Loop { target } if path.room > 0 => {
                path.jump(target);
                return self.advance(path);
            }
            Op::GoTo { routine } if let Some(start) = self.start(path, routine, 0) => {
                path.jump(start);
                return self.advance(path);
            }
            Op::CallKnown { frame, routine }
                if let Some(start) = self.start(path, routine, frame) =>
            {
                path.call(frame, start);
                return self.advance(path);
            }
            Op::Call { frame, count, callee } | Op::TailCall { frame, count, callee, .. }
                if let Some(routine) = profile.callees().nth(wrong_guesses)
                    && self.code.entries[routine as usize].parameters == count
                    && let Some(start) = self.start(path, routine, frame) =>
            {
                let is_last = profile.callees().count() == wrong_guesses + 1;
                branch = if is_last && !profile.is_general {
                    here.boxed()
                } else {
                    path.room /= 2;
                    self.procedure(Path { here, wrong_guesses: wrong_guesses + 1, ..path.clone() })
                };
                let keeps_caller = self.code.entries[routine as usize].keeps_caller;
                match op {
                    Op::TailCall { by_user, .. } if !(by_user && keeps_caller) => {
                        let moves = (1..=count + 1).map(|to| Op::Move { to, from: frame + to });
                        path.unfinished.extend(moves.rev().map(|op| (op, here)));
                        path.jump(start);
                    }
                    _ => path.call(frame, start),
                }
                op = Op::Expect { to: frame + count + 1, callee, routine };
            }
            Op::Return { from } if path.finish_call() => op = Op::Move { to: 0, from },
            Op::JumpIf { when, target, .. } => {
                let mut other = path.clone();
                if when { &mut other } else { &mut *path }.here.address = target;
                other.room = profile.share_if_true(path.room.max(0));
                path.room -= other.room;
                // Out of room, only the likelier way goes on.
                if path.room.max(other.room) <= 0 {
                    other.room = path.room;
                    if profile.share_if_true(2) == 0 { &mut other } else { &mut *path }.room =
                        -OVERRUN;
                }
                branch = self.procedure(other);
            }
            _ => {
                // A result that is returned at once can go straight to where the caller wants it.
                if let Some(to) = op.destination()
                    && matches!(self.op_at(path.here.address), Op::Return { from } if from == *to)
                    && path.finish_call()
                {
                    *to = 0;
                }
            }
        }
        Instruction { op, here, is_general: profile.is_general, branch }
    }

    fn op_at(&self, address: u32) -> Op {
        self.code.ops[address as usize]
    }

    /// Where a routine starts, if the path can follow it into a window at `frame`.
    fn start(&self, path: &Path, routine: u32, frame: Register) -> Option<u32> {
        let address = self.code.entries[routine as usize].address;
        let registers = [path.here.shift, frame, self.code.sites[address as usize].registers];
        let fits = registers.into_iter().map(usize::from).sum::<usize>() < WINDOW;
        let is_analysed = !matches!(self.op_at(address), Op::Analyze { .. });
        (path.room > 0 && fits && is_analysed).then_some(address)
    }
}

impl Path {
    fn jump(&mut self, address: u32) {
        self.here = Place { address, calls: self.here.calls + 1, ..self.here };
    }

    fn call(&mut self, frame: Register, address: u32) {
        let value = Value::from_index(self.here.address as usize);
        self.unfinished.push((Op::Load { to: frame, value }, self.here));
        self.callers.push(self.here);
        self.here.shift += frame;
        self.jump(address);
    }

    /// Goes back to the caller, and says whether it is known.
    fn finish_call(&mut self) -> bool {
        let Some(caller) = self.callers.pop() else { return false };
        self.here = Place { calls: self.here.calls, ..caller };
        true
    }
}
