//! What a path through a stretch has found out about its registers, so that it need not ask twice.
//!
//! Each clause of a `cond` may ask `(pair? exp)` and take `(car exp)`, a callee may test what its
//! caller has just tested, and a caller the `#f` that its callee has just given.

use crate::fast::compile::code::{Op, Register, Test};
use crate::language::heap::Value;

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Holds(Value),
    Tested {
        question: Test,
        truth: bool,
    },
    /// The register has this part of the pair in another. Each step is true for a `cdr`.
    Part {
        steps: [Option<bool>; 2],
        of: Register,
    },
}

/// Its registers are numbered from the start of the stretch's first window. An instruction's are
/// `shift` further on.
#[derive(Clone, Default)]
pub struct Knowledge(Vec<(Register, Fact)>);

impl Knowledge {
    /// How a test must come out, if that is known.
    pub fn outcome(&self, test: Test, shift: Register) -> Option<bool> {
        let (register, asked) = question(test, shift)?;
        self.about(register).find_map(|fact| match (fact, asked) {
            (Fact::Tested { question, truth }, _) if question == asked => Some(truth),
            (Fact::Holds(held), Test::Is { value, .. }) => Some(held == value),
            _ => None,
        })
    }

    /// Whether `op` would only put in a register what is there already.
    pub fn repeats(&self, op: Op, shift: Register) -> bool {
        result(op, shift).is_some_and(|fact| self.0.contains(&fact))
    }

    pub fn note_outcome(&mut self, test: Test, shift: Register, truth: bool) {
        if let Some((register, question)) = question(test, shift) {
            self.0.push((register, Fact::Tested { question, truth }));
        }
    }

    pub fn note_effect(&mut self, op: Op, shift: Register) {
        if let Op::Primitive { .. } = op {
            // It may be `set-car!`.
            self.0.retain(|(_, fact)| !matches!(fact, Fact::Part { .. }));
        }
        let Some(written) = op.output().map(|to| to + shift) else { return };
        let learnt: Vec<(Register, Fact)> = match op {
            Op::Move { from, .. } => self.about(from + shift).map(|fact| (written, fact)).collect(),
            _ => result(op, shift).into_iter().collect(),
        };

        self.0.retain(|&(register, _)| register != written);
        self.0.extend(learnt);
        self.0.retain(|(_, fact)| !matches!(fact, Fact::Part { of, .. } if *of == written));
    }

    fn about(&self, register: Register) -> impl Iterator<Item = Fact> {
        self.0.iter().filter(move |(about, _)| *about == register).map(|&(_, fact)| fact)
    }
}

/// What is known of the register that `op` sets.
fn result(op: Op, shift: Register) -> Option<(Register, Fact)> {
    let (to, a, steps) = match op {
        Op::Load { to, value } => return Some((to + shift, Fact::Holds(value))),
        Op::Car { to, a } => (to, a, [Some(false), None]),
        Op::Cdr { to, a } => (to, a, [Some(true), None]),
        Op::TwoSelectors { to, a, first, second } => (to, a, [Some(first), Some(second)]),
        _ => return None,
    };
    Some((to + shift, Fact::Part { steps, of: a + shift }))
}

/// If a test is of one register, gives that register, and the same test of register 0.
fn question(mut test: Test, shift: Register) -> Option<(Register, Test)> {
    let (Test::Is { a, .. }
    | Test::Matches { a, .. }
    | Test::Number { a }
    | Test::EqualTo { a, .. }
    | Test::LessThan { a, .. }
    | Test::GreaterThan { a, .. }) = &mut test
    else {
        return None;
    };
    Some((std::mem::take(a) + shift, test))
}
