//! Memory as a vector of cells, each the size of a pair (section 5.3).
//!
//! Allocation never collects. When it outgrows the room that the last collection planned,
//! it grows the vector and notes that a collection is due at the next safe point.

mod collect;
mod datum;
mod equal;
mod frames;
mod lists;
mod meter;
mod numbers;
mod objects;
mod print;
mod table;
mod value;

use crate::language::source::Symbol;
pub use collect::{Forwarding, Stress};
pub use frames::{Closure, VARIABLES};
pub use meter::{Meter, Progress, Signals, Stop};
pub use numbers::{Cost, Unboxed};
pub use objects::Kind;
pub use print::{Names, Printer, Style};
pub use value::{Pattern, Tag, Value};

pub type Cell = [Value; 2];
pub type Allocated = Result<Value, Stop>;

pub struct Heap {
    cells: Vec<Cell>,
    pub collection_due: bool,
    pub stress: Stress,
    /// The most bytes that the program may have, all told.
    pub limit: usize,
    /// Bytes that count against the limit but lie elsewhere.
    pub stack_bytes: usize,
    pub snapshot_bytes: usize,
    other_bytes: usize,
    pub meter: Meter,
    /// Counts only the pairs that primitives make.
    pub pairs_made: u64,
    collections: usize,
}

impl Heap {
    pub fn new(limit: usize, meter: Meter) -> Heap {
        Heap {
            cells: Vec::with_capacity(collect::SMALLEST_HEAP.min(limit / 32)),
            collection_due: false,
            stress: Stress::default(),
            limit,
            stack_bytes: 0,
            snapshot_bytes: 0,
            other_bytes: 0,
            meter,
            pairs_made: 0,
            collections: 0,
        }
    }

    /// The same objects at the same addresses, with a count of steps of its own.
    pub fn copy(&self) -> Heap {
        let meter = Meter::new(self.meter.signals().clone());
        Heap { cells: self.cells.clone(), stack_bytes: 0, snapshot_bytes: 0, meter, ..*self }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    /// How many more bytes the limit allows.
    pub fn spare_bytes(&self) -> usize {
        let elsewhere = self.stack_bytes + self.snapshot_bytes + self.other_bytes;
        self.limit.saturating_sub(self.bytes() + elsewhere)
    }

    pub fn bytes_in_use(&self) -> usize {
        self.limit - self.spare_bytes()
    }

    /// Lets other threads know how much memory is in use.
    pub fn publish_size(&self) {
        self.meter.signals().set_bytes_in_use(self.bytes_in_use());
    }

    fn spare_cells(&self) -> usize {
        (self.spare_bytes() / size_of::<Cell>()).min(Value::MAX_CELLS - self.cells.len())
    }

    /// Fails unless both the limit and the system would allow this much working memory.
    pub fn afford(&self, bytes: usize) -> Result<(), Stop> {
        let is_allowed = bytes <= self.spare_bytes() && system_can_spare(bytes);
        if is_allowed { Ok(()) } else { Err(Stop::Memory) }
    }

    /// Counts bytes that are kept outside the heap, in tables that cannot fail gracefully. So
    /// with each megabyte, it makes sure that the system would let those double.
    pub fn count_elsewhere(&mut self, bytes: usize) -> Result<(), Stop> {
        let total = self.other_bytes + bytes;
        self.afford(bytes)?;
        if total >> 20 != self.other_bytes >> 20 && !system_can_spare(total) {
            return Err(Stop::Memory);
        }
        self.other_bytes = total;
        Ok(())
    }

    /// Gives up room that was planned but that the limit no longer allows.
    pub fn fit(&mut self) {
        self.cells.shrink_to(self.cells.len() + self.spare_cells());
    }

    /// Gives up all the room that is not in use.
    pub fn shrink(&mut self) {
        self.cells.shrink_to_fit();
    }

    /// Whether one object was made before another. The collector keeps them in that order.
    pub fn is_older(&self, object: Value, other: Value) -> bool {
        object.address() < other.address()
    }

    #[inline(always)]
    pub fn has_room(&self, cells: usize) -> bool {
        self.cells.capacity() - self.cells.len() >= cells
    }

    #[inline(always)]
    pub fn reserve(&mut self, cells: usize) -> Result<(), Stop> {
        if self.has_room(cells) { Ok(()) } else { self.grow(cells) }
    }

    #[cold]
    fn grow(&mut self, cells: usize) -> Result<(), Stop> {
        self.collection_due = true;
        let more = (cells + self.cells.len() / 16 + 1024).min(self.spare_cells());
        if more < cells || !try_grow(&mut self.cells, more) { Err(Stop::Memory) } else { Ok(()) }
    }

    /// One new cell, if there is room without growing.
    #[inline(always)]
    pub fn try_cell(&mut self, tag: Tag, cell: Cell) -> Option<Value> {
        let address = self.cells.len();
        if address == self.cells.capacity() {
            return None;
        }
        self.cells.push(cell);
        Some(Value::pointer(tag, address))
    }

    #[inline(always)]
    pub fn try_pair(&mut self, car: Value, cdr: Value) -> Option<Value> {
        self.try_cell(Tag::Pair, [car, cdr])
    }

    #[inline(always)]
    fn cell(&mut self, tag: Tag, cell: Cell) -> Allocated {
        self.reserve(1)?;
        self.try_cell(tag, cell).ok_or(Stop::Memory)
    }

    #[inline(always)]
    pub fn cons(&mut self, car: Value, cdr: Value) -> Allocated {
        self.pairs_made += 1;
        self.cell(Tag::Pair, [car, cdr])
    }

    #[inline(always)]
    pub fn pair(&self, value: Value) -> Option<Cell> {
        self.cells.get(value.address_if(Tag::Pair)).copied()
    }

    #[inline(always)]
    pub fn car(&self, value: Value) -> Option<Value> {
        self.cells.get(value.address_if(Tag::Pair)).map(|pair| pair[0])
    }

    #[inline(always)]
    pub fn cdr(&self, value: Value) -> Option<Value> {
        self.cells.get(value.address_if(Tag::Pair)).map(|pair| pair[1])
    }

    /// The cdr if `second`, and otherwise the car.
    #[inline(always)]
    pub fn select(&self, value: Value, second: bool) -> Option<Value> {
        self.cells.get(value.address_if(Tag::Pair)).map(|pair| pair[usize::from(second)])
    }

    #[inline(always)]
    pub fn pair_mut(&mut self, value: Value) -> Option<&mut Cell> {
        self.cells.get_mut(value.address_if(Tag::Pair))
    }

    pub fn is_procedure(&self, value: Value) -> bool {
        value.has(Tag::Closure)
            || value.as_primitive().is_some()
            || self.kind(value) == Some(Kind::Continuation)
    }

    /// Symbols are never collected, so new ones count against the limit.
    pub fn intern(&mut self, spelling: &str) -> Allocated {
        if Symbol::existing(spelling).is_none() {
            self.count_elsewhere(spelling.len() + 128)?;
        }
        Ok(Symbol::new(spelling).into())
    }
}

fn system_can_spare(bytes: usize) -> bool {
    bytes < 1 << 20 || Vec::<u8>::new().try_reserve_exact(bytes).is_ok()
}

/// Makes room for `more` items, if the system can spare that and enough to go on working.
pub fn try_grow<T>(vector: &mut Vec<T>, more: usize) -> bool {
    let capacity = vector.capacity();
    let bytes = (vector.len() + more) * size_of::<T>();
    let has_slack =
        || bytes < 16 << 20 || Vec::<u8>::new().try_reserve_exact((32 << 20) + bytes / 16).is_ok();
    let grown = vector.try_reserve_exact(more).is_ok() && has_slack();
    if !grown {
        vector.shrink_to(capacity);
    }
    grown
}
