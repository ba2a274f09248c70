//! The instruction set of a register machine.
//!
//! Each call has a window of registers on the stack: the return address, the arguments, the
//! environment if the procedure has one, and then temporaries. A caller builds the callee's
//! window inside its own, starting at register `window`, and finds the result there afterwards.
//!
//! ```text
//! (define (f x) (+ x (g 7)))          f's window:   0: return  1: x  2: return  3: 7
//!                                     g's window:                    0: return  1: 7
//!     Load      { to: 3, value: 7 }
//!     CallKnown { window: 2, routine: g }
//!     Add       { to: 2, a: 1, b: 2 }
//!     Return    { from: 2 }
//! ```

use super::Register;
use crate::language::heap::{Pattern, Value};
use crate::language::number::Division;

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Op {
    Move { to: Register, from: Register },
    Load { to: Register, value: Value },
    Constant { to: Register, index: u32 },

    Global { to: Register, cell: u32 },
    /// An assignment is undoable if it is a `set!` of the user's, which `amb` undoes when it goes back.
    SetGlobal { from: Register, cell: u32, define: bool, is_undoable: bool },
    /// Reads variable `index` of the frame `depth` links up from `environment`.
    Local { to: Register, environment: Register, depth: u32, index: u32 },
    SetLocal { from: Register, environment: Register, depth: u32, index: u32, is_undoable: bool },
    /// A frame of `size` variables, of which the first `count` come from registers.
    MakeFrame { to: Register, parent: Register, first: Register, count: u16, size: u16, block: u32 },
    MakeClosure { to: Register, environment: Register, routine: u32 },

    Jump { target: u32 },
    /// A jump that stands for a call, and so counts as a step.
    Loop { target: u32 },
    /// Jumps if the test comes out as `when`.
    JumpIf { test: Test, when: bool, target: u32 },

    Call { window: Register, count: u16, callee: Register },
    CallGlobal { window: Register, count: u16, cell: u32 },
    CallKnown { window: Register, routine: u32 },
    /// A `Return` always follows this, since it may turn out to be an ordinary call. That happens
    /// if it calls a primitive, or if the user calls the library, since an error there needs the
    /// caller's place.
    TailCall { window: Register, count: u16, callee: Register, by_user: bool },
    /// Jumps to another routine, whose arguments are already in place.
    GoTo { routine: u32 },
    Return { from: Register },
    /// Lets the scheduler of `parallel-execute` run another process.
    Yield { window: Register },
    /// Lets the observer pause a call that has just made its frame.
    Pause { window: Register },

    // Primitives as instructions. They handle the common cases; for the rest, the `Site` says
    // which primitive to call.
    Primitive { window: Register, count: u16, number: u32 },
    Add { to: Register, a: Register, b: Register },
    AddTo { to: Register, a: Register, value: Value },
    Subtract { to: Register, a: Register, b: Register },
    Multiply { to: Register, a: Register, b: Register },
    Divide { to: Register, a: Register, b: Register },
    DivideWhole { to: Register, a: Register, b: Register, how: Division },
    Abs { to: Register, a: Register },
    Cons { to: Register, a: Register, b: Register },
    Car { to: Register, a: Register },
    Cdr { to: Register, a: Register },
    VectorRef { to: Register, a: Register, b: Register },

    // Each of these replaces the first of two instructions, does the work of both, and skips the
    // second. When it cannot, only the first is done, by the slow way, and the second follows.
    /// Two of `Car` and `Cdr`; `first` and `second` are true for `Cdr`.
    TwoSelectors { to: Register, a: Register, first: bool, second: bool },
    Distance { to: Register, a: Register, b: Register },

    /// This occurs only in a stretch, for a call whose callee has been guessed. If the callee is a
    /// closure of `routine`, this gets its environment.
    Expect { to: Register, callee: Register, routine: u32 },

    /// Tell the observer, if there is one.
    Entered,
    Leaving { from: Register },
    MadeFrame { frame: Register },
    /// Where a routine starts until it has instructions of its own.
    Compile { routine: u32 },
    /// Where the oldest call on the stack returns to.
    Underflow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Test {
    Is { a: Register, value: Value },
    Matches { a: Register, pattern: Pattern },
    Number { a: Register },
    Same { a: Register, b: Register },
    Equivalent { a: Register, b: Register },
    Equal { a: Register, b: Register },
    Less { a: Register, b: Register },
    EqualTo { a: Register, value: Value },
    LessThan { a: Register, value: Value },
    GreaterThan { a: Register, value: Value },
}

impl Op {
    /// Where the callee's window starts, if this is a call.
    #[inline(always)]
    pub fn window(&self) -> Option<Register> {
        match *self {
            Op::Call { window, .. }
            | Op::CallGlobal { window, .. }
            | Op::CallKnown { window, .. }
            | Op::TailCall { window, .. }
            | Op::Yield { window }
            | Op::Pause { window } => Some(window),
            _ => None,
        }
    }

    pub fn target(&mut self) -> Option<&mut u32> {
        match self {
            Op::Jump { target } | Op::Loop { target } | Op::JumpIf { target, .. } => Some(target),
            _ => None,
        }
    }

    /// How many addresses it stands for.
    pub fn length(&self) -> u32 {
        if let Op::TwoSelectors { .. } | Op::Distance { .. } = self { 2 } else { 1 }
    }

    pub fn only_reports(&self) -> bool {
        matches!(self, Op::Entered | Op::Leaving { .. } | Op::MadeFrame { .. })
    }

    pub fn falls_through(&self) -> bool {
        !matches!(self, Op::Jump { .. } | Op::Loop { .. } | Op::GoTo { .. } | Op::Return { .. })
    }

    /// Whether it ends a stretch that does not follow it.
    pub fn leaves(&self) -> bool {
        let is_stub = matches!(self, Op::Compile { .. } | Op::Underflow);
        !self.falls_through() || self.window().is_some() || is_stub
    }

    /// The register that this sets.
    pub fn output(mut self) -> Option<Register> {
        match self {
            Op::Primitive { window, .. } => Some(window),
            Op::Expect { to, .. } => Some(to),
            _ => self.destination().copied().or(self.window()),
        }
    }

    /// The same, if it could be any register.
    pub fn destination(&mut self) -> Option<&mut Register> {
        match self {
            Op::Move { to, .. }
            | Op::Load { to, .. }
            | Op::Constant { to, .. }
            | Op::Global { to, .. }
            | Op::Local { to, .. }
            | Op::MakeFrame { to, .. }
            | Op::MakeClosure { to, .. }
            | Op::Add { to, .. }
            | Op::AddTo { to, .. }
            | Op::Subtract { to, .. }
            | Op::Multiply { to, .. }
            | Op::Divide { to, .. }
            | Op::DivideWhole { to, .. }
            | Op::Abs { to, .. }
            | Op::Cons { to, .. }
            | Op::Car { to, .. }
            | Op::Cdr { to, .. }
            | Op::VectorRef { to, .. }
            | Op::TwoSelectors { to, .. }
            | Op::Distance { to, .. } => Some(to),
            _ => None,
        }
    }
}
