//! Small procedures, such as selectors, in place of their calls.
//!
//! Only a procedure that makes no real call is inlined, so nothing can be redefined in the
//! middle of one.

use std::rc::Rc;

use super::code::{Inlined, Operand, Register};
use super::generator::{Generator, Target};
use super::{Known, Mode};
use crate::language::expand::core::{Expr, Kind};

/// The most expressions, counting those of its own inlined calls, in an inlined procedure.
const SMALL: usize = 120;

impl Generator<'_> {
    pub fn is_inlinable(&self, routine: u32, operands: usize) -> bool {
        self.fits(routine, operands, &mut { SMALL })
    }

    fn fits(&self, routine: u32, operands: usize, room: &mut usize) -> bool {
        let block = &self.code.routines[routine as usize].lambda.block;
        self.mode == Mode::Optimised
            && self.takes(routine, operands)
            && !block.needs_frame.get()
            && block.statements.iter().all(|statement| self.is_leaf(statement, room))
    }

    /// Whether `expr` is small, and will run without a real call or an assignment.
    fn is_leaf(&self, expr: &Expr, room: &mut usize) -> bool {
        let Some(less) = room.checked_sub(1) else { return false };
        *room = less;

        let is_simple = match &expr.kind {
            Kind::Lambda(_) | Kind::SetLocal(..) | Kind::SetGlobal(..) | Kind::DefineGlobal(..) => {
                false
            }
            Kind::Let(_, block) => !block.needs_frame.get(),
            Kind::Call(operator, operands) => match operator.kind {
                Kind::Global(cell) => match self.assumable(cell) {
                    Known::Primitive(_, primitive) => primitive.arity.accepts(operands.len()),
                    Known::Procedure(routine) => self.fits(routine, operands.len(), room),
                    _ => false,
                },
                _ => false,
            },
            _ => true,
        };
        is_simple && expr.children().all(|child| self.is_leaf(child, room))
    }

    /// Whether evaluating `expr` is sure neither to read `register` nor to make a real call.
    pub fn leaves_alone(&self, expr: &Expr, register: Register) -> bool {
        fn reads(generator: &Generator, expr: &Expr, register: Register) -> bool {
            generator.at_hand(expr) == Some(Operand::In(register))
                || expr.children().any(|child| reads(generator, child, register))
        }
        self.is_leaf(expr, &mut { SMALL }) && !reads(self, expr, register)
    }

    pub fn inline(&mut self, routine: u32, operands: &[Expr], target: Target) {
        let lambda = self.code.routines[routine as usize].lambda.clone();
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        for (parameter, &value) in lambda.block.variables.iter().zip(&values) {
            self.at_hand.insert(Rc::as_ptr(parameter), value);
            // This body may ignore an argument that a redefinition will want.
            self.keep(value);
        }

        let outer = self.inlined.clone();
        self.inlined = Some(Rc::new(Inlined {
            lambda: lambda.clone(),
            call: self.span,
            arguments: values,
            start: self.address_of_next(),
            outer: outer.clone(),
        }));
        self.statements(&lambda.block.statements, false, target);
        self.inlined = outer;

        for variable in &lambda.block.variables {
            self.at_hand.remove(&Rc::as_ptr(variable));
        }
    }
}
