//! The parts of a program that values refer to by number: a closure to its `lambda`, and a frame
//! to its block. With the quoted constants, they last as long as the interpreter.

use std::rc::Rc;

use super::{Result, Runtime};
use crate::language::expand::core::{Block, Expr, Kind, Lambda};
use crate::language::heap::{self, Value};
use crate::language::read::Syntax;
use crate::language::source::Span;

/// About what an expression takes outside the heap.
const BYTES_PER_EXPRESSION: usize = 144;

#[derive(Clone, Default)]
pub struct Program {
    pub(super) constants: Vec<Value>,
    lambdas: Vec<Rc<Lambda>>,
    blocks: Vec<Rc<Block>>,
}

impl Program {
    pub fn constants(&self) -> &[Value] {
        &self.constants
    }

    pub fn add_lambda(&mut self, lambda: &Rc<Lambda>) -> u32 {
        self.lambdas.push(lambda.clone());
        self.lambdas.len() as u32 - 1
    }

    fn add_block(&mut self, block: &Rc<Block>) {
        block.number.set(self.blocks.len() as u32);
        self.blocks.push(block.clone());
    }
}

impl Runtime {
    /// Whether the limit may not leave room to admit a form and to compile it.
    pub fn lacks_room_for(&self, form: &Expr) -> bool {
        let size = |expr: &Expr| match &expr.kind {
            Kind::Quote(datum, _) => 16 * datum.parts().count() + BYTES_PER_EXPRESSION,
            _ => 6 * BYTES_PER_EXPRESSION,
        };
        // While half of the memory is free, garbage is hardly in the way.
        self.heap.spare_bytes() < self.heap.limit / 2
            && self.heap.spare_bytes() < form.parts().map(size).sum()
    }

    /// Makes the constants of a top-level form, and numbers its blocks. Code is never collected,
    /// so it counts against the limit on memory.
    pub fn admit(&mut self, form: &Expr) -> Result<()> {
        let mut size = 0;
        for expr in form.parts() {
            match &expr.kind {
                Kind::Quote(datum, place) if Value::of_simple(&datum.datum).is_none() => {
                    let constants = &mut self.program.constants;
                    constants.push(self.heap.new_datum(datum, constants)?);
                    place.set(Some(constants.len() as u32 - 1));
                }
                Kind::Lambda(lambda) => self.program.add_block(&lambda.block),
                Kind::Let(_, block) => self.program.add_block(block),
                _ => {}
            }
            size += BYTES_PER_EXPRESSION;
        }
        Ok(self.heap.count_elsewhere(size)?)
    }

    /// The value of a quotation in a form that has been admitted.
    pub fn constant(&self, datum: &Syntax, place: Option<u32>) -> Value {
        match place {
            Some(index) => self.program.constants[index as usize],
            None => Value::of_simple(&datum.datum).unwrap_or_default(),
        }
    }

    /// `value` as code, all of it placed at `span`; `None` if it is circular or too large.
    pub fn as_code(&mut self, value: Value, span: Span) -> Option<Syntax> {
        self.heap.to_syntax(value, span, &mut self.program.constants)
    }

    pub fn lambda_of(&self, procedure: Value) -> Option<&Rc<Lambda>> {
        self.heap.closure(procedure).map(|closure| &self.program.lambdas[closure.code])
    }

    pub fn block_of(&self, frame: Value) -> Option<&Rc<Block>> {
        self.heap.fields_of(frame, heap::Kind::Frame)?;
        self.program.blocks.get(self.heap.detail(frame))
    }
}
