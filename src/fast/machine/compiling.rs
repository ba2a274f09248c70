//! The machine's dealings with the compiler: it asks for instructions when it first needs them,
//! and gives them up when what they assume no longer holds.

use super::Machine;
use super::fast::Profile;
use crate::fast::compile::code::{Op, Site};
use crate::fast::compile::{self, Known, Mode};
use crate::language::expand::core::{Expr, GlobalId, Kind, Lambda};
use crate::language::heap::Value;
use crate::language::runtime::{Body, Result, Runtime};

const BYTES_PER_INSTRUCTION: usize = size_of::<Op>() + size_of::<Site>() + size_of::<Profile>();

impl Machine {
    /// Makes a procedure of no arguments out of a top-level form.
    pub fn prepare(&mut self, runtime: &mut Runtime, form: Expr) -> Result<Value> {
        runtime.admit(&form)?;
        let earlier = self.code.routines.len();
        let routine = compile::prepare(&mut self.code, form);

        // A closure's number for its code is that of its routine.
        let added = &self.code.routines[earlier..];
        for routine in added {
            runtime.program.add_lambda(&routine.lambda);
        }
        account_for_code(runtime, 4 * added.len())?;
        Ok(runtime.heap.new_closure(routine, Value::NO_FRAME)?)
    }

    /// Generates a routine's instructions, in the light of what the globals hold now.
    pub(super) fn compile(&mut self, runtime: &mut Runtime, routine: u32) -> Result<()> {
        let earlier = self.code.ops.len();
        let lambda = &self.code.routines[routine as usize].lambda;
        let needs_frames = self.has_continuations && defines_a_value(lambda);
        let mode = if needs_frames { self.mode.max(Mode::Reference) } else { self.mode };
        let assumptions =
            compile::generate(&mut self.code, routine, mode, &|cell| known(runtime, cell))?;

        if !assumptions.globals.is_empty() {
            for &cell in &assumptions.globals {
                runtime.globals.rely_on(cell, self.assumptions.len());
            }
            self.assumptions.push(Some(assumptions));
        }
        account_for_code(runtime, self.code.ops.len() - earlier)
    }

    /// Coming back into an inner definition assigns its variable, which every other continuation
    /// must then see. So from now on such a variable is read from its frame, and not from a register.
    pub fn expect_continuations(&mut self) {
        if std::mem::replace(&mut self.has_continuations, true) {
            return;
        }
        self.stretches.forget_all();
        for (routine, entry) in self.code.routines.iter_mut().zip(&mut self.code.entries) {
            if defines_a_value(&routine.lambda) {
                routine.addresses.fill(routine.stub);
                entry.address = routine.stub;
            }
        }
    }

    /// Call this whenever a global may have changed.
    pub(super) fn retract_invalidated(&mut self, runtime: &mut Runtime) -> Result<()> {
        runtime.globals.take_invalidated().into_iter().try_for_each(|index| self.retract(index))
    }

    pub(super) fn retract(&mut self, index: usize) -> Result<()> {
        let Some(assumptions) = self.assumptions[index].take() else { return Ok(()) };
        self.stretches.forget_all();
        compile::retract(&mut self.code, &assumptions)
    }

    /// The instructions of a compound procedure, one a line.
    pub fn disassemble(&mut self, runtime: &mut Runtime, routine: usize) -> Result<String> {
        self.retract_invalidated(runtime)?;
        self.compile(runtime, routine as u32)?;
        Ok(self.code.disassemble(routine))
    }
}

/// Whether it has an inner definition, at any depth, of something other than a procedure.
fn defines_a_value(lambda: &Lambda) -> bool {
    let is_one = |expr: &Expr| {
        matches!(expr.kind, Kind::DefineLocal(..)) && expr.inner_procedure().is_none()
    };
    !lambda.block.in_library && lambda.block.statements.iter().flat_map(Expr::parts).any(is_one)
}

fn known(runtime: &Runtime, cell: GlobalId) -> Known {
    let Some(value) = runtime.globals.get(cell) else { return Known::Unbound };
    if !runtime.globals.cell(cell).is_reliable() {
        return Known::Nothing;
    }
    match (runtime.heap.closure(value), value.as_primitive()) {
        (Some(closure), _) if !closure.environment.is_pointer() => {
            Known::Procedure(closure.code as u32)
        }
        (_, Some(number)) if let Body::OnHeap(_) = runtime.primitives[number].body => {
            Known::Primitive(number, runtime.primitives[number])
        }
        _ => Known::Nothing,
    }
}

/// Code is never collected, so a loop around `eval` must meet the limits too.
fn account_for_code(runtime: &mut Runtime, instructions: usize) -> Result<()> {
    runtime.heap.meter.charge(instructions)?;
    Ok(runtime.heap.count_elsewhere(instructions * BYTES_PER_INSTRUCTION)?)
}
