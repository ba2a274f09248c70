//! Memory as a vector of cells, each the size of a pair (section 5.3).
//!
//! Allocation never collects. When it outgrows the room that the last collection planned,
//! it grows the vector and notes that a collection is due at the next safe point.

mod collect;
mod datum;
mod equal;
mod meter;
mod numbers;
mod print;
mod table;
mod value;

use crate::source::Symbol;
pub use collect::Forwarding;
pub use meter::{Meter, Signals, Stop};
pub use numbers::Unboxed;
pub use print::{Names, Printer, Style};
pub use value::{Pattern, Tag, Value};

pub type Cell = [Value; 2];
pub type Allocated = Result<Value, Stop>;

/// What an object with a header is. The header holds the number of fields, the kind, and one
/// more number, the detail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Vector,
    /// One character a field.
    String,
    /// Raw digits; the detail is 1 if it is negative.
    BigInteger,
    /// Numerator and denominator.
    Ratio,
    /// The enclosing frame, then the variables. The detail says which block's frame it is.
    Frame,
    /// Whether it has been forced, then its value or the procedure that computes it.
    Promise,
    /// Its type, `(name field ...)`, then its fields.
    Record,
    Table,
    /// What has been written to it, as strings, newest first.
    Port,
    /// Several values, or none.
    Values,
    Continuation,
}

const KINDS: [Kind; 11] = {
    use Kind::*;
    [Vector, String, BigInteger, Ratio, Frame, Promise, Record, Table, Port, Values, Continuation]
};

pub struct Heap {
    cells: Vec<Cell>,
    pub collection_due: bool,
    /// The most bytes that the program may have, all told.
    pub limit: usize,
    /// Bytes that count against the limit but lie elsewhere.
    pub stack_bytes: usize,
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
            limit,
            stack_bytes: 0,
            other_bytes: 0,
            meter,
            pairs_made: 0,
            collections: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    /// How many more bytes the limit allows.
    pub fn spare_bytes(&self) -> usize {
        self.limit.saturating_sub(self.bytes() + self.stack_bytes + self.other_bytes)
    }

    fn spare_cells(&self) -> usize {
        (self.spare_bytes() / size_of::<Cell>()).min(Value::MAX_CELLS - self.cells.len())
    }

    /// Fails unless both the limit and the system would allow this much working memory.
    pub fn afford(&self, bytes: usize) -> Result<(), Stop> {
        let granted = || bytes < 1 << 20 || Vec::<u8>::new().try_reserve_exact(bytes).is_ok();
        if bytes <= self.spare_bytes() && granted() { Ok(()) } else { Err(Stop::Memory) }
    }

    /// Counts bytes that are kept outside the heap, in tables that cannot fail gracefully. So
    /// with each megabyte, it makes sure that those could still double.
    pub fn count_elsewhere(&mut self, bytes: usize) -> Result<(), Stop> {
        let total = self.other_bytes + bytes;
        self.afford(if total >> 20 == self.other_bytes >> 20 { bytes } else { total })?;
        self.other_bytes = total;
        Ok(())
    }

    /// Gives up room that was planned but that the limit no longer allows.
    pub fn fit(&mut self) {
        self.cells.shrink_to(self.cells.len() + self.spare_cells());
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

    pub fn new_closure(&mut self, routine: u32, environment: Value) -> Allocated {
        self.cell(Tag::Closure, [Value::from_index(routine as usize), environment])
    }

    /// The routine and the environment of a compound procedure.
    #[inline(always)]
    pub fn closure(&self, value: Value) -> Option<(usize, Value)> {
        self.cells.get(value.address_if(Tag::Closure)).map(|cell| (cell[0].index(), cell[1]))
    }

    pub fn is_procedure(&self, value: Value) -> bool {
        value.has(Tag::Closure)
            || value.as_primitive().is_some()
            || self.kind(value) == Some(Kind::Continuation)
    }

    /// A new object, if there is room without growing. `fill` gives its fields, two at a time.
    #[inline(always)]
    pub fn try_object(
        &mut self,
        kind: Kind,
        detail: u32,
        fields: usize,
        fill: impl Fn(usize) -> Cell,
    ) -> Option<Value> {
        let (address, cells) = (self.cells.len(), fields.div_ceil(2));
        if !self.has_room(1 + cells) {
            return None;
        }
        let header = [fields, (detail as usize) << 4 | kind as usize].map(Value::from_index);
        self.try_cell(Tag::Object, header)?;
        for cell in 0..cells {
            self.try_cell(Tag::Object, fill(cell))?;
        }
        Some(Value::pointer(Tag::Object, address))
    }

    pub fn filled(&mut self, kind: Kind, detail: u32, fields: usize, fill: Value) -> Allocated {
        self.reserve(1 + fields.div_ceil(2))?;
        self.meter.charge(fields / 8)?;
        self.try_object(kind, detail, fields, |_| [fill; 2]).ok_or(Stop::Memory)
    }

    pub fn object(&mut self, kind: Kind, fields: &[Value]) -> Allocated {
        let object = self.filled(kind, 0, fields.len(), Value::ZERO)?;
        self.fields_mut(object).copy_from_slice(fields);
        Ok(object)
    }

    #[inline(always)]
    pub fn kind(&self, value: Value) -> Option<Kind> {
        KINDS.get(self.cells.get(value.address_if(Tag::Object))?[1].index() & 15).copied()
    }

    pub fn detail(&self, object: Value) -> usize {
        self.cells[object.address()][1].index() >> 4
    }

    /// The fields of `value`, if it is an object of this kind.
    #[inline(always)]
    pub fn fields_of(&self, value: Value, kind: Kind) -> Option<&[Value]> {
        (self.kind(value)? == kind).then(|| self.fields(value))
    }

    #[inline(always)]
    pub fn fields(&self, object: Value) -> &[Value] {
        let length = self.cells[object.address()][0].index();
        &self.cells[object.address() + 1..].as_flattened()[..length]
    }

    #[inline(always)]
    pub fn fields_mut(&mut self, object: Value) -> &mut [Value] {
        let length = self.cells[object.address()][0].index();
        &mut self.cells[object.address() + 1..].as_flattened_mut()[..length]
    }

    /// One field of an object that is known to have it.
    #[inline(always)]
    pub fn field(&mut self, object: Value, index: usize) -> &mut Value {
        self.try_field(object, index).expect("the object has the field")
    }

    /// The same, for a caller that must not panic.
    #[inline(always)]
    pub fn try_field(&mut self, object: Value, index: usize) -> Option<&mut Value> {
        self.cells.as_flattened_mut().get_mut(2 * object.address() + 2 + index)
    }

    pub fn copy_fields(
        &mut self,
        from: Value,
        range: std::ops::Range<usize>,
        to: Value,
        at: usize,
    ) {
        let (from, to) = (2 * from.address() + 2, 2 * to.address() + 2);
        self.cells.as_flattened_mut().copy_within(from + range.start..from + range.end, to + at);
    }

    pub fn new_string(&mut self, text: &str) -> Allocated {
        let string = self.filled(Kind::String, 0, text.chars().count(), Value::ZERO)?;
        self.fields_mut(string)
            .iter_mut()
            .zip(text.chars())
            .for_each(|(field, c)| *field = c.into());
        Ok(string)
    }

    pub fn string(&self, value: Value) -> Option<String> {
        Some(self.fields_of(value, Kind::String)?.iter().filter_map(|c| c.as_char()).collect())
    }

    /// Symbols are never collected, so new ones count against the limit.
    pub fn intern(&mut self, spelling: &str) -> Allocated {
        if Symbol::existing(spelling).is_none() {
            self.count_elsewhere(spelling.len() + 128)?;
        }
        Ok(Symbol::new(spelling).into())
    }

    /// `(items... . tail)`.
    pub fn list(&mut self, items: &[Value], tail: Value) -> Allocated {
        self.meter.charge(items.len() / 4)?;
        items.iter().rev().try_fold(tail, |rest, &item| self.cons(item, rest))
    }

    pub fn list_of_fields(&mut self, object: Value) -> Allocated {
        let length = self.fields(object).len();
        self.reserve(length)?;
        self.meter.charge(length / 4)?;
        (0..length).rev().try_fold(Value::NIL, |rest, at| self.cons(self.fields(object)[at], rest))
    }

    /// The first `length` elements of `list`, which has that many, in front of `tail`.
    #[inline]
    pub fn copy_onto(&mut self, mut list: Value, length: usize, tail: Value) -> Allocated {
        self.reserve(length)?;
        self.pairs_made += length as u64;
        let first = self.cells.len();
        for next in first + 1..first + length + 1 {
            let [car, cdr] = self.cells[list.address()];
            self.cells.push([
                car,
                if next < first + length { Value::pointer(Tag::Pair, next) } else { tail },
            ]);
            list = cdr;
        }
        Ok(if length == 0 { tail } else { Value::pointer(Tag::Pair, first) })
    }

    /// The cars along a chain of pairs. It does not end on a cycle.
    pub fn cars(&self, mut list: Value) -> impl Iterator<Item = Value> {
        std::iter::from_fn(move || {
            let [car, cdr] = self.pair(list)?;
            list = cdr;
            Some(car)
        })
    }

    /// `None` unless `list` is a proper list.
    #[inline]
    pub fn length(&self, list: Value) -> Result<Option<usize>, Stop> {
        let (mut rest, mut landmark, mut length) = (list, list, 0usize);
        while let Some(next) = self.cdr(rest) {
            (rest, length) = (next, length + 1);
            // Brent's method: a cycle brings us back to a landmark that is moved ever less often.
            if rest == landmark {
                break;
            } else if length.is_power_of_two() {
                landmark = rest;
            } else if length % (1 << 20) == 1 << 19 {
                self.meter.poll()?;
            }
        }
        self.meter.charge(length / 4)?;
        Ok((rest == Value::NIL).then_some(length))
    }

    pub fn items(&self, list: Value) -> Result<Option<Vec<Value>>, Stop> {
        let Some(length) = self.length(list)? else { return Ok(None) };
        let mut items = Vec::new();
        items.try_reserve_exact(length).map_err(|_| Stop::Memory)?;
        items.extend(self.cars(list));
        Ok(Some(items))
    }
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
