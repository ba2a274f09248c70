//! The fast way through instructions. At first they are done one at a time, and what they meet
//! is noted in a `profile`. From an address that is reached often, `assemble` then chooses a
//! stretch of them, and `link` makes of it one execution procedure.
//!
//! Both ways use the same actions, those of `instructions`.

mod assemble;
mod instructions;
mod link;
mod profile;
mod running;

use std::cell::Cell;

use super::Machine;
use super::memory::WINDOW;
use crate::compile::code::{Code, Op};
use crate::heap::{Heap, Value};
use assemble::assemble;
use instructions::{Action, Receiver, with_action};
use link::{Procedure, Run};
pub use profile::Profile;
use running::{Context, Exit, Flow, Place, Running, STUCK, Window, give_up};

/// Holds the execution procedures to about ten megabytes.
const MAX_INSTRUCTIONS: usize = 200_000;

/// The execution procedures, by address. Any of them can be forgotten at any time.
pub struct Stretches {
    /// How many visits make an address worth a procedure: by then they have cost about as much
    /// as making one does. The tests also try a few, and never (0).
    pub often: u8,
    procedures: Vec<Option<Procedure>>,
    profiles: Vec<Profile>,
    assembled: Vec<usize>,
    instructions: usize,
}

impl Stretches {
    pub fn new() -> Stretches {
        let (procedures, profiles, assembled) = Default::default();
        Stretches { often: 200, procedures, profiles, assembled, instructions: 0 }
    }

    /// To be called when instructions are patched, or routines stop using those that they had.
    pub fn forget_all(&mut self) {
        std::mem::take(&mut self.assembled).into_iter().for_each(|address| self.forget(address));
        self.instructions = 0;
    }

    fn forget(&mut self, address: usize) {
        (self.procedures[address], self.profiles[address].visits) = (None, 0);
    }

    fn visit(&mut self, code: &Code, address: usize) {
        let visits = &mut self.profiles[address].visits;
        *visits = visits.saturating_add(1);
        if *visits == self.often {
            if self.instructions > MAX_INSTRUCTIONS {
                self.forget_all();
            }
            let (procedure, size) = assemble(code, &self.profiles, address as u32);
            self.procedures[address] = Some(procedure);
            self.assembled.push(address);
            self.instructions += size;
        }
    }
}

/// Why the fast way ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    /// The next instruction has met a case that its action leaves alone.
    Stuck,
    /// It needs more fuel, or more stack.
    Empty,
}

/// The next instruction, and where its window starts.
#[derive(Clone, Copy)]
struct Position {
    address: u32,
    base: u32,
}

impl Position {
    #[inline(always)]
    fn take(&mut self, exit: Exit) {
        *self = Position { address: exit.address, base: self.base.wrapping_add_signed(exit.shift) };
    }

    #[inline(always)]
    fn window(self, stack: &mut [Value]) -> Option<&mut Window> {
        stack.get_mut(self.base as usize..self.base as usize + WINDOW)?.first_chunk_mut()
    }
}

impl Machine {
    pub(super) fn fast(&mut self) -> Halt {
        let (code, heap, stretches) = (&self.code, &mut self.heap, &mut self.stretches);
        stretches.profiles.resize(code.ops.len(), Profile::default());
        stretches.procedures.resize_with(code.ops.len(), || None);
        let context = &Context {
            frames: &code.frames,
            entries: &code.entries,
            globals: Cell::from_mut(&mut self.globals.values[..]).as_slice_of_cells(),
            cells: &self.globals.cells,
            constants: &self.constants,
            primitives: &self.primitives,
            is_observed: self.observer.is_some() || self.all_frames.is_some(),
        };
        let stack = &mut self.stack[..];
        let mut at = Position { address: self.pc as u32, base: self.base as u32 };
        let halt = loop {
            let last = run_stretches(&stretches.procedures, stack, heap, context, &mut at);
            let (address, gave_up) = (at.address & !STUCK, at.address & STUCK != 0);
            let Some(registers) = at.window(stack).filter(|_| gave_up || !heap.meter.is_empty())
            else {
                break Halt::Empty;
            };
            if !gave_up {
                stretches.visit(code, address as usize);
            } else if code.ops[address as usize].only_reports() {
                break Halt::Stuck;
            }
            let running = &mut Running { registers, heap, context };
            at.take(interpret(code, &mut stretches.profiles, address, running));
            if gave_up && at.address != address | STUCK {
                // The stretch was made for too few cases, and the profile now has this one too.
                stretches.forget(last as usize);
            }
            if at.address & STUCK != 0 {
                break Halt::Stuck;
            }
        };
        (self.pc, self.base) = ((at.address & !STUCK) as usize, at.base as usize);
        halt
    }
}

/// Goes from stretch to stretch for as long as it can, and says where the last one began.
#[inline(never)]
fn run_stretches(
    procedures: &[Option<Procedure>],
    stack: &mut [Value],
    heap: &mut Heap,
    context: &Context,
    position: &mut Position,
) -> u32 {
    let (mut at, mut last) = (*position, 0);
    while let Some(Some(procedure)) = procedures.get(at.address as usize)
        && let Some(registers) = at.window(stack)
        && !heap.meter.is_empty()
    {
        last = at.address;
        at.take(procedure.run(registers, heap, context));
    }
    *position = at;
    last
}

/// Carries out instructions up to the next call, return or jump, and notes what they meet.
#[inline(never)]
fn interpret(code: &Code, profiles: &mut [Profile], mut address: u32, m: &mut Running) -> Exit {
    loop {
        let (op, here) = (code.ops[address as usize], Place::at(address));
        let profile = &mut profiles[address as usize];
        if let Op::Call { callee, .. } | Op::TailCall { callee, .. } = op {
            let routine = m.heap.closure(m[callee]).map(|(routine, _)| routine);
            profile.note_callee(routine.filter(|&r| !code.entries[r].variadic).map(|r| r as u32));
        }
        match (with_action(op, here, profile.is_general, &mut *m), op) {
            (Some(Flow::Leave(exit)), _) => return exit,
            (Some(flow), Op::JumpIf { when, target, .. }) => {
                let truth = matches!(flow, Flow::Branch);
                profile.note_outcome(truth);
                address = if truth == when { target } else { address + 1 };
            }
            (Some(_), _) => address += op.length(),
            (None, _) if profile.is_general => return give_up(&here, m.heap),
            (None, _) => profile.is_general = true,
        }
    }
}

/// Runs an action at once.
impl Receiver for &mut Running<'_> {
    type Result = Option<Flow>;

    fn light(self, action: impl Action) -> Option<Flow> {
        action(self)
    }

    fn heavy(self, action: impl Action) -> Option<Flow> {
        action(self)
    }
}
