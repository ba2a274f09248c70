//! Environments (sections 3.2 and 4.1.3): a chain of frames, ending in the global variables.
//!
//! ```text
//! (define (adder n)          global:  adder
//!   (lambda (x) (+ x n)))       ▲
//!                            frame:   n = 1
//! ((adder 1) 2)                 ▲
//!                            frame:   x = 2     ◀── (+ x n) is evaluated here
//! ```

use crate::language::expand::core::{Block, Variable};
use crate::language::heap::Value;
use crate::language::runtime::{Cause, Result, Root, Runtime};

/// The first frame of a chain. Frames are in the heap, since a procedure may keep one alive. The
/// collector moves them, so this is a root that leads to the frame, for as long as its call lasts.
#[derive(Clone, Copy)]
pub struct Environment(Option<Root>);

impl Environment {
    /// No frames at all. The expander has already found the cell of each global variable.
    pub const GLOBAL: Environment = Environment(None);

    pub fn of_procedure(runtime: &mut Runtime, procedure: Value) -> Environment {
        let closure = runtime.heap.closure(procedure);
        Environment(closure.map(|closure| runtime.hold(closure.environment)))
    }

    pub fn first_frame(self, runtime: &Runtime) -> Value {
        self.0.map_or(Value::NO_FRAME, |root| runtime.held(root))
    }

    /// This environment with a new frame in front, for the variables of `block`. Its parameters
    /// get the `values`; its inner definitions are unassigned as yet.
    pub fn extend(
        self,
        runtime: &mut Runtime,
        block: &Block,
        values: &[Value],
    ) -> Result<Environment> {
        let size = block.variables.len();
        let enclosing = self.first_frame(runtime);
        let frame = runtime.heap.new_frame(block.number.get(), enclosing, size, values)?;
        Ok(Environment(Some(runtime.hold(frame))))
    }

    pub fn look_up(self, runtime: &Runtime, variable: &Variable) -> Result<Value> {
        let frame = self.frame_that_binds(runtime, variable);
        let value = runtime.heap.variables(frame)[variable.index];
        value.if_assigned().ok_or_else(|| Cause::Unassigned(variable.name).into())
    }

    pub fn assign(self, runtime: &mut Runtime, variable: &Variable, value: Value) {
        let frame = self.frame_that_binds(runtime, variable);
        runtime.heap.variables_mut(frame)[variable.index] = value;
    }

    /// Looks through the frames from the first outwards. The book compares names; we compare the
    /// variables themselves, which keeps a macro's `x` apart from the program's.
    fn frame_that_binds(self, runtime: &Runtime, variable: &Variable) -> Value {
        let mut frame = self.first_frame(runtime);
        loop {
            let block = runtime.block_of(frame).expect("the expander found the variable in scope");
            if block.binds(variable) {
                return frame;
            }
            frame = runtime.heap.enclosing_frame(frame);
        }
    }
}
