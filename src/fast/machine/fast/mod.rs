//! The fast way through instructions. At first they are done one at a time, and what they meet
//! is noted in a `profile`. From an address that is reached often, `assemble` then chooses a
//! stretch of them, and `link` makes of it one execution procedure.
//!
//! Both ways use the same actions, those of `instructions`.

mod assemble;
mod instructions;
mod knowledge;
mod link;
mod profile;
mod running;
mod stretches;

use std::cell::RefCell;

use super::Machine;
use crate::fast::compile::code::{Code, Op, WINDOW_SIZE};
use crate::language::heap::{Heap, Value};
use crate::language::runtime::Runtime;
use instructions::{Action, Receiver, meets_fraction, with_action};
use link::{Procedure, Run};
use profile::Numbers;
pub use profile::Profile;
use running::{Address, Context, Exit, Flow, Place, Running, Watching, Window, give_up};
pub use stretches::Stretches;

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
    address: Address,
    base: u32,
}

impl Position {
    #[inline(always)]
    fn take(&mut self, exit: Exit) {
        *self = Position { address: exit.address, base: self.base.wrapping_add_signed(exit.shift) };
    }

    #[inline(always)]
    fn window(self, stack: &mut [Value]) -> Option<&mut Window> {
        stack.get_mut(self.base as usize..self.base as usize + WINDOW_SIZE)?.first_chunk_mut()
    }
}

impl Machine {
    pub(super) fn fast(&mut self, runtime: &mut Runtime) -> Halt {
        let words_beneath = self.depth(&runtime.heap) - self.base;
        let highest_base = self.words_allowed(runtime).saturating_sub(words_beneath);
        let Machine { code, stack, stretches, observer, kept_frames, .. } = self;
        // Beyond this the stack seems full, so the machine comes to a safe point and counts its calls.
        let end = stack.len().min(highest_base.saturating_add(WINDOW_SIZE));
        let stack = &mut stack[..end];
        let is_trailing = runtime.trail.is_recording;
        let watching = observer.take().map(|observer| Watching {
            observer: RefCell::new(observer),
            code,
            stack_start: stack.as_ptr().addr(),
            words_beneath,
        });
        let heap = &mut runtime.heap;
        let (globals, cells) = runtime.globals.as_slices();
        let context = &Context {
            windows: &code.windows,
            entries: &code.entries,
            globals,
            cells,
            constants: runtime.program.constants(),
            primitives: &runtime.primitives,
            watching: watching.as_ref(),
            keeps_frames: kept_frames.is_some(),
            is_trailing,
        };
        stretches.keep_up_with(code);

        let mut at = Position { address: Address::at(self.pc as u32), base: self.base as u32 };
        let halt = loop {
            // Run stretches, until there is none for this address or one gives up.
            let last = run_stretches(&stretches.procedures, stack, heap, context, &mut at);
            let from = at.address;
            let has_fuel = from.is_stuck() || !heap.meter.is_empty();
            let Some(registers) = at.window(stack).filter(|_| has_fuel) else {
                break Halt::Empty;
            };

            // Go on one instruction at a time, and profile them.
            if !from.is_stuck() {
                stretches.visit(code, from.index());
            } else if code.ops[from.index()].only_reports() {
                break Halt::Stuck;
            }
            let running = &mut Running { registers, heap, context };
            at.take(interpret(code, &mut stretches.profiles, from.index() as u32, running));

            // If that got further than the stretch did, the stretch was made for too few cases.
            // The profile now has this one too.
            if from.is_stuck() && at.address != from {
                stretches.forget(last);
            }
            if at.address.is_stuck() {
                break Halt::Stuck;
            }
        };

        *observer = watching.map(|watching| watching.observer.into_inner());
        self.pc = at.address.index();
        self.base = at.base as usize;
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
) -> usize {
    let mut at = *position;
    let mut last = 0;
    while let Some(Some(procedure)) = procedures.get(at.address.unless_stuck())
        && let Some(registers) = at.window(stack)
        && !heap.meter.is_empty()
    {
        last = at.address.unless_stuck();
        at.take(procedure.run(registers, heap, context));
    }
    *position = at;
    last
}

/// Carries out instructions up to the next call, return or jump, and notes what they meet.
#[inline(never)]
fn interpret(code: &Code, profiles: &mut [Profile], mut address: u32, m: &mut Running) -> Exit {
    loop {
        let op = code.ops[address as usize];
        let here = Place::at(address);
        let profile = &mut profiles[address as usize];
        if let Op::Call { callee, .. } | Op::TailCall { callee, .. } = op {
            let routine = m.heap.closure(m[callee]).map(|closure| closure.code);
            profile.note_callee(routine.filter(|&r| !code.entries[r].variadic).map(|r| r as u32));
        }

        match (with_action(op, here, profile.numbers, &mut *m), op) {
            (Some(Flow::Leave(exit)), _) => return exit,
            (Some(flow), Op::JumpIf { when, target, .. }) => {
                let truth = matches!(flow, Flow::Branch);
                profile.note_outcome(truth);
                address = if truth == when { target } else { address + 1 };
            }
            (Some(_), _) => address += op.length(),
            (None, _) => match profile.numbers {
                Numbers::Small => profile.numbers = Numbers::Boxed,
                Numbers::Boxed if meets_fraction(op, m) => profile.numbers = Numbers::Fractions,
                _ => return give_up(&here, m.heap),
            },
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
