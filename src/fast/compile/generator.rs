//! The state of the generator for one routine: instructions, labels and registers.
//!
//! Registers are given out like a stack. An expression may use any from `top` up, and sets its
//! target last, so the target may be one of those, or a variable that it reads.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{
    Code, Fallback, GLOBAL_ENVIRONMENT, Inlined, Op, Operand, Register, RegisterSet, Site, Test,
};
use super::{Assumptions, Known, Mode, Node, finish};
use crate::language::expand::core::{Expr, GlobalId, Lambda, Variable};
use crate::language::heap::Value;
use crate::language::runtime::{Cause, Result};
use crate::language::source::Span;

pub type Label = u32;

/// Where an expression's value goes: the book's target and linkage (section 5.5.1) in one.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Into(Register),
    Nowhere,
    Return,
    /// Jump if the value's truth is this, and otherwise go on.
    Jump(bool, Label),
}

/// Where the innermost frame is, and the level of its block.
#[derive(Clone, Copy)]
pub struct Environment {
    pub frame: Register,
    pub level: usize,
}

/// The label of the routine's first instruction.
pub const START: Label = 0;

/// Leaves room for a call's window above any register.
const MAX_REGISTERS: usize = 65_000;

pub struct Generator<'a> {
    pub code: &'a mut Code,
    pub known: &'a dyn Fn(GlobalId) -> Known,
    pub assumptions: Assumptions,
    /// When standing in for retracted code, the calls that it made without a window.
    pub imitated: Option<&'a FxHashSet<Node>>,
    pub lambda: Rc<Lambda>,
    pub mode: Mode,
    pub every_block_has_a_frame: bool,
    /// The variables that can be had without looking in a frame.
    pub at_hand: FxHashMap<*const Variable, Operand>,
    pub environment: Environment,
    pub inlined: Option<Rc<Inlined>>,
    pub span: Span,
    /// The first free register.
    pub top: usize,
    most_registers: usize,
    /// Registers that the next instruction needs, besides any that it names in a fallback.
    reads: RegisterSet,
    ops: Vec<Op>,
    sites: Vec<Site>,
    labels: Vec<usize>,
}

impl<'a> Generator<'a> {
    pub fn new(
        code: &'a mut Code,
        routine: u32,
        mode: Mode,
        known: &'a dyn Fn(GlobalId) -> Known,
        imitated: Option<&'a FxHashSet<Node>>,
    ) -> Self {
        let lambda = code.routines[routine as usize].lambda.clone();
        let assumptions = Assumptions {
            routine,
            mode,
            globals: Vec::new(),
            loose: FxHashSet::default(),
            resumptions: FxHashMap::default(),
        };

        Generator {
            code,
            known,
            assumptions,
            imitated,
            span: lambda.span,
            lambda,
            mode,
            every_block_has_a_frame: false,
            at_hand: FxHashMap::default(),
            environment: Environment { frame: GLOBAL_ENVIRONMENT, level: 0 },
            inlined: None,
            top: 1,
            most_registers: 1,
            reads: RegisterSet::default(),
            ops: Vec::new(),
            sites: Vec::new(),
            labels: vec![0],
        }
    }

    /// Generates the whole routine, and returns its address.
    pub fn routine(mut self) -> Result<(u32, Assumptions)> {
        let block = self.lambda.block.clone();
        self.lay_out_window();
        if self.mode != Mode::Optimised && block.level > 0 {
            self.read_all(RegisterSet::run(1, block.parameters as u16));
            self.emit(Op::Entered);
        }
        self.block(&block, 1, Target::Return);
        if self.most_registers > MAX_REGISTERS {
            return Err(Cause::TooLarge.into());
        }

        let address = self.code.sites.len();
        finish::finish(&mut self.ops, &mut self.sites, &self.labels, address);
        for resumption in self.assumptions.resumptions.values_mut() {
            *resumption += address as u32;
        }
        let registers = self.most_registers as Register + 2;
        for (op, site) in self.ops.into_iter().zip(self.sites) {
            self.code.push(op, Site { registers, ..site });
        }
        Ok((address as u32, self.assumptions))
    }

    /// After the return address, a caller passes the arguments, the variables that a lifted
    /// procedure uses, and the environment if there is one.
    fn lay_out_window(&mut self) {
        let routine = &self.code.routines[self.assumptions.routine as usize];
        let lifted = routine.lifted.clone();
        let outer_blocks = self.lambda.block.level.saturating_sub(1);
        let outer_frames = if lifted.is_some() { routine.outer_frames } else { outer_blocks };

        // A closure that the optimiser would have lifted was made in a reference mode.
        let was_not_lifted = routine.outer_frames < outer_blocks;
        let keeps_frames = self.mode >= Mode::Reference;
        self.every_block_has_a_frame = lifted.is_none() && (keeps_frames || was_not_lifted);

        self.reserve_through(self.lambda.block.parameters);
        for variable in lifted.iter().flatten() {
            let register = self.reserve();
            self.at_hand.insert(Rc::as_ptr(variable), Operand::In(register));
        }
        if outer_frames > 0 {
            self.environment = Environment { frame: self.reserve(), level: outer_frames };
        }
    }

    /// The first free register, without taking it.
    pub fn scratch(&mut self) -> Register {
        self.most_registers = self.most_registers.max(self.top + 1);
        self.top.min(MAX_REGISTERS) as Register
    }

    pub fn reserve(&mut self) -> Register {
        let register = self.scratch();
        self.top += 1;
        register
    }

    /// The collector wipes what lies above a routine's registers, so each must be counted.
    pub fn reserve_through(&mut self, last: usize) {
        self.top = self.top.max(last + 1);
        self.most_registers = self.most_registers.max(self.top);
    }

    /// Frees the registers that `generate` took.
    pub fn scoped(&mut self, generate: impl FnOnce(&mut Self)) {
        let top = self.top;
        generate(self);
        self.top = top;
    }

    pub fn address_of_next(&self) -> usize {
        self.code.sites.len() + self.ops.len()
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.ops.len();
    }

    /// Notes that the next instruction needs this register.
    pub fn read(&mut self, register: Register) -> Register {
        self.reads = self.reads.with(register);
        register
    }

    pub fn read_all(&mut self, registers: RegisterSet) {
        self.reads = self.reads.union(registers);
    }

    pub fn emit(&mut self, op: Op) {
        self.emit_with(op, None);
    }

    pub fn emit_with(&mut self, op: Op, fallback: Option<Fallback>) {
        for &operand in fallback.iter().flat_map(|fallback| &fallback.operands) {
            self.keep(operand);
        }
        if self.every_block_has_a_frame {
            // A diagram may want the frame of any call in progress.
            self.read(self.environment.frame);
        }

        self.ops.push(op);
        self.sites.push(Site {
            span: self.span,
            routine: self.assumptions.routine,
            start: self.code.sites.len() as u32,
            has_all_frames: self.every_block_has_a_frame,
            inlined: self.inlined.clone(),
            live: std::mem::take(&mut self.reads),
            registers: 0,
            environment: self.environment.frame,
            fallback: fallback.map(Box::new),
        });
    }

    /// Keeps an operand alive until the next instruction.
    pub fn keep(&mut self, operand: Operand) {
        if let Operand::In(register) = operand {
            self.read(register);
        }
    }

    /// Marks the point after `expr`'s own instruction, which may have changed any global.
    pub fn resumption(&mut self, expr: &Expr) {
        self.assumptions.resumptions.insert(expr, self.ops.len() as u32);
    }

    /// A point at which another process may run. The library's procedures are indivisible.
    pub fn let_others_run(&mut self) {
        if self.mode == Mode::Interleaved && !self.lambda.block.in_library {
            let window = self.scratch();
            self.emit(Op::Yield { window });
        }
    }

    pub fn in_register(&mut self, operand: Operand) -> Register {
        match operand {
            Operand::In(register) => register,
            Operand::Is(value) => {
                let to = self.reserve();
                self.emit(Op::Load { to, value });
                to
            }
        }
    }

    /// Emits an instruction that sets a register, and sends that on to `target`.
    pub fn produce(&mut self, target: Target, make: impl FnOnce(&mut Self, Register)) {
        let to = if let Target::Into(to) = target { to } else { self.scratch() };
        make(self, to);
        self.deliver(Operand::In(to), target);
    }

    pub fn deliver(&mut self, operand: Operand, target: Target) {
        match (operand, target) {
            (_, Target::Nowhere) => {}
            (Operand::In(from), Target::Into(to)) if from == to => {}
            (Operand::In(from), Target::Into(to)) => {
                self.read(from);
                self.emit(Op::Move { to, from });
            }
            (Operand::Is(value), Target::Into(to)) => self.emit(Op::Load { to, value }),

            (Operand::In(a), Target::Jump(when, target)) => {
                self.read(a);
                let test = Test::Is { a, value: Value::FALSE };
                self.emit(Op::JumpIf { test, when: !when, target });
            }
            (Operand::Is(value), Target::Jump(when, target)) if value.is_true() == when => {
                self.emit(Op::Jump { target })
            }
            (Operand::Is(_), Target::Jump(..)) => {}

            (_, Target::Return) => self.scoped(|this| {
                let from = this.in_register(operand);
                if this.mode != Mode::Optimised {
                    this.emit(Op::Leaving { from });
                }
                this.read(from);
                this.emit(Op::Return { from });
            }),
        }
    }
}
