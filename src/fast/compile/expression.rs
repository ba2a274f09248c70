//! Instructions for each core form but the call.

use std::rc::Rc;

use super::Mode;
use super::code::{Op, Operand, Register, RegisterSet};
use super::generator::{Environment, Generator, Label, Target};
use crate::language::expand::core::{Block, Expr, Kind, Variable};
use crate::language::heap::Value;
use crate::language::source::deeper;

const UNSPECIFIED: Operand = Operand::Is(Value::UNSPECIFIED);

impl Generator<'_> {
    pub fn expression(&mut self, expr: &Expr, target: Target) {
        let outer = std::mem::replace(&mut self.span, expr.span);
        deeper(|| self.scoped(|this| this.by_kind(expr, target)));
        self.span = outer;
    }

    fn by_kind(&mut self, expr: &Expr, target: Target) {
        if let Some(operand) = self.at_hand(expr) {
            return self.deliver(operand, target);
        }
        match &expr.kind {
            Kind::Unspecified | Kind::DefineLocal(..) => {
                unreachable!("at hand, or a block's business")
            }
            Kind::Quote(_, index) => {
                let index = index.get().expect("the runtime has stored the constant");
                self.produce(target, |this, to| this.emit(Op::Constant { to, index }));
            }
            Kind::Global(cell) => {
                self.let_others_run();
                self.produce(target, |this, to| this.emit(Op::Global { to, cell: cell.0 }));
            }
            Kind::Local(variable) => {
                if variable.unstable.get() {
                    self.let_others_run();
                }
                let (environment, depth, index) = self.address(variable);
                self.produce(target, |this, to| {
                    this.emit(Op::Local { to, environment, depth, index })
                });
            }

            Kind::SetLocal(variable, value) => {
                let from = self.register(value);
                self.let_others_run();
                self.store(variable, from, !self.lambda.block.in_library);
                self.deliver(UNSPECIFIED, target);
            }
            Kind::SetGlobal(cell, value) | Kind::DefineGlobal(cell, value) => {
                let from = self.register(value);
                let define = matches!(expr.kind, Kind::DefineGlobal(..));
                self.let_others_run();
                self.read(from);
                let is_undoable = !define && !self.lambda.block.in_library;
                self.emit(Op::SetGlobal { from, cell: cell.0, define, is_undoable });
                self.resumption(expr);
                self.deliver(UNSPECIFIED, target);
            }

            Kind::Lambda(lambda) => {
                let environment = self.read(self.environment.frame);
                let routine = lambda.number.get().expect("`prepare` gave it a routine");
                self.produce(target, |this, to| {
                    this.emit(Op::MakeClosure { to, environment, routine })
                });
            }
            Kind::If(parts) => self.conditional(parts, target),
            Kind::Or(parts) => self.either(parts, target),
            Kind::Sequence(statements) => self.statements(statements, false, target),
            Kind::Let(values, block) => {
                let first = self.scratch();
                self.push_all(values);
                self.block(block, first, target);
            }
            Kind::Call(operator, operands) => self.call(expr, operator, operands, target),
        }
    }

    /// The value of an expression that takes no instructions.
    pub fn at_hand(&self, expr: &Expr) -> Option<Operand> {
        match &expr.kind {
            Kind::Unspecified => Some(UNSPECIFIED),
            Kind::Quote(datum, _) => Value::of_simple(&datum.datum).map(Operand::Is),
            Kind::Local(variable) => self.at_hand.get(&Rc::as_ptr(variable)).copied(),
            _ => None,
        }
    }

    /// Evaluates into the next free register.
    pub fn push(&mut self, expr: &Expr) -> Register {
        let register = self.scratch();
        self.expression(expr, Target::Into(register));
        self.reserve()
    }

    pub fn push_all(&mut self, exprs: &[Expr]) {
        for expr in exprs {
            self.push(expr);
        }
    }

    pub fn operand(&mut self, expr: &Expr) -> Operand {
        self.at_hand(expr).unwrap_or_else(|| Operand::In(self.push(expr)))
    }

    fn register(&mut self, expr: &Expr) -> Register {
        let operand = self.operand(expr);
        self.in_register(operand)
    }

    /// The innermost frame, how many links up from it the variable is, and where in that frame.
    fn address(&mut self, variable: &Variable) -> (Register, u32, u32) {
        let Environment { frame, level } = self.environment;
        (self.read(frame), (level - variable.level) as u32, variable.index as u32)
    }

    fn store(&mut self, variable: &Variable, from: Register, is_undoable: bool) {
        let (environment, depth, index) = self.address(variable);
        self.read(from);
        self.emit(Op::SetLocal { from, environment, depth, index, is_undoable });
    }

    /// Notes that a variable's value is in a register, unless it must be read from its frame.
    fn remember(&mut self, variable: &Rc<Variable>, register: Register) {
        if !self.every_block_has_a_frame && !variable.unstable.get() {
            self.at_hand.insert(Rc::as_ptr(variable), Operand::In(register));
        }
    }

    /// A block whose parameters' values are in the registers from `first` on.
    pub fn block(&mut self, block: &Rc<Block>, first: Register, target: Target) {
        for (index, parameter) in block.variables[..block.parameters].iter().enumerate() {
            self.remember(parameter, first.wrapping_add(index as Register));
        }

        let outer = self.environment;
        let has_frame =
            block.level > 0 && (self.every_block_has_a_frame || block.needs_frame.get());
        if has_frame {
            self.make_frame(block, first);
        }
        let is_call =
            Rc::ptr_eq(block, &self.lambda.block) && has_frame && self.every_block_has_a_frame;
        if is_call && self.mode >= Mode::Debugged && !block.in_library {
            let window = self.scratch();
            self.emit(Op::Pause { window });
            // No other process may run between the report of a call and the pause in it.
            self.let_others_run();
        }
        self.statements(&block.statements, has_frame, target);
        self.environment = outer;
    }

    fn make_frame(&mut self, block: &Block, first: Register) {
        // A frame's size is held to the same limit as a window's.
        self.scoped(|this| this.reserve_through(block.variables.len()));

        let to = self.reserve();
        let parent = self.read(self.environment.frame);
        let count = block.parameters as u16;
        let size = block.variables.len() as u16;
        self.read_all(RegisterSet::run(first, count));
        self.emit(Op::MakeFrame { to, parent, first, count, size, block: block.number.get() });

        self.environment = Environment { frame: to, level: block.level };
        if self.every_block_has_a_frame {
            self.emit(Op::MadeFrame { frame: to });
        }
    }

    pub fn statements(&mut self, statements: &[Expr], has_frame: bool, target: Target) {
        for (index, statement) in statements.iter().enumerate() {
            match &statement.kind {
                Kind::DefineLocal(variable, _) if !has_frame && variable.lifted.get().is_some() => {
                }
                Kind::DefineLocal(variable, value) => {
                    let register = self.push(value);
                    self.remember(variable, register);
                    if has_frame {
                        self.store(variable, register, false);
                    }
                }
                _ if index + 1 < statements.len() => self.expression(statement, Target::Nowhere),
                _ => self.expression(statement, target),
            }
        }
    }

    fn conditional(&mut self, [test, consequent, alternative]: &[Expr; 3], target: Target) {
        let is_constant =
            |this: &Self, expr: &Expr| matches!(this.at_hand(expr), Some(Operand::Is(_)));
        // A base case goes last, so that the usual path runs straight on.
        let swapped = is_constant(self, consequent)
            || self.at_hand(consequent).is_some() && target == Target::Return;
        let (first, second) =
            if swapped { (alternative, consequent) } else { (consequent, alternative) };

        // In (if (and a b) ...), the #f of a failed `a` needs no code: its test jumps straight on.
        let end = self.label();
        let shortcut = match (self.at_hand(second), target) {
            (Some(Operand::Is(value)), Target::Jump(when, label)) if value.is_true() == when => {
                Some(label)
            }
            (Some(Operand::Is(_)), Target::Jump(..) | Target::Nowhere) => Some(end),
            _ => None,
        };
        let otherwise = shortcut.unwrap_or_else(|| self.label());

        self.expression(test, Target::Jump(swapped, otherwise));
        self.expression(first, target);
        if shortcut.is_none() {
            self.skip_to(end, target, otherwise);
            self.expression(second, target);
        }
        self.place(end);
    }

    /// Ends one branch, and begins the other.
    pub fn skip_to(&mut self, end: Label, target: Target, other: Label) {
        if target != Target::Return {
            self.emit(Op::Jump { target: end });
        }
        self.place(other);
    }

    fn either(&mut self, [first, second]: &[Expr; 2], target: Target) {
        let end = self.label();
        if let Target::Jump(..) | Target::Nowhere = target {
            let if_true = if let Target::Jump(true, label) = target { label } else { end };
            self.expression(first, Target::Jump(true, if_true));
            self.expression(second, target);
        } else {
            let if_true = self.label();
            let mut value = Operand::Is(Value::TRUE);
            if self.is_predicate(first) {
                self.expression(first, Target::Jump(true, if_true));
            } else {
                self.scoped(|this| value = this.operand(first));
                self.deliver(value, Target::Jump(true, if_true));
            }
            self.expression(second, target);
            self.skip_to(end, target, if_true);
            self.deliver(value, target);
        }
        self.place(end);
    }
}
