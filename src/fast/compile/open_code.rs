//! Primitives as instructions (exercise 5.38).
//!
//! Each instruction handles the common cases. Beside it goes a `Fallback`, the real call that it
//! stands for, which the machine makes for any other case.

use super::code::{Delivery, Fallback, Op, Operand, Register, Test};
use super::generator::{Generator, Label, Target};
use super::{Known, Mode};
use crate::language::expand::core::{Expr, Kind};
use crate::language::heap::{Pattern, Value};
use crate::language::runtime::{Operation, Predicate, Primitive, Relation};

/// A call of a primitive that is being turned into instructions.
#[derive(Clone, Copy)]
struct Open {
    operation: Operation,
    primitive: usize,
}

impl Generator<'_> {
    /// Whether `expr` is sure to give `#t` or `#f`, by instructions that jump on it.
    pub fn is_predicate(&self, expr: &Expr) -> bool {
        let Kind::Call(operator, operands) = &expr.kind else { return false };
        let Kind::Global(cell) = operator.kind else { return false };
        let Known::Primitive(_, primitive) = self.assumable(cell) else { return false };
        let is_test = matches!(
            primitive.operation,
            Some(Operation::Not | Operation::Is(_) | Operation::Compare(_))
        );
        is_test && primitive.arity.accepts(operands.len())
    }

    /// Generates a primitive's call if there are instructions for it, and says whether there are.
    pub fn open_code(
        &mut self,
        primitive: &Primitive,
        number: usize,
        operands: &[Expr],
        target: Target,
    ) -> bool {
        use Operation::*;
        let Some(operation) = primitive.operation else { return false };
        let open = Open { operation, primitive: number };
        match (operation, operands) {
            (Not | Is(_), [_]) | (Compare(_), [_, _]) => self.predicate(open, operands, target),
            // Only the primitive counts the pairs that it makes.
            (Cons | List, _) if self.mode == Mode::Counted => return false,
            (List, [_, ..]) if operands.len() <= Fallback::MOST_OPERANDS => {
                self.list(open, operands, target);
            }
            (
                Add | Subtract | Multiply | Divide | DivideWhole(_) | Cons | VectorRef,
                [_, _, ..],
            ) => {
                self.left_to_right(open, operands, target);
            }
            (Select(path), [pair]) => self.select(open, path, pair, target),
            (Abs, [number]) => {
                let value = self.operand(number);
                let a = self.in_register(value);
                self.produce(target, |this, to| {
                    this.read(a);
                    this.stand_for(Op::Abs { to, a }, open, &[value], Delivery::Into(to));
                });
            }
            _ => return false,
        }
        true
    }

    fn stand_for(&mut self, op: Op, open: Open, operands: &[Operand], result: Delivery) {
        let fallback = Fallback { primitive: open.primitive, operands: operands.into(), result };
        self.emit_with(op, Some(fallback));
    }

    fn both_in_registers(&mut self, a: Operand, b: Operand) -> (Register, Register) {
        let a = self.in_register(a);
        let b = self.in_register(b);
        (self.read(a), self.read(b))
    }

    /// `(cadr x)` is `(car (cdr x))`, but if either fails it is `cadr` that says so.
    fn select(&mut self, open: Open, path: &str, pair: &Expr, target: Target) {
        let value = self.operand(pair);
        let mut a = self.in_register(value);
        self.produce(target, |this, result| {
            for (index, letter) in path.bytes().enumerate().rev() {
                let to = if index == 0 { result } else { this.scratch() };
                let op = if letter == b'a' { Op::Car { to, a } } else { Op::Cdr { to, a } };
                this.read(a);
                this.stand_for(op, open, &[value], Delivery::Into(to));
                a = to;
            }
        });
    }

    /// `(list a b)` is `(cons a (cons b '()))`, and each `cons` stands for a `list` of its own.
    fn list(&mut self, open: Open, operands: &[Expr], target: Target) {
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        let mut rest = Operand::Is(Value::NIL);
        self.produce(target, |this, result| {
            for (index, &value) in values.iter().enumerate().rev() {
                let to = if index == 0 { result } else { this.reserve() };
                let (a, b) = this.both_in_registers(value, rest);
                this.stand_for(Op::Cons { to, a, b }, open, &values[index..], Delivery::Into(to));
                rest = Operand::In(to);
            }
        });
    }

    /// `(+ a b c)` is `(+ (+ a b) c)`, once all three are evaluated.
    fn left_to_right(&mut self, open: Open, operands: &[Expr], target: Target) {
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        let &[mut so_far, ref middle @ .., last] = &values[..] else { return };
        for &next in middle {
            let to = self.reserve();
            self.scoped(|this| this.binary(open, so_far, next, to));
            so_far = Operand::In(to);
        }
        self.produce(target, |this, to| this.binary(open, so_far, last, to));
    }

    fn binary(&mut self, open: Open, left: Operand, right: Operand, to: Register) {
        let op = if let Some((a, value)) = as_increment(open.operation, left, right) {
            Op::AddTo { to, a, value }
        } else {
            let (a, b) = self.both_in_registers(left, right);
            match open.operation {
                Operation::Add => Op::Add { to, a, b },
                Operation::Subtract => Op::Subtract { to, a, b },
                Operation::Multiply => Op::Multiply { to, a, b },
                Operation::Divide => Op::Divide { to, a, b },
                Operation::DivideWhole(how) => Op::DivideWhole { to, a, b, how },
                Operation::Cons => Op::Cons { to, a, b },
                Operation::VectorRef => Op::VectorRef { to, a, b },
                _ => unreachable!("`open_code` sends only these here"),
            }
        };
        self.stand_for(op, open, &[left, right], Delivery::Into(to));
    }

    /// A test is a jump. Where its value is wanted, it jumps to code that gives `#t` or `#f`.
    fn predicate(&mut self, open: Open, operands: &[Expr], target: Target) {
        if let Target::Jump(when, label) = target {
            return self.jump_if(open, operands, when, label);
        }
        let if_false = self.label();
        let end = self.label();
        self.scoped(|this| this.jump_if(open, operands, false, if_false));
        self.deliver(Operand::Is(Value::TRUE), target);
        self.skip_to(end, target, if_false);
        self.deliver(Operand::Is(Value::FALSE), target);
        self.place(end);
    }

    /// Jumps if the primitive's result would be `truth`.
    fn jump_if(&mut self, open: Open, operands: &[Expr], truth: bool, target: Label) {
        if open.operation == Operation::Not {
            return self.expression(&operands[0], Target::Jump(!truth, target));
        }
        let values: Vec<Operand> = operands.iter().map(|operand| self.operand(operand)).collect();
        let a = self.in_register(values[0]);

        let (test, when) = match open.operation {
            // `<=` is `not >`, and `>=` is `not <`. A NaN would spoil that, and takes the fallback.
            Operation::Compare(relation @ (Relation::AtMost | Relation::AtLeast)) => {
                (self.comparison(relation, a, values[1]), !truth)
            }
            Operation::Compare(relation) => (self.comparison(relation, a, values[1]), truth),
            Operation::Is(predicate) => (test_of(predicate, a), truth),
            _ => unreachable!("`open_code` sends only tests here"),
        };
        self.read(a);
        self.stand_for(Op::JumpIf { test, when, target }, open, &values, Delivery::JumpWhen(truth));
    }

    /// The test for a relation, or for `<=` and `>=` the test for its opposite.
    fn comparison(&mut self, relation: Relation, a: Register, second: Operand) -> Test {
        use Relation::*;
        match (relation, second) {
            (Same | Equivalent, Operand::Is(value)) => Test::Is { a, value },
            (_, Operand::Is(value)) if value.as_small().is_some() => match relation {
                Less | AtLeast => Test::LessThan { a, value },
                Greater | AtMost => Test::GreaterThan { a, value },
                _ => Test::EqualTo { a, value },
            },
            _ => {
                let (a, b) = self.both_in_registers(Operand::In(a), second);
                match relation {
                    Same => Test::Same { a, b },
                    Equivalent => Test::Equivalent { a, b },
                    Equal => Test::Equal { a, b },
                    Less | AtLeast => Test::Less { a, b },
                    Greater | AtMost => Test::Less { a: b, b: a },
                }
            }
        }
    }
}

fn test_of(predicate: Predicate, a: Register) -> Test {
    match predicate {
        Predicate::Null => Test::Is { a, value: Value::NIL },
        Predicate::Pair => Test::Matches { a, pattern: Pattern::PAIR },
        Predicate::Symbol => Test::Matches { a, pattern: Pattern::SYMBOL },
        Predicate::Number => Test::Number { a },
        Predicate::Zero => Test::EqualTo { a, value: Value::ZERO },
    }
}

/// Gives the register of `x` in `(+ x 1)`, `(+ 1 x)` or `(- x 1)`, and the small integer to add to
/// it.
fn as_increment(operation: Operation, left: Operand, right: Operand) -> Option<(Register, Value)> {
    match (operation, left, right) {
        (Operation::Add, Operand::In(a), Operand::Is(n))
        | (Operation::Add, Operand::Is(n), Operand::In(a)) => n.as_small().map(|_| (a, n)),
        // Adding 0 is not subtracting it, if `x` is -0.0.
        (Operation::Subtract, Operand::In(a), Operand::Is(n)) if n != Value::ZERO => {
            Some((a, Value::small(-i64::from(n.as_small()?))?))
        }
        _ => None,
    }
}
