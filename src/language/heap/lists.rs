//! Making and walking whole lists, within the limits on memory and steps.

use super::{Allocated, Heap, Stop, Tag, Value};

impl Heap {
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
        let mut rest = list;
        let mut landmark = list;
        let mut length = 0usize;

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
