//! Execution procedures (section 5.2.3): each does one or two instructions' actions, and ends by
//! calling the next.

use super::instructions::{Action, Receiver, with_action};
use super::running::{Context, Exit, Flow, Place, Running, Window, give_up};
use crate::compile::code::Op;
use crate::heap::Heap;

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
    pub is_general: bool,
    pub branch: Procedure,
}

/// An action and the ways on from it. Until it is given its action, `A` is `()`.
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
            Some(Flow::Branch) => self.branch.run(registers, heap, context),
            Some(Flow::Leave(exit)) => exit,
            None => give_up(&self.here, heap),
        }
    }
}

/// One instruction in front of `next`.
pub fn link(
    Instruction { op, here, is_general, branch }: Instruction,
    next: impl Run,
) -> Procedure {
    with_action(op, here, is_general, Link { action: (), here, branch, next })
}

/// Two instructions in front of `next`. If both are light, they are one piece of machine code:
/// Rust compiles a `Link` for every such pair.
pub fn link_two(first: Instruction, second: Instruction, next: Procedure) -> Procedure {
    let Instruction { op, here, is_general, branch } = second;
    with_action(op, here, is_general, (first, Link { action: (), here, branch, next }))
}

impl<N> Link<(), N> {
    fn with<A>(self, action: A) -> Link<A, N> {
        Link { action, here: self.here, branch: self.branch, next: self.next }
    }
}

impl<N: Run> Receiver for Link<(), N> {
    type Result = Procedure;

    fn light(self, action: impl Action) -> Procedure {
        self.with(action).boxed()
    }

    fn heavy(self, action: impl Action) -> Procedure {
        Link { action, here: self.here, branch: self.branch, next: self.next.boxed() }.boxed()
    }
}

impl Receiver for (Instruction, Link<(), Procedure>) {
    type Result = Procedure;

    fn light(self, action: impl Action) -> Procedure {
        link(self.0, self.1.with(action))
    }

    fn heavy(self, action: impl Action) -> Procedure {
        link(self.0, self.1.with(action).boxed())
    }
}
