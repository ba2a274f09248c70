//! The global environment: one cell for each variable.
//!
//! `define` writes to the cell that is already there, so procedures that were defined earlier
//! see the new value. That is what lets a student swap `safe?`.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::{Cause, Result};
use crate::language::expand::core::GlobalId;
use crate::language::heap::Value;
use crate::language::source::Symbol;

/// A global that has changed this often under those who relied on it is not worth relying on.
const MAX_INVALIDATIONS: u32 = 100;

#[derive(Clone, Default)]
pub struct Globals {
    pub(super) values: Vec<Value>,
    cells: Vec<GlobalCell>,
    /// The cells of the user's namespace, as against the library's or a module's.
    users: FxHashMap<Symbol, GlobalId>,
    /// These relied on a value that has since changed, and have not yet been told.
    invalidated: Vec<usize>,
}

#[derive(Clone)]
pub struct GlobalCell {
    pub name: Symbol,
    /// A program's own `define` gave it its value.
    pub is_defined: bool,
    /// Its value stands in for a definition that the program lacks.
    pub is_lent: bool,
    /// The cell that this one follows, until it is defined itself.
    pub imported_from: Option<GlobalId>,
    importers: Vec<GlobalId>,
    relied_on_by: Vec<usize>,
    invalidations: u32,
}

impl GlobalCell {
    /// Whether a new value matters to anything but those who read it.
    #[inline(always)]
    pub fn is_watched(&self) -> bool {
        !(self.relied_on_by.is_empty() && self.importers.is_empty())
    }

    pub fn is_reliable(&self) -> bool {
        self.invalidations <= MAX_INVALIDATIONS
    }
}

impl Globals {
    pub fn add(&mut self, name: Symbol) -> GlobalId {
        self.values.push(Value::UNASSIGNED);
        self.cells.push(GlobalCell {
            name,
            is_defined: false,
            is_lent: false,
            imported_from: None,
            importers: Vec::new(),
            relied_on_by: Vec::new(),
            invalidations: 0,
        });
        GlobalId(self.cells.len() as u32 - 1)
    }

    pub fn cell(&self, id: GlobalId) -> &GlobalCell {
        &self.cells[id.index()]
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = GlobalId> + use<> {
        (0..self.cells.len() as u32).map(GlobalId)
    }

    pub fn get(&self, id: GlobalId) -> Option<Value> {
        self.values[id.index()].if_assigned()
    }

    pub fn look_up(&self, id: GlobalId) -> Result<Value> {
        self.get(id).ok_or_else(|| Cause::Unbound(self.cell(id).name).into())
    }

    /// What `define` does.
    pub fn define(&mut self, id: GlobalId, value: Value) {
        self.cells[id.index()].is_defined = true;
        self.cells[id.index()].is_lent = false;
        self.store(id, value);
    }

    pub fn mark_as_lent(&mut self, id: GlobalId) {
        self.cells[id.index()].is_defined = false;
        self.cells[id.index()].is_lent = true;
    }

    /// What `set!` does.
    pub fn assign(&mut self, id: GlobalId, value: Value) -> Result<()> {
        self.look_up(id)?;
        self.store(id, value);
        Ok(())
    }

    /// Changes the value in a cell, and in the cells that follow it.
    pub fn store(&mut self, id: GlobalId, value: Value) {
        if std::mem::replace(&mut self.values[id.index()], value) == value {
            return;
        }
        let cell = &mut self.cells[id.index()];
        cell.invalidations += u32::from(!cell.relied_on_by.is_empty());
        self.invalidated.append(&mut cell.relied_on_by);

        for importer in cell.importers.clone() {
            if !self.cell(importer).is_defined {
                self.store(importer, value);
            }
        }
    }

    /// Has `id` follow `original` from now on.
    pub fn import(&mut self, id: GlobalId, original: GlobalId) {
        if let Some(before) = self.cells[id.index()].imported_from.replace(original) {
            self.cells[before.index()].importers.retain(|&importer| importer != id);
        }
        self.cells[original.index()].importers.push(id);
        if let Some(value) = self.get(original) {
            self.store(id, value);
        }
    }

    pub fn give_to_user(&mut self, id: GlobalId) {
        self.users.insert(self.cell(id).name, id);
    }

    pub fn users(&self, name: Symbol) -> Option<GlobalId> {
        self.users.get(&name).copied()
    }

    /// What the user's own code has defined, in the order of first mention.
    pub fn defined_by_user(&self) -> Vec<(Symbol, Value)> {
        let is_own = |&id: &GlobalId| {
            let cell = self.cell(id);
            cell.is_defined && self.users(cell.name) == Some(id)
        };
        self.ids()
            .filter(is_own)
            .filter_map(|id| Some((self.cell(id).name, self.get(id)?)))
            .collect()
    }

    /// Asks that `take_invalidated` give `who` once the value changes.
    pub fn rely_on(&mut self, id: GlobalId, who: usize) {
        self.cells[id.index()].relied_on_by.push(who);
    }

    pub fn take_invalidated(&mut self) -> Vec<usize> {
        std::mem::take(&mut self.invalidated)
    }

    /// The values and their cells, for an inner loop that changes only those that are not watched.
    pub fn as_slices(&mut self) -> (&[Cell<Value>], &[GlobalCell]) {
        (Cell::from_mut(&mut self.values[..]).as_slice_of_cells(), &self.cells)
    }
}
