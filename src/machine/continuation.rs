//! The calls in progress: walking them, and moving them to the heap and back for `call/cc`.
//!
//! A continuation is a saved stack, how much of it counts, where to go on, and its depth.
//! Capturing one empties the stack, and returning into one copies back only a few calls, so
//! neither takes longer for being done deep in a recursion.

use super::{Machine, Result};
use crate::compile::code::{Op, UNDERFLOW};
use crate::heap::{Kind, Value};

const WORDS_AT_A_TIME: usize = 64;

/// A call in progress.
pub struct Activation<'a> {
    /// The instruction that it is at.
    pub address: usize,
    pub registers: &'a [Value],
}

impl Machine {
    /// The number of words below the current window, wherever they are.
    pub fn depth(&self) -> usize {
        self.base + self.depth_of(self.stack[0])
    }

    fn depth_of(&self, continuation: Value) -> usize {
        self.heap.fields_of(continuation, Kind::Continuation).map_or(0, |fields| fields[3].index())
    }

    /// The saved words, the window that the result goes to, and the address to return to.
    fn unpack(&self, continuation: Value) -> Option<(&[Value], usize, usize)> {
        let fields = self.heap.fields_of(continuation, Kind::Continuation)?;
        Some((self.heap.fields(fields[0]), fields[1].index(), fields[2].index()))
    }

    /// Innermost first.
    pub fn activations(&self) -> impl Iterator<Item = Activation<'_>> {
        let (mut words, mut base, mut address) = (&self.stack[..], self.base, self.pc);
        std::iter::from_fn(move || {
            if base == 0 {
                let (saved, window, resume) = self.unpack(words[0])?;
                (words, base, address) =
                    (saved, window - self.code.frame_before(resume), resume - 1);
            }
            let activation = Activation { address, registers: &words[base..] };
            let resume = words[base].index();
            (base, address) = (base - self.code.frame_before(resume), resume - 1);
            Some(activation)
        })
    }

    /// The continuation of the current call instruction. The stack is left empty, above it.
    pub fn capture(&mut self) -> Result<Value> {
        let (window, resume) = match self.code.ops[self.pc] {
            Op::TailCall { .. } => (self.base, self.stack[self.base].index()),
            _ => (self.callee_window(), self.pc + 1),
        };
        let continuation = if resume == UNDERFLOW && self.stack[0] != Value::NIL {
            self.stack[0]
        } else {
            let saved = self.heap.object(Kind::Vector, &self.stack[..window])?;
            super::memory::clear_dead_registers(
                &self.code,
                self.heap.fields_mut(saved),
                window,
                resume,
            );
            self.continuation(saved, window, resume)?
        };
        self.restore(continuation);
        self.repeatable = false;
        Ok(continuation)
    }

    fn continuation(&mut self, saved: Value, window: usize, resume: usize) -> Result<Value> {
        let depth = window - 1 + self.depth_of(self.heap.fields(saved)[0]);
        let [window, resume, depth] = [window, resume, depth].map(Value::from_index);
        Ok(self.heap.object(Kind::Continuation, &[saved, window, resume, depth])?)
    }

    /// Abandons the stack, and gives `value` to a continuation.
    pub(super) fn reinstate(&mut self, continuation: Value, value: Value) -> Result<()> {
        let saved = self.heap.fields(continuation)[0];
        let (words, window, resume) =
            self.unpack(continuation).expect("callers check that it is one");
        let (mut lowest, mut its_resume) = (window, resume);
        while its_resume != UNDERFLOW && window - lowest < WORDS_AT_A_TIME {
            lowest -= self.code.frame_before(its_resume);
            its_resume = words[lowest].index();
        }
        let beneath = if its_resume == UNDERFLOW {
            words[0]
        } else {
            self.continuation(saved, lowest, its_resume)?
        };
        let top = 1 + window - lowest;
        self.make_room(top)?;
        self.stack[1..top].copy_from_slice(&self.heap.fields(saved)[lowest..window]);
        (self.stack[0], self.stack[1]) = (beneath, Value::from_index(UNDERFLOW));
        self.stack[top] = value;
        (self.pc, self.base) = (resume, top - self.code.frame_before(resume));
        Ok(())
    }
}
