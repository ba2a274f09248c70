//! Decides which blocks need a real frame. The others keep their variables in registers.
//!
//! A block needs one if a procedure made inside it may outlive it, if one of its variables
//! is unstable, or if a block inside it needs one. So the frames that a closure can reach are
//! always just those of the environment model, whatever the mode.
//!
//! ```scheme
//! (define (adder n) (lambda (x) (+ x n)))        ; the lambda outlives the call: a frame for n
//! (define (f n) (define (g x) (+ x n)) (g 1))    ; g is only ever called: no frame
//! ```

use crate::language::expand::core::{Block, Expr, Kind, Variable};
use crate::language::source::deeper;

/// Lifted procedures pass these to one another, which costs as the square of their number.
const MOST_IN_REGISTERS: usize = 64;

pub fn decide(form: &Expr) {
    Survey { open: Vec::new() }.expression(form);
}

/// The blocks around the expression being looked at, outermost first.
struct Survey {
    open: Vec<OpenBlock>,
}

struct OpenBlock {
    /// For each variable, the statement that defines it, counting from 1; 0 for a parameter.
    defined_by: Vec<usize>,
    /// For each variable that names an inner procedure, the number of operands that it takes.
    arity: Vec<Option<usize>>,
    statement: usize,
    in_inner_procedure: bool,
    /// The first statement that may call an inner procedure.
    first_call: usize,
    /// The last definition that an inner procedure before it uses.
    last_forward_use: usize,
    reads_too_early: bool,
    procedure_escapes: bool,
}

impl OpenBlock {
    fn new(block: &Block) -> OpenBlock {
        let mut defined_by = vec![0; block.variables.len()];
        let mut arity = vec![None; block.variables.len()];
        for (index, statement) in block.statements.iter().enumerate().rev() {
            if let Kind::DefineLocal(variable, _) = &statement.kind {
                defined_by[variable.index] = index + 1;
            }
            if let Some((variable, lambda)) = statement.inner_procedure() {
                // No call matches a variadic procedure, so that one always has a closure.
                arity[variable.index] =
                    Some(if lambda.variadic { usize::MAX } else { lambda.required() });
            }
        }

        OpenBlock {
            defined_by,
            arity,
            statement: 0,
            in_inner_procedure: false,
            first_call: usize::MAX,
            last_forward_use: 0,
            reads_too_early: false,
            procedure_escapes: false,
        }
    }
}

impl Survey {
    /// Whether the blocks around `expr` need frames on its account.
    fn expression(&mut self, expr: &Expr) -> bool {
        deeper(|| match &expr.kind {
            Kind::Local(variable) => {
                self.note_use(variable, None);
                false
            }
            Kind::Call(operator, operands) if let Kind::Local(variable) = &operator.kind => {
                self.note_use(variable, Some(operands.len()));
                self.any(operands.iter())
            }
            Kind::Lambda(lambda) => {
                self.block(&lambda.block);
                true
            }
            Kind::Let(values, block) => self.any(values.iter()) | self.block(block),
            _ => self.any(expr.children()),
        })
    }

    fn any<'a>(&mut self, exprs: impl Iterator<Item = &'a Expr>) -> bool {
        exprs.filter(|expr| self.expression(expr)).count() > 0
    }

    fn note_use(&mut self, variable: &Variable, operands: Option<usize>) {
        let block = &mut self.open[variable.level - 1];
        let defined_by = block.defined_by[variable.index];
        let arity = block.arity[variable.index];
        block.procedure_escapes |= arity.is_some() && arity != operands;
        if block.in_inner_procedure && defined_by > block.statement {
            block.last_forward_use = block.last_forward_use.max(defined_by);
        } else if !block.in_inner_procedure {
            block.reads_too_early |= defined_by >= block.statement;
            if arity.is_some() {
                block.first_call = block.first_call.min(block.statement);
            }
        }
    }

    fn block(&mut self, block: &Block) -> bool {
        self.open.push(OpenBlock::new(block));
        let mut needs_frame = false;
        for statement in &block.statements {
            let open = &mut self.open[block.level - 1];
            let procedure = statement.inner_procedure();
            open.statement += 1;
            open.in_inner_procedure = procedure.is_some();
            needs_frame |= match procedure {
                Some((_, lambda)) => deeper(|| self.block(&lambda.block)) | lambda.variadic,
                None => self.expression(statement),
            };
        }

        let open = self.open.remove(block.level - 1);
        if open.reads_too_early || open.last_forward_use >= open.first_call {
            // Only a variable in a frame can be found to have no value yet.
            for variable in &block.variables[block.parameters..] {
                variable.unstable.set(true);
            }
        }
        needs_frame |= open.procedure_escapes
            || block.variables.len() > MOST_IN_REGISTERS
            || block.variables.iter().any(|variable| variable.unstable.get());
        block.needs_frame.set(needs_frame);
        needs_frame
    }
}
