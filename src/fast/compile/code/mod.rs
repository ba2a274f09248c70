//! Compiled programs: instructions, and what is known about each.

mod op;
mod registers;

use std::rc::Rc;

use crate::language::expand::core::{Lambda, Variable};
use crate::language::heap::Value;
use crate::language::source::{Span, Symbol};
pub use op::{Op, Test};
pub use registers::{GLOBAL_ENVIRONMENT, RETURN_ADDRESS, Register, RegisterSet, WINDOW_SIZE};

/// All the code of one interpreter. Instructions are added, and never moved.
#[derive(Clone, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// This says, for each address that a call returns to, where the callee's window began in the
    /// caller's.
    pub windows: Vec<Register>,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub routines: Vec<Routine>,
    /// One for each routine: the part of it that a call needs.
    pub entries: Vec<Entry>,
}

/// The address that the oldest call on the stack returns to.
pub const UNDERFLOW: usize = 1;

/// A `lambda`, and a way of calling it.
#[derive(Clone)]
pub struct Routine {
    pub lambda: Rc<Lambda>,
    /// The inner definition that names it, if that can never name anything else.
    pub variable: Option<Rc<Variable>>,
    /// How many of the blocks around it have frames when the optimiser is on.
    pub outer_frames: usize,
    /// If it has no closure, callers pass these variables after the arguments.
    pub lifted: Option<Vec<Rc<Variable>>>,
    /// The address of its `Compile` instruction.
    pub stub: u32,
    /// Where it starts in each of the compiler's modes.
    pub addresses: [u32; 5],
}

/// How to call a routine.
#[derive(Clone, Copy)]
pub struct Entry {
    pub address: u32,
    pub parameters: u16,
    pub variadic: bool,
    /// Whether a user's tail call of it should stay on the stack, for errors to point at.
    keeps_caller: bool,
}

impl Entry {
    /// Whether a tail call of it takes over its caller's window.
    #[inline(always)]
    pub fn replaces_caller(&self, by_user: bool) -> bool {
        !(by_user && self.keeps_caller)
    }
}

/// What is known about one instruction.
#[derive(Clone, Default)]
pub struct Site {
    pub span: Span,
    pub routine: u32,
    /// The address of the first of these instructions for the routine.
    pub start: u32,
    /// The calls that the optimiser replaced with the code around this instruction.
    pub inlined: Option<Rc<Inlined>>,
    /// The registers whose values are still needed just before this instruction.
    pub live: RegisterSet,
    /// How many registers the routine uses.
    pub registers: Register,
    pub environment: Register,
    /// Every block around it has a frame, as in the environment model.
    pub has_all_frames: bool,
    pub fallback: Option<Box<Fallback>>,
}

/// A call whose callee's body stands in its place.
pub struct Inlined {
    pub lambda: Rc<Lambda>,
    pub call: Span,
    /// Where its arguments are, at the address where its body starts.
    pub arguments: Vec<Operand>,
    pub start: usize,
    pub outer: Option<Rc<Inlined>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    In(Register),
    /// A value that needs no cell.
    Is(Value),
}

/// The call of a primitive that an instruction stands for.
#[derive(Clone)]
pub struct Fallback {
    pub primitive: usize,
    pub operands: Vec<Operand>,
    pub result: Delivery,
}

impl Fallback {
    pub const MOST_OPERANDS: usize = 6;
}

#[derive(Clone, Copy)]
pub enum Delivery {
    Into(Register),
    /// Take the instruction's jump if the result's truth is this.
    JumpWhen(bool),
}

/// R7RS has these call their argument as a tail call, so loops may run through them.
const TAIL_CALLERS: [&str; 2] = ["call-with-current-continuation", "call-with-values"];

impl Code {
    pub fn new() -> Code {
        let mut code = Code { windows: vec![0], ..Code::default() };
        // The call that everything else runs inside.
        code.push(Op::CallKnown { window: 1, routine: 0 }, Site::default());
        code.push(Op::Underflow, Site::default());
        code
    }

    pub fn push(&mut self, op: Op, site: Site) {
        self.ops.push(op);
        self.windows.push(op.window().unwrap_or(0));
        self.sites.push(site);
    }

    pub fn add_routine(&mut self, lambda: &Rc<Lambda>, outer_frames: usize) -> u32 {
        let routine = self.routines.len() as u32;
        let stub = self.sites.len() as u32;
        self.push(
            Op::Compile { routine },
            Site { span: lambda.span, routine, start: stub, ..Site::default() },
        );

        let is_tail_caller = |name: Symbol| TAIL_CALLERS.contains(&&*name.text());
        self.entries.push(Entry {
            address: stub,
            // The compiler refuses a routine with this many, so no call gets far.
            parameters: lambda.block.parameters.try_into().unwrap_or(u16::MAX - 1),
            variadic: lambda.variadic,
            keeps_caller: lambda.block.in_library && !lambda.name.get().is_some_and(is_tail_caller),
        });

        self.routines.push(Routine {
            lambda: lambda.clone(),
            variable: None,
            outer_frames,
            lifted: None,
            stub,
            addresses: [stub; 5],
        });
        routine
    }

    /// How far below a call's window is its caller's, given the address that it returns to.
    #[inline(always)]
    pub fn window_before(&self, return_address: usize) -> usize {
        self.windows[return_address].into()
    }

    /// The `lambda` that the instruction at `address` was compiled from.
    pub fn lambda_at(&self, address: usize) -> &Rc<Lambda> {
        &self.routines[self.sites[address].routine as usize].lambda
    }

    /// Whether a register that has a variable's value at `start` is sure to have it still at
    /// `address`. A tail call may have put the next call's argument there.
    pub fn leaves_alone(&self, register: Register, start: usize, address: usize) -> bool {
        // Of two instructions that are done as one, the first leaves no result.
        let first_result = self.sites[start - 1].fallback.as_ref().map(|it| it.result);
        let is_skipped = matches!(first_result, Some(Delivery::Into(to)) if to == register);
        if is_skipped && self.ops[start - 1].length() == 2 && address > start {
            return false;
        }

        // Every jump goes forward, but for a loop's, and that is a new call.
        let mut may_be_changed = vec![false; address + 1 - start];
        for at in start..address {
            let mut op = self.ops[at];
            if may_be_changed[at - start] || op.output() == Some(register) {
                let next = op.falls_through().then_some(at + 1);
                let ways = next.into_iter().chain(op.target().map(|target| *target as usize));
                ways.filter(|to| (at + 1..=address).contains(to))
                    .for_each(|to| may_be_changed[to - start] = true);
            }
        }
        !may_be_changed[address - start]
    }

    /// The current instructions of a routine, one a line.
    pub fn disassemble(&self, routine: usize) -> String {
        let start = self.entries[routine].address as usize;
        let end =
            (start..self.sites.len()).take_while(|&at| self.sites[at].routine as usize == routine);
        end.map(|at| format!("{at:>6}  {:?}\n", self.ops[at])).collect()
    }
}
