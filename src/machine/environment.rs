//! Environments: a chain of frames in the heap, ending in the global variables, one cell each.
//!
//! `define` writes to the cell that is already there, so procedures analysed earlier see the
//! new value. That is what lets a student swap `safe?`.

use super::{Body, Cause, Machine, Result};
use crate::compile::{self, Known};
use crate::expand::core::GlobalId;
use crate::heap::{Heap, Kind, Value};
use crate::source::Symbol;

/// A global that has changed under the optimiser this often is not worth relying on.
const MAX_RETRACTIONS: u32 = 100;

#[derive(Default)]
pub struct GlobalCells {
    pub values: Vec<Value>,
    pub cells: Vec<GlobalCell>,
    /// The cells of the user's namespace, as against the library's or a module's.
    pub users: rustc_hash::FxHashMap<Symbol, GlobalId>,
}

pub struct GlobalCell {
    pub name: Symbol,
    /// A program's own `define` gave it its value.
    pub defined: bool,
    /// Cells that import this one, and follow it until they are defined themselves.
    pub importers: Vec<GlobalId>,
    pub imported_from: Option<GlobalId>,
    /// The instructions that assume its value, by their place in the machine's list.
    relied_on_by: Vec<usize>,
    retractions: u32,
}

impl GlobalCell {
    /// Whether a new value matters to anything but those who read it.
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        !(self.relied_on_by.is_empty() && self.importers.is_empty())
    }
}

impl GlobalCells {
    pub fn add(&mut self, name: Symbol) -> GlobalId {
        self.values.push(Value::UNASSIGNED);
        self.cells.push(GlobalCell {
            name,
            defined: false,
            importers: Vec::new(),
            imported_from: None,
            relied_on_by: Vec::new(),
            retractions: 0,
        });
        GlobalId(self.cells.len() as u32 - 1)
    }

    pub fn get(&self, cell: GlobalId) -> Option<Value> {
        Some(self.values[cell.0 as usize]).filter(|&value| value != Value::UNASSIGNED)
    }

    pub fn cell(&mut self, cell: GlobalId) -> &mut GlobalCell {
        &mut self.cells[cell.0 as usize]
    }
}

/// The frame `depth` links up from this one.
#[inline(always)]
pub fn enclosing(heap: &mut Heap, frame: Value, depth: u32) -> Option<Value> {
    (0..depth).try_fold(frame, |frame, _| heap.try_field(frame, 0).copied())
}

#[inline(always)]
pub fn variable(heap: &mut Heap, frame: Value, depth: u32, index: u32) -> Option<&mut Value> {
    let frame = enclosing(heap, frame, depth)?;
    heap.try_field(frame, 1 + index as usize)
}

/// A frame of `size` variables, if there is room without growing the heap.
#[inline(always)]
pub fn try_frame(
    heap: &mut Heap,
    block: u32,
    parent: Value,
    size: usize,
    initial: &[Value],
) -> Option<Value> {
    let value = |index: usize| initial.get(index).copied().unwrap_or(Value::UNASSIGNED);
    heap.try_object(Kind::Frame, block, 1 + size, |cell| {
        [if cell == 0 { parent } else { value(2 * cell - 1) }, value(2 * cell)]
    })
}

impl Machine {
    pub fn set_global(&mut self, cell: GlobalId, value: Value) -> Result<()> {
        if std::mem::replace(&mut self.globals.values[cell.0 as usize], value) == value {
            return Ok(());
        }
        let changed = self.globals.cell(cell);
        let (importers, relied_on_by) =
            (changed.importers.clone(), std::mem::take(&mut changed.relied_on_by));
        changed.retractions += u32::from(!relied_on_by.is_empty());
        relied_on_by.into_iter().try_for_each(|index| self.retract(index))?;
        for importer in importers {
            if !self.globals.cell(importer).defined {
                self.set_global(importer, value)?;
            }
        }
        Ok(())
    }

    pub(super) fn retract(&mut self, index: usize) -> Result<()> {
        let Some(assumptions) = self.assumptions[index].take() else { return Ok(()) };
        self.stretches.forget_all();
        Ok(compile::retract(&mut self.code, &assumptions).map_err(|_| Cause::TooLarge)?)
    }

    /// Generates a routine's instructions, in the light of what the globals hold now.
    pub fn analyze(&mut self, routine: u32) -> Result<()> {
        let (globals, heap, primitives) = (&self.globals, &self.heap, &self.primitives);
        let known = |cell: GlobalId| {
            let Some(value) = globals.get(cell) else { return Known::Unbound };
            match (heap.closure(value), value.as_primitive()) {
                _ if globals.cells[cell.0 as usize].retractions > MAX_RETRACTIONS => Known::Nothing,
                (Some((routine, environment)), _) if !environment.is_pointer() => {
                    Known::Procedure(routine as u32)
                }
                (_, Some(number)) if let Body::Pure(_) = primitives[number].body => {
                    let primitive = primitives[number];
                    Known::Primitive {
                        number,
                        name: primitive.name,
                        least: primitive.least,
                        most: primitive.most,
                    }
                }
                _ => Known::Nothing,
            }
        };
        let length = self.code.sites.len();
        let assumptions = compile::generate(&mut self.code, routine, self.mode, &known)
            .map_err(|_| Cause::TooLarge)?;
        if !assumptions.globals.is_empty() {
            for &cell in &assumptions.globals {
                self.globals.cell(cell).relied_on_by.push(self.assumptions.len());
            }
            self.assumptions.push(Some(assumptions));
        }
        self.account_for_code(self.code.sites.len() - length)
    }
}
