//! Gives every `lambda` a routine, and lifts inner procedures out of blocks that have no frame:
//! such a procedure needs no closure, because its callers pass it the variables that it uses.
//!
//! ```scheme
//! (define (safe? k board)                     (define (check rest k) ... k ...)
//!   (define (check rest) ... k ...)     =>    (define (safe? k board)
//!   (check (cdr board)))                        (check (cdr board) k))
//! ```

use std::collections::BTreeMap;
use std::rc::Rc;

use super::code::Code;
use crate::language::expand::core::{Block, Expr, Kind, Lambda, Variable};
use crate::language::source::deeper;

pub fn add_routines(code: &mut Code, form: &Expr) {
    let mut lifter = Lifter { code, frames: 0, within: None, lifted: BTreeMap::new() };
    lifter.expression(form);
    let Lifter { code, mut lifted, .. } = lifter;

    // A procedure also needs whatever the procedures that it calls need from outside it.
    let mut changed: Vec<u32> = lifted.keys().copied().collect();
    while let Some(callee) = changed.pop() {
        let Lifted { free, callers, .. } = lifted[&callee].clone();
        for caller in callers {
            let Some(needs) = lifted.get_mut(&caller) else { continue };
            if free.values().filter(|variable| needs.add(variable)).count() > 0 {
                changed.push(caller);
            }
        }
    }

    for (routine, needs) in lifted {
        code.routines[routine as usize].lifted = Some(needs.free.into_values().collect());
    }
}

#[derive(Clone, Default)]
struct Lifted {
    level: usize,
    /// The keys are lexical addresses.
    free: BTreeMap<(usize, usize), Rc<Variable>>,
    callers: Vec<u32>,
}

impl Lifted {
    /// Whether this is news.
    fn add(&mut self, variable: &Rc<Variable>) -> bool {
        variable.level < self.level
            && self.free.insert((variable.level, variable.index), variable.clone()).is_none()
    }
}

struct Lifter<'a> {
    code: &'a mut Code,
    /// How many of the enclosing blocks have frames. They are always the outermost ones.
    frames: usize,
    /// The innermost enclosing procedure, if it is lifted.
    within: Option<u32>,
    lifted: BTreeMap<u32, Lifted>,
}

impl Lifter<'_> {
    fn expression(&mut self, expr: &Expr) {
        deeper(|| match &expr.kind {
            Kind::Local(variable) if variable.level > self.frames => {
                let Some(user) = self.within else { return };
                match variable.lifted.get() {
                    Some(callee) => self.lifted.entry(callee).or_default().callers.push(user),
                    None => drop(self.lifted.entry(user).or_default().add(variable)),
                }
            }
            Kind::Lambda(lambda) => self.procedure(lambda, None),
            Kind::Let(values, block) => {
                values.iter().for_each(|value| self.expression(value));
                self.block(block);
            }
            _ => expr.children().for_each(|child| self.expression(child)),
        });
    }

    fn procedure(&mut self, lambda: &Rc<Lambda>, variable: Option<&Rc<Variable>>) {
        let routine = self.code.add_routine(lambda, self.frames);
        lambda.number.set(Some(routine));
        self.code.routines[routine as usize].variable =
            variable.filter(|v| !v.unstable.get()).cloned();

        let outer = std::mem::replace(&mut self.within, variable.and_then(|v| v.lifted.get()));
        deeper(|| self.block(&lambda.block));
        self.within = outer;
    }

    fn block(&mut self, block: &Block) {
        let outer = self.frames;
        if block.needs_frame.get() {
            self.frames = block.level;
        } else {
            for (variable, lambda) in block.statements.iter().filter_map(Expr::inner_procedure) {
                let routine = self.code.add_routine(lambda, self.frames);
                self.code.routines[routine as usize].variable = Some(variable.clone());
                variable.lifted.set(Some(routine));
                self.lifted
                    .insert(routine, Lifted { level: lambda.block.level, ..Lifted::default() });
            }
        }

        for statement in &block.statements {
            match statement.inner_procedure() {
                Some((variable, lambda)) => self.procedure(lambda, Some(variable)),
                None => self.expression(statement),
            }
        }
        self.frames = outer;
    }
}
