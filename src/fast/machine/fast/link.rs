//! Execution procedures (section 5.2.3): each does one or two instructions' actions, and ends by
//! calling the next. For `(if (null? rest) #t (f (cdr rest)))` they are linked like this:
//!
//! ```text
//! Link { action: is rest ()?, branch: [ load #t, return ],
//!        next: Link { action: take its cdr, next: [ call f ... ] } }
//! ```
//!
//! Each `[ ... ]` is a `Procedure`, reached through a pointer. The inner `Link` is not: its type is
//! part of the outer one's, so Rust compiles the two as one function.

use std::hint::black_box;

use super::instructions::{Action, Receiver, with_action};
use super::profile::Numbers;
use super::running::{Context, Exit, Flow, Place, Running, Window, give_up};
use crate::fast::compile::code::Op;
use crate::language::heap::Heap;

/// The parts of `Running` are passed one by one, so that they stay in the processor's registers.
pub trait Run: 'static {
    fn run(&self, registers: &mut Window, heap: &mut Heap, context: &Context) -> Exit;

    fn boxed(self) -> Procedure
    where
        Self: Sized,
    {
        Box::new(self)
    }
}

pub type Procedure = Box<dyn Run>;

impl Run for Procedure {
    #[inline(always)]
    fn run(&self, registers: &mut Window, heap: &mut Heap, context: &Context) -> Exit {
        (**self).run(registers, heap, context)
    }

    fn boxed(self) -> Procedure {
        self
    }
}

/// Leaves the stretch, so that the instruction here is done another way.
pub struct GiveUp(pub Place);

impl Run for GiveUp {
    fn run(&self, _: &mut Window, heap: &mut Heap, _: &Context) -> Exit {
        give_up(&self.0, heap)
    }
}

/// Stands where an action never goes.
pub struct Nowhere;

impl Run for Nowhere {
    fn run(&self, _: &mut Window, _: &mut Heap, _: &Context) -> Exit {
        unreachable!("every way on from an instruction is assembled")
    }
}

/// An instruction at one place in a stretch.
pub struct Instruction {
    pub op: Op,
    pub here: Place,
    pub numbers: Numbers,
    pub branch: Procedure,
}

impl Instruction {
    pub fn is_light(&self) -> bool {
        with_action(self.op, self.here, self.numbers, Weighing)
    }
}

struct Weighing;

impl Receiver for Weighing {
    type Result = bool;

    fn light(self, _: impl Action) -> bool {
        true
    }

    fn heavy(self, _: impl Action) -> bool {
        false
    }
}

/// An action and the ways on from it.
struct Link<A, N> {
    action: A,
    here: Place,
    branch: Procedure,
    next: N,
}

impl<A: Action, N: Run> Run for Link<A, N> {
    #[inline(always)]
    fn run(&self, registers: &mut Window, heap: &mut Heap, context: &Context) -> Exit {
        match (self.action)(&mut Running { registers, heap, context }) {
            Some(Flow::Next) => self.next.run(registers, heap, context),
            Some(Flow::Branch) => {
                // Keeps the test a jump, which the processor can guess and go on past. Otherwise
                // Rust computes which way to go, and the next link must wait for that.
                black_box(());
                self.branch.run(registers, heap, context)
            }
            Some(Flow::Leave(exit)) => exit,
            None => give_up(&self.here, heap),
        }
    }
}

/// One instruction in front of `next`.
pub fn link(instruction: Instruction, next: Procedure) -> Procedure {
    let Instruction { op, here, numbers, branch } = instruction;
    with_action(op, here, numbers, AwaitingAction { here, branch, next })
}

/// Two instructions in front of `next`, of which the first is light. If both are, they are one piece
/// of machine code: Rust compiles a `Link` for every such pair.
pub fn link_two(first: Instruction, second: Instruction, next: Procedure) -> Procedure {
    let Instruction { op, here, numbers, branch } = second;
    let second = AwaitingAction { here, branch, next };
    with_action(op, here, numbers, AwaitingSecondAction { first, second })
}

/// A link that lacks only its action.
struct AwaitingAction<N> {
    here: Place,
    branch: Procedure,
    next: N,
}

impl<N> AwaitingAction<N> {
    fn with<A>(self, action: A) -> Link<A, N> {
        Link { action, here: self.here, branch: self.branch, next: self.next }
    }
}

impl Receiver for AwaitingAction<Procedure> {
    type Result = Procedure;

    fn light(self, action: impl Action) -> Procedure {
        self.with(action).boxed()
    }

    fn heavy(self, action: impl Action) -> Procedure {
        self.with(action).boxed()
    }
}

/// The first link of a pair. Its action is light, so Rust need compile no pair for a heavy one.
struct AwaitingFirstAction<N>(AwaitingAction<N>);

impl<N: Run> Receiver for AwaitingFirstAction<N> {
    type Result = Procedure;

    fn light(self, action: impl Action) -> Procedure {
        self.0.with(action).boxed()
    }

    fn heavy(self, _: impl Action) -> Procedure {
        unreachable!("the first of two instructions is light")
    }
}

/// The second link is made first, since the first holds it.
struct AwaitingSecondAction {
    first: Instruction,
    second: AwaitingAction<Procedure>,
}

impl Receiver for AwaitingSecondAction {
    type Result = Procedure;

    fn light(self, action: impl Action) -> Procedure {
        // The pairs are most of the time that a build takes, and change nothing but speed.
        if const { cfg!(debug_assertions) } {
            return self.heavy(action);
        }
        let Instruction { op, here, numbers, branch } = self.first;
        let first = AwaitingAction { here, branch, next: self.second.with(action) };
        with_action(op, here, numbers, AwaitingFirstAction(first))
    }

    fn heavy(self, action: impl Action) -> Procedure {
        link(self.first, self.second.with(action).boxed())
    }
}
