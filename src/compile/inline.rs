//! Calls that need not be made: primitives as instructions (exercise 5.38), and small
//! procedures, such as selectors, in place of their calls.
//!
//! Only a procedure that makes no real call is inlined, so nothing can be redefined in the
//! middle of one.

use std::rc::Rc;

use super::emit::{Generator, Label, Target};
use super::{Known, Mode};
use crate::compile::code::{Delivery, Fallback, Inlined, Op, Operand, Register, Test};
use crate::expand::core::{Expr, Kind};
use crate::heap::{Pattern, Value};
use crate::number::Division;

/// The most expressions, counting those of its own inlined calls, in an inlined procedure.
const SMALL: usize = 120;

const PREDICATES: [&str; 12] =
    ["not", "null?", "pair?", "symbol?", "number?", "zero?", "eq?", "=", "<", ">", "<=", ">="];

/// A call of a primitive that is being turned into instructions.
#[derive(Clone, Copy)]
struct Open<'a> {
    name: &'a str,
    primitive: usize,
}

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
                    Known::Primitive { least, most, .. } => {
                        (least..=most).contains(&operands.len())
                    }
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
            name: lambda.name.get(),
            call: self.span,
            outer: outer.clone(),
        }));
        self.statements(&lambda.block.statements, false, target);
        self.inlined = outer;
        for variable in &lambda.block.variables {
            self.at_hand.remove(&Rc::as_ptr(variable));
        }
    }

    /// Whether `expr` is sure to give `#t` or `#f`, by instructions that jump on it.
    pub fn is_predicate(&self, expr: &Expr) -> bool {
        let Kind::Call(operator, operands) = &expr.kind else { return false };
        let Kind::Global(cell) = operator.kind else { return false };
        matches!(self.assumable(cell), Known::Primitive { name, least, most, .. }
            if PREDICATES.contains(&name) && (least..=most).contains(&operands.len()))
    }

    /// Generates a primitive's call if there are instructions for it, and says whether there are.
    pub fn open_code(
        &mut self,
        name: &str,
        primitive: usize,
        operands: &[Expr],
        target: Target,
    ) -> bool {
        let open = Open { name, primitive };
        let path = name
            .strip_prefix('c')
            .and_then(|rest| rest.strip_suffix('r'))
            .filter(|path| path.bytes().all(|step| b"ad".contains(&step)));
        match (name, operands) {
            ("not" | "null?" | "pair?" | "symbol?" | "number?" | "zero?", [_])
            | ("eq?" | "=" | "<" | ">" | "<=" | ">=", [_, _]) => {
                self.predicate(open, operands, target);
            }
            ("cons", _) if self.mode == Mode::Counted => return false,
            (
                "+" | "-" | "*" | "/" | "quotient" | "remainder" | "modulo" | "cons" | "vector-ref",
                [_, _, ..],
            ) => {
                let values: Vec<Operand> =
                    operands.iter().map(|operand| self.operand(operand)).collect();
                let mut so_far = values[0];
                for &next in &values[1..values.len() - 1] {
                    let to = self.reserve();
                    self.scoped(|this| this.binary(open, so_far, next, to));
                    so_far = Operand::In(to);
                }
                self.produce(target, |this, to| {
                    this.binary(open, so_far, values[values.len() - 1], to)
                });
            }
            (_, [operand]) if path.is_some() || name == "abs" => {
                let value = self.operand(operand);
                let mut a = self.in_register(value);
                let steps = path.unwrap_or("|");
                self.produce(target, |this, result| {
                    for (index, step) in steps.bytes().enumerate().rev() {
                        let to = if index == 0 { result } else { this.scratch() };
                        let op = match step {
                            b'a' => Op::Car { to, a },
                            b'd' => Op::Cdr { to, a },
                            _ => Op::Abs { to, a },
                        };
                        this.read(a);
                        this.stand_for(op, open, &[value], Delivery::Into(to));
                        a = to;
                    }
                });
            }
            _ => return false,
        }
        true
    }

    fn stand_for(&mut self, op: Op, open: Open, operands: &[Operand], result: Delivery) {
        self.emit_with(
            op,
            Some(Fallback { primitive: open.primitive, operands: operands.into(), result }),
        );
    }

    fn both_in_registers(&mut self, a: Operand, b: Operand) -> (Register, Register) {
        let (a, b) = (self.in_register(a), self.in_register(b));
        (self.read(a), self.read(b))
    }

    fn binary(&mut self, open: Open, left: Operand, right: Operand, to: Register) {
        let small = |value: Value, sign: i64| {
            value.as_small().and_then(|n| Value::small(sign * i64::from(n)))
        };
        let op = match (open.name, left, right) {
            ("+", Operand::In(a), Operand::Is(n)) | ("+", Operand::Is(n), Operand::In(a))
                if let Some(value) = small(n, 1) =>
            {
                Op::AddTo { to, a, value }
            }
            ("-", Operand::In(a), Operand::Is(n))
                if let Some(value) = small(n, -1)
                    && n != Value::ZERO =>
            {
                Op::AddTo { to, a, value }
            }
            _ => {
                let (a, b) = self.both_in_registers(left, right);
                match open.name {
                    "+" => Op::Add { to, a, b },
                    "-" => Op::Subtract { to, a, b },
                    "*" => Op::Multiply { to, a, b },
                    "/" => Op::Divide { to, a, b },
                    "quotient" => Op::DivideWhole { to, a, b, how: Division::Quotient },
                    "remainder" => Op::DivideWhole { to, a, b, how: Division::Remainder },
                    "modulo" => Op::DivideWhole { to, a, b, how: Division::Modulo },
                    "cons" => Op::Cons { to, a, b },
                    _ => Op::VectorRef { to, a, b },
                }
            }
        };
        self.stand_for(op, open, &[left, right], Delivery::Into(to));
    }

    fn predicate(&mut self, open: Open, operands: &[Expr], target: Target) {
        if let Target::Jump(when, label) = target {
            return self.test(open, operands, when, label);
        }
        let (if_false, end) = (self.label(), self.label());
        self.scoped(|this| this.test(open, operands, false, if_false));
        self.deliver(Operand::Is(Value::TRUE), target);
        self.skip_to(end, target, if_false);
        self.deliver(Operand::Is(Value::FALSE), target);
        self.place(end);
    }

    fn test(&mut self, open: Open, operands: &[Expr], truth: bool, target: Label) {
        if open.name == "not" {
            return self.expression(&operands[0], Target::Jump(!truth, target));
        }
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        // `<=` is `not >`, and `>=` is `not <`. A NaN would spoil that, and takes the fallback.
        let when = truth != matches!(open.name, "<=" | ">=");
        let a = self.in_register(values[0]);
        let is_small = |value: Value| value.as_small().is_some();
        let test = match (open.name, values.get(1).copied()) {
            ("null?", _) => Test::Is { a, value: Value::NIL },
            ("pair?", _) => Test::Matches { a, pattern: Pattern::PAIR },
            ("symbol?", _) => Test::Matches { a, pattern: Pattern::SYMBOL },
            ("number?", _) => Test::Number { a },
            (_, None) => Test::EqualTo { a, value: Value::ZERO },
            ("eq?", Some(Operand::Is(value))) => Test::Is { a, value },
            ("=", Some(Operand::Is(value))) if is_small(value) => Test::EqualTo { a, value },
            ("<" | ">=", Some(Operand::Is(value))) if is_small(value) => {
                Test::LessThan { a, value }
            }
            (">" | "<=", Some(Operand::Is(value))) if is_small(value) => {
                Test::GreaterThan { a, value }
            }
            (name, Some(second)) => match (name, self.both_in_registers(Operand::In(a), second)) {
                ("eq?", (a, b)) => Test::Same { a, b },
                ("=", (a, b)) => Test::Equal { a, b },
                ("<" | ">=", (a, b)) | (_, (b, a)) => Test::Less { a, b },
            },
        };
        self.read(a);
        self.stand_for(Op::JumpIf { test, when, target }, open, &values, Delivery::JumpWhen(truth));
    }
}
