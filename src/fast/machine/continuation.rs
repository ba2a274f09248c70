//! Moving the calls in progress to the heap and back, for `call/cc`.
//!
//! Capturing a continuation empties the stack, and returning into one copies back only a few
//! calls, so neither takes longer for being done deep in a recursion.
//!
//! ```text
//! before:          stack [ () | f | g | h ]
//! captured:        stack [ k ]               k:  [ () | f | g | h ]
//! returned into:   stack [ k' | h ]          k': [ () | f | g ]       the same words, fewer in use
//! ```

use super::Machine;
use super::stack::{BENEATH, OLDEST_WINDOW, clear_dead_registers};
use crate::fast::compile::code::{Op, UNDERFLOW};
use crate::language::heap::{Heap, Kind, Value};
use crate::language::runtime::Result;

const WORDS_AT_A_TIME: usize = 64;

/// The fields of a continuation.
#[derive(Clone, Copy)]
pub(super) struct Continuation {
    /// A vector: a copy of the stack.
    pub saved: Value,
    /// Where in it the result goes. The words below are the ones in use.
    pub window: usize,
    /// The address to go on at.
    pub resume: usize,
    /// The words of all its calls, counting those in continuations beneath it.
    depth: usize,
}

impl Continuation {
    pub fn of(heap: &Heap, value: Value) -> Option<Continuation> {
        let &[saved, window, resume, depth] = heap.fields_of(value, Kind::Continuation)? else {
            return None;
        };
        let [window, resume, depth] = [window, resume, depth].map(Value::index);
        Some(Continuation { saved, window, resume, depth })
    }

    fn make(heap: &mut Heap, saved: Value, window: usize, resume: usize) -> Result<Value> {
        let depth = window - OLDEST_WINDOW + depth_of(heap, heap.fields(saved)[BENEATH]);
        let [window, resume, depth] = [window, resume, depth].map(Value::from_index);
        Ok(heap.object(Kind::Continuation, &[saved, window, resume, depth])?)
    }
}

fn depth_of(heap: &Heap, continuation: Value) -> usize {
    Continuation::of(heap, continuation).map_or(0, |continuation| continuation.depth)
}

impl Machine {
    /// The number of words below the current window, wherever they are.
    pub fn depth(&self, heap: &Heap) -> usize {
        self.base + depth_of(heap, self.stack[BENEATH])
    }

    /// The continuation of the current call instruction. The stack is left empty, above it.
    pub fn capture(&mut self, heap: &mut Heap) -> Result<Value> {
        let (window, resume) = match self.code.ops[self.pc] {
            Op::TailCall { .. } => (self.base, self.stack[self.base].index()),
            _ => (self.callee_window(), self.pc + 1),
        };

        let continuation = if resume == UNDERFLOW && self.stack[BENEATH] != Value::NIL {
            self.stack[BENEATH]
        } else {
            let saved = heap.object(Kind::Vector, &self.stack[..window])?;
            clear_dead_registers(&self.code, heap.fields_mut(saved), window, resume);
            Continuation::make(heap, saved, window, resume)?
        };

        self.restore(continuation);
        self.is_repeatable = false;
        Ok(continuation)
    }

    /// Empties the stack, and puts beneath it the calls that `capture` took off it, or `()`.
    pub fn restore(&mut self, continuation: Value) {
        self.stack[BENEATH] = continuation;
        self.base = 0;
        self.pc = 0;
    }

    /// Abandons the stack, and gives `value` to a continuation.
    pub(super) fn reinstate(
        &mut self,
        heap: &mut Heap,
        continuation: Value,
        value: Value,
    ) -> Result<()> {
        let Continuation { saved, window, resume, .. } =
            Continuation::of(heap, continuation).expect("callers check that it is one");

        // Take the newest few calls. The others stay where they are, as a shorter continuation.
        let words = heap.fields(saved);
        let mut lowest = window;
        let mut its_resume = resume;
        while its_resume != UNDERFLOW && window - lowest < WORDS_AT_A_TIME {
            lowest -= self.code.window_before(its_resume);
            its_resume = words[lowest].index();
        }
        let beneath = match its_resume {
            UNDERFLOW => words[BENEATH],
            _ => Continuation::make(heap, saved, lowest, its_resume)?,
        };

        let top = OLDEST_WINDOW + window - lowest;
        self.stack.make_room(heap, top)?;
        self.stack[OLDEST_WINDOW..top].copy_from_slice(&heap.fields(saved)[lowest..window]);
        self.stack[BENEATH] = beneath;
        self.stack[OLDEST_WINDOW] = Value::from_index(UNDERFLOW);
        self.stack[top] = value;

        self.pc = resume;
        self.base = top - self.code.window_before(resume);
        Ok(())
    }
}
