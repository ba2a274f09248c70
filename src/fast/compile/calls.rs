//! Instructions for calls. Operands go left to right; an operator that is a variable is read last.

use std::rc::Rc;

use super::code::{Op, Operand, Register, RegisterSet};
use super::generator::{Generator, START, Target};
use super::{Known, Mode};
use crate::language::expand::core::{Expr, GlobalId, Kind};
use crate::language::heap::Value;

/// Beyond this many operands, finding the best order for a tail call's moves is not worth it.
const FEW: usize = 12;

impl Generator<'_> {
    pub fn call(&mut self, call: &Expr, operator: &Expr, operands: &[Expr], target: Target) {
        if let Kind::Local(variable) = &operator.kind {
            let own = self.code.routines[self.assumptions.routine as usize].variable.as_ref();
            let is_own = own.is_some_and(|own| Rc::ptr_eq(own, variable));
            let lifted = variable.lifted.get().filter(|_| variable.level > self.environment.level);
            let loops = is_own && target == Target::Return && !self.every_block_has_a_frame;
            match lifted {
                _ if loops && self.takes(self.assumptions.routine, operands.len()) => {
                    return self.jump_to(self.assumptions.routine, operands, &[]);
                }
                Some(routine) => return self.call_known(call, routine, operands, target),
                None => {}
            }
        }

        if let Kind::Global(cell) = operator.kind {
            if self.imitated.is_some_and(|loose| loose.contains(&std::ptr::from_ref(call))) {
                return self.call_loosely(call, operator, operands, target);
            }
            if self.call_assuming(call, cell, operands, target) {
                return;
            }
            // Report a misspelled operator before anything that follows from it in the operands.
            if let Known::Unbound = (self.known)(cell) {
                self.expression(operator, Target::Nowhere);
            }
        }

        let is_variable = matches!(operator.kind, Kind::Local(_) | Kind::Global(_));
        let evaluated = (!is_variable).then(|| self.operand(operator));
        let window = self.open_window(operands);
        self.call_unknown(call, operator, evaluated, window, target);
    }

    /// What the optimiser may assume about a global. Top-level forms run once, so it is no
    /// use there.
    pub fn assumable(&self, cell: GlobalId) -> Known {
        let optimises =
            matches!(self.mode, Mode::Optimised | Mode::Counted) && !self.every_block_has_a_frame;
        if optimises && self.lambda.block.level > 0 { (self.known)(cell) } else { Known::Nothing }
    }

    pub fn takes(&self, routine: u32, operands: usize) -> bool {
        let lambda = &self.code.routines[routine as usize].lambda;
        !lambda.variadic && lambda.block.parameters == operands
    }

    /// Unlike `takes`, this is true of `map` with one list, whose rest parameter is then `()`.
    fn requires(&self, routine: u32, operands: usize) -> bool {
        self.code.routines[routine as usize].lambda.required() == operands
    }

    /// Generates the call if knowing the global's value helps, and says whether it did.
    fn call_assuming(
        &mut self,
        call: &Expr,
        cell: GlobalId,
        operands: &[Expr],
        target: Target,
    ) -> bool {
        let mut is_loose = true;
        match self.assumable(cell) {
            Known::Primitive(number, primitive) if primitive.arity.accepts(operands.len()) => {
                if !self.open_code(primitive, number, operands, target) {
                    let window = self.open_window(operands);
                    let count = operands.len() as u16;
                    self.read_all(RegisterSet::run(window + 1, count));
                    self.emit(Op::Primitive { window, count, number: number as u32 });
                    self.deliver(Operand::In(window), target);
                    is_loose = false;
                }
            }
            Known::Procedure(routine) if self.is_inlinable(routine, operands.len()) => {
                self.inline(routine, operands, target)
            }
            Known::Procedure(routine) if self.requires(routine, operands.len()) => {
                is_loose = self.is_jump(routine, target);
                self.call_known(call, routine, operands, target);
            }
            _ => return false,
        }

        self.assumptions.globals.push(cell);
        if is_loose {
            self.assumptions.loose.insert(call);
        }
        true
    }

    /// Starts a callee's window, and evaluates the operands into it.
    fn open_window(&mut self, operands: &[Expr]) -> Register {
        let window = self.reserve();
        self.push_all(operands);
        window
    }

    fn push_value(&mut self, value: Operand) {
        let register = self.reserve();
        self.deliver(value, Target::Into(register));
    }

    /// An ordinary call, whose operands use registers as they did when it was optimised.
    fn call_loosely(&mut self, call: &Expr, operator: &Expr, operands: &[Expr], target: Target) {
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        let window = self.reserve();
        values.into_iter().for_each(|value| self.push_value(value));
        self.call_unknown(call, operator, None, window, target);
    }

    /// Calls whatever the operator turns out to be, with the window that starts at `window`.
    fn call_unknown(
        &mut self,
        call: &Expr,
        operator: &Expr,
        evaluated: Option<Operand>,
        window: Register,
        target: Target,
    ) {
        let count = (self.top - usize::from(window) - 1) as u16;
        let op = match operator.kind {
            Kind::Global(cell) if target != Target::Return => {
                Op::CallGlobal { window, count, cell: cell.0 }
            }
            _ => {
                let callee = evaluated.unwrap_or_else(|| self.operand(operator));
                let callee = self.in_register(callee);
                self.read(callee);
                match target {
                    Target::Return => Op::TailCall {
                        window,
                        count,
                        callee,
                        by_user: !self.lambda.block.in_library,
                    },
                    _ => Op::Call { window, count, callee },
                }
            }
        };
        self.finish_call(call, op, window, count, target);
    }

    fn finish_call(&mut self, call: &Expr, op: Op, window: Register, count: u16, target: Target) {
        self.scratch();
        self.read_all(RegisterSet::run(window + 1, count));
        self.emit(op);
        self.resumption(call);
        self.deliver(Operand::In(window), target);
    }

    fn is_jump(&self, routine: u32, target: Target) -> bool {
        target == Target::Return
            && self.code.entries[routine as usize].replaces_caller(!self.lambda.block.in_library)
    }

    fn call_known(&mut self, call: &Expr, routine: u32, operands: &[Expr], target: Target) {
        let callee = &self.code.routines[routine as usize];
        let empty_rest = callee.lambda.variadic.then_some(Operand::Is(Value::NIL));
        let free = callee.lifted.iter().flatten().map(|free| self.at_hand[&Rc::as_ptr(free)]);
        let mut extras: Vec<Operand> = empty_rest.into_iter().chain(free).collect();
        if callee.outer_frames > 0 {
            extras.push(Operand::In(self.environment.frame));
        }

        if self.is_jump(routine, target) {
            return self.jump_to(routine, operands, &extras);
        }
        let window = self.open_window(operands);
        let count = (operands.len() + extras.len()) as u16;
        extras.into_iter().for_each(|extra| self.push_value(extra));
        self.finish_call(call, Op::CallKnown { window, routine }, window, count, target);
    }

    /// A tail call of a known routine: puts the arguments in place of our own, and jumps.
    fn jump_to(&mut self, routine: u32, operands: &[Expr], extras: &[Operand]) {
        let is_own = routine == self.assumptions.routine;
        let mut values: Vec<Operand> = Vec::new();
        for (index, operand) in operands.iter().enumerate() {
            // The value can go straight to its place, if nothing still needs what is there.
            let place = (index + 1) as Register;
            let is_free = operands.len() <= FEW
                && usize::from(place) < self.top
                && place != self.environment.frame
                && !values.iter().chain(extras).any(|&value| value == Operand::In(place))
                && operands[index + 1..].iter().all(|later| self.leaves_alone(later, place));
            values.push(match self.at_hand(operand) {
                None if is_free => {
                    self.expression(operand, Target::Into(place));
                    Operand::In(place)
                }
                _ => self.operand(operand),
            });
        }

        values.extend(extras);
        let count = values.len() as u16;
        self.move_together(values);
        self.read_all(RegisterSet::run(1, count));
        self.emit(if is_own { Op::Loop { target: START } } else { Op::GoTo { routine } });
    }

    /// Puts `values` in the registers from 1 on, as if all at once.
    fn move_together(&mut self, values: Vec<Operand>) {
        self.reserve_through(values.len());
        let mut moves: Vec<(Register, Operand)> = (1..=Register::MAX)
            .zip(values)
            .filter(|&(to, value)| value != Operand::In(to))
            .collect();

        while !moves.is_empty() {
            let is_needed = |to: Register| moves.iter().any(|&(_, value)| value == Operand::In(to));
            if let Some(free) = moves.iter().take(FEW).position(|&(to, _)| !is_needed(to)) {
                let (to, value) = moves.remove(free);
                self.deliver(value, Target::Into(to));
            } else {
                // The moves may go round in a circle, so one value waits in a spare register.
                let blocked = Operand::In(moves[0].0);
                let spare = Operand::In(self.scratch());
                self.push_value(blocked);
                for (_, value) in moves.iter_mut().filter(|(_, value)| *value == blocked) {
                    *value = spare;
                }
            }
        }
    }
}
