//! What the collector starts from. A value that is held only in Rust is good until the next
//! collection, so whoever needs one for longer has it held here.

use super::{Result, Runtime};
use crate::language::heap::{Forwarding, Value};

/// A claim on a value that survives collections.
#[must_use]
#[derive(Clone, Copy)]
pub struct Root(usize);

impl Runtime {
    pub fn hold(&mut self, value: Value) -> Root {
        self.held.push(value);
        Root(self.held.len() - 1)
    }

    pub fn held(&self, root: Root) -> Value {
        self.held[root.0]
    }

    /// Where the next claim will be.
    pub fn next_root(&self) -> Root {
        Root(self.held.len())
    }

    /// Gives up the claims from this one on, and gives their values.
    pub fn release_from(&mut self, root: Root) -> impl Iterator<Item = Value> {
        self.held.drain(root.0.min(self.held.len())..)
    }

    /// Gives up a claim, and any that were made after it.
    pub fn release(&mut self, root: Root) -> Value {
        let value = self.held[root.0];
        self.held.truncate(root.0);
        value
    }

    /// Frees what neither the runtime nor the evaluator's own roots lead to.
    pub fn collect<'a>(
        &'a mut self,
        evaluators: impl IntoIterator<Item = &'a mut [Value]>,
    ) -> Result<Forwarding> {
        let mut roots: Vec<&mut [Value]> = evaluators.into_iter().collect();
        roots.extend([
            &mut self.globals.values[..],
            &mut self.program.constants[..],
            &mut self.held[..],
            &mut self.trail.roots[..],
            std::slice::from_mut(&mut self.ports.output),
        ]);
        Ok(self.heap.collect(&mut roots)?)
    }
}
